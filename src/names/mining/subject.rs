//! The terms that are compared, and where each is used.

use std::borrow::Cow;

use rayon::prelude::*;

use crate::{
    index::{Corpus, Stream, Terms, Token},
    text::{Gap, Role},
};

/// The stream is cut into so many stretches of equal length, so that counts in them are rates.
pub(super) const BINS: usize = 32;
/// It is also cut into so many times, and the best candidates of each are kept.
pub(super) const TIMES: usize = 16;

/// Only so many of the commonest terms are compared, which bounds the memory of a build.
const MOST_SUBJECTS: usize = 150_000;
/// The bits that the number of a subject takes.
pub(super) const SUBJECT_BITS: u32 = MOST_SUBJECTS.ilog2() + 1;

/// A term that may have, or be, another name.
pub(in crate::names) struct Subject<'a> {
    pub term: u32,
    /// Where it stands alone, or as the end of a name that it is short for: "Annan" in "Kofi Annan".
    pub places: Cow<'a, [u32]>,
    /// Its uses in each stretch of the stream.
    pub bins: Box<[f32; BINS]>,
    /// A bit for each of the [`TIMES`] that holds a good share of them.
    pub heydays: u16,
    /// How likely it is to have a capital where grammar asks for none.
    pub capitals: f32,
    /// The share of its term's uses in which that is no part of a longer one.
    pub alone: f32,
    /// About how many documents use it.
    pub documents: f32,
    /// The share of its uses that follow a title, as those of a person's name do.
    pub titled: f32,
    /// The share of its uses beside a small word. Symbols, labels and stage directions have few.
    pub in_prose: f32,
}

/// The uses that a term needs to be compared. A small archive has none to spare.
pub(super) fn least_uses(corpus: &Corpus) -> usize {
    match corpus.calendar.words {
        ..20_000 => 1,
        20_000..500_000 => 2,
        500_000..1_500_000 => 3,
        words => 5 + words as usize / 40_000_000,
    }
}

/// The content terms that dated documents use often enough.
pub(super) fn subjects<'a>(corpus: &Corpus, terms: &'a Terms) -> Vec<Subject<'a>> {
    let (stream, least) = (&terms.stream, least_uses(corpus));
    let known = terms.at_least(least as u32).min(MOST_SUBJECTS);
    let mut places: Vec<Cow<[u32]>> =
        (0..known as u32).map(|term| stream.places(term).into()).collect();
    for (long, term) in (0..).zip(&terms.all[..known]).filter(|(_, term)| term.is_proper()) {
        for short in
            term.key.match_indices(' ').filter_map(|(space, _)| terms.id(&term.key[space + 1..]))
        {
            if (short as usize) < known
                && terms.get(short).is_proper()
                && 4 * stream.places(long).len() >= terms.get(short).count as usize
            {
                let places = places[short as usize].to_mut();
                places.extend(stream.places(long));
                places.sort_unstable();
            }
        }
    }
    let dated = stream.span(0..corpus.calendar.dated()).end;
    let subject = |(term, mut places): (usize, Cow<'a, [u32]>)| {
        let term = term as u32;
        if places.last().is_some_and(|last| *last >= dated) {
            places.to_mut().retain(|place| *place < dated);
        }
        let mut bins = Box::new([0.0; BINS]);
        places.iter().for_each(|place| {
            bins[(u64::from(*place) * BINS as u64 / u64::from(dated)) as usize] += 1.0
        });
        let is_heyday = |bins: &[f32]| bins.iter().sum::<f32>() > 0.15 * places.len() as f32;
        let heydays =
            bins.rchunks(BINS / TIMES).fold(0, |bits, bins| bits << 1 | u16::from(is_heyday(bins)));
        let sample = Stream::sample(&places, 60);
        stream.warm(sample.clone());
        let follows_title = |place: &u32| {
            let before = stream.window(*place, 1).0.last().map(|token| terms.get(token.id()));
            let last_word = before
                .and_then(|term| term.words.last())
                .map(|word| &corpus.vocabulary.words[*word as usize]);
            stream.tokens[*place as usize].gap().joins()
                && last_word.is_some_and(|word| word.roles.has(Role::Title))
        };
        let is_in_prose = |place: &u32| {
            let is_small = |token: &Token| terms.get(token.id()).roles.is_stop();
            let (before, after) = stream.window(*place, 1);
            stream.tokens[*place as usize].gap() == Gap::Space && before.iter().any(is_small)
                || after.iter().any(|next| next.gap() == Gap::Space && is_small(next))
        };
        let share = |applies: &dyn Fn(&u32) -> bool| {
            sample.clone().filter(applies).count() as f32 / sample.len().max(1) as f32
        };
        let (titled, in_prose) = (share(&follows_title), share(&is_in_prose));
        let mut documents: Vec<u32> = sample.map(|place| stream.locate(place).0).collect();
        let sampled = documents.len().max(1);
        documents.dedup();
        let documents = places.len() as f32 * documents.len() as f32 / sampled as f32;
        (places.len() >= least && terms.get(term).key.len() > 2).then_some(Subject {
            term,
            places,
            bins,
            heydays,
            capitals: terms.get(term).capitals,
            alone: (stream.places(term).len() as f32 + 1.0) / (terms.get(term).count as f32 + 1.0),
            documents,
            titled,
            in_prose,
        })
    };
    places.into_par_iter().enumerate().filter_map(subject).collect()
}
