//! Sets of correlated documents, and the items that each holds.

use std::{collections::BTreeMap, ops::Range};

use rayon::prelude::*;

use super::{Transactions, triplets};
use crate::{
    document::LoggedQuery,
    index::{Corpus, Tally, Terms},
    text,
    time::Interval,
};

/// The most transactions of one kind.
const MOST: usize = 1024;
/// A document shares a concept with others if it is among so many of its leading ones.
const SHARED_CONCEPTS: usize = 4;

/// A set of transactions, as bits.
pub(super) type Set<'a> = &'a [u64];

/// Each concept in the era of its greatest use, with the transactions that hold it then.
pub(in crate::names) struct Items {
    /// The words of a [`Set`] that each kind of [`Transactions`] takes.
    words: [Range<usize>; 4],
    /// How many transactions of each kind there are.
    pub totals: [u32; 4],
    /// The era of each item, and how many transactions hold it.
    pub eras: Vec<(usize, u32)>,
    sets: Vec<u64>,
}

impl Items {
    /// The items of the concepts that have these places.
    pub fn new(corpus: &Corpus, terms: &Terms, places: &[&[u32]], log: &[LoggedQuery]) -> Items {
        let leading = triplets::leading_concepts(corpus, terms);
        let in_clusters = (0..)
            .zip(triplets::clusters(&leading, terms.all.len()))
            .filter_map(|(document, cluster)| Some((cluster?, document)));
        let with_concepts = (0..).zip(&leading).flat_map(|(document, concepts)| {
            concepts.iter().take(SHARED_CONCEPTS).map(move |concept| (concept.0, document))
        });
        let mut kinds: [Vec<Vec<u32>>; 4] = Default::default();
        kinds[Transactions::Query as usize] = largest(answering(terms, log));
        kinds[Transactions::Cluster as usize] = largest(in_clusters);
        kinds[Transactions::Time as usize] = largest(valid_together(corpus));
        kinds[Transactions::Concept as usize] = largest(with_concepts);

        let (mut of_document, mut width) = (vec![Vec::new(); corpus.documents.len()], 0);
        let words = kinds.each_ref().map(|transactions| {
            for (bit, documents) in (64 * width..).zip(transactions) {
                documents
                    .iter()
                    .for_each(|document| of_document[*document as usize].push(bit as u16));
            }
            let first = width;
            width += transactions.len().div_ceil(64);
            first..width
        });
        let spans: Vec<_> = corpus
            .calendar
            .eras
            .intervals()
            .map(|era| terms.stream.span(corpus.calendar.documents_in(era)))
            .collect();
        let mut sets = vec![0u64; width.max(1) * places.len()];
        let item = |(set, places): (&mut [u64], &&[u32])| {
            let within = |span: &Range<u32>| {
                &places[places.partition_point(|place| *place < span.start)
                    ..places.partition_point(|place| *place < span.end)]
            };
            let Some((era, mut rest)) =
                spans.iter().map(within).enumerate().max_by_key(|(_, places)| places.len())
            else {
                return (0, 0);
            };
            while let Some(place) = rest.first() {
                let document = terms.stream.locate(*place).0;
                of_document[document as usize]
                    .iter()
                    .for_each(|bit| set[usize::from(*bit) / 64] |= 1 << (bit % 64));
                let end = terms.stream.span(document..document + 1).end;
                rest = &rest[rest.partition_point(|place| *place < end)..];
            }
            (era, shared(&[set]))
        };
        let eras = sets.par_chunks_mut(width.max(1)).zip(places).map(item).collect();
        Items { words, totals: kinds.map(|transactions| transactions.len() as u32), eras, sets }
    }

    /// The transactions that hold an item.
    pub(super) fn set(&self, item: u32) -> Set<'_> {
        let width = self.sets.len() / self.eras.len();
        &self.sets[item as usize * width..][..width]
    }

    /// How many transactions of each kind hold both items.
    pub(super) fn counts(&self, one: u32, other: u32) -> [u16; 4] {
        self.words
            .clone()
            .map(|words| shared(&[&self.set(one)[words.clone()], &self.set(other)[words]]) as u16)
    }

    /// The lesser confidence of the rules from each item to the other. Within one era there are none.
    pub fn mutual_confidence(&self, one: u32, other: u32) -> f32 {
        let ((era, held), (other_era, other_held)) =
            (self.eras[one as usize], self.eras[other as usize]);
        if era == other_era {
            0.0
        } else {
            shared(&[self.set(one), self.set(other)]) as f32 / held.max(other_held).max(1) as f32
        }
    }
}

/// How many transactions are in all of these sets.
#[inline]
pub(super) fn shared(sets: &[Set]) -> u32 {
    (0..sets[0].len())
        .map(|word| sets.iter().fold(u64::MAX, |bits, set| bits & set[word]).count_ones())
        .sum()
}

/// Groups documents by their labels, and keeps the largest groups of more than one.
fn largest(labelled: impl IntoIterator<Item = (u32, u32)>) -> Vec<Vec<u32>> {
    let mut groups = BTreeMap::<u32, Vec<u32>>::new();
    labelled
        .into_iter()
        .for_each(|(label, document)| groups.entry(label).or_default().push(document));
    let mut groups: Vec<Vec<u32>> = groups.into_values().filter(|group| group.len() > 1).collect();
    groups.sort_by_key(|group| std::cmp::Reverse(group.len()));
    groups.truncate(MOST);
    groups
}

/// Each of the most asked queries, with each document that holds all of its terms.
fn answering(terms: &Terms, log: &[LoggedQuery]) -> Vec<(u32, u32)> {
    let mut asked = BTreeMap::<Vec<u32>, f32>::new();
    log.iter()
        .for_each(|logged| *asked.entry(query_terms(terms, &logged.query)).or_default() += 1.0);
    let (queries, times): (Vec<Vec<u32>>, Vec<f32>) = asked.into_iter().unzip();
    let mut most_asked: Vec<(u32, f32)> = (0..).zip(times).collect();
    Tally::keep_best(&mut most_asked, MOST);
    let answers = |(query, _): (u32, f32)| {
        let (stream, query_terms) = (&terms.stream, &queries[query as usize]);
        let rarest =
            query_terms.iter().map(|term| stream.places(*term)).min_by_key(|places| places.len());
        let mut documents: Vec<u32> =
            rarest.unwrap_or_default().iter().map(|place| stream.locate(*place).0).collect();
        documents.dedup();
        documents.retain(|document| {
            query_terms.iter().all(|term| {
                !stream.places_in(*term, stream.span(*document..document + 1)).is_empty()
            })
        });
        documents.into_iter().map(move |document| (query, document))
    };
    most_asked.into_iter().flat_map(answers).collect()
}

/// The content terms of a query, each as long as it can be.
pub(super) fn query_terms(terms: &Terms, query: &str) -> Vec<u32> {
    let words: Vec<String> =
        text::words(query).take(32).map(|word| text::fold(word.text)).collect();
    let (mut found, mut start) = (Vec::new(), 0);
    while start < words.len() {
        let longest = (start + 1..=words.len().min(start + 7))
            .rev()
            .find_map(|end| Some((terms.id(&words[start..end].join(" "))?, end)));
        found.extend(longest.map(|(term, _)| term).filter(|term| terms.get(*term).is_content));
        start = longest.map_or(start + 1, |(_, end)| end);
    }
    found
}

/// Each period, with each document that is dated to it or valid in it.
fn valid_together(corpus: &Corpus) -> impl Iterator<Item = (u32, u32)> {
    (0..).zip(&corpus.documents).flat_map(|(number, document)| {
        let valid = document.record.date.map(|date| {
            document.record.valid_to.map_or(date, |last| date.hull(Interval::day(last)))
        });
        valid
            .map_or(0..0, |valid| corpus.calendar.periods.touching(valid))
            .map(move |period| (period as u32, number))
    })
}
