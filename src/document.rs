//! What is a document?

use serde::{Deserialize, Serialize};

use crate::time::{Day, Interval};

/// One text of an archive, as every reader delivers it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Document {
    /// What the site says about the text.
    pub record: Record,
    /// The text as written. Blank lines separate its paragraphs.
    pub text: String,
    /// Who speaks through the text, such as a country or a newspaper, where that is not the
    /// author. It is evidence for names and topics, and is never published.
    pub source: Option<String>,
    /// The links in the text. They are evidence for names.
    pub links: Vec<Link>,
}

/// The catalogue entry of a document. All of it is published.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Record {
    /// Unique within the archive.
    pub id: String,
    /// The days on which the document may have been published.
    pub date: Option<Interval>,
    /// The date in the catalogue's own words, where those are not plain ISO 8601.
    pub date_written: Option<String>,
    /// The title, possibly empty.
    pub title: String,
    /// The author or speaker.
    pub author: Option<String>,
    /// Where the original is. Documents that share it are versions of one page.
    pub url: Option<String>,
    /// The last day on which this version was valid, if that is not the eve of the next version.
    pub valid_to: Option<Day>,
    /// A scan or photograph of the original.
    pub image: Option<String>,
    /// The credit and rights line.
    pub rights: Option<String>,
    /// Further names and values that the curator chose to publish.
    pub fields: Vec<(String, String)>,
}

/// A link from a document to a page.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Link {
    /// The page that the link leads to.
    pub target: String,
    /// The words that carry the link.
    pub text: String,
}

impl Record {
    /// The `date` and `date_written` of an answer: a single year, month or day, which for a range is
    /// its first closed end, and the wording wherever that does not say it all.
    pub fn shown_date(&self) -> (Option<Interval>, Option<String>) {
        let Some(date) = self.date else { return (None, self.date_written.clone()) };
        let (from, to) = date.ends();
        let written = self.date_written.clone().or_else(|| (from != to).then(|| date.to_string()));
        (Some(if date.first == Interval::ALWAYS.first { to } else { from }), written)
    }
}

/// One line of a query log.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct LoggedQuery {
    /// What was typed.
    pub query: String,
    /// When it was typed.
    pub date: Option<Interval>,
}

impl Document {
    /// Who speaks through the text: its source, or else its author.
    pub fn speaker(&self) -> Option<&str> {
        self.source.as_deref().or(self.record.author.as_deref())
    }
}
