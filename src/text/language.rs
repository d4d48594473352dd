//! What differs from language to language: the stemmer and a few lists of words.

use frostem::{Algorithm, Stemmer};
use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

/// The language of an archive. In settings it is its ISO 639-1 code or its English name.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[expect(missing_docs, reason = "each variant is the language that it names")]
pub enum Language {
    #[default]
    #[serde(rename = "en", alias = "english", alias = "English")]
    English,
    #[serde(rename = "de", alias = "german", alias = "German")]
    German,
    #[serde(rename = "fr", alias = "french", alias = "French")]
    French,
    #[serde(rename = "es", alias = "spanish", alias = "Spanish")]
    Spanish,
    #[serde(rename = "nl", alias = "dutch", alias = "Dutch")]
    Dutch,
    #[serde(rename = "it", alias = "italian", alias = "Italian")]
    Italian,
}

/// A list in a language's file. Each is a line there that starts with its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// Articles and other words that a noun follows.
    Article,
    /// Prepositions.
    Preposition,
    /// "And".
    And,
    /// "Or".
    Or,
    /// The remaining words that say nothing of a subject.
    Function,
    /// What links the words of a phrase, as in "oil of vitriol".
    Of,
    /// What may stand in lower case within a name, as in "Pérez de Cuéllar".
    Particle,
    /// What stands before a person's name and is no part of it.
    Title,
    /// What says that the next term is an earlier or later name: "formerly", "now".
    Renamed,
    /// What says that the next term is another name: "called", "alias".
    Called,
    /// What tells one of a series from the next: "third", "forty".
    Numeral,
}

const ROLE_NAMES: [&str; 11] = [
    "article",
    "preposition",
    "and",
    "or",
    "function",
    "of",
    "particle",
    "title",
    "renamed",
    "called",
    "numeral",
];

/// The roles that one word has.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Roles(u16);

impl Roles {
    /// Whether the word is in this list.
    pub fn has(self, role: Role) -> bool {
        self.0 & 1 << role as u16 != 0
    }

    /// Whether the word is a stop word.
    pub fn is_stop(self) -> bool {
        self.0 & ((2 << Role::Function as u16) - 1) != 0
    }
}

impl Language {
    /// The ISO 639-1 code.
    pub fn code(self) -> &'static str {
        ["en", "de", "fr", "es", "nl", "it"][self as usize]
    }

    /// The stem of a folded word.
    pub fn stem(self, folded: &str) -> String {
        let (algorithm, _) = self.means().expect("no archive opens in a language that is left out");
        let regular = self.lists().irregular.get(folded).unwrap_or(&folded);
        Stemmer::new(algorithm).stem(regular).into_owned()
    }

    /// The stems of a term's [`key`](super::key), with a space between them.
    pub fn stem_key(self, key: &str) -> String {
        key.split(' ').map(|word| self.stem(word)).collect::<Vec<_>>().join(" ")
    }

    /// The roles of a folded word.
    pub fn roles(self, folded: &str) -> Roles {
        self.lists().roles.get(folded).copied().unwrap_or_default()
    }

    fn lists(self) -> &'static Lists {
        use std::sync::OnceLock;
        static LISTS: [OnceLock<Lists>; 6] = [const { OnceLock::new() }; 6];
        LISTS[self as usize].get_or_init(|| Lists::parse(self.means().map_or("", |means| means.1)))
    }

    /// Whether this program can read the language. Without the feature `languages` only English is.
    pub fn is_included(self) -> bool {
        self.means().is_some()
    }

    /// Its stemmer, and the file of its lists.
    fn means(self) -> Option<(Algorithm, &'static str)> {
        macro_rules! means {
            ($algorithm:ident, $code:literal) => {
                Some((
                    Algorithm::$algorithm,
                    include_str!(concat!("../../data/languages/", $code, ".txt")),
                ))
            };
        }
        #[cfg(feature = "languages")]
        return match self {
            Language::English => means!(English, "en"),
            Language::German => means!(German, "de"),
            Language::French => means!(French, "fr"),
            Language::Spanish => means!(Spanish, "es"),
            Language::Dutch => means!(Dutch, "nl"),
            Language::Italian => means!(Italian, "it"),
        };
        #[cfg(not(feature = "languages"))]
        means!(English, "en").filter(|_| self == Language::English)
    }
}

#[derive(Default)]
struct Lists {
    roles: FxHashMap<&'static str, Roles>,
    /// The base of each inflection that the stemmer does not know. Both start with the same letter.
    irregular: FxHashMap<&'static str, &'static str>,
}

impl Lists {
    fn parse(file: &'static str) -> Lists {
        let mut lists = Lists::default();
        for (name, words) in file.lines().filter_map(|line| line.split_once(": ")) {
            let words = words.split(' ');
            match ROLE_NAMES.iter().position(|role| *role == name) {
                Some(role) => {
                    words.for_each(|word| lists.roles.entry(word).or_default().0 |= 1 << role)
                }
                None => lists.irregular.extend(words.filter_map(|pair| pair.split_once('>'))),
            }
        }
        lists
    }
}

#[cfg(test)]
mod tests {
    use super::{Language::*, *};
    use crate::text::fold;

    #[test]
    fn inflections_share_a_stem_in_every_language() {
        for (language, one, other) in [
            (English, "treaties", "treaty"),
            (English, "women", "woman"),
            (English, "fought", "fighting"),
            (German, "Häuser", "Haus"),
            (French, "libertés", "liberté"),
            (French, "chevaux", "cheval"),
            (Spanish, "naciones", "nación"),
            (Spanish, "revoluciones", "revolución"),
            (Dutch, "huizen", "huis"),
            (Italian, "giornali", "giornale"),
        ] {
            assert_eq!(language.stem(&fold(one)), language.stem(&fold(other)));
        }
    }

    #[test]
    fn the_lists_are_folded_and_hold_every_role() {
        for language in [English, German, French, Spanish, Dutch, Italian] {
            let lists = language.lists();
            assert!(lists.roles.keys().all(|word| fold(word) == *word));
            assert!(lists.irregular.iter().all(|(form, base)| form[..1] == base[..1]));
            let used = lists.roles.values().fold(0, |used, roles| used | roles.0);
            assert_eq!(used.count_ones() as usize, ROLE_NAMES.len(), "{language:?}");
        }
    }
}
