//! Varde's temporal association rules.
//!
//! From (document, concept, frequency) [`triplets`] come four kinds of [`transactions`]. A concept in
//! the era of its greatest use is an item, and [`apriori`] finds the items that occur together. All
//! pairs would be too many, so each concept is mined only with its best candidates. The [`table`]
//! keeps the counts of each rule, so that a request can set any higher thresholds.

mod apriori;
mod request;
mod table;
mod transactions;
mod triplets;

pub use request::{Rule, RulesAnswer, RulesRequest, Transactions};
pub use table::rules;
pub(super) use table::{consequents, write};
pub(super) use transactions::Items;
