//! The table that folds accents and ligatures.
//!
//! It is the part of Unicode's decomposition that concerns Latin, Greek and Cyrillic letters. The
//! whole of that would add a third to the download of the search engine.

use unicode_normalization::{UnicodeNormalization, char::is_combining_mark};

/// Letters that Unicode does not decompose.
const WHOLE_LETTERS: [(char, &str); 13] = [
    ('ß', "ss"),
    ('æ', "ae"),
    ('œ', "oe"),
    ('ø', "o"),
    ('đ', "d"),
    ('ð', "d"),
    ('þ', "th"),
    ('ł', "l"),
    ('ħ', "h"),
    ('ı', "i"),
    ('ς', "σ"),
    ('ꝛ', "r"),
    ('ʒ', "z"),
];

/// The table as Rust source.
pub fn source() -> String {
    let letters = ('\u{aa}'..='\u{4ff}')
        .chain('\u{1e00}'..='\u{1fff}')
        .chain('\u{a75b}'..='\u{a75b}')
        .chain('\u{fb00}'..='\u{fb06}');
    let row = |letter: char| {
        let plain = plain(letter);
        let padded: Vec<char> = plain.chars().chain(['\0'; 3]).take(3).collect();
        (!plain.is_empty() && plain != letter.to_string())
            .then(|| format!("({letter:?}, {padded:?})"))
    };
    let rows: Vec<String> =
        letters.filter(|letter| letter.is_lowercase()).filter_map(row).collect();
    format!("static PLAIN_LETTERS: [(char, [char; 3]); {}] = [{}];", rows.len(), rows.join(", "))
}

fn plain(letter: char) -> String {
    let bare = letter.nfkd().filter(|part| part.is_alphabetic() && !is_combining_mark(*part));
    let spell = |part: char| match WHOLE_LETTERS.iter().find(|(whole, _)| *whole == part) {
        Some((_, spelling)) => (*spelling).to_owned(),
        None => part.to_string(),
    };
    bare.map(spell).collect()
}
