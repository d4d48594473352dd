//! Cutting a text into the passages that search ranks.

use super::Gap;

/// The most words in a passage. A position in one therefore fits a byte.
pub const LONGEST_PASSAGE: usize = 255;
/// What is left of a text is not cut again if it has no more words than this.
const LONGEST_TAIL: usize = 200;

/// The first word of each passage, given the gap before each word. Passages have about 130 words,
/// and end with a paragraph or a sentence where they can. An empty text has one empty passage.
pub fn passage_starts(gaps: impl ExactSizeIterator<Item = Gap>) -> Vec<u32> {
    let (total, mut start, mut starts) = (gaps.len(), 0, vec![0]);
    for (index, gap) in gaps.enumerate() {
        let enough = match gap {
            Gap::Paragraph => 100,
            Gap::Sentence => 120,
            Gap::Hyphen | Gap::Apostrophe => LONGEST_PASSAGE,
            Gap::Space => LONGEST_PASSAGE - 5,
            _ => 200,
        };
        if index - start >= enough && total - start > LONGEST_TAIL {
            start = index;
            starts.push(index as u32);
        }
    }
    starts
}

/// The byte at which a passage opens, given that of its first word: an opening bracket or quotation
/// mark belongs to it.
pub fn opening_of(text: &str, first_word: usize) -> usize {
    text[..first_word].trim_end_matches(['(', '[', '"', '“', '‘', '«', '„', '¿', '¡']).len()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn passages_end_with_sentences_and_are_never_too_long() {
        let sentences =
            (0..500).map(|word| if word % 25 == 0 { Gap::Sentence } else { Gap::Space });
        assert_eq!(passage_starts(sentences), [0, 125, 250, 375]);
        assert_eq!(passage_starts([Gap::Hyphen; 600].into_iter()), [0, 255, 510]);
    }
}
