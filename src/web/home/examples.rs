//! Something to tap, wherever a box is still empty.

use super::cards::{Card, cards};
use crate::{
    names::Renaming,
    senses::Change,
    site::Presentation,
    time::Interval,
    topics::Headline,
    web::{ask::use_overview, parts::chips, prelude::*},
};

/// The archive's own queries fill up the curator's to this many.
const QUERIES: usize = 7;
/// One row of cards on a wide screen, and two on a phone.
const ROW: usize = 4;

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

/// The curator's examples, a word of each era, and the archive's best renamings. The home page adds
/// words that changed, and topics.
#[component]
pub fn Examples(&ExamplesProps { to }: &ExamplesProps) -> Html {
    let App { site, route, .. } = use_app();
    let is_home = matches!(route.view(), "" | "home");
    let opening = |query: &str| Route::to(to).with("q", query);
    use_overview().show(|overview| {
        let span =
            overview.from.zip(overview.to).map_or(Interval::ALWAYS, |(from, to)| from.hull(to));
        let allowed = |terms: &[&String]| !terms.iter().any(|term| is_hidden(&site, term));
        let renaming = |Renaming { term, then, from, to: until }: &Renaming| {
            let time = from.hull(*until);
            let at = if to == "then" { time.middle().year().to_string() } else { String::new() };
            let remark = sentence("home.once", &[("name", &quoted(then))]);
            allowed(&[term, then]).then(|| Card::new(term, remark, time, opening(term).with("at", at)))
        };
        let change = |Change { term, at, after, .. }: &Change| {
            let remark = sentence("home.later", &[("terms", &after[..after.len().min(3)].join(", "))]);
            allowed(&[term]).then(|| Card::new(term, remark, Interval::new(at.first, span.last), Route::word(term)))
        };
        let topic = |Headline { rank, terms, from, to }: &Headline| {
            let (first, others) = terms.split_first().filter(|_| allowed(&Vec::from_iter(terms)))?;
            let route = Route::to("timeline").with("topic", rank);
            Some(Card::new(first, others.join(", ").into(), from.hull(*to), route))
        };
        let own = overview.queries.iter().filter(|query| allowed(&[query]) && !site.examples.contains(query));
        let queries = site.examples.iter().chain(own).take(QUERIES.max(site.examples.len()));
        html! {
            <>
                {chips(word("home.try"), queries, opening)}
                {cards("home.renamings", 1, span, overview.renamings.iter().filter_map(renaming).take(2 * ROW).collect())}
                if is_home {
                    {cards("home.changes", 2, span, overview.changes.iter().filter_map(change).take(ROW).collect())}
                    {cards("home.topics", 0, span, overview.topics.iter().filter_map(topic).take(ROW).collect())}
                }
            </>
        }
    })
}
