//! A site as a folder.

use std::{
    fs, io,
    path::{Path, PathBuf},
};

use crate::pack::{Manifest, PieceId, Sink};

/// A folder that a site is being written to.
pub struct Folder(PathBuf);

impl Folder {
    /// Makes the folder ready for pieces.
    pub fn create(path: &Path) -> io::Result<Folder> {
        fs::create_dir_all(path.join("pack"))?;
        Ok(Folder(path.to_owned()))
    }

    /// Writes the manifest, which makes the pieces a site.
    pub fn finish(self, manifest: &Manifest) -> io::Result<()> {
        fs::write(self.0.join(Manifest::PATH), serde_json::to_vec(manifest)?)
    }
}

impl Sink for Folder {
    fn put(&self, id: PieceId, bytes: &[u8]) -> io::Result<()> {
        fs::write(self.0.join(id.path()), bytes)
    }
}
