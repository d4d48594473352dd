//! The senses of a word, in the Word view, and the words that changed most.

mod changes;
mod clusters;
mod flow;
mod graph;
mod how;
mod opened;
mod packing;

pub use changes::Changes;
pub use how::SensesHow;

use self::{clusters::Clusters, flow::Flow, opened::OpenedSense};
use super::{ask::use_overview, parts::note, prelude::*, word::About};
use crate::{
    senses::{Sense, SenseEvent, SenseEventKind, SensesAnswer, SensesMethod, SensesRequest},
    time::Interval,
    web::parts::rounded,
};

/// With fewer uses than this, senses are said to be thin evidence.
const FEW_USES: u32 = 60;

/// The properties of a part that shows senses. There is at least one.
#[derive(PartialEq, Properties)]
struct Found {
    answer: Rc<SensesAnswer>,
}

/// The clustering coefficient, if the address chooses the published method.
fn coefficient(route: &Route) -> Option<f64> {
    (route.text("senses") == "published").then(|| route.get("coefficient").unwrap_or(0.5))
}

fn request(route: &Route, term: &str) -> SensesRequest {
    let coefficient = coefficient(route).map(|coefficient| coefficient as f32);
    SensesRequest {
        term: term.into(),
        coefficient,
        method: coefficient.map(|_| SensesMethod::Published),
    }
}

/// A term's senses through time, and their clusters period by period.
#[component]
pub fn Senses(About { term }: &About) -> Html {
    let route = use_app().route;
    let overview = use_overview().answer;
    let shown = use_answer(Some(request(&route, term))).show(|answer| {
        let lack = match (answer.periods.len(), answer.senses.len()) {
            (0, _) => "senses.needs_dates",
            (_, 0) if coefficient(&route).is_some() => "senses.no_cluster",
            (_, 0) => "senses.none",
            _ => "",
        };
        if !lack.is_empty() {
            return html! { <><h2>{word("senses.flow.title")}</h2>{note(word(lack))}</> };
        }
        let span = overview.and_then(|overview| Some(overview.from?.hull(overview.to?)));
        html! {
            <>
                <div class="stack">
                    if let Some(span) = span { <Flow answer={answer.clone()} {span} /> }
                    if answer.periods.len() < 2 { {note(word("senses.one_period"))} }
                    if answer.uses.iter().sum::<u32>() < FEW_USES { {note(word("senses.thin"))} }
                    <OpenedSense answer={answer.clone()} />
                </div>
                <Clusters answer={answer.clone()} />
            </>
        }
    });
    html! { <section class="stack senses">{shown}</section> }
}

fn core(sense: &Sense) -> &[String] {
    &sense.terms[..sense.terms.len().min(sense.core.clamp(2, 3) as usize)]
}

/// What a sense is called: its core terms.
fn name(sense: &Sense) -> AttrValue {
    core(sense).join(", ").into()
}

fn life(sense: &Sense) -> Interval {
    sense.from.hull(sense.to)
}

/// What happened to a sense, in sentences.
fn story(answer: &SensesAnswer, sense: &Sense) -> AttrValue {
    let tell = |event: &SenseEvent| {
        let other = event.other.and_then(|other| answer.senses.get(other as usize));
        let blanks = [
            ("time", &date(rounded(event.at)) as _),
            ("other", &quoted(&other.map(name).unwrap_or_default()) as _),
        ];
        sentence(&event_key("events", event.kind), &blanks)
    };
    if sense.events.is_empty() {
        return word("senses.events.none");
    }
    Vec::from_iter(sense.events.iter().map(tell)).join(" ").into()
}

fn event_key(section: &str, kind: SenseEventKind) -> String {
    format!("senses.{section}.{kind:?}").to_lowercase()
}
