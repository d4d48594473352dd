//! The app on a screen that nobody looks after.

mod attract;
mod idle;
mod keyboard;
mod stories;

use self::{attract::Attract, idle::Idle, keyboard::Keyboard};
use super::prelude::*;

/// The properties of a [`Kiosk`].
#[derive(PartialEq, Properties)]
pub struct KioskProps {
    /// The app as a visitor uses it.
    pub children: Html,
}

/// Shows the attract screen until somebody comes, and again when they have gone.
///
/// Between two visits the app is not on the page and its addresses are forgotten, so that nothing
/// is left of what the last visitor typed.
#[component]
pub fn Kiosk(KioskProps { children }: &KioskProps) -> Html {
    let App { page, route, .. } = use_app();
    if route == Route::default() {
        return html! { <Attract /> };
    }
    let start_over = {
        let page = page.clone();
        Callback::from(move |()| page.restart(""))
    };
    html! {
        <>
            {children.clone()}
            <aside class="dock" aria-label={word("kiosk.controls")}>
                <Keyboard />
                <div class="row">
                    <button disabled={!page.can_go_back()} onclick={move |_| page.back()}>{word("frame.back")}</button>
                    <button class="primary" onclick={start_over.reform(|_| ())}>{word("kiosk.start_over")}</button>
                </div>
            </aside>
            <Idle on_gone={start_over} />
        </>
    }
}
