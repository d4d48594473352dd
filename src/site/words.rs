//! The interface's own words, and their translations.

use std::collections::BTreeMap;

use toml::{Table, Value};

type Sentences = BTreeMap<String, String>;

/// The words that a curator has translated. The rest stay English.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Words(Sentences);

impl Words {
    /// The interface's words in English, as the TOML file that a curator translates.
    pub const ENGLISH: &str = include_str!("../../static/words.toml");

    /// Reads a translation of all or part of [`Words::ENGLISH`], or says what is wrong with it.
    pub fn translated(toml: &str) -> Result<Words, String> {
        let (english, translated) = (Words::default().all(), flatten(toml)?);
        for (key, sentence) in &translated {
            let original =
                english.get(key).ok_or(format!("the interface has no word \"{key}\""))?;
            if let Some(blank) =
                blanks(sentence).find(|blank| !blanks(original).any(|b| b == *blank))
            {
                return Err(format!("\"{key}\" has nothing to fill {{{blank}}} with"));
            }
        }
        Ok(Words(translated))
    }

    /// Every sentence by its dotted key.
    pub(super) fn all(&self) -> Sentences {
        let mut all = flatten(Words::ENGLISH).expect("the English words are valid");
        all.extend(self.0.clone());
        all
    }
}

/// The names between braces.
fn blanks(sentence: &str) -> impl Iterator<Item = &str> {
    sentence.split('{').skip(1).filter_map(|rest| Some(rest.split_once('}')?.0))
}

fn flatten(toml: &str) -> Result<Sentences, String> {
    let table: Table = toml.parse().map_err(|error: toml::de::Error| error.to_string())?;
    let (mut sentences, mut waiting) = (Sentences::new(), Vec::from_iter(table));
    while let Some((key, value)) = waiting.pop() {
        match value {
            Value::String(sentence) => drop(sentences.insert(key, sentence)),
            Value::Table(table) => {
                waiting.extend(
                    table.into_iter().map(|(name, value)| (format!("{key}.{name}"), value)),
                );
            }
            _ => return Err(format!("\"{key}\" must be text in quotation marks")),
        }
    }
    Ok(sentences)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_partial_translation_leaves_the_rest_english() {
        let all = Words::translated("[fault]\nretry = 'Noch einmal'").unwrap().all();
        assert_eq!(all["fault.retry"], "Noch einmal");
        assert_eq!(all["interface.language"], "en");
    }

    #[test]
    fn a_mistyped_key_or_blank_is_named() {
        assert!(Words::translated("fault.rety = 'x'").unwrap_err().contains("fault.rety"));
        assert!(Words::translated("fault.retry = '{wer}'").unwrap_err().contains("{wer}"));
        assert!(Words::translated("fault.retry = 3").unwrap_err().contains("must be text"));
    }
}
