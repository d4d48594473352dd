// Builds a peer's index of a corpus, with its default settings. `run.js` times this program.
//   node build.js pagefind|minisearch CORPUS.jsonl FOLDER

import fs from "node:fs";
import path from "node:path";
import { setTimeout } from "node:timers/promises";
import { readCorpus } from "../support/corpus.js";

const [peer, corpus, folder] = process.argv.slice(2);
const documents = readCorpus(corpus);
fs.mkdirSync(folder, { recursive: true });

if (peer === "pagefind") {
  const pagefind = await import("pagefind");
  const { index } = await pagefind.createIndex();
  for (const [number, { title, text }] of documents.entries()) {
    await index.addCustomRecord({ url: `/${number}`, language: "en", content: text, meta: { title } });
  }
  await index.writeFiles({ outputPath: folder });
  await pagefind.close();
  // Its indexer is a process of its own, which counts to this one only once it has ended.
  await setTimeout(8000);
} else {
  const { default: MiniSearch } = await import("minisearch");
  const index = new MiniSearch({ fields: ["title", "text"] });
  documents.forEach(({ title, text }, id) => index.add({ id, title, text }));
  fs.writeFileSync(path.join(folder, "index.json"), JSON.stringify(index));
  fs.copyFileSync(new URL(import.meta.resolve("minisearch")), path.join(folder, "minisearch.js"));
}
