//! Answering which names a thing had at a time.

use super::{
    Evidence, EvidenceKind, Method, Name, NamesAnswer, NamesRequest, confidence, context,
    kin::{self, Detail},
    lookup,
    ranker::{self, Relation, TIME_WEIGHTS},
    rules,
};
use crate::{
    index::{Index, Label, Series},
    pack::{Result, all},
    text,
    time::Interval,
};

/// A name that was given with full confidence leads the best mined one by this score.
const GIVEN_LEAD: f32 = 8.0;

/// A term that may stand for another at some time.
#[derive(Clone, Debug)]
pub struct Candidate {
    /// What is told of it.
    pub name: Name,
    /// Its number, if it is in the dictionary.
    pub term: Option<u32>,
    /// Its uses over time.
    pub series: Series,
    /// Its share of the ranker's belief among all the candidates, from 0 to 1.
    pub share: f32,
}

impl Candidate {
    pub(super) fn new(index: &Index, term: Option<u32>, label: Label, series: Series) -> Candidate {
        let (from, to) = lookup::years(index, &series).map(Interval::ends).unzip();
        let counts = series.dense(index.calendar.periods.len());
        let name = Name {
            term: label.display,
            from,
            to,
            counts,
            offensive: label.is_offensive,
            ..Name::default()
        };
        Candidate { name, term, series, share: 0.0 }
    }

    /// The term with this number.
    pub fn of(index: &Index, term: u32) -> Result<Candidate> {
        lookup::described(index, term)
            .map(|(label, series)| Candidate::new(index, Some(term), label, series))
    }

    /// The term that was typed, if the archive uses it.
    pub fn typed(index: &Index, term: &str) -> Result<Option<Candidate>> {
        lookup::term(index, term)?.map(|term| Candidate::of(index, term)).transpose()
    }
}

/// Finds the other names of a thing.
pub fn names(index: &Index, request: &NamesRequest) -> Result<NamesAnswer> {
    let own = Candidate::typed(index, &request.term);
    let found = names_at(index, &request.term, request.at, request.method)?;
    let terms = found
        .into_iter()
        .map(|candidate| candidate.name)
        .take(request.top.unwrap_or(10) as usize)
        .collect();
    Ok(NamesAnswer { own: own?.map(|own| Name { confidence: 1.0, sure: true, ..own.name }), terms })
}

/// The candidate names of a term at a time, best first. Without a time, the surest come first.
pub fn names_at(
    index: &Index,
    term: &str,
    at: Option<Interval>,
    method: Method,
) -> Result<Vec<Candidate>> {
    if method != Method::Default {
        return published(index, term, None, at, method);
    }
    let mined = mined(index, term);
    let (given, mut scored) = (given(index, term)?, mined?);
    for (mut candidate, score) in given {
        let same = scored
            .iter()
            .position(|(known, _)| text::key(&known.name.term) == text::key(&candidate.name.term));
        let (evidence, mined_score) = same
            .map(|at| scored.remove(at))
            .map_or((Vec::new(), score), |(known, score)| (known.name.evidence, score));
        candidate.name.evidence.extend(evidence);
        scored.push((candidate, score.max(mined_score)));
    }
    for (candidate, score) in &mut scored {
        *score += match at {
            Some(at) => ranker::score(
                &TIME_WEIGHTS,
                &ranker::time_features(&index.calendar, &candidate.series, at),
                Relation::Name,
            ),
            None => 2.0 * GIVEN_LEAD * candidate.name.confidence,
        };
    }
    Ok(ranked(scored))
}

/// The candidates, best first, each with its share.
pub(super) fn ranked(mut scored: Vec<(Candidate, f32)>) -> Vec<Candidate> {
    scored.sort_by(|one, other| other.1.total_cmp(&one.1));
    let shares = ranker::softmax(scored.iter().map(|entry| entry.1));
    scored
        .into_iter()
        .zip(shares)
        .map(|((candidate, _), share)| Candidate { share, ..candidate })
        .collect()
}

/// The candidates by a published method, whose score is given as the confidence. A missing time is
/// that of the term's greatest use.
pub(super) fn published(
    index: &Index,
    term: &str,
    from: Option<Interval>,
    at: Option<Interval>,
    method: Method,
) -> Result<Vec<Candidate>> {
    let Some(id) = lookup::term(index, term)? else { return Ok(Vec::new()) };
    let scored = match (method, lookup::heyday(index, &index.series(id)?)) {
        (Method::Context, Some(heyday)) => {
            context::across_time(index, id, from.unwrap_or(heyday), at.unwrap_or(heyday), 20)?
        }
        _ => rules::consequents(index, id)?,
    };
    let sum: f32 = scored.iter().map(|entry| entry.1).sum();
    let mut found = all(scored.iter().map(|&(term, score)| {
        let candidate = Candidate::of(index, term)?;
        let confidence = if method == Method::Context { score } else { score / sum };
        Ok(Candidate {
            share: score / sum,
            name: Name { confidence, ..candidate.name },
            ..candidate
        })
    }))?;
    found.retain(|candidate| {
        at.is_none_or(|at| ranker::uses_around(&index.calendar, &candidate.series, at) > 0.0)
    });
    Ok(found)
}

fn mined(index: &Index, term: &str) -> Result<Vec<(Candidate, f32)>> {
    let kin = lookup::term(index, term)?.map(|term| kin::read(index, term)).transpose()?;
    let Some(kin) = kin.filter(|kin| !kin.names.is_empty()) else { return respelt(index, term) };
    let details = kin.details.iter().copied().chain(std::iter::repeat(Detail::default()));
    all(kin.names.iter().zip(details).map(|(stored, detail)| {
        let via = detail.via.map(|via| index.label(via)).transpose();
        let mut candidate = Candidate::of(index, stored.term)?;
        candidate.name.confidence = detail.confidence();
        candidate.name.sure = detail.confidence() >= confidence::SURE;
        candidate.name.evidence = detail.evidence();
        candidate.name.via = via?.map(|label| label.display);
        Ok((candidate, stored.score()))
    }))
}

/// All that can be offered for a term that is too rare to be mined: those that are spelt like it.
fn respelt(index: &Index, term: &str) -> Result<Vec<(Candidate, f32)>> {
    all(index.spelt_like(&text::key(term))?.into_iter().take(3).zip(0u8..).map(|(term, place)| {
        let mut candidate = Candidate::of(index, term)?;
        candidate.name.evidence = vec![Evidence { kind: EvidenceKind::Spelling, strength: 0.5 }];
        Ok((candidate, -f32::from(place)))
    }))
}

/// The names that the curator, the gazetteer or links give.
fn given(index: &Index, term: &str) -> Result<Vec<(Candidate, f32)>> {
    let aliases = lookup::aliases(index, term)?;
    all(aliases
        .iter()
        .filter(|alias| !alias.is_counterpart)
        .filter_map(|alias| alias.given.map(|given| (alias, given)))
        .map(|(alias, (kind, percent))| {
            let (term, series) =
                (index.term(&text::key(&alias.name)), lookup::series_of(index, alias)?);
            let label = Label {
                display: alias.name.clone(),
                count: 0,
                is_proper: false,
                is_offensive: alias.is_offensive,
            };
            let (mut candidate, confidence) =
                (Candidate::new(index, term?, label, series), f32::from(percent) / 100.0);
            candidate.name = Name {
                confidence,
                sure: alias.is_sure,
                evidence: vec![Evidence { kind, strength: confidence }],
                ..candidate.name
            };
            Ok((candidate, GIVEN_LEAD * (2.0 * confidence - 1.0)))
        }))
}
