//! What are the terms?
//!
//! A text is cut into [`words`], each word is [`fold`]ed so that its spelling in print does not
//! matter, and a [`Language`] stems it. Building and querying both go through here.

mod codebook;
mod excerpt;
mod fold;
mod language;
mod passages;
mod words;

pub use codebook::{Codebook, Coder};
pub use excerpt::{Part, excerpt, marked};
pub use fold::{fold, fold_into, key, runs_of};
pub use language::{Language, Role, Roles};
pub use passages::{LONGEST_PASSAGE, opening_of, passage_starts};
pub use words::{Case, Gap, Word, bare, words};
