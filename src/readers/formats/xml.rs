//! XML, as a tree or one element at a time. No DTD is followed and no entity of one is expanded.

use std::io::BufRead;

use quick_xml::{
    Reader, XmlVersion,
    events::{BytesStart, Event},
};

use super::{
    Unreadable,
    tree::{Builder, Element},
};
use crate::readers::{Input, limits, tidy};

/// A nameless element that holds the whole file.
pub fn parse(input: &Input) -> Result<Element, Unreadable> {
    let text = input.text(limits::MARKUP_BYTES)?;
    // The text is UTF-8 by now, whatever its declaration says.
    let start = text
        .trim_start()
        .starts_with("<?xml ")
        .then(|| text.find("?>"))
        .flatten()
        .map_or(0, |end| end + 2);
    let mut reader = Reader::from_reader(&text.as_bytes()[start..]);
    read_until_closed(&mut reader, Builder::new()).map_err(|error| {
        let read = &text.as_bytes()[..text.len().min(start + reader.buffer_position() as usize)];
        format!("line {}: {error}", 1 + read.iter().filter(|&&byte| byte == b'\n').count()).into()
    })
}

/// The name of the first element in the start of a file.
pub fn root_name(head: &str) -> Option<String> {
    let mut reader = Reader::from_str(head);
    loop {
        match reader.read_event().ok()? {
            Event::Start(tag) | Event::Empty(tag) => {
                return Some(tag.local_name().as_ref().to_lowercase());
            }
            Event::Eof => return None,
            _ => {}
        }
    }
}

/// A nameless element that holds the one whose start tag has just been read.
pub fn element_from<R: BufRead>(
    tag: &BytesStart,
    reader: &mut Reader<R>,
) -> Result<Element, Unreadable> {
    let mut tree = Builder::new();
    tree.open(element(tag)?)?;
    read_until_closed(reader, tree)
}

fn read_until_closed<R: BufRead>(
    reader: &mut Reader<R>,
    mut tree: Builder,
) -> Result<Element, Unreadable> {
    let mut buffer = Vec::new();
    loop {
        buffer.clear();
        match reader.read_event_into(&mut buffer)? {
            Event::Start(tag) => tree.open(element(&tag)?)?,
            Event::Empty(tag) => tree.open(element(&tag)?).map(|()| tree.close(1))?,
            Event::End(_) if tree.open_names().nth(1).is_none() => return Ok(tree.finish()),
            Event::End(_) => tree.close(1),
            Event::Text(text) => tree.text(&text.xml10_content()),
            Event::CData(text) => tree.text(&text.xml10_content()),
            Event::GeneralRef(name) => {
                let name = name.xml10_content();
                let predefined = quick_xml::escape::resolve_xml_entity(&name).map(str::to_owned);
                tree.text(
                    &predefined
                        .or_else(|| tidy::entity(&name))
                        .unwrap_or_else(|| format!("&{name};")),
                );
            }
            Event::Eof => {
                let unclosed =
                    tree.open_names().next().map(|name| format!("the file ends within <{name}>"));
                return unclosed.map_or_else(|| Ok(tree.finish()), |cause| Err(cause.into()));
            }
            _ => {}
        }
    }
}

fn element(tag: &BytesStart) -> Result<Element, Unreadable> {
    let mut attributes = Vec::new();
    for attribute in tag.attributes().with_checks(false) {
        let attribute = attribute?;
        let value =
            attribute.normalized_value(XmlVersion::Implicit1_0).unwrap_or(attribute.value.clone());
        attributes.push((attribute.key.local_name().as_ref().to_lowercase(), value.into_owned()));
    }
    Ok(Element { name: tag.local_name().as_ref().to_lowercase(), attributes, children: Vec::new() })
}
