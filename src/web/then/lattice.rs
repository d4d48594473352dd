//! The candidates for each word of a query, and the wordings as paths through them.

use super::Chosen;
use crate::{
    reformulate::{Column, ReformulateAnswer, State, Wording},
    web::{
        charts::{Cell, Drawing, Figure, Table, label, path_through, px, rect, series, shortened},
        prelude::*,
    },
};

/// From one word of the query to the next. They run down the page, so that any length fits a phone.
const STEP: f64 = 104.0;
const CAPTION: f64 = 22.0;
const BOX_HEIGHT: f64 = 46.0;
const NARROWEST_BOX: f64 = 104.0;

#[component]
pub(super) fn Lattice(Chosen { answer, chosen }: &Chosen) -> Html {
    let rows = answer.lattice.iter().enumerate().flat_map(|(column, Column { term, states })| {
        states.iter().enumerate().map(move |(index, state)| {
            vec![
                Cell::text(term.clone()),
                Cell::text(state.term.clone()).leading_to(Route::word(&state.term)),
                Cell::number(state.similarity, 3),
                Cell::number(state.popularity, 1),
                Cell::number(coherence(answer, &answer.queries[*chosen], column, index), 2),
            ]
        })
    });
    let table = Table::new(
        &["then.typed", "then.candidate", "then.similarity", "then.popularity", "then.coherence"],
        rows,
    );
    let (answer, chosen) = (answer.clone(), *chosen);
    html! { <Figure title={word("then.lattice.title")} hint={word("then.lattice.hint")} {table} draw={move |width| draw(&answer, chosen, width)} /> }
}

/// How well a state follows the word that a wording has before it. The first word follows nothing.
pub(super) fn coherence(
    answer: &ReformulateAnswer,
    wording: &Wording,
    column: usize,
    state: usize,
) -> f32 {
    let before = column.checked_sub(1).map(|before| wording.path[before] as usize);
    before
        .and_then(|before| answer.lattice[column].states[state].coherence.get(before).copied())
        .unwrap_or(1.0)
}

fn draw(answer: &ReformulateAnswer, chosen: usize, width: f64) -> Drawing {
    let across = ((width / NARROWEST_BOX) as usize).clamp(2, 5);
    let pitch = (width / across as f64).min(210.0);
    let (best, room) = (&answer.queries[chosen], pitch - 10.0);
    // Where not all candidates fit, those of the chosen wording and then of the others come first.
    let shown: Vec<Vec<usize>> = (0..answer.lattice.len())
        .map(|column| {
            let used = [best]
                .into_iter()
                .chain(&answer.queries)
                .map(|wording| wording.path[column] as usize);
            let mut states = Vec::new();
            for state in used.chain(0..answer.lattice[column].states.len()) {
                if !states.contains(&state) && states.len() < across {
                    states.push(state);
                }
            }
            states.sort_unstable();
            states
        })
        .collect();
    let corner = |column: usize, state: usize| {
        Some((
            1.0 + shown[column].iter().position(|shown| *shown == state)? as f64 * pitch,
            CAPTION + column as f64 * STEP,
        ))
    };
    let link = |wording: &Wording, column: usize| {
        let state = wording.path[column] as usize;
        let (from, to) =
            corner(column - 1, wording.path[column - 1] as usize).zip(corner(column, state))?;
        let (start, end) = ((from.0 + room * 0.8, from.1 + BOX_HEIGHT), (to.0 + room * 0.8, to.1));
        let bend = px(start.1.midpoint(end.1));
        let d = format!(
            "{}C{} {bend} {} {bend} {} {}",
            path_through([start]),
            px(start.0),
            px(end.0),
            px(end.0),
            px(end.1)
        );
        let strength =
            format!("× {}", decimal(coherence(answer, wording, column, state).into(), 1));
        Some(html! {
            if wording == best {
                <g class={series(0)}><path class="line" {d} />{label("halo", (start.0.midpoint(end.0) + 6.0, start.1 + 24.0), strength)}</g>
            } else { <path class="axis" {d} /> }
        })
    };
    let node = |column: usize, index: usize, state: &State| {
        let (x, y) = corner(column, index)?;
        let numbers = [
            ("similarity", &decimal(state.similarity.into(), 2) as _),
            ("popularity", &decimal(state.popularity.into(), 0) as _),
        ];
        Some(html! {
            <a href={Route::word(&state.term).href()} class={(best.path[column] as usize == index).then(|| classes!("taken", series(0)))}>
                {rect("node", (x, x + room), (y, y + BOX_HEIGHT))}
                {label("term", (x + 8.0, y + 20.0), shortened(&state.term, room - 14.0))}
                {label("tick", (x + 8.0, y + 37.0), sentence("then.lattice.numbers", &numbers))}
            </a>
        })
    };
    let row = |(column, Column { term, states }): (usize, &Column)| {
        html! {
            <g>
                {label("tick halo", (1.0, CAPTION + column as f64 * STEP - 7.0), sentence("then.lattice.for", &[("term", &quoted(term))]))}
                {for states.iter().enumerate().filter_map(|(index, state)| node(column, index, state))}
            </g>
        }
    };
    let wordings = answer.queries.iter().filter(|wording| *wording != best).chain([best]);
    let links = wordings
        .flat_map(|wording| (1..shown.len()).filter_map(move |column| link(wording, column)));
    let content = html! { <>{for links}{for answer.lattice.iter().enumerate().map(row)}</> };
    Drawing { height: CAPTION + (shown.len() - 1) as f64 * STEP + BOX_HEIGHT + 2.0, content }
}
