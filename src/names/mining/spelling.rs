//! Terms that are spelt alike: "shew" and "show", "Viet Nam" and "Vietnam".

use rayon::prelude::*;

/// A shorter term is like too many others.
const SHORTEST: usize = 4;
const LONGEST: usize = 32;
/// A variant that more terms share tells nothing.
const MOST_SHARING: usize = 12;

/// A key without its spaces.
pub(super) struct Spelling {
    pub letters: Vec<u8>,
    /// As bits: its letters, their sounds, and the sounds of those that are not faint.
    sets: [u32; 3],
}

impl Spelling {
    pub fn of(key: &str) -> Spelling {
        let letters: Vec<u8> = key.bytes().filter(|byte| *byte != b' ').take(LONGEST * 2).collect();
        let set = |letters: &mut dyn Iterator<Item = u8>| {
            letters.fold(0u32, |set, letter| set | 1 << (letter % 32))
        };
        let each = || letters.iter().copied();
        let strong = set(&mut each().filter(|letter| !is_faint(*letter)).map(sound));
        Spelling { sets: [set(&mut each()), set(&mut each().map(sound)), strong], letters }
    }

    /// The least that it costs to be rid of the sounds that another lacks.
    fn surplus(&self, other: &Spelling) -> usize {
        let [any, strong] = [1, 2].map(|at| (self.sets[at] & !other.sets[1]).count_ones());
        (any + strong) as usize
    }
}

/// For each of these spellings, the others that are the same but for one letter, or that sound alike
/// and are of the same kind.
pub(super) fn near_spellings(
    spellings: &[Spelling],
    is_proper: impl Fn(usize) -> bool + Sync,
) -> Vec<Vec<u32>> {
    let variants = |(number, Spelling { letters, .. }): (usize, &Spelling)| {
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
    matches!(letter, b'a' | b'e' | b'i' | b'o' | b'u' | b'y' | b'h')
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
/// for another of its sound, counts half. Up to a half is chance, and may be given as 0.
pub(super) fn likeness(one: &Spelling, other: &Spelling) -> f32 {
    let lengths = [one, other].map(|spelling| spelling.letters.len());
    let longer = lengths[0].max(lengths[1]);
    let least_cost =
        lengths[0].abs_diff(lengths[1]).max(one.surplus(other)).max(other.surplus(one));
    let (shared, all) = (one.sets[0] & other.sets[0], one.sets[0] | other.sets[0]);
    if 2 * least_cost >= longer || 2 * shared.count_ones() < all.count_ones() {
        return 0.0;
    }
    let (one, other) = (&one.letters, &other.letters);
    let cost = |letter: u8| if is_faint(letter) { 1 } else { 2 };
    let (mut row, mut heard) = ([0u8; LONGEST * 2 + 1], [[0; 3]; LONGEST * 2]);
    for (at, &letter) in other.iter().enumerate() {
        (row[at + 1], heard[at]) = (row[at] + cost(letter), [letter, sound(letter), cost(letter)]);
    }
    for &own in one {
        let (own_sound, own_cost, mut diagonal) = (sound(own), cost(own), row[0]);
        row[0] += own_cost;
        for (at, &[letter, sound, cost]) in heard[..other.len()].iter().enumerate() {
            let unlike = if sound == own_sound { 1 } else { own_cost.max(cost) };
            let replaced = diagonal + u8::from(own != letter) * unlike;
            diagonal = row[at + 1];
            row[at + 1] = replaced.min(diagonal + own_cost).min(row[at] + cost);
        }
        if row[..=other.len()].iter().all(|cost| 2 * usize::from(*cost) >= longer) {
            return 0.0;
        }
    }
    (1.0 - f32::from(row[other.len()]) / longer as f32).max(0.0)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn vowels_and_spaces_matter_least() {
        let like = |one, other| likeness(&Spelling::of(one), &Spelling::of(other));
        assert_eq!(like("viet nam", "vietnam"), 1.0);
        assert!(
            like("shewn", "shown") > like("snown", "shown")
                && like("snown", "shown") > like("rainy", "shown")
        );
        let words = ["kalendar", "calender", "hindoo", "hindo", "paris"];
        let near = near_spellings(&words.map(Spelling::of), |_| false);
        assert!(near[0] == [1] && near[3].contains(&2) && near[4].is_empty());
    }
}
