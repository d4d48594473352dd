//! Deriving, ranking and pruning the rules, and listing them.

use std::io;

use rayon::prelude::*;
use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use super::{Rule, RulesAnswer, RulesRequest, Transactions, apriori, transactions::query_terms};
use crate::{
    document::LoggedQuery,
    index::{Index, Stream},
    names::{
        lookup,
        mining::{Finding, Findings, Miner},
    },
    pack::{Result, Writer, all, encode, number_key},
};

const TABLE: &str = "rules";
/// Each concept is mined with so many of its candidates.
const TOP_K: usize = 4;
/// No rule with less support, in transactions, or less confidence is kept.
const LEAST_SUPPORT: u32 = 2;
const LEAST_CONFIDENCE: f32 = 0.05;
/// Concepts with contexts less alike than this share none to speak of.
const LEAST_CONTEXT: f32 = 0.05;
/// The rules that are listed for the whole archive.
const LISTED: usize = 2000;

/// A rule, by its counts of each kind of [`Transactions`].
#[derive(Clone, Debug, Serialize, Deserialize)]
struct Stored {
    terms: [u32; 2],
    eras: [u8; 2],
    /// The transactions that hold the left item, the right one, and both.
    counts: [[u16; 4]; 3],
    /// Ten times the correlation score.
    score: u32,
    via: Option<u32>,
}

/// The row under the empty key.
#[derive(Serialize, Deserialize)]
struct Listing {
    totals: [u32; 4],
    best: Vec<Stored>,
}

pub(in crate::names) fn write(
    miner: &Miner,
    findings: &[Findings],
    log: &[LoggedQuery],
    writer: &Writer,
) -> io::Result<()> {
    let mut asked_together = FxHashMap::<(u32, u32), f32>::default();
    for terms in log.iter().map(|logged| query_terms(miner.terms, &logged.query)) {
        terms.iter().for_each(|one| {
            terms.iter().for_each(|other| *asked_together.entry((*one, *other)).or_default() += 1.0)
        });
    }
    let intersection = |one: u32, other: u32| match log {
        [] => shared_passages(miner, one, other),
        _ => asked_together
            .get(&(miner.subjects[one as usize].term, miner.subjects[other as usize].term))
            .copied()
            .unwrap_or(0.0),
    };
    let derived: Vec<Vec<Stored>> = findings
        .par_iter()
        .enumerate()
        .map(|(subject, findings)| derive(miner, subject as u32, findings, &intersection))
        .collect();
    let mut best: Vec<Stored> =
        derived.iter().flatten().filter(|rule| rule.eras[0] < rule.eras[1]).cloned().collect();
    best.retain(|rule| rule.terms.iter().all(|term| !miner.terms.get(*term).is_offensive));
    best.sort_by_key(|rule| std::cmp::Reverse(rule.score));
    best.truncate(LISTED);
    let listing = (Vec::new(), encode(&Listing { totals: miner.items.totals, best }));
    let rows = derived
        .iter()
        .filter(|rules| !rules.is_empty())
        .map(|rules| (number_key(rules[0].terms[0]).to_vec(), encode(rules)));
    writer.table(TABLE, 8 << 10, std::iter::once(listing).chain(rows))
}

/// The rules from one concept, by their scores: `S = I / O`, where `I` is how often the two concepts
/// meet and `O` the distance of their contexts.
fn derive(
    miner: &Miner,
    subject: u32,
    findings: &Findings,
    intersection: &impl Fn(u32, u32) -> f32,
) -> Vec<Stored> {
    let items = &miner.items;
    let (era, held) = items.eras[subject as usize];
    let era_of = |finding: &Finding| items.eras[finding.evidence.other as usize].0;
    let candidates: Vec<&Finding> = findings
        .names
        .iter()
        .take(TOP_K)
        .filter(|finding| era_of(finding) != era && finding.evidence.context() >= LEAST_CONTEXT)
        .collect();
    let sets: Vec<_> = candidates
        .iter()
        .map(|finding| finding.evidence.other)
        .chain([subject])
        .map(|item| items.set(item))
        .collect();
    let frequent = apriori::frequent_itemsets(&sets, LEAST_SUPPORT, 3);
    let last = candidates.len();
    let with_subject = |size: usize| {
        frequent.iter().filter(move |itemset| itemset.len() == size && itemset[size - 1] == last)
    };
    let term = |subject: u32| miner.subjects[subject as usize].term;
    let rule = |pair: &Vec<usize>| {
        let (finding, other) = (candidates[pair[0]], candidates[pair[0]].evidence.other);
        let is_between = |middle: &&Finding| {
            (era.min(era_of(finding)) + 1..era.max(era_of(finding))).contains(&era_of(middle))
        };
        let chains = with_subject(3).filter(|triple| triple.contains(&pair[0]));
        let via =
            chains.flat_map(|triple| &triple[..2]).map(|item| candidates[*item]).find(is_between);
        Stored {
            terms: [term(subject), term(other)],
            eras: [era as u8, era_of(finding) as u8],
            counts: [
                items.counts(subject, subject),
                items.counts(other, other),
                items.counts(subject, other),
            ],
            score: (10.0 * intersection(subject, other)
                / (1.0 - finding.evidence.context()).max(0.01)) as u32,
            via: via.map(|middle| term(middle.evidence.other)),
        }
    };
    let mut rules: Vec<Stored> = with_subject(2)
        .map(rule)
        .filter(|rule| rule.score > 0 && rule.count(2, None) >= LEAST_CONFIDENCE * held as f32)
        .collect();
    rules.sort_by_key(|rule| std::cmp::Reverse(rule.score));
    rules
}

/// About how many passages hold both subjects.
fn shared_passages(miner: &Miner, one: u32, other: u32) -> f32 {
    let mut places = [one, other].map(|subject| &miner.subjects[subject as usize].places[..]);
    places.sort_by_key(|places| places.len());
    let sample = Stream::sample(places[0], 300);
    let scale = places[0].len() as f32 / sample.len() as f32;
    let mut passages: Vec<_> =
        sample.map(|place| miner.terms.stream.passage_around(place)).collect();
    passages.dedup();
    passages.retain(|passage| {
        places[1]
            .get(places[1].partition_point(|place| *place < passage.start))
            .is_some_and(|place| passage.contains(place))
    });
    passages.len() as f32 * scale
}

impl Stored {
    /// One of the `counts`, for one kind of transaction or for all.
    fn count(&self, which: usize, kind: Option<Transactions>) -> f32 {
        of_kind(self.counts[which].map(u32::from), kind) as f32
    }
}

fn of_kind(counts: [u32; 4], kind: Option<Transactions>) -> u32 {
    kind.map_or(counts.iter().fold(0, |sum, count| count.saturating_add(sum)), |kind| {
        counts[kind as usize]
    })
}

fn from_term(index: &Index, term: u32) -> Result<Vec<Stored>> {
    Ok(index.pack.table(TABLE).get(&number_key(term))?.unwrap_or_default())
}

/// The right sides of the rules from a term, with their scores, best first.
pub(in crate::names) fn consequents(index: &Index, term: u32) -> Result<Vec<(u32, f32)>> {
    Ok(from_term(index, term)?
        .iter()
        .map(|rule| (rule.terms[1], rule.score as f32 / 10.0))
        .collect())
}

/// Lists the temporal association rules that meet the thresholds.
pub fn rules(index: &Index, request: &RulesRequest) -> Result<RulesAnswer> {
    let listing = index.pack.table(TABLE).require::<Listing>(b"");
    let of_term = request
        .term
        .as_ref()
        .map(|term| {
            lookup::term(index, term)?.map_or(Ok(Vec::new()), |term| from_term(index, term))
        })
        .transpose()?;
    let (Listing { totals, best }, kind) = (listing?, request.transactions);
    let total = of_kind(totals, kind);
    let support = |rule: &Stored| rule.count(2, kind) / total.max(1) as f32;
    let confidence =
        |rule: &Stored, side: usize| rule.count(2, kind) / rule.count(side, kind).max(1.0);
    let holds = |rule: &Stored, side: usize| {
        support(rule) > 0.0
            && support(rule) >= request.min_support
            && confidence(rule, side) >= request.min_confidence
            && rule.score as f32 / 10.0 >= request.min_score
    };
    let shown = |rule: Stored| {
        let labels = all(rule.terms.into_iter().chain(rule.via).map(|term| index.label(term)))?;
        let [at, other_at] = rule.eras.map(|era| index.calendar.eras.interval(era.into()));
        Ok(Rule {
            term: labels[0].display.clone(),
            at,
            other: labels[1].display.clone(),
            other_at,
            support: support(&rule),
            confidence: confidence(&rule, 0),
            score: rule.score as f32 / 10.0,
            reversible: holds(&rule, 1),
            via: labels
                .get(2)
                .filter(|label| !label.is_offensive)
                .map(|label| label.display.clone()),
        })
    };
    let chosen = of_term
        .unwrap_or(best)
        .into_iter()
        .filter(|rule| holds(rule, 0))
        .take(request.top.unwrap_or(50) as usize);
    Ok(RulesAnswer { transactions: total, rules: all(chosen.map(shown))? })
}
