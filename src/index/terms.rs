//! The terms of a corpus: its words, whole names and phrases.

use rayon::prelude::*;
use rustc_hash::{FxHashMap, FxHashSet};

use super::{
    Corpus, Series, Stream, Tally, Token,
    phrases::{self, Occurrence, Phrase},
};
use crate::text::{self, Case, Gap, Roles};

/// A word, name or phrase.
#[derive(Clone, Debug, Default)]
pub struct Term {
    /// Its folded words, with a space between them.
    pub key: String,
    /// The term as it is mostly written.
    pub display: String,
    /// The numbers of its words in the [`Vocabulary`](super::Vocabulary).
    pub words: Vec<u32>,
    /// The roles of a single word. A phrase has none.
    pub roles: Roles,
    /// Whether it is neither a stop word nor a number.
    pub is_content: bool,
    /// Whether it is, or holds, a term that is marked as offensive.
    pub is_offensive: bool,
    /// How likely it is to have a capital where grammar asks for none.
    pub capitals: f32,
    /// The share of its uses that follow an article. Nouns have a high one.
    pub after_article: f32,
    /// How often it occurs, within longer terms too.
    pub count: u32,
    /// Those uses over time.
    pub series: Series,
}

/// The terms of a corpus, and the corpus cut into them.
#[derive(Debug)]
pub struct Terms {
    /// The terms, commonest first. A term's place here is its number.
    pub all: Vec<Term>,
    /// The texts as terms that do not overlap.
    pub stream: Stream,
    /// The term that each word of the vocabulary is.
    pub of_word: Vec<u32>,
    /// Where the phrases occur in each text, within longer ones too.
    pub(super) phrases: Vec<Vec<Occurrence>>,
    ids: FxHashMap<String, u32>,
}

impl Term {
    /// Whether it is a proper name.
    pub fn is_proper(&self) -> bool {
        self.capitals > 0.7
    }
}

impl Terms {
    /// Finds the terms of a corpus, and marks those that hold one of the `offensive` ones.
    pub fn new(corpus: &Corpus, offensive: &[String]) -> Terms {
        let (found, mut phrases) = phrases::find(corpus);
        let words = corpus.vocabulary.words.len();
        let mut unordered: Vec<(usize, Term)> = (0..words + found.len())
            .into_par_iter()
            .map(|at| {
                (
                    at,
                    if at < words {
                        word_term(corpus, at)
                    } else {
                        phrase_term(corpus, &found[at - words])
                    },
                )
            })
            .collect();
        unordered.par_sort_unstable_by(|(_, one), (_, other)| {
            (other.count, &one.key).cmp(&(one.count, &other.key))
        });
        let (mut numbers, mut all, mut ids) =
            (vec![0; unordered.len()], Vec::new(), FxHashMap::default());
        for (place, term) in unordered {
            numbers[place] = *ids.entry(term.key.clone()).or_insert_with(|| {
                all.push(term);
                all.len() as u32 - 1
            });
        }
        phrases
            .iter_mut()
            .flatten()
            .for_each(|found| found.phrase = numbers[words + found.phrase as usize]);
        numbers.truncate(words);
        let stream = Stream::new(corpus, &all, &numbers, &phrases);
        let mut terms = Terms { all, stream, of_word: numbers, phrases, ids };
        terms.count_over_time(corpus);
        terms.mark_offensive(corpus, offensive);
        terms
    }

    /// The number of the term with this [`key`](text::key).
    pub fn id(&self, key: &str) -> Option<u32> {
        self.ids.get(key).copied()
    }

    /// The term with this number.
    #[inline]
    pub fn get(&self, id: u32) -> &Term {
        &self.all[id as usize]
    }

    /// How many terms occur at least so often. They are the first ones.
    pub fn at_least(&self, count: u32) -> usize {
        self.all.partition_point(|term| term.count >= count)
    }

    fn count_over_time(&mut self, corpus: &Corpus) {
        let mut tally = Tally::new(self.all.len());
        for (date, documents) in corpus.calendar.runs() {
            for document in documents.map(|document| document as usize) {
                corpus.texts[document]
                    .tokens
                    .iter()
                    .for_each(|token| tally.add(self.of_word[token.id() as usize], 1.0));
                self.phrases[document].iter().for_each(|found| tally.add(found.phrase, 1.0));
            }
            let shares = corpus.calendar.periods.shares(date);
            for (term, count) in tally.drain() {
                shares.iter().for_each(|(period, share)| {
                    self.all[term as usize].series.add(*period, share * count)
                });
            }
        }
    }

    fn mark_offensive(&mut self, corpus: &Corpus, offensive: &[String]) {
        let singular = |key: &str| key.strip_suffix('s').unwrap_or(key).to_owned();
        let keys: FxHashSet<String> = offensive
            .iter()
            .map(|term| text::key(term))
            .flat_map(|key| {
                let plurals = [format!("{key}s"), format!("{key}es")];
                let same_stem = |form: &String| {
                    corpus.language.stem_key(form) == corpus.language.stem_key(&key)
                };
                plurals
                    .into_iter()
                    .chain([singular(&key)])
                    .filter(same_stem)
                    .chain([key.clone()])
                    .collect::<Vec<_>>()
            })
            .collect();
        self.all.par_iter_mut().for_each(|term| {
            term.is_offensive = text::runs_of(&term.key).any(|run| keys.contains(run))
        });
    }
}

fn word_term(corpus: &Corpus, id: usize) -> Term {
    let word = &corpus.vocabulary.words[id];
    Term {
        key: word.key.clone(),
        display: word.display().to_owned(),
        words: vec![id as u32],
        roles: word.roles,
        is_content: word.is_content(),
        capitals: word.capitals,
        after_article: word.after_article,
        count: word.count,
        ..Term::default()
    }
}

fn phrase_term(corpus: &Corpus, phrase: &Phrase) -> Term {
    let Phrase { ref tokens, count, capitals, after_article } = *phrase;
    let keys: Vec<&str> = tokens.iter().map(|token| &*corpus.vocabulary.of(*token).key).collect();
    let mut display = String::new();
    for (at, token) in tokens.iter().enumerate() {
        let word = corpus.vocabulary.of(*token);
        display += match token.gap() {
            _ if at == 0 => "",
            Gap::Hyphen => "-",
            Gap::Apostrophe => "’",
            _ => " ",
        };
        display += match token.case() {
            Case::Capital if capitals > 0.5 => word.spelling(Case::Capital),
            Case::Lower => word.spelling(Case::Lower),
            _ => word.display(),
        };
        display += if token.is_possessive() && at + 1 < tokens.len() { "’s" } else { "" };
    }
    let words = tokens.iter().copied().map(Token::id).collect();
    Term {
        key: keys.join(" "),
        display,
        words,
        is_content: true,
        capitals,
        after_article,
        count,
        ..Term::default()
    }
}
