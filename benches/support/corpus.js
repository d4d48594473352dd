// A corpus in JSON Lines, and seeded draws from it.

import fs from "node:fs";

/** The documents of a file, which may be larger than a string can be. */
export function readCorpus(file) {
  const [bytes, documents] = [fs.readFileSync(file), []];
  for (let start = 0, end; start < bytes.length; start = end + 1) {
    end = bytes.indexOf("\n", start);
    if (end < 0) end = bytes.length;
    if (end > start) documents.push(JSON.parse(bytes.toString("utf8", start, end)));
  }
  return documents;
}

/** Draws documents and runs of their words, the same ones every time. */
export function drawing(documents) {
  let state = 1;
  const draw = (among) => Math.floor(((state = (Math.imul(state, 1664525) + 1013904223) >>> 0) / 2 ** 32) * among);
  const any = () => documents[draw(documents.length)];
  /** So many neighbouring words, all of which match the pattern. */
  const run = (length, pattern = /^[a-z]+$/i) => {
    for (;;) {
      const words = any().text.split(/\s+/);
      const chosen = words.slice(draw(words.length)).slice(0, length);
      if (chosen.length === length && chosen.every((word) => pattern.test(word))) return chosen.join(" ");
    }
  };
  return { any, run, keywords: (count = 1) => run(count, /^[a-z]{5,}$/) };
}

/** The value that a share of the others lie below. */
export const quantile = (values, share) => values.toSorted((one, other) => one - other)[Math.floor(share * values.length)];
