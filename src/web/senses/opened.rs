//! One sense, with its terms and its passages.

use super::{Found, coefficient, life, name, story};
use crate::{
    search::SearchRequest,
    senses::SenseRequest,
    web::{
        parts::{Opened, chips, hit_list, quotations, rounded},
        prelude::*,
    },
};

/// The sense that the address chooses, if any.
#[component]
pub(super) fn OpenedSense(Found { answer }: &Found) -> Html {
    let route = use_app().route;
    let chosen = route.get("sense").and_then(|at: usize| Some((at, answer.senses.get(at)?)));
    let together = |other: &str| format!("{} {other}", answer.term);
    // A published cluster sorts no uses, so its passages are those that hold a core term too.
    let (sorted, listed) =
        if coefficient(&route).is_none() { (chosen, None) } else { (None, chosen) };
    let typical = use_answer(
        sorted.map(|(at, _)| SenseRequest { term: answer.term.clone(), sense: at as u32 }),
    );
    let search = listed.and_then(|(_, sense)| {
        let (query, from, to) = (together(sense.terms.first()?), Some(sense.from), Some(sense.to));
        Some(SearchRequest { query, from, to, top: Some(3), literal: true, ..Default::default() })
    });
    let found = use_answer(search.clone());
    let Some((_, sense)) = chosen else { return Html::default() };
    let title = sentence(
        "senses.opened.title",
        &[("term", &quoted(&answer.term)), ("terms", &name(sense))],
    );
    let during = |other: &str| Route::search(&together(other)).during(life(sense));
    html! {
        <Opened name="sense" {title} eyebrow={date(rounded(life(sense)))}>
            <p>{story(answer, sense)}</p>
            {typical.show(|typical| quotations(&typical.passages, &answer.term))}
            if let Some(search) = search { {found.show(|found| hit_list(&found.hits, &Route::search(&search.query)))} }
            {chips(word("senses.member"), &sense.terms, Route::word)}
            {chips(word("senses.companion"), &sense.companions, during)}
        </Opened>
    }
}
