//! Answering what had a term's role at another time.

use super::{
    CounterpartsAnswer, CounterpartsRequest, Method, Related,
    candidates::{self, Candidate},
    confidence, context, kin, lookup,
    ranker::{self, CONTEMPORARY_WEIGHT, Relation, TIME_WEIGHTS},
};
use crate::{
    index::Index,
    pack::{Result, all},
    text,
    time::Interval,
};

/// A holder of a role that links vouch for leads the best mined one by this score.
const LINKED_LEAD: f32 = 4.0;
/// An era is given only the counterparts that have this share of their uses in it.
const LEAST_SHARE_IN_ERA: f32 = 0.15;

/// Finds what had the same role at another time.
pub fn counterparts(index: &Index, request: &CounterpartsRequest) -> Result<CounterpartsAnswer> {
    let CounterpartsRequest { term, from, at, method, top } = request;
    let shown = |found: Vec<Candidate>| {
        let fit = found
            .into_iter()
            .filter(|candidate| !candidate.name.offensive)
            .take(top.unwrap_or(10) as usize);
        fit.map(|candidate| Related { term: candidate.name.term, score: candidate.share })
            .collect::<Vec<_>>()
    };
    if let Some(at) = at {
        return Ok(CounterpartsAnswer {
            terms: shown(counterparts_at(index, term, *from, *at, *method)?),
            eras: Vec::new(),
        });
    }
    let own = holder(index, term)?;
    let heyday = from.or_else(|| lookup::heyday(index, &own?.series));
    let in_era = |era: Interval| {
        let mut found = counterparts_at(index, term, *from, era, *method)?;
        let belongs = |candidate: &Candidate| {
            candidate.series.sum(index.calendar.periods.touching(era))
                >= LEAST_SHARE_IN_ERA * candidate.series.total()
        };
        found.retain(|candidate| {
            *method != Method::Default
                || belongs(candidate) && heyday.is_none_or(|heyday| !era.contains(heyday.middle()))
        });
        Ok(shown(found))
    };
    Ok(CounterpartsAnswer {
        terms: Vec::new(),
        eras: context::by_era(index, all(index.calendar.eras.intervals().map(in_era))?),
    })
}

/// The term as typed, or else the surname by which the archive knows its bearer.
fn holder(index: &Index, term: &str) -> Result<Option<Candidate>> {
    let found = Candidate::typed(index, term)?;
    let Some(last) = text::words(term).skip(1).last().filter(|_| found.is_none()) else {
        return Ok(found);
    };
    let surname = Candidate::typed(index, last.text)?;
    let kin = surname.as_ref().and_then(|surname| surname.term).map(|term| kin::read(index, term));
    let is_person = kin.transpose()?.is_some_and(|kin| kin.is_person);
    Ok(surname.filter(|_| is_person))
}

/// The candidates for a term's role at a time, best first. Its sure names are none of them.
pub fn counterparts_at(
    index: &Index,
    term: &str,
    from: Option<Interval>,
    at: Interval,
    method: Method,
) -> Result<Vec<Candidate>> {
    if method != Method::Default {
        return candidates::published(index, term, from, Some(at), method);
    }
    let aliases = lookup::aliases(index, term);
    let own = holder(index, term)?;
    let kin = own
        .as_ref()
        .and_then(|own| own.term)
        .map(|term| kin::read(index, term))
        .transpose()?
        .unwrap_or_default();
    let aliases = aliases?;
    let mut stored: Vec<(u32, f32)> =
        kin.counterparts.iter().map(|stored| (stored.term, stored.score())).collect();
    let linked = aliases.iter().filter(|alias| alias.is_counterpart && alias.given.is_some());
    for term in all(linked.map(|alias| index.term(&text::key(&alias.name))))?.into_iter().flatten()
    {
        stored.retain(|known| known.0 != term);
        stored.push((term, LINKED_LEAD));
    }
    let is_name = |term: u32| {
        kin.names
            .iter()
            .zip(&kin.details)
            .any(|(name, detail)| name.term == term && detail.confidence() >= confidence::SURE)
    };
    let from = from.or_else(|| lookup::heyday(index, &own?.series));
    let mut scored =
        all(stored.into_iter().filter(|(term, _)| !is_name(*term)).map(|(term, score)| {
            let (candidate, calendar) = (Candidate::of(index, term)?, &index.calendar);
            let then = ranker::score(
                &TIME_WEIGHTS,
                &ranker::time_features(calendar, &candidate.series, at),
                Relation::Counterpart,
            );
            let contemporary = from
                .map_or(0.0, |from| ranker::contemporary(calendar, &candidate.series, from, at));
            Ok((candidate, score + then + CONTEMPORARY_WEIGHT * contemporary))
        }))?;
    scored.retain(|(candidate, _)| {
        !aliases
            .iter()
            .any(|alias| alias.is_sure && text::key(&alias.name) == text::key(&candidate.name.term))
    });
    Ok(candidates::ranked(scored))
}
