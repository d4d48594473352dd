//! The answer in plain words.

use crate::{
    dating::{DateAnswer, Doubt, Method},
    web::{parts::note, prelude::*},
};

/// "About 1893", or "Cannot tell".
fn headline(answer: &DateAnswer) -> AttrValue {
    if answer.sure {
        sentence("date.about", &[("date", &date(answer.date))])
    } else {
        word("date.cannot_tell")
    }
}

/// The range, or why there is none.
fn explanation(answer: &DateAnswer) -> AttrValue {
    let key = match answer.doubt {
        Some(Doubt::Archive) => "date.doubt.archive",
        Some(Doubt::Short) => "date.doubt.short",
        Some(Doubt::Unlike) => "date.doubt.unlike",
        Some(Doubt::Outside) => "date.doubt.outside",
        Some(Doubt::Vague) => "date.doubt.vague",
        None if answer.method == Method::Published => "date.range.partition",
        None if answer.or_earlier => "date.range.or_earlier",
        None if answer.or_later => "date.range.or_later",
        None if answer.from == answer.to => "date.range.one",
        None => "date.range.between",
    };
    sentence(
        key,
        &[("from", &date(answer.from)), ("to", &date(answer.to)), ("date", &date(answer.date))],
    )
}

/// What a screen reader is told.
pub(super) fn conclusion(answer: &DateAnswer) -> AttrValue {
    format!("{}. {}", headline(answer), explanation(answer)).into()
}

pub(super) fn verdict(answer: &DateAnswer) -> Html {
    html! {
        <div class="verdict">
            <h2>{headline(answer)}</h2>
            {note(explanation(answer))}
        </div>
    }
}
