//! Files, whether on disk or in memory.

use std::{
    fs,
    io::{self, BufRead, BufReader, Cursor, Read},
    path::{Path, PathBuf},
    sync::Arc,
};

use flate2::bufread::MultiGzDecoder;

use super::{Failure, Outcome, Problem};

const BUFFER_BYTES: usize = 1 << 16;
const GZIP_MAGIC: [u8; 2] = [0x1f, 0x8b];

/// One file to read.
#[derive(Clone)]
pub struct Input {
    name: String,
    size: u64,
    content: Content,
}

#[derive(Clone)]
enum Content {
    Disk(PathBuf),
    Bytes(Arc<[u8]>),
}

impl Input {
    /// A file that is held in memory. Its name may have folders, with `/` between them.
    pub fn bytes(name: impl Into<String>, bytes: impl Into<Arc<[u8]>>) -> Input {
        let bytes = bytes.into();
        Input { name: name.into(), size: bytes.len() as u64, content: Content::Bytes(bytes) }
    }

    /// These files, and the files in these folders, each folder in the order of its names.
    /// Hidden files in folders are passed over.
    pub fn gather(paths: &[impl AsRef<Path>]) -> Result<Vec<Input>, Failure> {
        let mut inputs = Vec::new();
        for path in paths {
            let walk = walkdir::WalkDir::new(path).follow_links(true).sort_by_file_name();
            let is_hidden = |entry: &walkdir::DirEntry| {
                entry.depth() > 0 && entry.file_name().as_encoded_bytes().starts_with(b".")
            };
            for entry in walk.into_iter().filter_entry(|entry| !is_hidden(entry)) {
                let entry = entry.map_err(unopened)?;
                let metadata = entry.metadata().map_err(unopened)?;
                if !metadata.is_dir() {
                    let name = entry.path().to_string_lossy().into_owned();
                    let content = Content::Disk(entry.into_path());
                    inputs.push(Input { name, size: metadata.len(), content });
                }
            }
        }
        Ok(inputs)
    }

    /// The path that it was given with.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Its length in bytes, as stored.
    pub fn size(&self) -> u64 {
        self.size
    }

    /// Its content, unzipped if it is gzipped.
    pub(super) fn open<'a>(
        &'a self,
        progress: &'a (dyn Fn(u64) + Sync),
    ) -> io::Result<Box<dyn BufRead + 'a>> {
        let stored: Box<dyn Read> = match &self.content {
            Content::Disk(path) => Box::new(fs::File::open(path)?),
            Content::Bytes(bytes) => Box::new(Cursor::new(bytes)),
        };
        let mut stored = BufReader::with_capacity(BUFFER_BYTES, Watched { stored, progress });
        Ok(if stored.fill_buf()?.starts_with(&GZIP_MAGIC) {
            Box::new(BufReader::with_capacity(BUFFER_BYTES, MultiGzDecoder::new(stored)))
        } else {
            Box::new(stored)
        })
    }
}

fn unopened(error: walkdir::Error) -> Failure {
    let file = error.path().unwrap_or(Path::new("")).to_string_lossy().into_owned();
    let cause = error.io_error().map_or_else(|| error.to_string(), io::Error::to_string);
    Failure::Unopened(Problem { file, row: None, outcome: Outcome::Broken, cause })
}

/// Tells how many bytes pass through it.
struct Watched<'a, R> {
    stored: R,
    progress: &'a (dyn Fn(u64) + Sync),
}

impl<R: Read> Read for Watched<'_, R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.stored.read(buffer).inspect(|&count| (self.progress)(count as u64))
    }
}
