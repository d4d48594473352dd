//! Folding away case, accents, ligatures and possessives.

use super::words;

// `PLAIN_LETTERS`: each lower-case letter that has a plainer spelling, in order, with that spelling.
include!(concat!(env!("OUT_DIR"), "/plain_letters.rs"));

/// A word without its case, accents, ligatures, long s, dots and possessive ending.
///
/// ```
/// assert_eq!(erstwhile::text::fold("Cæſar’s"), "caesar");
/// ```
pub fn fold(word: &str) -> String {
    let mut folded = String::with_capacity(word.len());
    fold_into(word, &mut folded);
    folded
}

/// Appends the [`fold`]ed word.
pub fn fold_into(word: &str, folded: &mut String) {
    let word = words::bare(word);
    let is_number = word.starts_with(|first: char| first.is_ascii_digit());
    for letter in word.chars() {
        match letter {
            '.' if !is_number => {}
            ',' => {}
            _ if letter.is_ascii() => folded.push(letter.to_ascii_lowercase()),
            _ => letter.to_lowercase().for_each(|letter| push_plain(letter, folded)),
        }
    }
}

fn push_plain(letter: char, folded: &mut String) {
    match PLAIN_LETTERS.binary_search_by_key(&letter, |(letter, _)| *letter) {
        Ok(found) => folded.extend(PLAIN_LETTERS[found].1.iter().filter(|plain| **plain != '\0')),
        Err(_) if words::is_silent(letter) => {}
        Err(_) => folded.push(letter),
    }
}

/// The folded words of a term, with a space between them. The dictionary is keyed by this.
///
/// ```
/// assert_eq!(erstwhile::text::key("Côte d’Ivoire"), "cote d ivoire");
/// ```
pub fn key(term: &str) -> String {
    words(term).map(|word| fold(word.text)).collect::<Vec<_>>().join(" ")
}

/// Every run of whole words in a [`key`], itself included.
pub fn runs_of(key: &str) -> impl Iterator<Item = &str> {
    let spaces = move || key.match_indices(' ').map(|(at, _)| at);
    let starts = std::iter::once(0).chain(spaces().map(|space| space + 1));
    starts.flat_map(move |start| {
        spaces().chain([key.len()]).filter(move |end| *end > start).map(move |end| &key[start..end])
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn print_does_not_hide_a_word() {
        for (written, expected) in [
            ("PEKING'S", "peking"),
            ("Hammarskjo\u{308}ld Hammarskjöld", "hammarskjold hammarskjold"),
            ("ﬁxed Congreſs œconomy Straße", "fixed congress oeconomy strasse"),
            ("the U.S.A. and Łódź", "the usa and lodz"),
            ("in\u{ad}de\u{ad}pendence", "independence"),
            ("1,000 or 3.5", "1000 or 3.5"),
            ("ΆΘΗΝΑΣ Άθηνας İzmir", "αθηνασ αθηνασ izmir"),
        ] {
            assert_eq!(key(written), expected);
        }
    }
}
