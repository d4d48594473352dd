//! The first step: files are dropped or chosen.

use super::workshop::Workshop;
use crate::web::{parts::note, prelude::*};

const NAMES_LISTED: usize = 8;

#[derive(PartialEq, Properties)]
pub struct FilesProps {
    pub workshop: Workshop,
    pub names: Vec<String>,
    pub is_kept: bool,
}

#[component]
pub fn Files(FilesProps { workshop, names, is_kept }: &FilesProps) -> Html {
    let is_over = use_state_eq(|| false);
    let hovering = |over: bool| {
        let is_over = is_over.setter();
        move |event: &DragEvent| {
            event.prevent_default();
            is_over.set(over);
        }
    };
    let (enter, leave, land) = (hovering(true), hovering(false), hovering(false));
    let ondrop = workshop.on(move |workshop, event: DragEvent| {
        land(&event);
        workshop.add(&event);
    });
    let onchange = workshop.on(|workshop, event: Event| workshop.add(&event));
    html! {
        <section class="stack">
            <h2>{word("yours.files.title")}</h2>
            <div class={classes!("drop", is_over.then_some("over"))} {ondrop}
                ondragover={move |event| enter(&event)} ondragleave={move |event| leave(&event)}>
                <p class="prose">{word(if names.is_empty() { "yours.files.drop" } else { "yours.files.more" })}</p>
                <div class="row">
                    <label class="button">
                        {word("yours.files.choose")}
                        <input class="unseen" type="file" multiple=true onchange={onchange.clone()} />
                    </label>
                    <label class="button">
                        {word("yours.files.folder")}
                        <input class="unseen" type="file" webkitdirectory=true {onchange} />
                    </label>
                </div>
                <small>{word("yours.files.formats")}</small>
            </div>
            if !names.is_empty() {
                <div class="row">
                    {for names.iter().take(NAMES_LISTED).map(|name| html! { <span class="chip">{name}</span> })}
                    if names.len() > NAMES_LISTED {
                        <span>{sentence("yours.files.others", &[("count", &(names.len() - NAMES_LISTED))])}</span>
                    }
                    <button class="quiet" onclick={workshop.on(|workshop, _| workshop.clear())}>{word("yours.files.clear")}</button>
                </div>
            }
            if !is_kept { {note(word("yours.files.not_kept"))} }
        </section>
    }
}
