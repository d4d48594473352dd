//! "Guess the year": the visitor dates a passage against the machine.

mod outcome;

use self::outcome::Outcome;
use super::{
    parts::{Slider, announced, note},
    prelude::*,
};
use crate::dating::RiddleRequest;

/// An archive of fewer years than this leaves nothing to guess.
const FEWEST_YEARS: i32 = 5;

/// One round. The passage, the guess and the score so far are all in the address.
#[component]
pub fn Guess() -> Html {
    let app = use_app();
    let seed = app.route.get::<u32>("round");
    let starting = app.clone();
    use_effect_with(seed, move |seed| {
        if seed.is_none() {
            starting.adjust(&starting.route.with("round", (js_sys::Math::random() * 1e5) as u32));
        }
    });
    let asked = use_answer(seed.map(|seed| RiddleRequest { seed, whole: false }));
    let is_revealed = app.route.text("revealed") == "true";
    // The button that was pressed is gone, so the keyboard goes on from the round itself.
    let (round, first) = (use_node_ref(), use_mut_ref(|| true));
    let focused = round.clone();
    use_effect_with(is_revealed, move |_| {
        if let Some(round) =
            focused.cast::<web_sys::HtmlElement>().filter(|_| !first.replace(false))
        {
            let _ = round.focus();
        }
    });
    let play = asked.show(|riddle| {
        let [first, last] = riddle.span;
        let year = app.route.get("year").unwrap_or(first.midpoint(last)).min(last).max(first);
        if last - first < FEWEST_YEARS {
            return note(word("guess.too_short"));
        } else if is_revealed && !asked.waiting {
            return html! { <Outcome riddle={riddle.clone()} {year} /> };
        }
        html! {
            <>
                <blockquote class="card prose riddle" lang={app.site.language.clone()}>{&riddle.text}</blockquote>
                <div class="moment">
                    <Slider name="year" label={word("guess.yours")} value={f64::from(year)} range={(first.into(), last.into())} />
                </div>
                <p><button class="primary" onclick={app.going(|route, _| route.with("revealed", true))}>{word("guess.reveal")}</button></p>
            </>
        }
    });
    let told = asked
        .answer
        .as_ref()
        .filter(|_| is_revealed)
        .map(|riddle| sentence("guess.truth", &[("year", &riddle.date.middle().year())]));
    html! {
        <>
            <div class="stack">
                <h1>{word("views.guess")}</h1>
                <p class="lede">{word("home.ways.guess")}</p>
                {announced(told.unwrap_or_default())}
            </div>
            <div class="round" ref={round} tabindex="-1">{play}</div>
        </>
    }
}
