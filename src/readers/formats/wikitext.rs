//! The prose and the links in MediaWiki's markup. It takes one pass, however it is nested.

use super::prose::{Gap, Prose, is_among};
use crate::{document::Link, readers::tidy};

/// Tags whose content is not prose.
const NOT_TEXT: &str =
    "ref gallery math timeline score imagemap syntaxhighlight templatedata includeonly";
const NOT_ARTICLES: &str = "file image media category datei bild kategorie fichier catégorie archivo imagen categoría bestand afbeelding categorie immagine categoria";
/// An opening mark that is not closed within so many bytes is just text.
const LONGEST_LINK: usize = 2000;

/// The text of a page, and its links to other pages. A redirect links its own title to its target.
pub fn plain(markup: &str, title: &str) -> (String, Vec<Link>) {
    let markup = without_templates(&without_tags(markup));
    let (mut prose, mut links) = (Prose::default(), Vec::new());
    if let Some(target) = redirect(&markup) {
        return (format!("{title} → {target}"), vec![Link { target, text: title.to_owned() }]);
    }
    for line in markup.lines() {
        let stands_apart =
            line.trim().is_empty() || line.starts_with(['=', '*', '#', ':', ';', '|', '!', '{']);
        let words = match line.trim() {
            line if ["{|", "|-", "|}", "----"].iter().any(|mark| line.starts_with(mark)) => "",
            line if line.starts_with("__") && line.ends_with("__") => "",
            line if line.starts_with('=') => line.trim_matches('='),
            line => line.trim_start_matches(['*', '#', ':', ';', '|', '!', '+']),
        };
        let mut words = inline(words, &mut links);
        if line.starts_with(['|', '!']) {
            // A cell's attributes stand before a single bar.
            let cells = words.split("||").flat_map(|cell| cell.split("!!"));
            words = cells.filter_map(|cell| cell.rsplit('|').next()).collect::<Vec<_>>().join(" ");
        }
        let gap = if stands_apart { Gap::Paragraph } else { Gap::Space };
        prose.gap(gap);
        prose.push(&words);
        prose.gap(gap);
    }
    (prose.finish(), links)
}

fn redirect(markup: &str) -> Option<String> {
    let (word, rest) = markup.trim_start().strip_prefix('#')?.split_once("[[")?;
    let word = word.trim_matches([' ', ':']).to_lowercase();
    is_among(&word, "redirect weiterleitung redirection redirección doorverwijzing rinvia")
        .then(|| page_name(rest.split(['|', ']']).next().unwrap_or_default()))
}

/// A link's target as the wiki stores it.
fn page_name(target: &str) -> String {
    let name = target.split('#').next().unwrap_or_default().replace('_', " ");
    let mut letters = name.trim_matches([' ', ':']).chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// The place of a closing mark near the start of a text.
fn nearby(text: &str, mark: &str) -> Option<usize> {
    text[..text.floor_char_boundary(LONGEST_LINK)].find(mark)
}

fn without_tags(markup: &str) -> String {
    let (mut text, mut rest) = (String::new(), markup);
    let mut never_closed: Vec<String> = Vec::new();
    while let Some((before, after)) = rest.split_once('<') {
        text.push_str(before);
        let name = after
            .trim_start_matches('/')
            .split(|letter: char| !letter.is_ascii_alphanumeric())
            .next()
            .unwrap_or_default();
        rest = match nearby(after, ">")
            .filter(|_| name.starts_with(|letter: char| letter.is_ascii_alphabetic()))
        {
            _ if after.starts_with("!--") => after.split_once("-->").map_or("", |(_, rest)| rest),
            Some(end) => {
                let (tag, rest, closing) = (&after[..end], &after[end + 1..], format!("</{name}>"));
                text.push_str(if is_among(name, "br p div li td") { " " } else { "" });
                let encloses =
                    is_among(name, NOT_TEXT) && !tag.starts_with('/') && !tag.ends_with('/');
                match encloses.then(|| never_closed.contains(&closing)) {
                    Some(false) => {
                        rest.split_once(&closing).map(|(_, rest)| rest).unwrap_or_else(|| {
                            never_closed.push(closing);
                            rest
                        })
                    }
                    _ => rest,
                }
            }
            None => {
                text.push('<');
                after
            }
        };
    }
    text + rest
}

/// Drops templates, and links to images and categories, with all that they enclose.
fn without_templates(markup: &str) -> String {
    let (mut text, mut rest) = (String::new(), markup);
    // For each open pair: its closing mark, and where to cut back to if it is dropped.
    let mut open: Vec<(&str, Option<usize>)> = Vec::new();
    while let Some(letter) = rest.chars().next() {
        let length = if let Some((closing, cut)) =
            open.pop_if(|(closing, _)| rest.starts_with(*closing))
        {
            text.push_str(closing);
            text.truncate(cut.unwrap_or(text.len()));
            2
        } else if rest.starts_with("{{") || rest.starts_with("[[") {
            let prefix = nearby(rest, ":")
                .map(|end| rest[2..end].trim())
                .filter(|prefix| prefix.len() < 16)
                .unwrap_or_default();
            let is_language = (2..=3).contains(&prefix.len())
                && prefix.bytes().all(|byte| byte.is_ascii_lowercase());
            let is_dropped =
                letter == '{' || is_language || is_among(&prefix.to_lowercase(), NOT_ARTICLES);
            open.push((if letter == '{' { "}}" } else { "]]" }, is_dropped.then_some(text.len())));
            text.push_str(&rest[..2]);
            2
        } else {
            text.push(letter);
            letter.len_utf8()
        };
        rest = &rest[length..];
    }
    text
}

/// The words of one line, without quotes for emphasis and brackets for links.
fn inline(line: &str, links: &mut Vec<Link>) -> String {
    let line = line.replace("'''", "").replace("''", "");
    let (mut text, mut rest) = (String::new(), line.as_str());
    while let Some(at) = rest.find(['[', '&']) {
        text.push_str(&rest[..at]);
        rest = &rest[at..];
        let (words, length) =
            if let Some(end) = rest.starts_with("[[").then(|| nearby(rest, "]]")).flatten() {
                let (target, label) = rest[2..end].split_once('|').unwrap_or((&rest[2..end], ""));
                // Letters right after a link are part of it: [[bus]]es.
                let trail = rest[end + 2..]
                    .split(|letter: char| !letter.is_lowercase())
                    .next()
                    .unwrap_or_default();
                let words = format!(
                    "{}{trail}",
                    if label.is_empty() { target.trim_start_matches(':') } else { label }
                );
                let link = Link { target: page_name(target), text: words.trim().to_owned() };
                links.extend(Some(link).filter(|link| !link.target.is_empty()));
                (words, end + 2 + trail.len())
            } else if let Some(end) = (rest.starts_with("[http") || rest.starts_with("[//"))
                .then(|| nearby(rest, "]"))
                .flatten()
            {
                (rest[..end].split_once(' ').map_or("", |(_, label)| label).to_owned(), end + 1)
            } else {
                let end = rest.starts_with('&').then(|| nearby(rest, ";")).flatten();
                end.and_then(|end| Some((tidy::entity(&rest[1..end])?, end + 1)))
                    .unwrap_or((rest[..1].to_owned(), 1))
            };
        text.push_str(&words);
        rest = &rest[length..];
    }
    text + rest
}
