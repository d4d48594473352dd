//! The Word view: one term through the years.

mod curves;
mod eras;
mod how;
mod names;
mod ribbon;
mod rules;
mod trend;
mod why;

pub use self::{curves::curves, names::Names, trend::Trends};
use self::{
    eras::{Counterparts, Nearest},
    how::How,
    rules::Rules,
};
use super::{
    home::Examples,
    parts::QueryBox,
    prelude::*,
    senses::{Changes, Senses, SensesHow},
};
use crate::names::{Method, Name, NamesRequest};

/// A name that is less likely than this is not shown.
const LEAST_CONFIDENCE: f32 = 0.35;
const MOST_NAMES: usize = 6;

/// The terms of the address, which commas separate. The view is about the first.
fn terms(route: &Route) -> Vec<String> {
    let terms = route.text("q");
    terms.split(',').map(|term| term.trim().to_owned()).filter(|term| !term.is_empty()).collect()
}

/// The method that the address chooses.
pub fn method(route: &Route) -> Method {
    match route.text("method").as_str() {
        "context" => Method::Context,
        "rules" => Method::Rules,
        _ => Method::Default,
    }
}

/// The values of `method`, for a [`Choice`](super::parts::Choice).
pub fn methods() -> Vec<(&'static str, AttrValue)> {
    vec![
        ("", word("how.default")),
        ("context", word("word.how.context")),
        ("rules", word("word.how.rules")),
    ]
}

fn names_request(route: &Route, method: Method) -> Option<NamesRequest> {
    terms(route).into_iter().next().map(|term| NamesRequest {
        term,
        method,
        ..NamesRequest::default()
    })
}

/// The candidates that are worth showing. The published methods give no likelihood to go by.
fn likely(names: &[Name], method: Method) -> impl Iterator<Item = &Name> {
    names
        .iter()
        .filter(move |name| method != Method::Default || name.confidence >= LEAST_CONFIDENCE)
        .take(MOST_NAMES)
}

/// A term's frequency, names, counterparts, company and senses.
#[component]
pub fn Word() -> Html {
    let route = use_app().route;
    let terms = terms(&route);
    let is_unused = trend::use_trends().answer.is_some_and(|answer| trend::is_unused(&answer));
    let heading = if terms.is_empty() { word("word.title") } else { terms.join(", ").into() };
    html! {
        <>
            <div class="stack">
                <h1>{heading}</h1>
                if terms.is_empty() { <p class="lede">{word("home.ways.word")}</p> }
                <QueryBox words="word" to={Route::to("word")} />
            </div>
            if !terms.is_empty() { <Trends /> }
            if is_unused {
                <Examples to="word" />
            } else if let Some(term) = terms.first().cloned().map(AttrValue::from) {
                <Names />
                <Senses term={&term} />
                <SensesHow term={&term} />
                <Counterparts term={&term} />
                <Nearest term={&term} />
                <div class="stack">
                    <How />
                    <Rules term={&term} />
                </div>
            } else {
                <Examples to="word" />
                <Changes />
            }
        </>
    }
}

/// The properties of a part that is about one term.
#[derive(PartialEq, Properties)]
pub struct About {
    /// The term.
    pub term: AttrValue,
}
