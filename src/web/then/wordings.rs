//! The best wordings, and what the chosen one finds.

use crate::{
    reformulate::{ReformulateAnswer, Wording},
    search::SearchRequest,
    time::Interval,
    web::{
        parts::{chip, content_note, hit_list, note},
        prelude::*,
    },
};

const HITS: u32 = 3;

#[derive(PartialEq, Properties)]
pub struct WordingsProps {
    pub answer: Rc<ReformulateAnswer>,
    pub chosen: usize,
    pub at: Interval,
    /// The time in which hits are looked for.
    pub era: Interval,
}

#[component]
pub fn Wordings(WordingsProps { answer, chosen, at, era }: &WordingsProps) -> Html {
    let app = use_app();
    let text = &answer.queries[*chosen].text;
    let (from, to) = era.ends();
    let request = SearchRequest {
        query: text.clone(),
        top: Some(HITS),
        from: Some(from),
        to: Some(to),
        literal: true,
        ..Default::default()
    };
    let hits = use_answer(Some(request));
    let search = Route::search(text).with("literal", true).during(*era);
    let wording = |(index, wording): (usize, &Wording)| {
        let (app, to) = (app.clone(), app.route.with("wording", index));
        html! {
            <li>
                <button aria-pressed={(index == *chosen).to_string()} onclick={move |_| app.adjust(&to)}>
                    <span>{&wording.text}</span>
                    <small>{if wording.probability < 0.005 { word("then.unlikely") } else { percent(wording.probability.into()) }}</small>
                </button>
            </li>
        }
    };
    let is_unchanged = answer.queries[0].path.iter().all(|state| *state == 0);
    html! {
        <div class="then">
            <section class="stack">
                <h2>{sentence("then.wordings", &[("time", &date(*at))])}</h2>
                <ol class="wordings">{for answer.queries.iter().enumerate().map(wording)}</ol>
                if is_unchanged { {note(word("then.unchanged"))} }
            </section>
            <section class="stack">
                <h2>{sentence("then.hits", &[("time", &date(*era))])}</h2>
                {hits.show(|found| html! {
                    if found.total == 0 { {note(word("search.nothing"))} } else {
                        if found.offensive { {content_note()} }
                        {hit_list(&found.hits, &search)}
                        <p>{chip("", &search, word("then.all"), number(found.total.into()))}</p>
                    }
                })}
            </section>
        </div>
    }
}
