//! The words and quoted phrases of a query.

use std::ops::Range;

use crate::{
    pack::{Error, Result},
    tagger::Span,
    text::{self, Gap, Language},
};

/// The most words in a query.
const MOST_WORDS: usize = 200;
/// The first words of a question in English, and the stems of the verbs that only frame its subject:
/// "What did Lincoln say about slavery?"
const ASKING: &str =
    "what who whom which when where why how did does do is are was were has have tell show";
const FRAMING: &str = "say tell talk speak write think mention discuss describ happen show know";
pub(super) const QUOTES: [char; 6] = ['"', '“', '”', '„', '«', '»'];

/// One word of a query.
#[derive(Clone, Debug)]
pub(super) struct QueryWord {
    /// The bytes that it takes in the query.
    pub span: Range<usize>,
    pub key: String,
    pub stem: String,
    pub gap: Gap,
    pub is_stop: bool,
    /// Whether it is part of one of the query's times.
    pub is_time: bool,
}

#[derive(Clone, Debug)]
pub(super) struct Query<'a> {
    pub text: &'a str,
    pub words: Vec<QueryWord>,
    /// The words of each quoted phrase.
    pub quoted: Vec<Range<usize>>,
    /// The times that it states, once they have been looked for.
    pub times: Vec<Span>,
}

impl<'a> Query<'a> {
    /// A quotation mark that is not closed counts for nothing.
    pub fn parse(text: &'a str, language: Language) -> Result<Query<'a>> {
        let word = |word: text::Word| {
            let key = text::fold(word.text);
            // "US" and "WHO" are no stop words.
            let is_stop = language.roles(&key).is_stop()
                && (text::Case::of(word.text) != text::Case::Upper
                    || !text.contains(char::is_lowercase));
            QueryWord {
                span: word.span(),
                stem: language.stem(&key),
                key,
                gap: word.gap,
                is_stop,
                is_time: false,
            }
        };
        let mut words: Vec<QueryWord> = text::words(text).take(MOST_WORDS + 1).map(word).collect();
        if words.len() > MOST_WORDS {
            return Err(Error::Refused(format!("a query may have at most {MOST_WORDS} words")));
        }
        if language == Language::English {
            set_frame_aside(&mut words);
        }
        let marks: Vec<usize> = text
            .match_indices(QUOTES)
            .map(|(at, _)| words.partition_point(|word| word.span.start < at))
            .collect();
        let quoted = marks
            .chunks_exact(2)
            .map(|ends| ends[0]..ends[1])
            .filter(|run| !run.is_empty())
            .collect();
        Ok(Query { text, words, quoted, times: Vec::new() })
    }

    /// Whether a word is part of a time that leaves out the date it names, as "before 1860" does.
    pub fn only_bounds(&self, word: usize) -> bool {
        let start = self.words[word].span.start;
        self.times
            .iter()
            .any(|time| time.bytes.contains(&start) && time.named.overlap(time.meant).is_none())
    }

    /// A run of words as typed.
    pub fn typed(&self, run: &Range<usize>) -> &'a str {
        &self.text[self.words[run.start].span.start..self.words[run.end - 1].span.end]
    }

    /// The folded words of a run, with a space between them.
    pub fn key(&self, run: &Range<usize>) -> String {
        self.words[run.clone()].iter().map(|word| &*word.key).collect::<Vec<_>>().join(" ")
    }

    /// The stems of a run, with a space between them.
    pub fn stems(&self, run: &Range<usize>) -> String {
        self.words[run.clone()].iter().map(|word| &*word.stem).collect::<Vec<_>>().join(" ")
    }

    /// The runs of words that could be a term: at most `longest` words with no punctuation between
    /// them, that are a whole quoted phrase or lie outside all.
    pub fn runs(&self, longest: usize) -> Vec<Range<usize>> {
        let mut runs = Vec::new();
        for start in 0..self.words.len() {
            let joined = self.words[start + 1..]
                .iter()
                .take(longest - 1)
                .take_while(|word| word.gap.joins())
                .count();
            runs.extend((start + 1..=start + 1 + joined).rev().map(|end| start..end));
        }
        runs.retain(|run| self.quoted.iter().all(|quoted| quoted == run || !overlap(quoted, run)));
        runs
    }
}

/// Makes stop words of the verbs that frame a question.
fn set_frame_aside(words: &mut [QueryWord]) {
    let among = |list: &str, word: &str| list.split(' ').any(|listed| listed == word);
    if words.len() > 3 && among(ASKING, &words[0].key) {
        for at in 0..words.len() {
            let ends_frame = words.get(at + 1).is_none_or(|next| next.is_stop);
            words[at].is_stop |= ends_frame && among(FRAMING, &words[at].stem);
        }
    }
}

/// Whether two runs share a word.
pub(super) fn overlap(one: &Range<usize>, other: &Range<usize>) -> bool {
    one.start < other.end && other.start < one.end
}
