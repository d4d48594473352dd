// What tests of charts share.

/** The pairs of labels that overlap, among those that a selector finds. */
export function collisions(page, selector) {
  return page.locator(selector).evaluateAll((labels) => {
    const boxes = labels.map((label) => label.getBoundingClientRect());
    const overlap = (one, other) => one.left < other.right && other.left < one.right && one.top < other.bottom && other.top < one.bottom;
    return labels.flatMap((label, at) =>
      labels.slice(0, at).filter((_, other) => overlap(boxes[at], boxes[other])).map((other) => `${label.textContent} on ${other.textContent}`),
    );
  });
}
