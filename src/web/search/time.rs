//! The time of a query: the times that it states, those that it implies, and "as of".

use super::{Found, refinements::removable};
use crate::{
    search::{ImplicitTime, QueryTime, RefineRequest, SearchAnswer, TimeSource},
    time::Interval,
    web::{
        ask::use_overview,
        parts::{Menu, captioned, chip, years},
        prelude::*,
    },
};

/// A time whose ends may be open, in words. With both open it is nothing.
pub fn stretch(from: Option<Interval>, to: Option<Interval>) -> Option<AttrValue> {
    match (from, to) {
        (None, None) => None,
        (Some(from), None) => Some(sentence("search.since", &[("time", &date(from))])),
        (None, Some(to)) => Some(sentence("search.until", &[("time", &date(to))])),
        (from, to) => Some(years(from, to)),
    }
}

/// The ends of each time that ranks the hits, whether it is stated or implied.
pub fn ranking(
    answer: &SearchAnswer,
) -> impl Iterator<Item = (Option<Interval>, Option<Interval>)> {
    let implied = answer.periods.iter().filter(|time| time.ranks);
    let stated = answer.times.iter().map(|time| (time.from, time.to));
    stated.chain(implied.map(|time| (Some(time.from), Some(time.to))))
}

/// A chip for each time that ranks the hits, and for each setting that concerns time.
pub fn in_force(answer: &SearchAnswer, route: &Route) -> Vec<Html> {
    let timeless = route.with("timeless", "true");
    let chip =
        |time: AttrValue| removable("time".into(), &timeless, time, word("search.time.first"));
    let mut chips: Vec<Html> =
        ranking(answer).filter_map(|(from, to)| stretch(from, to)).map(chip).collect();
    if route.text("timeless") == "true" {
        chips.push(removable(
            Classes::new(),
            &route.without("timeless"),
            word("search.time.timeless"),
            "".into(),
        ));
    }
    if let Some(time) = route.get("as_of") {
        let text = sentence("search.time.as_of_chip", &[("time", &date(time))]);
        chips.push(removable(Classes::new(), &route.without("as_of"), text, "".into()));
    }
    chips
}

/// The times to tap, or once one is chosen, the words of that time.
#[component]
pub(super) fn Periods(Found { answer }: &Found) -> Html {
    let route = use_app().route.without("page");
    let (from, to) = (route.get("from"), route.get("to"));
    let is_chosen = |time: &ImplicitTime| (from, to) == (Some(time.from), Some(time.to));
    let query = route.text("q");
    let refined = use_answer(answer.periods.iter().any(is_chosen).then(|| RefineRequest {
        query: query.clone(),
        from,
        to,
    }));
    let terms =
        refined.answer.iter().filter(|_| !refined.waiting).flat_map(|refined| &refined.terms);
    let added = terms.map(|found| {
        chip(
            "offered",
            &route.with("q", format!("{query} {}", found.term)),
            found.term.clone(),
            "".into(),
        )
    });

    let mut offered: Vec<Html> = Vec::new();
    for (at, time) in answer.periods.iter().enumerate().filter(|_| from.or(to).is_none()) {
        let days = |time: &ImplicitTime| time.from.hull(time.to);
        if answer.periods[..at].iter().all(|earlier| days(earlier).overlap(days(time)).is_none()) {
            let remark = if time.source == TimeSource::QueryLog {
                word("search.time.asked")
            } else {
                "".into()
            };
            offered.push(chip("offered time", &route.during(days(time)), date(days(time)), remark));
        }
    }
    let only = |time: &QueryTime| {
        let end = |end: Option<Interval>| end.map(|end| end.to_string()).unwrap_or_default();
        let to = route.with("from", end(time.from)).with("to", end(time.to));
        Some(chip("offered time", &to, stretch(time.from, time.to)?, "".into()))
    };
    let stated = answer.times.iter().filter(|_| from.or(to).is_none()).filter_map(only);
    html! {
        <>
            {captioned(word("search.time.periods"), offered)}
            {captioned(word("search.time.only"), stated.collect())}
            {captioned(word("search.time.terms"), added.collect())}
            if answer.versioned { <AsOf /> }
        </>
    }
}

#[component]
fn AsOf() -> Html {
    let app = use_app();
    let Some(overview) = use_overview().answer else { return Html::default() };
    let chosen = app.route.get::<Interval>("as_of");
    let mut times: Vec<Interval> = overview.periods.iter().map(|period| period.ends().1).collect();
    times.extend(chosen.filter(|chosen| !times.contains(chosen)));
    let any = (String::new(), word("search.time.any"));
    let options: Rc<[_]> =
        [any].into_iter().chain(times.iter().map(|time| (time.to_string(), date(*time)))).collect();
    let on_pick = app.going(|route, time: String| route.without("page").with("as_of", time));
    let value = chosen.map(|time| time.to_string()).unwrap_or_default();
    html! { <div class="row years"><Menu label={word("search.time.as_of")} {options} {value} {on_pick} /></div> }
}
