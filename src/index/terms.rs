//! The terms of a corpus: its words, whole names and phrases.

use rayon::prelude::*;
use rustc_hash::{FxHashMap, FxHashSet};

use super::{
    Corpus, Phrases, Series, Stream, Tally, Token,
    phrases::{Occurrence, Phrase},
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
    ids: FxHashMap<String, u32>,
}

impl Term {
    /// Whether it is a proper name.
    pub fn is_proper(&self) -> bool {
        self.capitals > 0.7
    }
}

impl Terms {
    /// Takes over the words of a corpus, and cuts them into terms. Marks those that hold one of the
    /// `offensive` ones.
    pub fn new(phrases: Phrases, corpus: &mut Corpus, offensive: &[String]) -> Terms {
        let Phrases { all: found, occurrences: mut phrases } = phrases;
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
            (vec![0; unordered.len()], Vec::with_capacity(unordered.len()), FxHashMap::default());
        ids.reserve(unordered.len());
        drop(found);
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
        count_over_time(&mut all, corpus, &numbers, &phrases);
        let stream = Stream::new(corpus, &all, &numbers, phrases);
        let mut terms = Terms { all, stream, of_word: numbers, ids };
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

    /// The words of a passage, as the corpus had them. Passages are numbered from 1.
    pub fn words(&self, document: u32, passage: u32) -> Vec<Token> {
        self.stream.words(&self.all, document, passage)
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

fn count_over_time(
    all: &mut [Term],
    corpus: &Corpus,
    of_word: &[u32],
    phrases: &[Vec<Occurrence>],
) {
    let mut tally = Tally::new(all.len());
    let runs: Vec<_> = corpus
        .calendar
        .runs()
        .map(|(date, documents)| (corpus.calendar.periods.shares(date), documents))
        .collect();
    for alike in runs.chunk_by(|one, other| one.0 == other.0) {
        for document in alike.iter().flat_map(|run| run.1.clone()).map(|number| number as usize) {
            let words =
                corpus.texts[document].tokens.iter().map(|token| of_word[token.id() as usize]);
            words
                .chain(phrases[document].iter().map(|found| found.phrase))
                .for_each(|term| tally.add(term, 1.0));
        }
        for (term, count) in tally.drain() {
            for (period, share) in &alike[0].0 {
                all[term as usize].series.add(*period, share * count);
            }
        }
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
