// A small archive for tests that build their own site.

/** Forty letters, one a year from 1950, in which Ceylon becomes Sri Lanka. Each ends in `closing`. */
export function letters(closing = "Yours ever.") {
  return Array.from({ length: 40 }, (_, index) => ({
    id: `letter-${index}`,
    date: String(1950 + index),
    title: `Letter ${index + 1}`,
    author: index % 2 ? "Ada" : "Ben",
    text: `The tea from ${index < 22 ? "Ceylon" : "Sri Lanka"} reached the harbour in good order. ${closing}`,
  }));
}

/** Values as JSON Lines. */
export const jsonLines = (values) => values.map((value) => JSON.stringify(value)).join("\n");
