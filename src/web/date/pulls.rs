//! The words that pull the guess earlier and later.

use crate::{
    dating::{DateAnswer, Pull},
    web::{
        charts::{rect, series},
        prelude::*,
    },
};

pub(super) fn pulls(answer: &DateAnswer) -> Html {
    let strongest = answer
        .earlier
        .iter()
        .chain(&answer.later)
        .map(|pull| pull.strength)
        .fold(f32::MIN_POSITIVE, f32::max);
    let item = |pull: &Pull| {
        html! {
            <li>
                <a href={Route::word(&pull.term).href()}>
                    <span>{&pull.term}</span>
                    <small>{sentence("date.peak", &[("date", &date(pull.peak))])}</small>
                    <svg viewBox="0 0 100 1" preserveAspectRatio="none" aria-hidden="true">
                        {rect("", (0.0, f64::from(100.0 * pull.strength / strongest)), (0.0, 1.0))}
                    </svg>
                </a>
            </li>
        }
    };
    let side = |key: &str, colour: usize, pulls: &[Pull]| {
        html! {
            if !pulls.is_empty() {
                <section class="stack">
                    <h2>{word(key)}</h2>
                    <ol class={classes!("pulls", series(colour))}>{for pulls.iter().map(item)}</ol>
                </section>
            }
        }
    };
    html! {
        if !(answer.earlier.is_empty() && answer.later.is_empty()) {
            <div class="dating">{side("date.earlier", 5, &answer.earlier)}{side("date.later", 2, &answer.later)}</div>
        }
    }
}
