//! The Date a text view.

mod claim;
mod curve;
mod form;
mod how;
mod pulls;
mod verdict;

use self::{
    claim::Claim,
    curve::Curve,
    form::Form,
    how::How,
    pulls::pulls,
    verdict::{conclusion, verdict},
};
use super::{
    parts::{announced, captioned, chip, title_or_untitled},
    prelude::*,
};
use crate::{
    dating::{DateAnswer, DateRequest, Method, RiddleAnswer, RiddleRequest, Selection},
    tagger::TaggedTime,
};

/// The request that an address stands for, with this text.
fn request(route: &Route, text: String) -> DateRequest {
    DateRequest {
        text,
        claimed: route.get("claimed"),
        method: if route.text("method") == "published" {
            Method::Published
        } else {
            Method::Default
        },
        smoothing: route.get("smoothing"),
        granularity: route.get("granularity"),
        selection: match &*route.text("selection") {
            "tf_idf" => Selection::TfIdf,
            "entropy" => Selection::Entropy,
            "information_gain" => Selection::InformationGain,
            _ => Selection::All,
        },
        terms: route.get("terms"),
    }
}

/// A text and when it was written. Without a text, it opens on a passage of the archive.
#[component]
pub fn DateText() -> Html {
    let route = use_app().route;
    let own = Some(route.text("text")).filter(|text| !text.trim().is_empty());
    let seed = route.get("example").unwrap_or(0);
    let example = use_answer(own.is_none().then_some(RiddleRequest { seed, whole: true }));
    let text = own.or(example.answer.as_ref().map(|example| example.text.clone()));
    let asked = use_answer(text.clone().map(|text| request(&route, text)));
    // The default method has learnt from an example, so its guess without that is the one to show.
    let unseen = example.answer.clone().filter(|_| route.text("method") != "published");
    let shown = asked.answer.as_ref().map(|answer| match &unseen {
        Some(example) => Rc::new(DateAnswer { claim: None, ..example.guess.clone() }),
        None => answer.clone(),
    });
    let truth = example.answer.as_ref().map(|example| example.date);
    html! {
        <>
            <div class="stack">
                <h1>{word("views.date")}</h1>
                <p class="lede">{word("date.lede")}</p>
            </div>
            <div class="dating">
                <div class="stack">
                    <Form text={text.clone().unwrap_or_default()} {seed} />
                    if let Some(example) = &example.answer { {source(example, unseen.is_some())} }
                </div>
                <div class="stack">
                    {announced(shown.as_deref().filter(|_| !asked.waiting).map(conclusion).unwrap_or_default())}
                    if let Some(answer) = &shown {
                        {verdict(answer)}
                        <Curve answer={answer.clone()} {truth} />
                    } else if text.is_some() {
                        {asked.otherwise.clone()}
                    } else {
                        {example.otherwise.clone()}
                    }
                </div>
            </div>
            if let (Some(answer), Some(judged)) = (shown, &asked.answer) {
                {pulls(&answer)}
                {captioned(word("date.mentions"), answer.mentions.iter().map(mention).collect())}
                if !answer.periods.is_empty() { <Claim answer={judged.clone()} /> }
                <How {answer} />
            }
        </>
    }
}

/// The curve alone, for embedding.
#[component]
pub fn DateChart() -> Html {
    let route = use_app().route;
    let asked = use_answer(Some(request(&route, route.text("text"))));
    asked.show(|answer| html! { <>{verdict(answer)}<Curve answer={answer.clone()} /></> })
}

fn source(example: &RiddleAnswer, is_unseen: bool) -> Html {
    let reader = Route::read(&example.id).with("passage", example.passage);
    html! {
        <p class="note">
            {sentence("date.example", &[("date", &date(example.date))])}{" "}
            <a href={reader.href()}>{title_or_untitled(&example.title)}</a>
            if is_unseen { <br />{word("date.unseen")} }
        </p>
    }
}

fn mention(time: &TaggedTime) -> Html {
    chip("", &Route::search(&time.text), time.text.clone(), "".into())
}

/// The properties of each part of the view.
#[derive(PartialEq, Properties)]
struct Dated {
    answer: Rc<DateAnswer>,
}
