//! The kit that every chart is drawn with.
//!
//! A chart is SVG inside a [`Figure`], which gives it its width, its table form and its saving.
//! Lengths are in units of a sixteenth of the text size, so charts grow with the text. Looks come
//! from the classes in `static/styles/charts.css`.

mod axes;
mod figure;
mod lettering;
mod scale;
mod table;

pub use axes::{time_axis, value_axis};
pub use figure::{Drawing, Figure, pointer};
pub use lettering::{fitting, term_width};
pub use scale::{Scale, round_ticks, time_ticks};
pub use table::{Cell, Table};
use yew::prelude::*;

/// The number of colours in the palette.
const COLOURS: usize = 7;

/// The class that gives an element and all within it the colour of a series. The visitor's own
/// term is series 0 in every chart.
pub fn series(index: usize) -> Classes {
    format!("series-{}", index % COLOURS).into()
}

/// A length or a coordinate as an attribute.
pub fn px(length: f64) -> AttrValue {
    ((length * 10.0).round() / 10.0).to_string().into()
}

/// The `d` of a path through these points.
pub fn path_through(points: impl IntoIterator<Item = (f64, f64)>) -> String {
    let step =
        |(index, (x, y))| format!("{}{} {}", if index == 0 { 'M' } else { 'L' }, px(x), px(y));
    points.into_iter().enumerate().map(step).collect()
}

/// A rectangle between two `x` and two `y`, given in either order.
pub fn rect(class: impl Into<Classes>, x: (f64, f64), y: (f64, f64)) -> Html {
    let (width, height) = ((x.1 - x.0).abs(), (y.1 - y.0).abs());
    html! { <rect class={class.into()} x={px(x.0.min(x.1))} y={px(y.0.min(y.1))} width={px(width)} height={px(height)} /> }
}

/// Text whose baseline starts at a point. The classes `middle` and `end` move its anchor.
pub fn label(class: impl Into<Classes>, (x, y): (f64, f64), text: impl Into<AttrValue>) -> Html {
    html! { <text class={class.into()} x={px(x)} y={px(y)}>{text.into()}</text> }
}

/// About how wide a [`label`] is.
pub fn label_width(text: &str) -> f64 {
    text.chars().count() as f64 * 7.4
}

/// A term, cut short with an ellipsis if it needs more room than there is.
pub fn shortened(term: &str, room: f64) -> String {
    let fitting = (room / label_width("n")) as usize;
    match term.char_indices().nth(fitting) {
        Some(_) => term.chars().take(fitting.saturating_sub(1)).chain(['…']).collect(),
        None => term.into(),
    }
}
