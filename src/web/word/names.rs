//! A thing's names over time, and why each is thought to be one.

use super::{likely, method, names_request, ribbon::ribbon, why::Why};
use crate::{
    names::Name,
    web::{
        ask::use_overview,
        charts::{Cell, Figure, Table, series},
        parts::{captioned, note, years},
        prelude::*,
    },
};

/// The ribbon of the names of the term in the address.
#[component]
pub fn Names() -> Html {
    let app = use_app();
    let method = method(&app.route);
    let request = names_request(&app.route, method);
    let term = request.as_ref().map(|request| request.term.clone()).unwrap_or_default();
    let asked = use_answer(request);
    let Some(overview) = use_overview().answer.filter(|overview| overview.periods.len() > 1) else {
        return Html::default();
    };
    asked.show(|answer| {
        let others: Vec<Name> = likely(&answer.terms, method).cloned().collect();
        if others.is_empty() {
            return html! { if answer.own.is_some() { {note(word("word.names.none"))} } };
        }
        let own = answer.own.iter().map(|own| (0, Name { sure: true, ..own.clone() }));
        let mut rows: Vec<(usize, Name)> = own.chain((1..).zip(others.iter().cloned())).collect();
        rows.sort_by_key(|(_, name)| name.from);
        let row = |(colour, name): &(usize, Name)| vec![
            Cell::text(name.term.clone()).leading_to(Route::word(&name.term)),
            Cell::text(years(name.from, name.to)),
            Cell::number(name.counts.iter().sum::<f32>(), 0).leading_to(Route::passages(&name.term)),
            Cell::number(if *colour == 0 { 1.0 } else { name.confidence }, 2),
        ];
        let table = Table::new(&["search.how.name", "word.names.years", "word.names.uses", "word.names.confidence"], rows.iter().map(row));
        let asked_about = app.route.text("why");
        let button = |(index, name): (usize, &Name)| {
            let is_open = name.term == asked_about;
            let (app, to) = (app.clone(), app.route.with("why", if is_open { "" } else { &name.term }));
            html! {
                <button class={classes!("chip", series(index + 1))} aria-pressed={is_open.to_string()} onclick={move |_| app.adjust(&to)}>
                    {quoted(&name.term)}
                </button>
            }
        };
        let hint = word(if others.iter().all(|name| name.sure) { "word.names.hint" } else { "word.names.hint_unsure" });
        html! {
            <section class="stack">
                <Figure title={word("word.names.title")} {hint} {table} draw={move |width| ribbon(&rows, &overview.periods, width)}>
                    {captioned(word("word.why.ask"), others.iter().enumerate().map(button).collect())}
                </Figure>
                if let Some(name) = others.iter().find(|name| name.term == asked_about) {
                    <Why {term} other={name.term.clone()} name={name.clone()} />
                }
            </section>
        }
    })
}
