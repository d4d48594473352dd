//! How does a page ask, without waiting?
//!
//! The [`engine`] and the builder each run in a web worker, and answer the messages of a script in
//! `static/`. Their tests are in `tests/browser`.

#[cfg(feature = "builder")]
pub mod builder;
pub mod engine;
pub mod messages;

use js_sys::{Object, Reflect};
use wasm_bindgen::prelude::*;

/// A property of a JavaScript object, or `undefined`.
pub fn property(object: &JsValue, name: &str) -> JsValue {
    Reflect::get(object, &name.into()).unwrap_or_default()
}

/// A JavaScript object with one property.
fn object(name: &str, value: &JsValue) -> JsValue {
    let object = Object::new().into();
    Reflect::set(&object, &name.into(), value).expect_throw("a new object takes any property");
    object
}
