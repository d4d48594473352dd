//! The Time line view: what the archive talked of, and when.

mod chart;
mod drawing;
mod gestures;
mod how;
mod opened;
mod rows;
mod strip;
mod window;

use self::{chart::Chart, how::How, opened::OpenedTopic};
use super::{
    ask::use_overview,
    parts::{QueryBox, note},
    prelude::*,
};
use crate::topics::{MOST_TOPICS, TopicsMethod, TopicsRequest};

/// The request for every topic of the method that the address chooses.
fn request(route: &Route) -> TopicsRequest {
    let is_published = route.text("method") == "published";
    TopicsRequest {
        top: Some(MOST_TOPICS as u32),
        method: if is_published { TopicsMethod::Published } else { TopicsMethod::Default },
        granularity: how::granularity(route).filter(|_| is_published),
        chi_square: route.get("least"),
        ..TopicsRequest::default()
    }
}

/// The time line with its search, the topic that is open, and its method.
#[component]
pub fn Timeline() -> Html {
    let route = use_app().route;
    html! {
        <>
            <div class="stack">
                <h1>{word("views.timeline")}</h1>
                <p class="lede">{word("home.ways.timeline")}</p>
            </div>
            <section class="stack">
                <Topics />
                <OpenedTopic />
            </section>
            <QueryBox words="timeline" to={route.without("topic")} />
            <How />
        </>
    }
}

/// The figure alone, or what the archive lacks for one.
#[component]
pub fn Topics() -> Html {
    let route = use_app().route;
    let overview = use_overview().answer;
    use_answer(Some(request(&route))).show(|answer| match overview {
        None => Html::default(),
        Some(overview) if !answer.topics.is_empty() => {
            html! { <Chart answer={answer.clone()} {overview} /> }
        }
        Some(overview) if overview.periods.len() < 2 => note(word("word.needs_dates")),
        Some(_) => note(word(if route.text("least").is_empty() {
            "timeline.none"
        } else {
            "timeline.none_passes"
        })),
    })
}
