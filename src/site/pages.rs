//! The page, scripts and style that every site has, from `static/`.

use std::collections::BTreeMap;

use serde_json::json;

use super::{Presentation, Words, disk::UTF_8, lean::lean, writer::SiteManifest};

macro_rules! static_files {
    ($($path:literal),+ $(,)?) => { concat!($(include_str!(concat!("../../static/", $path))),+) };
}

/// What marks a page as one that Erstwhile wrote.
pub const GENERATOR: &str = "<meta name=\"generator\" content=\"Erstwhile\" />";

const ICON: &str = static_files!("icon.svg");
const HOST: &str = static_files!("erstwhile.js");
const PAGE: &str = static_files!("page.js");

/// The style sheets as one. Those that the views share come first.
pub fn style() -> &'static str {
    static_files!(
        "styles/base.css",
        "styles/frame.css",
        "styles/controls.css",
        "styles/charts.css",
        "styles/search.css",
        "styles/time.css",
        "styles/word.css",
        "styles/senses.css",
        "styles/timeline.css",
        "styles/kiosk.css",
        "styles/yours.css",
    )
}

/// The files at the root of a hosted site, but for the manifest.
pub fn hosted(
    manifest: &SiteManifest,
    words: &BTreeMap<String, String>,
) -> Vec<(&'static str, String)> {
    let SiteManifest { site, app, .. } = manifest;
    let mut head = String::from(
        "<link rel=\"icon\" href=\"icon.svg\" /><link rel=\"manifest\" href=\"app.webmanifest\" />\
         <link rel=\"modulepreload\" href=\"erstwhile.js\" /><link rel=\"modulepreload\" href=\"page.js\" />",
    );
    // Only hints, which start the downloads two round trips sooner. The manifest has the last word.
    let engine = app.get("english_search.wasm").or(app.get("search.wasm"));
    let others = ["first_app.wasm", "style.css", "words.json"].map(|name| app.get(name));
    for path in [engine].into_iter().chain(others).flatten() {
        head += &format!("<link rel=\"preload\" as=\"fetch\" crossorigin href=\"{path}\" />");
    }
    let hint = format!("HINT = {};", json!(engine.map_or("", |path| path)));
    let installable = json!({
        "name": site.title,
        "description": site.description,
        "start_url": "./index.html",
        "scope": "./",
        "display": "standalone",
        "icons": [{ "src": "icon.svg", "sizes": "any", "type": "image/svg+xml" }],
    });
    vec![
        (
            "index.html",
            page(site, words, &head, "<script type=\"module\" src=\"start.js\"></script>"),
        ),
        ("app.webmanifest", installable.to_string()),
        ("icon.svg", ICON.into()),
        ("erstwhile.js", lean(HOST).replacen("HINT = \"\";", &hint, 1)),
        ("erstwhile.d.ts", static_files!("types/erstwhile.d.ts").into()),
        ("words.toml", Words::ENGLISH.into()),
        ("page.js", lean(PAGE)),
        ("start.js", static_files!("start.js").into()),
        ("offline.js", static_files!("offline.js").into()),
        ("service-worker.js", static_files!("service-worker.js").into()),
    ]
}

/// The page of a site that opens from disk, with the `elements` that carry files within it.
pub fn from_disk(site: &Presentation, words: &BTreeMap<String, String>, elements: &str) -> String {
    let icon = format!(
        "<link rel=\"icon\" href=\"data:image/svg+xml,{}\" />",
        escape(&ICON.replace('#', "%23"))
    );
    let start =
        concat!(static_files!("disk.js"), "start({ open, filesOf }, { read: readFromDisk });");
    let body = format!("{elements}\n<script type=\"module\">{HOST}{PAGE}{start}</script>");
    format!("{UTF_8}{}", page(site, words, &icon, &body))
}

/// Fills the `{{blanks}}` of `index.html`. What is filled in is not searched for blanks again.
fn page(site: &Presentation, words: &BTreeMap<String, String>, head: &str, body: &str) -> String {
    let fill = |blank: &str| match blank {
        "head" => head.to_owned(),
        "body" => body.to_owned(),
        "title" => escape(&site.title),
        "description" => escape(&site.description),
        "kiosk" => site.kiosk.enabled.to_string(),
        word => escape(&words[word]),
    };
    let filled =
        |part: &str| part.split_once("}}").map_or(part.into(), |(blank, rest)| fill(blank) + rest);
    static_files!("index.html").split("{{").map(filled).collect()
}

/// Text as HTML, within an element or a quoted attribute.
pub fn escape(text: &str) -> String {
    let entities = [('&', "&amp;"), ('<', "&lt;"), ('>', "&gt;"), ('"', "&quot;")];
    entities.iter().fold(text.into(), |text, (sign, entity)| text.replace(*sign, entity))
}
