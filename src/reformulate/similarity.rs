//! Whether a term needs a change at all, and how well each candidate stands for it.

use libm::{expf, logf};

use crate::{
    index::{Calendar, Index},
    names::{self, Candidate, Method},
    pack::Result,
    text,
    time::Interval,
};

/// The uses that a term counts as having in a time that never uses it.
const UNSEEN_USES: f32 = 0.002;
/// The odds of a change are a logistic model, fitted to renamed and to ordinary terms. These are
/// its constant, and the weights of the best name's confidence, of the term's being alive then, and
/// of the ratio of their uses.
const CHANGE_WEIGHTS: [f32; 4] = [-0.1, 0.9, -2.0, 0.55];
/// With so many uses, an ordinary word is half alive.
const WELL_USED: f32 = 10.0;
/// The similarity of what only had the role of a term that nobody used then.
const HOLDER_SIMILARITY: f32 = 0.01;

/// The uses of a term in a million words of a time.
pub(super) fn popularity(calendar: &Calendar, term: Option<&Candidate>, at: Interval) -> f32 {
    1e6 * uses(calendar, term, at).max(UNSEEN_USES) / names::words_around(calendar, at).max(1.0)
}

fn uses(calendar: &Calendar, term: Option<&Candidate>, at: Interval) -> f32 {
    term.map_or(0.0, |term| names::uses_around(calendar, &term.series, at))
}

/// The other terms that may stand for one, most similar first. The term's own similarity is 1.
pub(super) fn others(
    index: &Index,
    term: &str,
    own: Option<&Candidate>,
    (at, method): (Interval, Method),
) -> Result<Vec<(f32, Candidate)>> {
    let calendar = &index.calendar;
    let stems = |term: &str| index.language.stem_key(&text::key(term));
    let is_fit = |other: &Candidate| {
        let is_inflection = other.name.confidence < 0.5 && stems(&other.name.term) == stems(term);
        !other.name.offensive && !is_inflection && uses(calendar, Some(other), at) > 0.0
    };
    let found = names::names_at(index, term, Some(at), method);
    let needs_holder = method == Method::Default && uses(calendar, own, at) == 0.0;
    let holders = needs_holder.then(|| names::counterparts_at(index, term, None, at, method));
    let [found, holders] = [found?, holders.transpose()?.unwrap_or_default()]
        .map(|all| all.into_iter().filter(is_fit).collect::<Vec<_>>());
    if method != Method::Default {
        return Ok(found.into_iter().map(|other| (other.share, other)).collect());
    }
    // A path multiplies similarity by popularity, which the ranker has weighed already.
    let popularity = |term: Option<&Candidate>| popularity(calendar, term, at);
    let spread = |all: Vec<Candidate>, similarity: &dyn Fn(&Candidate) -> f32| {
        let best =
            all.first().map(|best| similarity(best) * popularity(Some(best)) / best.share.powi(2));
        let of =
            |other: &Candidate| best.unwrap_or(0.0) * other.share.powi(2) / popularity(Some(other));
        all.into_iter().map(|other| (of(&other), other)).collect::<Vec<_>>()
    };
    let mut scored = spread(found, &|best| {
        odds_of_change(calendar, own, best, at) * popularity(own) / popularity(Some(best))
    });
    for (similarity, holder) in spread(holders, &|_| HOLDER_SIMILARITY) {
        if scored.iter().all(|(_, name)| name.term != holder.term) {
            scored.push((similarity, holder));
        }
    }
    scored.retain(|entry| entry.0 > 1e-6);
    scored.sort_by(|one, other| other.0.total_cmp(&one.0));
    Ok(scored)
}

fn odds_of_change(
    calendar: &Calendar,
    own: Option<&Candidate>,
    best: &Candidate,
    at: Interval,
) -> f32 {
    let alive = own.map_or(0.0, |own| aliveness(calendar, own, at));
    let ratio = (uses(calendar, Some(best), at) + 0.5) / (uses(calendar, own, at) + 0.5);
    let features = [1.0, logf(best.name.confidence + 0.02), logf(alive + 0.01), logf(ratio)];
    expf(CHANGE_WEIGHTS.iter().zip(features).map(|(weight, feature)| weight * feature).sum())
}

/// The lesser of a term's rates up to a time and from it on, as a share of its rate at all times.
/// An ordinary word is alive too if it is well used just before and after, however it has declined.
fn aliveness(calendar: &Calendar, term: &Candidate, at: Interval) -> f32 {
    let (first, end) = (calendar.periods.nearest(at.first), calendar.periods.nearest(at.last) + 1);
    let (all, reach) = (calendar.periods.len(), calendar.periods.len().div_ceil(20));
    let [before, after, always] = [0..end, first..all, 0..all]
        .map(|periods| term.series.sum(periods.clone()) / calendar.words_in(periods).max(1.0));
    let near = f32::min(
        term.series.sum(first.saturating_sub(reach)..end),
        term.series.sum(first..end + reach),
    );
    let is_ordinary = term.name.term.starts_with(char::is_lowercase);
    (before.min(after) / always).min(1.0).max(f32::from(is_ordinary) * near / (near + WELL_USED))
}
