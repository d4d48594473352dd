//! The third step: the site is named, built, explored and saved.

use web_sys::{HtmlInputElement, HtmlSelectElement};

use super::{
    messages::{Phase, Preview, State},
    workshop::Workshop,
};
use crate::{
    text::Language,
    web::{page::when_settled, parts::note, prelude::*},
};

const LANGUAGES: [Language; 6] = {
    use Language::*;
    [English, German, French, Spanish, Dutch, Italian]
};

pub fn make(preview: &Preview, state: &State, workshop: &Workshop, app: &App) -> Html {
    let on_title = workshop.choosing(|choices, event: InputEvent| {
        choices.title = Some(event.target_unchecked_into::<HtmlInputElement>().value())
            .filter(|title| !title.is_empty());
    });
    let on_language = workshop.choosing(|choices, event: Event| {
        let code = event.target_unchecked_into::<HtmlSelectElement>().value();
        choices.language = LANGUAGES.into_iter().find(|language| language.code() == code);
    });
    let chosen = state.choices.language.unwrap_or(preview.language);
    let option = |language: Language| {
        html! {
            <option value={language.code()} selected={language == chosen}>{word(&format!("yours.languages.{}", language.code()))}</option>
        }
    };
    let is_building = state.phase == Phase::Building;
    // One button does each next thing, so that the focus stays on it.
    let (label, onclick) = match state.phase {
        Phase::Building => ("yours.site.cancel", workshop.on(|workshop, _| workshop.cancel())),
        Phase::Built => ("yours.site.explore", explore(workshop, app, true)),
        _ => ("yours.site.build", workshop.on(|workshop, _| workshop.build())),
    };
    let download = |form: &'static str| {
        html! {
            <button onclick={workshop.on(move |workshop, _| workshop.download(form))}>{word(&format!("yours.site.{form}"))}</button>
        }
    };
    html! {
        <section class="stack">
            <h2>{word("yours.site.title")}</h2>
            <div class="controls">
                <label class="choice">
                    <span>{word("yours.site.name")}</span>
                    <input placeholder={preview.title.clone()} value={state.choices.title.clone().unwrap_or_default()}
                        oninput={on_title} disabled={is_building} />
                </label>
                <label class="choice">
                    <span>{word("yours.site.language")}</span>
                    <select onchange={on_language} disabled={is_building}>{for LANGUAGES.map(option)}</select>
                </label>
            </div>
            <div class="row">
                <button class={(!is_building).then_some("primary")} {onclick} disabled={preview.obstacle.is_some()}>{word(label)}</button>
                if is_building {
                    <progress value={state.done.to_string()} max="1" aria-label={word("yours.building")} />
                    <span class="note">{&state.step}</span>
                } else if state.phase == Phase::Built {
                    {download("zip")}
                    {download("html")}
                    if app.page.exploring() { <button class="quiet" onclick={explore(workshop, app, false)}>{word("yours.site.leave")}</button> }
                }
            </div>
            if state.phase == Phase::Built { {note(word("yours.site.next"))} }
        </section>
    }
}

/// Goes to the home page of the curator's site, or of the page's own.
fn explore(workshop: &Workshop, app: &App, theirs: bool) -> Callback<MouseEvent> {
    let app = app.clone();
    workshop.on(move |workshop, _| {
        let app = app.clone();
        when_settled(&workshop.explore(theirs), move |_| app.go(&Route::to("")));
    })
}
