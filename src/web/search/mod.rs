//! The Search view.

mod facets;
mod histogram;
mod how;
mod refinements;
mod results;
mod time;
mod years;

use self::{
    facets::Facets, histogram::Histogram, how::How, refinements::refinements, results::Results,
    time::Periods,
};
use super::{
    home::Examples,
    parts::{QueryBox, announced},
    prelude::*,
};
use crate::search::{Dimension, Filter, Ranking, SearchAnswer, SearchRequest};

const HITS_A_PAGE: u32 = 10;
const HITS_A_GROUP: u32 = 3;

/// The request that an address stands for, if it has a query.
pub fn request(route: &Route) -> Option<SearchRequest> {
    let query = route.text("q");
    let filter = |text: &String| {
        text.split_once('=')
            .map(|(field, value)| Filter { field: field.into(), value: value.into() })
    };
    let grouped = route.text("order") == "time";
    let page = route.get::<u32>("page").filter(|_| !grouped).unwrap_or(1);
    (!query.trim().is_empty()).then(|| SearchRequest {
        query,
        grouped,
        top: Some(if grouped { HITS_A_GROUP } else { HITS_A_PAGE }),
        skip: page.saturating_sub(1).saturating_mul(HITS_A_PAGE),
        from: route.get("from"),
        to: route.get("to"),
        literal: route.text("literal") == "true",
        without: route.all("without"),
        filters: route.all("only").iter().filter_map(filter).collect(),
        as_of: route.get("as_of"),
        timeless: route.text("timeless") == "true",
        ranking: if route.text("ranking") == "probabilistic" {
            Ranking::Probabilistic
        } else {
            Ranking::Mixture
        },
        // The browser parses the number, which spares the wasm a parser of floats.
        alpha: Some(js_sys::parse_float(&route.text("alpha")) as f32)
            .filter(|alpha| alpha.is_finite()),
        dimension: match &*route.text("dimension") {
            "publication" => Dimension::Publication,
            "content" => Dimension::Content,
            _ => Dimension::Both,
        },
    })
}

/// The query box, and what it finds.
#[component]
pub fn Search() -> Html {
    let route = use_app().route;
    let request = request(&route);
    let asked = use_answer(request.clone());
    let found = asked.answer.as_ref().filter(|_| !asked.waiting).map(|answer| {
        sentence("search.announced", &[("query", &route.text("q")), ("found", &summary(answer))])
    });
    // Any refinement starts again from the first page.
    let refined = route.without("page");
    html! {
        <>
            <div class="stack">
                <h1 class="unseen">{word("views.search")}</h1>
                <QueryBox words="search" to={Route::to("search")} />
                {announced(found.unwrap_or_default())}
                if let Some(answer) = &asked.answer {
                    {refinements(answer, &refined)}
                    <Periods answer={answer.clone()} />
                }
            </div>
            if request.is_none() { <Examples to="search" /> }
            {asked.show(|answer| html! {
                <>
                    <Histogram answer={answer.clone()} />
                    <div class="found">
                        <Results answer={answer.clone()} />
                        if answer.total > 0 || !route.all("only").is_empty() { <Facets /> }
                    </div>
                    if answer.total == 0 { <Examples to="search" /> } else { <How answer={answer.clone()} /> }
                </>
            })}
        </>
    }
}

/// The hits over time alone, for embedding.
#[component]
pub fn HitsChart() -> Html {
    let route = use_app().route;
    use_answer(request(&route)).show(|answer| html! { <Histogram answer={answer.clone()} /> })
}

fn summary(answer: &SearchAnswer) -> AttrValue {
    if answer.total == 0 {
        word("search.nothing")
    } else {
        counted("home.documents", answer.total as usize)
    }
}

/// The properties of each part of the view.
#[derive(PartialEq, Properties)]
struct Found {
    answer: Rc<SearchAnswer>,
}
