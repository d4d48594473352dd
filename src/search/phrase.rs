//! The passages in which words stand one after the other.
//!
//! The positions of "the" and "of" are the largest rows of a pack. So a phrase is first sought with
//! any word in the place of each stop word, and if few passages are left, their texts decide.

use std::{ops::Range, rc::Rc};

use super::{gather, marks::Marker, plan::spellings, query::Query};
use crate::{
    index::{Index, Key, Posting, Postings},
    pack::{Result, Row, all},
    text::{self, Gap},
};

/// A passage's text costs as many bytes as the stop words' positions in so many words of the archive.
const WORDS_PER_TEXT: u64 = 300_000;
/// More texts than this take longer to read than the positions do.
const MOST_TEXTS: u64 = 150;
/// So many candidates show whether seeking the other words first sifts enough out to be worth it.
const SAMPLE: usize = 1000;

/// One spelling of some of the phrase's words, with its postings.
struct Cursor {
    key: Key,
    /// The words, and those after them that are not sought, counted from the first that is.
    words: Range<usize>,
    /// The positions that they take in a text.
    width: usize,
    postings: Rc<Postings>,
    steps: Row,
}

/// The postings of a run of the query's words.
pub(super) fn postings(index: &Index, query: &Query, run: &Range<usize>) -> Result<Postings> {
    let is_plain_stop = |at: &usize| {
        query.words[*at].is_stop
            && query.words[*at..].iter().take(2).all(|word| word.gap != Gap::Hyphen)
    };
    let every: Vec<usize> = run.clone().collect();
    let telling: Vec<usize> = run.clone().filter(|at| !is_plain_stop(at)).collect();
    let sought = if telling.is_empty() { &every } else { &telling };
    let first = cursors(index, query, sought, &[])?;
    let candidates = rarest(&first);
    if *sought == every {
        return Ok(followed(&first, &candidates));
    }
    let sifts =
        candidates.get(..SAMPLE).is_none_or(|sample| 3 * followed(&first, sample).len() < SAMPLE);
    let likely = if sifts { followed(&first, &candidates) } else { candidates };
    let is_few = likely.len() as u64 <= (2 + index.calendar.words / WORDS_PER_TEXT).min(MOST_TEXTS);
    if is_few && likely.iter().all(|posting| posting.passage > 0) {
        return read(index, &Marker::of_phrase(index.language, &query.words[run.clone()]), likely);
    }
    Ok(followed(&cursors(index, query, &every, &first)?, &likely))
}

/// The cursors of the words that are sought, in their order, or none if a word does not occur. A list
/// is decoded once.
fn cursors(
    index: &Index,
    query: &Query,
    sought: &[usize],
    known: &[Cursor],
) -> Result<Vec<Cursor>> {
    let keys: Vec<_> = sought.iter().flat_map(|at| spellings(index, query, *at)).collect();
    let rows = all(keys.iter().flat_map(|(_, key)| [index.list(key), index.positions(key)]))?;
    let mut cursors = Vec::<Cursor>::new();
    for ((words, key), rows) in keys.into_iter().zip(rows.chunks(2)) {
        let Some(steps) = rows[1].clone() else { continue };
        let postings = match known.iter().chain(&cursors).find(|cursor| cursor.key == key) {
            Some(cursor) => cursor.postings.clone(),
            None => Rc::new(index.postings(&key)?),
        };
        let next = sought.iter().copied().find(|at| *at >= words.end).unwrap_or(words.end);
        let width = 1 + usize::from(matches!(key, Key::Joined(_))) + next - words.end;
        let words = words.start - sought[0]..next - sought[0];
        cursors.push(Cursor { key, words, width, postings, steps });
    }
    let occurs = |at: &usize| cursors.iter().any(|cursor| cursor.words.contains(&(at - sought[0])));
    Ok(if sought.iter().all(occurs) { cursors } else { Vec::new() })
}

/// The passages that hold the rarest word, in any spelling.
fn rarest(cursors: &[Cursor]) -> Postings {
    let lists = |cursor: &Cursor| {
        let same = cursors.iter().filter(|other| other.words.contains(&cursor.words.start));
        same.map(|other| &other.postings[..]).collect::<Vec<_>>()
    };
    let length = |lists: &Vec<&[Posting]>| lists.iter().map(|list| list.len()).sum::<usize>();
    gather::union(cursors.iter().map(lists).min_by_key(length).unwrap_or_default()).into_owned()
}

/// The candidates in which the cursors' words follow one another, each with how often they do.
fn followed(cursors: &[Cursor], candidates: &[Posting]) -> Postings {
    let words = cursors.iter().map(|cursor| cursor.words.end).max().unwrap_or(0);
    // After each number of words, the positions at which the rest would start hold the candidate's turn.
    let mut reached = vec![[0_u32; 512]; words + 1];
    let mut unread: Vec<_> =
        cursors.iter().map(|cursor| (&cursor.postings[..], 0, &cursor.steps[..])).collect();
    let mut found = Vec::new();
    for (turn, candidate) in (1..).zip(candidates) {
        let (mut furthest, mut count) = (0, 0);
        for (cursor, (postings, step, steps)) in cursors.iter().zip(&mut unread) {
            let Range { start, end } = cursor.words;
            if start > furthest {
                break;
            }
            let Some(uses) = seek(postings, step, candidate.place()) else { continue };
            let (before, after) = reached.split_at_mut(end);
            let (from, to) = (&before[start], &mut after[0]);
            let (mut position, mut following) = (0_u8, 0);
            for step in steps.get(*step..*step + uses).unwrap_or_default() {
                position = position.wrapping_add(*step);
                let stamp = if start == 0 { turn } else { from[usize::from(position)] };
                to[(usize::from(position) + cursor.width) % 512] = stamp;
                following += u32::from(stamp == turn);
            }
            furthest = furthest.max(if following > 0 { end } else { 0 });
            count += if end == words { following } else { 0 };
        }
        if count > 0 {
            found.push(Posting { count: count.min(255) as u8, ..*candidate });
        }
    }
    found
}

/// Passes the postings before a place, and their steps. Returns the count at that place, if any.
#[inline(always)]
fn seek(postings: &mut &[Posting], step: &mut usize, place: u64) -> Option<usize> {
    while let [posting, rest @ ..] = postings {
        if posting.place() >= place {
            return (posting.place() == place).then_some(posting.count.into());
        }
        (*postings, *step) = (rest, *step + usize::from(posting.count));
    }
    None
}

/// The candidates whose texts hold the phrase.
fn read(index: &Index, phrase: &Marker, mut candidates: Postings) -> Result<Postings> {
    let passages = all(candidates.iter().map(|at| index.passage(at.document, at.passage)))?;
    for (candidate, passage) in candidates.iter_mut().zip(passages) {
        let words: Vec<_> = text::words(&passage.text).collect();
        candidate.count = phrase.runs(candidate.document, candidate.passage, &words).len() as u8;
    }
    candidates.retain(|candidate| candidate.count > 0);
    Ok(candidates)
}
