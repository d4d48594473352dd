//! What the catalogue says about a document.

use crate::{
    search::DocumentAnswer,
    web::{
        parts::{Picture, date_as_written, estimated, is_web_address, title_or_untitled},
        prelude::*,
    },
};

/// Its title, date, author, fields, image and rights. A kiosk gets no link to the original.
pub fn record(document: &DocumentAnswer, kiosk: bool) -> Html {
    let title = title_or_untitled(&document.title);
    let original = document.url.clone().filter(|url| is_web_address(url) && !kiosk);
    html! {
        <header class="stack">
            <p class="eyebrow">
                {document.estimate.map_or_else(|| date_as_written(document.date, document.date_written.as_deref()), estimated)}
            </p>
            <h1>{&title}</h1>
            if let Some(author) = &document.author { <p class="lede">{author}</p> }
            if !document.fields.is_empty() {
                <dl class="fields">
                    {for document.fields.iter().map(|field| html! { <><dt>{&field.field}</dt><dd>{&field.value}</dd></> })}
                </dl>
            }
            if let Some(image) = document.image.clone() {
                <Picture source={image} alt={sentence("read.image", &[("title", &title)])} />
            }
            if let Some(rights) = &document.rights { <small>{rights}</small> }
            if let Some(url) = original {
                <p><a class="button" href={url} rel="noreferrer">{word("read.original")}</a></p>
            }
        </header>
    }
}

/// A passage as a quotation with its source.
pub fn citation(document: &DocumentAnswer, passage: &str, archive: &str, link: &str) -> String {
    let (title, date) = (
        title_or_untitled(&document.title),
        date_as_written(document.date, document.date_written.as_deref()),
    );
    let parts = [document.author.as_deref().unwrap_or_default(), &title, &date, archive];
    let source = Vec::from_iter(parts.into_iter().filter(|part| !part.is_empty())).join(", ");
    sentence(
        "read.citation",
        &[("passage", &quoted(passage.trim())), ("source", &source), ("link", &link)],
    )
    .to_string()
}
