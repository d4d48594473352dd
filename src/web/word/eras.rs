//! A term's counterparts and its company, era by era.

use super::{About, method, why::Why};
use crate::{
    names::{CounterpartsRequest, EraTerms, NearestRequest, Related},
    time::Interval,
    web::{
        ask::use_overview,
        charts::{
            Cell, Drawing, Figure, Table, label, label_width, path_through, rect, series, shortened,
        },
        parts::rounded,
        prelude::*,
    },
};

const LINE: f64 = 30.0;
const TOUCH_LINE: f64 = 44.0;
const HEADING: f64 = 30.0;

/// What had the term's role at other times. A tap on one tells why.
#[component]
pub(super) fn Counterparts(About { term }: &About) -> Html {
    let App { route, page, .. } = use_app();
    let span = use_span();
    let request = CounterpartsRequest {
        term: term.to_string(),
        top: Some(3),
        method: method(&route),
        ..Default::default()
    };
    use_answer(Some(request)).show(|answer| {
        let asked_about = route.text("role");
        let here = route.clone();
        let why = move |_: &EraTerms, other: &str| here.with("role", other);
        html! {
            if !answer.eras.is_empty() {
                <section class="stack">
                    {figure("word.counterparts", &answer.eras, span, page.kiosk(), why)}
                    if !asked_about.is_empty() { <Why {term} other={asked_about} /> }
                </section>
            }
        }
    })
}

/// The terms that stood nearest to the term. A tap on one finds the two together.
#[component]
pub(super) fn Nearest(About { term }: &About) -> Html {
    let (kiosk, span) = (use_app().page.kiosk(), use_span());
    use_answer(Some(NearestRequest { term: term.to_string(), top: Some(5) })).show(|answer| {
        let term = term.clone();
        let together = move |era: &EraTerms, other: &str| Route::search(&format!("{term} {other}")).during(era.from.hull(era.to));
        html! { if !answer.eras.is_empty() { {figure("word.nearest", &answer.eras, span, kiosk, together)} } }
    })
}

/// The archive's time. Its first and last era may reach beyond that.
#[hook]
fn use_span() -> Interval {
    let span = use_overview().answer.and_then(|overview| Some(overview.from?.hull(overview.to?)));
    span.map_or(Interval::ALWAYS, rounded)
}

fn figure(
    words: &str,
    eras: &[EraTerms],
    span: Interval,
    kiosk: bool,
    to: impl Fn(&EraTerms, &str) -> Route + 'static,
) -> Html {
    let clipped = |era: &EraTerms| {
        let (from, to) = era.from.hull(era.to).overlap(span)?.ends();
        Some(EraTerms { from, to, ..era.clone() })
    };
    let eras: Vec<EraTerms> = eras.iter().map(|era| clipped(era).unwrap_or(era.clone())).collect();
    let row = |era: &EraTerms, other: &Related| {
        let term = Cell::text(other.term.clone()).leading_to(to(era, &other.term));
        vec![Cell::text(date(era.from.hull(era.to))), term, Cell::number(other.score, 2)]
    };
    let rows = eras.iter().flat_map(|era| era.terms.iter().map(|other| row(era, other)));
    let table = Table::new(&["figure.period", "word.term", "search.how.score"], rows);
    let line = if kiosk { TOUCH_LINE } else { LINE };
    html! {
        <Figure title={word(&format!("{words}.title"))} hint={word(&format!("{words}.hint"))} {table}
            draw={move |width| columns(&eras, &to, line, width)} />
    }
}

/// A column of terms for each era, with a bar under each term, in as many rows as that takes.
fn columns(
    eras: &[EraTerms],
    to: &dyn Fn(&EraTerms, &str) -> Route,
    line: f64,
    width: f64,
) -> Drawing {
    let terms = || eras.iter().flat_map(|era| &era.terms);
    let widest =
        terms().map(|other| label_width(&other.term) * 1.1).fold(130.0, f64::max).min(170.0);
    let across = ((width / widest) as usize).max(2);
    let across = eras.len().div_ceil(eras.len().div_ceil(across)).max(across.min(4));
    let column = width / across as f64;
    let block =
        HEADING + line * eras.iter().map(|era| era.terms.len()).max().unwrap_or(0) as f64 + 14.0;
    let best = terms().map(|other| other.score).fold(f32::MIN_POSITIVE, f32::max);
    let era = |(index, era): (usize, &EraTerms)| {
        let (left, top) = ((index % across) as f64 * column, (index / across) as f64 * block);
        let room = column - 16.0;
        let entry = |(rank, other): (usize, &Related)| {
            let y = top + HEADING + rank as f64 * line;
            html! {
                <a href={to(era, &other.term).href()}>
                    <title>{&other.term}</title>
                    {rect("target", (left, left + room), (y, y + line))}
                    {label("term", (left, y + 17.0), shortened(&other.term, room))}
                    {rect(classes!("solid", series(0)), (left, left + room * f64::from(other.score / best)), (y + 23.0, y + 25.0))}
                </a>
            }
        };
        html! {
            <g>
                {label("tick", (left, top + 18.0), date(era.from.hull(era.to)))}
                <path class="axis" d={path_through([(left, top + 25.0), (left + room, top + 25.0)])} />
                {for era.terms.iter().enumerate().map(entry)}
            </g>
        }
    };
    Drawing {
        height: eras.len().div_ceil(across) as f64 * block - 10.0,
        content: eras.iter().enumerate().map(era).collect(),
    }
}
