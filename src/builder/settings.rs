//! `erstwhile.toml`.

use std::{collections::BTreeMap, path::PathBuf};

use serde::{Deserialize, Deserializer, de};

use crate::{
    readers::{self, Input, Outcome, Problem, Role, dates::DayOrder},
    site::{Kiosk, Presentation},
    text::Language,
};

/// Settings are a page of text.
const MOST_BYTES: u64 = 1 << 20;

/// What a curator may decide. `docs/settings.md` describes each key.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    /// The archive's name.
    pub title: Option<String>,
    /// A sentence or two for the home page.
    pub description: String,
    /// The image beside the title.
    pub logo: Option<PathBuf>,
    /// The colour of links and buttons.
    #[serde(deserialize_with = "colour")]
    pub accent: Option<String>,
    /// The language of the texts.
    pub language: Language,
    /// A translation of the interface's words.
    pub words: Option<PathBuf>,
    /// Queries for the home page.
    pub examples: Vec<String>,
    /// Further columns to publish and filter by.
    pub fields: Vec<String>,
    /// The address of a document's original, with names of columns in braces.
    #[serde(deserialize_with = "web_address")]
    pub original: Option<String>,
    /// How to read 3/5/2021.
    pub day_order: Option<DayOrder>,
    /// Whether to leave out broken rows and files instead of failing.
    pub skip_broken: bool,
    /// A table of names to confirm, add or forbid.
    pub names: Option<PathBuf>,
    /// A table of what visitors searched for, and when.
    pub query_log: Option<PathBuf>,
    /// Whether to leave out the built-in renamings.
    pub no_gazetteer: bool,
    /// Terms that are never offered unasked.
    pub offensive: Vec<String>,
    /// Whether the site has the view "Your archive".
    pub builder: bool,
    /// The columns that have a role, where their names are not the usual ones.
    pub columns: BTreeMap<Role, Columns>,
    /// How the site behaves as a kiosk.
    pub kiosk: Kiosk,
}

/// The names of columns. In settings, one name needs no list, and an empty name is none.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(from = "OneOrSeveral")]
pub struct Columns(pub Vec<String>);

#[derive(Deserialize)]
#[serde(
    untagged,
    expecting = "expected the name of a column in quotation marks, or a list of them"
)]
enum OneOrSeveral {
    One(String),
    Several(Vec<String>),
}

impl From<OneOrSeveral> for Columns {
    fn from(names: OneOrSeveral) -> Columns {
        Columns(match names {
            OneOrSeveral::One(name) => vec![name],
            OneOrSeveral::Several(names) => names,
        })
    }
}

impl Settings {
    /// What the file of settings is called.
    pub const FILE_NAME: &str = "erstwhile.toml";

    pub(super) fn read(file: &Input) -> Result<Settings, Problem> {
        let problem = |row, cause| Problem {
            file: file.name().to_owned(),
            row,
            outcome: Outcome::Broken,
            cause,
        };
        let text = file.text(MOST_BYTES).map_err(|error| problem(None, error.to_string()))?;
        toml::from_str(&text).map_err(|error| {
            let line =
                |at: usize| 1 + text.bytes().take(at).filter(|&byte| byte == b'\n').count() as u64;
            let unknown =
                if error.message().contains("`text`") { "unknown key" } else { "unknown name" };
            let cause = error
                .message()
                .replace("unknown field", "unknown key")
                .replace("unknown variant", unknown)
                .replace('`', "\"");
            problem(error.span().map(|span| line(span.start)), cause)
        })
    }

    /// The archive's name, or else the product's.
    pub fn shown_title(&self) -> String {
        let own = self.title.clone().filter(|title| !title.trim().is_empty());
        own.unwrap_or(Presentation::default().title)
    }

    pub(super) fn reading(&self) -> readers::Options {
        let named =
            |columns: &Columns| columns.0.iter().filter(|name| !name.is_empty()).cloned().collect();
        readers::Options {
            columns: self.columns.iter().map(|(role, columns)| (*role, named(columns))).collect(),
            fields: self.fields.clone(),
            original: self.original.clone(),
            day_order: self.day_order,
            skip_broken: self.skip_broken,
        }
    }
}

fn colour<'de, D: Deserializer<'de>>(input: D) -> Result<Option<String>, D::Error> {
    let is_hex = |digits: &str| {
        matches!(digits.len(), 3 | 6) && digits.bytes().all(|digit| digit.is_ascii_hexdigit())
    };
    checked(input, "a colour such as \"#8a3b12\"", |colour| {
        colour.strip_prefix('#').is_some_and(is_hex)
    })
}

fn web_address<'de, D: Deserializer<'de>>(input: D) -> Result<Option<String>, D::Error> {
    checked(input, "an address such as \"https://example.org/items/{id}\"", |address| {
        address.starts_with("https://") || address.starts_with("http://")
    })
}

fn checked<'de, D: Deserializer<'de>>(
    input: D,
    expected: &str,
    is_right: impl Fn(&str) -> bool,
) -> Result<Option<String>, D::Error> {
    match String::deserialize(input)? {
        value if is_right(&value) => Ok(Some(value)),
        value => Err(de::Error::custom(format!("\"{value}\" is not {expected}"))),
    }
}
