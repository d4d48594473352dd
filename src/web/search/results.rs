//! One page of hits in the order of their ranks, or the best of each period.

use web_sys::Element;

use super::{Found, HITS_A_PAGE, summary};
use crate::{
    search::{Group, Hit},
    web::{
        parts::{Choice, hit_list, note},
        prelude::*,
    },
};

#[component]
pub(super) fn Results(Found { answer }: &Found) -> Html {
    let App { route, .. } = use_app();
    let page = route.get::<u32>("page").unwrap_or(1).max(1);
    let (section, shown) = (use_node_ref(), use_mut_ref(|| page));
    let turned = section.clone();
    use_effect_with(page, move |page| {
        if shown.replace(*page) != *page && *page > 1 {
            turned.cast::<Element>().iter().for_each(Element::scroll_into_view);
        }
    });
    let pages = answer.total.div_ceil(HITS_A_PAGE);
    let turn = |to: u32, key: &str| html! { <a class="button" href={route.with("page", to).href()}>{word(key)}</a> };
    let is_grouped = route.text("order") == "time";
    let partial = answer.total - answer.complete;
    html! {
        <section class="stack" ref={section}>
            <div class="results-head">
                <h2>{summary(answer)}</h2>
                if answer.groups.len() > 1 || is_grouped {
                    <Choice name="order" label={word("search.time.order")}
                        options={vec![("", word("search.time.best_first")), ("time", word("search.time.by_time"))]} />
                }
            </div>
            if answer.total == 0 { {note(word("search.advice"))} }
            if partial > 0 { {note(counted("search.partial", partial as usize))} }
            if is_grouped {
                {for answer.groups.iter().map(|group| grouped(group, &answer.hits, &route))}
            } else {
                {hit_list(&answer.hits, &route)}
            }
            if pages > 1 && !is_grouped {
                <nav class="row" aria-label={word("search.pages")}>
                    if page > 1 { {turn((page - 1).min(pages), "search.previous")} }
                    <span class="note">{sentence("search.page", &[("page", &page), ("pages", &number(pages.into()))])}</span>
                    if page < pages { {turn(page + 1, "search.next")} }
                </nav>
            }
        </section>
    }
}

/// A stretch of time with its best hits, and the way to all its others.
fn grouped(group: &Group, hits: &[Hit], route: &Route) -> Html {
    let own: Vec<Hit> =
        group.hits.iter().filter_map(|place| hits.get(*place as usize)).cloned().collect();
    let more = group.period.filter(|_| group.total as usize > own.len());
    html! {
        <>
            <div class="group-head">
                <h2>{group.period.map_or_else(|| word("read.undated"), date)}</h2>
                if let Some(period) = more {
                    <a href={route.without("page").without("order").during(period).href()}>{counted("search.time.group", group.total as usize)}</a>
                }
            </div>
            if !own.is_empty() { {hit_list(&own, route)} }
        </>
    }
}
