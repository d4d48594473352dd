//! The figure of the cluster graph, with its slider and its play button.

use gloo::timers::callback::Timeout;
use web_sys::HtmlInputElement;

use super::{Found, graph::Graph, name};
use crate::{
    senses::{SenseLink, SenseNode, SensesAnswer},
    web::{
        charts::{Cell, Figure, Table},
        parts::use_settling,
        prelude::*,
    },
};

const MILLISECONDS_A_PERIOD: u32 = 1400;

#[component]
pub(super) fn Clusters(Found { answer }: &Found) -> Html {
    let App { route, page, .. } = use_app();
    let last = answer.periods.len() - 1;
    let at_rest = route.get("era").unwrap_or_else(|| fullest(answer));
    let (era, show) = use_settling(at_rest, |route, era| route.with("era", era));
    let (era, playing) = (era.min(last), use_state(|| false));
    let (next, stop) = (show.clone(), playing.setter());
    use_effect_with((*playing, era, last), move |&(playing, era, last)| {
        let step = move || if era < last { next.emit(era + 1) } else { stop.set(false) };
        let timer = playing.then(|| Timeout::new(MILLISECONDS_A_PERIOD, step));
        move || drop(timer)
    });
    let onclick = {
        let (playing, show) = (playing.clone(), show.clone());
        move |_| {
            // It goes on from a period that the visitor chose, and otherwise starts at the first.
            if !*playing && (era == last || route.text("era").is_empty()) {
                show.emit(0);
            }
            playing.set(!*playing);
        }
    };
    let is_playing = *playing;
    let oninput = move |event: InputEvent| {
        playing.set(false);
        show.emit(event.target_unchecked_into::<HtmlInputElement>().value_as_number() as usize);
    };
    let table = (*use_memo(answer.clone(), |answer| table(answer))).clone();
    let (period, uses) =
        (date(answer.periods[era]), counted("senses.graph.uses", answer.uses[era] as usize));
    let (shown, is_kiosk) = (answer.clone(), page.kiosk());
    html! {
        <Figure title={word("senses.graph.title")} hint={word("senses.graph.hint")} {table}
            legend={Vec::from_iter(answer.senses.iter().map(name))}
            draw={move |width| Graph::new(&shown, width, is_kiosk).draw(era)}>
            if last > 0 {
                <div class="player">
                    <button class="primary" {onclick}>{word(if is_playing { "kiosk.pause" } else { "kiosk.play" })}</button>
                    <label class="slider">
                        <span>{word("figure.period")}</span>
                        <b aria-hidden="true">{&period}</b>
                        <input type="range" max={last.to_string()} value={era.to_string()}
                            aria-valuetext={format!("{period}, {uses}")} {oninput} />
                    </label>
                </div>
            }
        </Figure>
    }
}

/// The period that shows the most.
fn fullest(answer: &SensesAnswer) -> usize {
    let nodes = |era: &usize| {
        answer.nodes.iter().filter(|node| node.periods.contains(&(*era as u32))).count()
    };
    (0..answer.periods.len()).max_by_key(nodes).unwrap_or(0)
}

fn table(answer: &SensesAnswer) -> Table {
    let row = |(at, node): (u32, &SenseNode)| {
        let partner = |link: &SenseLink| {
            let other = [(link.one, link.other), (link.other, link.one)]
                .into_iter()
                .find(|ends| ends.0 == at)?
                .1;
            Some(answer.nodes.get(other as usize)?.term.as_str())
        };
        let runs = node.periods.chunk_by(|one, next| one + 1 == *next);
        let period = |era: u32| answer.periods[era as usize];
        vec![
            Cell::text(node.term.clone()).leading_to(Route::word(&node.term)),
            Cell::text(name(&answer.senses[node.sense as usize])),
            Cell::text(word(if node.companion { "senses.companion" } else { "senses.member" })),
            Cell::text(
                Vec::from_iter(
                    runs.map(|run| date(period(run[0]).hull(period(run[run.len() - 1])))),
                )
                .join(", "),
            ),
            Cell::text(Vec::from_iter(answer.links.iter().filter_map(partner)).join(", ")),
        ]
    };
    let columns = [
        "word.term",
        "senses.sense",
        "senses.graph.role",
        "word.names.years",
        "senses.graph.listed",
    ];
    Table::new(&columns, (0..).zip(&answer.nodes).map(row))
}
