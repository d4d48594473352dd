//! How the text on screen was dated.

use super::Dated;
use crate::{
    dating::{Accuracy, DateAnswer, Method, USUAL_PARTITIONS, USUAL_SMOOTHING, USUAL_TERMS},
    web::{
        ask::use_overview,
        charts::{Cell, Table},
        parts::{Choice, HowItWorks, Slider, Step},
        prelude::*,
    },
};

#[component]
pub(super) fn How(Dated { answer }: &Dated) -> Html {
    let route = use_app().route;
    let periods = use_overview().answer.map_or(1, |overview| overview.periods.len());
    let value = |name: &str, usual: f64| route.get(name).unwrap_or(usual);
    let selection = |name: &'static str| (name, word(&format!("date.how.{name}")));
    let controls = html! {
        <>
            <Choice name="method" label={word("how.method")}
                options={vec![("", word("how.default")), ("published", word("how.published"))]} />
            if route.text("method") == "published" {
                <Slider name="smoothing" label={word("date.how.smoothing")} range={(0.01, 0.99)} step={0.01}
                    value={value("smoothing", USUAL_SMOOTHING.into())} />
                <Slider name="granularity" label={word("date.how.granularity")} range={(1.0, (periods / 3).max(2) as f64)}
                    value={value("granularity", periods.div_ceil(USUAL_PARTITIONS) as f64)} />
                <Choice name="selection" label={word("date.how.selection")}
                    options={["all", "tf_idf", "entropy", "information_gain"].map(selection).to_vec()} />
                if !route.text("selection").is_empty() {
                    <Slider name="terms" label={word("date.how.terms")} range={(1.0, 200.0)} value={value("terms", USUAL_TERMS.into())} />
                }
            }
        </>
    };
    html! {
        <HowItWorks {controls}>
            if answer.method == Method::Published { {published(answer)} } else { {default(answer)} }
        </HowItWorks>
    }
}

fn step(key: &str, blanks: &[(&str, &dyn std::fmt::Display)], numbers: Html) -> Html {
    html! {
        <Step title={word(&format!("date.how.{key}"))} text={sentence(&format!("date.how.{key}_text"), blanks)}>{numbers}</Step>
    }
}

/// The five highest points of the curve.
fn best(answer: &DateAnswer, column: &str) -> Html {
    let mut points: Vec<_> = answer.periods.iter().zip(&answer.curve).collect();
    points.sort_by(|one, other| other.1.total_cmp(one.1));
    let rows = points
        .into_iter()
        .take(5)
        .map(|(period, value)| vec![Cell::text(date(*period)), Cell::number(*value, 3)]);
    html! { if !answer.curve.is_empty() { {Table::new(&["figure.period", column], rows).view(&word(column))} } }
}

fn default(answer: &DateAnswer) -> Html {
    let row = |at: &Accuracy| {
        vec![
            Cell::number(at.words, 0),
            Cell::number(at.error, 1),
            Cell::number(at.width, 1),
            Cell::number(100.0 * at.covered, 0),
        ]
    };
    let columns = ["date.how.length", "date.how.error", "date.how.width", "date.how.covered"];
    let accuracy = Table::new(&columns, answer.accuracy.iter().map(row));
    html! {
        <>
            {step("count", &[("words", &counted("home.words", answer.words as usize))], Html::default())}
            {step("weigh", &[], best(answer, "date.curve.chance"))}
            {step("stated", &[("count", &answer.mentions.len())], Html::default())}
            {step("calibrate", &[], html! { if !accuracy.rows.is_empty() { {accuracy.view(&word("date.how.calibrate"))} } })}
        </>
    }
}

fn published(answer: &DateAnswer) -> Html {
    let confidence = answer
        .confidence
        .map_or_else(|| word("date.how.no_confidence"), |gap| decimal(gap.into(), 2));
    html! {
        <>
            {step("partition", &[("count", &answer.periods.len())], Html::default())}
            {step("score", &[], html! { <><p class="formula">{word("date.how.formula")}</p>{best(answer, "date.curve.score")}</> })}
            {step("confidence", &[("confidence", &confidence)], Html::default())}
        </>
    }
}
