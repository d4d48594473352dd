//! One topic, with its terms and its passages.

use super::request;
use crate::{
    topics::{TopicAnswer, TopicRequest, TopicsRequest},
    web::{
        parts::{Opened, chip, chips, quotations},
        prelude::*,
    },
};

/// The topic of a rank, by the method that the address chooses.
pub(super) fn topic_request(route: &Route, rank: u32) -> TopicRequest {
    let TopicsRequest { method, granularity, .. } = request(route);
    TopicRequest { rank, method, granularity }
}

/// The topic that the address chooses, if any.
#[component]
pub(super) fn OpenedTopic() -> Html {
    let route = use_app().route;
    use_answer(route.get("topic").map(|rank| topic_request(&route, rank))).show(|answer| {
        let TopicAnswer { topic, passages } = &**answer;
        let (time, lead) = (topic.from.hull(topic.to), topic.terms.first().cloned().unwrap_or_default());
        let title = topic.terms[..topic.terms.len().min(3)].join(", ");
        let (query, blanks) = (format!("\"{lead}\""), [("term", &quoted(&lead) as _)]);
        html! {
            <Opened name="topic" {title} eyebrow={date(time)}>
                {chips(word("timeline.terms"), &topic.terms, |term| Route::passages(term).during(time))}
                {quotations(passages, &query)}
                <div class="row">
                    {chip("offered", &route.with("q", &query).without("topic"), sentence("timeline.draw", &blanks), "".into())}
                    {chip("offered", &Route::word(&lead), sentence("timeline.follow", &blanks), "".into())}
                </div>
            </Opened>
        }
    })
}
