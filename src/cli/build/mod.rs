//! `erstwhile build`.

mod flags;
mod progress;
mod summary;

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow};

use crate::{
    archive::{Progress, Stage},
    builder::{self, Plan, Settings},
    readers::{Failure, Input},
    site::{Destination, Form},
};
use progress::Bar;
use summary::Summary;

/// Turn texts into a static site.
///
/// Reads CSV, TSV, XLSX, JSON, JSON Lines, TXT, Markdown, HTML, TEI, ALTO with METS, PDF, WARC and
/// MediaWiki exports: single files, gzipped or not, and folders or zips of them. Columns are known
/// by their usual names, such as date, title, author and text. No other column is published unless
/// --field names it.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  erstwhile build letters.csv --out site
  erstwhile build scans/ catalogue.xlsx --text Transcript --field Place --out site
  erstwhile build speeches.jsonl.gz --out archive.html")]
pub(super) struct Arguments {
    /// Files, folders or zips of texts.
    #[arg(required = true)]
    input: Vec<PathBuf>,
    /// The folder to write the site to. A name that ends in .zip gives a zip of that folder, and
    /// one that ends in .html gives a single page that opens from disk.
    #[arg(long, short, value_name = "SITE")]
    out: PathBuf,
    /// Write a folder whose index.html opens from disk, with no server.
    #[arg(long)]
    from_disk: bool,
    /// The settings [default: erstwhile.toml among the inputs, beside them, or in this folder].
    #[arg(long, value_name = "FILE")]
    settings: Option<PathBuf>,
    /// List every problem, the time of each step and the size of each table.
    #[arg(long, short)]
    verbose: bool,
    #[command(flatten)]
    flags: flags::Flags,
}

pub(super) fn run(arguments: Arguments) -> Result<()> {
    let plan = plan(&arguments)?;
    let site = Destination::open(
        &arguments.out,
        if arguments.from_disk { Form::FromDisk } else { Form::Hosted },
    )?;
    let bar = Bar::new(plan.size(), arguments.verbose);
    let prepared = plan.prepare(&|bytes| bar.read(bytes))?;
    let settings_file = plan.settings_file.as_ref().map(|file| file.name().to_owned());
    drop(plan);
    let periods = builder::documents_by_period(&prepared.reading.documents);
    let made = prepared.build(&site, &bar).map_err(with_advice)?;
    bar.stage(Stage { name: "Writing the site", done: 0.99 });
    let size = site.publish(made.built.manifest.clone(), &made.presentation)?;
    let seconds = bar.finish();
    Summary { arguments: &arguments, settings_file, made: &made, periods, size, seconds }.print();
    Ok(())
}

fn plan(arguments: &Arguments) -> Result<Plan> {
    let mut inputs = Input::gather(&arguments.input)?;
    // A site that is written among its own texts is not one of them.
    if let Ok(out) = arguments.out.canonicalize() {
        let is_out = |path: &Path| {
            path.file_name() == out.file_name() && path.canonicalize().is_ok_and(|path| path == out)
        };
        inputs.retain(|input| !input.path().is_some_and(is_out));
    }
    let open = |path: &PathBuf| Input::file(path).with_context(|| path.display().to_string());
    let mut plan = Plan::new(inputs, arguments.settings.as_ref().map(open).transpose()?)?;
    if plan.settings_file.is_none() {
        let beside = arguments
            .input
            .iter()
            .filter(|path| path.is_file())
            .map(|path| path.with_file_name(Settings::FILE_NAME));
        if let Some(path) = beside.chain([Settings::FILE_NAME.into()]).find(|path| path.is_file()) {
            plan.take_settings(open(&path)?)?;
        }
    }
    arguments.flags.overrule(&mut plan.settings)?;
    Ok(plan)
}

/// Adds the flag that gets past a failure.
fn with_advice(error: builder::Error) -> anyhow::Error {
    let advice = match &error {
        builder::Error::Reading(Failure::Broken(_)) => {
            "Mend what is broken, or leave it out with --skip-broken."
        }
        builder::Error::Reading(Failure::NoText(_)) => {
            "Name the column that holds the text with --text NAME."
        }
        builder::Error::Reading(Failure::DayOrder(_)) => {
            "Say which with --day-order day-first or --day-order month-first."
        }
        _ => return error.into(),
    };
    anyhow!("{error}\n{advice}")
}
