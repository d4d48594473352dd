//! Writing a site into a folder that may hold an earlier one, and other people's files.
//!
//! The new site is written aside and then moved in, the manifest last. Until that last move the
//! folder serves the earlier site, whole.

use std::{
    fs::{self, File},
    io,
    path::{Path, PathBuf},
    sync::Mutex,
};

use super::{Store, ledger::Ledger};
use crate::pack::Manifest;

const STAGING: &str = ".erstwhile-staging";

/// A folder that is getting a new site. Dropped before [`Folder::commit`], it is left as it was.
pub struct Folder {
    root: PathBuf,
    /// Whether there was no such folder before.
    created: bool,
    staged: Mutex<Ledger>,
    /// Keeps other builds out for as long as it is open.
    _lock: File,
}

impl Folder {
    /// Prepares the folder, or says at once why it cannot take a site.
    pub fn open(root: &Path) -> io::Result<Folder> {
        refuse(root, Ledger::read(root).foreign(root, ["index.html"]))?;
        let (created, staging) = (!root.exists(), root.join(STAGING));
        fs::create_dir_all(&staging).map_err(at(root))?;
        let lock = File::create(staging.join("lock")).map_err(at(root))?;
        if let Err(fs::TryLockError::WouldBlock) = lock.try_lock() {
            return Err(at(root)(io::Error::other("another build is writing there")));
        }
        let folder = Folder { root: root.into(), created, staged: Mutex::default(), _lock: lock };
        // What a killed build left behind.
        let _ = fs::remove_dir_all(folder.staged_path(""));
        Ok(folder)
    }

    /// Moves the new site in, and removes what only the earlier one needed.
    pub fn commit(self) -> io::Result<()> {
        let new = std::mem::take(&mut *self.staged.lock().expect("no holder of the lock panics"));
        let old = Ledger::read(&self.root);
        let both = old.joined(&new);
        refuse(&self.root, both.foreign(&self.root, new.paths()))?;
        self.replace_ledger(&both)?;
        let mut paths = Vec::from_iter(new.paths());
        paths.sort_by_key(|path| (!path.contains('/'), path.starts_with(Manifest::PATH)));
        paths.into_iter().try_for_each(|path| self.move_in(path))?;
        let mut outdated = &old.paths() - &new.paths();
        for edited in old.foreign(&self.root, outdated.clone()) {
            outdated.remove(edited);
        }
        for path in outdated.into_iter().map(|path| self.root.join(path)) {
            fs::remove_file(&path)
                .or_else(|error| if path.exists() { Err(at(&path)(error)) } else { Ok(()) })?;
        }
        self.replace_ledger(&new)
    }

    fn staged_path(&self, path: &str) -> PathBuf {
        self.root.join(STAGING).join("site").join(path)
    }

    fn stage(&self, path: &str, bytes: &[u8]) -> io::Result<()> {
        with_parent(&self.staged_path(path), |to| fs::write(to, bytes))
            .map_err(at(&self.root.join(path)))
    }

    fn move_in(&self, path: &str) -> io::Result<()> {
        let to = self.root.join(path);
        with_parent(&to, |to| fs::rename(self.staged_path(path), to)).map_err(at(&to))
    }

    fn replace_ledger(&self, ledger: &Ledger) -> io::Result<()> {
        self.stage(Ledger::PATH, ledger.to_string().as_bytes())?;
        self.move_in(Ledger::PATH)
    }
}

impl Store for Folder {
    fn put(&self, path: &str, bytes: &[u8]) -> io::Result<()> {
        self.stage(path, bytes)?;
        self.staged.lock().expect("no holder of the lock panics").enter(path, bytes);
        Ok(())
    }
}

impl Drop for Folder {
    fn drop(&mut self) {
        // What cannot be removed now is removed by the next build.
        let _ = fs::remove_dir_all(self.root.join(STAGING));
        if self.created {
            let _ = fs::remove_dir(&self.root);
        }
    }
}

/// Makes a file, and its folder first if that turns out to be missing.
pub fn with_parent(path: &Path, make: impl Fn(&Path) -> io::Result<()>) -> io::Result<()> {
    match (make(path), path.parent()) {
        (Err(error), Some(parent)) if error.kind() == io::ErrorKind::NotFound => {
            fs::create_dir_all(parent).and_then(|()| make(path))
        }
        (outcome, _) => outcome,
    }
}

/// Puts the path into an error's message.
pub fn at(path: &Path) -> impl Fn(io::Error) -> io::Error {
    move |error| io::Error::new(error.kind(), format!("{}: {error}", path.display()))
}

fn refuse(root: &Path, foreign: Vec<&str>) -> io::Result<()> {
    foreign.first().map_or(Ok(()), |path| Err(not_ours(&root.join(path))))
}

/// Why a file is not replaced.
pub fn not_ours(path: &Path) -> io::Error {
    at(path)(io::Error::new(
        io::ErrorKind::AlreadyExists,
        "Erstwhile did not write this file as it is now, and will not replace it. \
         Move it away, or choose another --out",
    ))
}
