//! "Your archive": from a curator's files to their site, without a terminal.

mod columns;
mod files;
mod preview;
mod site;
mod workshop;

use crate::workers::messages::{self, Phase, State};
use workshop::{Workshop, use_workshop};

use super::{
    parts::{Fault, Loading, announced, note},
    prelude::*,
};

/// The view.
#[component]
pub fn Yours() -> Html {
    let App { page, site, .. } = use_app();
    html! {
        <>
            <header class="stack">
                <h1>{word("views.yours")}</h1>
                <p class="lede">{word("yours.lede")}</p>
            </header>
            if (site.builder || page.exploring()) && !page.kiosk() { <Work /> } else { {note(word("yours.absent"))} }
        </>
    }
}

#[component]
fn Work() -> Html {
    let app = use_app();
    let workshop = match use_workshop() {
        (Some(Ok(workshop)), _) => workshop,
        (Some(Err(failure)), on_retry) => return html! { <Fault {failure} {on_retry} /> },
        (None, _) => return html! { <Loading /> },
    };
    let state = workshop.state();
    let preview =
        state.preview.as_ref().filter(|_| !matches!(state.phase, Phase::Empty | Phase::TooLarge));
    html! {
        <div class="yours">
            <files::Files workshop={workshop.clone()} names={state.names.clone()} is_kept={state.is_kept} />
            {announced(status(&state))}
            if let Some(preview) = preview {
                {preview::check(preview, &state, &workshop)}
            } else if state.phase == Phase::Reading {
                <Loading />
            } else if state.phase == Phase::Empty {
                <div class="columns">{for ["check", "site"].map(step_to_come)}</div>
            }
            if matches!(state.phase, Phase::TooLarge | Phase::Failed) {
                {refusal(&state, &workshop)}
            } else if let Some(preview) = preview {
                {site::make(preview, &state, &workshop, &app)}
            }
        </div>
    }
}

fn step_to_come(step: &str) -> Html {
    html! {
        <section class="stack">
            <h2>{word(&format!("yours.{step}.title"))}</h2>
            {note(word(&format!("yours.{step}.to_come")))}
        </section>
    }
}

fn status(state: &State) -> AttrValue {
    match (state.phase, &state.preview) {
        (Phase::Reading, _) => word("yours.reading"),
        (Phase::Ready, Some(preview)) => preview::counts(preview),
        (Phase::Building, _) => word("yours.building"),
        (Phase::Built, _) => word("yours.built"),
        _ => AttrValue::default(),
    }
}

/// What a tab cannot do, the command line can.
fn refusal(state: &State, workshop: &Workshop) -> Html {
    let is_plain = |name: &str| {
        name.chars().all(|letter| letter.is_alphanumeric() || "._-".contains(letter))
            && !name.starts_with('-')
    };
    let argument = |name: &String| {
        if is_plain(name) { name.clone() } else { format!("'./{}'", name.replace('\'', r"'\''")) }
    };
    let inputs = match &state.names[..] {
        few if few.len() <= 6 => few.iter().map(argument).collect::<Vec<_>>().join(" "),
        _ => ".".to_owned(),
    };
    html! {
        <div class="fault" role="alert">
            if state.phase == Phase::TooLarge {
                <p>{word("yours.too_large")}</p>
            } else {
                <p>{word("yours.failed")}</p>
                <small>{&state.message}</small>
                <button onclick={workshop.choosing(|_, _| ())}>{word("fault.retry")}</button>
                <p>{word("yours.by_command")}</p>
            }
            <code>{format!("erstwhile build {inputs} --out site")}</code>
        </div>
    }
}
