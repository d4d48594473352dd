//! Search for archives whose words have changed.
//!
//! `docs/architecture.md` presents each module as the question that it answers.

pub mod document;
pub mod readers;
pub mod site;
pub mod tagger;
pub mod time;
