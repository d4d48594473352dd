//! Terms that are spelt alike: "shew" and "show", "Viet Nam" and "Vietnam".

use rayon::prelude::*;

/// A shorter term is like too many others.
const SHORTEST: usize = 4;
const LONGEST: usize = 32;
/// A variant that more terms share tells nothing.
const MOST_SHARING: usize = 12;

/// A key without its spaces.
pub(super) fn letters(key: &str) -> Vec<u8> {
    key.bytes().filter(|byte| *byte != b' ').take(LONGEST * 2).collect()
}

/// For each of these spellings, the others that are the same but for one letter, or that sound alike
/// and are of the same kind.
pub(super) fn near_spellings(
    spellings: &[Vec<u8>],
    is_proper: impl Fn(usize) -> bool + Sync,
) -> Vec<Vec<u32>> {
    let variants = |(number, letters): (usize, &Vec<u8>)| {
        let hash = |bytes: &mut dyn Iterator<Item = u8>| {
            bytes.fold(0u64, |hash, byte| {
                (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3).rotate_left(23)
            })
        };
        let mut hashes = Vec::new();
        if (SHORTEST..=LONGEST).contains(&letters.len()) {
            hashes.extend((0..=letters.len()).map(|left_out| {
                let kept = letters.iter().take(left_out).chain(letters.iter().skip(left_out + 1));
                hash(&mut kept.copied())
            }));
            hashes.push(!hash(&mut sounds(letters)) ^ u64::from(is_proper(number)));
        }
        hashes.into_iter().map(move |hash| (hash, number as u32))
    };
    let mut all: Vec<(u64, u32)> =
        spellings.par_iter().enumerate().flat_map_iter(variants).collect();
    all.par_sort_unstable();
    all.dedup();
    let mut near = vec![Vec::new(); spellings.len()];
    for group in all
        .chunk_by(|one, other| one.0 == other.0)
        .filter(|group| (2..=MOST_SHARING).contains(&group.len()))
    {
        for (_, one) in group {
            near[*one as usize]
                .extend(group.iter().map(|entry| entry.1).filter(|other| other != one));
        }
    }
    near
}

/// What is heard of a spelling: its first sound and its consonants, double ones once.
pub(super) fn sounds(letters: &[u8]) -> impl Iterator<Item = u8> {
    let runs = letters.chunk_by(|one, other| sound(*one) == sound(*other));
    let heard = runs.map(|run| sound(run[0])).enumerate();
    heard.filter(|(at, sound)| *at == 0 || !is_faint(*sound)).map(|(_, sound)| sound)
}

/// Whether spellings differ in this letter lightly, as in vowels.
fn is_faint(letter: u8) -> bool {
    b"aeiouyh".contains(&letter)
}

/// One letter for all those that spellings confuse.
fn sound(letter: u8) -> u8 {
    match letter {
        b'c' | b'q' | b'g' => b'k',
        b'z' => b's',
        b'y' | b'j' => b'i',
        b'w' => b'v',
        other => other,
    }
}

/// How alike two spellings are, from 0 to 1, by an edit distance in which a faint letter, or one
/// for another of its sound, counts half.
pub(super) fn likeness(one: &[u8], other: &[u8]) -> f32 {
    let longer = one.len().max(other.len());
    let set = |letters: &[u8]| letters.iter().fold(0u32, |set, letter| set | 1 << (letter % 32));
    let (shared, all) = (set(one) & set(other), set(one) | set(other));
    if 2 * one.len().abs_diff(other.len()) > longer || 2 * shared.count_ones() < all.count_ones() {
        return 0.0;
    }
    let cost = |letter: u8| if is_faint(letter) { 1 } else { 2 };
    let mut row = [0u8; LONGEST * 2 + 1];
    other.iter().enumerate().for_each(|(at, letter)| row[at + 1] = row[at] + cost(*letter));
    for &own in one {
        let mut diagonal = row[0];
        row[0] += cost(own);
        for (at, &letter) in other.iter().enumerate() {
            let replaced = diagonal
                + match () {
                    () if own == letter => 0,
                    () if sound(own) == sound(letter) => 1,
                    () => cost(own).max(cost(letter)),
                };
            diagonal = row[at + 1];
            row[at + 1] = replaced.min(diagonal + cost(own)).min(row[at] + cost(letter));
        }
    }
    (1.0 - f32::from(row[other.len()]) / longer as f32).max(0.0)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn vowels_and_spaces_matter_least() {
        let like = |one, other| likeness(&letters(one), &letters(other));
        assert_eq!(like("viet nam", "vietnam"), 1.0);
        assert!(
            like("shew", "show") > like("snow", "show")
                && like("snow", "show") > like("rain", "show")
        );
        let words = ["kalendar", "calender", "hindoo", "hindo", "paris"];
        let near = near_spellings(&words.map(letters), |_| false);
        assert!(near[0] == [1] && near[3].contains(&2) && near[4].is_empty());
    }
}
