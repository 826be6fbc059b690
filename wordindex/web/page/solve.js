/** Asks the index a game's question, and arranges the words as the page lists them. */

import { counted } from "./wording.js";

/** @typedef {import("./language.js").Index} Index */
/** @typedef {import("./address.js").Query} Query */

/**
 * A query, with its letters in the form that the index takes.
 * @typedef {Query & {text: string, guesses?: [string, string][], letterCount?: number}} Question
 */

/**
 * @typedef {object} Result
 * @property {string} word
 * @property {number} [score]
 * @property {readonly string[]} [blanks]
 * @property {boolean} [allLetters]
 * @property {readonly (readonly number[])[]} [path]
 */

/** @typedef {Result & {rare: boolean, length: number, group: string}} Found */

/**
 * @typedef {object} Summary
 * @property {number} listed
 * @property {number} rare The rare words that fit, listed or not.
 * @property {number} points
 * @property {Map<string, number>} groups The number of words under each heading.
 */

/** @typedef {"length" | "score" | "common" | "alpha"} Order */

const TIMEOUT_SECONDS = 20;
const UNSCORED = ["pattern", "wordle"];

/**
 * @param {Index} index
 * @param {Question} question
 * @returns {{words: Found[], summary: Summary}}
 */
export function solve(index, question) {
  const { tags } = index.info();
  const order = orderOf(question);
  const offensive = tags["offensive"] && !question.offensive ? ["offensive"] : [];
  const length = Math.max(0, Math.floor(Number(question.length))) || undefined;
  const fits = spellingFilter(index, question);
  // Without points of their own, words go by the index's tile values.
  const byIndex = order === "alpha" || (order === "score" && UNSCORED.includes(question.game));

  /** @type {(only: string[], hide: string[], rare: boolean) => Found[]} */
  const search = (only, hide, rare) =>
    ask(index, question, {
      only,
      hide: [...hide, ...offensive],
      sort: byIndex ? order : "common",
      timeout: TIMEOUT_SECONDS,
      ...(question.without.trim() && { without: question.without }),
      ...(length && { minLength: length, maxLength: length }),
    })
      .filter(({ word }) => fits(word))
      .map((result) => Object.assign(result, { rare, length: 0, group: "" }));

  const first =
    question.game === "wordle" && order === "common" && tags["answers"] ? ["answers"] : [];
  const answers = first.length ? search(first, [], false) : [];
  const everyday = answers.concat(search(tags["common"] ? ["common"] : [], first, false));
  const rare = tags["common"] ? search([], ["common", ...first], true) : [];
  const words = question.rare ? everyday.concat(rare) : everyday;
  if (order === "length") groupByLength(index, question.game, words);
  else if (order === "score" && !byIndex) words.sort(byScore);
  else if (answers.length || (question.rare && rare.length)) {
    const usual = answers.length ? "Other words" : "Everyday words";
    for (const found of words) found.group = found.rare ? "Rare words" : usual;
    for (const found of answers) found.group = "Likely answers";
  }

  /** @type {Summary} */
  const summary = { listed: words.length, rare: rare.length, points: 0, groups: new Map() };
  for (const { score = 0, group } of words) {
    summary.points += score;
    summary.groups.set(group, (summary.groups.get(group) ?? 0) + 1);
  }
  return { words, summary };
}

/**
 * @param {Question} question
 * @returns {Order}
 */
function orderOf({ game, sort }) {
  if (sort === "length" || sort === "score" || sort === "common" || sort === "alpha") return sort;
  return UNSCORED.includes(game) ? "common" : "length";
}

/**
 * @param {Index} index
 * @param {Question} question
 * @param {import("../reader/wordindex.js").Filters} options
 * @returns {Result[]}
 */
function ask(index, question, options) {
  const { text, guesses = [], letterCount = 0 } = question;
  const scored = { ...options, scored: /** @type {const} */ (true) };
  switch (question.game) {
    case "grid":
      return index.grid(text, {
        ...options,
        scoring: question.scoring === "boggle" ? "boggle" : "wordhunt",
      });
    case "rack":
      return question.all ? index.anagram(text, scored) : index.rack(text, scored);
    case "bee":
      return index.bee(text, scored);
    case "hunt":
      return index.hunt(text, scored);
    case "wordle":
      return index.wordle(guesses, { ...options, length: letterCount }).map((word) => ({ word }));
    default:
      return index.match(text, options).map((word) => ({ word }));
  }
}

/**
 * One pattern would not do: the start, the middle and the end may overlap.
 * @param {Index} index
 * @param {Question} question
 * @returns {(word: string) => boolean}
 */
function spellingFilter(index, question) {
  const starts = index.key(question.starts.trim());
  const contains = index.key(question.contains.trim());
  const ends = index.key(question.ends.trim());
  if (!starts && !contains && !ends) return () => true;
  return (word) => {
    const key = index.key(word);
    return key.startsWith(starts) && key.includes(contains) && key.endsWith(ends);
  };
}

/**
 * Longest first, but a bee's pangrams before all. Within a length, everyday words lead.
 * @param {Index} index
 * @param {string} game
 * @param {Found[]} words
 */
function groupByLength(index, game, words) {
  /** @param {Found} found */
  const pangram = (found) => Number(game === "bee" && found.allLetters);
  for (const found of words) {
    found.length = index.letters(found.word).length;
    found.group = pangram(found) ? "Pangrams" : counted(found.length, "letter");
  }
  words.sort(
    (a, b) =>
      pangram(b) - pangram(a) ||
      b.length - a.length ||
      Number(a.rare) - Number(b.rare) ||
      byScore(a, b),
  );
}

/** @type {(a: Found, b: Found) => number} */
const byScore = (a, b) => (b.score ?? 0) - (a.score ?? 0);
