//! Plain text and Markdown, either of which may open with front matter.

use yaml_rust2::{Event, parser::Parser};

use super::{Unreadable, html};
use crate::readers::{Role, intake::Row};

type Cells = Vec<(String, String)>;

pub fn text(file: &str) -> Result<Row, Unreadable> {
    let (cells, body) = front_matter(file)?;
    Ok(Row { cells, ..Row::default() }.with(Role::Text, body.to_owned()))
}

pub fn markdown(file: &str, name: &str) -> Result<Row, Unreadable> {
    use pulldown_cmark::Options;
    let (cells, body) = front_matter(file)?;
    let extensions =
        Options::ENABLE_TABLES | Options::ENABLE_FOOTNOTES | Options::ENABLE_STRIKETHROUGH;
    let mut page = String::from("<main>");
    pulldown_cmark::html::push_html(&mut page, pulldown_cmark::Parser::new_ext(body, extensions));
    Ok(Row { cells, ..html::page(&page, name)? })
}

/// The keys and values between `---` (YAML) or `+++` (TOML), and what follows.
fn front_matter(file: &str) -> Result<(Cells, &str), Unreadable> {
    let mut lines = file.trim_start().split_inclusive('\n');
    let (opening, first) =
        (lines.next().unwrap_or_default(), lines.clone().find(|line| !line.trim().is_empty()));
    let fence = opening.trim_end();
    let is_closing = |line: &str| line.trim_end() == fence || line.trim_end() == "...";
    // A rule above a letter is not front matter, unless a key follows it.
    let is_key = |line: &str| {
        line.starts_with('#')
            || line
                .split_once([':', '='])
                .is_some_and(|(key, _)| key.split_whitespace().count() <= 2)
    };
    if !matches!(fence, "---" | "+++")
        || !first.is_some_and(is_key)
        || !lines.clone().any(is_closing)
    {
        return Ok((Vec::new(), file));
    }
    let length = lines.take_while(|line| !is_closing(line)).map(str::len).sum();
    let (matter, rest) = file.trim_start()[opening.len()..].split_at(length);
    let cells = if fence == "---" { yaml(matter) } else { toml(matter) };
    let cells = cells.map_err(|error| format!("its front matter cannot be read: {error}"))?;
    Ok((cells, rest.split_once('\n').map_or("", |(_, body)| body)))
}

/// Reads events and builds no tree, so that dates stay as written and aliases are not expanded.
fn yaml(matter: &str) -> Result<Cells, Unreadable> {
    let mut parser = Parser::new_from_str(matter);
    let (mut cells, mut key, mut items) = (Vec::new(), None, Vec::new());
    let (mut maps, mut lists) = (0, 0);
    loop {
        match parser.next_token()?.0 {
            Event::StreamEnd => return Ok(cells),
            Event::MappingStart(..) => maps += 1,
            Event::SequenceStart(..) => lists += 1,
            Event::MappingEnd => maps -= 1,
            Event::SequenceEnd => lists -= 1,
            Event::Scalar(name, ..) if key.is_none() && (maps, lists) == (1, 0) => {
                key = Some(name);
                continue;
            }
            Event::Scalar(value, ..) if maps == 1 && !matches!(value.as_str(), "~" | "null") => {
                items.push(value)
            }
            _ => {}
        }
        if let Some(key) = key.take_if(|_| (maps, lists) == (1, 0)) {
            cells.push((key, std::mem::take(&mut items).join("; ")));
        }
    }
}

fn toml(matter: &str) -> Result<Cells, Unreadable> {
    fn cell(value: toml::Value) -> String {
        match value {
            toml::Value::String(text) => text,
            toml::Value::Integer(number) => number.to_string(),
            toml::Value::Datetime(moment) => moment.to_string(),
            toml::Value::Array(items) => items.into_iter().map(cell).collect::<Vec<_>>().join("; "),
            _ => String::new(),
        }
    }
    Ok(matter.parse::<toml::Table>()?.into_iter().map(|(key, value)| (key, cell(value))).collect())
}
