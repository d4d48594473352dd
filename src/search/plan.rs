//! What a query needs, and the routes by which each need can be met.

use std::ops::Range;

use super::{
    OtherName,
    query::{Query, overlap},
};
use crate::{
    index::{Index, Key},
    names::{self, Alias},
    pack::{Result, all},
    text::{self, Gap},
};

/// The most words in a name or phrase that is looked up.
const LONGEST_TERM: usize = 7;

/// A run of the query's words that adds to the score of a passage.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Need {
    pub words: Range<usize>,
    pub kind: NeedKind,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum NeedKind {
    /// A quoted phrase, which every hit holds.
    Quoted,
    /// A word. Documents that hold all come first.
    Word,
    /// Words that make a term, and are better found together.
    Together,
    /// A word of a time. It counts where it is found, since the number may be no time after all.
    Time,
}

impl NeedKind {
    /// Whether a document must meet it to hold every word.
    pub fn is_required(self) -> bool {
        matches!(self, NeedKind::Quoted | NeedKind::Word)
    }
}

/// A way to meet every need within a run of the query's words.
#[derive(Clone, Debug)]
pub(super) struct Route {
    pub words: Range<usize>,
    pub source: Source,
    /// 0 for the words as typed, else one more than the name's place in [`Plan::also`].
    pub name: usize,
}

#[derive(Clone, Debug)]
pub(super) enum Source {
    List(Key),
    /// The words one after the other, by their positions.
    Sequence,
}

#[derive(Clone, Debug)]
pub(super) struct Plan<'a> {
    pub query: Query<'a>,
    pub needs: Vec<Need>,
    pub routes: Vec<Route>,
    pub also: Vec<OtherName>,
    pub suggestions: Vec<OtherName>,
    pub is_offensive: bool,
}

impl<'a> Plan<'a> {
    /// The plan for the words as typed.
    pub fn literal(index: &Index, query: Query<'a>) -> Plan<'a> {
        let (mut needs, mut routes) = (Vec::<Need>::new(), Vec::new());
        let mut add =
            |words: Range<usize>, kind: NeedKind, sources: Vec<(Range<usize>, Source)>| {
                if !needs.iter().any(|need| {
                    need.kind == kind && query.stems(&need.words) == query.stems(&words)
                }) {
                    needs.push(Need { words, kind });
                    routes.extend(sources.into_iter().map(|(words, source)| Route {
                        words,
                        source,
                        name: 0,
                    }));
                }
            };
        let spelt = |at: usize| {
            let lists = spellings(index, &query, at).into_iter();
            lists.map(|(words, key)| (words, Source::List(key))).collect::<Vec<_>>()
        };
        for quoted in &query.quoted {
            add(
                quoted.clone(),
                NeedKind::Quoted,
                if quoted.len() == 1 {
                    spelt(quoted.start)
                } else {
                    vec![(quoted.clone(), Source::Sequence)]
                },
            );
        }
        let has_subject = !query.quoted.is_empty() || query.words.iter().any(|word| !word.is_stop);
        for run in query.runs(LONGEST_TERM).into_iter().filter(|run| !query.quoted.contains(run)) {
            let counts = |at: usize| {
                let is_hyphenated =
                    query.words[at..].iter().take(2).any(|word| word.gap == Gap::Hyphen);
                !query.words[at].is_stop || is_hyphenated || !has_subject
            };
            if query.only_bounds(run.start) || query.only_bounds(run.end - 1) {
                continue;
            } else if run.len() == 1 && counts(run.start) {
                let kind =
                    if query.words[run.start].is_time { NeedKind::Time } else { NeedKind::Word };
                add(run.clone(), kind, spelt(run.start));
            } else if run.len() > 1
                && counts(run.start)
                && counts(run.end - 1)
                && !is_numbered(&query, &run)
            {
                add(
                    run.clone(),
                    NeedKind::Together,
                    vec![(run.clone(), Source::List(Key::Phrase(query.stems(&run))))],
                );
            }
        }
        for pair in
            (1..query.words.len()).map(|at| at - 1..at + 1).filter(|pair| is_numbered(&query, pair))
        {
            add(pair.clone(), NeedKind::Together, vec![(pair, Source::Sequence)]);
        }
        Plan {
            query,
            needs,
            routes,
            also: Vec::new(),
            suggestions: Vec::new(),
            is_offensive: false,
        }
    }

    /// Adds the other names of the longest terms in the query, where `is_wanted` agrees.
    pub fn add_names(&mut self, index: &Index, is_wanted: impl Fn(&Alias) -> bool) -> Result<()> {
        let mut runs = self.query.runs(LONGEST_TERM);
        runs.retain(|run| self.needs.iter().any(|need| run.contains(&need.words.start)));
        let rows = all(runs
            .iter()
            .map(|run| names::aliases(index, &self.query.key(run), &self.query.stems(run))))?;
        let mut end = 0;
        for (run, row) in runs.into_iter().zip(rows) {
            let Some(row) = row else { continue };
            self.is_offensive |= row.is_offensive;
            if run.start < end {
                continue;
            }
            end = run.end;
            let outside = |at: &usize| !run.contains(at);
            if (0..self.query.words.len())
                .filter(outside)
                .any(|at| row.unless.contains(&self.query.words[at].key))
            {
                continue;
            }
            row.names
                .iter()
                .filter(|alias| is_wanted(alias))
                .for_each(|alias| self.add_name(&run, alias));
        }
        Ok(())
    }

    fn add_name(&mut self, run: &Range<usize>, alias: &Alias) {
        let key = text::key(&alias.name);
        let is_typed =
            text::runs_of(&self.query.key(&(0..self.query.words.len()))).any(|run| run == key);
        if is_typed
            || self.also.iter().chain(&self.suggestions).any(|known| known.term == alias.name)
        {
            return;
        }
        let (from, to) = alias.years.map(|years| years.ends()).unzip();
        let name = OtherName {
            term: alias.name.clone(),
            of: self.query.typed(run).to_owned(),
            from,
            to,
            offensive: alias.is_offensive,
            counterpart: alias.is_counterpart,
        };
        if alias.is_sure {
            self.is_offensive |= alias.is_offensive;
            self.also.push(name);
            self.routes.push(Route {
                words: run.clone(),
                source: Source::List(alias.key()),
                name: self.also.len(),
            });
        } else if !alias.is_offensive {
            self.suggestions.push(name);
        }
    }
}

impl Route {
    /// Whether the route meets a need. The postings of a phrase meet only the need for that phrase,
    /// since its words are counted by their own.
    pub fn meets(&self, need: &Need) -> bool {
        match &self.source {
            Source::List(Key::Phrase(_)) | Source::Sequence => self.words == need.words,
            Source::List(_) => {
                self.words.start <= need.words.start && need.words.end <= self.words.end
            }
        }
    }
}

/// Whether a run is a word with its number, such as "Article 19" or "9/11". No term holds those.
fn is_numbered(query: &Query, run: &Range<usize>) -> bool {
    let [word, number] = &query.words[run.clone()] else { return false };
    number.key.starts_with(|first: char| first.is_ascii_digit())
        && !(word.is_stop || word.is_time || number.is_time)
        && query.quoted.iter().all(|quoted| !overlap(quoted, run))
}

/// The keys under which the words from `at` on may be indexed, each with the words that it covers:
/// "cooperation" may be written "co-operation", and the other way round.
pub(super) fn spellings(index: &Index, query: &Query, at: usize) -> Vec<(Range<usize>, Key)> {
    let word = &query.words[at];
    let mut keys = vec![
        (at..at + 1, Key::Stem(word.stem.clone())),
        (at..at + 1, Key::Joined(word.stem.clone())),
    ];
    if let Some(next) = query.words.get(at + 1).filter(|next| next.gap == Gap::Hyphen)
        && query.quoted.iter().all(|quoted| {
            !overlap(quoted, &(at..at + 2)) || quoted.contains(&at) && quoted.contains(&(at + 1))
        })
    {
        keys.push((
            at..at + 2,
            Key::Stem(index.language.stem(&format!("{}{}", word.key, next.key))),
        ));
    }
    keys
}
