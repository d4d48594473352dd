//! Pages of OCR in ALTO.

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::{
    prose::{Gap, Prose},
    tree::Element,
};

/// The words of one file, in reading order.
#[derive(Default)]
pub struct Page {
    words: Vec<Word>,
    /// The words within each element that has an ID.
    ranges: FxHashMap<String, Range<usize>>,
}

struct Word {
    text: String,
    after: Gap,
}

impl Page {
    pub fn new(root: &Element) -> Page {
        let mut page = Page::default();
        page.gather(root, &mut false);
        page
    }

    pub fn all(&self) -> Range<usize> {
        0..self.words.len()
    }

    /// The words from the start of one element to the end of another.
    pub fn between(&self, begin: &str, end: &str) -> Option<Range<usize>> {
        Some(self.ranges.get(begin)?.start..self.ranges.get(end)?.end)
    }

    pub fn write(&self, words: impl Iterator<Item = usize>, prose: &mut Prose) {
        for word in words.map(|at| &self.words[at]) {
            prose.push(&word.text);
            prose.gap(word.after);
        }
    }

    pub fn text(&self) -> String {
        let mut prose = Prose::default();
        self.write(self.all(), &mut prose);
        prose.finish()
    }

    /// `is_whole` says that the last word was the first half of one, and was written in full.
    fn gather(&mut self, element: &Element, is_whole: &mut bool) {
        let start = self.words.len();
        element.elements().for_each(|child| self.gather(child, is_whole));
        match (element.name.as_str(), self.words.last_mut()) {
            ("string", _) => {
                let text = match (element.attribute("subs_type"), element.attribute("subs_content"))
                {
                    (Some("HypPart2"), _) if *is_whole => None,
                    (Some("HypPart1"), Some(whole)) => Some(whole),
                    _ => element.attribute("content"),
                };
                *is_whole = element.attribute("subs_type") == Some("HypPart1")
                    && element.attribute("subs_content").is_some();
                self.words
                    .push(Word { text: text.unwrap_or_default().to_owned(), after: Gap::Space });
            }
            ("hyp", Some(last)) if !*is_whole && !last.text.ends_with('-') => last.text.push('-'),
            ("textline", Some(last)) if last.after < Gap::Wrap => last.after = Gap::Wrap,
            ("textblock", Some(last)) => last.after = Gap::Paragraph,
            _ => {}
        }
        if let Some(id) = element.attribute("id") {
            self.ranges.insert(id.to_owned(), start..self.words.len());
        }
    }
}
