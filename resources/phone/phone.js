"use strict";

// The connection to the game. docs/classroom-reference.md describes the messages.

/* global texts, byId, setText, setFormulas, closeEnlarged, draw, drawAnswer, drawClock, givenBy */
/* global showJoinForm, offerNames, drawOwnPart */
/* exported submit, greet, sendOnRound */

/** @typedef {{type: "join" | "rejoin" | "knock", token: string, name?: string, code?: string, key?: string}} Greeting */
/** @typedef {{refused: string, names?: string[]}} Refusal */

const pingEveryMs = 5000;
const replyWithinMs = 4000;
const retryWithinMs = 2000;
const tokenItem = "hotseat-token";

/** @type {WebSocket | null} */
let socket = null;
/** @type {Greeting | null} The first message of each connection; null while none is wanted. */
let greeting = null;
/** @type {State | null} */
let state = null;
/** @type {{type: "answer", round?: string, response: Reply} | null} Sent again after a drop. */
let unconfirmed = null;
let hasAnswered = false;
let pingTimer = 0;
let replyTimer = 0;

/** The secret that this phone is known by. With storage blocked, it lasts until the page is left. */
function loadToken() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  const fresh = Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
  try {
    const stored = localStorage.getItem(tokenItem);
    if (stored && /^[0-9a-f]{32}$/.test(stored)) return stored;
    localStorage.setItem(tokenItem, fresh);
    return fresh;
  } catch {
    return fresh;
  }
}

const token = loadToken();

/** @param {"join" | "replaced" | "game"} shown */
function showPart(shown) {
  if (shown !== "game") closeEnlarged();
  if (shown !== "game") drawOwnPart(null);
  for (const part of ["join", "replaced", "game"]) byId(part).hidden = part !== shown;
  byId("brand").hidden = shown === "game";
  byId("you").hidden = byId("score").hidden = shown !== "game";
}

function hangUp() {
  clearTimeout(pingTimer);
  clearTimeout(replyTimer);
  replyTimer = 0;
  if (!socket) return;
  socket.onopen = socket.onmessage = socket.onclose = null;
  socket.close();
  socket = null;
}

/** The random wait keeps a whole class from coming back in the same instant. */
function retry() {
  hangUp();
  drawClock(undefined);
  if (!state || state.screen.notice !== "ended") setText(byId("connection"), state ? texts.offline : texts.unreachable);
  pingTimer = setTimeout(connect, retryWithinMs * (0.25 + 0.75 * Math.random()));
}

/**
 * Every message is answered, so silence means a dead connection, which a browser takes minutes to notice.
 * @param {object} message
 */
function send(message) {
  if (!socket || socket.readyState !== WebSocket.OPEN) return;
  socket.send(JSON.stringify(message));
  if (!replyTimer) replyTimer = setTimeout(retry, replyWithinMs);
}

/** @param {object} message About the screen that is on show. */
function sendOnRound(message) {
  if (state) send({ ...message, round: state.screen.round });
}

function ping() {
  send(unconfirmed || { type: "ping" });
}

/** @param {Reply} response */
function submit(response) {
  if (!state) return;
  unconfirmed = { type: "answer", round: state.screen.round, response };
  send(unconfirmed);
  drawAnswer(state, response);
}

/** @param {Refusal} refusal */
function onRefused({ refused: reason, names }) {
  if (["tooFast", "badMessage"].includes(reason)) {
    retry();
    return;
  }
  hangUp();
  greeting = state = unconfirmed = null;
  hasAnswered = false;
  if (reason === "replaced") showPart("replaced");
  else if (names) offerNames(names);
  else showJoinForm(reason);
}

/** @param {State} next */
function onState(next) {
  // The same address serves another page on game night.
  if (Boolean(next.home) !== document.body.classList.contains("home")) return location.reload();
  greeting = { type: "rejoin", token };
  const { you, screen } = next;
  const isAwaited = screen.kind === "open" && !next.rejected && !givenBy(you);
  if (unconfirmed && (!isAwaited || screen.round !== unconfirmed.round)) unconfirmed = null;
  if (next.formulas) setFormulas(next.formulas);
  state = next;
  showPart("game");
  hasAnswered = screen.kind !== "waiting" && (hasAnswered || Boolean(givenBy(you)));
  byId("not-you").hidden = hasAnswered;
  byId("nickname").hidden = !you.nickname || screen.kind !== "waiting";
  setText(byId("nickname"), texts.nickname.replace("%1", () => you.nickname || ""));
  draw(next, unconfirmed ? unconfirmed.response : undefined);
  drawOwnPart(next);
  clearTimeout(pingTimer);
  pingTimer = setTimeout(ping, pingEveryMs);
}

function connect() {
  hangUp();
  const first = greeting;
  if (!first) return;
  socket = new WebSocket(`ws://${location.host}/socket`);
  replyTimer = setTimeout(retry, 2 * replyWithinMs);
  socket.onopen = () => {
    send(first);
    if (unconfirmed) send(unconfirmed);
  };
  socket.onclose = retry;
  socket.onmessage = (event) => {
    clearTimeout(replyTimer);
    replyTimer = 0;
    setText(byId("connection"), "");
    /** @type {State | Refusal} */
    const message = JSON.parse(event.data);
    if ("refused" in message) onRefused(message);
    else onState(message);
  };
}

/** @param {Greeting} first */
function greet(first) {
  greeting = first;
  connect();
}

function rejoin() {
  greet({ type: "rejoin", token });
}

function onWake() {
  if (document.hidden) return;
  if (socket) ping();
  else connect();
}

byId("not-you").addEventListener("click", () => send({ type: "leave" }));
byId("play-here").addEventListener("click", rejoin);
document.addEventListener("visibilitychange", onWake);
addEventListener("online", onWake);

rejoin();
