//! The record of what Erstwhile has written into a folder. It touches nothing else there.

use std::{
    collections::BTreeSet,
    fmt, fs,
    path::{Component, Path},
};

use crate::pack::{Manifest, PieceId};

/// Paths, each with the hash of what was written there. A path may have several.
#[derive(Clone, Debug, Default)]
pub struct Ledger(BTreeSet<(String, PieceId)>);

impl Ledger {
    /// Where the ledger lies in a site.
    pub const PATH: &str = ".erstwhile-files";

    /// The ledger of a folder, which is empty if it has none.
    pub fn read(folder: &Path) -> Ledger {
        let entry = |line: &str| {
            let (hash, path) = line.split_once(' ')?;
            let inside =
                Path::new(path).components().all(|part| matches!(part, Component::Normal(_)));
            Some((path.to_owned(), hash.parse().ok()?)).filter(|_| inside)
        };
        let text = fs::read_to_string(folder.join(Ledger::PATH)).unwrap_or_default();
        Ledger(text.lines().filter_map(entry).collect())
    }

    pub fn enter(&mut self, path: &str, bytes: &[u8]) {
        self.0.insert((path.into(), PieceId::of(bytes)));
    }

    pub fn joined(&self, other: &Ledger) -> Ledger {
        Ledger(&self.0 | &other.0)
    }

    pub fn paths(&self) -> BTreeSet<&str> {
        self.0.iter().map(|(path, _)| path.as_str()).collect()
    }

    /// The files of the folder at these paths that somebody else wrote or edited.
    ///
    /// Nobody edits a hashed file or the manifest, so one that differs is damaged and may go.
    pub fn foreign<'a>(
        &self,
        folder: &Path,
        paths: impl IntoIterator<Item = &'a str>,
    ) -> Vec<&'a str> {
        let known = self.paths();
        let is_ours = |path: &str| {
            let never_edited = path.contains('/') || path == Manifest::PATH;
            let as_written = |bytes: Vec<u8>| self.0.contains(&(path.into(), PieceId::of(&bytes)));
            known.contains(path)
                && (never_edited || fs::read(folder.join(path)).is_ok_and(as_written))
        };
        let exists = |path: &str| folder.join(path).symlink_metadata().is_ok();
        paths.into_iter().filter(|path| exists(path) && !is_ours(path)).collect()
    }
}

impl fmt::Display for Ledger {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.0.iter().try_for_each(|(path, hash)| writeln!(out, "{hash} {path}"))
    }
}
