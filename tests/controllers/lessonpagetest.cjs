"use strict";

// A whole lesson against the real program, by real keys: two pages and thirty bare sockets. Then every kind,
// and own pace. Run by scripts/test-phone-page, on a display of its own.

const assert = require("node:assert/strict");
const { execFileSync, spawn } = require("node:child_process");
const { once } = require("node:events");
const fs = require("node:fs");
const net = require("node:net");
const os = require("node:os");
const path = require("node:path");
const { setTimeout: delay } = require("node:timers/promises");
const { launchBrowser, openPhone, join, sees, inspect } = require("../support/phonebrowser.cjs");

const [program, browserProgram, shots] = process.argv.slice(2);
const data = fs.mkdtempSync(path.join(os.tmpdir(), "lesson-"));
const code = "135790";

/**
 * @template T
 * @param {() => T} read
 */
async function eventually(read) {
  for (let tries = 0; ; ++tries) {
    try {
      return read();
    } catch (error) {
      if (tries > 200) throw error;
      await delay(100);
    }
  }
}

/** @param {string[]} words */
const xdotool = (...words) => execFileSync("xdotool", words, { encoding: "utf8", stdio: "pipe" }).trim();
/** @param {string[]} keys */
const press = (...keys) => xdotool("key", "--delay", "700", ...keys, "sleep", "0.7");
/** @param {string} name */
const photograph = (name) => execFileSync("import", ["-window", xdotool("getactivewindow"), path.join(shots, `${name}.png`)]);

/**
 * In the one log that this folder holds.
 * @param {string} folder
 * @param {string} text
 */
function countLines(folder, text) {
  const [log] = fs.readdirSync(path.join(data, folder)).filter((name) => name.endsWith(".jsonl"));
  return fs.readFileSync(path.join(data, folder, log), "utf8").split(text).length - 1;
}

/** @param {string[]} flags */
async function startGame(...flags) {
  const usual = ["--data-dir", data, "--offline", "--mute", "--lang", "en", "--pace", "instant", "--in-order", "--no-shuffle"];
  const game = spawn(program, [...usual, ...flags], { stdio: "inherit" });
  await eventually(() => assert.equal(xdotool("getactivewindow", "getwindowpid"), String(game.pid)));
  await delay(1000);
  return game;
}

/**
 * Runs in a page. Pupil n is right, which is A, on the first n % 8 questions, and then chooses B.
 * @param {string} code
 */
function seatThirtyPupils(code) {
  for (let pupil = 1; pupil <= 30; ++pupil) {
    const token = pupil.toString(16).padStart(32, "0");
    const connect = () => {
      const socket = new WebSocket(`ws://${location.host}/socket`);
      socket.onopen = () => socket.send(JSON.stringify({ type: "join", token, code, name: `Pupil ${pupil}` }));
      socket.onclose = () => setTimeout(connect, 500);
      const ping = setInterval(() => (socket.readyState === 1 ? socket.send('{"type":"ping"}') : clearInterval(ping)), 5000);
      socket.onmessage = (event) => {
        const { screen, you } = JSON.parse(event.data);
        if (screen?.kind !== "open" || typeof you.vote === "number") return;
        const option = Number(screen.text.match(/\d+/)[0]) <= pupil % 8 ? 0 : 1;
        socket.send(JSON.stringify({ type: "vote", round: screen.round, option }));
      };
    };
    connect();
  }
}

async function freePort() {
  const probe = net.createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = /** @type {net.AddressInfo} */ (probe.address());
  await once(probe.close(), "close");
  return port;
}

/**
 * @param {import("playwright-core").Browser} browser
 * @param {string[]} problems
 */
async function answerEveryKind(browser, problems) {
  const questions = [
    { kind: "several", prompt: "Which are even?", options: ["2", "x²", "4"], answers: ["A", "C"],
      rich: { options: ["<b>2</b>", "\\(x^2\\)", "4"] } },
    { kind: "order", prompt: "Smallest first", options: ["ant", "cat", "horse"] },
    { kind: "match", prompt: "In German", pairs: [["dog", "Hund"], ["cat", "Katze"]] },
    { kind: "text", prompt: "The capital of Peru?", accepted: ["Lima"] },
    { kind: "number", prompt: "Half a step back?", value: -0.5, unit: "steps" },
    { kind: "poll", prompt: "Was that hard?", options: ["Yes", "No"] },
  ].map((question) => ({ options: [], answer: null, ...question }));
  const [bank, rules] = ["kinds.json", "rules.json"].map((name) => path.join(data, name));
  fs.writeFileSync(bank, JSON.stringify({ format: "hotseat-bank", version: 2, title: "Kinds", questions }));
  fs.writeFileSync(rules, JSON.stringify({
    format: "hotseat-rules", version: 2, name: "Kinds", draw: "blocks", prizes: "points", ladder: [1, 2, 3, 4, 5, 6],
    wrongAnswer: "play-on", walkAway: false, lifelines: [], kinds: questions.map(({ kind }) => kind),
  }));
  const address = `127.0.0.1:${await freePort()}`;
  const game = await startGame("--classroom", address, "--play", "everyone", "--join-code", code, "--rules", rules, "--bank", bank);
  try {
    const page = await openPhone(browser, `http://${address}/`, problems);
    await join(page, "Ada", code);
    await sees(page, "You're in!");
    /** @param {string} name */
    const button = (name) => page.getByRole("button", { name }).first();
    /** @type {(kind: string, verdict: string) => Promise<void>} */
    const lockIn = async (kind, verdict) => {
      await inspect(page, shots, `kind-${kind}`);
      if (kind !== "poll") await button("Lock in").tap();
      await sees(page, "is locked in.");
      press("Return");
      await sees(page, verdict);
      await inspect(page, shots, `kind-${kind}-revealed`);
      press("Return");
    };
    press("Return");

    await page.getByRole("img", { name: "x²" }).waitFor();
    await page.getByRole("checkbox", { name: "A 2" }).press("Space");
    await page.reload();
    await page.getByRole("checkbox", { name: "A 2", checked: true }).waitFor();
    await page.getByRole("checkbox", { name: "C 4" }).tap();
    await lockIn("several", "Right!");

    for (const name of ["cat", "ant", "cat", "cat"]) await button(name).tap();
    await page.locator("#lock").tap();
    await sees(page, "not complete yet");
    await button("horse").tap();
    await lockIn("order", "Right!");

    for (const name of ["Katze", "Hund"]) await button(name).tap();
    await lockIn("match", "You chose: Katze");

    await page.getByLabel("Your answer").fill("<b>Lima</b>");
    await lockIn("text", "Not this time.");

    await sees(page, "steps");
    await button("Minus").tap();
    await page.keyboard.type("1");
    await button("Fraction bar").tap();
    await page.keyboard.type("2");
    await lockIn("number", "Right!");

    await button("B No").tap();
    await lockIn("poll", "100%");
    console.log("Every kind passed.");
  } finally {
    game.kill("SIGKILL");
    await once(game, "exit");
  }
}

/**
 * @param {import("playwright-core").Browser} browser
 * @param {string[]} problems
 */
async function playALesson(browser, problems) {
  const questions = [1, 2, 3, 4, 5, 6, 7].map((n) => ({
    prompt: `What is ${n} doubled?`,
    options: [2 * n, 2 * n + 1, 20 * n, -n].map(String),
    answer: "A",
    explanation: `Doubling adds ${n} to itself.`,
  }));
  fs.writeFileSync(path.join(data, "bank.json"), JSON.stringify({ format: "hotseat-bank", version: 1, title: "Doubles", questions }));
  const port = await freePort();
  let game = await startGame("--classroom", `127.0.0.1:${port}`, "--play", "everyone", "--join-code", code,
    "--rules", "sprint", "--bank", path.join(data, "bank.json"));
  try {
    const url = `http://127.0.0.1:${port}/`;
    const ada = await openPhone(browser, url, problems);
    const eve = await openPhone(browser, url, problems);
    await join(ada, "Ada", code);
    await join(eve, "<img src=x>", code);
    await (await openPhone(browser, url, problems)).evaluate(seatThirtyPupils, code);
    await eventually(() => assert.equal(countLines("rooms", '"present":true'), 32));
    photograph("lesson-1-lobby");

    press("Return");
    for (const [index, question] of questions.entries()) {
      await ada.getByRole("button", { name: `A ${question.options[0]}` }).tap();
      await sees(ada, "Your answer A is locked in.");
      if (index === 3) {
        game.kill("SIGKILL");
        await once(game, "exit");
        await sees(ada, "No connection");
        game = await startGame("--resume");
        await eve.reload();
      }
      await eve.getByRole("button", { name: `C ${question.options[2]}` }).tap();
      await sees(eve, "Your answer C is locked in.");
      await eventually(() => assert.equal(countLines("games", '"responded"'), 32 * (index + 1)));
      press("Return");
      await sees(ada, "Right!");
      if (index === 3) {
        await sees(ada, "CA$5,000");
        await inspect(ada, shots, "lesson-2-phone");
        photograph("lesson-3-reveal");
      }
      press("Return");
    }
    await sees(ada, "CA$100,000");
    photograph("lesson-4-result");

    press("Return");
    await delay(1500);
    photograph("lesson-5-report");
    press("alt+e", "u");
    xdotool("type", path.join(data, "pupils.csv"));
    press("Return");
    const report = await eventually(() => fs.readFileSync(path.join(data, "pupils.csv"), "utf8"));
    assert.equal(report.trim().split("\n").length, 1 + 32);
    for (let pupil = 1; pupil <= 30; ++pupil)
      assert.match(report, new RegExp(`"Pupil ${pupil}",\\d+%,${pupil % 8},${7 - (pupil % 8)},0,`));
    console.log("The lesson passed: 32 pupils, 7 questions, one crash, and the report.");
  } finally {
    game.kill("SIGKILL");
    await once(game, "exit");
  }
}

/** A tenth of a second of silence. */
function silentWav() {
  const header = "524946464403000057415645666d74201000000001000100401f0000401f0000010008006461746120030000";
  return Buffer.concat([Buffer.from(header, "hex"), Buffer.alloc(800, 128)]).toString("base64");
}

/**
 * @param {import("playwright-core").Browser} browser
 * @param {string[]} problems
 */
async function goAtOwnPace(browser, problems) {
  const questions = [1, 2, 3, 4, 5, 6, 7].map((n) => ({
    prompt: `Was ist ${n} + 1?`, options: [n + 1, n + 2, n + 3, n + 4].map(String), answer: "A", explanation: "Eins mehr.",
    ...(n === 1 ? { sound: { alt: "Silence", data: silentWav() } } : {}),
  }));
  const bank = path.join(data, "alone.json");
  fs.writeFileSync(bank, JSON.stringify({ format: "hotseat-bank", version: 2, title: "Alone", language: "de", questions }));
  const games = path.join(data, "games");
  fs.rmSync(games, { recursive: true });
  const address = `127.0.0.1:${await freePort()}`;
  let game = await startGame("--classroom", address, "--play", "own-pace", "--join-code", code, "--rules", "sprint", "--bank", bank);
  try {
    const page = await openPhone(browser, `http://${address}/`, problems);
    await join(page, "Ada", code);
    await sees(page, "You're in!");
    press("Return");
    await page.getByRole("button", { name: "Start" }).tap();
    await page.waitForFunction(() => document.querySelector("audio")?.duration === 0.1);
    await page.getByRole("button", { name: "A 2" }).tap();
    await sees(page, "Eins mehr.");
    await inspect(page, shots, "own-pace-1-verdict");

    // The pupil comes back from the crash with accommodations.
    game.kill("SIGKILL");
    await once(game, "exit");
    const log = path.join(games, fs.readdirSync(games).filter((name) => name.endsWith(".jsonl"))[0]);
    const seats = fs.readFileSync(log, "utf8").split("\n").filter((line) => line.includes('"seated"'));
    const needs = { readAloud: true, oneOptionFewer: true, largeText: true };
    fs.appendFileSync(log, `${JSON.stringify({ ...JSON.parse(seats[seats.length - 1]), needs })}\n`);
    game = await startGame("--resume");
    await page.addInitScript("said = []; speechSynthesis.speak = ({ lang, text }) => said.push(`${lang} ${text}`)");
    await page.reload();
    await page.getByRole("img", { name: "Rung 1 of 7" }).waitFor();
    await page.getByRole("button", { name: "Next question" }).tap();
    await sees(page, "Question 2 of 7");
    assert.equal(await page.locator("#options button:visible").count(), 3);
    await page.evaluate("said = []");
    await page.getByRole("button", { name: "Hear it again" }).tap();
    assert.deepEqual(await page.evaluate("[said.length, said[0], said[1]]"), [4, "de Was ist 2 + 1?", "de A: 3"]);
    await inspect(page, shots, "own-pace-2-accommodated");
    console.log("Own pace passed.");
  } finally {
    game.kill("SIGKILL");
  }
}

async function main() {
  /** @type {string[]} */
  const problems = [];
  const browser = await launchBrowser(browserProgram);
  try {
    await playALesson(browser, problems);
    await answerEveryKind(browser, problems);
    await goAtOwnPace(browser, problems);
    assert.deepEqual(problems, []);
  } finally {
    await browser.close();
    fs.rmSync(data, { recursive: true });
  }
}

main().catch((error) => {
  console.error(error);
  process.exit(1);
});
