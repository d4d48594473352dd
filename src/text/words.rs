//! Cutting a text into words.

use std::ops::Range;

const APOSTROPHES: [char; 3] = ['\'', '’', 'ʼ'];
const HYPHENS: [char; 4] = ['-', '‐', '‑', '¬'];
/// A dot after one of these ends no sentence.
const ABBREVIATIONS: [&str; 18] = [
    "Mr", "Mrs", "Ms", "Dr", "St", "Mt", "Messrs", "Prof", "Rev", "Gen", "Col", "Capt", "Hon",
    "No", "Mme", "Sr", "Jr", "viz",
];

/// A word as written.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Word<'a> {
    /// Its letters, with any possessive ending.
    pub text: &'a str,
    /// The byte at which it starts.
    pub start: usize,
    /// What lies between it and the word before.
    pub gap: Gap,
}

/// What lies between two words, from the tightest join to the widest break.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Gap {
    /// A hyphen, perhaps at the end of a line.
    Hyphen,
    /// An apostrophe, as in "d'Ivoire".
    Apostrophe,
    /// White space, perhaps after an abbreviation's dot.
    Space,
    /// A quotation mark.
    Quote,
    /// A comma.
    Comma,
    /// An opening bracket.
    Open,
    /// A closing bracket.
    Close,
    /// Other punctuation within a sentence.
    Pause,
    /// The end of a sentence.
    Sentence,
    /// The end of a paragraph, or the start of the text.
    Paragraph,
}

/// How a word is capitalised.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Case {
    /// It starts with no capital.
    Lower,
    /// It starts with a capital.
    Capital,
    /// It has several capitals and no small letter.
    Upper,
}

impl Word<'_> {
    /// The bytes that the word takes in its text.
    pub fn span(&self) -> Range<usize> {
        self.start..self.start + self.text.len()
    }
}

impl Gap {
    /// Every gap, in the order of its number.
    pub const ALL: [Gap; 10] = {
        use Gap::*;
        [Hyphen, Apostrophe, Space, Quote, Comma, Open, Close, Pause, Sentence, Paragraph]
    };

    /// Whether the words on either side may belong to one term.
    pub fn joins(self) -> bool {
        self <= Gap::Space
    }

    fn between(before: &str, gap: &str) -> Gap {
        let is_initial =
            |word: &str| word.chars().nth(1).is_none() && Case::of(word) != Case::Lower;
        let is_dotted = |word: &str| word.contains('.') && word.starts_with(char::is_alphabetic);
        let is_abbreviated =
            || is_initial(before) || is_dotted(before) || ABBREVIATIONS.contains(&before);
        let marks = gap.strip_prefix('.').filter(|_| is_abbreviated()).unwrap_or(gap).trim();
        let line_breaks = gap.bytes().filter(|byte| *byte == b'\n').count();
        let is_only =
            |set: &[char]| gap.strip_prefix(set).is_some_and(|rest| rest.trim().is_empty());
        match () {
            () if line_breaks > 1 => Gap::Paragraph,
            () if marks.is_empty() => Gap::Space,
            () if marks.contains(['.', '!', '?', '。']) && gap.len() > 1 => {
                if line_breaks > 0 {
                    Gap::Paragraph
                } else {
                    Gap::Sentence
                }
            }
            () if is_only(&HYPHENS) && (gap == marks || line_breaks == 1) => Gap::Hyphen,
            () if is_only(&APOSTROPHES) && gap == marks => Gap::Apostrophe,
            () if is_only(&APOSTROPHES) && before.ends_with('s') => Gap::Space,
            () if marks.contains(['(', '[']) => Gap::Open,
            () if marks.contains([')', ']']) => Gap::Close,
            () if marks.contains(',') => Gap::Comma,
            () if marks.trim_matches(['"', '“', '”', '‘', '’', '\'', '«', '»']).is_empty() => {
                Gap::Quote
            }
            () => Gap::Pause,
        }
    }
}

impl Case {
    /// The case of a word as written.
    pub fn of(word: &str) -> Case {
        let letters = bare(word);
        if !letters.starts_with(char::is_uppercase) {
            Case::Lower
        } else if letters.chars().nth(1).is_none() || letters.contains(char::is_lowercase) {
            Case::Capital
        } else {
            Case::Upper
        }
    }
}

/// The words of a text. "U.S.A", "1,000" and "nation's" are one word each, and so is each Chinese
/// or Japanese character. A hyphen parts words.
pub fn words(text: &str) -> impl Iterator<Item = Word<'_>> {
    let mut before: Option<Word> = None;
    std::iter::from_fn(move || {
        let from = before.map_or(0, |word| word.span().end);
        let start = from + text[from..].find(|c| is_letter(c) || is_ideograph(c))?;
        let gap = match (before, &text[from..start]) {
            (None, _) => Gap::Paragraph,
            (_, " ") => Gap::Space,
            (_, ", ") => Gap::Comma,
            (Some(before), gap) => Gap::between(before.text, gap),
        };
        before = Some(Word { text: &text[start..start + word_length(&text[start..])], start, gap });
        before
    })
}

/// A word without its possessive ending.
pub fn bare(word: &str) -> &str {
    word.split(APOSTROPHES).next().unwrap_or(word)
}

/// The bytes of the word with which `text` starts.
fn word_length(text: &str) -> usize {
    let run = |from: usize| {
        let plain = from
            + text.as_bytes()[from..]
                .iter()
                .take_while(|byte| byte.is_ascii_alphanumeric())
                .count();
        text[plain..]
            .find(|c| !is_letter(c) && !is_silent(c))
            .map_or(text.len(), |more| plain + more)
    };
    let (mut part, mut end) = (0, run(0));
    if end == 0 {
        return text.chars().next().map_or(0, char::len_utf8);
    }
    while let [.., last] = text.as_bytes()[..end]
        && let [mark @ (b'.' | b','), next, ..] = text.as_bytes()[end..]
    {
        let (further, digits) = (run(end + 1), last.is_ascii_digit() && next.is_ascii_digit());
        let initials = end - part == 1
            && further - end == 2
            && last.is_ascii_alphabetic()
            && next.is_ascii_alphabetic();
        if !(if mark == b'.' { digits || initials } else { digits && further - end == 4 }) {
            break;
        }
        (part, end) = (end + 1, further);
    }
    match text[end..].strip_prefix(APOSTROPHES).and_then(|rest| rest.strip_prefix(['s', 'S', 'ſ']))
    {
        Some(rest) if !rest.starts_with(is_letter) => text.len() - rest.len(),
        _ => end,
    }
}

fn is_letter(c: char) -> bool {
    c.is_ascii_alphanumeric()
        || !c.is_ascii() && c.is_alphanumeric() && !is_ideograph(c) && !is_silent(c) && c != 'ʼ'
}

fn is_ideograph(c: char) -> bool {
    matches!(c, '\u{3041}'..='\u{30fa}' | '\u{3400}'..='\u{9fff}')
}

/// Combining accents, the soft hyphen and the joiners: part of a word, but not of its spelling.
pub(super) fn is_silent(c: char) -> bool {
    matches!(c, '\u{300}'..='\u{36f}' | '\u{ad}' | '\u{200c}' | '\u{200d}')
}

#[cfg(test)]
mod tests {
    use super::*;

    #[track_caller]
    fn check(text: &str, expected: &str) {
        let sign = |gap: Gap| ["-", "'", " ", "\"", ",", "(", ")", ";", ".", "¶"][gap as usize];
        assert_eq!(
            words(text).flat_map(|word| [sign(word.gap), word.text]).collect::<String>(),
            expected
        );
    }

    #[test]
    fn words_keep_what_parts_them() {
        check(
            "Mr. Thant's co-operation, (in Côte d’Ivoire). So",
            "¶Mr Thant's co-operation(in Côte d'Ivoire.So",
        );
        check("inter-\nnational \nlaw - war--peace\n\nEnd", "¶inter-national law;war;peace¶End");
        check("The U.S. Navy, 1,000 men, 1914,1918", "¶The U.S Navy,1,000 men,1914,1918");
        check("peoples' rights: “fixed air” 北京", "¶peoples rights;fixed air\"北 京");
    }

    #[test]
    fn any_text_is_cut_into_ordered_words() {
        let letters: Vec<char> = "aZ1 .,-'’sſé\u{301}\u{ad}北\n(ʼ".chars().collect();
        let mut random = fastrand::Rng::with_seed(4);
        for _ in 0..3000 {
            let text: String = (0..12).map(|_| letters[random.usize(..letters.len())]).collect();
            let mut end = 0;
            for word in words(&text) {
                assert!(word.start >= end && !crate::text::fold(word.text).is_empty(), "{text:?}");
                end = word.span().end;
            }
        }
    }
}
