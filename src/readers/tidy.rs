//! What is done to every text, whatever file it came from.

use rustc_hash::FxHashSet;

use super::decode;

/// The marks that printers, typists and OCR put at the end of a line within a word.
pub const HYPHENS: [char; 5] = ['-', '\u{2010}', '\u{ad}', '¬', '⸗'];

/// How many letters of a broken word's first half are looked at.
const LONGEST_HALF: usize = 60;

/// The text trimmed, with plain line ends, and with the words that those broke joined.
pub fn text(text: String) -> String {
    let mut text = decode::plain_line_ends(text.into()).into_owned();
    if text.split('\n').any(ends_within_word) {
        text = join_broken_words(&text);
    }
    text.truncate(text.trim_end().len());
    text.drain(..text.len() - text.trim_start().len());
    text.shrink_to_fit();
    text
}

/// A title or name on one line.
pub fn line(value: String) -> String {
    if !value.contains(char::is_control) {
        return unescaped(value);
    }
    let spaced = value.replace(char::is_control, " ");
    unescaped(spaced.split_whitespace().collect::<Vec<_>>().join(" "))
}

/// Undoes the escaping of a cell that was lifted from a web page. A cell that has a bare `&` was
/// not escaped, and stays as it is.
pub fn unescaped(cell: String) -> String {
    let decoded = |rest: &str| {
        let end = rest.bytes().take(32).position(|byte| byte == b';')?;
        Some(entity(&rest[..end])? + &rest[end + 1..])
    };
    let Some((start, rest)) = cell.split_once('&') else { return cell };
    rest.split('&')
        .try_fold(start.to_owned(), |all, rest| Some(all + &decoded(rest)?))
        .unwrap_or(cell)
}

/// What `&name;` stands for in HTML.
pub fn entity(name: &str) -> Option<String> {
    let is_name = name.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'#');
    let escaped = format!("&{name};");
    match html5gum::Tokenizer::new(escaped.as_str()).flatten().next().filter(|_| is_name)? {
        html5gum::Token::String(text) if text.len() == 1 || !text.ends_with(b";") => {
            Some(String::from_utf8_lossy(&text).into_owned())
        }
        _ => None,
    }
}

/// Whether a line ends in a letter and a hyphen.
pub fn ends_within_word(line: &str) -> bool {
    line.trim_end_matches([' ', '\t'])
        .strip_suffix(HYPHENS)
        .is_some_and(|rest| rest.ends_with(char::is_alphabetic))
}

fn join_broken_words(text: &str) -> String {
    let vocabulary = unbroken_words(text);
    let mut joined = String::with_capacity(text.len());
    let mut is_broken = false;
    for line in text.split('\n') {
        let continued = line.trim_start_matches([' ', '\t', '\x0c']);
        let tail =
            continued.split(|letter: char| !letter.is_alphabetic()).next().unwrap_or_default();
        if is_broken && !tail.is_empty() {
            joined.truncate(joined.trim_end().len());
            let hyphen = joined.pop();
            let letters = joined.chars().rev().take_while(|letter| letter.is_alphabetic());
            let head = &joined
                [joined.len() - letters.take(LONGEST_HALF).map(char::len_utf8).sum::<usize>()..];
            if hyphen != Some('\u{ad}') && is_compound(head, tail, &vocabulary) {
                joined.push('-');
            }
            joined.push_str(continued);
        } else {
            joined.push_str(line);
        }
        joined.push('\n');
        is_broken = ends_within_word(line);
    }
    joined
}

/// The words and hyphenated compounds of a text in lower case, without the halves of broken ones.
fn unbroken_words(text: &str) -> FxHashSet<String> {
    let (mut words, mut follows_break) = (FxHashSet::default(), false);
    for line in text.split('\n') {
        let all = line.split(|letter: char| !letter.is_alphabetic() && !HYPHENS.contains(&letter));
        let whole = all.filter(|word| !word.is_empty()).skip(follows_break.into());
        words.extend(whole.map(str::to_lowercase));
        follows_break = ends_within_word(line);
    }
    words
}

/// Whether a hyphen would stand between these halves even within a line, going by the text's
/// other words.
fn is_compound(head: &str, tail: &str, vocabulary: &FxHashSet<String>) -> bool {
    let is_known = |word: &str| vocabulary.contains(&word.to_lowercase());
    let is_word = |half: &str| half.chars().count() > 3 && is_known(half);
    let starts_anew = head.ends_with(char::is_lowercase) && tail.starts_with(char::is_uppercase);
    !is_known(&format!("{head}{tail}"))
        && (starts_anew || is_known(&format!("{head}-{tail}")) || (is_word(head) && is_word(tail)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn broken_words_are_joined_and_compounds_keep_their_hyphen() {
        for (broken, joined) in [
            ("an inter-\r\n  national body", "an international body"),
            ("PARLIA¬\nMENT", "PARLIAMENT"),
            ("Anglo-\nSaxon", "Anglo-Saxon"),
            ("to-\nday and to-day", "to-day and to-day"),
            ("a well-\nknown well, known to all", "a well-known well, known to all"),
            ("1914-\n1918 and -\nso", "1914-\n1918 and -\nso"),
            ("an end-\n\nNew", "an end-\n\nNew"),
        ] {
            assert_eq!(text(broken.into()), joined);
        }
    }

    #[test]
    fn only_cells_that_were_escaped_are_unescaped() {
        assert_eq!(unescaped("Smith &amp; Sons, caf&eacute;&#33;".into()), "Smith & Sons, café!");
        for plain in ["Smith & Sons write &amp;", "R&D; and more", "tea, sugar, &c;", "a&notit;"] {
            assert_eq!(unescaped(plain.into()), plain);
        }
    }
}
