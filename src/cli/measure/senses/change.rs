//! Change where there is none, and change that is planted.

use anstream::println;
use anyhow::Result;
use fastrand::Rng;
use rustc_hash::{FxHashMap, FxHashSet};

use super::{Mined, method_name, ratio, wordnet::WordNet};
use crate::{
    document::Document,
    senses::{Sense, SensesAnswer},
    text,
    time::Interval,
};

/// So many of the fullest periods are split.
const SPLIT_PERIODS: usize = 3;
/// The planted cases.
const CASES: usize = 30;
/// A planted word has at least so many uses in each period that matters.
const LEAST_USES: u32 = 10;

/// Deals a period's documents out to two years at random, and prints how many frequent nouns get a
/// sense that is not in both.
pub fn report_false(
    whole: &Mined,
    documents: &[Document],
    wordnet: &WordNet,
    mut random: Rng,
) -> Result<()> {
    let calendar = &whole.calendar;
    let mut eras: Vec<Interval> = calendar.eras.intervals().collect();
    eras.sort_by_key(|era| {
        std::cmp::Reverse(calendar.words_in(calendar.periods.touching(*era)) as u64)
    });
    println!("False change: nouns reported as changed between two random halves of one period");
    for era in eras.into_iter().take(SPLIT_PERIODS) {
        let is_within = |document: &&Document| {
            document.record.date.is_some_and(|date| era.contains(date.middle()))
        };
        let mut dealt: Vec<Document> = documents.iter().filter(is_within).cloned().collect();
        random.shuffle(&mut dealt);
        for (year, document) in [2000, 2001].into_iter().cycle().zip(&mut dealt) {
            document.record.date = Some(Interval::year(year));
        }
        let halves = Mined::new(dealt, wordnet)?;
        for coefficient in [None, Some(0.5)] {
            let (mut changed, mut covered) = (0, 0);
            for noun in &halves.nouns {
                let senses = halves.senses(noun, coefficient)?.senses;
                covered += usize::from(!senses.is_empty());
                changed += usize::from(
                    senses.iter().any(|sense| sense.from == sense.to || !sense.events.is_empty()),
                );
            }
            let (name, share) = (method_name(coefficient), ratio(changed, covered));
            println!("{era}  {name:<16}{share:>6.3}  ({changed} of {covered})");
        }
    }
    Ok(())
}

/// A word that takes over the uses of an unrelated one.
struct Case {
    host: String,
    guest: String,
    year: i32,
    /// The guest, and the terms that describe its senses.
    marks: FxHashSet<String>,
}

/// Writes one word for another from a year on, and prints how often the sense that it gains is
/// found: one that is described by at least two of the other word's terms, and is born within one
/// period of that year.
pub fn report_planted(
    whole: &Mined,
    mut documents: Vec<Document>,
    wordnet: &WordNet,
    least_share: f32,
    random: Rng,
) -> Result<()> {
    let cases = cases(whole, least_share, random)?;
    let mut swaps = FxHashMap::default();
    for case in &cases {
        swaps.extend(["", "s"].map(|ending| {
            (format!("{}{ending}", case.guest), (format!("{}{ending}", case.host), case.year))
        }));
    }
    for Document { record, text, .. } in &mut documents {
        let (mut planted, mut done) = (String::with_capacity(text.len()), 0);
        for word in text::words(text) {
            let swap = swaps.get(&word.text.to_lowercase());
            if let Some((host, _)) =
                swap.filter(|swap| record.date.is_some_and(|date| date.middle().year() >= swap.1))
            {
                planted.extend([&text[done..word.start], host]);
                done = word.span().end;
            }
        }
        *text = planted + &text[done..];
    }
    let (planted, period) = (Mined::new(documents, wordnet)?, whole.calendar.eras.unit().days());
    println!("Planted change: the second word is written as the first from the year on");
    let mut found = 0;
    for Case { host, guest, year, marks } in &cases {
        let is_guest =
            |sense: &&Sense| described(sense).filter(|term| marks.contains(*term)).count() >= 2;
        let error = |sense: &&Sense| sense.from.first.0.abs_diff(Interval::year(*year).first.0);
        let senses = planted.senses(host, None)?.senses;
        let best = senses.iter().filter(is_guest).min_by_key(error);
        let is_right = best.is_some_and(|sense| sense.birth.is_some() && error(&sense) <= period);
        let shown = best.map(|sense| format!("{} {}", sense.from, sense.terms.join(", ")));
        println!(
            "{:<7}{host} + {guest}, {year}: {}",
            if is_right { "found" } else { "missed" },
            shown.unwrap_or_default()
        );
        found += usize::from(is_right);
    }
    println!(
        "found and dated within one period: {:.3} ({found} of {})",
        ratio(found, cases.len()),
        cases.len()
    );
    Ok(())
}

fn described(sense: &Sense) -> impl Iterator<Item = &String> {
    sense.terms.iter().chain(&sense.companions)
}

/// Random pairs of nouns whose senses share no term, with a year in the middle half of the archive.
/// The host is in use around that year, and the guest from then on, with at least a share of the
/// uses of the two.
fn cases(whole: &Mined, least_share: f32, mut random: Rng) -> Result<Vec<Case>> {
    let (calendar, mut cases) = (&whole.calendar, Vec::<Case>::new());
    let marks = |answer: &SensesAnswer| -> FxHashSet<String> {
        answer.senses.iter().flat_map(described).chain([&answer.term]).cloned().collect()
    };
    for _ in 0..100 * CASES {
        let periods = calendar.periods.len();
        let year =
            calendar.periods.interval(random.usize(periods / 4..=3 * periods / 4)).first.year();
        let era = calendar.eras.nearest(Interval::year(year).first);
        let [host, guest] =
            [(); 2].map(|()| whole.nouns[random.usize(..whole.nouns.len().min(1000))].clone());
        let answers = [whole.senses(&host, None)?, whole.senses(&guest, None)?];
        let is_used = |answer: &SensesAnswer, first: usize| {
            answer.uses.iter().take(era + 2).skip(first).all(|uses| *uses >= LEAST_USES)
        };
        let is_fresh = cases.iter().all(|case| {
            [&host, &guest].iter().all(|word| **word != case.host && **word != case.guest)
        });
        let is_unrelated = marks(&answers[0]).is_disjoint(&marks(&answers[1]));
        let [own, gained] =
            answers.each_ref().map(|answer| answer.uses.iter().skip(era).sum::<u32>());
        let is_comparable = gained as f32 >= least_share * (own + gained) as f32;
        if cases.len() < CASES
            && is_fresh
            && is_unrelated
            && is_comparable
            && is_used(&answers[0], era.saturating_sub(1))
            && is_used(&answers[1], era)
        {
            cases.push(Case { host, guest, year, marks: marks(&answers[1]) });
        }
    }
    Ok(cases)
}
