//! The words whose meaning changed most.

use crate::{
    senses::{Change, ChangesRequest},
    time::Interval,
    web::{
        ask::use_overview,
        charts::{
            Cell, Drawing, Figure, Scale, Table, fitting, label, px, rect, series, time_axis,
        },
        home::is_hidden,
        parts::{note, rounded},
        prelude::*,
    },
};

const WORDS: u32 = 12;

/// A way into the Word view.
#[component]
pub fn Changes() -> Html {
    let site = use_app().site;
    let overview = use_overview().answer;
    use_answer(Some(ChangesRequest { top: Some(WORDS) })).show(|answer| {
        let Some(overview) = overview else { return Html::default() };
        let words: Vec<Change> = answer.words.iter().filter(|change| !is_hidden(&site, &change.term)).cloned().collect();
        let Some((from, to)) = overview.from.zip(overview.to).filter(|_| !words.is_empty()) else {
            let lack = if overview.periods.len() < 2 { "word.needs_dates" } else { "senses.changes.none" };
            return html! { <section class="stack"><h2>{word("senses.changes.title")}</h2>{note(word(lack))}</section> };
        };
        let row = |change: &Change| {
            vec![
                Cell::text(change.term.clone()).leading_to(Route::word(&change.term)),
                Cell::text(change.before.join(", ")),
                Cell::text(date(rounded(change.at))),
                Cell::text(change.after.join(", ")),
                Cell::number(change.score, 2),
            ]
        };
        let columns = ["word.term", "senses.changes.before", "senses.changes.at", "senses.changes.after", "search.how.score"];
        html! {
            <Figure title={word("senses.changes.title")} hint={word("senses.changes.hint")}
                legend={vec![word("senses.changes.before"), word("senses.changes.after")]}
                table={Table::new(&columns, words.iter().map(row))} draw={move |width| rows(&words, from.hull(to), width)} />
        }
    })
}

/// For each word a line through time, whose colour turns where its new sense is born.
fn rows(words: &[Change], span: Interval, width: f64) -> Drawing {
    // On a phone the word stands above its line, and otherwise beside it.
    let (left, row_height) = if width < 620.0 { (0.0, 84.0) } else { (170.0, 52.0) };
    let time = Scale::of_time(span, (left, width));
    let row = |(at, change): (usize, &Change)| {
        let (top, x) =
            (at as f64 * row_height, time.ends(change.at).0.clamp(left + 6.0, width - 6.0));
        let (y, room) =
            (top + row_height - if left == 0.0 { 26.0 } else { 20.0 }, (width - left) / 2.0 - 4.0);
        let anchor = if x > width - 40.0 { "tick end" } else { "tick middle" };
        html! {
            <a href={Route::word(&change.term).href()}>
                {rect("target", (0.0, width), (top, top + row_height))}
                {label("term large", (0.0, if left == 0.0 { top + 26.0 } else { y + 1.0 }), fitting(std::slice::from_ref(&change.term), 19.0, 164.0))}
                <g class={series(0)}>
                    {label("gloss", (left, y - 10.0), fitting(&change.before, 14.0, room))}
                    {rect("solid", (left, x), (y - 1.5, y + 1.5))}
                </g>
                <g class={series(1)}>
                    {label("gloss end", (width, y - 10.0), fitting(&change.after, 14.0, room))}
                    {rect("solid", (x, width), (y - 1.5, y + 1.5))}
                    <circle class="solid" cx={px(x)} cy={px(y)} r="5" />
                </g>
                {label(anchor, (x, y + 18.0), date(rounded(change.at)))}
            </a>
        }
    };
    let baseline = words.len() as f64 * row_height + 8.0;
    Drawing {
        height: baseline + 26.0,
        content: html! { <>{for words.iter().enumerate().map(row)}{time_axis(time, baseline)}</> },
    }
}
