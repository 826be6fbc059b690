/** Opens the index that the page holds, and starts the solver. */

import { open } from "../reader/wordindex.js";
import { part } from "./dom.js";
import { Language } from "./language.js";
import { Searcher } from "./searcher.js";
import { Solver } from "./solver.js";
import { counted } from "./wording.js";

function indexBytes() {
  const data = part("index-data");
  const text = atob(data.textContent ?? "");
  data.remove();
  const bytes = new Uint8Array(text.length);
  for (let n = 0; n < text.length; n++) bytes[n] = text.charCodeAt(n);
  return bytes;
}

/** @param {string} workerScript */
async function showSolver(workerScript) {
  const bytes = indexBytes();
  const searcher = new Searcher(workerScript, bytes);
  const index = await open(bytes);
  const language = new Language(index);
  for (const element of document.querySelectorAll(".lettered")) {
    element.setAttribute("lang", language.attributes.lang);
    element.setAttribute("dir", language.attributes.dir);
  }
  part("size").textContent = counted(index.size, "word");
  part("offensive").hidden = !index.info().tags["offensive"];
  part("solver").hidden = false;
  new Solver(language, searcher).start();
}

/** @param {string} workerScript */
export function start(workerScript) {
  showSolver(workerScript).catch((error) => {
    part("solver").hidden = true;
    part("failure").hidden = false;
    part("failure").textContent = `The solver could not start: ${error.message}`;
  });
}
