//! Axes. Screen readers skip them, and get the figure's table.

use super::{Scale, label, path_through, round_ticks, time_ticks};
use crate::{
    time::Interval,
    web::{prelude::*, words::short_date},
};

/// A line at height `y` with dates under it. It needs 24 units below `y`.
pub fn time_axis(time: Scale, y: f64) -> Html {
    let (left, right) = time.places;
    let span = Interval::new(time.day_at(left + 0.001), time.day_at(right - 0.001));
    let room = if span.days() > 3 * 365 { 58.0 } else { 96.0 };
    let tick = |tick: Interval| {
        let x = time.ends(tick).0;
        let anchor = if x < left + room / 3.0 {
            "tick"
        } else if x > right - room / 3.0 {
            "tick end"
        } else {
            "tick middle"
        };
        html! { <><path class="axis" d={path_through([(x, y), (x, y + 5.0)])} />{label(anchor, (x, y + 19.0), short_date(tick))}</> }
    };
    html! {
        <g aria-hidden="true">
            <path class="axis" d={path_through([(left, y), (right, y)])} />
            {for time_ticks(span, ((right - left) / room) as usize).into_iter().map(tick)}
        </g>
    }
}

/// Faint lines from `left` to `right` at round values, each with its value to the left of it.
/// The scale's values run from 0. The values need about 36 units.
pub fn value_axis(values: Scale, (left, right): (f64, f64)) -> Html {
    // Counts of two or three get no line at a half.
    let greatest = values.values.1;
    let ticks = round_ticks(greatest, if greatest < 2.0 { 4 } else { (greatest as usize).min(4) });
    let places = ticks.get(1).map_or(0.0, |step| (-step.log10()).ceil().max(0.0)) as u8;
    let line = |value: &f64| {
        let y = values.at(*value);
        let text = if places == 0 { number(*value as u64) } else { decimal(*value, places) };
        html! { <><path class="grid" d={path_through([(left, y), (right, y)])} />{label("tick end", (left - 6.0, y + 4.0), text)}</> }
    };
    html! { <g aria-hidden="true">{for ticks.iter().skip(1).map(line)}</g> }
}
