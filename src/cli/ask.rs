//! `erstwhile ask`, and a site on disk as the other commands ask it.

use std::{
    fs,
    io::{self, BufRead, Write},
    path::{Path, PathBuf},
};

use anyhow::{Context, Result};

use crate::{
    archive::{Answer, Archive, Failure, Request},
    pack::Manifest,
};

/// Answer requests: one JSON request a line in, one answer a line out.
#[derive(clap::Args)]
#[command(after_help = r#"Requests:
  {"op":"search","query":"sri lanka","top":10}
  {"op":"names","term":"sri lanka","at":"1957"}
  {"op":"counterparts","term":"Kofi Annan","from":"2002","at":"1966"}
  {"op":"reformulate","query":"sri lanka independence","at":"1957"}
  {"op":"trend","terms":["Ceylon","Sri Lanka"]}
  {"op":"date","text":"..."}
  {"op":"tag","text":"...","written":"2013-03-21"}
  {"op":"senses","term":"cell"}
  {"op":"topics","top":100}

A request that fails is answered with {"error":"..."}, and the next line is still answered.
The site's erstwhile.d.ts lists every request and field."#)]
pub(super) struct Arguments {
    /// A folder that `erstwhile build` wrote. Only `tag` needs none.
    site: Option<PathBuf>,
}

/// An archive whose pieces are files.
pub(super) struct Site {
    folder: PathBuf,
    archive: Archive,
}

impl Site {
    pub fn open(folder: &Path) -> Result<Site> {
        let path = folder.join(Manifest::PATH);
        let json = fs::read(&path).with_context(|| {
            format!("{} is no Erstwhile site: {} cannot be read", folder.display(), path.display())
        })?;
        let manifest = serde_json::from_slice(&json)
            .with_context(|| format!("{} is damaged", path.display()))?;
        Ok(Site { folder: folder.to_owned(), archive: Archive::open(manifest)? })
    }

    pub fn answer(&mut self, request: &Request) -> Answer {
        self.archive.ask_loading(request, |id| fs::read(self.folder.join(id.path())))
    }
}

pub(super) fn run(arguments: &Arguments) -> Result<()> {
    let mut site = match &arguments.site {
        Some(folder) => Site::open(folder)?,
        None => Site { folder: PathBuf::new(), archive: Archive::without_pack() },
    };
    let mut out = io::stdout().lock();
    for (number, line) in (1..).zip(io::stdin().lock().split(b'\n')) {
        let line = line?;
        if line.trim_ascii().is_empty() {
            continue;
        }
        let answer = match serde_json::from_slice(&line) {
            Ok(request) => site.answer(&request),
            Err(cause) => Answer::Failure(Failure {
                error: format!("request {number} is not understood: {cause}"),
            }),
        };
        match writeln!(out, "{}", serde_json::to_string(&answer)?) {
            Err(error) if error.kind() == io::ErrorKind::BrokenPipe => break,
            written => written?,
        }
    }
    Ok(())
}
