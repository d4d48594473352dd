//! The first page: what the archive is, and examples from its own texts.

mod cards;
mod examples;

pub use examples::{Examples, is_hidden};

use super::{
    ask::use_overview,
    parts::{QueryBox, years},
    prelude::*,
};

/// The home page.
#[component]
pub fn Home() -> Html {
    let App { site, page, .. } = use_app();
    let size = use_overview().answer.map(|overview| {
        let parts = [
            counted("home.documents", overview.documents as usize),
            counted("home.words", overview.words as usize),
            years(overview.from, overview.to),
        ];
        let known = parts.into_iter().filter(|part| !part.is_empty());
        known.map(|part| html! { <span>{part}</span> }).collect::<Html>()
    });
    let description = if site.description.is_empty() {
        word("home.lede")
    } else {
        site.description.clone().into()
    };
    let way = |view: &&'static str| {
        html! {
            <a class="way" href={Route::to(view).href()}>
                <h3>{word(&format!("views.{view}"))}</h3>
                <p>{word(&format!("home.ways.{view}"))}</p>
            </a>
        }
    };
    let ways = ["word", "then", "date", "timeline", "guess"];
    html! {
        <>
            <section class="hero">
                <p class="eyebrow">{size}</p>
                <h1>{&site.title}</h1>
                <p class="lede">{description}</p>
                <QueryBox words="search" to={Route::to("search")} />
            </section>
            <Examples to="search" />
            if !page.embedded() {
                <section class="stack">
                    <h2>{word("home.ways.title")}</h2>
                    <div class="ways">{for ways.iter().map(way)}</div>
                </section>
            }
        </>
    }
}
