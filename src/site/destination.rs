//! The place that `--out` names: a folder, a zip or one page.

use std::{
    fs, io,
    path::{Path, PathBuf},
};

use super::{
    Form, Memory, Presentation, Programs, Site, Size, Store, bundles,
    folder::{Folder, at, not_ours, with_parent},
    pages,
};
use crate::pack::Manifest;

/// A site on its way to the disk. Until it is finished, what was there before stays as it was.
pub type Destination = Site<Place>;

/// What a [`Destination`] writes.
pub enum Place {
    Folder(Folder),
    Zip(PathBuf, Memory),
    Page(PathBuf, Memory),
}

impl Destination {
    /// Prepares a zip for a path that ends in `.zip`, one page for `.html`, and otherwise a folder.
    pub fn open(path: &Path, form: Form) -> io::Result<Destination> {
        let ending = path.extension().map(|ending| ending.to_string_lossy().to_lowercase());
        Ok(match ending.as_deref() {
            Some("zip") => {
                check_is_ours(path, bundles::ZIP_COMMENT)?;
                Site::new(Place::Zip(path.into(), Memory::default()), form)
            }
            Some("html" | "htm") => {
                check_is_ours(path, pages::GENERATOR)?;
                Site::new(Place::Page(path.into(), Memory::default()), Form::Hosted)
            }
            _ => Site::new(Place::Folder(Folder::open(path)?), form),
        })
    }

    /// Completes the site and puts it in its place.
    pub fn publish(self, pack: Manifest, presentation: &Presentation) -> io::Result<Size> {
        match self.finish(pack, presentation, &Programs::carried())? {
            (Place::Folder(folder), size) => folder.commit().map(|()| size),
            (Place::Zip(path, files), _) => replace(&path, &bundles::zip(&files.into_files())?),
            (Place::Page(path, files), _) => {
                replace(&path, bundles::single_file(&files.into_files())?.as_bytes())
            }
        }
    }
}

impl Store for Place {
    fn put(&self, path: &str, bytes: &[u8]) -> io::Result<()> {
        match self {
            Place::Folder(folder) => folder.put(path, bytes),
            Place::Zip(_, memory) | Place::Page(_, memory) => memory.put(path, bytes),
        }
    }
}

/// Fails if there is a file that lacks Erstwhile's `mark`.
fn check_is_ours(path: &Path, mark: &str) -> io::Result<()> {
    match fs::read(path) {
        Ok(bytes) if bytes.windows(mark.len()).any(|part| part == mark.as_bytes()) => Ok(()),
        Ok(_) => Err(not_ours(path)),
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(()),
        Err(error) => Err(at(path)(error)),
    }
}

/// Writes a file in full beside its place, and only then moves it there.
fn replace(path: &Path, bytes: &[u8]) -> io::Result<Size> {
    let aside = path.with_added_extension("erstwhile-staging");
    let moved =
        with_parent(&aside, |to| fs::write(to, bytes)).and_then(|()| fs::rename(&aside, path));
    moved.inspect_err(|_| drop(fs::remove_file(&aside))).map_err(at(path))?;
    Ok(Size { files: 1, bytes: bytes.len() as u64 })
}
