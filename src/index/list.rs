//! The bytes of a list of postings.
//!
//! Each document starts with its distance from the one before, as a number. Each of its postings is
//! then one symbol for three values: the distance from the passage before, the count and the class of
//! the length. A value too great for its share of the symbol goes on in a number. The Huffman code of
//! the piece brings a posting to about seven bits.
//!
//! | byte | is |
//! |---|---|
//! | below 48 | the last digit of a number, whose digits are worth 1, 16, 256 and so on |
//! | 48 to 63 | any other digit |
//! | from 64 | the symbol of a posting |

use super::{Posting, Postings};

const FIRST_DIGIT: u8 = 48;
const FIRST_SYMBOL: u8 = 64;
const BASE: u32 = (FIRST_SYMBOL - FIRST_DIGIT) as u32;
/// The greatest distance, count and length that a symbol holds.
const MOST: [u32; 3] = [15, 2, 3];
/// The class of a passage of about 128 words, which is written as 0.
const USUAL_LENGTH_CLASS: i32 = 14;

/// Writes one list.
#[derive(Clone, Debug, Default)]
pub(super) struct ListWriter {
    pub bytes: Vec<u8>,
    next_document: u32,
    next_passage: u32,
}

impl ListWriter {
    /// Appends a posting, which comes after the last.
    #[inline]
    pub fn push(&mut self, Posting { document, passage, count, length_class }: Posting) {
        if let Some(skipped) = document.checked_sub(self.next_document) {
            self.number(skipped);
            (self.next_document, self.next_passage) = (document + 1, 0);
        }
        let shorter = USUAL_LENGTH_CLASS - i32::from(length_class);
        let values = [
            passage - self.next_passage,
            u32::from(count) - 1,
            (shorter << 1 ^ shorter >> 31) as u32,
        ];
        let symbol =
            (0..3).fold(0, |symbol, at| symbol * (MOST[at] + 1) + values[at].min(MOST[at]));
        self.bytes.push(FIRST_SYMBOL + symbol as u8);
        (0..3).filter_map(|at| values[at].checked_sub(MOST[at])).for_each(|rest| self.number(rest));
        self.next_passage = passage + 1;
    }

    fn number(&mut self, mut number: u32) {
        while let Some(rest) = number.checked_sub(FIRST_DIGIT.into()) {
            self.bytes.push(FIRST_DIGIT + (rest % BASE) as u8);
            number = rest / BASE;
        }
        self.bytes.push(number as u8);
    }
}

pub(super) fn encode(postings: impl IntoIterator<Item = Posting>) -> Vec<u8> {
    let mut list = ListWriter::default();
    postings.into_iter().for_each(|posting| list.push(posting));
    list.bytes
}

pub(super) fn decode(mut bytes: &[u8]) -> Option<Postings> {
    let (mut postings, mut next_document) = (Vec::with_capacity(bytes.len()), 0u32);
    while !bytes.is_empty() {
        let (document, mut next_passage) = (next_document.checked_add(number(&mut bytes)?)?, 0u32);
        while let [symbol @ FIRST_SYMBOL..=u8::MAX, rest @ ..] = bytes {
            bytes = rest;
            let symbol = u32::from(symbol - FIRST_SYMBOL);
            let (symbol, length) = (symbol / (MOST[2] + 1), symbol % (MOST[2] + 1));
            let skipped = whole(symbol / (MOST[1] + 1), MOST[0], &mut bytes)?;
            let count = whole(symbol % (MOST[1] + 1), MOST[1], &mut bytes)? as u8;
            let shorter = whole(length, MOST[2], &mut bytes)? as i32 & 63;
            let length_class = (USUAL_LENGTH_CLASS - (shorter >> 1 ^ -(shorter & 1))) as u8;
            let passage = next_passage.checked_add(skipped)?;
            postings.push(Posting {
                document,
                passage,
                count: count.saturating_add(1),
                length_class,
            });
            next_passage = passage.checked_add(1)?;
        }
        next_document = document.checked_add(1)?;
    }
    Some(postings)
}

/// A value of a symbol, with the number in which it goes on if it is the `most`.
#[inline(always)]
fn whole(value: u32, most: u32, bytes: &mut &[u8]) -> Option<u32> {
    if value < most { Some(value) } else { number(bytes)?.checked_add(most) }
}

#[inline(always)]
fn number(bytes: &mut &[u8]) -> Option<u32> {
    let (mut number, mut worth) = (0u32, 1u32);
    loop {
        let (&digit, rest) = bytes.split_first().filter(|next| *next.0 < FIRST_SYMBOL)?;
        (number, *bytes) = (number.wrapping_add(worth.wrapping_mul(digit.into())), rest);
        if digit < FIRST_DIGIT {
            return Some(number);
        }
        worth = worth.wrapping_mul(BASE);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn postings_round_trip() {
        let mut random = fastrand::Rng::with_seed(6);
        for _ in 0..200 {
            let (mut all, mut document) = (Vec::new(), 0);
            for _ in 0..random.usize(..20) {
                let mut passage = random.u32(..3);
                for _ in 0..random.usize(1..5) {
                    let length_class = Posting::length_class(random.usize(..=255));
                    let count = (random.u8(..) >> random.u8(..8)).max(1);
                    all.push(Posting { document, passage, count, length_class });
                    passage += 1 + (random.u32(..70_000) >> random.u8(..17));
                }
                document += 1 + (random.u32(..1 << 27) >> random.u8(..28));
            }
            assert_eq!(decode(&encode(all.clone())), Some(all));
        }
    }

    #[test]
    fn a_list_that_starts_without_a_document_or_ends_in_a_number_is_refused() {
        assert_eq!((decode(&[FIRST_SYMBOL]), decode(&[0, u8::MAX, FIRST_DIGIT])), (None, None));
    }
}
