//! Terms with a story, each over a strip that shows where in the archive's time it lies.

use crate::{
    time::Interval,
    web::{
        charts::{Scale, rect, series},
        parts::rounded,
        prelude::*,
    },
};

pub struct Card {
    term: AttrValue,
    remark: AttrValue,
    time: Interval,
    to: Route,
}

impl Card {
    pub fn new(term: &str, remark: AttrValue, time: Interval, to: Route) -> Card {
        Card { term: term.to_owned().into(), remark, time, to }
    }
}

/// Cards in one colour under the heading with this key. With no cards it is nothing.
pub fn cards(heading: &str, colour: usize, span: Interval, cards: Vec<Card>) -> Html {
    let card = |Card { term, remark, time, to }: &Card| {
        let (start, end) = Scale::of_time(span, (0.0, 200.0)).ends(*time);
        html! {
            <a class="card teaser" href={to.href()}>
                <b>{term}</b>
                <span>{remark}</span>
                <svg class={series(colour)} viewBox="0 0 200 4" preserveAspectRatio="none" aria-hidden="true">
                    {rect("", (start.min(198.0), end.max(start + 2.0)), (0.0, 4.0))}
                </svg>
                <small>{date(rounded(*time))}</small>
            </a>
        }
    };
    html! {
        if !cards.is_empty() {
            <section class="stack">
                <h2>{word(heading)}</h2>
                <div class="teasers">{for cards.iter().map(card)}</div>
            </section>
        }
    }
}
