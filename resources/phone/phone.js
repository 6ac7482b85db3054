"use strict";

// The page on a pupil's phone. docs/classroom-reference.md describes the messages.

/**
 * @typedef {object} View What every phone shows.
 * @property {"waiting" | "open" | "closed" | "revealed" | "end"} kind
 * @property {string} text
 * @property {string} [round]
 * @property {string} [heading]
 * @property {(string | null)[]} [options] Null where 50:50 removed one.
 * @property {string} [picture]
 * @property {string} [altText]
 * @property {number} [answer]
 * @property {number[]} [accepted] The answer, and those that the host has re-marked as right.
 * @property {string} [explanation]
 * @property {string} [notice]
 *
 * @typedef {{name: string, team: string, score: string, vote?: number, unsaved?: number, notice?: string}} You
 * @typedef {{you: You, screen: View, clock?: {left: number, running: boolean}}} State
 * @typedef {{type: "join" | "rejoin", token: string, name?: string, code?: string, key?: string}} Greeting
 */

const pingEveryMs = 5000;
const replyWithinMs = 4000;
const retryWithinMs = 2000;
const tokenItem = "hotseat-token";

/** @type {Record<string, string>} */
const texts = JSON.parse(document.body.dataset.texts || "{}");
const codeInput = /** @type {HTMLInputElement} */ (byId("code"));
const nameInput = /** @type {HTMLInputElement} */ (byId("name"));

/** @type {WebSocket | null} */
let socket = null;
/** @type {Greeting | null} The first message of each connection; null while none is wanted. */
let greeting = null;
/** @type {State | null} */
let state = null;
/** @type {{type: "vote", round?: string, option: number} | null} Sent again after a drop. */
let unconfirmed = null;
let linkKey = "";
let pingTimer = 0;
let replyTimer = 0;
let clockTimer = 0;
/** The most time that this question has had, which is a full bar. */
let fullTime = 0;

/** @param {string} id */
function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * Leaves unchanged text alone, or a screen reader would say it again.
 * @param {Element} element
 * @param {string} [text]
 */
function setText(element, text = "") {
  if (element.textContent !== text) element.textContent = text;
}

/** @param {number} option */
function letter(option) {
  return String.fromCharCode(65 + option);
}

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
  for (const part of ["join", "replaced", "game"]) byId(part).hidden = part !== shown;
  byId("brand").hidden = shown === "game";
  byId("you").hidden = byId("score").hidden = shown !== "game";
}

/** @param {string} key From the QR code; empty to ask for the code. */
function setLinkKey(key) {
  linkKey = key;
  byId("code-field").hidden = codeInput.disabled = key !== "";
}

/** @param {string} [problem] */
function showJoinForm(problem) {
  showPart("join");
  setText(byId("problem"), problem);
  (linkKey || (codeInput.value && problem !== texts.wrongCode) ? nameInput : codeInput).focus();
}

/** @param {You} you */
function voteOf(you) {
  return you.vote === undefined ? you.unsaved : you.vote;
}

/**
 * @param {State} current
 * @returns {[string, string]} The line under the question, and its class.
 */
function statusOf({ you, screen }) {
  /** @type {(text: string, option: number) => string} */
  const naming = (text, option) => text.replace("%1", letter(option));
  if (!screen.options) return ["", ""];
  if (screen.answer !== undefined) {
    const vote = voteOf(you);
    if (vote !== undefined && (screen.accepted || []).includes(vote)) return [naming(texts.right, vote), "right"];
    const verdict = vote === undefined ? "missed" : "wrong";
    return [naming(texts[verdict], screen.answer), verdict];
  }
  if (you.vote !== undefined) return [naming(texts.voted, you.vote), ""];
  if (you.unsaved !== undefined) return [naming(texts.unsaved, you.unsaved), ""];
  if (unconfirmed) return [naming(texts.sending, unconfirmed.option), ""];
  return [screen.kind === "open" ? texts.choose : texts.closed, ""];
}

/** @param {number} option */
function makeButton(option) {
  const button = document.createElement("button");
  button.type = "button";
  button.append(document.createElement("b"), " ", document.createElement("bdi"));
  setText(button.children[0], letter(option));
  button.addEventListener("click", () => {
    if (!state || button.getAttribute("aria-disabled") === "true") return;
    unconfirmed = { type: "vote", round: state.screen.round, option };
    send(unconfirmed);
    drawOptions(state);
  });
  return button;
}

/** @param {State} current */
function drawOptions(current) {
  const { you, screen } = current;
  const [status, mood] = statusOf(current);
  setText(byId("status"), status);
  byId("status").className = mood;

  const chosen = unconfirmed ? unconfirmed.option : voteOf(you);
  (screen.options || []).forEach((text, option) => {
    const button = byId("options").children[option];
    const isOffered = screen.kind === "open" && chosen === undefined && text !== null;
    setText(button.children[1], text || "");
    // Unlike disabled, this keeps the focus where a keyboard or screen reader left it.
    button.setAttribute("aria-disabled", String(!isOffered));
    button.setAttribute("aria-pressed", String(option === chosen));
    if ((screen.accepted || []).includes(option)) button.className = "right";
    else if (option === chosen) button.className = screen.kind === "revealed" ? "wrong" : "gold";
    else button.className = isOffered ? "" : "dimmed";
  });
}

/** @param {State["clock"]} clock */
function drawClock(clock) {
  clearInterval(clockTimer);
  byId("clock").hidden = !clock;
  if (!clock) return;
  fullTime = Math.max(fullTime, clock.left, 1);
  const heardAt = performance.now();
  const tick = () => {
    const left = Math.max(0, clock.left - (clock.running ? performance.now() - heardAt : 0));
    setText(byId("seconds"), String(Math.ceil(left / 1000)));
    byId("time-bar").style.setProperty("--left", `${(100 * left) / fullTime}%`);
    byId("clock").className = left <= 5000 ? "short" : "";
  };
  tick();
  if (clock.running) clockTimer = setInterval(tick, 100);
}

/** @param {State} next */
function draw(next) {
  const { you, screen } = next;
  const isNew = !state || state.screen.round !== screen.round || state.screen.text !== screen.text;
  state = next;
  showPart("game");
  setText(byId("your-name"), you.name);
  setText(byId("your-team"), you.team);
  setText(byId("score"), you.score);
  setText(byId("heading"), screen.heading);
  // With no question to show, or a paused one to hide, the notice takes its place.
  const isPaused = screen.notice === "paused";
  const headline = screen.notice && (isPaused || !screen.options) ? texts[screen.notice] : "";
  const notices = [headline ? "" : screen.notice, you.notice].map((notice) => (notice ? texts[notice] : ""));
  setText(byId("text"), headline || screen.text || texts[screen.kind]);
  setText(byId("notice"), notices.join(" ").trim().replace("%1", () => you.name));
  byId("options").hidden = byId("status").hidden = isPaused;
  if (isNew) fullTime = 0;
  drawClock(next.clock);
  setText(byId("explanation"), screen.explanation);

  const picture = /** @type {HTMLImageElement} */ (byId("picture"));
  picture.hidden = !screen.picture || isPaused;
  picture.alt = screen.altText || texts.picture;
  const hasFailed = picture.complete && picture.naturalWidth === 0;
  // Or the last question's picture would stay until this one has loaded.
  if (isNew) picture.removeAttribute("src");
  if (screen.picture && (isNew || hasFailed)) picture.src = screen.picture;

  if (isNew) {
    byId("options").textContent = "";
    byId("options").append(...(screen.options || []).map((_, option) => makeButton(option)));
    byId("text").focus();
  }
  drawOptions(next);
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

function ping() {
  send(unconfirmed || { type: "ping" });
}

/** @param {string} reason */
function onRefused(reason) {
  if (["tooFast", "restarted", "badMessage"].includes(reason)) {
    retry();
    return;
  }
  hangUp();
  greeting = state = unconfirmed = null;
  if (reason === "oldLink") setLinkKey("");
  if (reason === "replaced") showPart("replaced");
  else showJoinForm(texts[reason]);
}

/** @param {State} next */
function onState(next) {
  greeting = { type: "rejoin", token };
  const { you, screen } = next;
  if (unconfirmed) {
    const isOffered = screen.round === unconfirmed.round && (screen.options || [])[unconfirmed.option];
    if (screen.kind !== "open" || !isOffered || voteOf(you) !== undefined) unconfirmed = null;
  }
  draw(next);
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
    /** @type {State | {refused: string}} */
    const message = JSON.parse(event.data);
    if ("refused" in message) onRefused(message.refused);
    else onState(message);
  };
}

function rejoin() {
  greeting = { type: "rejoin", token };
  connect();
}

function onWake() {
  if (document.hidden) return;
  if (socket) ping();
  else connect();
}

byId("join").addEventListener("submit", (event) => {
  event.preventDefault();
  const pass = linkKey ? { key: linkKey } : { code: codeInput.value };
  greeting = { type: "join", token, name: nameInput.value, ...pass };
  setText(byId("problem"), "");
  setText(byId("connection"), texts.joining);
  connect();
});
byId("clock").setAttribute("aria-label", texts.seconds);
byId("play-here").addEventListener("click", rejoin);
document.addEventListener("visibilitychange", onWake);
addEventListener("online", onWake);
addEventListener("hashchange", () => setLinkKey(location.hash.slice(1, 65)));

setLinkKey(location.hash.slice(1, 65));
rejoin();
