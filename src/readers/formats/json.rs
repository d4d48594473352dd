//! JSON Lines.

use std::io::{BufRead, Read};

use serde_json::Value;

use super::Unreadable;
use crate::{
    document::Link,
    readers::{
        Outcome, decode, limits,
        sheet::{Row, Sheet},
    },
};

/// Reads one object from each line.
pub fn read_lines(stream: impl Read, sheet: &mut Sheet) -> Result<(), Unreadable> {
    let mut stream = decode::without_mark(stream);
    let mut line = Vec::new();
    for number in 1.. {
        line.clear();
        let length = stream.by_ref().take(limits::LINE_BYTES + 1).read_until(b'\n', &mut line)?;
        if length == 0 || sheet.is_hopeless() {
            break;
        } else if length as u64 > limits::LINE_BYTES {
            return Err(limits::exceeded(&format!("line {number}"), limits::LINE_BYTES).into());
        } else if !line.trim_ascii().is_empty() {
            match serde_json::from_str(&decode::text(line.trim_ascii_end())) {
                Ok(value) => add(value, number, sheet),
                Err(error) => sheet.report(Some(number), Outcome::Broken, cause(&error)),
            }
        }
    }
    Ok(())
}

fn cause(error: &serde_json::Error) -> String {
    let message = error.to_string();
    let message = message.split(" at line ").next().unwrap_or_default();
    format!("not valid JSON: {message} at column {}", error.column())
}

fn add(value: Value, number: u64, sheet: &mut Sheet) {
    let Value::Object(mut object) = value else {
        let cause = "expected an object such as {\"date\": \"1957\", \"text\": \"...\"}";
        return sheet.report(Some(number), Outcome::Broken, cause);
    };
    let links = object.remove("links").map(serde_json::from_value::<Option<Vec<Link>>>);
    let links = links.transpose().unwrap_or_else(|_| {
        let cause = "the links are left out: they are not a list of {\"target\", \"text\"}";
        sheet.report(Some(number), Outcome::Noted, cause);
        None
    });
    let cells = object.into_iter().map(|(name, value)| (name, cell(value))).collect();
    sheet.add(Row { number: Some(number), cells, links: links.flatten().unwrap_or_default() });
}

fn cell(value: Value) -> String {
    match value {
        Value::String(text) => text,
        Value::Null | Value::Object(_) => String::new(),
        Value::Array(values) => values.into_iter().map(cell).collect::<Vec<_>>().join("; "),
        other => other.to_string(),
    }
}
