//! Running text, written out of markup.

use crate::readers::tidy;

/// What is owed between the last word and the next, from least to most.
#[derive(Clone, Copy, Default, PartialEq, PartialOrd)]
pub enum Gap {
    #[default]
    None,
    /// A space, unless punctuation follows.
    WordEnd,
    Space,
    /// The end of a line that is only where the page ended.
    Wrap,
    Line,
    Paragraph,
}

/// Text in which white space is collapsed and blank lines part the paragraphs.
#[derive(Default)]
pub struct Prose {
    text: String,
    gap: Gap,
    is_glued: bool,
}

impl Prose {
    pub fn push(&mut self, text: &str) {
        for piece in text.split_inclusive(|letter: char| letter.is_ascii_whitespace()) {
            let word = piece.trim_ascii_end();
            if !word.is_empty() {
                self.word(word);
            }
            if word.len() < piece.len() {
                self.gap(if piece.ends_with('\n') { Gap::Wrap } else { Gap::Space });
            }
        }
    }

    pub fn gap(&mut self, gap: Gap) {
        if gap > self.gap {
            self.gap = gap;
        }
    }

    /// Makes the next word the rest of the last, whatever white space or hyphen lies between.
    pub fn glue(&mut self) {
        if tidy::ends_within_word(&self.text) {
            self.text.pop();
        }
        self.is_glued = true;
    }

    pub fn as_str(&self) -> &str {
        &self.text
    }

    pub fn finish(self) -> String {
        self.text
    }

    fn word(&mut self, word: &str) {
        // A broken word keeps its line end, at which it is joined later.
        let is_broken = self.gap >= Gap::Wrap && tidy::ends_within_word(&self.text);
        let between = match std::mem::take(&mut self.gap) {
            _ if std::mem::take(&mut self.is_glued) || self.text.is_empty() => "",
            Gap::WordEnd if word.starts_with(char::is_alphabetic) => " ",
            Gap::None | Gap::WordEnd => "",
            Gap::Paragraph if !(is_broken && word.starts_with(char::is_lowercase)) => "\n\n",
            Gap::Space | Gap::Wrap if !is_broken => " ",
            _ => "\n",
        };
        self.text.extend([between, word]);
    }
}

/// Whether a name is one of those in a list with spaces between them.
pub fn is_among(name: &str, list: &str) -> bool {
    list.split(' ').any(|listed| listed == name)
}
