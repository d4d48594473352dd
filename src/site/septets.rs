//! Bytes as text that is only a seventh longer, and safe within a script element or a string.
//!
//! Base64 adds a third, which is megabytes for an archive in one page. Here each seven bits become
//! the ASCII character of that value. One of the few that are unsafe is joined with the next into
//! a character of two bytes. The idea is Kevin Albertson's Base-122.

const UNSAFE: [u8; 6] = *b"\0\n\r\"<\\";
/// Takes the place of an unsafe character's number where no next one follows it.
const LAST: u32 = 7;

/// Groups of `from` bits as groups of `to` bits. Bits that do not fill a last group are dropped.
fn regroup(groups: impl Iterator<Item = u8>, from: u32, to: u32) -> Vec<u8> {
    let (mut regrouped, mut bits, mut held) = (Vec::new(), 0_u32, 0);
    for group in groups {
        (bits, held) = (bits << from | u32::from(group), held + from);
        while held >= to {
            held -= to;
            regrouped.push((bits >> held & ((1 << to) - 1)) as u8);
        }
    }
    regrouped
}

pub fn encode(bytes: &[u8]) -> String {
    let padded = regroup(bytes.iter().copied().chain([0]), 8, 7);
    let mut septets = padded.into_iter().take((bytes.len() * 8).div_ceil(7));
    let mut text = String::new();
    while let Some(septet) = septets.next() {
        let code = match (1..).zip(UNSAFE).find(|(_, sign)| *sign == septet) {
            None => septet.into(),
            Some((number, _)) => septets
                .next()
                .map_or(LAST << 7 | u32::from(septet), |next| number << 7 | u32::from(next)),
        };
        text.extend(char::from_u32(code));
    }
    text
}

/// Text that is no encoding gives bytes that the caller's checksum refuses.
pub fn decode(text: &str) -> Vec<u8> {
    let septets = text.chars().flat_map(|sign| {
        let joined = (sign as usize >> 7).checked_sub(1).and_then(|index| UNSAFE.get(index));
        joined.copied().into_iter().chain([sign as u8 & 0x7f])
    });
    regroup(septets, 7, 8)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_bytes_survive_as_short_and_safe_text() {
        let mut random = fastrand::Rng::with_seed(7);
        for length in (0..40).cycle().take(4000) {
            let bytes: Vec<u8> =
                (0..length).map(|_| if random.bool() { 0 } else { random.u8(..) }).collect();
            let text = encode(&bytes);
            assert_eq!(decode(&text), bytes);
            assert!(
                text.len() <= length * 8 / 7 + 2
                    && !text.bytes().any(|byte| UNSAFE.contains(&byte))
            );
        }
    }
}
