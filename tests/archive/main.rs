//! Whole archives, built in memory and asked as a host asks them.

mod readers;
mod search;
mod support;
