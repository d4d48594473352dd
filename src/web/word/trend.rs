//! Uses per million words over time, for several terms side by side.

use super::{
    curves::{Pointer, curves},
    names_request, terms,
};
use crate::{
    names::Method,
    search::{Trend, TrendAnswer, TrendRequest},
    time::Unit,
    web::{
        charts::{Cell, Figure, Table},
        parts::{announced, content_note, note},
        prelude::*,
    },
};

const MOST_TERMS: usize = 7;
/// With fewer uses than this, a curve is said to be thin evidence.
const FEW_USES: f32 = 20.0;

/// How many periods on either side a rate is taken over.
pub(super) fn smoothing(route: &Route) -> u32 {
    route.get("smoothing").unwrap_or(2)
}

/// The request for the terms of the address. A term on its own brings its sure names.
#[hook]
pub(super) fn use_trends() -> Asked<TrendAnswer> {
    let route = use_app().route;
    let mut terms = terms(&route);
    let alone = terms.len() == 1;
    let names = use_answer(names_request(&route, Method::Default).filter(|_| alone));
    let sure = names
        .answer
        .iter()
        .filter(|_| !names.waiting)
        .flat_map(|names| &names.terms)
        .filter(|name| name.sure);
    terms.extend(sure.map(|name| name.term.clone()));
    terms.truncate(MOST_TERMS);
    let granularity = route.get("months").map(Unit::Months);
    use_answer((!terms.is_empty()).then(|| TrendRequest {
        terms,
        granularity,
        smoothing: smoothing(&route),
    }))
}

/// Whether an archive that has dates never uses any of the terms.
pub(super) fn is_unused(answer: &TrendAnswer) -> bool {
    let mut counts = answer.trends.iter().flat_map(|trend| &trend.counts);
    answer.periods.len() > 1 && counts.all(|count| *count == 0.0)
}

/// The curves of the terms in the address.
#[component]
pub fn Trends() -> Html {
    let asked = use_trends();
    let pointer = if use_app().page.kiosk() { Pointer::Finger } else { Pointer::Fine };
    let uses = |trend: &Trend| trend.counts.iter().sum::<f32>();
    let told = |trend: &Trend| {
        format!("{} {}.", quoted(&trend.term), counted("word.used", uses(trend).round() as usize))
    };
    let summary = asked
        .answer
        .as_ref()
        .map(|answer| Vec::from_iter(answer.trends.iter().map(told)).join(" "));
    let summary = AttrValue::from(summary.unwrap_or_default());
    let figure = asked.show(|answer| {
        let total: f32 = answer.trends.iter().map(uses).sum();
        if answer.periods.len() < 2 {
            return note(word("word.needs_dates"));
        } else if is_unused(answer) {
            return note(word("word.unused"));
        }
        let (shown, legend) = (answer.clone(), Vec::from_iter(answer.trends.iter().map(|trend| quoted(&trend.term))));
        html! {
            <>
                if answer.trends.iter().any(|trend| trend.offensive) { {content_note()} }
                <Figure title={word("word.trend.title")} hint={format!("{summary} {}", word("word.trend.hint"))} {legend}
                    table={table(answer)} draw={move |width| curves(&shown, width, Some(pointer))} />
                if total < FEW_USES { {note(word("word.thin"))} }
            </>
        }
    });
    html! { <section class="stack">{announced(summary)}{figure}</section> }
}

fn table(TrendAnswer { periods, words, trends }: &TrendAnswer) -> Table {
    let mut columns = vec![word("figure.period"), word("word.trend.words")];
    for trend in trends {
        columns.extend(
            ["word.trend.uses_of", "word.trend.rate_of"]
                .map(|key| sentence(key, &[("term", &trend.term)])),
        );
    }
    let row = |at: usize| {
        let cells = |trend: &Trend| {
            let uses =
                Cell::number(trend.counts[at], if trend.counts[at].fract() == 0.0 { 0 } else { 2 });
            let passages = Route::passages(&trend.term).during(periods[at]);
            [
                if trend.counts[at] > 0.0 { uses.leading_to(passages) } else { uses },
                Cell::number(trend.per_million[at], 1),
            ]
        };
        [Cell::text(date(periods[at])), Cell::number(words[at], 0)]
            .into_iter()
            .chain(trends.iter().flat_map(cells))
            .collect()
    };
    Table { columns, rows: (0..periods.len()).map(row).collect() }
}
