//! History exports of MediaWiki. Each revision of a page is a version of it.

use std::io::Read;

use quick_xml::{Reader, events::Event};

use super::{Unreadable, tree::Element, wikitext, xml};
use crate::readers::{
    Outcome, Role, address, decode,
    intake::{Intake, Row},
    limits,
};

/// Users, files, the interface, templates, categories and modules. All odd numbers are talk.
const NAMESPACES_WITHOUT_ARTICLES: [i32; 6] = [2, 6, 8, 10, 14, 828];

/// Rows are revisions, counted from 1. Who made them is not published.
pub fn read(stream: impl Read, intake: &mut Intake) -> Result<(), Unreadable> {
    let mut reader = Reader::from_reader(decode::without_mark(stream).take(0));
    let (mut base, mut title, mut namespace) = (String::new(), String::new(), 0);
    let (mut buffer, mut number, mut is_closed) = (Vec::new(), 0, false);
    loop {
        buffer.clear();
        // An export may be of any size, but no one element of it.
        reader.get_mut().set_limit(limits::LINE_BYTES);
        let element = match reader.read_event_into(&mut buffer) {
            Ok(Event::Start(tag))
                if !matches!(tag.local_name().as_ref(), "mediawiki" | "siteinfo" | "page") =>
            {
                xml::element_from(&tag, &mut reader)
            }
            Ok(Event::End(tag)) => {
                is_closed = tag.local_name().as_ref() == "mediawiki";
                continue;
            }
            Ok(Event::Eof) if is_closed => return Ok(()),
            Ok(Event::Eof) => Err("the file ends within <mediawiki>".into()),
            Ok(_) => continue,
            Err(error) => Err(error.into()),
        };
        let holder = element.map_err(|cause| match reader.get_ref().limit() {
            0 => limits::exceeded(&format!("revision {}", number + 1), limits::LINE_BYTES),
            _ => format!("after revision {number}: {cause}"),
        })?;
        let Some(element) = holder.elements().next() else { continue };
        let line = || element.line().unwrap_or_default();
        match element.name.as_str() {
            "base" => base = line(),
            "title" => (title, namespace) = (line(), 0),
            "ns" => namespace = line().parse().unwrap_or(0),
            "revision" => {
                number += 1;
                if namespace % 2 != 0 || NAMESPACES_WITHOUT_ARTICLES.contains(&namespace) {
                    intake.report(
                        Some(number),
                        Outcome::Skipped,
                        format!("\"{title}\" is not an article"),
                    );
                } else {
                    intake.add(Row { number: Some(number), ..revision(element, &title, &base) });
                }
            }
            _ => {}
        }
    }
}

/// `base` is the address of the wiki's main page.
fn revision(revision: &Element, title: &str, base: &str) -> Row {
    let field = |name| revision.child(name).and_then(Element::line);
    let (text, links) =
        wikitext::plain(&revision.child("text").map(Element::raw_text).unwrap_or_default(), title);
    let site = base.rfind(['/', '=']).map_or("", |end| &base[..=end]);
    Row { links, ..Row::default() }
        .with(Role::Text, text)
        .with(Role::Title, title.to_owned())
        .with(Role::Id, field("id"))
        .with(Role::Date, field("timestamp"))
        .with(Role::Url, format!("{site}{}", address::escaped(&title.replace(' ', "_"))))
}
