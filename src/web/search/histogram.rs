//! Hits over time, stacked by the name that found them, with a brush to choose a time.

use web_sys::Element;

use super::{Found, time, years::Years};
use crate::{
    search::HitsOverTime,
    time::Interval,
    web::{
        ask::use_overview,
        charts::{
            Cell, Drawing, Figure, Scale, Table, pointer, px, rect, series, time_axis, value_axis,
        },
        prelude::*,
    },
};

const HEIGHT: f64 = 150.0;
const BASELINE: f64 = HEIGHT - 26.0;
const LEFT: f64 = 30.0;
/// Neighbouring periods share a bar rather than be narrower than this.
const NARROWEST_BAR: f64 = 7.0;
/// They also do so until some bar holds this many documents, or there would be too few bars.
const LOWEST_TOP: f32 = 4.0;
const FEWEST_BARS: usize = 40;

#[component]
pub(super) fn Histogram(Found { answer }: &Found) -> Html {
    let app = use_app();
    // The periods at which a drag began, and over which the pointer is now.
    let drag = use_state(|| None::<(Interval, Interval)>);
    let Some(overview) = use_overview().answer.filter(|overview| overview.periods.len() > 1) else {
        return Html::default();
    };
    let (periods, stacks) = (&overview.periods, &answer.histogram);
    if stacks.iter().flat_map(|stack| &stack.counts).all(|count| *count == 0.0) {
        return Html::default();
    }
    let table = table(periods, stacks, &app.route);
    let legend: Vec<_> = stacks.iter().map(|stack| quoted(stack.term.trim_matches('"'))).collect();
    let (answer, shown) = (answer.clone(), overview.clone());
    let draw = move |width: f64| {
        let span = shown.periods[0].hull(shown.periods[shown.periods.len() - 1]);
        let time = Scale::of_time(span, (LEFT, width));
        let together = periods_in_a_bar(&answer.histogram, shown.periods.len(), width - LEFT);
        let bars: Rc<[Interval]> =
            shown.periods.chunks(together).map(|run| run[0].hull(run[run.len() - 1])).collect();
        let in_route = Interval::between(app.route.get("from"), app.route.get("to"))
            .and_then(|time| time.overlap(span));
        let chosen = drag.map(|(start, now)| start.hull(now)).or(in_route).unwrap_or(span);
        let (start, end) = time.ends(chosen);
        let ranking = time::ranking(&answer)
            .filter_map(|(from, to)| Interval::between(from, to)?.overlap(span));
        let content = html! {
            <>
                {for ranking.map(|days| rect("range", time.ends(days), (0.0, BASELINE)))}
                {stacked(&answer.histogram, &bars, together, time)}
                {rect("veil", (LEFT, start), (0.0, BASELINE))}
                {rect("veil", (end, width), (0.0, BASELINE))}
                if chosen != span { {rect("brush", (start, end), (1.0, BASELINE))} }
                {time_axis(time, BASELINE)}
                {brush(&app, &drag, bars, time)}
            </>
        };
        Drawing { height: HEIGHT, content }
    };
    html! {
        <Figure title={word("search.histogram.title")} hint={word("search.histogram.hint")} {legend} {table} {draw}>
            <Years {overview} />
        </Figure>
    }
}

/// A round number of periods, with which the bars are wide enough and show a shape.
fn periods_in_a_bar(stacks: &[HitsOverTime], periods: usize, width: f64) -> usize {
    let suits = |together: &usize| {
        let mut bars = stacks.iter().flat_map(|stack| stack.counts.chunks(*together));
        *together as f64 * width >= periods as f64 * NARROWEST_BAR
            && (periods < 2 * together * FEWEST_BARS
                || bars.any(|bar| bar.iter().sum::<f32>() >= LOWEST_TOP))
    };
    [1, 2, 5, 10].into_iter().find(suits).unwrap_or(20)
}

/// One path of bars for each name, on top of those before it. A bar sums `together` periods.
fn stacked(stacks: &[HitsOverTime], bars: &[Interval], together: usize, time: Scale) -> Html {
    let mut tops = vec![0.0; bars.len()];
    let mut layers = Vec::new();
    for stack in stacks {
        let below = tops.clone();
        tops.iter_mut()
            .zip(stack.counts.chunks(together))
            .for_each(|(top, run)| *top += f64::from(run.iter().sum::<f32>()));
        layers.push((below, tops.clone()));
    }
    let count = Scale {
        values: (0.0, tops.into_iter().fold(LOWEST_TOP.into(), f64::max)),
        places: (BASELINE, 8.0),
    };
    let layer = |(index, (below, above)): (usize, &(Vec<f64>, Vec<f64>))| {
        let bar = |at: usize| {
            let (start, end) = time.ends(bars[at]);
            format!(
                "M{} {}H{}V{}H{0}Z",
                px(start + 0.5),
                px(count.at(below[at])),
                px(end - 0.5),
                px(count.at(above[at]))
            )
        };
        let d: String = (0..bars.len()).filter(|at| above[*at] > below[*at]).map(bar).collect();
        html! { <path class={classes!("solid", series(index))} {d} /> }
    };
    html! { <>{value_axis(count, time.places)}{for layers.iter().enumerate().map(layer)}</> }
}

/// Takes the pointer. A tap chooses one bar, and a drag all that it crosses.
fn brush(
    app: &App,
    drag: &UseStateHandle<Option<(Interval, Interval)>>,
    bars: Rc<[Interval]>,
    time: Scale,
) -> Html {
    let (app, drag) = (app.clone(), drag.clone());
    let follow = Callback::from(move |event: PointerEvent| {
        let Some(day) = pointer(&event).map(|(x, _)| time.day_at(x)) else { return };
        let bar = *bars.iter().find(|bar| bar.last >= day).unwrap_or(&bars[bars.len() - 1]);
        match (event.type_().as_str(), *drag) {
            ("pointerdown", _) if event.button() == 0 => {
                let _ = event
                    .target_unchecked_into::<Element>()
                    .set_pointer_capture(event.pointer_id());
                drag.set(Some((bar, bar)));
            }
            ("pointermove", Some((start, now))) if now != bar => drag.set(Some((start, bar))),
            ("pointerup", Some((start, _))) => {
                drag.set(None);
                app.go(&app.route.without("page").during(start.hull(bar)));
            }
            ("pointercancel", _) => drag.set(None),
            _ => {}
        }
    });
    html! {
        <rect class="target brushable" x={px(LEFT)} width={px((time.places.1 - LEFT).max(0.0))} height={px(HEIGHT)}
            onpointerdown={&follow} onpointermove={&follow} onpointerup={&follow} onpointercancel={&follow} />
    }
}

fn table(periods: &[Interval], stacks: &[HitsOverTime], route: &Route) -> Table {
    let count = |stack: &HitsOverTime, at: usize| stack.counts.get(at).copied().unwrap_or(0.0);
    let row = |at: usize| {
        let period =
            Cell::text(date(periods[at])).leading_to(route.without("page").during(periods[at]));
        let cell = |count: f32| Cell::number(count, if count.fract() == 0.0 { 0 } else { 2 });
        [period].into_iter().chain(stacks.iter().map(|stack| cell(count(stack, at)))).collect()
    };
    Table {
        columns: [word("figure.period")]
            .into_iter()
            .chain(stacks.iter().map(|stack| stack.term.clone().into()))
            .collect(),
        rows: (0..periods.len())
            .filter(|at| stacks.iter().any(|stack| count(stack, *at) > 0.0))
            .map(row)
            .collect(),
    }
}
