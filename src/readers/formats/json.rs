//! JSON Lines and JSON arrays.

use std::io::{BufRead, Read};

use serde_json::{Map, Value, value::RawValue};

use super::Unreadable;
use crate::{
    document::Link,
    readers::{
        Input, Outcome, Progress,
        columns::roles_of,
        decode,
        headings::LONGEST_KEYWORD,
        intake::{Intake, Row},
        limits,
    },
};

/// Reads an object from each line, unless the file opens a value that goes on over its lines.
pub fn read(input: &Input, intake: &mut Intake, progress: Progress) -> Result<(), Unreadable> {
    let mut stream = decode::without_mark(input.open(progress)?);
    let head = stream.fill_buf()?.trim_ascii_start();
    let mut lines = head.split(|&byte| byte == b'\n').map(<[u8]>::trim_ascii);
    let (first, second) = (lines.next().unwrap_or_default(), lines.next().unwrap_or_default());
    let is_array = first.starts_with(b"[") && !(first.ends_with(b"]") && second.starts_with(b"{"));
    if is_array || first == b"{" || first.ends_with(b"[") {
        read_whole(&input.text(limits::FILE_BYTES)?, intake)
    } else {
        read_lines(stream, intake)
    }
}

fn read_lines(mut stream: impl BufRead, intake: &mut Intake) -> Result<(), Unreadable> {
    let mut line = Vec::new();
    for number in 1.. {
        line.clear();
        let length = stream.by_ref().take(limits::LINE_BYTES + 1).read_until(b'\n', &mut line);
        let length =
            length.map_err(|error| format!("cannot read on from line {number}: {error}"))?;
        if length == 0 || intake.is_hopeless() {
            break;
        } else if length as u64 > limits::LINE_BYTES {
            intake.report(
                Some(number),
                Outcome::Broken,
                limits::exceeded("the line", limits::LINE_BYTES),
            );
            if !intake.options.skip_broken {
                break;
            }
            stream.skip_until(b'\n')?;
        } else if !line.trim_ascii().is_empty() {
            parse(&decode::text(line.trim_ascii_end()), number, intake);
        }
    }
    Ok(())
}

/// Reads values one after the other, and the items of those that are arrays one at a time.
fn read_whole(text: &str, intake: &mut Intake) -> Result<(), Unreadable> {
    let (mut line, mut counted) = (1, 0);
    for value in serde_json::Deserializer::from_str(text).into_iter::<&RawValue>() {
        let value = match value {
            Ok(value) => value,
            Err(error) => {
                intake.report(Some(error.line() as u64), Outcome::Broken, cause(&error));
                break;
            }
        };
        for item in serde_json::from_str(value.get()).unwrap_or_else(|_| vec![value]) {
            let start = item.get().as_ptr().addr() - text.as_ptr().addr();
            line += text[counted..start].matches('\n').count() as u64;
            counted = start;
            if intake.is_hopeless() {
                return Ok(());
            }
            parse(item.get(), line, intake);
        }
    }
    Ok(())
}

fn parse(json: &str, line: u64, intake: &mut Intake) {
    match serde_json::from_str(json) {
        Ok(value) => add(value, line, intake),
        Err(error) => intake.report(Some(line), Outcome::Broken, cause(&error)),
    }
}

fn cause(error: &serde_json::Error) -> String {
    let message = error.to_string();
    match message.split(" at line ").next().unwrap_or_default() {
        "recursion limit exceeded" => "its values are nested deeper than the limit of 128".into(),
        message => format!("not valid JSON: {message} at column {}", error.column()),
    }
}

fn add(value: Value, line: u64, intake: &mut Intake) {
    let Value::Object(mut object) = value else {
        let cause = "expected an object such as {\"date\": \"1957\", \"text\": \"...\"}";
        return intake.report(Some(line), Outcome::Broken, cause);
    };
    if let Some(documents) = wrapped_documents(&mut object, intake) {
        return documents.into_iter().for_each(|document| add(document, line, intake));
    }
    let links = object.remove("links").map(serde_json::from_value::<Option<Vec<Link>>>);
    let links = links.transpose().unwrap_or_else(|_| {
        let cause = "the links are left out: they are not a list of {\"target\", \"text\"}";
        intake.report(Some(line), Outcome::Noted, cause);
        None
    });
    let mut row =
        Row { number: Some(line), links: links.flatten().unwrap_or_default(), ..Row::default() };
    flatten("", object, &mut row.cells);
    intake.add(row);
}

/// The list in an object such as `{"title": "Letters", "items": [...]}`.
fn wrapped_documents(object: &mut Map<String, Value>, intake: &Intake) -> Option<Vec<Value>> {
    let key = ["documents", "items", "records", "data", "results"]
        .into_iter()
        .find(|key| object.get(*key).and_then(|list| list.get(0)).is_some_and(Value::is_object))?;
    let is_text = |key: &String| {
        roles_of(key, intake.options).iter().any(|(role, _)| *role == crate::readers::Role::Text)
    };
    if object.keys().any(is_text) {
        return None;
    }
    object.get_mut(key)?.as_array_mut().map(std::mem::take)
}

/// The key `date` of the object `meta` is the column `meta.date`.
fn flatten(prefix: &str, object: Map<String, Value>, cells: &mut Vec<(String, String)>) {
    for (key, value) in object {
        let name = if prefix.is_empty() { key } else { format!("{prefix}.{key}") };
        match value {
            Value::Object(inner) if !inner.contains_key("@value") => flatten(&name, inner, cells),
            value => cells.push((name, cell(value))),
        }
    }
}

fn cell(value: Value) -> String {
    match value {
        Value::String(text) => text,
        Value::Null => String::new(),
        // JSON-LD, as Omeka S writes it.
        Value::Object(mut object) => object.remove("@value").map(cell).unwrap_or_default(),
        Value::Array(values) => {
            let items: Vec<String> =
                values.into_iter().map(cell).filter(|item| !item.is_empty()).collect();
            items.join(if items.iter().any(|item| item.len() > LONGEST_KEYWORD) {
                "\n\n"
            } else {
                "; "
            })
        }
        other => other.to_string(),
    }
}
