//! The passages in which words stand one after the other.

use std::ops::Range;

use super::{plan::spellings, query::Query};
use crate::{
    index::{Index, Key, Posting, Postings},
    pack::{Result, Row, all},
};

/// A set of positions in a passage.
#[derive(Clone, Copy, Default, PartialEq)]
struct Positions([u64; 4]);

/// One spelling of some of the phrase's words, with its postings.
struct Cursor {
    /// The words, counted from the start of the phrase.
    words: Range<usize>,
    /// The positions that it takes in a text.
    width: usize,
    postings: Postings,
    steps: Row,
    next: usize,
    next_step: usize,
}

/// The postings of a run of the query's words.
pub(super) fn postings(index: &Index, query: &Query, run: &Range<usize>) -> Result<Postings> {
    let keys: Vec<_> = run.clone().flat_map(|at| spellings(index, query, at)).collect();
    let rows = all(keys.iter().flat_map(|(_, key)| [index.list(key), index.positions(key)]))?;
    let mut cursors = Vec::new();
    for ((words, key), rows) in keys.iter().zip(rows.chunks(2)) {
        let Some(steps) = rows[1].clone() else { continue };
        let (words, width) = (
            words.start - run.start..words.end - run.start,
            1 + usize::from(matches!(key, Key::Joined(_))),
        );
        cursors.push(Cursor {
            words,
            width,
            postings: index.postings(key)?,
            steps,
            next: 0,
            next_step: 0,
        });
    }
    let covering = |word: usize| cursors.iter().filter(move |cursor| cursor.words.contains(&word));
    let rarest = (0..run.len())
        .min_by_key(|word| covering(*word).map(|cursor| cursor.postings.len()).sum::<usize>());
    let mut candidates: Postings =
        covering(rarest.unwrap_or(0)).flat_map(|cursor| &cursor.postings).copied().collect();
    candidates.sort_by_key(|posting| posting.place());
    candidates.dedup_by_key(|posting| posting.place());

    // Where the rest of the phrase would start, after each number of its words.
    let mut after = vec![Positions::default(); run.len() + 1];
    candidates.retain_mut(|candidate| {
        after.fill(Positions::default());
        after[0] = Positions([u64::MAX; 4]);
        for cursor in &mut cursors {
            let starts = after[cursor.words.start];
            let (end, width) = (cursor.words.end, cursor.width);
            if starts != Positions::default() {
                cursor
                    .positions(*candidate)
                    .filter(|at| starts.has(*at))
                    .for_each(|at| after[end].add(at + width));
            }
        }
        candidate.count =
            after[run.len()].0.iter().map(|bits| bits.count_ones()).sum::<u32>().min(255) as u8;
        candidate.count > 0
    });
    Ok(candidates)
}

impl Cursor {
    /// The positions in a passage. Passages are asked for in order.
    fn positions(&mut self, passage: Posting) -> impl Iterator<Item = usize> {
        while let Some(posting) =
            self.postings.get(self.next).filter(|posting| posting.place() < passage.place())
        {
            self.next_step += usize::from(posting.count);
            self.next += 1;
        }
        let here =
            self.postings.get(self.next).filter(|posting| posting.place() == passage.place());
        let steps = self
            .steps
            .get(self.next_step..self.next_step + here.map_or(0, |posting| posting.count.into()));
        steps.unwrap_or_default().iter().scan(0, |position, step| {
            *position += usize::from(*step);
            Some(*position)
        })
    }
}

impl Positions {
    fn has(&self, position: usize) -> bool {
        self.0.get(position / 64).is_some_and(|bits| bits >> (position % 64) & 1 == 1)
    }

    fn add(&mut self, position: usize) {
        if let Some(bits) = self.0.get_mut(position / 64) {
            *bits |= 1 << (position % 64);
        }
    }
}
