//! How does a person ask, at a terminal?

mod ask;
mod build;
mod export;
mod measure;
mod serve;
mod site;

use std::process::ExitCode;

use clap::{Parser, Subcommand};

/// Search for archives whose words have changed, as a static site.
#[derive(Parser)]
#[command(version)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    Build(build::Arguments),
    Serve(serve::Arguments),
    Ask(ask::Arguments),
    Export(export::Arguments),
    Measure(measure::Arguments),
}

/// Runs the command that the program's arguments name.
pub fn run() -> ExitCode {
    let outcome = match Arguments::parse().command {
        Command::Build(arguments) => build::run(arguments),
        Command::Serve(arguments) => serve::run(arguments),
        Command::Ask(arguments) => ask::run(&arguments),
        Command::Export(arguments) => export::run(&arguments),
        Command::Measure(arguments) => measure::run(arguments),
    };
    outcome.map_or_else(
        |error| {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        },
        |()| ExitCode::SUCCESS,
    )
}
