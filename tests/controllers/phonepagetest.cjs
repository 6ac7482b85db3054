"use strict";

// Run by scripts/test-phone-page.

const assert = require("node:assert/strict");
const { spawn } = require("node:child_process");
const { once } = require("node:events");
const net = require("node:net");
const readline = require("node:readline");
const { launchBrowser, openPhone, join, sees, inspect } = require("../support/phonebrowser.cjs");

const [hostProgram, browserProgram, shots] = process.argv.slice(2);

/** @typedef {{error: string, port: number, code: string, joinUrl: string, roster: object, votes: number[][]}} HostState */
/** @typedef {import("playwright-core").Browser} Browser */

/** @param {string[]} flags */
function startHost(...flags) {
  const child = spawn(hostProgram, flags, { stdio: ["pipe", "pipe", "inherit"] });
  const lines = readline.createInterface(child.stdout)[Symbol.asyncIterator]();
  return {
    /** @type {(action: string, details?: object) => Promise<HostState>} */
    async tell(action, details) {
      child.stdin.write(JSON.stringify({ do: action, ...details }) + "\n");
      const state = JSON.parse((await lines.next()).value);
      assert.equal(state.error, "");
      return state;
    },
    async kill() {
      child.kill("SIGKILL");
      await once(child, "exit");
    },
  };
}

/**
 * Wi-Fi that can fail as the real thing does: connections go silent, and nobody is told.
 * @param {number} serverPort
 */
async function startWiFi(serverPort) {
  /** @type {net.Socket[]} */
  const sockets = [];
  let isUp = true;
  const relay = net.createServer((phone) => {
    if (!isUp) return void phone.destroy();
    const server = net.connect(serverPort, "127.0.0.1");
    phone.on("error", () => server.destroy()).pipe(server);
    server.on("error", () => phone.destroy()).pipe(phone);
    sockets.push(phone, server);
  });
  await once(relay.listen(0, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${/** @type {net.AddressInfo} */ (relay.address()).port}/`,
    fail() {
      isUp = false;
      for (const socket of sockets) socket.unpipe();
    },
    recover() {
      isUp = true;
    },
  };
}

/** @param {import("playwright-core").Page} page */
function drawTriangle(page) {
  return page.evaluate(() => {
    const canvas = Object.assign(document.createElement("canvas"), { width: 900, height: 600 });
    canvas.getContext("2d")?.fill(new Path2D("M150 520 H750 L150 80 Z"));
    return canvas.toDataURL().split(",")[1];
  });
}

/**
 * @param {Browser} browser
 * @param {string[]} problems
 */
async function playALesson(browser, problems) {
  let host = startHost();
  const { port, code, joinUrl } = await host.tell("listen", { port: 0 });
  const wifi = await startWiFi(port);

  const ada = await openPhone(browser, wifi.url, problems);
  await join(ada, "Ada", "000000");
  await sees(ada, "That is not the code");
  await inspect(ada, shots, "01-wrong-code");
  await join(ada, "Ada", code);
  await sees(ada, "You're in!");
  await host.tell("team", { pupil: 1, text: "Red team" });
  await sees(ada, "Red team");
  await inspect(ada, shots, "02-waiting");

  const eve = await openPhone(browser, joinUrl, problems, { width: 640, height: 360 });
  await join(eve, "ADA");
  await sees(eve, "That name is taken");
  await join(eve, "<img src=x>");
  await sees(eve, "<img src=x>");

  await host.tell("open", {
    heading: "Question 1",
    prompt: "What is the longest side of this triangle called?",
    options: ["The radius", "The hypotenuse", "The <b>median</b>", "The tangent"],
    answer: 1,
    picture: await drawTriangle(ada),
    altText: "A right-angled triangle",
  });
  await ada.getByAltText("A right-angled triangle").evaluate((image) => /** @type {HTMLImageElement} */ (image).decode());
  await inspect(ada, shots, "03-question");
  await ada.getByRole("button", { name: "Enlarge: A right-angled triangle" }).tap();
  await ada.getByRole("dialog").getByAltText("A right-angled triangle").waitFor();
  await inspect(ada, shots, "03-enlarged");
  await ada.keyboard.press("Escape");
  await eve.getByRole("button", { name: "C The <b>median</b>" }).press("Enter");
  await sees(eve, "Your answer C is locked in.");

  // A vote cast while the Wi-Fi is away arrives when it is back.
  wifi.fail();
  await ada.getByRole("button", { name: "B The hypotenuse" }).tap();
  await sees(ada, "No connection");
  await inspect(ada, shots, "04-dropped");
  assert.deepEqual((await host.tell("look")).votes, [[2, 2]]);
  wifi.recover();
  await sees(ada, "Your answer B is locked in.");
  await ada.reload();
  await sees(ada, "Your answer B is locked in.");
  assert.deepEqual((await host.tell("look")).votes, [[1, 1], [2, 2]]);

  await host.tell("reveal", { text: "It lies opposite the right angle." });
  const { roster } = await host.tell("score", { pupil: 1, text: "$100" });
  await sees(ada, "$100");
  await sees(ada, "Right!");
  await inspect(ada, shots, "05-right");
  assert.equal(await ada.evaluate(() => document.documentElement.scrollHeight), 640, "No button is out of view");
  await sees(eve, "Not this time. The answer is B.");
  await eve.setViewportSize({ width: 360, height: 640 });
  await inspect(eve, shots, "06-wrong");
  await host.tell("takeBack");
  await sees(eve, "Your answer C is locked in.");
  assert.equal(await eve.locator(".right").count(), 0);
  await sees(eve, "Your teacher has gone back a step.");

  await host.kill();
  await sees(ada, "No connection");
  host = startHost();
  await host.tell("restore", { roster });
  await host.tell("score", { pupil: 1, text: "$100" });
  await host.tell("listen", { port });
  await host.tell("open", { prompt: "Which is a prime?", options: ["21", "27", "29", "9".repeat(60)] });
  await host.tell("fifty", { first: 0, second: 1 });
  await sees(ada, "Which is a prime?");
  await sees(ada, "$100");
  await ada.getByRole("button", { name: "A", exact: true }).waitFor({ state: "hidden" });
  await inspect(ada, shots, "07-after-crash");
  await ada.getByRole("button", { name: "C 29" }).tap();
  await sees(ada, "Your answer C is locked in.");
  assert.deepEqual((await host.tell("look")).votes, [[1, 2]]);
  await sees(eve, "Which is a prime?");
  await eve.setViewportSize({ width: 640, height: 360 });
  await inspect(eve, shots, "08-sideways");

  await host.tell("open", { prompt: "Which is a noble gas?", options: ["Iron", "Oxygen", "Salt", "Water", "Carbon", "Neon"] });
  await host.tell("clock", { seconds: 40 });
  await host.tell("rename", { pupil: 1, text: "Ada $& L" });
  await sees(ada, "Your teacher has changed your name to Ada $& L.");
  await ada.getByRole("timer").getByText(/^3\d$/).waitFor();
  await inspect(ada, shots, "09-six-options");
  await host.tell("pause");
  await sees(ada, "The game is paused.");
  assert.equal(await ada.getByText("Neon").isVisible(), false);
  await inspect(ada, shots, "10-paused");

  const secondTab = await ada.context().newPage();
  await secondTab.goto(wifi.url);
  await ada.getByRole("button", { name: "Play here" }).tap();
  await sees(secondTab, "You are playing in another tab.");
  await host.tell("remove", { pupil: 2 });
  await sees(eve, "Your teacher took this phone out of the game.");
  await host.tell("end");
  await sees(ada, "The lesson is over.");
  await inspect(ada, shots, "11-end");
  await host.kill();
}

/**
 * @param {Browser} browser
 * @param {string[]} problems
 */
async function playRightToLeft(browser, problems) {
  const host = startHost("--right-to-left");
  const { joinUrl, code } = await host.tell("listen", { port: 0 });
  const page = await openPhone(browser, joinUrl + "-of-last-week", problems, { width: 320, height: 568 });
  await sees(page, "انضم إلى اللعبة");
  await join(page, "ليلى");
  await sees(page, "That QR code is from another game");
  await join(page, "ليلى", code);
  await host.tell("open", { prompt: "ما عاصمة مصر؟", options: ["القاهرة", "الأقصر", "Aswan", "1990"] });
  await sees(page, "اختر إجابتك.");
  const letter = await page.locator("#options b").first().boundingBox();
  assert.ok(letter && letter.x > 240, "The letters stand on the right");
  await inspect(page, shots, "12-right-to-left");
  await host.kill();
}

/**
 * @param {Browser} browser
 * @param {string[]} problems
 */
async function pickAName(browser, problems) {
  const host = startHost();
  const { port, code } = await host.tell("listen", { port: 0 });
  const names = ["Ada Lovelace", "Ben Okri", "<img src=x>", "Maximiliane von Hohenzollern", "Zoë"];
  await host.tell("list", { names, text: "Keen Otter" });
  const page = await openPhone(browser, `http://127.0.0.1:${port}/`, problems);
  await page.locator("#code").fill("000000");
  await sees(page, "That is not the code");
  assert.equal(await page.locator("#names button").count(), 0);
  await page.locator("#code").fill(code);
  await sees(page, "Tap your name");
  assert.deepEqual(await page.locator("#names button").allTextContents(), names);
  await inspect(page, shots, "13-names");
  await page.getByRole("button", { name: "Ada Lovelace" }).tap();
  await sees(page, "you are Keen Otter");
  await inspect(page, shots, "14-seated");
  await page.getByRole("button", { name: "Not you?" }).tap();
  await page.getByRole("button", { name: "Ben Okri" }).tap();
  await sees(page, "You're in!");

  await page.goto("about:blank");
  await host.tell("dismiss");
  await host.tell("list", { names, text: "" });
  await page.goto(`http://127.0.0.1:${port}/`);
  await page.locator("#code").fill(code);
  await sees(page, "You're in!");
  assert.equal(await page.locator("#your-name").textContent(), "Ben Okri");
  await host.kill();
}

/**
 * By keyboard, which need not wait for the guard against double taps.
 * @param {import("playwright-core").Page} page
 * @param {string} name
 */
function press(page, name) {
  return page.getByRole("button", { name, exact: true, disabled: false }).press("Enter");
}

/**
 * Hands the page a party's screen in place of the server, whose bank has only sums.
 * @param {import("playwright-core").Page} page
 */
function showLongOrder(page) {
  const buttons = ["50:50", "Sit this one out"].map((label) => ({ press: "sitOut", value: 0, label }));
  const stakes = { right: "$2,000", wrong: "$1,000" };
  const you = { name: "Ben", score: "$1,000", ladder: { rung: 5, rungs: 15 }, stakes, buttons };
  const screen = {
    kind: "open",
    heading: "Question 9 of 15",
    text: "Put these sports in order of the number of players that a team has on the field, from the fewest to the most.",
    answerKind: "order",
    options: ["Basketball", "Handball", "Football", "Rugby union"],
  };
  const message = { home: { taken: [] }, clock: { left: 30000, running: false }, you, screen };
  return page.evaluate(`onState(${JSON.stringify(message)}); hangUp()`);
}

/**
 * @param {Browser} browser
 * @param {string[]} problems
 */
async function playAtHome(browser, problems) {
  const host = startHost("--game-night");
  const { joinUrl } = await host.tell("look");
  const [ada, ben] = await Promise.all([1, 2].map(() => openPhone(browser, joinUrl, problems)));
  await Promise.all([join(ada, "Ada"), join(ben, "Ben")]);
  await press(ada, "Fox");
  await ada.getByRole("button", { name: "Fox", pressed: true }).waitFor();
  await inspect(ada, shots, "15-home-lobby");
  await press(ben, "Everybody's in: start!");
  await press(ada, "Let's go!");

  await press(ada, "50:50");
  await ada.locator("#options .card[hidden]").nth(1).waitFor({ state: "attached" });
  await inspect(ben, shots, "16-home-question");
  assert.equal(await ben.locator("#options button:visible").count(), 4, "A 50:50 is private");
  await Promise.all([press(ada, "A 101"), press(ben, "Sit this one out")]);
  await sees(ben, "You are sitting this one out.");
  await press(ada, "Stop waiting");
  await sees(ada, "You climb to $100.");
  await inspect(ada, shots, "17-home-right");
  await press(ben, "Go on");
  await press(ben, "A 101");
  await press(ben, "Stop waiting");
  await press(ada, "Go on");
  await sees(ada, "You win!");
  await sees(ben, "Place 2 of 2");
  await ada.screenshot({ path: `${shots}/18-home-won.png` });

  await press(ben, "Rematch");
  await press(ben, "Let's go!");
  await Promise.all([press(ben, "A 101"), press(ada, "B 102")]);
  await sees(ben, "Your answer A is locked in.");
  await inspect(ada, shots, "19-home-hot-seat");
  assert.equal(await ada.evaluate(() => document.documentElement.scrollHeight), 640, "No button is out of view");
  await press(ada, "Lock in");
  await sees(ada, "You leave with $0.");
  await sees(ben, "Side score: 1");
  await showLongOrder(ben);
  await inspect(ben, shots, "20-home-order");
  assert.equal(await ben.evaluate(() => document.documentElement.scrollHeight), 640, "Sitting out is in view");
  await host.kill();
}

async function main() {
  const browser = await launchBrowser(browserProgram);
  /** @type {string[]} */
  const problems = [];
  try {
    await playALesson(browser, problems);
    await playRightToLeft(browser, problems);
    await pickAName(browser, problems);
    await playAtHome(browser, problems);
  } finally {
    await browser.close();
  }
  assert.deepEqual(problems, []);
  console.log(`The phones' page passed. Screenshots are in ${shots}.`);
  process.exit(0);
}

main();
