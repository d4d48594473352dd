//! How a search found and ranked what is on screen.

use super::{Found, time::stretch};
use crate::{
    search::{Hit, ImplicitTime, QueryTime, SearchAnswer, TimeSource},
    web::{
        charts::{Cell, Table},
        parts::{Choice, HowItWorks, Slider, Step, title_or_untitled},
        prelude::*,
    },
};

#[component]
pub(super) fn How(Found { answer }: &Found) -> Html {
    let names = Table::new(
        &["search.how.name", "search.how.documents"],
        answer.histogram.iter().map(|stack| {
            vec![Cell::text(stack.term.clone()), Cell::number(stack.counts.iter().sum::<f32>(), 0)]
        }),
    );
    let is_timed = !answer.times.is_empty() || answer.periods.iter().any(|time| time.ranks);
    let columns = &["search.how.document", "search.how.score", "search.time.how.time_score"]
        [..2 + usize::from(is_timed)];
    let row = |hit: &Hit| {
        let cells = [
            Cell::text(title_or_untitled(&hit.title)),
            Cell::number(hit.score, 2),
            Cell::number(hit.time_score, 2),
        ];
        cells[..columns.len()].to_vec()
    };
    let scores = Table::new(columns, answer.hits.iter().take(5).map(row));
    let model = if use_app().route.text("ranking") == "probabilistic" {
        "probabilistic"
    } else {
        "mixture"
    };
    let option = |name: &'static str| (name, of_time(name));
    let controls = html! {
        <>
            <Choice name="literal" label={word("search.how.names")}
                options={vec![("", word("search.how.all_names")), ("true", word("search.how.as_typed"))]} />
            <Choice name="ranking" label={of_time("ranking")} options={vec![option("mixture"), option("probabilistic")]} />
            if !answer.times.is_empty() {
                <Choice name="dimension" label={of_time("dimension")} options={vec![option("both"), option("publication"), option("content")]} />
            }
            if model == "mixture" {
                <Slider name="alpha" label={of_time("alpha")} value={(f64::from(answer.alpha) * 100.0).round() / 100.0} range={(0.0, 1.0)} step={0.05} />
            }
        </>
    };
    let complete = [("complete", &answer.complete as _), ("total", &answer.total as _)];
    html! {
        <HowItWorks {controls}>
            <Step title={word("search.how.expand")} text={word("search.how.expand_text")}>
                {names.view(&word("search.how.expand"))}
            </Step>
            <Step title={word("search.how.rank")} text={sentence("search.how.rank_text", &complete)}>
                if !is_timed { {scores.view(&word("search.how.rank"))} }
            </Step>
            <Step title={of_time("find")} text={of_time("find_text")}>
                if !(answer.times.is_empty() && answer.periods.is_empty()) { {times(answer).view(&of_time("find"))} }
            </Step>
            if is_timed {
                <Step title={of_time(&format!("{model}_step"))}
                    text={sentence(&format!("search.time.how.{model}_text"), &[("alpha", &decimal(answer.alpha.into(), 2))])}>
                    {scores.view(&of_time("ranking"))}
                </Step>
            }
        </HowItWorks>
    }
}

fn of_time(key: &str) -> AttrValue {
    word(&format!("search.time.how.{key}"))
}

/// Each time of the query, and what points to it.
fn times(answer: &SearchAnswer) -> Table {
    let stated = |time: &QueryTime| {
        vec![
            Cell::text(stretch(time.from, time.to).unwrap_or_default()),
            Cell::text(of_time("stated")),
        ]
    };
    let implied = |time: &ImplicitTime| {
        let source = match time.source {
            TimeSource::QueryLog => "query_log",
            TimeSource::Burst => "burst",
            TimeSource::LanguageModel => "language_model",
        };
        vec![
            Cell::text(date(time.from.hull(time.to))),
            Cell::text(of_time(source)),
            Cell::number(time.lift, 1),
        ]
    };
    let columns = ["search.time.how.time", "search.time.how.source", "search.time.how.lift"];
    let rows = answer.times.iter().map(stated).chain(answer.periods.iter().map(implied));
    Table::new(&columns[..2 + usize::from(answer.times.is_empty())], rows)
}
