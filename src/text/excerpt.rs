//! Text as written, with its matches marked.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::Word;

/// The words in an excerpt.
const EXCERPT_WORDS: usize = 44;
/// The words shown before the first match, at the least.
const LEAD_WORDS: usize = 8;

/// A stretch of text.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Part {
    /// The text as written.
    pub text: String,
    /// Whether it is a match.
    pub mark: bool,
}

/// All of `text`, with these runs of its `words` marked. The runs are in the order of their starts.
pub fn marked(text: &str, words: &[Word], runs: &[Range<usize>]) -> Vec<Part> {
    parts(text, 0..text.len(), words, runs)
}

/// The stretch of `text` with the greatest variety of marked runs, with an ellipsis where it cuts
/// into a sentence.
pub fn excerpt(text: &str, words: &[Word], runs: &[Range<usize>]) -> Vec<Part> {
    let variety = |first: usize| {
        let within = |run: &&Range<usize>| {
            run.start >= first && run.end + LEAD_WORDS <= first + EXCERPT_WORDS
        };
        let mut seen = Vec::new();
        for run in runs.iter().filter(within) {
            if !seen.iter().any(|text: &&str| text.eq_ignore_ascii_case(words[run.start].text)) {
                seen.push(words[run.start].text);
            }
        }
        seen.len()
    };
    let focus =
        runs.iter().rev().map(|run| run.start).max_by_key(|first| variety(*first)).unwrap_or(0);
    let starts_sentence =
        |index: usize| words.get(index).is_none_or(|word| word.gap >= super::Gap::Sentence);
    let first =
        (focus.saturating_sub(LEAD_WORDS + 4)..=focus).rfind(|index| starts_sentence(*index));
    let first = first.unwrap_or(focus.saturating_sub(LEAD_WORDS));
    let end = words.len().min(first + EXCERPT_WORDS);
    let start_byte = if first == 0 { 0 } else { words[first].start };
    let end_byte =
        if end == words.len() { text.trim_end().len() } else { words[end - 1].span().end };
    let ellipsis = |text: &str| Part { text: text.to_owned(), mark: false };
    let mut shown = Vec::from_iter((!starts_sentence(first)).then(|| ellipsis("… ")));
    shown.extend(parts(text, start_byte..end_byte, words, runs));
    shown.extend((end < words.len()).then(|| ellipsis(" …")));
    shown
}

fn parts(text: &str, shown: Range<usize>, words: &[Word], runs: &[Range<usize>]) -> Vec<Part> {
    let (mut parts, mut done) = (Vec::<Part>::new(), shown.start);
    let mut push_up_to = |end: usize, mark: bool| {
        let stretch = &text[done..end.clamp(done, shown.end)];
        done += stretch.len();
        match parts.last_mut() {
            _ if stretch.is_empty() => {}
            Some(last) if last.mark == mark => last.text.push_str(stretch),
            _ => parts.push(Part { text: stretch.to_owned(), mark }),
        }
    };
    let mut previous_end = None;
    for run in runs {
        let continues = previous_end == Some(run.start) && words[run.start].gap.joins();
        push_up_to(words[run.start].start, continues);
        push_up_to(words[run.end - 1].span().end, true);
        previous_end = previous_end.max(Some(run.end));
    }
    push_up_to(shown.end, false);
    parts
}

#[cfg(test)]
mod tests {
    use super::*;

    fn show(parts: Vec<Part>) -> String {
        parts
            .into_iter()
            .map(|part| if part.mark { format!("[{}]", part.text) } else { part.text })
            .collect()
    }

    #[test]
    fn neighbouring_matches_make_one_mark() {
        let text = "To Sri Lanka, Ceylon.";
        let words: Vec<_> = crate::text::words(text).collect();
        assert_eq!(show(marked(text, &words, &[1..2, 2..3, 3..4])), "To [Sri Lanka], [Ceylon].");
    }

    #[test]
    fn an_excerpt_goes_where_the_words_meet() {
        let text = format!("tea {}tea tax {}", "and so ".repeat(40), "on ".repeat(60));
        let words: Vec<_> = crate::text::words(&text).collect();
        let shown = show(excerpt(&text, &words, &[0..1, 81..82, 82..83]));
        assert!(
            shown.starts_with("… and so") && shown.contains("[tea tax]") && shown.ends_with("on …")
        );
    }
}
