//! The flow diagram: a stream for each sense, as wide as its share of the word's uses.

use super::{core, event_key, life, name, story};
use crate::{
    senses::{Sense, SenseEvent, SenseEventKind as Kind, SensesAnswer},
    time::Interval,
    web::{
        charts::{
            Cell, Drawing, Figure, Scale, Table, fitting, label, px, rect, series, term_width,
            time_axis,
        },
        parts::rounded,
        prelude::*,
    },
};

/// The room above a stream for its two lines of words.
const HEADING: f64 = 50.0;
/// The length of a fork, and of the taper at a birth or a death.
const BEND: f64 = 36.0;

#[derive(PartialEq, Properties)]
pub struct FlowProps {
    pub answer: Rc<SensesAnswer>,
    pub span: Interval,
}

#[component]
pub fn Flow(FlowProps { answer, span }: &FlowProps) -> Html {
    let route = use_app().route;
    let (table, legend) = (table(answer, &route), Vec::from_iter(answer.senses.iter().map(name)));
    let hint =
        word(if answer.senses.len() == 1 { "senses.flow.hint_one" } else { "senses.flow.hint" });
    let (answer, span) = (answer.clone(), *span);
    let draw = move |width: f64| {
        let whole = if answer.senses.len() == 1 { 30.0 } else { (width * 0.1).clamp(56.0, 96.0) };
        let (mut lanes, mut top) = (Vec::new(), 0.0);
        for sense in &answer.senses {
            let widest =
                (whole * f64::from(sense.shares.iter().copied().fold(0.0, f32::max))).max(16.0);
            lanes.push(Lane {
                top,
                middle: top + HEADING + widest / 2.0,
                bottom: top + HEADING + widest + 8.0,
            });
            top += HEADING + widest + 8.0;
        }
        let river =
            River { answer: &answer, time: Scale::of_time(span, (0.0, width)), whole, lanes };
        let senses = || answer.senses.iter().enumerate();
        let content = html! {
            <>
                {for senses().flat_map(|(at, sense)| sense.events.iter().map(move |event| (at, event))).map(|(at, event)| river.fork(at, event))}
                {for senses().map(|(at, sense)| river.stream(at, sense, &route))}
                {time_axis(river.time, top + 4.0)}
            </>
        };
        Drawing { height: top + 30.0, content }
    };
    html! { <Figure title={word("senses.flow.title")} {hint} {legend} {table} {draw} /> }
}

struct Lane {
    top: f64,
    middle: f64,
    bottom: f64,
}

struct River<'a> {
    answer: &'a SensesAnswer,
    time: Scale,
    /// How wide a sense is that has all the uses.
    whole: f64,
    lanes: Vec<Lane>,
}

impl River<'_> {
    fn stream(&self, at: usize, sense: &Sense, route: &Route) -> Html {
        let (Lane { top, middle, bottom }, width) = (&self.lanes[at], self.time.places.1);
        let profile = self.profile(sense);
        let upper = profile.iter().map(|(x, half)| (*x, middle - half));
        let outline =
            smooth(upper.chain(profile.iter().rev().map(|(x, half)| (*x, middle + half)))) + "Z";
        let years = date(rounded(life(sense)));
        let years_width = term_width(&years, 12.0) + 12.0;
        let title = fitting(core(sense), 19.0, width - years_width);
        let with = sentence(
            "senses.flow.with",
            &[(
                "terms",
                &fitting(&sense.companions[..sense.companions.len().min(5)], 12.0, width - 40.0),
            )],
        );
        let needed = (term_width(&title, 19.0) + years_width).max(term_width(&with, 12.0));
        let x = profile[0].0.min(width - needed).max(0.0);
        html! {
            <a class={classes!("stream", series(at))} href={route.with("sense", at).href()}
                aria-current={(route.get("sense") == Some(at)).then_some("true")}>
                {rect("target", (0.0, width), (*top, *bottom))}
                <path class="solid" d={outline} />
                <text class="halo" x={px(x)} y={px(top + if sense.companions.is_empty() { 40.0 } else { 24.0 })}>
                    <tspan class="term large">{title}</tspan>{" "}<tspan class="tick" dx="6">{years}</tspan>
                </text>
                if !sense.companions.is_empty() { {label("tick halo", (x, top + 42.0), with)} }
                {for sense.events.iter().map(|event| self.remark(event, *middle))}
            </a>
        }
    }

    /// Half the width of a stream at its start, in each period of its life, and at its end.
    fn profile(&self, sense: &Sense) -> Vec<(f64, f64)> {
        let (start, end) = self.time.ends(life(sense));
        let (start, end) = (start.min(end - 8.0).max(0.0), end.min(self.time.places.1).max(8.0));
        let periods = self.answer.periods.iter().zip(&self.answer.uses).zip(&sense.shares);
        let mut halves: Vec<(f64, f64)> = periods
            .filter(|((_, uses), _)| **uses > 0)
            .filter_map(|((period, _), share)| {
                let x = self.time.middle(period.overlap(life(sense))?).clamp(start, end);
                Some((x, (self.whole * f64::from(*share) / 2.0).max(1.0)))
            })
            .collect();
        let tip = |kinds: [Kind; 2], near: Option<&(f64, f64)>| {
            let is_bounded = sense.events.iter().any(|event| kinds.contains(&event.kind));
            near.filter(|_| !is_bounded).map_or(1.5, |near| near.1)
        };
        let (first, last) = (
            tip([Kind::Birth, Kind::Split], halves.first()),
            tip([Kind::Death, Kind::Merge], halves.last()),
        );
        halves.insert(0, (start, first));
        halves.push((end, last));
        halves
    }

    /// The branch by which a sense leaves its parent or joins its heir.
    fn fork(&self, at: usize, event: &SenseEvent) -> Html {
        let Some(other) = event.other.and_then(|other| self.lanes.get(other as usize)) else {
            return Html::default();
        };
        let (start, end) = self.time.ends(event.at);
        let (x, bend) = if event.kind == Kind::Split { (start, -BEND) } else { (end, BEND) };
        let d = smooth([
            (x, self.lanes[at].middle),
            ((x + bend).clamp(0.0, self.time.places.1), other.middle),
        ]);
        html! { <path class={classes!("fork", series(at))} {d} /> }
    }

    /// A word beside the start or the end of a stream, where there is room for one.
    fn remark(&self, event: &SenseEvent, middle: f64) -> Html {
        let (start, end) = self.time.ends(event.at);
        let (class, x, room) = match event.kind {
            Kind::Birth | Kind::Split => ("remark halo end", start - 8.0, start),
            Kind::Death | Kind::Merge => ("remark halo", end + 8.0, self.time.places.1 - end),
            Kind::Growth => return Html::default(),
        };
        let (text, y) = (
            word(&event_key("remarks", event.kind)),
            middle + if event.other.is_some() { 15.0 } else { 4.0 },
        );
        html! { if room > term_width(&text, 12.0) + 8.0 { {label(class, (x, y), text)} } }
    }
}

/// The `d` of a curve that is level at each of these points.
fn smooth(points: impl IntoIterator<Item = (f64, f64)>) -> String {
    let mut before = None::<(f64, f64)>;
    let step = |(x, y): (f64, f64)| match before.replace((x, y)) {
        None => format!("M{} {}", px(x), px(y)),
        Some(from) => {
            format!("C{0} {1} {0} {3} {2} {3}", px(from.0.midpoint(x)), px(from.1), px(x), px(y))
        }
    };
    points.into_iter().map(step).collect()
}

fn table(answer: &SensesAnswer, route: &Route) -> Table {
    let row = |(at, sense): (usize, &Sense)| {
        let told = [
            Cell::text(name(sense)).leading_to(route.with("sense", at)),
            Cell::text(date(rounded(life(sense)))),
            Cell::text(story(answer, sense)),
        ];
        told.into_iter()
            .chain(sense.shares.iter().map(|share| Cell::number(100.0 * share, 0)))
            .collect()
    };
    let mut table = Table::new(
        &["senses.sense", "word.names.years", "senses.flow.story"],
        answer.senses.iter().enumerate().map(row),
    );
    table.columns.extend(
        answer
            .periods
            .iter()
            .map(|period| sentence("senses.flow.share", &[("period", &date(*period))])),
    );
    table
}
