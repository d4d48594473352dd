//! What surrounds every view: the archive's name, the navigation and the foot of the page.

use web_sys::HtmlElement;

use super::{offline::KeepOffline, parts::Picture, prelude::*, views::TABS};

#[derive(PartialEq, Properties)]
pub struct FrameProps {
    pub children: Html,
}

#[component]
pub fn Frame(FrameProps { children }: &FrameProps) -> Html {
    let App { page, route, site } = use_app();
    let main = use_node_ref();
    use_arrival(main.clone());
    // Another archive gets new views, which hold no answers of the one before.
    let view = html! { <div key={page.edition()} class="view">{children}</div> };
    if page.embedded() {
        return html! {
            <div ref={main} tabindex="-1" class="main">
                if page.can_go_back() {
                    <button class="quiet" onclick={move |_| page.back()}>{word("frame.back")}</button>
                }
                {view}
            </div>
        };
    }
    let skip = {
        let main = main.clone();
        move |_| focus(&main)
    };
    let tab = |view: &&'static str| {
        let keeps_query = ["search", "word", "then"];
        let carried = keeps_query.contains(view) && keeps_query.contains(&route.view());
        let to = Route::to(view).with("q", if carried { route.text("q") } else { String::new() });
        let current = (*view == route.view()).then_some("page");
        html! { <a class="tab" href={to.href()} aria-current={current}>{word(&format!("views.{view}"))}</a> }
    };
    let has_builder = (site.builder || page.exploring()) && !page.kiosk();
    let offered = |view: &&&str| match **view {
        "yours" => false,
        "guess" => page.kiosk(),
        _ => true,
    };
    html! {
        <>
            <header class="masthead">
                <button class="skip" onclick={skip}>{word("frame.skip")}</button>
                <a class="site-name" href={Route::home().href()}>
                    if let Some(logo) = site.logo.clone() { <Picture source={logo} /> }
                    {&site.title}
                </a>
                <nav aria-label={word("frame.views")}>{for TABS.iter().filter(offered).map(tab)}</nav>
                if has_builder { {tab(&"yours")} }
            </header>
            <main ref={main} tabindex="-1" class="main">{view}</main>
            if !page.kiosk() {
                <footer class="foot">
                    <p>{word("frame.made_with")}</p>
                    <KeepOffline />
                </footer>
            }
        </>
    }
}

/// Does for a change of view what a browser does for a new page: title, focus and scrolling.
#[hook]
fn use_arrival(main: NodeRef) {
    let App { page, route, site } = use_app();
    let arrived = use_mut_ref(|| false);
    let subject = if route.view() == "read" { route.text("id") } else { route.text("q") };
    use_effect_with((route.view().to_owned(), subject, site), move |(view, subject, site)| {
        let is_first = !arrived.replace(true);
        let typing = gloo::utils::document()
            .active_element()
            .is_some_and(|element| element.tag_name() == "INPUT");
        if page.embedded() {
            return;
        }
        let tab = if TABS.contains(&view.as_str()) {
            word(&format!("views.{view}"))
        } else {
            AttrValue::default()
        };
        let parts = [subject.as_str(), &tab, &site.title];
        gloo::utils::document().set_title(
            &Vec::from_iter(parts.into_iter().filter(|part| !part.is_empty())).join(" · "),
        );
        if !is_first && !typing {
            focus(&main);
            gloo::utils::window().scroll_to_with_x_and_y(0.0, 0.0);
        }
    });
}

fn focus(element: &NodeRef) {
    if let Some(element) = element.cast::<HtmlElement>() {
        let _ = element.focus();
    }
}
