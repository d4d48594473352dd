//! What the texts themselves say of two terms: "Ceylon, now Sri Lanka", "azote or nitrogen".

use rayon::prelude::*;

use crate::{
    index::{Terms, Token},
    text::{Gap, Role},
};

/// The most words between two terms that are joined.
const MOST_BETWEEN: usize = 6;

/// How two terms are joined.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Joint {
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
    /// "X and Y" or "X, Y", which speaks against their being one.
    Listed,
    /// "X of Y", "X in Y" or "X Y", which does too.
    Governed,
}

pub(super) const JOINTS: usize = 7;

/// All that is said of a term and one other.
#[derive(Clone, Copy, Debug, Default)]
pub(in crate::names) struct Said {
    pub counts: [u16; JOINTS],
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
        f32::from(self.counts[Joint::Listed as usize])
            + f32::from(self.counts[Joint::Governed as usize])
    }

    /// How far what is said speaks for their being one, from 0 to 1.
    pub fn share(self) -> f32 {
        let doubt =
            2.0 + self.against_identity() + 0.3 * f32::from(self.counts[Joint::Either as usize]);
        self.for_identity() / (self.for_identity() + doubt)
    }
}

/// For each term, the others that it is joined to, in order.
pub(super) struct Statements(Vec<Vec<(u32, Said)>>);

impl Statements {
    /// Reads the statements about the terms that `is_subject` marks.
    pub fn read(terms: &Terms, is_subject: &[bool]) -> Statements {
        let tokens = &terms.stream.tokens;
        let roles: Vec<_> = terms.all[..is_subject.len()].iter().map(|term| term.roles).collect();
        let said_of = |term: u32| {
            let mut found: Vec<(u32, Joint, u32)> = Vec::new();
            let places = if is_subject[term as usize] { terms.stream.places(term) } else { &[] };
            let warmed = places.chunks(256).inspect(|run| terms.stream.warm(run.iter().copied()));
            for &place in warmed.flatten() {
                let joined = joint(&tokens[place as usize + 1..], &roles)
                    .filter(|(other, _)| *other != term);
                found.extend(
                    joined
                        .filter(|(other, _)| is_subject.get(*other as usize) == Some(&true))
                        .map(|(other, joint)| (other, joint, place)),
                );
            }
            found.sort_unstable();
            let said = |same: &[(u32, Joint, u32)]| {
                let mut counts = [0u16; JOINTS];
                same.iter().for_each(|(_, joint, _)| {
                    counts[*joint as usize] = counts[*joint as usize].saturating_add(1)
                });
                (same[0].0, Said { counts, place: same[0].2 })
            };
            found.chunk_by(|one, other| one.0 == other.0).map(said).collect()
        };
        Statements((0..is_subject.len() as u32).into_par_iter().map(said_of).collect()).both_ways()
    }

    /// Adds to each statement its reverse, and drops nothing.
    fn both_ways(mut self) -> Statements {
        let mut reversed = vec![Vec::new(); self.0.len()];
        for (term, said) in (0..).zip(&self.0) {
            said.iter().for_each(|(other, said)| reversed[*other as usize].push((term, *said)));
        }
        self.0.par_iter_mut().zip(reversed).for_each(|(all, reversed)| {
            all.reserve_exact(reversed.len());
            all.extend(reversed);
            all.sort_by_key(|(other, said)| {
                (*other, said.counts.iter().position(|count| *count > 0))
            });
            all.dedup_by(|later, kept| {
                let is_same = later.0 == kept.0;
                (0..JOINTS).filter(|_| is_same).for_each(|joint| {
                    kept.1.counts[joint] =
                        kept.1.counts[joint].saturating_add(later.1.counts[joint])
                });
                is_same
            });
            all.shrink_to_fit();
        });
        self
    }

    /// The terms that are joined to this one.
    pub fn about(&self, term: u32) -> &[(u32, Said)] {
        &self.0[term as usize]
    }

    /// What is said of two terms.
    pub fn of(&self, term: u32, other: u32) -> Said {
        let all = self.about(term);
        all.binary_search_by_key(&other, |entry| entry.0).map(|at| all[at].1).unwrap_or_default()
    }
}

/// The next content term in what follows a term, and how it is joined to that.
fn joint(following: &[Token], roles: &[crate::text::Roles]) -> Option<(u32, Joint)> {
    let opening = following.first()?.gap();
    let (mut renamed, mut called, mut or, mut and, mut other, mut governs) =
        (false, false, false, false, 0, false);
    for (at, token) in following.iter().take(MOST_BETWEEN + 1).enumerate() {
        if token.gap() >= Gap::Sentence {
            return None;
        }
        let roles = roles.get(token.id() as usize).copied().unwrap_or_default();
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
                return Some((
                    token.id(),
                    match () {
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
                        () if and || opening == Gap::Comma && is_plain => Joint::Listed,
                        () if opening.joins() => Joint::Governed,
                        () => return None,
                    },
                ));
            }
        }
    }
    None
}
