//! The reader: a whole document, open at a passage.

mod dates;
mod record;
mod text;

use self::{dates::Chronology, record::record, text::Text};
use super::prelude::*;
use crate::search::DocumentRequest;

/// The document that the address names.
#[component]
pub fn Reader() -> Html {
    let App { route, page, .. } = use_app();
    let asked = use_answer(Some(DocumentRequest {
        id: route.text("id"),
        query: route.text("q"),
        literal: route.text("literal") == "true",
        without: route.all("without"),
    }));
    html! {
        <>
            if asked.answer.is_none() { <h1 class="unseen">{word("read.title")}</h1> }
            {asked.show(|document| html! {
                <article class="reader">
                    {record(document, page.kiosk())}
                    <Chronology document={document.clone()} />
                    <Text document={document.clone()} />
                </article>
            })}
        </>
    }
}
