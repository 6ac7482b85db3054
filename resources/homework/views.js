"use strict";

// What the phones have no need of: the ladder, and the result with its code.

/* global texts, byId, make, setText, fill, setFormulas, makeContent, tallyOf */
/* exported drawLadder, drawResult, drawCode, fitCode, throwConfetti, fillAll */

const confettiColours = ["#ffc247", "#f4f6ff", "#6ff0a8", "#a9b8ff"];
const codeBox = /** @type {HTMLTextAreaElement} */ (byId("result-code"));

/**
 * In one pass, so that a "%2" in a name stays.
 * @param {string} pattern
 * @param {(string | number)[]} values
 */
function fillAll(pattern, ...values) {
  return pattern.replace(/%(\d)/g, (_, place) => String(values[place - 1]));
}

/**
 * @param {Homework} homework
 * @param {number} rung The one to show in gold. Those below it are won.
 */
function drawLadder(homework, rung) {
  const ladder = byId("ladder");
  if (!ladder.children.length) {
    const prizes = homework.prizes.slice(1);
    ladder.append(...prizes.map((prize, below) => make("li", "", make("span", "rung", `${below + 1} `), make("bdi", "", prize))));
  }
  const rungs = /** @type {HTMLElement[]} */ (Array.from(ladder.children));
  rungs.forEach((each, below) => {
    each.className = below + 1 < rung ? "passed" : "";
    if (below + 1 === rung) each.setAttribute("aria-current", "step");
    else each.removeAttribute("aria-current");
  });
  const [outer, inner] = [ladder, rungs[Math.max(0, rung - 1)] || ladder].map((each) => each.getBoundingClientRect());
  ladder.scrollBy((inner.left + inner.right - outer.left - outer.right) / 2, (inner.top + inner.bottom - outer.top - outer.bottom) / 2);
}

function throwConfetti() {
  for (let count = 0; count < 60; ++count) {
    const piece = make("span", "confetti");
    piece.style.left = `${Math.random() * 95}%`;
    piece.style.background = confettiColours[count % confettiColours.length];
    piece.style.animationDelay = `${Math.random() * 1.5}s`;
    piece.addEventListener("animationend", () => piece.remove());
    byId("result").append(piece);
  }
}

/**
 * @param {Homework} homework
 * @param {Attempt} attempt
 * @param {(index: number) => void} lookBack
 */
function drawResult(homework, { name, marks }, lookBack) {
  const { right, scored, percent } = tallyOf(homework, marks);
  const headline = right === scored ? texts.flawless : percent >= 50 ? texts.wellDone : texts.keepGoing;
  byId("medal").style.setProperty("--share", `${percent}%`);
  setText(byId("percent"), fill(texts.percent, percent));
  setText(byId("headline"), name ? fill(headline, `\u2068${name}\u2069`) : texts.nameless);
  setText(byId("prize"), homework.prizes[right]);
  setText(byId("tally"), fillAll(texts.tally, right, scored));
  for (const id of ["medal", "prize", "tally"]) byId(id).hidden = scored === 0;

  byId("review").textContent = "";
  homework.items.forEach(({ screen, formulas }, index) => {
    setFormulas(formulas);
    const [symbol, spoken] = { r: ["✓", texts.wasRight], w: ["✗", texts.wasWrong] }[marks[index]] || ["●", texts.wasPoll];
    const sign = make("b", marks[index], symbol);
    sign.setAttribute("role", "img");
    sign.setAttribute("aria-label", spoken);
    const prompt = make("bdi", "", ...makeContent(screen.text, (screen.rich || {}).text));
    const button = make("button", "", make("b", "label", String(index + 1)), " ", prompt, " ", sign);
    button.addEventListener("click", () => lookBack(index));
    byId("review").append(make("li", "", button));
  });
}

function fitCode() {
  codeBox.style.height = "0";
  codeBox.style.height = `${codeBox.scrollHeight}px`;
}

/**
 * @param {string} code
 * @param {string} fileName
 */
function drawCode(code, fileName) {
  codeBox.value = code;
  fitCode();
  setText(byId("copied"), "");
  byId("save").onclick = () => {
    const link = document.createElement("a");
    link.href = URL.createObjectURL(new Blob([`${code}\n`], { type: "text/plain" }));
    link.download = `${fileName}.txt`;
    link.click();
    setText(byId("copied"), texts.saved);
  };
}

// The newer clipboard is not offered to a file on every phone.
byId("copy").addEventListener("click", () => {
  codeBox.select();
  codeBox.setSelectionRange(0, codeBox.value.length);
  setText(byId("copied"), document.execCommand("copy") ? texts.copied : texts.copyByHand);
});
