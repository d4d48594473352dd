//! Passages as evidence.

use super::{date_as_written, marked, title_or_untitled};
use crate::{index::Quotation, web::prelude::*};

/// Passages side by side, each leading to the reader with the words of `query` marked.
pub fn quotations(passages: &[Quotation], query: &str) -> Html {
    let quotation = |quotation: &Quotation| {
        let reader = Route::read(&quotation.id).with("passage", quotation.passage).with("q", query);
        html! {
            <blockquote class="stack">
                <p class="prose">{marked(&quotation.excerpt)}</p>
                <small>
                    <a href={reader.with("literal", true).href()}>{title_or_untitled(&quotation.title)}</a>
                    {", "}{date_as_written(quotation.date, None)}
                </small>
            </blockquote>
        }
    };
    html! { <div class="columns">{for passages.iter().map(quotation)}</div> }
}
