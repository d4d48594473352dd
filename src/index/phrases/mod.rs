//! Finding whole names and phrases: "South West Africa", "oil of vitriol".
//!
//! [`growth`] counts the runs of words that could be one, and [`judgement`] keeps those that are.

mod growth;
mod judgement;

use rayon::prelude::*;

use super::Corpus;

/// The names and phrases of a corpus.
#[derive(Debug)]
pub struct Phrases {
    pub(super) all: Vec<Phrase>,
    /// Where they occur in each text, by start and then by end. Occurrences may overlap.
    pub(super) occurrences: Vec<Vec<Occurrence>>,
}

/// A name or phrase of several words.
#[derive(Debug)]
pub(super) struct Phrase {
    /// Its words, as it is mostly written.
    pub tokens: Vec<super::Token>,
    pub count: u32,
    /// How likely it is to be capitalised.
    pub capitals: f32,
    /// The share of its uses that follow an article.
    pub after_article: f32,
}

/// One occurrence of a phrase in a text.
#[derive(Clone, Copy, Debug)]
pub(super) struct Occurrence {
    pub start: u32,
    pub end: u32,
    pub phrase: u32,
}

impl Occurrence {
    pub fn span(self) -> std::ops::Range<usize> {
        self.start as usize..self.end as usize
    }
}

impl Phrases {
    /// Finds them.
    pub fn find(corpus: &Corpus) -> Phrases {
        let (runs, mut occurrences) = growth::frequent_runs(corpus);
        let (mut all, mut numbers) = (Vec::new(), Vec::new());
        for judged in judgement::judge(corpus, &runs, &occurrences) {
            numbers.push(judged.is_some().then_some(all.len() as u32));
            all.extend(judged);
        }
        occurrences.par_iter_mut().for_each(|text| {
            text.retain_mut(|found| {
                numbers[found.phrase as usize].map(|number| found.phrase = number).is_some()
            });
            text.sort_unstable_by_key(|found| (found.start, found.end));
            text.shrink_to_fit();
        });
        Phrases { all, occurrences }
    }
}
