//! `erstwhile build`.

use std::{path::PathBuf, time::Instant};

use anyhow::Result;

use crate::{
    archive::{self, Progress, Stage},
    names,
    readers::{self, Input},
    site::{Destination, Form, Presentation},
};

/// Turn texts into a static site.
#[derive(clap::Args)]
pub(super) struct Arguments {
    /// Files or folders of texts.
    #[arg(required = true)]
    input: Vec<PathBuf>,
    /// The folder to write the site to.
    #[arg(long)]
    out: PathBuf,
    /// Leave out the built-in table of well-known renamings.
    #[arg(long)]
    no_gazetteer: bool,
}

struct Lines(Instant);

impl Progress for Lines {
    fn stage(&self, stage: Stage) {
        eprintln!("{:6.1} s  {}", self.0.elapsed().as_secs_f32(), stage.name);
    }
}

pub(super) fn run(arguments: Arguments) -> Result<()> {
    let progress = Lines(Instant::now());
    let reading =
        readers::read(Input::gather(&arguments.input)?, &readers::Options::default(), &|_| {})?;
    let names = names::Options { no_gazetteer: arguments.no_gazetteer, ..Default::default() };
    let folder = Destination::open(&arguments.out, Form::Hosted)?;
    let built = archive::build(
        reading.documents,
        &archive::Options { names, ..Default::default() },
        &folder,
        &progress,
    )?;
    folder.publish(built.manifest, &Presentation::default())?;
    progress.stage(Stage { name: "Done", done: 1.0 });
    for (table, bytes) in &built.summary.sizes {
        eprintln!("{:8} kB  {table}", bytes / 1000);
    }
    Ok(())
}
