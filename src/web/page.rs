//! The page that the app is on. `static/page.js` is the other side.

use js_sys::{Function, Promise};
use wasm_bindgen::prelude::*;

pub use crate::workers::property;

#[wasm_bindgen]
extern "C" {
    /// The app's surroundings: its archive, its address, and what the browser offers.
    #[derive(Clone, PartialEq)]
    pub type Page;

    /// Whether nobody looks after the screen, so that nothing may lead out of the app.
    #[wasm_bindgen(method, getter)]
    pub fn kiosk(this: &Page) -> bool;
    /// Whether the app is an element of somebody else's page.
    #[wasm_bindgen(method, getter)]
    pub fn embedded(this: &Page) -> bool;
    /// The archive's [`Presentation`](crate::site::Presentation).
    #[wasm_bindgen(method, getter)]
    pub(super) fn site(this: &Page) -> JsValue;
    #[wasm_bindgen(method, getter)]
    pub(super) fn words(this: &Page) -> js_sys::Object;
    /// Changes when another archive is shown.
    #[wasm_bindgen(method, getter)]
    pub(super) fn edition(this: &Page) -> u32;
    #[wasm_bindgen(method, setter)]
    pub(super) fn set_onchange(this: &Page, listener: &JsValue);
    /// Replaces the app of a first search by the one that has every view.
    #[wasm_bindgen(method)]
    pub(super) fn upgrade(this: &Page) -> Promise;

    #[wasm_bindgen(method, getter)]
    pub(super) fn address(this: &Page) -> String;
    #[wasm_bindgen(method)]
    pub(super) fn go(this: &Page, address: &str, replace: bool);
    /// Whether the app keeps its own history, and that has an address before this one.
    #[wasm_bindgen(method, getter, js_name = canGoBack)]
    pub fn can_go_back(this: &Page) -> bool;
    /// Returns to the address before this one.
    #[wasm_bindgen(method)]
    pub fn back(this: &Page);
    /// Goes to an address, and forgets those before it.
    #[wasm_bindgen(method)]
    pub fn restart(this: &Page, address: &str);
    /// The address that opens the app as it is now.
    #[wasm_bindgen(method, getter)]
    pub fn link(this: &Page) -> String;

    #[wasm_bindgen(method)]
    pub(super) fn ask(this: &Page, request: &JsValue) -> Promise;
    /// Gives an address for one of the archive's files.
    #[wasm_bindgen(method)]
    pub fn url(this: &Page, path: &str) -> Promise;
    /// Gives the bytes of a file of the site that the page came from.
    #[wasm_bindgen(method)]
    pub fn read(this: &Page, path: &str) -> Promise;
    /// Gives a `Worker` that runs one of the site's programs.
    #[wasm_bindgen(method)]
    pub fn spawn(this: &Page, program: &str) -> Promise;
    /// Shows the site whose files `read` promises, or else the page's own again.
    #[wasm_bindgen(method)]
    pub fn explore(this: &Page, read: Option<&Function>) -> Promise;
    /// Whether the archive on show is not the page's own.
    #[wasm_bindgen(method, getter)]
    pub fn exploring(this: &Page) -> bool;
    /// Gives the site's `OfflineCopy`, where it can have one.
    #[wasm_bindgen(method)]
    pub(super) fn offline(this: &Page) -> Promise;

    /// Offers a string or bytes as a file to save.
    #[wasm_bindgen(method)]
    pub fn save(this: &Page, name: &str, media_type: &str, content: &JsValue);
    #[wasm_bindgen(method, js_name = saveChart)]
    pub(super) fn save_chart(this: &Page, name: &str, figure: &web_sys::Element);
    /// Puts text on the clipboard.
    #[wasm_bindgen(method)]
    pub fn copy(this: &Page, text: &str) -> Promise;
}

/// Calls `then` with what a promise gives, or with why it failed.
pub fn when_settled(promise: &Promise, then: impl FnOnce(Result<JsValue, JsValue>) + 'static) {
    fn spawn(promise: &Promise, then: Box<dyn FnOnce(Result<JsValue, JsValue>)>) {
        let settled = wasm_bindgen_futures::JsFuture::from(promise.clone());
        wasm_bindgen_futures::spawn_local(async move { then(settled.await) });
    }
    spawn(promise, Box::new(then));
}
