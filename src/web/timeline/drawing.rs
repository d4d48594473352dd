//! Drawing the topics in a window.

use super::{
    rows::{Placed, type_of},
    window::Window,
};
use crate::{
    time::Interval,
    topics::Topic,
    web::{
        charts::{Scale, label, path_through, rect, series, time_ticks},
        parts::rounded,
        prelude::*,
    },
};

/// A faint upright line at each round date.
pub fn grid(window: Window, time: Scale, bottom: f64) -> Html {
    let line = |tick: Interval| path_through([0.0, bottom].map(|y| (time.ends(tick).0, y)));
    let room = if window.days().days() > 3 * 365 { 58.0 } else { 96.0 };
    let d: String =
        time_ticks(window.days(), (time.places.1 / room) as usize).into_iter().map(line).collect();
    html! { <path class="grid faint" {d} /> }
}

/// The properties of a [`Mark`].
#[derive(PartialEq, Properties)]
pub struct MarkProps {
    pub placed: Placed,
    pub topic: Topic,
    /// The height of a row.
    pub line: f64,
}

/// One topic: its first terms, over a bar as long as its time.
#[component]
pub fn Mark(MarkProps { placed, topic, line }: &MarkProps) -> Html {
    let route = use_app().route;
    let Placed { row, text, x, bar, ends, .. } = placed;
    let (top, is_open) = (*row as f64 * line, route.get("topic") == Some(topic.rank));
    let y = top + line / 2.0 + 4.0;
    html! {
        <a class="topic" href={route.with("topic", topic.rank).href()} aria-current={is_open.then_some("true")}>
            <title>{format!("{}, {}", topic.terms.join(", "), date(rounded(topic.from.hull(topic.to))))}</title>
            {rect("target", *ends, (top, top + line))}
            {rect(classes!("solid", series(0)), *bar, (y + 6.0, y + 10.0))}
            {label(classes!("term", "middle", "halo", type_of(*row).1), (*x, y), text.clone())}
        </a>
    }
}
