//! Narrowing a search by author and by the curator's fields, and going on from it.

use std::collections::BTreeSet;

use crate::{
    index::Facet,
    search::FacetsRequest,
    web::{
        parts::{Menu, chip},
        prelude::*,
    },
};

#[component]
pub(super) fn Facets() -> Html {
    let app = use_app();
    let facets = use_answer(Some(FacetsRequest {})).answer;
    let chosen = app.route.all("only");
    let menu = |facet: &Facet| {
        let values: BTreeSet<&String> = facet.values.iter().map(|value| &value.value).collect();
        let filters = values
            .into_iter()
            .map(|value| (format!("{}={value}", facet.field), value.clone().into()));
        let others = filters.filter(|(filter, _)| !chosen.contains(filter));
        let options: Rc<[_]> =
            [(String::new(), word("search.choose"))].into_iter().chain(others).collect();
        let label = if facet.field == "author" {
            word("search.author")
        } else {
            facet.field.clone().into()
        };
        let on_pick =
            app.going(|route, filter: String| route.without("page").toggled("only", &filter));
        html! { <Menu {label} {options} value="" {on_pick} /> }
    };
    let query = app.route.text("q").replace('"', "");
    let further = |view| {
        chip(
            "",
            &Route::to(view).with("q", &query),
            word(&format!("search.further.{view}")),
            "".into(),
        )
    };
    html! {
        <div class="facets">
            {for facets.iter().flat_map(|answer| &answer.facets).map(menu)}
            <div class="menu">
                <span>{word("search.further.title")}</span>
                <div class="row">{further("word")}{further("then")}</div>
            </div>
        </div>
    }
}
