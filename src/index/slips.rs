//! An automaton for the keys that are a few slips from a word.
//!
//! A slip is a letter added, left out or replaced, or two letters swapped. A state is the last rows
//! of the table of edit distances, so nothing has to be built before a search.

use fst::Automaton;

/// The most letters of a word.
pub(super) const LONGEST: usize = 39;

/// The slips between what was read and each start of the word.
type Row = [u8; LONGEST + 1];

pub(super) struct Slips {
    /// The letters of the word, each as its bytes in UTF-8.
    letters: Vec<u32>,
    most: u8,
}

#[derive(Clone, Copy)]
pub(super) struct State {
    row: Row,
    /// The row before the last letter, and that letter.
    before: (Row, u32),
    /// The bytes so far of the letter that is being read, and how many are to come.
    pending: (u32, u32),
}

impl Slips {
    /// Accepts what is at most so many slips from the first [`LONGEST`] letters of a word.
    pub fn new(word: &str, most: u8) -> Slips {
        let packed = |letter: char| {
            letter
                .encode_utf8(&mut [0; 4])
                .bytes()
                .fold(0, |bytes, byte| bytes << 8 | u32::from(byte))
        };
        Slips { letters: word.chars().take(LONGEST).map(packed).collect(), most }
    }

    /// The slips between the word and a key.
    pub fn count(&self, key: &[u8]) -> u8 {
        key.iter().fold(self.start(), |state, byte| self.accept(&state, *byte)).row
            [self.letters.len()]
    }
}

impl Automaton for Slips {
    type State = State;

    fn start(&self) -> State {
        let row = std::array::from_fn(|length| length as u8);
        State { row, before: (row, 0), pending: (0, 0) }
    }

    fn is_match(&self, state: &State) -> bool {
        state.row[self.letters.len()] <= self.most
    }

    fn can_match(&self, state: &State) -> bool {
        state.row[..=self.letters.len()].iter().any(|slips| *slips <= self.most)
    }

    fn accept(&self, state: &State, byte: u8) -> State {
        let State { row: last, before: (older, previous), pending: (bytes, due) } = *state;
        let (letter, due) = (bytes << 8 | u32::from(byte), due.max(byte.leading_ones()).max(1) - 1);
        if due > 0 {
            return State { pending: (letter, due), ..*state };
        }
        let mut row = last;
        row[0] = last[0].min(u8::MAX - 2) + 1;
        for (at, &own) in self.letters.iter().enumerate() {
            let is_swap = at > 0 && own == previous && self.letters[at - 1] == letter;
            let before_slip =
                last[at + 1].min(row[at]).min(if is_swap { older[at - 1] } else { last[at] });
            row[at + 1] = if own == letter { last[at] } else { before_slip.saturating_add(1) };
        }
        State { row, before: (last, letter), pending: (0, 0) }
    }
}

#[cfg(test)]
mod tests {
    use fst::{IntoStreamer, Set};

    use super::*;

    fn by_definition(one: &[char], other: &[char]) -> u8 {
        let ([a, one_rest @ ..], [b, other_rest @ ..]) = (one, other) else {
            return (one.len() + other.len()) as u8;
        };
        let is_swap = one_rest.first() == Some(b) && other_rest.first() == Some(a);
        let swapped = is_swap.then(|| 1 + by_definition(&one[2..], &other[2..]));
        let dropped = [by_definition(one_rest, other) + 1, by_definition(one, other_rest) + 1];
        let replaced = by_definition(one_rest, other_rest) + u8::from(a != b);
        dropped.into_iter().chain(swapped).fold(replaced, u8::min)
    }

    #[test]
    fn a_search_finds_just_the_keys_that_are_near_by_definition() {
        let mut random = fastrand::Rng::with_seed(9);
        let mut word = || {
            Vec::from_iter(
                (0..random.usize(1..6)).map(|_| ['a', 'b', 'é', '北'][random.usize(..4)]),
            )
        };
        let keys = std::collections::BTreeSet::from_iter((0..200).map(|_| word()));
        let set = Set::from_iter(keys.iter().map(String::from_iter)).unwrap();
        for most in [1, 2].repeat(15) {
            let word = word();
            let near = keys.iter().filter(|key| by_definition(&word, key) <= most);
            let found = set.search(Slips::new(&String::from_iter(&word), most)).into_stream();
            assert_eq!(found.into_strs().unwrap(), Vec::from_iter(near.map(String::from_iter)));
        }
    }
}
