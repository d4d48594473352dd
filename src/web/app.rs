//! The root of the app, and what every component can know.

use std::rc::Rc;

use wasm_bindgen::prelude::*;
use yew::{Renderer, prelude::*};

use super::{page::Page, route::Route, words};
use crate::site::Presentation;

/// Where a component is.
#[derive(Clone, PartialEq)]
pub struct App {
    /// The page that the app is on.
    pub page: Page,
    /// The address on show.
    pub route: Route,
    /// What the curator says about the archive.
    pub site: Rc<Presentation>,
}

impl App {
    /// Goes to a route. Back returns from it.
    pub fn go(&self, route: &Route) {
        self.page.go(&route.href(), false);
    }

    /// Changes the address in place, as a slider does while it moves.
    pub fn adjust(&self, route: &Route) {
        self.page.go(&route.href(), true);
    }

    /// A callback that goes to the route that `to` makes of the present one and the event.
    pub fn going<E: 'static>(&self, to: impl Fn(&Route, E) -> Route + 'static) -> Callback<E> {
        let app = self.clone();
        Callback::from(move |event| app.go(&to(&app.route, event)))
    }
}

/// The [`App`]. The component is drawn again when the address changes.
#[hook]
pub fn use_app() -> App {
    use_context().expect_throw("every component is within the root")
}

/// Shows what `content` makes of each address, in `root`. Returns a function that removes it again.
///
/// That is no exported class, because the library's exports would be part of every program.
pub fn mount(root: web_sys::Element, page: Page, content: fn(&App) -> Html) -> JsValue {
    words::load(page.words().into());
    let props = RootProps { page, content: Callback::from(move |app| content(&app)) };
    let shown = Renderer::<Root>::with_root_and_props(root, props).render();
    Closure::once_into_js(move || shown.destroy())
}

#[derive(PartialEq, Properties)]
struct RootProps {
    page: Page,
    content: Callback<App, Html>,
}

#[component]
fn Root(RootProps { page, content }: &RootProps) -> Html {
    let redraw = use_force_update();
    // Not an effect: the browser may get a turn before those run, and change the address unheard.
    use_memo(page.clone(), |page| {
        let listener = Closure::<dyn Fn()>::new(move || redraw.force_update());
        page.set_onchange(&listener.into_js_value());
    });
    let site = use_memo(page.edition(), |_| {
        serde_wasm_bindgen::from_value(page.site()).unwrap_or_default()
    });
    let app = App { page: page.clone(), route: Route::parse(&page.address()), site };
    html! {
        <ContextProvider<App> context={app.clone()}>{content.emit(app)}</ContextProvider<App>>
    }
}
