//! Which files a site has.

use std::{collections::BTreeMap, io, sync::Mutex};

use serde::{Deserialize, Serialize};

use super::{Presentation, Programs, disk, lean::lean, pages};
use crate::pack::{Manifest, PieceId, Sink};

/// Keeps the files of a site. They come in any order and from any thread, each once.
pub trait Store: Sync {
    /// Keeps one file. Its path is relative, with `/` between its parts.
    fn put(&self, path: &str, bytes: &[u8]) -> io::Result<()>;
}

/// How a browser will get at a site's files.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Form {
    /// Over HTTP.
    Hosted,
    /// From a folder on a disk, where a page can load only scripts.
    FromDisk,
}

/// How large a site is.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Size {
    /// The number of its files.
    pub files: usize,
    /// Their bytes.
    pub bytes: u64,
}

/// A site that is being written.
pub struct Site<S> {
    store: S,
    form: Form,
    /// The length of each file so far.
    written: Mutex<BTreeMap<String, u64>>,
}

/// All of `erstwhile.json`.
#[derive(Serialize, Deserialize)]
pub(super) struct SiteManifest {
    #[serde(flatten)]
    pub pack: Manifest,
    pub site: Presentation,
    /// The path of each of the app's files, by its plain name.
    pub app: BTreeMap<String, String>,
}

impl<S: Store> Site<S> {
    /// An empty site.
    pub fn new(store: S, form: Form) -> Site<S> {
        Site { store, form, written: Mutex::default() }
    }

    /// Adds a file such as `images/scan.jpg`, under that name with a hash of its content put in.
    /// Returns the path that it got.
    pub fn add_file(&self, name: &str, bytes: &[u8]) -> io::Result<String> {
        let (stem, ending) = name.rsplit_once('.').unwrap_or((name, "bin"));
        let path = format!("{stem}-{}.{ending}", PieceId::of(bytes));
        self.add(&path, bytes).map(|()| path)
    }

    /// Adds the app and the manifest, which make the pieces and files so far a site.
    pub fn finish(
        self,
        pack: Manifest,
        presentation: &Presentation,
        programs: &Programs,
    ) -> io::Result<(S, Size)> {
        let words = presentation.words.all();
        let mut manifest = SiteManifest { pack, site: presentation.clone(), app: BTreeMap::new() };
        let mut add_to_app = |name: &str, bytes: &[u8]| -> io::Result<()> {
            manifest.app.insert(name.into(), self.add_file(&format!("app/{name}"), bytes)?);
            Ok(())
        };
        for (name, bytes) in programs.wanted(presentation) {
            add_to_app(name, bytes)?;
        }
        add_to_app("style.css", lean(pages::style()).as_bytes())?;
        add_to_app("words.json", &serde_json::to_vec(&words)?)?;
        if self.form == Form::Hosted {
            let listing = serde_json::to_vec(&*self.written())?;
            add_to_app("files.json", &listing)?;
            for (path, text) in pages::hosted(&manifest, &words) {
                self.add(path, text.as_bytes())?;
            }
        } else {
            let page = pages::from_disk(presentation, &words, "");
            self.store_once("index.html", page.as_bytes())?;
        }
        self.add(Manifest::PATH, &serde_json::to_vec(&manifest)?)?;
        let written = std::mem::take(&mut *self.written());
        Ok((self.store, Size { files: written.len(), bytes: written.values().sum() }))
    }

    fn add(&self, path: &str, bytes: &[u8]) -> io::Result<()> {
        match self.form {
            Form::Hosted => self.store_once(path, bytes),
            Form::FromDisk => {
                self.store_once(&format!("{path}.js"), disk::script(path, bytes)?.as_bytes())
            }
        }
    }

    fn store_once(&self, path: &str, bytes: &[u8]) -> io::Result<()> {
        let known = self.written().insert(path.into(), bytes.len() as u64).is_some();
        if known { Ok(()) } else { self.store.put(path, bytes) }
    }

    fn written(&self) -> std::sync::MutexGuard<'_, BTreeMap<String, u64>> {
        self.written.lock().expect("no holder of the lock panics")
    }
}

impl<S: Store> Sink for Site<S> {
    fn put(&self, id: PieceId, bytes: &[u8]) -> io::Result<()> {
        self.add(&id.path(), bytes)
    }
}
