//! The nouns that are worth weighing as members of a sense.

use super::{Concepts, contexts::Feature, space::Space, vector::Vector};
use crate::index::Tally;

/// So many of the commonest nouns, and of the commonest names, are searched.
const COMMON: usize = 1500;
/// So many are taken by each way of searching.
const TAKEN: usize = 20;
/// So many of the most telling frames are searched for.
const FRAMES: usize = 60;

/// Common nouns, or common names, to be found by their direction and by their frames.
pub struct Shortlist {
    directions: Vec<(u32, Vector)>,
    /// The nouns that have each frame, with its weight there.
    by_frame: Vec<Vec<(u32, f32)>>,
}

impl Shortlist {
    pub fn new(concepts: &Concepts, space: &Space, is_name: bool) -> Shortlist {
        let nouns = (0..).zip(&concepts.nouns.all).zip(&space.nouns);
        let nouns = nouns.filter(|((_, noun), _)| noun.is_name == is_name && noun.is_mostly_noun());
        let directions: Vec<_> =
            nouns.take(COMMON).map(|((id, _), vector)| (id, *vector)).collect();
        let mut by_frame = vec![Vec::new(); Feature::COUNT];
        for &(id, _) in &directions {
            for &(frame, weight) in &space.frames[id as usize] {
                by_frame[frame as usize].push((id, weight));
            }
        }
        Shortlist { directions, by_frame }
    }

    /// Those that lie nearest to a direction.
    pub fn near(&self, direction: &Vector) -> impl Iterator<Item = u32> + use<> {
        let likeness = self.directions.iter().map(|(id, vector)| (*id, vector.dot(direction)));
        best(likeness.filter(|entry| entry.1 > 0.25).collect())
    }

    /// Those that have most of some frames, which come with the most telling first.
    pub fn framed(
        &self,
        frames: &[(u32, f32)],
        tally: &mut Tally,
    ) -> impl Iterator<Item = u32> + use<> {
        best(self.overlaps(&frames[..frames.len().min(FRAMES)], tally))
    }

    /// How like a noun's frames are to those of its nearest, itself aside. It is high for "thing" and
    /// "time", which are like every noun and describe none.
    pub fn blandness(&self, frames: &[(u32, f32)], tally: &mut Tally) -> f32 {
        let mut overlaps = self.overlaps(frames, tally);
        Tally::keep_best(&mut overlaps, TAKEN + 1);
        overlaps.iter().skip(1).map(|entry| entry.1.sqrt()).sum::<f32>() / TAKEN as f32
    }

    fn overlaps(&self, frames: &[(u32, f32)], tally: &mut Tally) -> Vec<(u32, f32)> {
        for &(frame, weight) in frames {
            self.by_frame[frame as usize].iter().for_each(|&(id, own)| tally.add(id, weight * own));
        }
        tally.drain()
    }
}

fn best(mut scored: Vec<(u32, f32)>) -> impl Iterator<Item = u32> {
    Tally::keep_any_best(&mut scored, TAKEN);
    scored.into_iter().map(|entry| entry.0)
}
