//! Which column is which?

use serde::{Deserialize, Serialize};

use super::Options;

/// What vocabularies put before the names of their fields.
const PREFIXES: [&str; 10] = [
    "dc:",
    "dc.",
    "dc_",
    "dcterms:",
    "dcterms.",
    "dublin core:",
    "item type metadata:",
    "o:",
    "bibo:",
    "extracttext:",
];

/// What a column means to an archive.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Role {
    /// The text to search.
    Text,
    /// A catalogue's descriptions and transcripts. Together they are the text of a row that has
    /// no other.
    Description,
    /// The path of a file that holds the text.
    File,
    /// When the document was published, or the start or the year of that.
    Date,
    /// The end of a range of dates.
    DateEnd,
    /// The month, where the date is a bare year.
    Month,
    /// The day of that month.
    Day,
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
    /// Whom to thank for the document.
    Credit,
    /// Who may do what with it.
    Rights,
}

impl Role {
    /// Every role.
    pub const ALL: [Role; 16] = {
        use Role::*;
        [
            Text,
            Description,
            File,
            Date,
            DateEnd,
            Month,
            Day,
            Title,
            Author,
            Id,
            Source,
            Url,
            ValidTo,
            Image,
            Credit,
            Rights,
        ]
    };

    /// Its name in settings and on the command line.
    pub fn name(self) -> &'static str {
        match self {
            Role::DateEnd => "date_end",
            Role::ValidTo => "valid_to",
            _ => self.usual_names().split(' ').next().unwrap_or_default(),
        }
    }

    /// Whether a row can get its text from such a column.
    pub(super) fn gives_text(self) -> bool {
        matches!(self, Role::Text | Role::Description | Role::File)
    }

    /// The names that columns with this role go by, the most telling first.
    fn usual_names(self) -> &'static str {
        match self {
            Role::Text => {
                "text fulltext content body ocr ocrtext extractedtext plaintext speech volltext \
                 inhalt texte texto tekst testo"
            }
            Role::Description => {
                "description abstract descriptionabstract summary beschreibung descripción \
                 descripcion beschrijving omschrijving descrizione transcript transcription \
                 objecttranscript transkription transcripción transcriptie trascrizione"
            }
            Role::File => {
                "file textfile transcriptfile filename filepath path objectlocation datei fichier archivo bestand"
            }
            Role::Date => {
                "date datecreated created creationdate dateissued issued publicationdate \
                 datepublished published pubdate dateoriginal originaldate dates datum fecha data \
                 datestart startdate timestamp datetime year publicationyear jahr année annee año jaar anno"
            }
            Role::DateEnd => "dateend enddate",
            Role::Month => "month monat mois mes maand mese",
            Role::Day => "day tag jour día dia dag giorno",
            Role::Title => "title headline titel titre título titulo titolo",
            Role::Author => {
                "author authors creator contributorauthor speaker writer sender autor verfasser auteur autore"
            }
            Role::Id => "id objectid itemid identifier recordid documentid docid",
            Role::Source => "source country newspaper publication journal zeitung",
            Role::Url => "url permalink itemurl referenceurl identifieruri uri link objectlocation",
            Role::ValidTo => "validto",
            Role::Image => {
                "image scan photo photograph imagefile imageurl objectlocation file filename \
                 imagesmall thumbnail imagethumb bild imagen afbeelding immagine"
            }
            Role::Credit => "credit creditline attribution",
            Role::Rights => {
                "rights license licence copyright rightsstatement rechte droits derechos rechten diritti"
            }
        }
    }
}

/// The roles that a column could have, each with its rank among the columns for that role.
pub fn roles_of(name: &str, options: &Options) -> Vec<(Role, usize)> {
    let bare = bare_name(name);
    // A date's heading often gives its form, as in "Date (YYYY-MM-DD)".
    let undecorated = bare_name(name.split('(').next().unwrap_or_default());
    let is_named = options.columns.values().flatten().any(|named| same_name(named, name));
    let rank = |role: Role| match options.columns.get(&role) {
        Some(named) => named.iter().position(|named| same_name(named, name)),
        None if is_named => None,
        // Who names the column of the text wants no other published as text.
        None if role == Role::Description && options.columns.contains_key(&Role::Text) => None,
        None => {
            let bare = if role == Role::Date { &undecorated } else { &bare };
            role.usual_names().split(' ').position(|usual| usual == bare)
        }
    };
    Role::ALL.into_iter().filter_map(|role| Some((role, rank(role)?))).collect()
}

/// Whether two names differ in nothing but case, punctuation and a vocabulary's prefix.
pub fn same_name(one: &str, other: &str) -> bool {
    let bare = bare_name(one);
    one == other || (!bare.is_empty() && bare == bare_name(other))
}

/// "Dublin Core:Title" and "dc.title[en_US]" are both "title".
fn bare_name(name: &str) -> String {
    let name = name.trim().to_lowercase();
    let bare = match PREFIXES.iter().find_map(|prefix| name.strip_prefix(prefix)) {
        Some(field) => field.split('[').next().unwrap_or_default(),
        None => &name,
    };
    bare.chars().filter(|letter| letter.is_alphanumeric()).collect()
}
