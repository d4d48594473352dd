//! The words whose meaning changed most.

use serde::{Deserialize, Serialize};

use super::{
    history::Strand,
    mining::{Mined, Miner},
    nouns::Noun,
};
use crate::{index::Calendar, text::Language, time::Interval};

/// The changes that a pack keeps.
pub const MOST_CHANGES: usize = 100;
/// The fewest uses of a word in the list.
const LEAST_USES: u32 = 100;

/// Lists the words whose meaning changed most.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct ChangesRequest {
    /// How many words to return. The default is 20, and an archive keeps at most 100.
    pub top: Option<u32>,
}

/// Words that gained a sense.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct ChangesAnswer {
    /// The greatest change first. None has an offensive term.
    pub words: Vec<Change>,
}

/// A word that gained a sense.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Change {
    /// The word.
    pub term: String,
    /// When the new sense was born.
    pub at: Interval,
    /// The core terms of its main sense before that.
    pub before: Vec<String>,
    /// The core terms of the new sense.
    pub after: Vec<String>,
    /// How great and how certain the change is, from 0 to 1.
    pub score: f32,
}

/// The greatest change of a word: a sense that is new, takes much of its use, and is unlike the old.
/// Both senses must be well described by their core terms, so that a visitor can see the change.
pub fn greatest(noun: &Noun, mined: &Mined, miner: &Miner, calendar: &Calendar) -> Option<Change> {
    let (strands, terms) = (&mined.history.strands, miner.terms);
    let word = terms.get(noun.term);
    // With many capitals, a new sense is likely to be a person or a place of the same name.
    let is_plain = noun.share >= 0.15
        && (word.capitals < 0.3 || calendar.language == Language::German && !noun.is_name);
    if !is_plain
        || word.is_offensive
        || word.words.len() > 1
        || word.key.len() < 3
        || noun.uses < LEAST_USES
    {
        return None;
    }
    let clarity = |sense: usize| {
        let nouns = strands[sense]
            .members
            .iter()
            .take(3)
            .filter_map(|member| miner.concepts.graphs.find(member.0));
        nouns
            .map(|noun| miner.space.nouns[usize::from(noun)].dot(&mined.centres[sense].vector))
            .sum::<f32>()
            .max(0.0)
            / 3.0
    };
    let core = |strand: &Strand| -> Vec<String> {
        strand.members.iter().take(3).map(|member| terms.get(member.0).display.clone()).collect()
    };
    let change = |(new, strand): (usize, &Strand)| {
        let (birth, at) = (strand.birth?, calendar.periods.interval(strand.life.0.into()));
        let era = calendar.eras.nearest(at.first);
        let earlier = (0..strands.len()).filter(|old| strands[*old].life.0 < strand.life.0);
        let old = earlier
            .clone()
            .max_by_key(|old| strands[*old].sizes.iter().take(era + 1).sum::<u16>())?;
        let likeness = earlier
            .map(|old| mined.centres[old].vector.dot(&mined.centres[new].vector))
            .fold(0.0, f32::max);
        let gain = birth.inside as f32 / birth.inside_of as f32
            - birth.outside as f32 / birth.outside_of as f32;
        let certainty = birth.chi_square() / (birth.chi_square() + 50.0);
        let score = gain.sqrt() * certainty * (1.0 - likeness) * clarity(new) * clarity(old);
        let (before, after) = (core(&strands[old]), core(strand));
        let is_distinct = !before.iter().any(|term| after.contains(term));
        is_distinct.then(|| Change {
            term: word.display.clone(),
            at: at.ends().0,
            before,
            after,
            score,
        })
    };
    strands
        .iter()
        .enumerate()
        .filter_map(change)
        .max_by(|one, other| one.score.total_cmp(&other.score))
}
