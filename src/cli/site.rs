//! A site on disk, as the commands ask it.

use std::{io, path::Path};

use anyhow::{Context, Result, bail};

use crate::{
    archive::{Answer, Archive, Ask, Request},
    site::Opened,
};

pub(super) struct Site {
    files: Option<Opened>,
    archive: Archive,
}

impl Site {
    pub fn open(path: &Path) -> Result<Site> {
        let cannot_open = || format!("{} cannot be opened", path.display());
        let files = Opened::at(path).with_context(cannot_open)?;
        let archive = Archive::open(files.manifest().with_context(cannot_open)?)?;
        Ok(Site { files: Some(files), archive })
    }

    /// What answers the requests that need no site.
    pub fn none() -> Site {
        Site { files: None, archive: Archive::without_pack() }
    }

    pub fn answer(&mut self, request: &Request) -> Answer {
        let read = |path: String| self.files.as_ref().ok_or(io::ErrorKind::NotFound)?.read(&path);
        self.archive.ask_loading(request, |piece| read(piece.path()))
    }

    /// The answer to a request of one kind. A failure is an error.
    pub fn ask<R: Ask>(&mut self, request: R) -> Result<R::Answer> {
        match self.answer(&request.into()) {
            Answer::Failure(failure) => bail!(failure.error),
            answer => Ok(serde_json::from_value(serde_json::to_value(answer)?)?),
        }
    }
}
