//! Nouns joined by "and", "or" or a comma.

use std::ops::Range;

use super::nouns::{NounId, Nouns};
use crate::{
    index::Terms,
    text::{Gap, Role},
};

/// In a long list, a noun is linked to so many before it.
const REACH: usize = 5;

/// Reads lists of nouns off the stream.
#[derive(Clone, Copy)]
pub struct Lists<'a> {
    pub terms: &'a Terms,
    pub nouns: &'a Nouns,
}

impl Lists<'_> {
    /// The noun at a place.
    #[inline]
    pub fn noun(self, place: u32) -> Option<NounId> {
        self.nouns.of(self.terms.stream.tokens.get(place as usize)?.id())
    }

    /// The place of the noun that follows this place in a list, and whether "and" or "or" joins them.
    #[inline]
    pub fn next(self, place: u32) -> Option<(u32, bool)> {
        let token = |place: u32| self.terms.stream.tokens.get(place as usize);
        let has = |place, role| {
            token(place).is_some_and(|token| self.terms.get(token.id()).roles.has(role))
        };
        let gap = token(place + 1)?.gap();
        let is_joined = has(place + 1, Role::And) || has(place + 1, Role::Or);
        if gap != Gap::Comma && !(is_joined && gap == Gap::Space) {
            return None;
        }
        let mut next = place + 1 + u32::from(is_joined);
        next += u32::from(has(next, Role::Article));
        let is_unbroken =
            (place + 2..=next).all(|at| token(at).is_some_and(|token| token.gap().joins()));
        (is_unbroken && self.noun(next).is_some() && self.terms.closes_phrase(next))
            .then_some((next, is_joined))
    }

    /// The nouns just before and after a place in a list.
    pub fn partners(self, place: u32) -> [Option<NounId>; 2] {
        let before = (place.saturating_sub(3)..place).rfind(|before| self.noun(*before).is_some());
        let before = before.filter(|before| self.next(*before).is_some_and(|next| next.0 == place));
        [before, self.next(place).map(|next| next.0)].map(|place| self.noun(place?))
    }

    /// How often each pair of nouns stands in one list within a span, in order, the lower first.
    /// Two nouns with only a comma between them are no list.
    pub fn pairs(self, span: Range<u32>) -> Vec<([NounId; 2], u32)> {
        let (mut pairs, mut list, mut place) = (Vec::new(), Vec::new(), span.start);
        while place < span.end {
            let mut is_joined = false;
            list.clear();
            while let Some(noun) = self.noun(place) {
                list.push(noun);
                let Some((next, by_word)) = self.next(place) else { break };
                (place, is_joined) = (next, is_joined || by_word);
            }
            for (at, &noun) in list.iter().enumerate().filter(|_| is_joined || list.len() > 2) {
                let others =
                    list[at.saturating_sub(REACH)..at].iter().filter(|other| **other != noun);
                pairs.extend(others.map(|&other| [noun.min(other), noun.max(other)]));
            }
            place += 1;
        }
        pairs.sort_unstable_by_key(|pair| u32::from(pair[0]) << 16 | u32::from(pair[1]));
        pairs.chunk_by(|one, other| one == other).map(|run| (run[0], run.len() as u32)).collect()
    }
}
