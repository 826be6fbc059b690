// Opens one side's word list in this fresh process, and prints its time, memory and answers.
// Standard input has the job, as JSON. Node needs --expose-gc.
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

const job = JSON.parse(readFileSync(0, "utf8"));

const OPENERS = {
  ours: (module, bytes) => module.open(bytes),
  set: (_, bytes) => new Set(bytes.toString().split("\n")),
  efrt(module, bytes) {
    const words = (module.default ?? module).unpack(bytes.toString());
    return { has: (word) => Object.hasOwn(words, word) };
  },
};

async function bytesInUse() {
  // Array buffers are freed a little after the collection that finds them.
  for (let round = 0; round < 3; round++) {
    globalThis.gc();
    await new Promise((resolve) => setTimeout(resolve, 5));
  }
  const { heapUsed, external } = process.memoryUsage();
  return heapUsed + external;
}

// The file's bytes are local to this, so they count as kept only if the side keeps them.
async function timedOpening() {
  const bytes = readFileSync(job.file);
  const start = performance.now();
  const module = job.module && (await import(pathToFileURL(job.module)));
  const words = await OPENERS[job.side](module, bytes);
  words.has(job.lookups[0]);
  return [(performance.now() - start) / 1000, words];
}

const before = await bytesInUse();
const [seconds, words] = await timedOpening();
const kept = (await bytesInUse()) - before;
const answers = job.lookups.map((word) => words.has(word));
console.log(JSON.stringify({ seconds, kept, answers }));
