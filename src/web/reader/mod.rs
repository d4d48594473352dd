//! The reader: a document, open at a passage. A long one is shown a part at a time.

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
    let passage = route.get::<u32>("passage").unwrap_or(1);
    let asked = use_answer(Some(DocumentRequest {
        id: route.text("id"),
        query: route.text("q"),
        literal: route.text("literal") == "true",
        without: route.all("without"),
        part: Some(passage.div_ceil(DocumentRequest::PART)),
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
