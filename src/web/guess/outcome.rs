//! Who came closer, and which words gave the passage away.

use std::cmp::Ordering;

use crate::{
    dating::{Pull, RiddleAnswer},
    time::Interval,
    web::{
        charts::series,
        parts::{HowItWorks, Step, captioned, chip, title_or_untitled},
        prelude::*,
    },
};

const TELLING_WORDS: usize = 4;

#[derive(PartialEq, Properties)]
pub struct OutcomeProps {
    pub riddle: Rc<RiddleAnswer>,
    /// The visitor's guess.
    pub year: i32,
}

#[component]
pub fn Outcome(OutcomeProps { riddle, year }: &OutcomeProps) -> Html {
    let App { route, site, .. } = use_app();
    let (truth, guess) = (riddle.date.middle().year(), &riddle.guess);
    let (verdict, points) = match year.abs_diff(truth).cmp(&guess.year.abs_diff(truth)) {
        Ordering::Less => ("guess.won", (1, 0)),
        Ordering::Equal => ("guess.drawn", (1, 1)),
        Ordering::Greater => ("guess.lost", (0, 1)),
    };
    let score =
        |name: &str, points: u32| route.get::<u32>(name).unwrap_or(0).saturating_add(points);
    let (you, machine) = (score("you", points.0), score("machine", points.1));
    let next = Route::to("guess")
        .with("round", score("round", 1))
        .with("you", you)
        .with("machine", machine);
    let entry = |key: &str, year: i32| {
        html! {
            <div>
                <dt class="eyebrow">{word(key)}</dt>
                <dd><b>{date(Interval::year(year))}</b>{" "}<small>{match year.abs_diff(truth) {
                    0 => word("guess.exact"),
                    off => counted("guess.off", off as usize),
                }}</small></dd>
            </div>
        }
    };
    let pulls = [(&guess.earlier, 1, "guess.earlier"), (&guess.later, 0, "guess.later")];
    let telling: Vec<_> = pulls
        .iter()
        .flat_map(|(pulls, colour, _)| {
            pulls.iter().take(TELLING_WORDS).map(move |pull| (pull, *colour))
        })
        .collect();
    let words = |(pulls, colour, caption): (&Vec<Pull>, usize, &str)| {
        let word_chip = |pull: &Pull| {
            chip(series(colour), &Route::word(&pull.term), pull.term.clone(), "".into())
        };
        captioned(word(caption), pulls.iter().take(TELLING_WORDS).map(word_chip).collect())
    };
    let range =
        [("year", &guess.year as _), ("from", &guess.range[0] as _), ("to", &guess.range[1] as _)];
    html! {
        <>
            <div class="card stack riddle">
                <blockquote class="prose" lang={site.language.clone()}>{underlined(&riddle.text, &telling)}</blockquote>
                <small>
                    <a href={Route::read(&riddle.id).with("passage", riddle.passage).href()}>{title_or_untitled(&riddle.title)}</a>
                    if let Some(author) = &riddle.author { {", "}{author} }
                </small>
            </div>
            <h2>{sentence("guess.truth", &[("year", &truth)])}{" "}{word(verdict)}</h2>
            <dl class="guesses">{entry("guess.yours", *year)}{entry("guess.machines", guess.year)}</dl>
            <div class="stack">{for pulls.into_iter().map(words)}</div>
            <div class="row">
                <a class="button primary" href={next.href()}>{word("guess.next")}</a>
                <span class="note">{sentence("guess.score", &[("you", &you), ("machine", &machine)])}</span>
            </div>
            <HowItWorks>
                <Step title={word("guess.how.fair")} text={word("guess.how.fair_text")} />
                <Step title={word("guess.how.weigh")} text={sentence("guess.how.weigh_text", &range)} />
            </HowItWorks>
        </>
    }
}

/// The text, with the first use of each telling word underlined in its colour.
fn underlined(text: &str, telling: &[(&Pull, usize)]) -> Html {
    let is_whole = |start: usize, end: usize| {
        !text[..start].ends_with(char::is_alphanumeric)
            && !text[end..].starts_with(char::is_alphanumeric)
    };
    let place = |(pull, colour): &(&Pull, usize)| {
        let mut uses = text
            .match_indices(&pull.term)
            .map(|(start, term)| (start, start + term.len(), *colour));
        uses.find(|(start, end, _)| is_whole(*start, *end))
    };
    let mut places: Vec<_> = telling.iter().filter_map(place).collect();
    places.sort_unstable();
    let (mut parts, mut done) = (Vec::new(), 0);
    for (start, end, colour) in places {
        if start >= done {
            parts.push(html! { <>{&text[done..start]}<u class={series(colour)}>{&text[start..end]}</u></> });
            done = end;
        }
    }
    html! { <>{for parts}{&text[done..]}</> }
}
