//! Search for archives whose words have changed.
//!
//! `docs/architecture.md` presents each module as the question that it answers.

pub mod archive;
#[cfg(feature = "builder")]
pub mod builder;
#[cfg(feature = "cli")]
pub mod cli;
pub mod dating;
pub mod document;
pub mod index;
pub mod names;
pub mod pack;
#[cfg(feature = "builder")]
pub mod readers;
pub mod reformulate;
pub mod search;
pub mod senses;
pub mod site;
pub mod tagger;
pub mod text;
pub mod time;
pub mod topics;
#[cfg(feature = "web")]
pub mod web;
#[cfg(feature = "workers")]
pub mod workers;
