//! Web pages, without their navigation.

use html5gum::{DefaultEmitter, Token, Tokenizer};

use super::{
    Unreadable,
    prose::{Gap, Prose, is_among},
    tree::{Builder, Element, Node},
};
use crate::{
    document::Link,
    readers::{Role, address, intake::Row},
};

const VOID: &str = "area base br col embed hr img input link meta param source track wbr frame";
/// Old pages open these without end, and they say nothing about what is text.
const FORMATTING: &str = "b big em font i nobr s small strike strong tt u";
const ENDED_BY_THEIR_LIKE: &str = "p li dt dd tr td th option a";
const BLOCKS: &str = "address article blockquote caption center dd div dl dt figcaption figure h1 h2 h3 h4 h5 h6 header footer hr li main ol p pre section table tr ul";
const NOT_TEXT: &str = "title script style noscript template svg iframe object nav aside menu button select textarea dialog noframes";
const NAVIGATION_ROLES: &str =
    "navigation banner contentinfo search complementary menu menubar dialog";
const NAVIGATION_NAMES: &str = "nav navbar navigation menu sidebar breadcrumb breadcrumbs footer pagination skip-link cookie-banner site-header site-footer";
const DATES: &str = "dc.date dcterms.date dcterms.created dc.date.created dcterms.issued dc.date.issued citation_publication_date citation_date article:published_time datepublished date pubdate";

/// The text, links and metadata of the page at this address.
pub fn page(html: &str, address: &str) -> Result<Row, Unreadable> {
    let root = parse(html)?;
    let meta = |names: &str| {
        names.split(' ').find_map(|name| {
            let is_named = |meta: &&Element| {
                let mut keys = ["name", "property", "itemprop"]
                    .into_iter()
                    .filter_map(|key| meta.attribute(key));
                keys.any(|key| key.eq_ignore_ascii_case(name))
            };
            root.all("meta")
                .filter(is_named)
                .find_map(|meta| meta.attribute("content").map(str::to_owned))
        })
    };
    let main = root
        .descendants()
        .find(|element| element.name == "main" || element.attribute("role") == Some("main"));
    let is_publication = |time: &&Element| {
        time.attribute("pubdate").is_some() || time.attribute("itemprop") == Some("datePublished")
    };
    let time = root
        .all("time")
        .find(is_publication)
        .or_else(|| main.unwrap_or(&root).find(&["header", "time"]).filter(|_| main.is_some()));
    let time = time.or_else(|| root.find(&["article", "header", "time"]));
    let base =
        root.find(&["base"]).and_then(|base| address::resolve(base.attribute("href")?, address));
    let mut writer = Writer {
        prose: Prose::default(),
        links: Vec::new(),
        base: base.as_deref().unwrap_or(address),
    };
    writer.write_within(main.unwrap_or(&root), Within { article: main.is_some(), pre: false });
    Ok(Row { links: writer.links, ..Row::default() }
        .with(Role::Text, writer.prose.finish())
        .with(Role::Title, meta("dc.title dcterms.title citation_title"))
        .with(Role::Title, root.find(&["title"]).and_then(Element::line))
        .with(Role::Title, root.find(&["h1"]).and_then(Element::line))
        .with(Role::Author, meta("dc.creator dcterms.creator citation_author author"))
        .with(Role::Date, meta(DATES))
        .with(
            Role::Date,
            time.and_then(|time| {
                time.attribute("datetime").map(str::to_owned).or_else(|| time.line())
            }),
        )
        .with(Role::Rights, meta("dc.rights dcterms.rights copyright")))
}

fn parse(html: &str) -> Result<Element, Unreadable> {
    let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
    let mut emitter = DefaultEmitter::default();
    emitter.naively_switch_states(true);
    let mut tree = Builder::new();
    for token in Tokenizer::new_with_emitter(html, emitter).flatten() {
        match token {
            Token::StartTag(tag) if !is_among(&text(&tag.name), FORMATTING) => {
                let name = text(&tag.name);
                if is_among(&name, ENDED_BY_THEIR_LIKE) {
                    let nearby = tree
                        .open_names()
                        .take_while(|open| !is_among(open, "ul ol dl table div blockquote"));
                    let depth = nearby.into_iter().position(|open| open == name);
                    tree.close(depth.map_or(0, |depth| depth + 1));
                }
                let is_empty = tag.self_closing || is_among(&name, VOID);
                let attributes =
                    tag.attributes.iter().map(|(key, value)| (text(key), text(value))).collect();
                tree.open(Element { name, attributes, children: Vec::new() })?;
                tree.close(is_empty.into());
            }
            Token::EndTag(tag) => {
                let depth = tree.open_names().position(|open| open.as_bytes() == &tag.name[..]);
                tree.close(depth.map_or(0, |depth| depth + 1));
            }
            Token::String(string) => tree.text(&text(&string)),
            _ => {}
        }
    }
    Ok(tree.finish())
}

struct Writer<'a> {
    prose: Prose,
    links: Vec<Link>,
    base: &'a str,
}

/// The kinds of element that enclose some text.
#[derive(Clone, Copy)]
struct Within {
    article: bool,
    pre: bool,
}

impl Writer<'_> {
    fn write_within(&mut self, parent: &Element, within: Within) {
        for node in &parent.children {
            match node {
                Node::Text(text) if within.pre => {
                    for paragraph in text.split_inclusive("\n\n") {
                        self.prose.push(paragraph);
                        self.prose.gap(if paragraph.ends_with("\n\n") {
                            Gap::Paragraph
                        } else {
                            Gap::None
                        });
                    }
                }
                Node::Text(text) => self.prose.push(text),
                Node::Element(element) if is_navigation(element, within) => {
                    self.prose.gap(Gap::Space)
                }
                Node::Element(element) => self.write(element, within),
            }
        }
    }

    fn write(&mut self, element: &Element, within: Within) {
        let gap = match element.name.as_str() {
            "br" => Gap::Line,
            "td" | "th" => Gap::Space,
            name if is_among(name, BLOCKS) => Gap::Paragraph,
            _ => Gap::None,
        };
        self.prose.gap(gap);
        let start = self.prose.as_str().len();
        let (article, pre) =
            (within.article || element.name == "article", within.pre || element.name == "pre");
        self.write_within(element, Within { article, pre });
        self.prose.gap(gap);
        let target = element.attribute("href").filter(|_| element.name == "a");
        let text = self.prose.as_str()[start..].trim();
        if let Some(target) = target
            .and_then(|target| address::resolve(target, self.base))
            .filter(|_| !text.is_empty())
        {
            self.links.push(Link { target, text: text.to_owned() });
        }
    }
}

fn is_navigation(element: &Element, within: Within) -> bool {
    let has = |attribute, list| {
        let value = element.attribute(attribute).unwrap_or_default().to_lowercase();
        value.split_whitespace().any(|word| is_among(word, list))
    };
    let style = element.attribute("style").unwrap_or_default().replace(' ', "");
    let is_hidden = element.attribute("hidden").is_some()
        || has("aria-hidden", "true")
        || style.contains("display:none");
    // A class of the whole page, or of a heading, says what it has and not what it is.
    let may_be_named = is_among(&element.name, "div ul ol table td p span a section form");
    is_hidden
        || is_among(&element.name, NOT_TEXT)
        || (is_among(&element.name, "header footer") && !within.article)
        || has("role", NAVIGATION_ROLES)
        || (may_be_named && (has("class", NAVIGATION_NAMES) || has("id", NAVIGATION_NAMES)))
}
