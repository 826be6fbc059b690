// How unlikely it is that someone who meant a word typed this text instead. It is `Slips` of
// games/typos_kernel.py, which explains the tables.

import * as prices from "./prices.js";

const [OTHER, EDGE, SYMBOLS] = [26, 27, 28];
const [ZERO, STEP, LEAST] = [12, 3, 5];

/** @type {(letter?: string) => number} */
const symbol = (letter) =>
  !letter ? EDGE : letter >= "a" && letter <= "z" ? parseInt(letter, 36) - 10 : OTHER;

/** @type {(table: string, one?: string, two?: string) => number} */
function price(table, one, two) {
  const doubled = one === two && symbol(one) === OTHER;
  const cell = doubled ? EDGE * SYMBOLS + EDGE : symbol(one) * SYMBOLS + symbol(two);
  return STEP * (parseInt(table[cell], 36) - ZERO);
}

/**
 * The price of each letter, in one role.
 * @type {(text: string[], after: string, before: string, echo: number) => number[]}
 */
const inContext = (text, after, before, echo) =>
  text.map((letter, at) => {
    const beside = price(after, text[at - 1], letter) + price(before, letter, text[at + 1]);
    return beside + echo * +(letter === text[at - 2] || letter === text[at + 2]);
  });

const edit = (/** @type {number} */ total) => Math.max(LEAST, total);

/** @type {(typed: string[], meant: string[]) => number} */
function distance(typed, meant) {
  const drops = inContext(meant, prices.DROPPED_AFTER, prices.DROPPED_BEFORE, prices.DROPPED_ECHO);
  const adds = inContext(typed, prices.ADDED_AFTER, prices.ADDED_BEFORE, prices.ADDED_ECHO);
  const lost = inContext(meant, prices.LOST_AFTER, prices.LOST_BEFORE, prices.LOST_ECHO);
  const wrong = inContext(typed, prices.WRONG_AFTER, prices.WRONG_BEFORE, prices.WRONG_ECHO);
  const rows = [[0]];
  drops.forEach((drop, column) => rows[0].push(rows[0][column] + edit(drop)));
  typed.forEach((got, row) => {
    const above = rows[row];
    const costs = (rows[row + 1] = [above[0] + edit(adds[row])]);
    meant.forEach((wanted, column) => {
      const replacing = price(prices.REPLACED, wanted, got) + lost[column] + wrong[row];
      const swaps = got === meant[column - 1] && wanted === typed[row - 1];
      costs[column + 1] = Math.min(
        above[column] + (got === wanted ? 0 : edit(replacing)),
        above[column + 1] + edit(adds[row]),
        costs[column] + edit(drops[column]),
        swaps ? rows[row - 1][column - 1] + edit(price(prices.SWAPPED, got, wanted)) : Infinity,
      );
    });
  });
  return rows[typed.length][meant.length];
}

/** @type {(letters: string[], text: string[]) => number} */
const absent = (letters, text) => letters.filter((letter) => !text.includes(letter)).length;

const sorted = (/** @type {string[]} */ letters) => [...letters].sort().join("");

/** @type {(typed: string[], meant: string[]) => number} */
export const cost = (typed, meant) =>
  distance(typed, meant) +
  prices.FIRST_LETTER * +(typed[0] !== meant[0]) +
  prices.LAST_LETTER * +(typed.at(-1) !== meant.at(-1)) +
  prices.NO_ANAGRAM * +(sorted(typed) !== sorted(meant)) +
  prices.MISSING * absent(meant, typed) +
  prices.STRAY * absent(typed, meant);
