//! Telling what texts are about from their furniture: greetings, headings, signatures, tables,
//! stage directions and the debris of scanning.

use rayon::prelude::*;

use super::{
    axis::{Axis, Mention},
    bursts::Burst,
};
use crate::{
    index::{Corpus, Stream, Term, Terms},
    text::{self, Gap, Language, Role},
};

/// The mentions of a term that are read.
const SAMPLE: usize = 60;
/// A shorter document has no opening or closing formulas that could be told from its body.
const LONG_DOCUMENT: usize = 250;

/// Judges bursts by where and how their terms are written.
pub struct Judge<'a> {
    corpus: &'a Corpus,
    terms: &'a Terms,
    axis: &'a Axis,
    /// For each common term, the share of its mentions that open or close a document.
    at_edges: Vec<f32>,
    /// Whether each term names no subject: it dates or numbers something, as "September" and
    /// "fortieth session" do, is a form of address, or is too short to be a word.
    is_formula: Vec<bool>,
    /// Whether each term has a word for a meeting.
    is_meeting: Vec<bool>,
}

/// Whether a folded word is in one of the lists of `data/formulas.txt`.
fn listed(language: Language, list: &str) -> impl Fn(&str) -> bool + use<> {
    let mut lines = include_str!("../../data/formulas.txt").lines();
    let name = format!("{} {list}: ", language.code());
    let entries: Vec<&str> =
        lines.find_map(|line| line.strip_prefix(&name)).unwrap_or("").split(' ').collect();
    move |word| {
        entries
            .iter()
            .any(|entry| entry.strip_prefix('*').map_or(*entry == word, |end| word.ends_with(end)))
    }
}

impl<'a> Judge<'a> {
    pub fn new(corpus: &'a Corpus, terms: &'a Terms, axis: &'a Axis) -> Judge<'a> {
        let at_edges = |term: u32| {
            let places: Vec<u32> = Stream::sample(terms.stream.places(term), SAMPLE).collect();
            let edges = axis.mentions(&places).filter(is_at_edge).count();
            edges as f32 / places.len().max(1) as f32
        };
        let at_edges = (0..terms.at_least(30) as u32).into_par_iter().map(at_edges).collect();
        let holds = |list: &str| -> Vec<bool> {
            let is_listed = listed(corpus.language, list);
            let words: Vec<bool> = corpus
                .vocabulary
                .words
                .par_iter()
                .map(|word| word.count >= 4 && is_listed(&word.key))
                .collect();
            terms
                .all
                .iter()
                .map(|term| term.words.iter().any(|word| words[*word as usize]))
                .collect()
        };
        let (mut is_formula, is_meeting) = (holds("calendar"), holds("meeting"));
        for (is_formula, term) in is_formula.iter_mut().zip(&terms.all) {
            let mut words = term.words.iter().map(|word| &corpus.vocabulary.words[*word as usize]);
            *is_formula |=
                words.all(|word| word.roles.has(Role::Title) || word.key.chars().count() < 3);
        }
        Judge { corpus, terms, axis, at_edges, is_formula, is_meeting }
    }

    pub fn is_formula(&self, term: u32) -> bool {
        self.is_formula[term as usize]
    }

    /// How far a burst, with its term at these places, is about something, from 0 to 1.
    pub fn substance(&self, burst: &Burst, places: &[u32]) -> f32 {
        if self.is_formula(burst.term) {
            return 0.0;
        }
        let places: Vec<u32> = Stream::sample(places, SAMPLE).collect();
        let mentions: Vec<Mention> = self.axis.mentions(&places).collect();
        let mean = |value: &dyn Fn(&Mention) -> f32| {
            mentions.iter().map(value).sum::<f32>() / mentions.len().max(1) as f32
        };
        let share = |holds: &dyn Fn(&Mention) -> bool| mean(&|mention| f32::from(holds(mention)));
        let key = &self.terms.get(burst.term).key;
        let is_by_itself = |mention: &Mention| {
            let speaker =
                self.corpus.documents[mention.document.number as usize].record.author.as_deref();
            speaker.is_some_and(|name| text::runs_of(&text::key(name)).any(|run| run == key))
        };
        ramp(share(&is_at_edge), 0.6, 0.35)
            * ramp(mean(&|mention| self.ceremony(mention.place)), 0.32, 0.22)
            * ramp(mean(&|mention| self.prose(mention.place)), 0.25, 0.36)
            * ramp(share(&|mention| self.stands_apart(mention.place)), 0.6, 0.3)
            * ramp(share(&is_by_itself), 0.5, 0.2)
            * (1.0 - 0.7 * ramp(share(&|mention| self.is_of_meeting(mention.place)), 0.2, 0.6))
            * (1.0 - 0.5 * share(&|mention| self.has_title(mention.place)))
    }

    fn is_of_meeting(&self, place: u32) -> bool {
        let (before, after) = self.terms.stream.window(place, 5);
        let mut near =
            before.iter().chain(after).chain([&self.terms.stream.tokens[place as usize]]);
        near.any(|token| self.is_meeting[token.id() as usize])
    }

    /// Whether a person is named here. People are mostly named as speakers.
    fn has_title(&self, place: u32) -> bool {
        let before = self.terms.stream.window(place, 1).0;
        before.iter().any(|token| self.terms.get(token.id()).roles.has(Role::Title))
    }

    /// How much the terms around a place belong to openings and closings.
    fn ceremony(&self, place: u32) -> f32 {
        let (before, after) = self.terms.stream.window(place, 12);
        let content =
            before.iter().chain(after).filter(|token| self.terms.get(token.id()).is_content);
        let known = content.filter_map(|token| self.at_edges.get(token.id() as usize));
        let (sum, count) = known.fold((0.0, 0.5), |(sum, count), share| (sum + share, count + 1.0));
        sum / count
    }

    /// The share of stop words around a place. It is low in tables, lists and other languages.
    fn prose(&self, place: u32) -> f32 {
        let (before, after) = self.terms.stream.window(place, 8);
        let is_stop = |term: &Term| term.roles.is_stop() && term.key.len() > 1;
        let stops = before.iter().chain(after).filter(|token| is_stop(self.terms.get(token.id())));
        stops.count() as f32 / (before.len() + after.len()).max(8) as f32
    }

    /// Whether a term is a whole sentence, line or bracket, as "[Applause]" is.
    fn stands_apart(&self, place: u32) -> bool {
        let breaks = |place: u32| {
            let token = self.terms.stream.tokens.get(place as usize);
            token.is_none_or(|token| token.gap() >= Gap::Open)
        };
        breaks(place) && breaks(place + 1)
    }
}

/// Whether a mention lies in the first eighth of a long document, or at its very end.
fn is_at_edge(&Mention { place, document, .. }: &Mention) -> bool {
    let (length, at) = (document.places.len(), (place - document.places.start) as usize);
    length >= LONG_DOCUMENT && (at < (length / 8).min(400) || length - at < (length / 25).min(100))
}

/// 0 where the value is `bad` or worse, 1 where it is `good` or better, and a line in between.
fn ramp(value: f32, bad: f32, good: f32) -> f32 {
    ((value - bad) / (good - bad)).clamp(0.0, 1.0)
}
