//! How does a visitor ask?
//!
//! The app is a yew component for each view, and the engine is in a [worker](crate::workers).
//! Between them stands `static/erstwhile.js`, as it does for any other page that asks an archive.
//!
//! Invariants: all state that is worth a link is in the [`Route`](route::Route). No view computes
//! what `ask` could return. No view holds a sentence: those are in `static/words.toml`. No element
//! has a `style` attribute, which a strict content security policy would refuse.
//!
//! Its tests are in `tests/browser`: `cargo test` does not compile it.

pub mod app;
pub mod ask;
pub mod charts;
mod date;
mod frame;
mod guess;
mod home;
mod kiosk;
mod offline;
pub mod page;
pub mod parts;
mod reader;
pub mod route;
pub mod search;
mod senses;
mod then;
mod timeline;
pub mod views;
mod word;
pub mod words;
pub mod yours;

/// What nearly every view needs.
pub mod prelude {
    pub use std::rc::Rc;

    pub use yew::prelude::*;

    pub use super::{
        app::{App, use_app},
        ask::{Asked, use_answer},
        route::Route,
        words::{counted, date, decimal, number, percent, quoted, sentence, word},
    };
}
