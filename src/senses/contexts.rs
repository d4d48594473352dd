//! The uses of a noun, and the features of the text around each.

use std::ops::Range;

use super::{
    lists::Lists,
    nouns::{Noun, NounId, Nouns},
};
use crate::{
    index::{Corpus, Stream, Terms, Token},
    text::Gap,
};

/// So many of the commonest terms are features.
const WORDS: usize = 16_000;
/// The terms that are read on either side of a use.
const REACH: usize = 10;
/// The uses of a noun that are read. Names have fewer senses, and half of it.
const SAMPLE: u32 = 512;

/// Where a term stands, seen from a use of a noun.
#[derive(Clone, Copy, PartialEq)]
pub enum Slot {
    /// Anywhere near: this tells the subject. The other slots tell the kind of thing.
    Near,
    /// "*Electric* current".
    Before,
    /// "Current *flows*".
    After,
    /// "*Strength* of the current".
    Governs,
    /// "Current of *air*".
    Governed,
    /// "*Tides* and currents".
    Listed,
}

/// A common term in a slot.
#[derive(Clone, Copy, PartialEq)]
pub struct Feature(pub u32);

impl Feature {
    pub const SLOTS: usize = 6;
    pub const COUNT: usize = Feature::SLOTS * WORDS;

    pub fn slot_is_near(self) -> bool {
        (self.0 as usize) < WORDS
    }

    /// The number of its [`Slot`].
    pub fn slot(self) -> usize {
        self.0 as usize / WORDS
    }

    /// Its term, which for a noun is the singular.
    pub fn term(self) -> u32 {
        self.0 % WORDS as u32
    }
}

/// What stands for a term in the slots: itself if it is common, or else a word of it.
#[derive(Clone, Copy, Default)]
struct Handles {
    whole: Option<u16>,
    first: Option<u16>,
    last: Option<u16>,
    is_stop: bool,
}

/// The uses of a noun.
pub struct Drawn {
    /// How many there are in each era.
    pub counts: Vec<u32>,
    /// The places of those that are read, in order.
    pub places: Vec<u32>,
}

/// Reads the contexts of nouns.
pub struct Contexts<'a> {
    pub lists: Lists<'a>,
    /// The places of each era.
    pub eras: Vec<Range<u32>>,
    handles: Vec<Handles>,
}

impl<'a> Contexts<'a> {
    pub fn new(corpus: &Corpus, terms: &'a Terms, nouns: &'a Nouns) -> Contexts<'a> {
        let handle = |id: u32| {
            let singular =
                nouns.of(id).map(|noun| nouns.get(noun)).filter(|noun| noun.forms.contains(&id));
            let id = singular.map_or(id, |noun| noun.term);
            let term = terms.get(id);
            ((id as usize) < WORDS && (term.is_content || term.roles.is_stop()))
                .then_some(id as u16)
        };
        let handles = (0..).zip(&terms.all).map(|(id, term)| {
            let word = |word: Option<&u32>| handle(terms.of_word[*word? as usize]);
            let (first, last) = (word(term.words.first()), word(term.words.last()));
            Handles { whole: handle(id).or(last), first, last, is_stop: term.roles.is_stop() }
        });
        let calendar = &corpus.calendar;
        let eras =
            calendar.eras.intervals().map(|era| terms.stream.span(calendar.documents_in(era)));
        Contexts { lists: Lists { terms, nouns }, eras: eras.collect(), handles: handles.collect() }
    }

    /// Draws about [`SAMPLE`] uses of a noun, with as many from each era as it can give.
    pub fn draw(&self, noun: &Noun) -> Drawn {
        let mut by_era = vec![Vec::new(); self.eras.len()];
        for mut places in noun.places(&self.lists.terms.stream) {
            for (era, forms) in self.eras.iter().zip(&mut by_era) {
                let (within, rest) =
                    places.split_at(places.partition_point(|place| *place < era.end));
                forms.push(&within[within.partition_point(|place| *place < era.start)..]);
                places = rest;
            }
        }
        let count = |forms: &Vec<&[u32]>| forms.iter().map(|places| places.len() as u32).sum();
        let counts: Vec<u32> = by_era.iter().map(count).collect();
        let (mut ascending, mut left) =
            (counts.clone(), if noun.is_name { SAMPLE / 2 } else { SAMPLE });
        ascending.sort_unstable();
        let quota = ascending.iter().enumerate().find_map(|(at, count)| {
            let quota = left / (counts.len() - at) as u32;
            left = left.saturating_sub(*count);
            (*count > quota).then_some(quota)
        });
        let mut sample = Vec::new();
        for (forms, &all) in by_era.iter().zip(&counts).filter(|entry| *entry.1 > 0) {
            let (quota, mut before) = (quota.unwrap_or(all).min(all), 0);
            let up_to = |uses: usize| (uses as u64 * u64::from(quota) / u64::from(all)) as usize;
            for places in forms {
                sample.extend(Stream::sample(places, up_to(before + places.len()) - up_to(before)));
                before += places.len();
            }
        }
        sample.sort_unstable();
        Drawn { counts, places: sample }
    }

    /// Calls `visit` with each feature of a use of a noun. A use has none outside running text of
    /// the archive's language: in a table, or in Latin. Returns its partners in a list.
    #[inline]
    pub fn features(
        &self,
        noun: &Noun,
        place: u32,
        mut visit: impl FnMut(Feature),
    ) -> [Option<NounId>; 2] {
        let Lists { terms, nouns } = self.lists;
        let mut emit = |slot: Slot, handle: Option<u16>| {
            if let Some(handle) = handle.filter(|handle| u32::from(*handle) != noun.term) {
                visit(Feature(slot as u32 * WORDS as u32 + u32::from(handle)));
            }
        };
        let of = |token: &Token| self.handles[token.id() as usize];
        let (own, (before, after)) =
            (terms.stream.tokens[place as usize], terms.stream.window(place, REACH));
        let (mut near, mut content) = ([None; 2 * REACH], 0);
        for side in [before, after] {
            for term in side.iter().map(of) {
                near[content] = term.whole;
                content += usize::from(!term.is_stop);
            }
        }
        if 5 * (before.len() + after.len() - content) < (before.len() + after.len()).max(6) {
            return [None; 2];
        }
        near[..content].iter().for_each(|term| emit(Slot::Near, *term));
        if !noun.forms.contains(&own.id()) {
            let phrase = of(&own);
            emit(Slot::Before, phrase.first);
            emit(Slot::Governed, phrase.last);
            [phrase.first, phrase.last].into_iter().for_each(|word| emit(Slot::Near, word));
        }
        let partners = self.lists.partners(place);
        for partner in partners.into_iter().flatten() {
            emit(Slot::Listed, self.handles[nouns.get(partner).term as usize].whole);
        }

        let gaps_before = std::iter::once(&own).chain(before.iter().rev()).map(|token| token.gap());
        let leftwards = before
            .iter()
            .rev()
            .zip(gaps_before)
            .map(|(token, gap)| (of(token), of(token).last, gap));
        let rightwards = after.iter().map(|token| (of(token), of(token).first, token.gap()));
        let mut side = |terms: &mut dyn Iterator<Item = (Handles, Option<u16>, Gap)>,
                        slots: [Slot; 2]| {
            for (step, (term, word, _)) in
                terms.take(4).take_while(|entry| entry.2.joins()).enumerate()
            {
                if step == 0 || !term.is_stop {
                    emit(slots[step.min(1)], word);
                }
                if !term.is_stop {
                    break;
                }
            }
        };
        if partners[0].is_none() {
            side(&mut { leftwards }, [Slot::Before, Slot::Governs]);
        }
        if partners[1].is_none() {
            side(&mut { rightwards }, [Slot::After, Slot::Governed]);
        }
        partners
    }
}
