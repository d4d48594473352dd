//! The time whose words are wanted.

use crate::{
    archive::OverviewAnswer,
    time::Interval,
    web::{parts::Slider, prelude::*},
};

/// An archive of fewer years than this is stepped through by its periods.
const FEWEST_YEARS: i32 = 5;

fn span(overview: &OverviewAnswer) -> Option<Interval> {
    Some(overview.from?.hull(overview.to?)).filter(|_| overview.periods.len() > 1)
}

fn is_long(span: Interval) -> bool {
    span.last.year() - span.first.year() >= FEWEST_YEARS
}

/// The time in the address, or else one early in the archive. An archive of one moment has none.
pub fn moment(route: &Route, overview: &OverviewAnswer) -> Option<Interval> {
    let (span, early) = (span(overview)?, *overview.periods.get(overview.periods.len() * 2 / 5)?);
    Some(route.get("at").unwrap_or(if is_long(span) {
        Interval::year(early.first.year())
    } else {
        early
    }))
}

/// The era that holds a time, or is nearest to it.
pub fn era_around(at: Interval, overview: &OverviewAnswer) -> Interval {
    overview
        .eras
        .iter()
        .find(|era| era.last >= at.middle())
        .or(overview.eras.last())
        .copied()
        .unwrap_or(at)
}

#[derive(PartialEq, Properties)]
pub struct MomentSliderProps {
    pub overview: Rc<OverviewAnswer>,
    pub at: Interval,
}

#[component]
pub fn MomentSlider(MomentSliderProps { overview, at }: &MomentSliderProps) -> Html {
    let (value, range, write) = match span(overview).filter(|span| is_long(*span)) {
        Some(span) => {
            let range = (span.first.year().into(), span.last.year().into());
            (
                at.middle().year().into(),
                range,
                Callback::from(|year: f64| Interval::year(year as i32).to_string()),
            )
        }
        None => {
            let periods = overview.periods.clone();
            let (before, last) =
                (periods.partition_point(|period| period.last < at.middle()), periods.len() - 1);
            (
                before as f64,
                (0.0, last as f64),
                Callback::from(move |index: f64| periods[last.min(index as usize)].to_string()),
            )
        }
    };
    html! { <div class="moment"><Slider name="at" label={word("then.when")} {value} {range} {write} shown={date(*at)} /></div> }
}
