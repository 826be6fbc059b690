/**
 * The page's one inline script. A page that is opened from disk can import no file, so it holds
 * its modules as text. Each gets a blob: URL, and the browser links them.
 *
 * An import map would not do: it does not reach a worker, and a blob has no folder for "./".
 */

/**
 * @param {Record<string, string>} sources Each module's text, by its path.
 * @param {string} entry
 */
function load(sources, entry) {
  /** @type {Record<string, string>} */
  const urls = {};

  /**
   * @param {string} path
   * @returns {string}
   */
  function urlOf(path) {
    if (!urls[path]) {
      const source = sources[path].replaceAll(/from ?"(\.[^"]+)"/g, (_, relative) => {
        const imported = new URL(relative, `file://${path}`).pathname;
        return `from "${urlOf(imported)}"`;
      });
      urls[path] = URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
    }
    return urls[path];
  }
  return import(urlOf(entry));
}

const modules = document.getElementById("modules")?.textContent ?? "";
// From disk, Chromium starts no module worker, and keeps the page's blobs from a plain one.
const workerScript = `const loading = (${load})(${modules}, "/page/worker.js");
onmessage = ({ data }) => loading.then(({ receive }) => receive(data), reportError);`;

load(JSON.parse(modules), "/page/main.js").then(({ start }) => start(workerScript));
