//! Whole archives, built in memory and asked as a host asks them.

mod command;
mod dating;
mod fuzzed;
mod names;
mod packs;
mod plain_scan;
mod readers;
mod search;
mod senses;
mod support;
mod time_in_search;
mod topics;
