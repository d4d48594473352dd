//! How a search found and ranked what is on screen.

use super::Found;
use crate::{
    search::Hit,
    web::{
        charts::{Cell, Table},
        parts::{Choice, HowItWorks, Step, title_or_untitled},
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
    let row =
        |hit: &Hit| vec![Cell::text(title_or_untitled(&hit.title)), Cell::number(hit.score, 2)];
    let scores = Table::new(
        &["search.how.document", "search.how.score"],
        answer.hits.iter().take(5).map(row),
    );
    let controls = html! {
        <Choice name="literal" label={word("search.how.names")}
            options={vec![("", word("search.how.all_names")), ("true", word("search.how.as_typed"))]} />
    };
    let complete = [("complete", &answer.complete as _), ("total", &answer.total as _)];
    html! {
        <HowItWorks {controls}>
            <Step title={word("search.how.expand")} text={word("search.how.expand_text")}>
                {names.view(&word("search.how.expand"))}
            </Step>
            <Step title={word("search.how.rank")} text={sentence("search.how.rank_text", &complete)}>
                {scores.view(&word("search.how.rank"))}
            </Step>
        </HowItWorks>
    }
}
