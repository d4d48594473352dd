//! Something to tap, wherever a box is still empty.

use crate::{
    names::Renaming,
    site::Presentation,
    time::Interval,
    web::{
        ask::use_overview,
        charts::{Scale, rect},
        parts::{chips, rounded},
        prelude::*,
    },
};

const MOST_RENAMINGS: usize = 8;

/// The properties of [`Examples`].
#[derive(PartialEq, Properties)]
pub struct ExamplesProps {
    /// The view that they open in.
    pub to: &'static str,
}

/// Whether the curator wants this term kept out of examples and stories.
pub fn is_hidden(site: &Presentation, term: &str) -> bool {
    site.kiosk.hide.iter().any(|hidden| hidden.eq_ignore_ascii_case(term))
}

/// The curator's examples, the archive's best renamings, and a word of each of its eras.
#[component]
pub fn Examples(&ExamplesProps { to }: &ExamplesProps) -> Html {
    let site = use_app().site;
    let opening = |query: &str| Route::to(to).with("q", query);
    use_overview().show(|overview| {
        let span =
            overview.from.zip(overview.to).map_or(Interval::ALWAYS, |(from, to)| from.hull(to));
        let shown = |renaming: &&Renaming| {
            !is_hidden(&site, &renaming.term) && !is_hidden(&site, &renaming.then)
        };
        let card = |renaming: &Renaming| {
            let then = renaming.from.hull(renaming.to);
            let route = opening(&renaming.term);
            renaming_card(
                renaming,
                span,
                &if to == "then" { route.with("at", then.middle().year()) } else { route },
            )
        };
        let cards: Vec<_> =
            overview.renamings.iter().filter(shown).take(MOST_RENAMINGS).map(card).collect();
        let queries = site
            .examples
            .iter()
            .chain(overview.queries.iter().filter(|query| !is_hidden(&site, query)));
        html! {
            <>
                {chips(word("home.try"), queries, opening)}
                if !cards.is_empty() {
                    <section class="stack">
                        <h2>{word("home.renamings")}</h2>
                        <div class="renamings">{for cards}</div>
                    </section>
                }
            </>
        }
    })
}

fn renaming_card(renaming: &Renaming, span: Interval, to: &Route) -> Html {
    let then = renaming.from.hull(renaming.to);
    let (start, end) = Scale::of_time(span, (0.0, 200.0)).ends(then);
    html! {
        <a class="card renaming" href={to.href()}>
            <b>{&renaming.term}</b>
            <span>{sentence("home.once", &[("name", &quoted(&renaming.then))])}</span>
            <svg class="series-1" viewBox="0 0 200 4" preserveAspectRatio="none" aria-hidden="true">
                {rect("", (start.min(198.0), end.max(start + 2.0)), (0.0, 4.0))}
            </svg>
            <small>{date(rounded(then))}</small>
        </a>
    }
}
