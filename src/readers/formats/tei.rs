//! Texts encoded by the guidelines of the Text Encoding Initiative.
//!
//! The text is what its writer left: in their spelling, without what they struck out, and without
//! the editor's notes, whose words belong to another time.

use super::{
    Found,
    prose::{Gap, Prose, is_among},
    tree::{Element, Node},
};
use crate::readers::{Role, intake::Row};

const BLOCKS: &str = "p ab head div lg item sp opener closer dateline salute signed postscript address row trailer byline titlepart epigraph argument note";
const LINES: &str = "l addrline speaker line";
const NOT_TEXT: &str = "teiheader del fw figdesc metamark rdg facsimile standoff desc listperson listplace listorg interpgrp index";
/// Of the readings in a `<choice>`, the first of these counts.
const READINGS: [&str; 5] = ["orig", "corr", "sic", "expan", "abbr"];
/// Where the date of the original may be, the most telling first.
const DATES: [&[&str]; 7] = [
    &["creation", "date"],
    &["sourcedesc", "origdate"],
    &["sourcedesc", "imprint", "date"],
    &["sourcedesc", "date"],
    &["text", "docdate"],
    &["text", "dateline", "date"],
    &["titlestmt", "title", "date"],
];

/// One document for each `<TEI>`, of which a `<teiCorpus>` has several.
pub fn texts(root: &Element) -> Vec<Found> {
    let is_text =
        |element: &&Element| is_among(&element.name, "tei tei.2") && element.child("tei").is_none();
    root.descendants().filter(is_text).map(document).collect()
}

fn document(tei: &Element) -> Found {
    let mut prose = Prose::default();
    let body = tei.child("text").or_else(|| tei.child("sourcedoc"));
    body.inspect(|body| write(body, &mut prose));
    let line = |path: &[&str]| tei.find(path).and_then(Element::line);
    let sent = tei.all("correspaction").find(|action| action.attribute("type") == Some("sent"));
    let dates = DATES.iter().filter_map(|path| tei.find(path));
    let rights = tei.find(&["publicationstmt", "availability"]).map(|availability| {
        let mut prose = Prose::default();
        write(availability, &mut prose);
        prose.finish()
    });
    let row = Row::default()
        .with(Role::Text, prose.finish())
        .with(Role::Title, line(&["titlestmt", "title"]))
        .with(Role::Author, line(&["titlestmt", "author"]))
        .with(Role::Author, sent.and_then(|sent| sent.child("persname")?.line()))
        .with(Role::Author, line(&["sourcedesc", "author"]))
        .with(
            Role::Date,
            sent.and_then(|sent| sent.child("date")).into_iter().chain(dates).find_map(date),
        )
        .with(Role::Rights, rights);
    Found { row, file_date: tei.find(&["filedesc", "publicationstmt", "date"]).and_then(date) }
}

/// What a date's attributes say, or else its words.
fn date(date: &Element) -> Option<String> {
    let first = |names: &[&str]| names.iter().find_map(|name| date.attribute(name));
    let ends = (first(&["from", "notbefore", "from-iso"]), first(&["to", "notafter", "to-iso"]));
    match (first(&["when", "when-iso", "value"]), ends) {
        (Some(when), _) if !when.starts_with("--") => Some(when.to_owned()),
        (_, (Some(from), Some(to))) => Some(format!("{from}/{to}")),
        (_, (Some(from), None)) => Some(format!("not before {from}")),
        (_, (None, Some(to))) => Some(format!("not after {to}")),
        _ => date.line(),
    }
}

fn write(element: &Element, prose: &mut Prose) {
    let name = element.name.as_str();
    let is_editors = element.attribute("resp").is_some_and(|who| !who.contains("author"))
        || element.attribute("type") == Some("editorial");
    let gap = match name {
        "note" if is_editors => return,
        _ if is_among(name, NOT_TEXT) => return,
        "lb" | "pb" | "cb" if element.attribute("break") == Some("no") => return prose.glue(),
        "g" if element.attribute("ref").is_some_and(|glyph| glyph.contains("EOL")) => {
            return prose.glue();
        }
        "choice" => return write_choice(element, prose),
        "lb" | "pb" | "cb" => Gap::Wrap,
        "cell" | "space" => Gap::Space,
        "gap" => return prose.push("…"),
        _ if is_among(name, LINES) => Gap::Line,
        _ if is_among(name.trim_end_matches(|digit: char| digit.is_ascii_digit()), BLOCKS) => {
            Gap::Paragraph
        }
        _ => Gap::None,
    };
    prose.gap(gap);
    for node in &element.children {
        match node {
            Node::Text(text) if name == "subst" && text.trim().is_empty() => {}
            Node::Text(text) => prose.push(text),
            Node::Element(child) => write(child, prose),
        }
    }
    prose.gap(gap);
}

fn write_choice(choice: &Element, prose: &mut Prose) {
    let reading =
        READINGS.iter().find_map(|name| choice.child(name)).or_else(|| choice.elements().next());
    let Some(reading) = reading else { return };
    // Encoders often leave out the space around a whole word. A letter or two is part of one.
    let is_word = reading.line().is_some_and(|words| words.chars().count() > 3);
    if is_word && prose.as_str().ends_with(char::is_alphabetic) {
        prose.gap(Gap::Space);
    }
    write(reading, prose);
    if is_word {
        prose.gap(Gap::WordEnd);
    }
}
