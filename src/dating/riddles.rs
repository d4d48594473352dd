//! Passages for the game of guessing the year.

use std::io;

use serde::{Deserialize, Serialize};

use super::{
    DateAnswer, DateRequest, answer::date_without, build::axis, counting::periods_of,
    training::draw,
};
use crate::{
    index::{Corpus, Index, Terms, Token},
    pack::{Error, Result, Writer},
    text::{self, Gap},
    time::Interval,
};

const TABLE: &str = "riddles";
const RIDDLES: usize = 400;
/// The documents that are tried for each.
const TRIES: usize = 30;
const FEWEST_WORDS: usize = 55;
const MOST_WORDS: usize = 95;

/// Asks for a passage to guess the year of.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct RiddleRequest {
    /// Any number. Consecutive ones give different passages, until all have come.
    #[serde(default)]
    pub seed: u32,
    /// Give the whole passage, which is about twice as long and may hold numbers.
    #[serde(default)]
    pub whole: bool,
}

/// A few whole sentences with no number and no offensive term in them.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct RiddleAnswer {
    /// The sentences as written.
    pub text: String,
    /// The id of their document.
    pub id: String,
    /// The number of their passage, from 1.
    pub passage: u32,
    /// The title of their document.
    pub title: String,
    /// Its author.
    pub author: Option<String>,
    /// Its true date.
    pub date: Interval,
    /// The first and the last year of the archive.
    pub span: [i32; 2],
    /// The machine's guess, made with everything from the document's period left out of its counts.
    pub guess: DateAnswer,
}

/// A document, a passage, and the first and the last of the passage's words that are shown.
type Riddle = (u32, u32, u8, u8);

/// Chooses passages from all over the archive's time.
pub fn choose_riddles(corpus: &Corpus, terms: &Terms, writer: &Writer) -> io::Result<()> {
    let mut by_period = Vec::new();
    if let Some(periods) = axis(&corpus.calendar) {
        by_period.resize(periods.len(), Vec::new());
        for document in 0..corpus.documents.len() {
            if let Some(touched) =
                periods_of(corpus, periods, document).filter(|touched| touched.len() == 1)
            {
                by_period[touched.start].push(document);
            }
        }
    }
    by_period.retain(|documents| !documents.is_empty());
    let pick = |seed: u64, turn: usize, among: usize| (draw(seed, turn) % among as u64) as usize;
    let mut riddles: Vec<Riddle> = Vec::new();
    for number in (0..RIDDLES).filter(|_| !by_period.is_empty()) {
        let documents = &by_period[pick(11, number, by_period.len())];
        let found = (number * TRIES..(number + 1) * TRIES).find_map(|turn| {
            let document = documents[pick(12, turn, documents.len())];
            let passage = pick(13, turn, terms.stream.passages(document as u32).len());
            let is_offensive = |term: &Token| terms.get(term.id()).is_offensive;
            let is_new = riddles
                .iter()
                .all(|known| (known.0, known.1) != (document as u32, passage as u32 + 1));
            let clean = terms
                .stream
                .passages(document as u32)
                .nth(passage)
                .is_some_and(|all| !all.iter().any(is_offensive));
            let (first, last) =
                sentences(corpus, &terms.words(document as u32, passage as u32 + 1))
                    .filter(|_| is_new && clean)?;
            Some((document as u32, passage as u32 + 1, first, last))
        });
        riddles.extend(found);
    }
    writer.record(TABLE, &riddles)
}

/// The first run of whole sentences that is plain prose of the right length.
fn sentences(corpus: &Corpus, tokens: &[Token]) -> Option<(u8, u8)> {
    let starts: Vec<usize> =
        (0..tokens.len()).filter(|at| tokens[*at].gap() >= Gap::Sentence).collect();
    starts.iter().find_map(|&first| {
        let &end =
            starts.iter().find(|end| (first + FEWEST_WORDS..=first + MOST_WORDS).contains(end))?;
        let words = || tokens[first..end].iter().map(|token| corpus.vocabulary.of(*token));
        let is_prose = tokens[first].case() != text::Case::Lower
            && words().all(|word| !word.is_number)
            && 4 * words().filter(|word| word.roles.is_stop()).count() > end - first;
        // Old state papers write their year out.
        let counts_years =
            words().any(|word| matches!(&*word.key, "hundred" | "nineteen" | "eighteen"));
        (is_prose && !counts_years).then_some((first as u8, end as u8 - 1))
    })
}

/// A passage, its true date, and the machine's guess.
pub fn riddle(index: &Index, request: &RiddleRequest) -> Result<RiddleAnswer> {
    let riddles = index.pack.record::<Vec<Riddle>>(TABLE)?;
    let chosen = riddles.get(request.seed as usize % riddles.len().max(1)).zip(index.calendar.span);
    let (&(document, passage, first, last), span) = chosen.ok_or_else(|| {
        Error::Refused("This archive has too few dated passages to choose one from.".into())
    })?;
    let found = index.passage(document, passage)?;
    let words: Vec<_> = text::words(&found.text).collect();
    let opening =
        |word: usize| words.get(word).map(|word| text::opening_of(&found.text, word.start));
    let bytes = opening(first.into()).zip(opening(usize::from(last) + 1));
    let bytes = if request.whole { Some((0, found.text.len())) } else { bytes };
    let shown = bytes.and_then(|(start, end)| found.text.get(start..end)).zip(found.record.date);
    let (text, date) = shown.ok_or(Error::Incomplete(TABLE))?;
    let request = DateRequest { text: text.trim().to_owned(), ..DateRequest::default() };
    Ok(RiddleAnswer {
        guess: date_without(index, &request, Some(date))?,
        text: request.text,
        id: found.record.id,
        passage,
        title: found.record.title,
        author: found.record.author,
        date,
        span: [span.first.year(), span.last.year()],
    })
}
