//! Drawing trends.

use std::ops::Range;

use crate::{
    search::{Trend, TrendAnswer},
    web::{
        charts::{
            Drawing, Scale, label, label_width, path_through, px, rect, series, time_axis,
            value_axis,
        },
        prelude::*,
    },
};

const LEFT: f64 = 42.0;
const TOP: f64 = 24.0;

/// What the points of a curve will be tapped with.
#[derive(Clone, Copy, PartialEq)]
pub enum Pointer {
    /// Each point is a link.
    Fine,
    /// Points share links that are large enough to touch.
    Finger,
}

/// Trends with their scales.
struct Plot<'a> {
    answer: &'a TrendAnswer,
    time: Scale,
    rate: Scale,
}

/// A curve for each trend, named at its peak. There must be two periods or more.
pub fn curves(answer: &TrendAnswer, width: f64, pointer: Option<Pointer>) -> Drawing {
    let TrendAnswer { periods, trends, .. } = answer;
    let baseline = (width * 0.26).clamp(170.0, 260.0);
    let highest =
        trends.iter().flat_map(|trend| &trend.per_million).fold(0.0, |most, rate| rate.max(most));
    let plot = Plot {
        answer,
        time: Scale::of_time(periods[0].hull(periods[periods.len() - 1]), (LEFT, width)),
        rate: Scale { values: (0.0, highest.into()), places: (baseline, TOP) },
    };
    let content = html! {
        <>
            {value_axis(plot.rate, plot.time.places)}
            {for trends.iter().enumerate().rev().map(|(index, trend)| plot.curve(index, trend))}
            {time_axis(plot.time, baseline)}
            {plot.names()}
            // By keyboard these links are in the table: hundreds of stops here would bar the way.
            if let Some(pointer) = pointer { <g aria-hidden="true">{plot.links(pointer)}</g> }
        </>
    };
    Drawing { height: baseline + 26.0, content }
}

impl Plot<'_> {
    fn point(&self, trend: &Trend, at: usize) -> (f64, f64) {
        (self.time.middle(self.answer.periods[at]), self.rate.at(trend.per_million[at].into()))
    }

    /// The periods that have texts. The others have no rate, and a curve passes over them.
    fn written(&self) -> impl Iterator<Item = usize> {
        (0..self.answer.periods.len()).filter(|at| self.answer.words[*at] > 0.0)
    }

    fn curve(&self, index: usize, trend: &Trend) -> Html {
        let points: Vec<_> = self.written().map(|at| self.point(trend, at)).collect();
        let feet = [points.last(), points.first()]
            .into_iter()
            .flatten()
            .map(|(x, _)| (*x, self.rate.places.0));
        html! {
            <g class={series(index)}>
                <path class="area" d={path_through(points.iter().copied().chain(feet))} />
                <path class="line" d={path_through(points.clone())} />
            </g>
        }
    }

    /// Each term above its peak. One that has no room there is left to the legend.
    fn names(&self) -> Html {
        let mut taken: Vec<(f64, f64, f64)> = Vec::new();
        let name = |(index, trend): (usize, &Trend)| {
            let rate = |at: &usize| trend.per_million[*at];
            let peak = self
                .written()
                .filter(|at| rate(at) > 0.0)
                .max_by(|a, b| rate(a).total_cmp(&rate(b)))?;
            let ((x, y), half) = (self.point(trend, peak), label_width(&trend.term) * 0.6);
            let x = x.min(self.time.places.1 - half).max(LEFT + half);
            let is_clear = |other: &(f64, f64, f64)| {
                (other.0 - x).abs() > other.2 + half || (other.1 - y).abs() > 17.0
            };
            taken.iter().all(is_clear).then(|| {
                taken.push((x, y, half));
                label(
                    classes!("term", "halo", "middle", series(index)),
                    (x, y - 8.0),
                    trend.term.clone(),
                )
            })
        };
        self.answer.trends.iter().enumerate().filter_map(name).collect()
    }

    fn links(&self, pointer: Pointer) -> Html {
        let count = self.answer.periods.len();
        let fitting = ((self.time.places.1 - LEFT) / 48.0) as usize;
        let columns = if pointer == Pointer::Finger { fitting.clamp(1, count) } else { count };
        (0..columns)
            .map(|column| {
                self.column(column * count / columns..(column + 1) * count / columns, pointer)
            })
            .collect()
    }

    /// The links of some periods. The terms that are used in them share the height.
    fn column(&self, periods: Range<usize>, pointer: Pointer) -> Html {
        let time = self.answer.periods[periods.start].hull(self.answer.periods[periods.end - 1]);
        let (middle, baseline) = (periods.start.midpoint(periods.end - 1), self.rate.places.0);
        let uses = |trend: &Trend| trend.counts[periods.clone()].iter().sum::<f32>();
        let mut used: Vec<_> =
            self.answer.trends.iter().enumerate().filter(|(_, trend)| uses(trend) > 0.0).collect();
        let height = |trend: &Trend| self.point(trend, middle).1;
        used.sort_by(|a, b| height(a.1).total_cmp(&height(b.1)));
        used.truncate(if pointer == Pointer::Finger { 1 } else { usize::MAX });
        let below = |rank: usize| {
            used.get(rank + 1)
                .map_or(baseline, |next| height(used[rank].1).midpoint(height(next.1)))
        };
        let link = |(rank, (index, trend)): (usize, &(usize, &Trend))| {
            let (x, y) = self.point(trend, middle);
            html! {
                <a class={classes!("point", series(*index))} tabindex="-1" href={Route::passages(&trend.term).during(time).href()}>
                    <title>{format!("{}, {}: {}", trend.term, date(time), decimal(uses(trend).into(), 0))}</title>
                    {rect("target", self.time.ends(time), (rank.checked_sub(1).map_or(0.0, below), below(rank)))}
                    <circle class="solid" cx={px(x)} cy={px(y)} r="4" />
                </a>
            }
        };
        used.iter().enumerate().map(link).collect()
    }
}
