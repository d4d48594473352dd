//! Telling nouns from the archive itself, by the small words around them.

use super::{Stream, Terms, Token};
use crate::text::Role;

/// The uses of a term that are read to tell whether it is a noun.
const SAMPLE: usize = 200;

impl Terms {
    /// Whether a noun phrase can end at this place: punctuation or a stop word comes next.
    #[inline]
    pub fn closes_phrase(&self, place: u32) -> bool {
        let next = self.stream.tokens.get(place as usize + 1);
        next.is_none_or(|next| !next.gap().joins() || self.get(next.id()).roles.is_stop())
    }

    /// Whether the term at this place is plainly a noun. In "the current of" it is. An adjective,
    /// as in "the current year", closes no phrase, and a verb, as in "by closing the", has an object.
    pub fn is_plain_noun(&self, place: u32) -> bool {
        let is_opened =
            self.follows(place, Role::Article) || self.follows(place, Role::Preposition);
        is_opened && self.ends_as_noun(place)
    }

    /// Whether it could be one, as in "a strong current of", but not in "is current in".
    pub fn may_be_noun(&self, place: u32) -> bool {
        !self.follows(place, Role::Function) && self.ends_as_noun(place)
    }

    fn follows(&self, place: u32, role: Role) -> bool {
        let (tokens, at) = (&self.stream.tokens, place as usize);
        tokens[at].gap().joins() && self.get(tokens[at - 1].id()).roles.has(role)
    }

    fn ends_as_noun(&self, place: u32) -> bool {
        let is_object =
            |next: &Token| next.gap().joins() && self.get(next.id()).roles.has(Role::Article);
        self.closes_phrase(place)
            && !self.stream.tokens.get(place as usize + 1).is_some_and(is_object)
    }

    /// The share of a term's own uses in which it is plainly a noun. Most nouns have over a tenth.
    pub fn noun_share(&self, term: u32) -> f32 {
        let sample = Stream::sample(self.stream.places(term), SAMPLE);
        self.stream.warm(sample.clone());
        let uses = sample.len().max(1);
        sample.filter(|place| self.is_plain_noun(*place)).count() as f32 / uses as f32
    }
}
