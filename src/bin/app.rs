//! The app with every view.

use erstwhile::web::{app, page::Page, views};
use wasm_bindgen::prelude::*;

/// Shows the app in an element.
#[wasm_bindgen]
pub fn mount(root: web_sys::Element, page: Page) -> JsValue {
    app::mount(root, page, views::all)
}

fn main() {}
