// From whatever a caller has to the bytes of a file.

/** @import { Source } from "./wordindex.js" */
import { IndexFileError } from "./errors.js";

/**
 * Gives the bytes, and a name for messages.
 * @param {Source | PromiseLike<Source>} source
 * @returns {Promise<[Uint8Array, string]>}
 */
export async function load(source) {
  let name = "the index";
  try {
    /** @type {any} */
    let got = await source;
    if (typeof got === "string" || got instanceof URL) {
      name = `${got}`.slice(0, 200);
      got = await fetchOrRead(got);
    }
    if (got?.arrayBuffer) {
      name = got.url?.slice(0, 200) || name;
      if (got.ok === false) throw Error(`the server answered ${got.status}`);
      got = await got.arrayBuffer();
    }
    if (got?.byteLength === undefined) throw Error("it is not a URL, a Response or bytes");
    return [new Uint8Array(got.buffer ?? got, got.byteOffset, got.byteLength), name];
  } catch (/** @type {any} */ cause) {
    const why = cause?.cause?.message || cause?.message;
    throw new IndexFileError(`cannot load ${name}: ${why}`, { cause });
  }
}

/** @param {string | URL} place */
async function fetchOrRead(place) {
  const inNode = /** @type {any} */ (globalThis).process?.versions?.node;
  if (!inNode || /^(https?|data|blob):/i.test(`${place}`)) return fetch(place);
  // Node's fetch reads no files. Bundlers must leave this import alone.
  const module = "node:fs/promises";
  const { readFile } = await import(/*! @vite-ignore */ /*! webpackIgnore: true */ module);
  return readFile(/^file:/i.test(`${place}`) ? new URL(place) : place);
}
