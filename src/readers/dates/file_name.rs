//! Dates in the names of files.

use super::{DayOrder, parse, words};

/// Numbers outside these years are more likely to count scans.
const YEARS: std::ops::RangeInclusive<&str> = "1400"..="2099";

/// The date in a name such as `letter_1912-09-08` or `Report 21 May 1947`, as a catalogue would
/// write it. The fullest date wins, and then the first.
pub fn in_file_name(stem: &str) -> Option<String> {
    let pieces = pieces(stem);
    let mut candidates = [6, 3, 2, 1].into_iter().flat_map(|length| pieces.windows(length));
    candidates.find_map(|pieces| {
        let written = spelled(pieces)?;
        let is_date = |order| matches!(parse(&written, order), Ok(Some(_)));
        (is_date(DayOrder::DayFirst) || is_date(DayOrder::MonthFirst)).then_some(written)
    })
}

/// Runs of digits and runs of letters.
fn pieces(stem: &str) -> Vec<String> {
    let letters: Vec<char> = stem.chars().collect();
    let alike = |one: &char, other: &char| {
        one.is_ascii_digit() && other.is_ascii_digit()
            || one.is_alphabetic() && other.is_alphabetic()
    };
    let is_suffix = |run: &str| matches!(run, "st" | "nd" | "rd" | "th");
    let runs =
        letters.chunk_by(alike).filter(|run| run[0].is_alphanumeric()).map(String::from_iter);
    runs.filter(|run| !is_suffix(run)).collect()
}

fn spelled(pieces: &[String]) -> Option<String> {
    let shape = |piece: &String| match piece.len() {
        _ if words::month(&piece.to_lowercase()).is_some() => 'M',
        _ if piece == "s" => 's',
        _ if !piece.bytes().all(|byte| byte.is_ascii_digit()) => '?',
        1 => '1',
        2 => '2',
        4 if YEARS.contains(&piece.as_str()) => 'Y',
        8 | 14 if YEARS.contains(&&piece[..4]) => 'P',
        _ => '?',
    };
    match pieces.iter().map(shape).collect::<String>().as_str() {
        "Y22Y22" => Some(format!("{}/{}", pieces[..3].join("-"), pieces[3..].join("-"))),
        "Y22" | "Y12" | "Y21" | "Y11" | "22Y" | "12Y" | "21Y" | "11Y" | "YY" | "Y" => {
            Some(pieces.join("-"))
        }
        "Y2" if pieces[1].as_str() <= "12" => Some(pieces.join("-")),
        "1MY" | "2MY" | "M1Y" | "M2Y" | "YM1" | "YM2" | "MY" | "YM" => Some(pieces.join(" ")),
        "Ys" => Some(pieces.concat()),
        "P" => Some(format!("{}-{}-{}", &pieces[0][..4], &pieces[0][4..6], &pieces[0][6..8])),
        _ => None,
    }
}
