//! The archive's own text, and its words as things to tap.

use crate::{text::Part, time::Interval, web::prelude::*};

/// Text with its matches marked, and its language, which need not be the interface's.
pub fn marked(parts: &[Part]) -> Html {
    let part = |part: &Part| {
        if part.mark {
            html! { <mark>{&part.text}</mark> }
        } else {
            Html::from(&part.text)
        }
    };
    html! { <span lang={word("archive.language")}>{for parts.iter().map(part)}</span> }
}

/// A document's title, or a stand-in where it has none.
pub fn title_or_untitled(title: &str) -> AttrValue {
    if title.trim().is_empty() { word("read.untitled") } else { title.to_owned().into() }
}

/// A document's date in the catalogue's words, if those say more than the plain date.
pub fn date_as_written(plain: Option<Interval>, written: Option<&str>) -> AttrValue {
    written
        .map(|text| text.to_owned().into())
        .or(plain.map(date))
        .unwrap_or_else(|| word("read.undated"))
}

/// A time of more than two years as whole years, and a shorter one as it is.
pub fn rounded(time: Interval) -> Interval {
    if time.days() > 731 { Interval::years(time.first.year(), time.last.year()) } else { time }
}

/// The [`rounded`] time between two ends, or nothing where one is unknown.
pub fn years(from: Option<Interval>, to: Option<Interval>) -> AttrValue {
    from.zip(to).map(|(from, to)| date(rounded(from.hull(to)))).unwrap_or_default()
}

/// A word that leads somewhere, with a smaller remark after it that may be empty.
pub fn chip(
    class: impl Into<Classes>,
    to: &Route,
    text: impl Into<AttrValue>,
    remark: AttrValue,
) -> Html {
    html! {
        <a class={classes!("chip", class.into())} href={to.href()}>
            {text.into()}
            if !remark.is_empty() { {" "}<small>{remark}</small> }
        </a>
    }
}

/// Words of the archive under a caption, each leading where `to` says. With no words it is nothing.
pub fn chips<'a>(
    caption: AttrValue,
    terms: impl IntoIterator<Item = &'a String>,
    to: impl Fn(&str) -> Route,
) -> Html {
    let chips: Vec<_> =
        terms.into_iter().map(|term| chip("", &to(term), term.clone(), "".into())).collect();
    captioned(caption, chips)
}

/// Chips under a caption. With no chips it is nothing.
pub fn captioned(caption: AttrValue, chips: Vec<Html>) -> Html {
    html! { if !chips.is_empty() { <div class="row"><span class="note">{caption}</span>{for chips}</div> } }
}

/// Warns of words that are offensive today.
pub fn content_note() -> Html {
    html! { <p class="content-note" role="note">{word("search.content_note")}</p> }
}
