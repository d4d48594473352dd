//! The figure of the time line.

use std::cell::RefCell;

use super::{
    drawing::{Mark, grid},
    gestures::{Surface, buttons},
    rows::{Placed, place},
    strip::{STRIP, use_strip},
    window::Window,
};
use crate::{
    archive::OverviewAnswer,
    time::Interval,
    topics::{Topic, TopicsAnswer},
    web::{
        charts::{Cell, Drawing, Figure, Scale, Table, px, rect, time_axis},
        parts::{announced, content_note, rounded, use_settling},
        prelude::*,
    },
};

/// The table holds so many of the window's topics.
const MOST_ROWS: usize = 200;
/// The window holds at least so many of the steps in which topics are dated.
const FEWEST_STEPS: u32 = 8;

#[derive(PartialEq, Properties)]
pub struct ChartProps {
    pub answer: Rc<TopicsAnswer>,
    pub overview: Rc<OverviewAnswer>,
}

#[component]
pub fn Chart(ChartProps { answer, overview }: &ChartProps) -> Html {
    let App { route, page, .. } = use_app();
    let span = overview.from.zip(overview.to).map_or(Interval::ALWAYS, |(from, to)| from.hull(to));
    let wanted = Interval::between(route.get("from"), route.get("to")).unwrap_or(span);
    let at_rest = Window::new(wanted, span, (FEWEST_STEPS * answer.granularity.days()).max(21));
    let (window, on_move) = use_settling(at_rest, |route, window| {
        if window.zoom() > 1.0 {
            route.during(window.days())
        } else {
            route.without("from").without("to")
        }
    });
    let found = use_strip(route.text("q"));
    let legend: Vec<_> = [word("timeline.legend")]
        .into_iter()
        .chain(found.iter().map(|found| found.legend.clone()))
        .collect();
    let is_offensive = found.as_ref().is_some_and(|found| found.is_offensive);
    let table =
        use_memo((answer.clone(), route), |(answer, route)| table(answer, at_rest.days(), route));
    // A pan keeps the places, which depend only on the topics, the width and the zoom.
    let places = use_memo(answer.clone(), |_| RefCell::new(((0.0, 0.0), Vec::<Placed>::new())));
    let (rows, line) = if page.kiosk() { (11, 44.0) } else { (13, 33.0) };
    let (answer, overview, moved) = (answer.clone(), overview.clone(), on_move.clone());
    let draw = move |width: f64| {
        let time =
            Scale { values: (window.start, window.start + window.length), places: (0.0, width) };
        let mut places = places.borrow_mut();
        if places.0 != (width, window.length) {
            let whole = Scale::of_time(window.span(), (0.0, width * window.zoom()));
            *places = (
                (width, window.length),
                place(&answer.topics, whole, rows, (width * 0.6).min(380.0)),
            );
        }
        let shift = time.ends(span).0;
        let shown = places
            .1
            .iter()
            .filter(|placed| placed.ends.1 + shift > 0.0 && placed.ends.0 + shift < width);
        let mark = |placed: &Placed| {
            html! { <Mark key={placed.topic} placed={placed.kept_within(-shift, width - shift)} topic={answer.topics[placed.topic].clone()} {line} /> }
        };
        let baseline = rows as f64 * line + if found.is_some() { STRIP } else { 6.0 };
        let content = html! {
            <Surface {window} {width} on_move={&moved}>
                {rect("target", (0.0, width), (0.0, baseline + 26.0))}
                {grid(window, time, baseline)}
                if let Some(found) = &found { {found.draw(&overview.periods, time, baseline)} }
                <g transform={format!("translate({})", px(shift))}>{for shown.map(mark)}</g>
                {time_axis(time, baseline)}
            </Surface>
        };
        Drawing { height: baseline + 26.0, content }
    };
    let title = sentence("timeline.title", &[("years", &date(rounded(at_rest.days())))]);
    html! {
        <div class="timeline stack">
            {announced(title.clone())}
            if is_offensive { {content_note()} }
            <Figure {title} hint={word("timeline.hint")} {legend} table={(*table).clone()} {draw}>{buttons(window, &on_move)}</Figure>
        </div>
    }
}

fn table(answer: &TopicsAnswer, days: Interval, route: &Route) -> Table {
    let row = |topic: &Topic| {
        vec![
            Cell::text(topic.terms.join(", ")).leading_to(route.with("topic", topic.rank)),
            Cell::text(date(topic.from)),
            Cell::text(date(topic.to)),
            Cell::number(topic.rank, 0),
            Cell::number(topic.weight, 1),
            Cell::number(topic.chi_square, 1),
        ]
    };
    let within =
        answer.topics.iter().filter(|topic| topic.from.hull(topic.to).overlap(days).is_some());
    let columns = [
        "timeline.topic",
        "timeline.from",
        "timeline.to",
        "timeline.rank",
        "timeline.weight",
        "timeline.chi_square",
    ];
    Table::new(&columns, within.take(MOST_ROWS).map(row))
}
