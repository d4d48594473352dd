//! Counting runs of words, one content word longer at a time. Only frequent runs are grown.

use rayon::prelude::*;
use rustc_hash::FxHashMap;

use super::Occurrence;
use crate::{
    index::{Corpus, Token, batches::deal},
    text::{Case, Gap, Role},
};

const MOST_CONTENT_WORDS: usize = 6;
/// The counts are dealt out to so many tasks, each with a map that is small enough to be quick.
const SHARDS: usize = 64;

/// A content word, or a frequent run of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Node(u32);

/// What lengthens a run: a content word, and a hash of the small words that link to it, or 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Step {
    link: u32,
    word: u32,
}

/// A frequent run of two or more content words.
#[derive(Debug)]
pub(super) struct Run {
    /// The run without its last content word.
    prefix: Node,
    /// The run without its first content word, if that is counted too.
    suffix: Option<Node>,
    is_linked: bool,
    pub count: u32,
}

/// One way to cut a run in two.
pub(super) struct Cut {
    /// The counts of the two sides.
    pub sides: [u32; 2],
    /// Whether small words stand at the cut.
    pub is_linked: bool,
}

/// The frequent runs. Their nodes are numbered after the words.
pub(super) struct Runs<'a> {
    corpus: &'a Corpus,
    pub runs: Vec<Run>,
}

/// What a word may be within a run.
#[derive(Clone, Copy, PartialEq)]
enum Part {
    Content,
    /// It links any two words.
    Link,
    /// It links the words of a name.
    NameLink,
    /// It is content only where a hyphen binds it, as in "under-developed".
    Bound,
    /// A letter, which is content as a capital before a name too: "U Thant".
    Initial,
    Never,
}

/// How often a run must occur.
pub(super) fn least_count(corpus: &Corpus) -> u32 {
    match corpus.calendar.words {
        ..200_000 => 2,
        words => 3 + (words / 25_000_000) as u32,
    }
}

impl Runs<'_> {
    /// Every way to cut a run, from its last word backwards.
    pub fn cuts(&self, run: &Run) -> Vec<Cut> {
        let prefixes: Vec<&Run> =
            std::iter::successors(Some(run), |run| self.run(run.prefix)).collect();
        let mut suffixes: Vec<Node> =
            std::iter::successors(run.suffix, |node| self.run(*node)?.suffix).collect();
        suffixes.reverse();
        let cut = |(run, suffix): (&Run, Node)| Cut {
            sides: [self.count(run.prefix), self.count(suffix)],
            is_linked: run.is_linked,
        };
        prefixes.into_iter().zip(suffixes).map(cut).collect()
    }

    fn run(&self, node: Node) -> Option<&Run> {
        self.runs.get((node.0 as usize).checked_sub(self.corpus.vocabulary.words.len())?)
    }

    fn count(&self, node: Node) -> u32 {
        self.run(node)
            .map_or_else(|| self.corpus.vocabulary.words[node.0 as usize].count, |run| run.count)
    }
}

/// The frequent runs, and where they occur in each text.
pub(super) fn frequent_runs(corpus: &Corpus) -> (Runs<'_>, Vec<Vec<Occurrence>>) {
    let (least, words) = (least_count(corpus), corpus.vocabulary.words.len() as u32);
    let parts = parts(corpus, least);
    let mut runs = Runs { corpus, runs: Vec::new() };
    let mut found = vec![Vec::<Occurrence>::new(); corpus.texts.len()];
    let mut shorter = FxHashMap::<(Node, Step), u32>::default();
    let mut newest = 0;
    for length in 2..=MOST_CONTENT_WORDS {
        // Calls `visit` with each way to grow a run of the last length by one step.
        let grow = |tokens: &[Token],
                    found: &[Occurrence],
                    visit: &mut dyn FnMut((Node, Step), u32, u32)| {
            let mut extend = |node: Node, start: u32, end: u32| {
                if let Some((step, end)) = step(tokens, &parts, end as usize) {
                    visit((node, step), start, end as u32);
                }
            };
            if length == 2 {
                // Where punctuation follows, no run starts, and that is far quicker to tell.
                let joined = (1..tokens.len()).filter(|next| tokens[*next].gap().joins());
                let starts =
                    joined.map(|next| next - 1).filter(|at| is_content(tokens, &parts, *at));
                starts.for_each(|start| {
                    extend(Node(tokens[start].id()), start as u32, start as u32 + 1)
                });
            }
            let last = &found[found.partition_point(|found| found.phrase < newest)..];
            last.iter()
                .for_each(|found| extend(Node(words + found.phrase), found.start, found.end));
        };
        let mut counts = vec![FxHashMap::<(Node, Step), u32>::default(); SHARDS];
        let read = |at: usize, hands: &mut [Vec<_>]| {
            grow(&corpus.texts[at].tokens, &found[at], &mut |key @ (node, step), _, _| {
                hands[(node.0 + step.word) as usize % SHARDS].push(key)
            });
        };
        deal(corpus, &mut counts, read, |counts, keys| {
            keys.iter().for_each(|key| *counts.entry(*key).or_default() += 1);
        });
        let mut frequent: Vec<_> =
            counts.into_iter().flatten().filter(|(_, count)| *count >= least).collect();
        frequent.par_sort_unstable();
        let first = runs.runs.len() as u32;
        for &((prefix, step), count) in &frequent {
            let suffix = match runs.run(prefix) {
                None => Some(Node(step.word)),
                Some(run) => run
                    .suffix
                    .and_then(|suffix| shorter.get(&(suffix, step)))
                    .map(|run| Node(words + run)),
            };
            runs.runs.push(Run { prefix, suffix, is_linked: step.link != 0, count });
        }
        shorter = frequent.into_iter().map(|(key, _)| key).zip(first..).collect();
        corpus.texts.par_iter().zip(&mut found).for_each(|(text, found)| {
            let mut grown = Vec::new();
            grow(&text.tokens, found, &mut |key, start, end| {
                grown.extend(shorter.get(&key).map(|&phrase| Occurrence { start, end, phrase }));
            });
            found.reserve_exact(grown.len());
            found.extend(grown);
        });
        newest = first;
    }
    (runs, found)
}

fn parts(corpus: &Corpus, least: u32) -> Vec<Part> {
    let part = |word: &crate::index::WordEntry| match () {
        () if word.roles.has(Role::Of) => Part::Link,
        () if word.roles.has(Role::Particle) => Part::NameLink,
        () if word.count < least || word.is_number => Part::Never,
        () if word.roles.is_stop() => Part::Bound,
        () if word.key.chars().nth(1).is_none() => Part::Initial,
        () => Part::Content,
    };
    corpus.vocabulary.words.iter().map(part).collect()
}

#[inline(always)]
fn is_content(tokens: &[Token], parts: &[Part], at: usize) -> bool {
    let is_hyphenated = |at: usize| tokens.get(at).is_some_and(|token| token.gap() == Gap::Hyphen);
    let is_name = |token: &Token| {
        token.case() == Case::Capital
            && token.gap().joins()
            && parts[token.id() as usize] == Part::Content
    };
    match parts[tokens[at].id() as usize] {
        Part::Content => true,
        Part::Initial
            if tokens[at].case() == Case::Capital && tokens.get(at + 1).is_some_and(is_name) =>
        {
            true
        }
        Part::Bound | Part::Initial => is_hyphenated(at) || is_hyphenated(at + 1),
        Part::NameLink => tokens[at].case() == Case::Capital && tokens[at].gap() < Gap::Quote,
        Part::Link | Part::Never => false,
    }
}

/// The step from the run that ends before `from`, and the end of the longer run.
#[inline]
fn step(tokens: &[Token], parts: &[Part], from: usize) -> Option<(Step, usize)> {
    let (mut link, mut only_in_names) = (0u32, false);
    for at in from..tokens.len().min(from + 3) {
        let token = Some(tokens[at]).filter(|token| token.gap().joins())?;
        if is_content(tokens, parts, at) {
            let is_name = token.case() != Case::Lower && tokens[from - 1].case() != Case::Lower;
            return (is_name || !only_in_names)
                .then_some((Step { link, word: token.id() }, at + 1));
        }
        match parts[token.id() as usize] {
            Part::Link => {}
            Part::NameLink => only_in_names = true,
            _ => return None,
        }
        link = link.wrapping_mul(0x9e37_79b1).wrapping_add(token.id() + 1);
    }
    None
}
