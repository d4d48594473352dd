//! How often terms are used over time.

use serde::{Deserialize, Serialize};

use super::{gather, plan::Plan, query::Query};
use crate::{
    index::{Index, Key},
    pack::{Error, Result, all},
    text,
    time::{Interval, Periods, Unit},
};

const MOST_TERMS: usize = 20;

/// Counts terms over time.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct TrendRequest {
    /// Words or phrases. A proper name is counted as spelt, and anything else in all its inflections.
    pub terms: Vec<String>,
    /// The length of a period. The default and the shortest is the archive's own.
    pub granularity: Option<Unit>,
    /// Each rate is taken over so many periods on either side as well. The default is 0.
    #[serde(default)]
    pub smoothing: u32,
}

/// Terms over time.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct TrendAnswer {
    /// The periods.
    pub periods: Vec<Interval>,
    /// The words written in each. Where there are few, the rates are thin evidence.
    pub words: Vec<f32>,
    /// One trend for each term that was asked for.
    pub trends: Vec<Trend>,
}

/// One term over time.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Trend {
    /// The term, as the archive writes it if it does.
    pub term: String,
    /// Its uses in each period.
    pub counts: Vec<f32>,
    /// Its uses in a million words of each period, smoothed.
    pub per_million: Vec<f32>,
    /// Whether it is marked as offensive.
    pub offensive: bool,
}

/// Counts terms over time.
pub fn trend(index: &Index, request: &TrendRequest) -> Result<TrendAnswer> {
    if request.terms.len() > MOST_TERMS {
        return Err(Error::Refused(format!("a trend may have at most {MOST_TERMS} terms")));
    }
    let own = index.calendar.periods;
    let coarser = request.granularity.filter(|unit| unit.days() > own.unit().days());
    let periods =
        coarser.zip(index.calendar.span).map_or(own, |(unit, span)| Periods::covering(span, unit));
    let regroup = |counts: &[f32]| {
        let mut sums = vec![0.0; periods.len()];
        own.intervals()
            .zip(counts)
            .for_each(|(period, count)| sums[periods.nearest(period.middle())] += count);
        sums
    };
    let words = regroup(&index.calendar.words_by_period);
    let around = |values: &[f32], period: usize| -> f32 {
        let reach = request.smoothing as usize;
        values[period.saturating_sub(reach)
            ..values.len().min(period.saturating_add(reach).saturating_add(1))]
            .iter()
            .sum()
    };
    let mut trends = all(request.terms.iter().map(|term| count(index, term)))?;
    for trend in &mut trends {
        trend.counts = regroup(&trend.counts);
        trend.per_million = (0..words.len())
            .map(|at| 1e6 * around(&trend.counts, at) / around(&words, at).max(1.0))
            .collect();
    }
    Ok(TrendAnswer { periods: periods.intervals().collect(), words, trends })
}

/// The uses of a term in each of the archive's own periods.
fn count(index: &Index, term: &str) -> Result<Trend> {
    let key = text::key(term);
    let known = index.term(&key)?.map(|id| index.label(id).map(|label| (id, label))).transpose()?;
    let counts = match &known {
        Some((id, label)) if label.is_proper => {
            index.series(*id)?.dense(index.calendar.periods.len())
        }
        _ => {
            let postings = if known.is_some() && key.contains(' ') && !term.contains('-') {
                index.postings(&Key::Phrase(index.language.stem_key(&key)))?
            } else {
                let quoted = format!("\"{}\"", term.replace(super::query::QUOTES, " "));
                let plan = Plan::literal(index, Query::parse(&quoted, index.language)?);
                let routes = gather::routes(index, &plan)?;
                plan.needs
                    .first()
                    .map(|need| gather::need(&plan, &routes, need).into_owned())
                    .unwrap_or_default()
            };
            let in_texts = postings.iter().filter(|posting| posting.passage > 0);
            index
                .calendar
                .by_period(in_texts.map(|posting| (posting.document, posting.count.into())))
        }
    };
    let (term, offensive) =
        known.map_or((term.to_owned(), false), |(_, label)| (label.display, label.is_offensive));
    Ok(Trend { term, counts, per_million: Vec::new(), offensive })
}
