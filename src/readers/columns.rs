//! Which column is which?

use serde::{Deserialize, Serialize};

use super::Options;

/// What a column means to an archive.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Role {
    /// The text to search.
    Text,
    /// When the document was published.
    Date,
    /// The title.
    Title,
    /// The author or speaker.
    Author,
    /// The catalogue's identifier.
    Id,
    /// Who speaks through the text. It is never published.
    Source,
    /// Where the original is.
    Url,
    /// The last day on which a version was valid.
    ValidTo,
    /// A scan or photograph.
    Image,
    /// The credit and rights line.
    Rights,
}

impl Role {
    /// Every role.
    pub const ALL: [Role; 10] = {
        use Role::*;
        [Text, Date, Title, Author, Id, Source, Url, ValidTo, Image, Rights]
    };

    /// The names that columns with this role go by, the most telling first.
    fn usual_names(self) -> &'static str {
        match self {
            Role::Text => "text fulltext content body transcript",
            Role::Date => "date year",
            Role::Title => "title headline",
            Role::Author => "author creator speaker",
            Role::Id => "id objectid identifier",
            Role::Source => "country newspaper publication journal source",
            Role::Url => "url",
            Role::ValidTo => "validto",
            Role::Image => "image",
            Role::Rights => "rights",
        }
    }
}

/// The roles that a column could have, each with its rank among the columns for that role.
pub fn roles_of(name: &str, options: &Options) -> Vec<(Role, usize)> {
    let plain = plain_name(name);
    let rank = |role: Role| match options.columns.get(&role) {
        Some(named) => named.iter().position(|named| same_name(named, name)),
        None => role.usual_names().split(' ').position(|usual| usual == plain),
    };
    Role::ALL.into_iter().filter_map(|role| Some((role, rank(role)?))).collect()
}

/// Whether two names differ in nothing but case and punctuation.
pub fn same_name(one: &str, other: &str) -> bool {
    plain_name(one) == plain_name(other)
}

fn plain_name(name: &str) -> String {
    name.chars().filter(|letter| letter.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}
