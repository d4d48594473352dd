//! Short codes for an archive's commonest words.
//!
//! A piece of text is small, so DEFLATE alone would spell out the same common words in each. Coded
//! first, the texts take about two fifths less.
//!
//! | first byte | stands for |
//! |---|---|
//! | below `0x80` | itself |
//! | `0x80` to `0xDF` | one of the commonest words |
//! | `0xE0` to `0xFE` | with the next byte, one of the other words |
//! | `0xFF` | the bytes that follow, after one that gives their number |

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

const FIRST_SHORT: u8 = 0x80;
const FIRST_LONG: u8 = 0xE0;
const VERBATIM: u8 = 0xFF;
const SHORT_CODES: usize = (FIRST_LONG - FIRST_SHORT) as usize;
const LONG_CODES: usize = (VERBATIM - FIRST_LONG) as usize * 256;
/// Every first search loads the book, so a word must save so many bytes to be in it.
const LEAST_SAVING: usize = 650;

/// The words that have codes, each with the space before it, if it has one.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Codebook(Vec<String>);

/// Turns texts into the codes of one book.
#[derive(Debug)]
pub struct Coder(FxHashMap<String, u16>);

impl Codebook {
    /// The book that saves most on these texts.
    pub fn learn<'a>(texts: impl Iterator<Item = &'a str>) -> Codebook {
        let mut counts = FxHashMap::<&str, usize>::default();
        texts.flat_map(units).for_each(|unit| *counts.entry(unit).or_default() += 1);
        let mut ranked: Vec<(usize, &str)> = counts
            .into_iter()
            .filter(|(unit, count)| (count - 1) * unit.len().saturating_sub(2) >= LEAST_SAVING)
            .map(|(unit, count)| (count, unit))
            .collect();
        ranked.sort_unstable_by(|one, other| other.cmp(one));
        let mut words: Vec<String> =
            ranked.iter().take(SHORT_CODES + LONG_CODES).map(|entry| entry.1.to_owned()).collect();
        // Words of like frequency share a first byte, and in order they deflate better.
        let long = SHORT_CODES.min(words.len());
        words[long..].chunks_mut(1024).for_each(<[String]>::sort_unstable);
        Codebook(words)
    }

    /// What writes in this book's codes.
    pub fn coder(&self) -> Coder {
        Coder(self.0.iter().cloned().zip(0..).collect())
    }

    /// The text that these codes stand for, if they are codes of this book.
    pub fn decode(&self, mut codes: &[u8]) -> Option<String> {
        let mut text = Vec::with_capacity(4 * codes.len());
        while let Some(&first) = codes.split_off_first() {
            let word = |number: usize| self.0.get(number).map(String::as_bytes);
            match first {
                ..FIRST_SHORT => text.push(first),
                FIRST_SHORT..FIRST_LONG => text.extend(word((first - FIRST_SHORT).into())?),
                FIRST_LONG..VERBATIM => {
                    let number = [first - FIRST_LONG, *codes.split_off_first()?];
                    text.extend(word(SHORT_CODES + usize::from(u16::from_be_bytes(number)))?);
                }
                VERBATIM => {
                    let length = usize::from(*codes.split_off_first()?);
                    text.extend(codes.split_off(..length)?);
                }
            }
        }
        String::from_utf8(text).ok()
    }
}

impl Coder {
    /// The codes of a text.
    pub fn encode(&self, text: &str) -> Vec<u8> {
        let mut codes = Vec::with_capacity(text.len() / 2);
        for unit in units(text) {
            match self.0.get(unit).map(|number| (*number, number.checked_sub(SHORT_CODES as u16))) {
                Some((short, None)) => codes.push(FIRST_SHORT + short as u8),
                Some((_, Some(long))) => codes.extend([FIRST_LONG + (long >> 8) as u8, long as u8]),
                None if unit.is_ascii() => codes.extend(unit.bytes()),
                None => unit.as_bytes().chunks(255).for_each(|bytes| {
                    codes.extend([VERBATIM, bytes.len() as u8]);
                    codes.extend(bytes);
                }),
            }
        }
        codes
    }
}

/// Cuts a text into runs of letters, each with the space before it, and other bytes one by one.
fn units(mut text: &str) -> impl Iterator<Item = &str> {
    let is_letter = |byte: &u8| byte.is_ascii_alphabetic() || !byte.is_ascii();
    std::iter::from_fn(move || {
        let (first, rest) = text.as_bytes().split_first()?;
        let more = if *first == b' ' || is_letter(first) { rest } else { &[] };
        let unit;
        (unit, text) = text.split_at(1 + more.iter().take_while(|byte| is_letter(byte)).count());
        Some(unit)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_text_round_trips_and_a_familiar_one_shrinks() {
        let mut random = fastrand::Rng::with_seed(3);
        let words: Vec<String> =
            (0..400).map(|_| (0..8).map(|_| random.lowercase()).collect()).collect();
        let long = "é".repeat(300);
        let odd = [" ", ", ", "\n\n", "\0", "ſ", "北京", "1861", "’s", &long];
        let mut text = |length: usize, odd_share: f32| -> String {
            let mut next = || match random.f32() < odd_share {
                true => odd[random.usize(..odd.len())].to_owned(),
                false => format!(" {}", words[random.usize(..words.len())]),
            };
            (0..length).map(|_| next()).collect()
        };
        let book = Codebook::learn([&*text(80_000, 0.01)].into_iter());
        for length in 0..200 {
            let text = text(length, 0.4);
            assert_eq!(book.decode(&book.coder().encode(&text)), Some(text));
        }
        assert!(book.coder().encode(&text(100, 0.0)).len() <= 200);
    }

    #[test]
    fn codes_of_another_book_are_refused() {
        for codes in [&[0x80][..], &[0xE0], &[0xFF, 3, b'a'], &[0xFF, 1, 0xC3]] {
            assert_eq!(Codebook::default().decode(codes), None);
        }
    }
}
