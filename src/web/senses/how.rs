//! How senses are found.

use super::{coefficient, name, request};
use crate::{
    senses::{Sense, SensesAnswer},
    web::{
        charts::{Cell, Table},
        parts::{Choice, HowItWorks, Slider, Step},
        prelude::*,
        word::About,
    },
};

/// The panel of the senses.
#[component]
pub fn SensesHow(About { term }: &About) -> Html {
    let route = use_app().route;
    let options = vec![("", word("how.default")), ("published", word("how.published"))];
    let controls = html! {
        <>
            <Choice name="senses" label={word("senses.how.method")} {options} />
            if let Some(value) = coefficient(&route) {
                <Slider name="coefficient" label={word("senses.how.coefficient")} {value} range={(0.2, 1.0)} step={0.05}
                    shown={decimal(value, 2)} />
            }
        </>
    };
    html! { <HowItWorks name="clustering" title={word("senses.how.title")} {controls}><Steps {term} /></HowItWorks> }
}

#[component]
fn Steps(About { term }: &About) -> Html {
    let route = use_app().route;
    let asked = use_answer(Some(request(&route, term)));
    let step = |key: &str, numbers: Html| {
        html! { <Step title={word(&format!("senses.how.{key}"))} text={word(&format!("senses.how.{key}_text"))}>{numbers}</Step> }
    };
    let formula = |text: AttrValue| html! { <p class="formula">{text}</p> };
    asked.show(|answer| {
        let listed = answer.links.iter().max_by_key(|link| link.periods.len()).map(|link| {
            let [one, other] =
                [link.one, link.other].map(|end| quoted(&answer.nodes[end as usize].term));
            let blanks = [
                ("one", &one as _),
                ("other", &other as _),
                ("count", &link.periods.len() as _),
                ("periods", &answer.periods.len() as _),
            ];
            formula(sentence("senses.how.listed", &blanks))
        });
        html! {
            <>
                {step("lists", listed.unwrap_or_default())}
                {step("curvature", formula(word("senses.how.formula")))}
                if coefficient(&route).is_some() {
                    {step("tracking", formula(counted("senses.how.concepts", answer.senses.len())))}
                } else {
                    {step("contexts", Html::default())}
                    {step("test", births(answer))}
                }
            </>
        }
    })
}

/// The counts that show each birth.
fn births(answer: &SensesAnswer) -> Html {
    let part = |count: u32, all: u32| {
        Cell::text(sentence("senses.how.part", &[("count", &count), ("all", &all)]))
    };
    let row = |sense: &Sense| {
        let birth = sense.birth?;
        let (before, since) =
            (part(birth.outside, birth.outside_of), part(birth.inside, birth.inside_of));
        Some(vec![Cell::text(name(sense)), before, since, Cell::number(birth.chi_square(), 1)])
    };
    let columns = ["senses.sense", "senses.how.before", "senses.how.since", "timeline.chi_square"];
    let table = Table::new(&columns, answer.senses.iter().filter_map(row));
    html! { if !table.rows.is_empty() { {table.view(&word("senses.how.test"))} } }
}
