//! Sentences of tokens.
//!
//! The tagger has its own tokens because it needs what search throws away: marks, hyphens, capitals
//! and the value of numbers.

use super::lexicon::{Class, LEXICON, Lexicon, Words, among};

/// A sentence is cut here, so that a text without full stops needs little memory.
const LONGEST_SENTENCE: usize = 2000;
const TITLES: Words = "mr mrs ms dr st gen col capt lt maj sen rep gov rev prof no vol ca inst ult";

/// What lies between a token and the one before it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Gap {
    None,
    Hyphen,
    Space,
}

/// A word, a number or a mark. A hyphen between two of them is a [`Gap`].
#[derive(Clone, Copy, Debug)]
pub(super) struct Token<'a> {
    /// In lower case, with every dash as "-" and every apostrophe as "'".
    pub word: &'a str,
    pub start: usize,
    pub end: usize,
    pub class: Class,
    pub gap: Gap,
    pub capital: bool,
}

impl Token<'_> {
    /// What lies beyond both ends of a sentence.
    pub const EDGE: Token<'static> =
        Token { word: "", start: 0, end: 0, class: Class::Mark, gap: Gap::Space, capital: false };

    /// Whether it is one of these words.
    pub fn is(&self, words: Words) -> bool {
        among(self.word, words)
    }

    /// Whether it lies beyond the sentence.
    pub fn is_edge(&self) -> bool {
        self.word.is_empty()
    }

    fn may_be_abbreviated(&self) -> bool {
        match self.class {
            Class::Month(month) => self.word.len() <= 4 && !(5..=7).contains(&month),
            Class::Other | Class::Opener => self.word.len() == 1 || self.is(TITLES),
            _ => false,
        }
    }
}

/// Calls `visit` with each sentence of a text.
pub(super) fn each_sentence(text: &str, visit: &mut dyn FnMut(&[Token])) {
    let lower = text.to_ascii_lowercase();
    let mut sentence: Vec<Token> = Vec::new();
    let (mut at, mut gap, mut line_ends) = (0, Gap::Space, 0);
    let lexicon = &*LEXICON;
    while let Some(&byte) = lower.as_bytes().get(at) {
        let first =
            if byte.is_ascii() { byte.into() } else { lower[at..].chars().next().unwrap_or(' ') };
        if first.is_whitespace() {
            line_ends += usize::from(first == '\n');
            (at, gap) = (at + first.len_utf8(), Gap::Space);
            continue;
        }
        let (word, end, class) = read(lexicon, &lower, at, first);
        let is_mark = |mark: &[u8; 1]| matches!(word.as_bytes(), [only] if *only == mark[0]);
        if gap == Gap::None && is_mark(b"-") && lower[end..].starts_with(char::is_alphanumeric) {
            (at, gap) = (end, Gap::Hyphen);
            continue;
        }
        let capital = text.as_bytes()[at].is_ascii_uppercase();
        let opens = gap == Gap::Space && (capital || is_mark(b"\"")) && is_closed(&sentence);
        if (opens || line_ends > 1 || sentence.len() == LONGEST_SENTENCE) && !sentence.is_empty() {
            visit(&sentence);
            sentence.clear();
        }
        sentence.push(Token { word, start: at, end, class, gap, capital });
        (at, gap, line_ends) = (end, Gap::None, 0);
    }
    if !sentence.is_empty() {
        visit(&sentence);
    }
}

fn is_closed(sentence: &[Token]) -> bool {
    match sentence {
        [.., last] if last.class != Class::Mark => false,
        [.., stop, quote] if quote.word == "\"" => quote.gap == Gap::None && stop.is(". ! ?"),
        [.., word, stop] if stop.word == "." => !word.may_be_abbreviated(),
        [.., stop] => stop.is("! ?"),
        [] => false,
    }
}

/// The word, end and class of the token that starts with `first`.
#[inline(always)]
fn read<'a>(
    lexicon: &Lexicon,
    lower: &'a str,
    start: usize,
    first: char,
) -> (&'a str, usize, Class) {
    if first.is_ascii_digit() || first.is_alphabetic() {
        let end = end_of_letters(lower, start + first.len_utf8());
        let (word, class) = lexicon.entry(&lower[start..end]);
        if class != Class::Other || !first.is_ascii_digit() {
            return (word, end, class);
        }
        let (end, class) = read_number(lower, start);
        return (&lower[start..end], end, class);
    }
    let end = start + first.len_utf8();
    let word = match first {
        '\u{2010}'..='\u{2013}' | '\u{2212}' => "-",
        '‘' | '’' => "'",
        '“' | '”' => "\"",
        _ => &lower[start..end],
    };
    (word, end, Class::Mark)
}

#[inline(always)]
fn end_of_letters(lower: &str, start: usize) -> usize {
    let mut plain = start;
    while let Some(b'a'..=b'z') = lower.as_bytes().get(plain) {
        plain += 1;
    }
    if lower.as_bytes().get(plain).is_none_or(u8::is_ascii) {
        return plain;
    }
    lower[plain..].find(|letter: char| !letter.is_alphabetic()).map_or(lower.len(), |at| plain + at)
}

fn read_number(lower: &str, start: usize) -> (usize, Class) {
    let digits_from = |at: usize| lower[at..].bytes().take_while(u8::is_ascii_digit).count();
    let plain = start + digits_from(start);
    let mut end = plain;
    loop {
        end += match lower.as_bytes().get(end) {
            Some(b',') if digits_from(end + 1) == 3 => 4,
            // A year may carry a full stop and the number of a footnote.
            Some(b'.')
                if digits_from(end + 1) > 0
                    && !matches!(lower[start..plain].parse(), Ok(1700..=2060)) =>
            {
                1 + digits_from(end + 1)
            }
            _ => break,
        };
    }
    let Some(number) = lower[start..plain].parse().ok().filter(|_| end == plain) else {
        return (end, Class::Amount);
    };
    let apostrophe = ["'s", "’s"].iter().find(|mark| lower[end..].starts_with(**mark));
    let letters = end + apostrophe.filter(|_| number % 10 == 0).map_or(0, |mark| mark.len() - 1);
    let suffixed = end_of_letters(lower, letters);
    match &lower[letters..suffixed] {
        "st" | "nd" | "rd" | "th" => (suffixed, Class::Ordinal(number)),
        "d" if matches!(number, 2 | 3 | 22 | 23) => (suffixed, Class::Ordinal(number)),
        "s" if number % 10 == 0 => (suffixed, Class::Tens(number)),
        _ => (end, Class::Digits(number)),
    }
}
