//! `erstwhile export`.

use std::{
    fs,
    io::{self, Write},
    path::PathBuf,
};

use anyhow::{Context, Result};

use super::site::Site;
use crate::names::{self, DecisionsRequest};

/// Write what a build found to a file.
#[derive(clap::Args)]
pub(super) struct Arguments {
    #[command(subcommand)]
    what: What,
}

#[derive(clap::Subcommand)]
enum What {
    /// The names that search adds or offers.
    #[command(
        after_help = "Set a row's decision to add, suggest or forbid, add rows of your own, and give the CSV to \
        `erstwhile build --names`."
    )]
    Names {
        /// A site that `erstwhile build` wrote.
        site: PathBuf,
        /// The form to write.
        #[arg(long, value_enum, default_value_t = Format::Csv)]
        format: Format,
        /// The file to write. The default is standard output.
        #[arg(long)]
        out: Option<PathBuf>,
    },
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    /// Every pair, with its years, confidence and evidence.
    Csv,
    /// The synonyms file of Solr and Elasticsearch: the pairs that are added whatever their context.
    #[value(alias = "elasticsearch", alias = "synonyms")]
    Solr,
}

pub(super) fn run(Arguments { what: What::Names { site, format, out } }: &Arguments) -> Result<()> {
    let decisions = Site::open(site)?.ask(DecisionsRequest {})?.decisions;
    let text = match format {
        Format::Csv => names::sheet::csv(&decisions),
        Format::Solr => names::sheet::solr(&decisions),
    };
    match out {
        Some(path) => {
            fs::write(path, text).with_context(|| format!("{} cannot be written", path.display()))
        }
        None => match io::stdout().write_all(text.as_bytes()) {
            Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(error.into()),
            _ => Ok(()),
        },
    }
}
