//! Files, whether on disk, in memory or in a zip.

use std::{
    fmt, fs,
    io::{self, BufRead, BufReader, Cursor, Read},
    path::{Path, PathBuf},
    sync::Arc,
};

use flate2::bufread::MultiGzDecoder;
use zip::ZipArchive;

use super::{Failure, Outcome, Problem, decode, limits};

use crate::pack::Manifest;

const BUFFER_BYTES: usize = 1 << 16;
const GZIP_MAGIC: [u8; 2] = [0x1f, 0x8b];

/// Is told of each further run of bytes that has been read.
pub type Progress<'a> = &'a (dyn Fn(u64) + Sync);

/// One file to read.
#[derive(Clone)]
pub struct Input {
    name: Arc<str>,
    size: u64,
    content: Content,
}

#[derive(Clone)]
enum Content {
    Disk(PathBuf),
    Bytes(Arc<[u8]>),
    Zipped(ZipArchive<Cursor<Arc<[u8]>>>, usize),
}

impl Input {
    /// A file that is held in memory. Its name may have folders, with `/` between them.
    pub fn bytes(name: &str, bytes: impl Into<Arc<[u8]>>) -> Input {
        let bytes = bytes.into();
        Input { name: name.into(), size: bytes.len() as u64, content: Content::Bytes(bytes) }
    }

    /// A file on disk, or all that comes through a pipe.
    pub fn file(path: &Path) -> io::Result<Input> {
        let (name, metadata) = (path.to_string_lossy(), fs::metadata(path)?);
        if !metadata.is_file() {
            return Ok(Input::bytes(
                &name,
                read_at_most(fs::File::open(path)?, limits::FILE_BYTES)?,
            ));
        }
        Ok(Input { name: name.into(), size: metadata.len(), content: Content::Disk(path.into()) })
    }

    /// These files, and the files in these folders, each folder in the order of its names and
    /// each file once. Within folders, hidden files and sites that were built are passed over.
    pub fn gather(paths: &[impl AsRef<Path>]) -> Result<Vec<Input>, Failure> {
        let unopened = |path: &Path, cause: String| {
            let file = path.to_string_lossy().into_owned();
            Failure::Unopened(Problem { file, row: None, outcome: Outcome::Broken, cause })
        };
        let is_wanted = |entry: &walkdir::DirEntry| {
            let is_site =
                || entry.file_type().is_dir() && entry.path().join(Manifest::PATH).exists();
            entry.depth() == 0 || !(is_hidden(&entry.file_name().to_string_lossy()) || is_site())
        };
        let (mut inputs, mut seen) = (Vec::new(), std::collections::HashSet::new());
        for path in paths {
            let walk = walkdir::WalkDir::new(path).follow_links(true).sort_by_file_name();
            for entry in walk.into_iter().filter_entry(is_wanted) {
                let entry = entry.map_err(|error| {
                    let cause =
                        error.io_error().map_or_else(|| error.to_string(), io::Error::to_string);
                    unopened(error.path().unwrap_or(path.as_ref()), cause)
                })?;
                let (path, kind) = (entry.path(), entry.file_type());
                let is_file = kind.is_file() || (entry.depth() == 0 && !kind.is_dir());
                if is_file && seen.insert(path.canonicalize().unwrap_or_else(|_| path.into())) {
                    inputs.push(
                        Input::file(path).map_err(|error| unopened(path, error.to_string()))?,
                    );
                }
            }
        }
        Ok(inputs)
    }

    /// Those of some files in memory that [`Input::gather`] would take from their folders.
    pub fn visible(mut inputs: Vec<Input>) -> Vec<Input> {
        let sites: Vec<String> = inputs
            .iter()
            .filter_map(|input| input.name.strip_suffix(Manifest::PATH))
            .filter(|folder| folder.ends_with('/'))
            .map(str::to_owned)
            .collect();
        inputs.retain(|input| {
            !input.name.split('/').any(is_hidden)
                && !sites.iter().any(|site| input.name.starts_with(site))
        });
        inputs
    }

    /// The path that it was given with. A file in a zip is named as if the zip were a folder.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Its length in bytes, as stored.
    pub fn size(&self) -> u64 {
        self.size
    }

    /// Where it lies on disk, if it does.
    pub fn path(&self) -> Option<&Path> {
        if let Content::Disk(path) = &self.content { Some(path) } else { None }
    }

    /// Whether it lies in a zip.
    pub(super) fn is_zipped(&self) -> bool {
        matches!(self.content, Content::Zipped(..))
    }

    /// Its name without folders.
    pub fn file_name(&self) -> &str {
        self.name.rsplit(['/', '\\']).next().unwrap_or_default()
    }

    /// Its name without folders and extension.
    pub(super) fn stem(&self) -> &str {
        let name = self.file_name().trim_end_matches(".gz");
        name.rsplit_once('.').map_or(name, |(stem, _)| stem)
    }

    /// Its content, unzipped if it is gzipped.
    pub(super) fn open<'a>(&'a self, progress: Progress<'a>) -> io::Result<Box<dyn Read + 'a>> {
        let stored: Box<dyn Read> = match &self.content {
            Content::Disk(path) => Box::new(fs::File::open(path)?),
            Content::Bytes(bytes) => Box::new(Cursor::new(bytes)),
            Content::Zipped(zip, index) => {
                let mut zip = zip.clone();
                let entry = zip.by_index(*index)?;
                let stated = entry.size().min(limits::FILE_BYTES);
                Box::new(Cursor::new(read_at_most(entry, stated)?))
            }
        };
        let stored = Watched(stored, move |count| {
            progress(count);
            Ok(())
        });
        let mut stored = BufReader::with_capacity(BUFFER_BYTES, stored);
        if !stored.fill_buf()?.starts_with(&GZIP_MAGIC) {
            return Ok(Box::new(stored));
        }
        let mut allowance = limits::expansion(self.size);
        Ok(Box::new(Watched(MultiGzDecoder::new(stored), move |count| {
            allowance = allowance
                .checked_sub(count)
                .ok_or_else(|| io::Error::other(limits::overexpanded()))?;
            Ok(())
        })))
    }

    /// All its content, unless that is more than `limit` bytes.
    pub fn content(&self, limit: u64) -> io::Result<Vec<u8>> {
        if self.size > limit {
            return Err(io::Error::other(limits::exceeded("the file", limit)));
        }
        read_at_most(self.open(&|_| {})?, limit)
    }

    /// All its content as text with `\n` at the ends of lines, unless that is more than `limit` bytes.
    pub fn text(&self, limit: u64) -> io::Result<String> {
        let bytes = self.content(limit)?;
        let text =
            String::from_utf8(bytes).unwrap_or_else(|error| decode::text(error.as_bytes()).into());
        // Exports of fixed width pad their cells with NULs.
        let is_within = |rest: &str| rest.starts_with(|next| !",;|\t\"\r\n".contains(next));
        if text.split('\0').skip(1).any(is_within) {
            return Err(io::Error::other("it is not text, or is UTF-16 without a byte-order mark"));
        }
        let mut text = decode::plain_line_ends(text.into()).into_owned();
        text.retain(|letter| letter != '\0');
        text.truncate(text.trim_end_matches('\x1a').len());
        text.drain(..text.len() - text.trim_start_matches('\u{feff}').len());
        Ok(text)
    }

    /// The files in it, if it is a zip.
    pub(super) fn unzip(&self) -> io::Result<Vec<Input>> {
        let mut zip = ZipArchive::new(Cursor::new(Arc::from(self.content(limits::FILE_BYTES)?)))?;
        let (mut inputs, mut expanded) = (Vec::new(), 0_u64);
        for index in 0..zip.len() {
            let content = Content::Zipped(zip.clone(), index);
            let entry = zip.by_index_raw(index)?;
            let path = entry.name()?.replace('\\', "/");
            expanded = expanded.saturating_add(entry.size());
            if !entry.is_dir() && !entry.is_symlink() && !path.split('/').any(is_hidden) {
                let name = format!("{}/{path}", self.name).into();
                inputs.push(Input { name, size: entry.compressed_size().min(self.size), content });
            }
        }
        if expanded > limits::expansion(self.size) {
            return Err(io::Error::other(limits::overexpanded()));
        }
        inputs.sort_by(|one, other| one.name.split('/').cmp(other.name.split('/')));
        Ok(inputs)
    }
}

impl fmt::Debug for Input {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.name.fmt(out)
    }
}

/// Whether a file or folder is one that its owner does not see: a dot file, or the litter of an
/// operating system or of Office.
pub fn is_hidden(name: &str) -> bool {
    let is_dot_file = name.starts_with('.') && name != "." && name != "..";
    is_dot_file
        || name.starts_with("~$")
        || matches!(name, "__MACOSX" | "Thumbs.db" | "desktop.ini")
}

/// The extension of a path in lower case, not counting `.gz`.
pub(super) fn extension(path: &str) -> String {
    let path = path.to_lowercase();
    let extension = path.trim_end_matches(".gz").rsplit_once('.').map(|(_, extension)| extension);
    extension.filter(|extension| !extension.contains(['/', '\\'])).unwrap_or_default().to_owned()
}

pub(super) fn read_at_most(stream: impl Read, limit: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    stream.take(limit + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > limit {
        return Err(io::Error::other(limits::exceeded("its content", limit)));
    }
    Ok(bytes)
}

/// Tells how many bytes pass through it, to one who may stop them.
struct Watched<R, W>(R, W);

impl<R: Read, W: FnMut(u64) -> io::Result<()>> Read for Watched<R, W> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.0.read(buffer)?;
        (self.1)(count as u64).map(|()| count)
    }
}
