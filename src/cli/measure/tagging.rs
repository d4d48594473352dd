//! `erstwhile measure tagging`.

use std::{cmp::Reverse, path::PathBuf};

use anstream::println;
use anyhow::Result;
use serde::Deserialize;

use super::lines;
use crate::tagger::{Kind, TagRequest, TaggedTime};

/// How well dates and times are found and normalised. Misses go to standard error.
#[derive(clap::Args)]
pub(super) struct Arguments {
    /// JSON Lines with text, dct (when it was written) and timexes: start, end, text, type, value.
    cases: PathBuf,
}

#[derive(Deserialize)]
struct Case {
    text: String,
    dct: String,
    timexes: Vec<TaggedTime>,
}

pub(super) fn run(arguments: &Arguments) -> Result<()> {
    let (mut all, mut found, mut exact, mut right) = (0, 0, 0, 0);
    for Case { text, dct, timexes } in lines::read(&arguments.cases)? {
        let written = dct.split('T').next().and_then(|day| day.parse().ok());
        let tagged = TagRequest { text, written, chronology: false }.answer().timexes;
        let [labelled, tagged] = [timexes, tagged].map(|mut times| {
            times.retain(|time| matches!(time.kind, Kind::Date | Kind::Time));
            times
        });
        all += labelled.len() + tagged.len();
        for (label, tag) in labelled.iter().zip(partners(&labelled, &tagged)) {
            found += usize::from(tag.is_some());
            exact += usize::from(
                tag.is_some_and(|tag| (tag.start, tag.end) == (label.start, label.end)),
            );
            match tag.map(|tag| &*tag.value) {
                Some(value) if plain(value) == plain(&label.value) => right += 1,
                value => {
                    eprintln!("{}: {}, not {}", label.text, value.unwrap_or("missed"), label.value)
                }
            }
        }
    }
    let f1 = |matched: usize| 200.0 * matched as f64 / all.max(1) as f64;
    println!(
        "F1: found {:.1}, same extent {:.1}, same value {:.1}",
        f1(found),
        f1(exact),
        f1(right)
    );
    Ok(())
}

/// For each label a tag that overlaps it. The largest overlaps choose first, and no tag is taken twice.
fn partners<'a>(labelled: &[TaggedTime], tagged: &'a [TaggedTime]) -> Vec<Option<&'a TaggedTime>> {
    let mut overlaps = Vec::new();
    for (one, label) in labelled.iter().enumerate() {
        for (other, tag) in tagged.iter().enumerate() {
            let shared = label.end.min(tag.end).saturating_sub(label.start.max(tag.start));
            overlaps.extend((shared > 0).then_some((Reverse(shared), one, other)));
        }
    }
    overlaps.sort_unstable();
    let (mut partners, mut free) =
        (vec![None; labelled.len()], Vec::from_iter(tagged.iter().map(Some)));
    for (_, label, tag) in overlaps {
        partners[label] = partners[label].or_else(|| free[tag].take());
    }
    partners
}

/// A value without what corpora write in different ways: "199X" is "199", and a time is its minute.
fn plain(value: &str) -> String {
    match value.split_once('T') {
        Some((day, clock)) if clock.starts_with(|first: char| first.is_ascii_digit()) => {
            let digits = clock.chars().filter(|letter| *letter != ':');
            let minute: String = digits.take_while(char::is_ascii_digit).take(4).collect();
            format!("{day}T{minute:0<4}")
        }
        _ if value.contains('-') => value.to_owned(),
        _ => value.trim_end_matches('X').to_owned(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn values_are_compared_whatever_their_spelling() {
        let spellings = ["199X", "1998-02-13T14:35:00Z", "1998-02-13T14", "1998-XX", "PAST_REF"];
        assert_eq!(
            spellings.map(plain),
            ["199", "1998-02-13T1435", "1998-02-13T1400", "1998-XX", "PAST_REF"]
        );
    }
}
