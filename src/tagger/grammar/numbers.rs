//! Numbers in digits and in words.

use super::cursor::{Cursor, require};
use crate::tagger::lexicon::Class;

/// "seven", "sixty-one", and as old texts have it "five and twenty".
pub(super) fn below_hundred(cursor: &mut Cursor) -> Option<u32> {
    let Class::Cardinal(first @ ..100) = cursor.read().class else { return None };
    let (further, tokens) = match (first, cursor.peek(0), cursor.peek(1).class) {
        (..10, and, Class::Cardinal(tens @ 20..100)) if and.word == "and" => {
            if cursor.peek(-2).word == "between" { (0, 0) } else { (tens, 2) }
        }
        (20.., ones, _) => match ones.class {
            Class::Cardinal(ones @ ..10) => (ones, 1),
            _ => (0, 0),
        },
        _ => (0, 0),
    };
    cursor.at += tokens;
    Some(first + further)
}

/// "one thousand eight hundred and sixty-one", "eighteen hundred and five", "four score and seven".
pub(super) fn spelled(cursor: &mut Cursor) -> Option<u32> {
    let mut total = 0;
    for (scale, name) in [(1000, "thousand"), (100, "hundred"), (20, "score")] {
        let scaled = cursor.attempt(|cursor| {
            let count = if cursor.take("a") { 1 } else { below_hundred(cursor)? };
            cursor.need(name).map(|()| count * scale)
        });
        total += scaled.unwrap_or(0);
    }
    let rest = cursor.attempt(|cursor| {
        let _ = total > 0 && cursor.take("and");
        below_hundred(cursor)
    });
    Some(total + rest.unwrap_or(0)).filter(|&number| number > 0)
}

/// A whole number in digits or in words.
pub(super) fn cardinal(cursor: &mut Cursor) -> Option<u32> {
    match cursor.peek(0).class {
        Class::Digits(_) => digits(cursor, 1..=6),
        _ => spelled(cursor),
    }
}

/// A number of so many digits.
pub(super) fn digits(cursor: &mut Cursor, lengths: std::ops::RangeInclusive<usize>) -> Option<u32> {
    let token = cursor.read();
    let Class::Digits(number) = token.class else { return None };
    require(lengths.contains(&token.word.len())).map(|()| number)
}

/// "4th", "fourth", "twenty-first".
pub(in crate::tagger) fn ordinal(cursor: &mut Cursor) -> Option<u32> {
    match (cursor.read().class, cursor.peek(0).class) {
        (Class::Ordinal(number), _) => Some(number),
        (Class::Cardinal(tens @ (20 | 30)), Class::Ordinal(ones @ ..10)) => {
            cursor.read();
            Some(tens + ones)
        }
        _ => None,
    }
}

/// How many units: "three", "a", "2.5", "half a", or for "several" no number.
pub(super) fn quantity(cursor: &mut Cursor) -> Option<Option<f32>> {
    if cursor.peek(0).class == Class::Amount {
        let word = cursor.read().word;
        let decimals = word.split_once('.').map_or(0, |(_, decimals)| decimals.len());
        let number: u32 = word.replace([',', '.'], "").parse().ok()?;
        return Some(Some(number as f32 / 10_u32.checked_pow(decimals as u32)? as f32));
    }
    if let Some(count) = cursor.attempt(cardinal) {
        let half = cursor.take_phrase("and a half") || cursor.take_phrase("1 / 2");
        return Some(Some(count as f32 + if half { 0.5 } else { 0.0 }));
    }
    let article = cursor.take("a an");
    if cursor.take("half") {
        cursor.take("a an");
        Some(Some(0.5))
    } else if cursor.take("couple") {
        cursor.take("of");
        Some(Some(2.0))
    } else if cursor.take("dozen") {
        Some(Some(12.0))
    } else if cursor.take("few several many some") || cursor.take_phrase("number of") {
        Some(None)
    } else {
        article.then_some(Some(1.0))
    }
}
