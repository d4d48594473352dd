//! Where the files that other files point to are found.
//!
//! A table may point to any file that was given, and to any file in or below its own folder. It
//! may point nowhere else, so that a table from elsewhere cannot publish what else is on the disk.

use std::{path::Path, sync::Mutex};

use rustc_hash::{FxHashMap, FxHashSet};

use super::{Input, input::is_hidden};

/// The folders beside a table in which catalogues keep their files.
const USUAL_FOLDERS: [&str; 2] = ["", "objects"];

/// All the files of a reading.
pub struct Shelf<'a> {
    /// By file name in lower case, since tables are written where case does not matter.
    by_name: FxHashMap<String, Vec<&'a Input>>,
    by_folder: FxHashMap<&'a str, Vec<&'a Input>>,
    claimed: Mutex<FxHashSet<&'a str>>,
}

impl<'a> Shelf<'a> {
    pub fn new(inputs: &'a [Input]) -> Shelf<'a> {
        let (by_name, by_folder, claimed) = Default::default();
        let mut shelf = Shelf { by_name, by_folder, claimed };
        for input in inputs {
            shelf.by_name.entry(input.file_name().to_lowercase()).or_default().push(input);
            shelf.by_folder.entry(folder(input)).or_default().push(input);
        }
        shelf
    }

    /// The file that `from` means by this path. It is then no document of its own.
    pub fn claim(&self, path: &str, from: &Input) -> Option<Input> {
        let path = path.trim_start_matches("file://");
        let found = self.given(path, from, true).or_else(|| on_disk(path, from));
        let found = found.or_else(|| self.given(path, from, false))?;
        let namesakes = self.by_name.get(&found.file_name().to_lowercase()).into_iter().flatten();
        let is_same = |input: &&&Input| {
            let on_disk = input.path().zip(found.path());
            input.name() == found.name()
                || on_disk
                    .is_some_and(|(one, other)| one.canonicalize().is_ok_and(|one| one == other))
        };
        self.claimed.lock().ok()?.extend(namesakes.filter(is_same).map(|input| input.name()));
        Some(found)
    }

    /// The file of this name in the folder of `from`, if one was given.
    pub fn claim_beside(&self, name: &str, from: &Input) -> Option<Input> {
        self.given(name, from, true).and_then(|_| self.claim(name, from))
    }

    /// The files that were given from the folder of this one.
    pub fn siblings(&self, of: &Input) -> &[&'a Input] {
        self.by_folder.get(folder(of)).map_or(&[], Vec::as_slice)
    }

    pub fn is_claimed(&self, input: &Input) -> bool {
        self.claimed.lock().is_ok_and(|claimed| claimed.contains(input.name()))
    }

    /// The given file at just this path, or else the only one whose path ends most like it.
    fn given(&self, path: &str, from: &Input, exactly: bool) -> Option<Input> {
        let wanted = steps(&format!("{}{path}", folder(from)));
        let namesakes = self.by_name.get(wanted.last()?)?;
        if exactly {
            return namesakes
                .iter()
                .find(|input| steps(input.name()) == wanted)
                .map(|&input| input.clone());
        }
        let own = steps(path);
        let likeness = |input: &Input| {
            steps(input.name())
                .iter()
                .rev()
                .zip(own.iter().rev())
                .take_while(|(a, b)| a == b)
                .count()
        };
        let best = namesakes.iter().map(|input| likeness(input)).max()?;
        let mut likest = namesakes.iter().filter(|input| likeness(input) == best);
        likest.next().filter(|_| likest.next().is_none()).map(|&input| input.clone())
    }
}

/// The name of a file up to and with its last slash.
fn folder(input: &Input) -> &str {
    &input.name()[..input.name().len() - input.file_name().len()]
}

fn steps(path: &str) -> Vec<String> {
    let mut steps = Vec::new();
    for step in path.split(['/', '\\']).filter(|step| !matches!(*step, "" | ".")) {
        if step != ".." || steps.pop().is_none() {
            steps.push(step.to_lowercase());
        }
    }
    steps
}

fn on_disk(path: &str, from: &Input) -> Option<Input> {
    let (table, path) = (from.path()?.canonicalize().ok()?, path.replace('\\', "/"));
    let folder = table.parent()?;
    // CollectionBuilder keeps its table in `_data`, beside `objects`.
    let root = if folder.ends_with("_data") { folder.parent()? } else { folder };
    let usual = USUAL_FOLDERS.map(|usual| root.join(usual).join(path.trim_start_matches('/')));
    let is_allowed = |found: &Path| {
        let within = found.strip_prefix(root);
        found.is_file()
            && within.is_ok_and(|path| !path.iter().any(|step| is_hidden(&step.to_string_lossy())))
    };
    let candidates = [folder.join(&path)].into_iter().chain(usual);
    let found =
        candidates.filter_map(|path| path.canonicalize().ok()).find(|path| is_allowed(path))?;
    Input::file(&found).ok()
}
