//! How the curves are counted and the names are found.

use super::{
    method, methods, names_request,
    trend::{smoothing, use_trends},
    why::evidence_in_words,
};
use crate::{
    names::{Method, Name},
    web::{
        ask::use_overview,
        charts::{Cell, Table},
        parts::{Choice, HowItWorks, Slider, Step},
        prelude::*,
    },
};

#[component]
pub(super) fn How() -> Html {
    let route = use_app().route;
    let own = use_overview().answer.map_or(0, |overview| overview.granularity.days());
    let coarser = [
        ("12", 366, "year"),
        ("60", 1830, "five_years"),
        ("120", 3660, "decade"),
        ("300", 9150, "quarter_century"),
    ];
    let coarser = coarser.into_iter().filter(|(_, days, _)| *days > own + own / 2).take(3);
    let units = [("", "finest")].into_iter().chain(coarser.map(|(months, _, name)| (months, name)));
    let options: Vec<_> =
        units.map(|(months, name)| (months, word(&format!("word.how.{name}")))).collect();
    let controls = html! {
        <>
            <Choice name="method" label={word("word.how.method")} options={methods()} />
            <Choice name="months" label={word("word.how.granularity")} {options} />
            <Slider name="smoothing" label={word("word.how.smoothing")} value={f64::from(smoothing(&route))} range={(0.0, 10.0)} />
        </>
    };
    html! { <HowItWorks {controls}><Counting /><Ranking /></HowItWorks> }
}

/// Works out the rate of the period in which a term was used most.
#[component]
fn Counting() -> Html {
    let route = use_app().route;
    let reach = smoothing(&route);
    let worked = use_trends().answer.and_then(|answer| {
        let uses = answer.trends.iter().flat_map(|trend| {
            trend.counts.iter().enumerate().map(move |(at, count)| (trend, at, *count))
        });
        let (trend, at, count) =
            uses.filter(|(_, _, count)| *count > 0.0).max_by(|a, b| a.2.total_cmp(&b.2))?;
        Some(sentence(
            "word.how.worked",
            &[
                ("term", &quoted(&trend.term)),
                ("period", &date(answer.periods[at])),
                ("uses", &number(count as u64)),
                ("words", &number(answer.words[at] as u64)),
                ("rate", &decimal((1e6 * count / answer.words[at].max(1.0)).into(), 1)),
                ("reach", &reach),
                ("smoothed", &decimal(trend.per_million[at].into(), 1)),
            ],
        ))
    });
    html! { <Step title={word("word.how.count")} text={word("word.how.count_text")}><p class="formula">{worked}</p></Step> }
}

/// Lists the candidates of the chosen method, with what speaks for each.
#[component]
fn Ranking() -> Html {
    let route = use_app().route;
    let method = method(&route);
    let row = |name: &Name| {
        let evidence = name.evidence.iter().take(3).map(|evidence| {
            format!(
                "{} ({})",
                evidence_in_words(evidence.kind),
                decimal(evidence.strength.into(), 2)
            )
        });
        vec![
            Cell::text(name.term.clone()),
            Cell::number(name.confidence, 3),
            Cell::text(Vec::from_iter(evidence).join("; ")),
        ]
    };
    let table = use_answer(names_request(&route, method)).show(|answer| {
        let columns = ["word.how.candidate", "search.how.score", "word.how.evidence"];
        html! { if !answer.terms.is_empty() { {Table::new(&columns, answer.terms.iter().take(6).map(row)).view(&word("word.how.rank"))} } }
    });
    let text = match method {
        Method::Default => "word.how.default_text",
        Method::Context => "word.how.context_text",
        Method::Rules => "word.how.rules_text",
    };
    html! {
        <>
            <Step title={word("word.how.rank")} text={word(text)}>
                if method == Method::Context { <p class="formula">{word("word.how.context_formula")}</p> }
                {table}
            </Step>
            <Step title={word("word.how.decide")} text={word("word.how.decide_text")} />
        </>
    }
}
