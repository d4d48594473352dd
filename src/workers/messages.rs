//! What passes between the view and the builder's worker, by way of `static/workshop.js`.

use serde::{Deserialize, Serialize};

use crate::{text::Language, time::Interval};

/// How the work stands.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
pub struct State {
    /// What is going on.
    pub phase: Phase,
    /// The files and folders that were added.
    pub names: Vec<String>,
    /// What the curator chose.
    pub choices: Choices,
    /// What the files gave when they were last read.
    pub preview: Option<Preview>,
    /// The step that a build is at.
    pub step: String,
    /// The share of the build that is done.
    pub done: f32,
    /// Why the work failed.
    pub message: String,
    /// Whether the browser keeps the work over a reload.
    pub is_kept: bool,
}

/// What is going on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Phase {
    /// There are no files.
    #[default]
    Empty,
    /// They are being read for a preview.
    Reading,
    /// The preview is there to be checked.
    Ready,
    /// They are being built.
    Building,
    /// The site is there.
    Built,
    /// They are too much for a tab.
    TooLarge,
    /// The worker failed.
    Failed,
}

/// What overrules the settings, as flags do.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Choices {
    /// The archive's name.
    pub title: Option<String>,
    /// The language of the texts.
    pub language: Option<Language>,
    /// Roles, and the columns that have them.
    pub columns: Vec<(String, Vec<String>)>,
    /// The further columns to publish.
    pub fields: Option<Vec<String>>,
    /// Whether 3/5/2021 is in May.
    pub day_first: Option<bool>,
    /// Whether to leave out broken rows and files.
    pub skip_broken: bool,
}

/// What the files hold.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Preview {
    /// The archive's name, by the settings and choices.
    pub title: String,
    /// Its language, likewise.
    pub language: Language,
    /// How many documents there are.
    pub documents: usize,
    /// How many have no date.
    pub undated: usize,
    /// How many rows and files gave none.
    pub skipped: usize,
    /// The bytes of all their texts.
    pub text_bytes: f64,
    /// Why no site can be built yet.
    pub obstacle: Option<(Obstacle, String)>,
    /// Every role that a column may have.
    pub roles: Vec<String>,
    /// Every column.
    pub columns: Vec<Column>,
    /// Some of the documents.
    pub samples: Vec<Sample>,
    /// Documents by period.
    pub periods: Vec<(Interval, f64)>,
    /// What was done about each kind of problem, and where those are.
    pub remarks: Vec<(String, String)>,
}

/// What keeps a site from being built.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Obstacle {
    /// Rows or files, which can be skipped.
    Broken,
    /// Dates that can be read in two ways.
    DayOrder,
    /// No column is known as the text.
    NoText,
    /// Something that only other files can mend.
    Other,
}

/// A column, and what becomes of it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Column {
    /// As the file spells it.
    pub name: String,
    /// The start of its first value.
    pub example: String,
    /// Its role, if it has one.
    pub role: Option<String>,
    /// Whether it is published as a field to filter by.
    pub is_field: bool,
    /// Whether it can have no other role than the one that it is named after.
    pub is_fixed: bool,
}

/// A document, as it was read.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Sample {
    /// Its title.
    pub title: String,
    /// Its date.
    pub date: Option<Interval>,
    /// Its date in the catalogue's words.
    pub date_written: Option<String>,
    /// The start of its text.
    pub text: String,
}
