//! `erstwhile measure`: how right the answers are. `docs/accuracy.md` holds the figures.

mod cases;
mod fit;
mod names;
mod ranker;

use anyhow::Result;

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
}

pub(super) fn run(arguments: Arguments) -> Result<()> {
    match arguments.measure {
        Measure::Names(arguments) => names::run(&arguments),
        Measure::Ranker(arguments) => ranker::run(&arguments),
    }
}
