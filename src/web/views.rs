//! Which view an address shows.

use super::{
    date::{DateChart, DateText},
    frame::Frame,
    guess::Guess,
    home::Home,
    kiosk::Kiosk,
    page::when_settled,
    parts::{Failure, Fault, Loading},
    prelude::*,
    reader::Reader,
    search::{HitsChart, Search},
    senses::Senses,
    then::Then,
    timeline::{Timeline, Topics},
    word::{Names, Trends, Word},
};

/// The views in the navigation, in order. Each has its label in `[views]` of `words.toml`.
pub(super) const TABS: &[&str] = &["search", "word", "then", "date", "timeline", "guess", "yours"];

/// The app of a first search. It fetches the whole app when it is asked for another view.
pub fn first(app: &App) -> Html {
    html! { <Frame>{first_view(app).unwrap_or_else(|| html! { <Upgrade /> })}</Frame> }
}

/// The whole app.
pub fn all(app: &App) -> Html {
    let view = first_view(app).unwrap_or_else(|| match app.route.view() {
        "word" => html! { <Word /> },
        "then" => html! { <Then /> },
        "timeline" => html! { <Timeline /> },
        "chart/topics" => html! { <Topics /> },
        "chart/trend" => html! { <Trends /> },
        "chart/senses" => html! { <Senses term={app.route.text("q")} /> },
        "chart/names" => html! { <Names /> },
        "guess" => html! { <Guess /> },
        "yours" => html! { <super::yours::Yours /> },
        "read" => html! { <Reader /> },
        "date" => html! { <DateText /> },
        "chart/date" => html! { <DateChart /> },
        "chart/hits" => html! { <HitsChart /> },
        _ => html! { <h1>{word("frame.unknown")}</h1> },
    });
    let framed = html! { <Frame>{view}</Frame> };
    if app.page.kiosk() {
        html! { <Kiosk>{framed}</Kiosk> }
    } else {
        framed
    }
}

fn first_view(app: &App) -> Option<Html> {
    match app.route.view() {
        "" | "home" => Some(html! { <Home /> }),
        "search" => Some(html! { <Search /> }),
        _ => None,
    }
}

#[component]
fn Upgrade() -> Html {
    let page = use_app().page;
    let failure = use_state(|| None);
    let setter = failure.setter();
    let upgrade = Callback::from(move |()| {
        let setter = setter.clone();
        when_settled(&page.upgrade(), move |outcome| setter.set(outcome.err().map(Failure::from)));
    });
    let on_retry = upgrade.clone();
    use_effect_with((), move |()| upgrade.emit(()));
    match (*failure).clone() {
        Some(failure) => html! { <Fault {failure} {on_retry} /> },
        None => html! { <Loading /> },
    }
}
