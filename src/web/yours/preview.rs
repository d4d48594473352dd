//! The second step: the curator checks what was read.

use super::{
    columns,
    messages::{Obstacle, Preview, Sample, State},
    workshop::Workshop,
};
use crate::{
    time::Interval,
    web::{
        charts::{Cell, Table},
        parts::{note, title_or_untitled},
        prelude::*,
    },
};

pub fn counts(preview: &Preview) -> AttrValue {
    let (documents, undated) =
        (counted("home.documents", preview.documents), number(preview.undated as u64));
    sentence(
        "yours.check.counts",
        &[
            ("documents", &documents),
            ("undated", &undated),
            ("skipped", &number(preview.skipped as u64)),
        ],
    )
}

pub fn check(preview: &Preview, state: &State, workshop: &Workshop) -> Html {
    let remark = |(outcome, text): &(String, String)| {
        html! {
            <li><b>{word(&format!("yours.outcomes.{outcome}"))}</b>{" "}{text}</li>
        }
    };
    html! {
        <section class="stack">
            <h2>{word("yours.check.title")}</h2>
            <p class="prose">{counts(preview)}</p>
            {obstacle(preview, state, workshop)}
            <div class="columns">
                if !preview.columns.is_empty() {
                    <div class="stack">
                        <h3>{word("yours.columns.title")}</h3>
                        {note(word("yours.columns.hint"))}
                        {columns::table(preview, workshop)}
                    </div>
                }
                if preview.documents > 0 {
                    <div class="stack">
                        <h3>{word("yours.check.periods")}</h3>
                        {periods(&preview.periods)}
                    </div>
                }
            </div>
            if !preview.samples.is_empty() {
                <h3>{word("yours.check.samples")}</h3>
                {samples(&preview.samples).view(&word("yours.check.samples"))}
            }
            if !preview.remarks.is_empty() {
                <h3>{word("yours.check.remarks")}</h3>
                <ul class="stack remarks">{for preview.remarks.iter().map(remark)}</ul>
            }
        </section>
    }
}

/// What stands in the way of a build, with the choice that gets past it.
fn obstacle(preview: &Preview, state: &State, workshop: &Workshop) -> Html {
    let order = |day_first: bool, key: &str| {
        html! {
            <button aria-pressed={(state.choices.day_first == Some(day_first)).to_string()}
                onclick={workshop.choosing(move |choices, _| choices.day_first = Some(day_first))}>{word(key)}</button>
        }
    };
    let orders = html! {
        <div class="choice"><div>{order(true, "yours.check.day_first")}{order(false, "yours.check.month_first")}</div></div>
    };
    let Some((kind, message)) = &preview.obstacle else {
        return html! { if state.choices.day_first.is_some() { {orders} } };
    };
    html! {
        <div class="fault" role="alert">
            {for message.lines().map(|line| html! { <p>{line}</p> })}
            if *kind == Obstacle::DayOrder {
                {orders}
            } else if *kind == Obstacle::NoText {
                <p>{word("yours.check.choose_text")}</p>
            } else if *kind == Obstacle::Broken && preview.documents > 0 {
                <button onclick={workshop.choosing(|choices, _| choices.skip_broken = true)}>{word("yours.check.skip")}</button>
            }
        </div>
    }
}

fn periods(periods: &[(Interval, f64)]) -> Html {
    let most = periods.iter().map(|period| period.1).fold(0.0, f64::max);
    let row = |&(period, count): &(Interval, f64)| {
        let is_whole = count >= 10.0 || (count - count.round()).abs() < 0.05;
        let width = if count > 0.0 { (100.0 * count / most).max(1.0) } else { 0.0 };
        html! {
            <tr>
                <th scope="row">{date(period)}</th>
                <td class="number">{if is_whole { number(count.round() as u64) } else { decimal(count, 1) }}</td>
                <td><svg aria-hidden="true"><rect width={format!("{}%", width as u32)} height="100%" /></svg></td>
            </tr>
        }
    };
    html! {
        if periods.is_empty() { {note(word("yours.check.no_dates"))} } else { <table class="periods"><tbody>{for periods.iter().map(row)}</tbody></table> }
    }
}

fn samples(samples: &[Sample]) -> Table {
    let understood = |days: Interval| match (
        days.first == Interval::ALWAYS.first,
        days.last == Interval::ALWAYS.last,
    ) {
        (true, _) => sentence("search.until", &[("time", &date(days.ends().1))]),
        (_, true) => sentence("search.since", &[("time", &date(days.ends().0))]),
        _ => date(days),
    };
    let row = |sample: &Sample| {
        let written = sample.date_written.clone().or(sample.date.map(|date| date.to_string()));
        vec![
            Cell::text(title_or_untitled(&sample.title)),
            Cell::text(written.unwrap_or_default()),
            Cell::text(sample.date.map_or_else(|| word("read.undated"), understood)),
            Cell::text(sample.text.clone()),
        ]
    };
    Table::new(
        &["yours.uses.title", "yours.check.written", "yours.check.understood", "yours.uses.text"],
        samples.iter().map(row),
    )
}
