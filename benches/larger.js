// Writes a corpus several times the size of another, with a vocabulary that keeps growing.
//   node benches/larger.js CORPUS.jsonl TIMES [WORDS] > LARGER.jsonl
// Each copy respells the rare words in its own way. With WORDS, the texts are cut into documents of so many words,
// and those get days of their own within the year.

import fs from "node:fs";
import { readCorpus } from "./support/corpus.js";

/** A word with at most so many uses is rare. */
const RARE = 20;
const WORD = /\p{L}{4,}/gu;
const ENDING = "\u{e000}";

const [corpus, times, words] = process.argv.slice(2);
const documents = readCorpus(corpus);

const uses = new Map();
for (const { text } of documents) for (const word of text.toLowerCase().match(WORD) ?? []) uses.set(word, (uses.get(word) ?? 0) + 1);
const marked = (text) => text.replace(WORD, (word) => (uses.get(word.toLowerCase()) <= RARE ? word + ENDING : word));
const ending = (copy) => (copy === 0 ? "" : `o${"bdfgkmpvxz"[copy % 10]}${ending(Math.floor(copy / 10))}`);
const day = (date, number) => new Date(Date.UTC(date.slice(0, 4), 0, 1 + (number % 365))).toISOString().slice(0, 10);

let id = 0;
for (const { date, title, author, text } of documents) {
  const parts = words ? (marked(text).match(new RegExp(`(\\S+\\s*){1,${words}}`, "g")) ?? []) : [marked(text)];
  const lines = Array.from({ length: Number(times) }, (_, copy) =>
    parts.map((part) => {
      const text = part.replaceAll(ENDING, ending(copy));
      return `${JSON.stringify({ id: String(++id), date: words ? day(date, id) : date, title, author, text })}\n`;
    }),
  );
  fs.writeFileSync(1, lines.flat().join(""));
}
