//! The interface's words, from `static/words.toml`, and numbers and dates in those words.

use std::{cell::RefCell, fmt::Display};

use wasm_bindgen::JsValue;
use yew::AttrValue;

use super::page::property;
use crate::time::Interval;

thread_local! {
    static WORDS: RefCell<JsValue> = const { RefCell::new(JsValue::UNDEFINED) };
}

pub(super) fn load(words: JsValue) {
    WORDS.set(words);
}

/// The words with this dotted key.
pub fn word(key: &str) -> AttrValue {
    WORDS.with_borrow(|words| property(words, key)).as_string().unwrap_or_else(|| key.into()).into()
}

/// The words with this key, each `{blank}` filled.
pub fn sentence(key: &str, blanks: &[(&str, &dyn Display)]) -> AttrValue {
    let filled = |part: &str| {
        let (name, rest) = part.split_once('}')?;
        let (_, value) = blanks.iter().find(|(blank, _)| *blank == name)?;
        Some(format!("{value}{rest}"))
    };
    word(key)
        .split('{')
        .map(|part| filled(part).unwrap_or_else(|| part.into()))
        .collect::<String>()
        .into()
}

/// The words `KEY.one` or `KEY.other`, with `{count}` filled.
pub fn counted(key: &str, count: usize) -> AttrValue {
    let form = if count == 1 { "one" } else { "other" };
    sentence(&format!("{key}.{form}"), &[("count", &number(count as u64))])
}

/// A whole number, with its thousands set apart.
pub fn number(value: u64) -> AttrValue {
    match value / 1000 {
        0 => value.to_string(),
        thousands => {
            format!("{}{}{:03}", number(thousands), word("interface.thousands"), value % 1000)
        }
    }
    .into()
}

/// A number with so many decimal places.
pub fn decimal(value: f64, places: u8) -> AttrValue {
    let fixed = js_sys::Number::from(value).to_fixed(places).map(String::from).unwrap_or_default();
    fixed.replace('.', &word("interface.decimal")).into()
}

/// A share of 1 as a whole percentage.
pub fn percent(share: f64) -> AttrValue {
    sentence("interface.percent", &[("number", &decimal(share * 100.0, 0))])
}

/// Words of the archive, marked as a quotation.
pub fn quoted(text: &str) -> AttrValue {
    sentence("interface.quoted", &[("text", &text)])
}

/// A day, a month, a year or a run of them.
pub fn date(time: Interval) -> AttrValue {
    let (from, to) = time.ends();
    if from == to {
        return date_with_months(time, "interface.months");
    }
    sentence("interface.span", &[("from", &date(from)), ("to", &date(to))])
}

/// One day, month or year, short enough for an axis.
pub fn short_date(time: Interval) -> AttrValue {
    date_with_months(time, "interface.short_months")
}

fn date_with_months(time: Interval, months: &str) -> AttrValue {
    let (year, month, day) = time.first.civil();
    let year = if year > 0 {
        year.to_string().into()
    } else {
        sentence("interface.bc", &[("year", &(1 - year))])
    };
    let months = word(months);
    let month = months.split(' ').nth(month as usize - 1).unwrap_or_default();
    let key = match time.days() {
        1 => "interface.day",
        2..=31 => "interface.month",
        _ => return year,
    };
    sentence(key, &[("day", &day), ("month", &month), ("year", &year)])
}
