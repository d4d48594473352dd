//! A written date, cut into what matters.

use super::{DateError, DayOrder, numeric, words};
use crate::time::Interval;

/// A meaningful piece of a date.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Token {
    /// Days that need nothing more to be understood: 25.12.1914, 1980s, 186-.
    Days(Interval),
    /// A value, and how many digits it was written with.
    Number(u32, usize),
    /// The first and last month of a month or season. A winter ends in month 14.
    Months(u32, u32),
    /// A dash, or a word that joins two dates.
    Dash,
    Slash,
    Before,
    After,
    Not,
    BeforeChrist,
    AnnoDomini,
    Century,
    /// Early, middle or late, from 0.
    Third(u32),
    /// "i.e.", which overrules what came before.
    Correction,
}

/// Words such as "circa", weekdays and places, and the time of day, give no token.
pub fn split(written: &str, order: DayOrder) -> Result<Vec<Token>, DateError> {
    let lower = written.to_lowercase().replace(['[', ']', '(', ')', '\'', '’'], "");
    let (mut rest, mut tokens) = (lower.as_str(), Vec::new());
    while let Some(first) = rest.chars().next() {
        let (token, after) = match first {
            '0'..='9' => number(rest, order)?,
            '-' | '‐'..='―' | '−' | ';' | '&' => {
                (Some(Token::Dash), &rest[first.len_utf8()..])
            }
            '/' => (Some(Token::Slash), &rest[1..]),
            '<' => (Some(Token::Before), &rest[1..]),
            '>' => (Some(Token::After), &rest[1..]),
            _ if first.is_alphabetic() => word(rest, tokens.last()),
            _ => (None, &rest[first.len_utf8()..]),
        };
        tokens.extend(token);
        rest = after;
    }
    Ok(tokens)
}

fn run(text: &str, belongs: impl Fn(char) -> bool) -> (&str, &str) {
    text.split_at(text.find(|letter| !belongs(letter)).unwrap_or(text.len()))
}

fn digits(text: &str) -> (&str, &str) {
    run(text, |letter| letter.is_ascii_digit())
}

/// The digits that follow a separator, and the rest.
fn digits_after<'a>(separator: &str, text: &'a str) -> Option<(&'a str, &'a str)> {
    Some(digits(text.strip_prefix(separator)?))
        .filter(|(digits, _)| (1..=4).contains(&digits.len()))
}

fn number(text: &str, order: DayOrder) -> Result<(Option<Token>, &str), DateError> {
    let (first, rest) = digits(text);
    let days = |days, rest| Ok((Some(Token::Days(days)), rest));
    if first.len() > 4 {
        return days(numeric::packed(first).ok_or(DateError::NotUnderstood)?, rest);
    } else if first.len() <= 2 && digits_after(":", rest).is_some() {
        return Ok((None, after_clock(text)));
    }
    let value: u32 = first.parse().map_err(|_| DateError::NotUnderstood)?;
    for separator in ["-", "/", ".", ". ", " ", ":", "–"] {
        let Some((second, rest)) = digits_after(separator, rest) else { continue };
        let is_month =
            |digits: &str| digits.len() <= 2 && digits.parse().is_ok_and(|n: u32| n <= 12);
        match digits_after(separator, rest) {
            Some((third, rest)) if second.len() <= 2 && first.len().min(third.len()) <= 2 => {
                return days(numeric::triple([first, second, third], order)?, rest);
            }
            // 1901/02 and 1901–02 are two years.
            _ if first.len() == 4
                && is_month(second)
                && is_year_and_month(value, separator, second) =>
            {
                return days(numeric::days(first, second, "0")?, rest);
            }
            _ if second.len() == 4 && is_month(first) && matches!(separator, "/" | "." | "-") => {
                return days(numeric::days(second, first, "0")?, rest);
            }
            _ => {}
        }
    }
    let (blanks, after_blanks) = run(rest, |letter| "-?xu_*".contains(letter));
    let (suffix, after_suffix) = run(rest, char::is_alphabetic);
    let years = |first: u32, count: u32| Interval::years(first as i32, (first + count - 1) as i32);
    let stands_alone = !after_blanks.starts_with(|letter: char| letter.is_alphanumeric());
    match (first.len(), blanks.len(), suffix) {
        (3, 1.., _) if stands_alone && value < 220 => days(years(value * 10, 10), after_blanks),
        (2, 2.., _) if stands_alone => days(years(value * 100, 100), after_blanks),
        (4, _, "s" | "er") if value.is_multiple_of(100) && value < 1900 => {
            days(years(value, 100), after_suffix)
        }
        (4, _, "s" | "er") if value.is_multiple_of(10) => days(years(value, 10), after_suffix),
        (_, _, "ber" | "bre" | "br") if (7..=10).contains(&value) => {
            Ok((Some(Token::Months(value + 2, value + 2)), after_suffix))
        }
        _ => Ok((Some(Token::Number(value, first.len())), rest)),
    }
}

fn is_year_and_month(year: u32, separator: &str, month: &str) -> bool {
    let is_next_year = |modulus| month.parse() == Ok((year + 1) % modulus);
    match separator {
        "-" | "." => month.len() == 2 || !is_next_year(10),
        "/" => !is_next_year(10_u32.pow(month.len() as u32)),
        _ => false,
    }
}

/// What follows a time of day and its zone.
fn after_clock(text: &str) -> &str {
    let is_clock = |letter: char| letter.is_ascii_digit() || ":.".contains(letter);
    let rest = run(text, is_clock).1;
    let zone = rest.trim_start().trim_start_matches("gmt").strip_prefix(['+', '-']);
    let zone =
        zone.map(|zone| run(zone, is_clock)).filter(|(zone, _)| matches!(zone.len(), 2 | 4 | 5));
    zone.map_or(rest, |(_, rest)| rest)
}

fn word<'a>(text: &'a str, previous: Option<&Token>) -> (Option<Token>, &'a str) {
    // Printers spaced their years with full stops: M.DCC.LXXV.
    let (numeral, rest) = run(text, |letter| "mdclxvi. ".contains(letter));
    let ends_a_word = numeral.ends_with(['.', ' ']) || !rest.starts_with(char::is_alphabetic);
    let year =
        words::roman(&numeral.replace(['.', ' '], "")).filter(|year| (1400..2200).contains(year));
    if let Some(year) = year.filter(|_| ends_a_word && numeral.starts_with('m')) {
        return (Some(Token::Number(year, 4)), rest);
    }
    let (word, rest) = run(text, char::is_alphabetic);
    // A single letter may open an abbreviation: B.C., i.e., v. Chr.
    let (dotted, after_dotted) = run(text, |letter| letter.is_alphabetic() || letter == '.');
    let abbreviation = dotted.replace('.', "");
    let small_numeral = words::roman(word.trim_end_matches("ème").trim_end_matches('e'));
    match (word, previous) {
        ("v", _) if rest.trim_start_matches(['.', ' ']).starts_with("chr") => {
            (Some(Token::BeforeChrist), rest)
        }
        _ if word.len() == 1
            && abbreviation.len() > 1
            && words::meaning(&abbreviation).is_some() =>
        {
            (words::meaning(&abbreviation), after_dotted)
        }
        ("c", Some(Token::Number(_, 1..=2))) => (Some(Token::Century), rest),
        ("a" | "o" | "of" | "e", Some(Token::Number(_, 4) | Token::Days(_))) => {
            (Some(Token::Dash), rest)
        }
        _ => match small_numeral.filter(|&value| value <= 21) {
            Some(month @ ..=12) if matches!(previous, Some(Token::Number(_, 1..=2))) => {
                (Some(Token::Months(month, month)), rest)
            }
            Some(century @ 2..) => (Some(Token::Number(century, 2)), rest),
            _ => (words::meaning(word), rest),
        },
    }
}
