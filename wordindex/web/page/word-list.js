/** The words on screen, under their headings. The whole list is one stop for the Tab key. */

import { make, part } from "./dom.js";
import { counted, number } from "./wording.js";

/** @typedef {import("./solve.js").Found} Found */

export class WordList {
  /** @type {Found[]} */
  words = [];
  /** @type {HTMLButtonElement[]} */
  #buttons = [];
  /** @type {Map<string, number>} */
  #groups = new Map();
  #root = part("words");
  #language;
  #choose;
  #game = "";

  /**
   * @param {import("./language.js").Language} language
   * @param {(place: number) => void} choose
   */
  constructor(language, choose) {
    this.#language = language;
    this.#choose = choose;
    this.#root.addEventListener("keydown", (event) => this.#move(event));
  }

  /**
   * @param {string} game
   * @param {Map<string, number>} groups
   */
  reset(game, groups = new Map()) {
    this.words = [];
    this.#buttons = [];
    this.#game = game;
    this.#groups = groups;
    this.#root.replaceChildren();
  }

  /** @param {Found[]} words */
  append(words) {
    for (const found of words) {
      if (found.group !== this.words.at(-1)?.group) this.#startGroup(found);
      const place = this.words.push(found) - 1;
      const button = this.#button(found);
      button.tabIndex = place ? -1 : 0;
      button.addEventListener("click", () => this.#choose(place));
      this.#buttons.push(button);
      this.#root.lastElementChild?.append(make("li", {}, button));
    }
  }

  /**
   * Marks the chosen word, or none. On a grid, those that were chosen before are crossed off.
   * @param {number} place
   */
  mark(place) {
    const before = this.#root.querySelector("[aria-current]");
    before?.removeAttribute("aria-current");
    before?.classList.toggle("seen", this.#game === "grid");
    const button = this.#buttons[place];
    if (!button) return;
    button.setAttribute("aria-current", "true");
    this.#root.querySelector('[tabindex="0"]')?.setAttribute("tabindex", "-1");
    button.tabIndex = 0;
  }

  /**
   * Scrolls a word clear of the board above it and the definition below.
   * @param {number} place
   */
  reveal(place) {
    const stage = part("stage");
    const covered = getComputedStyle(stage).position === "sticky" ? stage.offsetHeight : 0;
    const button = this.#buttons[place];
    if (!button) return;
    const { top, bottom } = button.getBoundingClientRect();
    const floor = innerHeight - part("detail").offsetHeight - 8;
    scrollBy(0, Math.max(0, bottom - floor) || Math.min(0, top - covered - 8));
  }

  /** @param {number} place */
  focus(place) {
    this.#buttons[place]?.focus({ preventScroll: true });
  }

  /** @param {Found} first */
  #startGroup({ group, score, length }) {
    if (group) {
      const notes = [counted(this.#groups.get(group) ?? 0, "word")];
      // On a grid, words of one length score alike.
      if (this.#game === "grid" && score && length) notes.unshift(counted(score, "point"));
      this.#root.append(make("h3", {}, group, " ", make("small", {}, notes.join(" · "))));
    }
    this.#root.append(make("ul", { role: "list", dir: this.#language.attributes.dir }));
  }

  /** @param {Found} found */
  #button(found) {
    const word = make("bdi", { lang: this.#language.attributes.lang }, ...this.#spelling(found));
    const button = make("button", {}, word);
    if (found.score !== undefined && !(this.#game === "grid" && found.length)) {
      button.append(make("small", {}, number(found.score)));
      button.ariaLabel = `${found.word}, ${counted(found.score, "point")}`;
    }
    if (found.rare) button.ariaLabel = `${button.ariaLabel ?? found.word}, rare`;
    button.classList.toggle("rare", found.rare);
    button.classList.toggle("full", Boolean(found.allLetters));
    return button;
  }

  /**
   * The word, with the letters that blanks stand for underlined.
   * @param {Found} found
   */
  #spelling({ word, blanks = [] }) {
    if (!blanks.length) return [word];
    const left = [...blanks];
    /** @type {(string | Node)[]} */
    const shown = [];
    // Of a repeated letter, the last is the blank.
    for (const { text, letters } of this.#language.pieces(word).reverse()) {
      const before = left.length;
      for (const letter of letters) if (left.includes(letter)) left.splice(left.indexOf(letter), 1);
      shown.unshift(left.length < before ? make("u", {}, text) : text);
    }
    return shown;
  }

  /** @param {KeyboardEvent} event */
  #move(event) {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const from = this.#buttons.findIndex((button) => button === event.target);
    const forward = this.#language.rightToLeft ? -1 : 1;
    /** @type {Record<string, () => number>} */
    const moves = {
      ArrowRight: () => from + forward,
      ArrowLeft: () => from - forward,
      ArrowDown: () => this.#inNextLine(from, 1),
      ArrowUp: () => this.#inNextLine(from, -1),
      Home: () => 0,
      End: () => this.#buttons.length - 1,
    };
    const to = moves[event.key]?.();
    if (to === undefined || !this.#buttons[to]) return;
    event.preventDefault();
    this.focus(to);
    this.#choose(to);
  }

  /**
   * The nearest word in the line below or above.
   * @param {number} from
   * @param {1 | -1} step
   */
  #inNextLine(from, step) {
    /** @param {number} place */
    const box = (place) => this.#buttons[place]?.getBoundingClientRect();
    const start = box(from);
    let place = from;
    while (start && box(place)?.top === start.top) place += step;
    const line = box(place)?.top;
    /** @param {DOMRect | undefined} other */
    const distance = (other) =>
      start && other && other.top === line
        ? Math.abs(other.left + other.right - start.left - start.right)
        : Infinity;
    while (distance(box(place + step)) < distance(box(place))) place += step;
    return place;
  }
}
