//! What the texts themselves say of two terms: "Ceylon, now Sri Lanka", "azote or nitrogen".

use rayon::prelude::*;

use super::subject::{SUBJECT_BITS, Subject};
use crate::{
    index::{Terms, Token},
    text::{Gap, Role},
};

/// The most words between two terms that are joined.
const MOST_BETWEEN: usize = 6;
/// A count is kept in the bits that the number of a subject leaves.
const COUNT_BITS: u32 = u32::BITS - SUBJECT_BITS;
const MOST_COUNTED: u32 = (1 << COUNT_BITS) - 1;

/// How two terms are joined.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Joint {
    /// "X, formerly Y".
    Renamed,
    /// "X, which they call Y".
    Called,
    /// "X (Y)".
    Bracketed,
    /// "X, or Y".
    Glossed,
    /// "X or Y".
    Either,
    /// "X and Y", "X, Y", "X of Y", "X in Y" or "X Y", which speak against their being one.
    Apart,
}

const JOINTS: usize = 6;

/// All that is said of a term and one other.
#[derive(Clone, Copy, Debug, Default)]
pub(in crate::names) struct Said {
    counts: [u16; JOINTS],
    /// The place of the plainest statement.
    pub place: u32,
}

impl Said {
    /// The statements that the two are one, the plainer ones counting for more.
    pub fn for_identity(self) -> f32 {
        self.counts
            .iter()
            .zip([3.0, 1.0, 2.0, 2.0, 0.7])
            .map(|(count, weight)| f32::from(*count) * weight)
            .sum()
    }

    /// The uses that set the two side by side as different things.
    pub fn against_identity(self) -> f32 {
        f32::from(self.counts[Joint::Apart as usize])
    }

    /// The same without the statements that the two are one.
    pub fn only_against(mut self) -> Said {
        self.counts[..Joint::Apart as usize].fill(0);
        self
    }

    /// How far what is said speaks for their being one, from 0 to 1.
    pub fn share(self) -> f32 {
        let doubt =
            2.0 + self.against_identity() + 0.3 * f32::from(self.counts[Joint::Either as usize]);
        self.for_identity() / (self.for_identity() + doubt)
    }
}

/// What is said of each subject, whichever term comes first.
pub(super) struct Statements {
    /// Each statement that it is another: that subject, the joint and the place, in order.
    same: Vec<Vec<(u32, Joint, u32)>>,
    /// The subjects that it is set apart from, in order, each above the bits of its count. These are
    /// by far the most.
    apart: Vec<Vec<u32>>,
}

impl Statements {
    /// Reads the statements about the subjects. `of_term` has the subject that each term is.
    pub fn read(terms: &Terms, subjects: &[Subject], of_term: &[Option<u32>]) -> Statements {
        let stream = &terms.stream;
        let roles: Vec<_> = terms.all[..of_term.len()].iter().map(|term| term.roles).collect();
        let following = |subject: &Subject| {
            let (mut same, mut apart) = (Vec::new(), Vec::new());
            let runs = stream.places(subject.term).chunks(256);
            for &place in runs.inspect(|run| stream.warm(run.iter().copied())).flatten() {
                let joined = joint(&stream.tokens[place as usize + 1..], &roles);
                if let Some((term, joint)) = joined.filter(|(term, _)| *term != subject.term)
                    && let Some(&Some(other)) = of_term.get(term as usize)
                {
                    match joint {
                        Joint::Apart => apart.push(other << COUNT_BITS | 1),
                        _ => same.push((other, joint, place)),
                    }
                }
            }
            (same, summed(apart))
        };
        let (same, apart) = subjects.par_iter().map(following).unzip();
        let mut same = both_ways(same, |own, (other, joint, place)| (other, (own, joint, place)));
        same.par_iter_mut().for_each(|same| same.sort_unstable());
        let apart = both_ways(apart, |own, entry| {
            (entry >> COUNT_BITS, own << COUNT_BITS | entry & MOST_COUNTED)
        });
        Statements { same, apart: apart.into_par_iter().map(summed).collect() }
    }

    /// The subjects that some text says are this one.
    pub fn equals(&self, subject: u32) -> impl Iterator<Item = u32> {
        self.same[subject as usize].chunk_by(|one, other| one.0 == other.0).map(|run| run[0].0)
    }

    /// What is said of two subjects.
    pub fn of(&self, subject: u32, other: u32) -> Said {
        let (same, apart) = (&self.same[subject as usize], &self.apart[subject as usize]);
        let same = &same[same.partition_point(|entry| entry.0 < other)..];
        let mut said =
            Said { place: same.first().map_or(0, |plainest| plainest.2), ..Said::default() };
        for (_, joint, _) in same.iter().take_while(|entry| entry.0 == other) {
            said.counts[*joint as usize] = said.counts[*joint as usize].saturating_add(1);
        }
        if let Ok(at) = apart.binary_search_by_key(&other, |entry| entry >> COUNT_BITS) {
            said.counts[Joint::Apart as usize] = (apart[at] & MOST_COUNTED) as u16;
        }
        said
    }
}

/// Adds the reverse of each entry to the list of the subject that it names.
fn both_ways<T: Copy>(mut lists: Vec<Vec<T>>, reverse: impl Fn(u32, T) -> (u32, T)) -> Vec<Vec<T>> {
    let lengths: Vec<usize> = lists.iter().map(Vec::len).collect();
    for (own, length) in lengths.into_iter().enumerate() {
        for at in 0..length {
            let (other, entry) = reverse(own as u32, lists[own][at]);
            lists[other as usize].push(entry);
        }
    }
    lists
}

/// Subjects with counts, in order and each once.
fn summed(mut entries: Vec<u32>) -> Vec<u32> {
    entries.sort_unstable();
    let sum = |same: &[u32]| {
        let count: u32 = same.iter().map(|entry| entry & MOST_COUNTED).sum();
        same[0] & !MOST_COUNTED | count.min(MOST_COUNTED)
    };
    entries.chunk_by(|one, other| one >> COUNT_BITS == other >> COUNT_BITS).map(sum).collect()
}

/// The next content term in what follows a term, and how it is joined to that.
fn joint(following: &[Token], roles: &[crate::text::Roles]) -> Option<(u32, Joint)> {
    let opening = following.first()?.gap();
    let roles_of = |token: &Token| roles.get(token.id() as usize).copied().unwrap_or_default();
    let (mut renamed, mut called, mut or, mut and, mut other, mut governs) =
        (false, false, false, false, 0, false);
    for (at, token) in following.iter().take(MOST_BETWEEN + 1).enumerate() {
        if token.gap() >= Gap::Sentence {
            return None;
        }
        let roles = roles_of(token);
        match () {
            () if roles.has(Role::Renamed) => renamed = true,
            () if roles.has(Role::Called) => called = true,
            () if roles.has(Role::Or) => or = true,
            () if roles.has(Role::And) => and = true,
            () if roles.has(Role::Article) => {}
            () if roles.has(Role::Preposition) => governs = true,
            () if roles.is_stop() => other += 1,
            () => {
                let is_closed = following.get(at + 1).is_some_and(|next| !next.gap().joins());
                let is_plain = other == 0 && !governs;
                // "The militia, the former Northern army" gives the militia no other name.
                let is_attribute = following
                    .get(at + 1)
                    .is_some_and(|next| next.gap().joins() && !roles_of(next).is_stop());
                return Some((
                    token.id(),
                    match () {
                        () if (renamed || called) && is_attribute => return None,
                        () if renamed && !and && (called || is_plain && !opening.joins()) => {
                            Joint::Renamed
                        }
                        () if called && !and => Joint::Called,
                        () if other > 0 || renamed => return None,
                        () if opening == Gap::Open && is_plain && !and && is_closed => {
                            Joint::Bracketed
                        }
                        () if or && is_plain && !opening.joins() && is_closed => Joint::Glossed,
                        () if or && is_plain => Joint::Either,
                        () if and || opening.joins() || opening == Gap::Comma && is_plain => {
                            Joint::Apart
                        }
                        () => return None,
                    },
                ));
            }
        }
    }
    None
}
