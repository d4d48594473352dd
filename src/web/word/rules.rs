//! Browsing the temporal association rules, with their thresholds in hand.

use super::About;
use crate::{
    names::{Rule, RulesRequest, Transactions},
    web::{
        charts::{Cell, Table},
        parts::{Choice, HowItWorks, Slider, Step, note},
        prelude::*,
    },
};

const KINDS: [(&str, Transactions); 4] = [
    ("cluster", Transactions::Cluster),
    ("concept", Transactions::Concept),
    ("time", Transactions::Time),
    ("query", Transactions::Query),
];

#[component]
pub(super) fn Rules(About { term }: &About) -> Html {
    let route = use_app().route;
    let scopes = vec![("", word("word.rules.of_term")), ("all", word("word.rules.of_archive"))];
    let kinds = KINDS.map(|(name, _)| (name, word(&format!("word.rules.{name}"))));
    let kinds: Vec<_> = [("", word("word.rules.every"))].into_iter().chain(kinds).collect();
    let slider = |name: &'static str, greatest: f64, step: f64| {
        html! {
            <Slider {name} label={word(&format!("word.rules.least_{name}"))} value={route.get(name).unwrap_or(0.0)} range={(0.0, greatest)} {step} />
        }
    };
    let controls = html! {
        <>
            <Choice name="scope" label={word("word.rules.scope")} options={scopes} />
            <Choice name="transactions" label={word("word.rules.transactions")} options={kinds} />
            <div class="controls">{slider("support", 0.2, 0.001)}{slider("confidence", 1.0, 0.01)}</div>
        </>
    };
    html! { <HowItWorks name="rules" title={word("word.rules.title")} {controls}><Listing {term} /></HowItWorks> }
}

#[component]
fn Listing(About { term }: &About) -> Html {
    let route = use_app().route;
    let asked = use_answer(Some(RulesRequest {
        term: (route.text("scope") != "all").then(|| term.to_string()),
        transactions: KINDS
            .iter()
            .find(|(name, _)| *name == route.text("transactions"))
            .map(|(_, kind)| *kind),
        min_support: route.get("support").unwrap_or(0.0),
        min_confidence: route.get("confidence").unwrap_or(0.0),
        ..RulesRequest::default()
    }));
    let row = |rule: &Rule| {
        let side = |term: &str, at| {
            Cell::text(format!("{term}, {}", date(at))).leading_to(Route::passages(term).during(at))
        };
        let via = rule.via.as_ref().map(|via| sentence("word.rules.via", &[("name", via)]));
        let remarks = [rule.reversible.then(|| word("word.rules.reversible")), via];
        vec![
            side(&rule.term, rule.at),
            side(&rule.other, rule.other_at),
            Cell::number(rule.support, 3),
            Cell::number(rule.confidence, 2),
            Cell::number(rule.score, 2),
            Cell::text(Vec::from_iter(remarks.iter().flatten().map(AttrValue::as_str)).join(", ")),
        ]
    };
    let columns = ["if", "then", "support", "confidence", "score", "remarks"]
        .map(|name| format!("word.rules.{name}"));
    let transactions = number(asked.answer.as_ref().map_or(0, |answer| answer.transactions.into()));
    let table = asked.show(|answer| {
        if answer.rules.is_empty() {
            return note(word("word.rules.none"));
        }
        Table::new(&columns.each_ref().map(String::as_str), answer.rules.iter().map(row))
            .view(&word("word.rules.title"))
    });
    html! {
        <>
            <Step title={word("word.rules.group")} text={sentence("word.rules.group_text", &[("count", &transactions)])} />
            <Step title={word("word.rules.mine")} text={word("word.rules.mine_text")}>{table}</Step>
        </>
    }
}
