// Elements. Text only ever becomes text nodes, so a handbook's words are never read as markup.

/** @typedef {any} Content nodes, strings, lists of them, or nothing */

/** @param {string} name such as `p.quiet` @param {Record<string, any> | null} attributes @param {Content[]} content */
export function el(name, attributes = null, ...content) {
  const [tag, ...classes] = name.split(".");
  const node = document.createElement(tag);
  if (classes.length) node.className = classes.join(" ");
  for (const [key, value] of Object.entries(attributes ?? {})) {
    if (key.startsWith("on")) node.addEventListener(key.slice(2), value);
    else if (key.startsWith("aria-") && value !== undefined) node.setAttribute(key, value);
    else if (value) node.setAttribute(key, value === true ? "" : value);
  }
  node.append(...nodesOf(content));
  return node;
}

/** @param {Content[]} content @returns {(Node | string)[]} */
export function nodesOf(content) {
  return content.flat(Infinity).filter((each) => each instanceof Node || typeof each === "string");
}

/** `id` finds it again once the screen is redrawn. @param {string} id @param {Content} words @param {() => void} onclick */
export function button(id, words, onclick, style = "", attributes = {}) {
  return el(`button${style}`, { type: "button", "data-id": id, onclick, ...attributes }, words);
}

/** What the screen remembers while it is redrawn: folds that are open, and pages of numbers. */
export class Scratch {
  /** @type {Map<string, any>} */
  held = new Map();

  /** @param {() => void} redraw */
  constructor(redraw) {
    this.redraw = redraw;
  }

  /** @param {string} id @param {any} value */
  set(id, value) {
    this.held.set(id, value);
    this.redraw();
  }

  /** Its content is made only once it is open. @param {string} id @param {Content} title @param {() => Content} content */
  fold(id, title, content, startsOpen = false) {
    const isOpen = this.held.get(id) ?? startsOpen;
    const toggle = () => {
      this.set(id, !isOpen);
      const head = document.querySelector(`[data-id="${CSS.escape(id)}"]`);
      head?.parentElement?.scrollIntoView({ block: "nearest" });
    };
    const head = button(id, title, toggle, ".fold", { "aria-expanded": isOpen });
    return el("section.folded", null, head, isOpen && el("div.inside", null, content()));
  }
}
