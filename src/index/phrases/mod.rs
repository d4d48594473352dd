//! Finding whole names and phrases: "South West Africa", "oil of vitriol".
//!
//! [`growth`] counts the runs of words that could be one, and [`judgement`] keeps those that are.

mod growth;
mod judgement;

use super::Corpus;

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

/// The phrases of a corpus, and where they occur in each text, by start and then by end. Those
/// occurrences may overlap.
pub(super) fn find(corpus: &Corpus) -> (Vec<Phrase>, Vec<Vec<Occurrence>>) {
    let (runs, mut occurrences) = growth::frequent_runs(corpus);
    let (mut phrases, mut numbers) = (Vec::new(), Vec::new());
    for judged in judgement::judge(corpus, &runs, &occurrences) {
        numbers.push(judged.is_some().then_some(phrases.len() as u32));
        phrases.extend(judged);
    }
    for text in &mut occurrences {
        text.retain_mut(|found| {
            numbers[found.phrase as usize].map(|number| found.phrase = number).is_some()
        });
        text.sort_unstable_by_key(|found| (found.start, found.end));
        text.shrink_to_fit();
    }
    (phrases, occurrences)
}
