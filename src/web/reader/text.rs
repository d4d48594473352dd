//! A document's text, with one passage in hand.

use web_sys::Element;

use super::{dates::dated_passages, record::citation};
use crate::{
    search::{DocumentAnswer, DocumentRequest},
    web::{page::when_settled, parts::announced, prelude::*},
};

#[derive(PartialEq, Properties)]
pub struct TextProps {
    pub document: Rc<DocumentAnswer>,
}

#[component]
pub fn Text(TextProps { document }: &TextProps) -> Html {
    let app = use_app();
    let shown = document.first_passage..document.first_passage + document.passages.len() as u32;
    let in_hand = app.route.get::<u32>("passage").filter(|number| shown.contains(number));
    let (element, tapped) = (use_node_ref(), use_mut_ref(|| None));
    let (target, by_tap) = (element.clone(), tapped.clone());
    use_effect_with((document.id.clone(), in_hand), move |(_, in_hand)| {
        // A passage that was tapped is in sight already.
        if by_tap.take() != *in_hand {
            target.cast::<Element>().iter().for_each(Element::scroll_into_view);
        }
    });
    let texts = use_memo(document.clone(), |document| dated_passages(document));
    let passage = |(number, text): (u32, &Html)| {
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
    let turn = |passage: u32, key: &str| {
        let [part, parts] =
            [passage, document.total_passages].map(|last| last.div_ceil(DocumentRequest::PART));
        html! {
            if (1..=document.total_passages).contains(&passage) {
                <p><a class="button" href={app.route.with("passage", passage).href()}>
                    {sentence(key, &[("number", &part), ("count", &parts)])}
                </a></p>
            }
        }
    };
    html! {
        <>
            {turn(shown.start - 1, "read.earlier_part")}
            <div class="prose passages" lang={app.site.language.clone()}>{for shown.clone().zip(texts.iter()).map(passage)}</div>
            {turn(shown.end, "read.later_part")}
            <Tools document={document.clone()} {in_hand} />
        </>
    }
}

#[derive(PartialEq, Properties)]
struct ToolsProps {
    document: Rc<DocumentAnswer>,
    in_hand: Option<u32>,
}

/// Steps through the passages that match, or through all where none does, and copies one.
#[component]
fn Tools(ToolsProps { document, in_hand }: &ToolsProps) -> Html {
    let app = use_app();
    let copied = use_state(|| None);
    let (kind, stops) = if document.matching.is_empty() {
        ("passage", (1..=document.total_passages).collect())
    } else {
        ("match", document.matching.clone())
    };
    let here = in_hand.unwrap_or(0);
    let step = |to: Option<&u32>, key: &str, arrow: &str| {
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
            let passage: String = document.passages[(here - document.first_passage) as usize]
                .iter()
                .map(|part| part.text.as_str())
                .collect();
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
