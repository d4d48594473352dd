//! The files that settings name: the logo, the translated words, the names and the query log.

use std::path::{Path, PathBuf};

use super::Settings;
use crate::{
    archive,
    document::LoggedQuery,
    names::{self, Decision, sheet},
    readers::{Input, List, Outcome, Problem, dates::DayOrder},
    site::{Presentation, Words},
};

const LOGO_ENDINGS: [&str; 6] = ["svg", "png", "jpg", "jpeg", "webp", "gif"];
/// Every visitor fetches the logo and the words.
const MOST_BYTES: u64 = 2 << 20;

/// The name of a logo in its site, and its bytes.
type Logo = (String, Vec<u8>);

/// Finds the files that settings name, and takes them out from among the texts.
pub struct Companions<'a> {
    pub texts: Vec<Input>,
    pub settings_file: Option<&'a Input>,
}

impl Companions<'_> {
    pub fn read(
        &mut self,
        settings: &Settings,
    ) -> Result<(archive::Options, Presentation, Option<Logo>), Problem> {
        let logo = self.open(&settings.logo, logo)?;
        let words = self.open(&settings.words, |file| {
            let text = file.text(MOST_BYTES).map_err(|error| problem(file.name(), error))?;
            Words::translated(&text).map_err(|cause| problem(file.name(), cause))
        })?;
        let names = names::Options {
            no_gazetteer: settings.no_gazetteer,
            offensive: settings.offensive.clone(),
            decisions: self
                .open(&settings.names, |file| decisions(file, settings.day_order))?
                .unwrap_or_default(),
        };
        let query_log =
            self.open(&settings.query_log, |file| query_log(file, settings.day_order))?;
        let options = archive::Options {
            language: settings.language,
            names,
            query_log: query_log.unwrap_or_default(),
        };
        let presentation = Presentation {
            title: settings.shown_title(),
            description: settings.description.clone(),
            logo: None,
            accent: settings.accent.clone(),
            language: settings.language.code().to_owned(),
            examples: settings.examples.clone(),
            builder: settings.builder,
            kiosk: settings.kiosk.clone(),
            words: words.unwrap_or_default(),
        };
        Ok((options, presentation, logo))
    }

    /// Reads the file at a path, if there is a path. It starts from the folder of the settings.
    fn open<T>(
        &mut self,
        path: &Option<PathBuf>,
        read: impl FnOnce(&Input) -> Result<T, Problem>,
    ) -> Result<Option<T>, Problem> {
        let Some(path) = path else { return Ok(None) };
        let folder = self.settings_file.and_then(|file| Path::new(file.name()).parent());
        let whole = folder.unwrap_or(Path::new("")).join(path);
        let on_disk = whole.canonicalize().ok();
        let is_it = |text: &Input| match text.path() {
            Some(path) => {
                path.file_name() == whole.file_name()
                    && on_disk.is_some()
                    && path.canonicalize().ok() == on_disk
            }
            // Files that are dropped on a page one by one lose their folders.
            None => {
                Path::new(text.name()) == whole || Some(text.name().as_ref()) == whole.file_name()
            }
        };
        let file = match self.texts.iter().position(is_it) {
            Some(at) => self.texts.remove(at),
            None if cfg!(target_family = "wasm") => {
                return Err(problem(&whole.to_string_lossy(), "it is not among the files"));
            }
            None => {
                Input::file(&whole).map_err(|error| problem(&whole.to_string_lossy(), error))?
            }
        };
        read(&file).map(Some)
    }
}

fn decisions(file: &Input, order: Option<DayOrder>) -> Result<Vec<Decision>, Problem> {
    let list = List::read(file, sheet::COLUMNS, 2)?;
    let date = list.dates(&["from", "to"], order);
    let decision = |(row, cells): &(u64, _)| {
        sheet::row(|column| list.cell(cells, column), &date)
            .map_err(|cause| list.problem(Some(*row), cause))
    };
    list.rows.iter().map(decision).collect()
}

fn query_log(file: &Input, order: Option<DayOrder>) -> Result<Vec<LoggedQuery>, Problem> {
    let list = List::read(file, ["query", "date"], 2)?;
    let read_date = list.dates(&["date"], order);
    let logged = |(row, [query, date]): &(u64, [String; 2])| {
        let date = (!date.is_empty()).then(|| read_date(date)).transpose();
        Ok(LoggedQuery {
            query: query.clone(),
            date: date.map_err(|cause| list.problem(Some(*row), cause))?,
        })
    };
    list.rows.iter().map(logged).collect()
}

fn logo(file: &Input) -> Result<Logo, Problem> {
    let ending = file.file_name().rsplit('.').next().unwrap_or_default().to_lowercase();
    if !LOGO_ENDINGS.contains(&ending.as_str()) {
        return Err(problem(file.name(), "a logo must be SVG, PNG, JPEG, WebP or GIF"));
    }
    let bytes = file.content(MOST_BYTES).map_err(|error| problem(file.name(), error))?;
    Ok((format!("images/logo.{ending}"), bytes))
}

fn problem(file: &str, cause: impl ToString) -> Problem {
    Problem { file: file.to_owned(), row: None, outcome: Outcome::Broken, cause: cause.to_string() }
}
