//! "Say it then": a query in the words of another time.

mod how;
mod lattice;
mod moment;
mod wordings;

use self::{
    how::How,
    lattice::Lattice,
    moment::{MomentSlider, era_around, moment},
    wordings::Wordings,
};
use super::{
    ask::use_overview,
    home::Examples,
    parts::{QueryBox, announced, note},
    prelude::*,
    word::method,
};
use crate::reformulate::{ReformulateAnswer, ReformulateRequest};

/// The best wordings of the query in the address, their lattice and their hits.
#[component]
pub fn Then() -> Html {
    let route = use_app().route;
    let query = route.text("q");
    let overview = use_overview();
    let at = overview.answer.as_ref().and_then(|overview| moment(&route, overview));
    let request = at.filter(|_| !query.trim().is_empty()).map(|at| ReformulateRequest {
        query: query.clone(),
        at,
        top: Some(5),
        method: method(&route),
    });
    let asked = use_answer(request);
    let best =
        asked.answer.as_ref().filter(|_| !asked.waiting).and_then(|answer| answer.queries.first());
    html! {
        <>
            <div class="stack">
                <h1>{word("views.then")}</h1>
                <p class="lede">{word("home.ways.then")}</p>
                <QueryBox words="then" to={route.without("wording")} />
                {announced(best.map(|wording| wording.text.clone()).unwrap_or_default().into())}
            </div>
            {overview.show(|overview| match at {
                None => note(word("word.needs_dates")),
                Some(_) if query.trim().is_empty() => html! { <Examples to="then" /> },
                Some(at) => html! {
                    <>
                        <MomentSlider overview={overview.clone()} {at} />
                        {asked.show(|answer| {
                            let chosen = route.get("wording").filter(|index| *index < answer.queries.len()).unwrap_or(0);
                            html! {
                                if answer.lattice.is_empty() || answer.queries.is_empty() { {note(word("then.nothing"))} } else {
                                    <Wordings answer={answer.clone()} {chosen} {at} era={era_around(at, overview)} />
                                    <Lattice answer={answer.clone()} {chosen} />
                                    <How answer={answer.clone()} {chosen} />
                                }
                            }
                        })}
                    </>
                },
            })}
        </>
    }
}

/// The properties of a part that shows one wording among the others.
#[derive(PartialEq, Properties)]
struct Chosen {
    answer: Rc<ReformulateAnswer>,
    chosen: usize,
}
