//! `erstwhile ask`.

use std::{
    io::{self, BufRead, Write},
    path::PathBuf,
};

use anyhow::Result;

use super::site::Site;
use crate::archive::{Answer, Failure};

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
    /// A site that `erstwhile build` wrote. Only `tag` needs none.
    site: Option<PathBuf>,
}

pub(super) fn run(arguments: &Arguments) -> Result<()> {
    let mut site = match &arguments.site {
        Some(folder) => Site::open(folder)?,
        None => Site::none(),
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
