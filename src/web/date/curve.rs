//! The probability of each period, with the range and the best guess.

use crate::{
    dating::{DateAnswer, Method},
    time::Interval,
    web::{
        charts::{
            Cell, Drawing, Figure, Scale, Table, label, label_width, path_through, rect, series,
            time_axis,
        },
        prelude::*,
    },
};

const HEIGHT: f64 = 190.0;
const BASELINE: f64 = HEIGHT - 26.0;
const TOP: f64 = 42.0;

#[derive(PartialEq, Properties)]
pub(super) struct CurveProps {
    pub answer: Rc<DateAnswer>,
    /// The true date, where it is known.
    #[prop_or_default]
    pub truth: Option<Interval>,
}

#[component]
pub(super) fn Curve(CurveProps { answer, truth }: &CurveProps) -> Html {
    let claimed = use_app().route.get::<Interval>("claimed");
    let Some((first, last)) = answer.periods.first().zip(answer.periods.last()) else {
        return Html::default();
    };
    let span = first.hull(*last);
    let kind = if answer.method == Method::Published { "score" } else { "chance" };
    let row = |(period, value): (&Interval, &f32)| {
        vec![Cell::text(date(*period)), Cell::number(*value, 4)]
    };
    let rows = answer
        .periods
        .iter()
        .zip(&answer.curve)
        .filter(|(_, value)| value.abs() >= 0.00005)
        .map(row);
    let table = Table::new(&["figure.period", &format!("date.curve.{kind}")], rows);
    let (answer, truth) = (answer.clone(), *truth);
    let draw = move |width: f64| {
        let time = Scale::of_time(span, (0.0, width));
        let values = answer.curve.iter().map(|value| f64::from(*value));
        let least = if kind == "score" { values.clone().fold(f64::MAX, f64::min) } else { 0.0 };
        let height = Scale {
            values: (least, values.clone().fold(f64::MIN, f64::max)),
            places: (BASELINE, TOP),
        };
        let points: Vec<_> = answer
            .periods
            .iter()
            .zip(values)
            .map(|(period, value)| (time.middle(*period), height.at(value)))
            .collect();
        let ends = [(points[points.len() - 1].0, BASELINE), (points[0].0, BASELINE)];
        let flag = |colour: usize, top: f64, when: Interval, key: &str| {
            let (x, text) = (time.middle(when), sentence(key, &[("date", &date(when))]));
            let (anchor, offset) = if x + label_width(&text) + 6.0 > width {
                ("end halo", -5.0)
            } else {
                ("halo", 5.0)
            };
            html! {
                <g class={series(colour)}>
                    <path class="flag" d={path_through([(x, top), (x, BASELINE)])} />
                    {label(anchor, (x + offset, top + 11.0), text)}
                </g>
            }
        };
        let other = claimed
            .map(|when| (when, "date.curve.claimed"))
            .or(truth.map(|when| (when, "date.curve.truth")));
        let content = html! {
            <>
                if answer.sure { {rect("range", time.ends(answer.from.hull(answer.to)), (TOP - 4.0, BASELINE))} }
                <g class={series(0)}>
                    <path class="area" d={path_through(points.iter().copied().chain(ends))} />
                    <path class="line" d={path_through(points.iter().copied())} />
                </g>
                if let Some((when, key)) = other.filter(|(when, _)| span.contains(when.middle())) { {flag(1, 2.0, when, key)} }
                if answer.sure { {flag(0, 20.0, answer.date, "date.curve.guess")} }
                {time_axis(time, BASELINE)}
            </>
        };
        Drawing { height: HEIGHT, content }
    };
    html! { <Figure title={word(&format!("date.curve.{kind}_title"))} {table} {draw} /> }
}
