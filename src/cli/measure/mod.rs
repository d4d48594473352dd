//! `erstwhile measure`: how right the answers are. `docs/accuracy.md` holds the figures.

mod cases;
mod dating;
mod fit;
mod lines;
mod names;
mod ranker;
mod ranking;
mod senses;
mod tagging;
mod topics;

use std::path::PathBuf;

use anyhow::Result;

use crate::{
    document::Document,
    readers::{self, Input},
};

/// Measure accuracy against labelled cases.
#[derive(clap::Args)]
pub(super) struct Arguments {
    #[command(subcommand)]
    measure: Measure,
}

#[derive(clap::Subcommand)]
enum Measure {
    Names(names::Arguments),
    Ranker(ranker::Arguments),
    Tagging(tagging::Arguments),
    Dating(dating::Arguments),
    Ranking(ranking::Arguments),
    Senses(senses::Arguments),
    Topics(topics::Arguments),
}

pub(super) fn run(arguments: Arguments) -> Result<()> {
    match arguments.measure {
        Measure::Names(arguments) => names::run(&arguments),
        Measure::Ranker(arguments) => ranker::run(&arguments),
        Measure::Tagging(arguments) => tagging::run(&arguments),
        Measure::Dating(arguments) => dating::run(&arguments),
        Measure::Ranking(arguments) => ranking::run(&arguments),
        Measure::Senses(arguments) => senses::run(&arguments),
        Measure::Topics(arguments) => topics::run(&arguments),
    }
}

/// The documents of some files or folders.
fn documents(paths: &[PathBuf]) -> Result<Vec<Document>> {
    Ok(readers::read(Input::gather(paths)?, &readers::Options::default(), &|_| {})?.documents)
}
