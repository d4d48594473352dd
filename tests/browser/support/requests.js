// Requests of every kind, for the demo or a part of it.

export const REQUESTS = [
  { op: "overview" },
  { op: "facets" },
  ...["Beijing", "treaty with Iran", `"public debt" revenue`, "goverment raleroad", "war in the 1860s", "What did Congress do about the tariff?"].map(
    (query) => ({ op: "search", query }),
  ),
  { op: "search", query: "commerce", from: "1850", to: "1900", literal: true },
  { op: "complete", query: "united s" },
  { op: "document", id: "1790-Washington-1", query: "public" },
  { op: "trend", terms: ["tariff", "United States"], smoothing: 2 },
  { op: "refine", query: "war" },
  { op: "names", term: "Thailand", at: "1885" },
  { op: "names", term: "United States", method: "context" },
  { op: "counterparts", term: "Congress" },
  { op: "nearest", term: "government" },
  { op: "why", term: "Iran", other: "Persia" },
  { op: "rules", term: "Iran" },
  { op: "decisions" },
  { op: "reformulate", query: "treaty with Iran", at: "1885" },
  { op: "date", text: "We will bring broadband to every town, and make health care affordable for working families." },
  { op: "riddle", seed: 7 },
  { op: "tag", text: "It began on 4 March 1861 and ended four years later.", written: "1900" },
  { op: "senses", term: "power" },
  { op: "topics", top: 20 },
];
