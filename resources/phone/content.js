"use strict";

// Text, formulas and pictures. All is built with DOM calls, so nothing in a question can become markup.

/* exported texts, byId, make, setText, fill, setFormulas, makeContent, makePicture, makeEnlarger, closeEnlarged */

/**
 * @typedef {{text: string, look?: string[], formula?: number}} Span
 * @typedef {{viewBox: string, path: string}} Formula In thousandths of an em, with the baseline at 0.
 * @typedef {{picture: string, altText?: string}} Picture
 */

const emphases = ["b", "i", "u", "sub", "sup", "code"];
const closingMarks = /^[ \u00a0\u202f]?[.,;:?!)؟،。？]{1,2}/;
/** TeX's letters are smaller than those around them. */
const formulaScale = 1.15;
/** A wide formula shrinks until its em has this many pixels, and then scrolls. */
const smallestFormulaEm = 13;

/** @type {Record<string, string>} */
const texts = JSON.parse(document.body.dataset.texts || "{}");
/** @type {Formula[]} */
let formulas = [];
/** @type {HTMLElement | null} Gets the focus back from the enlarged picture. */
let enlarger = null;

/** @param {string} id */
function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * @param {string} tag
 * @param {string} className
 * @param {(Node | string)[]} children
 */
function make(tag, className, ...children) {
  const element = document.createElement(tag);
  if (className) element.className = className;
  if (tag === "button") element.setAttribute("type", "button");
  element.append(...children);
  return element;
}

/**
 * Leaves unchanged text alone, or a screen reader would say it again.
 * @param {Element} element
 * @param {string} [text]
 */
function setText(element, text = "") {
  if (element.textContent !== text) element.textContent = text;
}

/**
 * @param {string} pattern
 * @param {string | number} value
 */
function fill(pattern, value) {
  return pattern.replace("%1", () => String(value));
}

/** @param {Formula[]} list */
function setFormulas(list) {
  formulas = list;
}

/**
 * @param {Formula} formula
 * @param {string} reading
 */
function makeFormula(formula, reading) {
  const [, top, width, height] = formula.viewBox.split(" ").map((units) => Number(units) / 1000);
  const svg = document.createElementNS("http://www.w3.org/2000/svg", "svg");
  svg.setAttribute("viewBox", formula.viewBox);
  svg.setAttribute("role", "img");
  svg.setAttribute("aria-label", reading);
  svg.style.minWidth = `${width * smallestFormulaEm}px`;
  svg.appendChild(document.createElementNS(svg.namespaceURI, "path")).setAttribute("d", formula.path);
  const box = make("span", "formula", svg);
  box.dir = "ltr";
  box.style.width = `${width * formulaScale}em`;
  box.style.verticalAlign = `${-(top + height) * formulaScale}em`;
  return box;
}

/**
 * @param {string | null} [plain]
 * @param {Span[] | null} [spans]
 * @returns {(Node | string)[]}
 */
function makeContent(plain, spans) {
  if (!spans) return plain ? [plain] : [];
  let taken = 0;
  return spans.map(({ text, look = [], formula = -1 }, index) => {
    /** @type {Node | string} */
    let node = text.slice(taken);
    taken = 0;
    if (formulas[formula]) {
      // Or a question mark could wrap onto a line of its own.
      const next = spans[index + 1];
      const [stop] = (next && next.formula === undefined && closingMarks.exec(next.text)) || [""];
      taken = stop.length;
      node = make("span", stop ? "stopped" : "", makeFormula(formulas[formula], text), stop);
    }
    for (const tag of emphases) if (look.includes(tag)) node = make(tag, "", node);
    return node;
  });
}

/** @param {Picture} picture */
function makePicture({ picture, altText }) {
  return Object.assign(new Image(), { src: picture, alt: altText || texts.unnamedPicture });
}

/**
 * A button for the picture's corner.
 * @param {Picture} picture
 */
function makeEnlarger({ picture, altText }) {
  const alt = altText || texts.unnamedPicture;
  const button = make("button", "enlarge");
  button.setAttribute("aria-label", fill(texts.enlarge, alt));
  button.addEventListener("click", () => {
    enlarger = button;
    Object.assign(byId("enlarged-picture"), { src: picture, alt });
    setZoomed(false);
    setEnlarged(true);
    byId("close").focus();
  });
  return button;
}

/** @param {boolean} isShown */
function setEnlarged(isShown) {
  byId("enlarged").hidden = !isShown;
  for (const behind of Array.from(document.querySelectorAll("header, main"))) behind.toggleAttribute("inert", isShown);
}

/** @param {boolean} isZoomed */
function setZoomed(isZoomed) {
  const view = byId("enlarged-view");
  view.className = isZoomed ? "zoomed" : "";
  view.scrollTo((view.scrollWidth - view.clientWidth) / 2, (view.scrollHeight - view.clientHeight) / 2);
  byId("zoom").setAttribute("aria-pressed", String(isZoomed));
}

function closeEnlarged() {
  if (!enlarger) return;
  setEnlarged(false);
  enlarger.focus();
  enlarger = null;
}

for (const id of ["zoom", "enlarged-picture"]) {
  byId(id).addEventListener("click", () => setZoomed(!byId("enlarged-view").className));
}
byId("close").addEventListener("click", closeEnlarged);
addEventListener("keydown", (event) => {
  if (event.key === "Escape") closeEnlarged();
});
