//! A document's text, with one passage in hand.

use web_sys::Element;

use super::{dates::dated_passages, record::citation};
use crate::{
    search::DocumentAnswer,
    web::{page::when_settled, parts::announced, prelude::*},
};

#[derive(PartialEq, Properties)]
pub struct TextProps {
    pub document: Rc<DocumentAnswer>,
}

#[component]
pub fn Text(TextProps { document }: &TextProps) -> Html {
    let app = use_app();
    let in_hand = app
        .route
        .get::<usize>("passage")
        .filter(|number| (1..=document.passages.len()).contains(number));
    let (element, tapped) = (use_node_ref(), use_mut_ref(|| None));
    let (target, by_tap) = (element.clone(), tapped.clone());
    use_effect_with((document.id.clone(), in_hand), move |(_, in_hand)| {
        // A passage that was tapped is in sight already.
        if by_tap.take() != *in_hand {
            target.cast::<Element>().iter().for_each(Element::scroll_into_view);
        }
    });
    let texts = use_memo(document.clone(), |document| dated_passages(document));
    let passage = |(number, text): (usize, &Html)| {
        if in_hand == Some(number) {
            return html! { <span class="in-hand" ref={&element}>{text.clone()}</span> };
        }
        let (app, tapped) = (app.clone(), tapped.clone());
        let onclick = move |_| {
            tapped.replace(Some(number));
            app.adjust(&app.route.with("passage", number));
        };
        html! { <span {onclick}>{text.clone()}</span> }
    };
    html! {
        <>
            <div class="prose passages" lang={app.site.language.clone()}>{for (1..).zip(texts.iter()).map(passage)}</div>
            <Tools document={document.clone()} {in_hand} />
        </>
    }
}

#[derive(PartialEq, Properties)]
struct ToolsProps {
    document: Rc<DocumentAnswer>,
    in_hand: Option<usize>,
}

/// Steps through the passages that match, or through all where none does, and copies one.
#[component]
fn Tools(ToolsProps { document, in_hand }: &ToolsProps) -> Html {
    let app = use_app();
    let copied = use_state(|| None);
    let numbered = || (1..).zip(&document.passages);
    let matching: Vec<usize> = numbered()
        .filter(|(_, parts)| parts.iter().any(|part| part.mark))
        .map(|(number, _)| number)
        .collect();
    let (kind, stops) = if matching.is_empty() {
        ("passage", numbered().map(|(number, _)| number).collect())
    } else {
        ("match", matching)
    };
    let here = in_hand.unwrap_or(0);
    let step = |to: Option<&usize>, key: &str, arrow: &str| {
        let (app, to) = (app.clone(), to.map(|number| app.route.with("passage", number)));
        html! {
            <button aria-label={word(&format!("read.{key}_{kind}"))} aria-disabled={to.is_none().to_string()}
                onclick={move |_| to.iter().for_each(|to| app.adjust(to))}>{arrow}</button>
        }
    };
    let place = match stops.iter().position(|stop| *stop == here) {
        Some(index) => sentence(
            &format!("read.{kind}_of"),
            &[("number", &(index + 1)), ("count", &stops.len())],
        ),
        None => counted(&format!("read.{kind}"), stops.len()),
    };
    let copy = {
        let (app, document, copied) = (app.clone(), document.clone(), copied.setter());
        move |_| {
            let passage: String =
                document.passages[here - 1].iter().map(|part| part.text.as_str()).collect();
            let (text, copied) =
                (citation(&document, &passage, &app.site.title, &app.page.link()), copied.clone());
            when_settled(&app.page.copy(&text), move |outcome| {
                copied.set(Some((here, outcome.is_ok())))
            });
        }
    };
    let outcome = copied
        .filter(|(passage, _)| *passage == here)
        .map(|(_, done)| word(if done { "read.copied" } else { "read.not_copied" }));
    html! {
        <div class="row reader-tools">
            {step(stops.iter().rfind(|stop| **stop < here), "previous", "↑")}
            {step(stops.iter().find(|stop| **stop > here), "next", "↓")}
            <small role="status">{place}</small>
            if in_hand.is_some() && !app.page.kiosk() {
                <button onclick={copy}>{outcome.clone().unwrap_or_else(|| word("read.copy"))}</button>
            }
            {announced(outcome.unwrap_or_default())}
        </div>
    }
}
