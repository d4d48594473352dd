//! A site, as the commands ask it.

use std::{io, path::Path};

use anyhow::{Context, Result, bail};

use crate::{
    archive::{self, Answer, Archive, Ask, Options, Request},
    document::Document,
    pack::{MemorySink, PieceId},
    site::Opened,
};

pub(super) struct Site {
    read: Box<dyn Fn(PieceId) -> io::Result<Vec<u8>>>,
    archive: Archive,
}

impl Site {
    pub fn open(path: &Path) -> Result<Site> {
        let cannot_open = || format!("{} cannot be opened", path.display());
        let files = Opened::at(path).with_context(cannot_open)?;
        let archive = Archive::open(files.manifest().with_context(cannot_open)?)?;
        Ok(Site { read: Box::new(move |piece| files.read(&piece.path())), archive })
    }

    /// The archive of some documents, built in memory with the default options.
    pub fn built(documents: Vec<Document>) -> Result<Site> {
        let sink = MemorySink::default();
        let built = archive::build(documents, &Options::default(), &sink, &())?;
        let (archive, pieces) = (Archive::open(built.manifest)?, sink.into_pieces());
        Ok(Site { read: Box::new(move |piece| Ok(pieces[&piece].clone())), archive })
    }

    /// What answers the requests that need no site.
    pub fn none() -> Site {
        let read = Box::new(|_| Err(io::ErrorKind::NotFound.into()));
        Site { read, archive: Archive::without_pack() }
    }

    pub fn answer(&mut self, request: &Request) -> Answer {
        self.archive.ask_loading(request, &self.read)
    }

    /// The answer to a request of one kind. A failure is an error.
    pub fn ask<R: Ask>(&mut self, request: R) -> Result<R::Answer> {
        match self.answer(&request.into()) {
            Answer::Failure(failure) => bail!(failure.error),
            answer => Ok(serde_json::from_value(serde_json::to_value(answer)?)?),
        }
    }
}
