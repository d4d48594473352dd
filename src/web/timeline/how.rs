//! How topics are found.

use super::request;
use crate::{
    index::Contrast,
    time::Unit,
    topics::{GRANULARITIES, Topic, TopicsMethod, TopicsRequest},
    web::{
        charts::{Cell, Table},
        parts::{Choice, HowItWorks, Slider, Step},
        prelude::*,
    },
};

/// What the address and `words.toml` call each of the [`GRANULARITIES`].
const NAMES: [&str; GRANULARITIES.len()] =
    ["days", "weeks", "months", "years", "five_years", "decades", "centuries"];

fn units() -> impl Iterator<Item = (&'static str, Unit)> {
    NAMES.into_iter().zip(GRANULARITIES)
}

/// The granularity that the address chooses.
pub(super) fn granularity(route: &Route) -> Option<Unit> {
    let name = route.text("by");
    units().find(|unit| unit.0 == name).map(|unit| unit.1)
}

#[component]
pub(super) fn How() -> Html {
    html! { <HowItWorks controls={html! { <Controls /> }}><Steps /></HowItWorks> }
}

#[component]
fn Controls() -> Html {
    let route = use_app().route;
    let request = request(&route);
    let answer = use_answer(Some(TopicsRequest { top: Some(0), ..request.clone() })).answer;
    let offered =
        |unit: &(&str, Unit)| answer.iter().any(|answer| answer.granularities.contains(&unit.1));
    let units: Vec<_> = units()
        .filter(offered)
        .map(|unit| (unit.0, word(&format!("timeline.units.{}", unit.0))))
        .collect();
    let least = request.chi_square.unwrap_or(Contrast::SIGNIFICANT);
    html! {
        <>
            <Choice name="method" label={word("how.method")} options={vec![("", word("how.default")), ("published", word("how.published"))]} />
            if units.len() > 1 { <Choice name="by" label={word("word.how.granularity")} options={units} /> }
            <Slider name="least" label={word("timeline.how.least")} value={f64::from(least).log2().round()} range={(3.0, 12.0)}
                shown={decimal(least.into(), 0)} write={|power: f64| power.exp2().to_string()} />
        </>
    }
}

/// The steps, worked on the topic that is open or else on the weightiest.
#[component]
fn Steps() -> Html {
    let route = use_app().route;
    let request = request(&route);
    let method = if request.method == TopicsMethod::Published { "published" } else { "default" };
    let asked = use_answer(Some(request));
    let is_open = |topic: &&Topic| route.get("topic") == Some(topic.rank);
    let topic = asked
        .answer
        .as_ref()
        .and_then(|answer| answer.topics.iter().find(is_open).or(answer.topics.first()));
    let words = |key: &str| word(&format!("timeline.how.{method}.{key}"));
    let counts = topic.map(|topic| {
        let Contrast { inside, inside_of, outside, outside_of } = topic.contrast;
        let row = |name: AttrValue, with: u32, all: u32| vec![Cell::text(name), Cell::number(with, 0), Cell::number(all - with, 0)];
        let lead = quoted(topic.terms.first().map_or("", String::as_str));
        let table = Table {
            columns: vec![words("texts"), sentence("timeline.how.with", &[("term", &lead)]), word("timeline.how.without")],
            rows: vec![row(date(topic.from.hull(topic.to)), inside, inside_of), row(words("others"), outside, outside_of)],
        };
        html! {
            <>
                {table.view(&word("timeline.how.test"))}
                <p class="formula">{sentence("timeline.how.result", &[("value", &decimal(topic.chi_square.into(), 1))])}</p>
            </>
        }
    });
    html! {
        <>
            <Step title={word("timeline.how.test")} text={words("test")}>{counts}</Step>
            <Step title={word("timeline.how.group")} text={words("group")}>
                <p class="formula">{topic.map(|topic| topic.terms.join(" + "))}</p>
            </Step>
            <Step title={word("timeline.how.weigh")} text={words("weigh")} />
        </>
    }
}
