//! How the chosen wording got its score.

use super::{Chosen, lattice::coherence};
use crate::web::{
    charts::{Cell, Table},
    parts::{Choice, HowItWorks, Step},
    prelude::*,
    word::methods,
};

#[component]
pub(super) fn How(Chosen { answer, chosen }: &Chosen) -> Html {
    let wording = &answer.queries[*chosen];
    let row = |(column, index): (usize, &u32)| {
        let state = &answer.lattice[column].states[*index as usize];
        vec![
            Cell::text(format!("{} → {}", answer.lattice[column].term, state.term)),
            Cell::number(state.similarity, 3),
            Cell::number(state.popularity, 1),
            Cell::number(coherence(answer, wording, column, *index as usize), 2),
        ]
    };
    let table = Table::new(
        &["then.candidate", "then.similarity", "then.popularity", "then.coherence"],
        wording.path.iter().enumerate().map(row),
    );
    let paths = answer
        .lattice
        .iter()
        .fold(1_u64, |paths, column| paths.saturating_mul(column.states.len() as u64));
    let outcome = [
        ("paths", &number(paths) as _),
        ("wording", &quoted(&wording.text) as _),
        ("share", &percent(wording.probability.into()) as _),
    ];
    html! {
        <HowItWorks controls={html! { <Choice name="method" label={word("then.how.method")} options={methods()} /> }}>
            <Step title={word("then.how.candidates")} text={word("then.how.candidates_text")} />
            <Step title={word("then.how.score")} text={word("then.how.score_text")}>
                <p class="formula">{word("then.how.formula")}</p>
                {table.view(&word("then.how.score"))}
            </Step>
            <Step title={word("then.how.search")} text={sentence("then.how.search_text", &outcome)} />
        </HowItWorks>
    }
}
