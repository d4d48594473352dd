//! Reading a site back from the disk, in any of its forms.

use std::{
    fs,
    io::{self, Read},
    path::{Path, PathBuf},
};

use super::{Files, disk, folder::at};
use crate::pack::Manifest;

/// A site that can be read.
pub struct Opened {
    path: PathBuf,
    form: Stored,
}

enum Stored {
    Folder,
    Scripts,
    Bundle(Files),
}

impl Opened {
    /// Opens a folder, a zip or a single page.
    pub fn at(path: &Path) -> io::Result<Opened> {
        let form = if path.is_file() {
            Stored::Bundle(fs::read(path).and_then(unbundle).map_err(at(path))?)
        } else if path.join(format!("{}.js", Manifest::PATH)).exists() {
            Stored::Scripts
        } else {
            Stored::Folder
        };
        Ok(Opened { path: path.into(), form })
    }

    /// The manifest of its pack.
    pub fn manifest(&self) -> io::Result<Manifest> {
        let json = self.read(Manifest::PATH).map_err(|error| match error.kind() {
            io::ErrorKind::NotFound => {
                at(&self.path)(io::Error::other("no Erstwhile site is there"))
            }
            _ => error,
        })?;
        serde_json::from_slice(&json).map_err(|error| {
            at(&self.path.join(Manifest::PATH))(io::Error::other(format!("damaged: {error}")))
        })
    }

    /// One of its files.
    pub fn read(&self, path: &str) -> io::Result<Vec<u8>> {
        let script = format!("{path}.js");
        let unwrap = |bytes: &[u8]| disk::from_script(path, &String::from_utf8_lossy(bytes));
        match &self.form {
            Stored::Folder => fs::read(self.path.join(path)),
            Stored::Scripts => fs::read(self.path.join(&script)).and_then(|bytes| unwrap(&bytes)),
            Stored::Bundle(files) => match (files.get(path), files.get(&script)) {
                (Some(bytes), _) => Ok(bytes.clone()),
                (None, Some(bytes)) => unwrap(bytes),
                (None, None) => Err(io::ErrorKind::NotFound.into()),
            },
        }
        .map_err(at(&self.path.join(path)))
    }
}

fn unbundle(bytes: Vec<u8>) -> io::Result<Files> {
    if !bytes.starts_with(b"PK") {
        let decoded = |(path, text): (&str, &str)| Ok((path.to_owned(), disk::decode(path, text)?));
        return disk::elements(&String::from_utf8_lossy(&bytes)).map(decoded).collect();
    }
    let mut zip = zip::ZipArchive::new(io::Cursor::new(bytes))?;
    let paths: Vec<String> =
        zip.file_names().map(|name| name.map(String::from)).collect::<Result<_, _>>()?;
    let unpacked = |path: String| {
        let mut bytes = Vec::new();
        zip.by_name(&path)?.read_to_end(&mut bytes)?;
        Ok((path, bytes))
    };
    paths.into_iter().map(unpacked).collect()
}
