//! Runs of documents that are worked on together, so that a large archive needs little room.

use std::ops::Range;

use rayon::prelude::*;

use super::Corpus;

/// One task reads about so many words at a time.
const BATCH_WORDS: usize = 1 << 16;
/// So many batches are read side by side.
const BATCHES: usize = 32;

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

/// Sorts what the texts hold into shards, on every core. `read` deals what the text of some number
/// holds into a hand for each shard. `take` gets the hands of one shard in the order of the texts.
pub(super) fn deal<Hand: Default + Send + Sync, Shard: Send>(
    corpus: &Corpus,
    shards: &mut [Shard],
    read: impl Fn(usize, &mut [Hand]) + Sync,
    take: impl Fn(&mut Shard, &Hand) + Sync,
) {
    for group in corpus.batches(BATCH_WORDS).chunks(BATCHES) {
        let count = shards.len();
        let read_batch = |batch: &Range<usize>| {
            let mut hands = Vec::from_iter(std::iter::repeat_with(Hand::default).take(count));
            batch.clone().for_each(|text| read(text, &mut hands));
            hands
        };
        let dealt: Vec<_> = group.par_iter().map(read_batch).collect();
        shards.par_iter_mut().enumerate().for_each(|(number, shard)| {
            dealt.iter().for_each(|hands| take(shard, &hands[number]));
        });
    }
}

#[test]
fn batches_cover_every_item_once() {
    assert_eq!(batches([0, 9, 3, 3, 3, 20, 1].into_iter(), 10), [0..2, 2..5, 5..6, 6..7]);
    assert_eq!(batches([].into_iter(), 10), []);
}
