//! What was searched besides the words as typed, and what else could be.

use super::time;
use crate::{
    search::{OtherName, SearchAnswer},
    web::{
        charts::series,
        parts::{captioned, chip, content_note, years},
        prelude::*,
    },
};

/// The chips under the query box. `route` is the search that they change.
pub fn refinements(answer: &SearchAnswer, route: &Route) -> Html {
    let also = |(index, name): (usize, &OtherName)| {
        let text = sentence("search.also", &[("name", &quoted(&name.term))]);
        removable(
            series(index + 1),
            &route.toggled("without", &name.term),
            text,
            years(name.from, name.to),
        )
    };
    let mut in_force: Vec<Html> = answer.also.iter().enumerate().map(also).collect();
    for name in route.all("without") {
        let text = sentence("search.without", &[("name", &quoted(&name))]);
        in_force.push(removable(Classes::new(), &route.toggled("without", &name), text, "".into()));
    }
    if route.text("literal") == "true" {
        in_force.push(removable(
            Classes::new(),
            &route.without("literal"),
            word("search.literal"),
            "".into(),
        ));
    }
    in_force.extend(time::in_force(answer, route));
    let chosen = time::stretch(route.get("from"), route.get("to"));
    in_force.extend(chosen.map(|text| {
        removable(Classes::new(), &route.without("from").without("to"), text, "".into())
    }));
    for filter in route.all("only") {
        let value = filter.split_once('=').unwrap_or_default().1.to_owned();
        in_force.push(removable(
            Classes::new(),
            &route.toggled("only", &filter),
            value.into(),
            "".into(),
        ));
    }
    let suggested = |name: &OtherName| {
        chip("offered", &Route::search(&name.term), quoted(&name.term), years(name.from, name.to))
    };
    let offered = |counterparts: bool| {
        answer
            .suggestions
            .iter()
            .filter(|name| name.counterpart == counterparts)
            .map(suggested)
            .collect()
    };
    let mended =
        |query: &String| chip("offered", &route.with("q", query), query.clone(), "".into());
    html! {
        <>
            if !in_force.is_empty() { <div class="row">{for in_force}</div> }
            {captioned(word("search.did_you_mean"), answer.did_you_mean.iter().map(mended).collect())}
            {captioned(word("search.suggestions"), offered(false))}
            {captioned(word("search.time.counterparts"), offered(true))}
            if answer.offensive { {content_note()} }
        </>
    }
}

/// A chip that leads to the same search without what it names.
pub fn removable(class: Classes, to: &Route, text: AttrValue, remark: AttrValue) -> Html {
    html! {
        <a class={classes!("chip", "removable", class)} href={to.href()}>
            {text}
            if !remark.is_empty() { {" "}<small>{remark}</small> }
            <span class="unseen">{" "}{word("search.remove")}</span>
        </a>
    }
}
