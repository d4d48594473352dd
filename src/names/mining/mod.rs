//! Mining the archive for terms that name one thing, or have one role.
//!
//! Each file here reads one kind of evidence. The [`Miner`] puts them side by side for any pair, and
//! [`findings`] keeps the best of every term's candidates.

mod contexts;
mod findings;
mod handover;
mod miner;
mod neighbours;
mod spelling;
mod stated;
mod subject;
mod vector;

pub(super) use findings::{Finding, Findings, find};
pub(super) use miner::{Comparison, Miner};
