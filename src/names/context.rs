//! What is answered from co-occurrence alone: a term's nearest terms, and Berberich's across-time
//! similarity as published.

use std::collections::BTreeMap;

use super::{EraTerms, NearestAnswer, NearestRequest, Related, lookup};
use crate::{
    index::{Company, Index, Tally},
    pack::{Result, all},
    time::Interval,
};

/// `P(u@R | v@T)`, the sum over `w` of `P(u | w@R) P(w | v@T)`, for the likeliest `u` other than `v`.
pub(super) fn across_time(
    index: &Index,
    term: u32,
    from: Interval,
    at: Interval,
    top: usize,
) -> Result<Vec<(u32, f32)>> {
    let in_era = |term: u32, time: Interval| {
        Ok(index
            .company(term)?
            .into_iter()
            .nth(index.calendar.eras.nearest(time.middle()))
            .unwrap_or_default())
    };
    let now: Company = in_era(term, from)?;
    let then = all(now.companions.iter().map(|(context, _)| in_era(*context, at)))?;
    let mut similar = similarities(&now, &then);
    similar.retain(|entry| entry.0 != term);
    Tally::keep_best(&mut similar, top);
    Ok(similar)
}

/// `then` holds the company that each of the companions in `now` kept at the other time.
fn similarities(now: &Company, then: &[Company]) -> Vec<(u32, f32)> {
    let mut sums = BTreeMap::<u32, f32>::new();
    for ((context, _), company) in now.companions.iter().zip(then) {
        for (other, _) in &company.companions {
            *sums.entry(*other).or_default() +=
                company.probability(*other) * now.probability(*context);
        }
    }
    sums.into_iter().collect()
}

/// The best of some scored terms that are not offensive.
pub(super) fn related(index: &Index, scored: &[(u32, f32)], top: usize) -> Result<Vec<Related>> {
    let labels =
        all(scored.iter().take(top.saturating_add(2)).map(|(term, _)| index.label(*term)))?;
    let fit = labels.into_iter().zip(scored).filter(|(label, _)| !label.is_offensive);
    Ok(fit
        .map(|(label, (_, score))| Related { term: label.display, score: *score })
        .take(top)
        .collect())
}

/// The eras that have any terms, with those.
pub(super) fn by_era(index: &Index, terms: Vec<Vec<Related>>) -> Vec<EraTerms> {
    let eras = index.calendar.eras.intervals().zip(terms).filter(|(_, terms)| !terms.is_empty());
    eras.map(|(era, terms)| EraTerms { from: era.ends().0, to: era.ends().1, terms }).collect()
}

/// Finds the terms that stood nearest to one in each era.
pub fn nearest(index: &Index, request: &NearestRequest) -> Result<NearestAnswer> {
    let Some(term) = lookup::term(index, &request.term)? else {
        return Ok(NearestAnswer::default());
    };
    let in_era = |company: Company| {
        let share = |&(other, count): &(u32, u32)| {
            (other, (count as f32 / company.uses.max(1) as f32).min(1.0))
        };
        related(
            index,
            &company.companions.iter().map(share).collect::<Vec<_>>(),
            request.top.unwrap_or(8) as usize,
        )
    };
    Ok(NearestAnswer { eras: by_era(index, all(index.company(term)?.into_iter().map(in_era))?) })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_published_sum_is_as_worked_by_hand() {
        let company = |total, companions: &[(u32, u32)]| Company {
            uses: 1,
            total,
            companions: companions.to_vec(),
        };
        let [music, portable, walkman, radio] = [0, 1, 2, 3];
        let ipod = company(4, &[(music, 3), (portable, 1)]);
        let then = [company(8, &[(walkman, 2), (radio, 4)]), company(2, &[(walkman, 2)])];
        assert_eq!(
            similarities(&ipod, &then),
            [(walkman, 0.75 * 0.25 + 0.25), (radio, 0.75 * 0.5)]
        );
    }
}
