//! Runs of documents that are worked on together, so that a large archive needs little room.

use std::ops::Range;

/// Cuts some items into runs, each of which ends once their sizes reach `enough`.
pub(super) fn batches(sizes: impl Iterator<Item = usize>, enough: usize) -> Vec<Range<usize>> {
    let (mut batches, mut filled) = (Vec::<Range<usize>>::new(), enough);
    for (item, size) in sizes.enumerate() {
        match batches.last_mut().filter(|_| filled < enough) {
            Some(batch) => (batch.end, filled) = (item + 1, filled + size + 1),
            None => {
                batches.push(item..item + 1);
                filled = size + 1;
            }
        }
    }
    batches
}

#[test]
fn batches_cover_every_item_once() {
    assert_eq!(batches([0, 9, 3, 3, 3, 20, 1].into_iter(), 10), [0..2, 2..5, 5..6, 6..7]);
    assert_eq!(batches([].into_iter(), 10), []);
}
