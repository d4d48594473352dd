//! WordNet's nouns, and Lin's similarity between them.

use std::{fs, path::Path};

use anyhow::{Context, Result};
use rustc_hash::{FxHashMap, FxHashSet};

/// A synset, by its offset in `data.noun`.
pub type Synset = u32;

/// The regular plural endings, each with that of its singular.
const ENDINGS: [(&str, &str); 4] = [("s", ""), ("es", ""), ("ies", "y"), ("men", "man")];

pub struct WordNet {
    /// The synsets of each noun, commonest first.
    senses: FxHashMap<String, Vec<Synset>>,
    /// Each synset with all that lie above it.
    ancestors: FxHashMap<Synset, Vec<Synset>>,
    /// The negative logarithm of each synset's probability, with all below it.
    information: FxHashMap<Synset, f32>,
    /// The singular of each irregular plural.
    irregular: FxHashMap<String, String>,
    /// The words that are used less as nouns than otherwise.
    seldom_nouns: FxHashSet<String>,
}

impl WordNet {
    pub fn read(folder: &Path) -> Result<WordNet> {
        let rows = |name: &str| -> Result<Vec<Vec<String>>> {
            let path = folder.join(name);
            let text = fs::read_to_string(&path).with_context(|| {
                format!(
                    "{} cannot be read; install WordNet (Debian's wordnet-base) or give --wordnet",
                    path.display()
                )
            })?;
            let lines = text.lines().filter(|line| !line.starts_with(' '));
            let row = |line: &str| {
                line.split_whitespace()
                    .take_while(|field| *field != "|")
                    .map(str::to_owned)
                    .collect()
            };
            Ok(lines.map(row).filter(|row: &Vec<String>| row.len() > 1).collect())
        };
        let offset = |field: &String| field.parse::<Synset>().ok().filter(|_| field.len() == 8);
        let senses: FxHashMap<String, Vec<Synset>> = rows("index.noun")?
            .iter()
            .map(|row| (row[0].clone(), row[1..].iter().filter_map(offset).collect()))
            .collect();
        let mut parents = FxHashMap::<Synset, Vec<Synset>>::default();
        for row in rows("data.noun")? {
            let above = row.windows(2).filter(|pair| pair[0] == "@" || pair[0] == "@i");
            parents.extend(
                offset(&row[0]).zip(Some(above.filter_map(|pair| offset(&pair[1])).collect())),
            );
        }
        let ancestors: FxHashMap<_, _> =
            parents.keys().map(|synset| (*synset, ancestors(&parents, *synset))).collect();

        // SemCor's counts, with one more for every synset. A verb or adjective that it lacks counts as one.
        let mut counts: FxHashMap<Synset, u32> =
            parents.keys().map(|synset| (*synset, 1)).collect();
        let mut noun_lead = FxHashMap::<String, i64>::default();
        for row in [rows("index.verb")?, rows("index.adj")?, rows("index.adv")?].concat() {
            noun_lead.insert(row[0].clone(), -1);
        }
        for row in rows("cntlist.rev")? {
            let [key, number, count] = &row[..] else { continue };
            let (Some((word, kind)), Ok(number), Ok(count)) =
                (key.split_once('%'), number.parse::<usize>(), count.parse::<u32>())
            else {
                continue;
            };
            let is_noun = kind.starts_with('1');
            *noun_lead.entry(word.to_owned()).or_default() +=
                if is_noun { 1 } else { -1 } * i64::from(count);
            if let Some(synset) = senses
                .get(word)
                .and_then(|senses| senses.get(number.wrapping_sub(1)))
                .filter(|_| is_noun)
            {
                *counts.entry(*synset).or_default() += count;
            }
        }
        let mut below = FxHashMap::<Synset, u32>::default();
        for (synset, above) in &ancestors {
            above.iter().for_each(|ancestor| {
                *below.entry(*ancestor).or_default() += counts.get(synset).unwrap_or(&1)
            });
        }
        let total = counts.values().sum::<u32>() as f32;
        let information = below
            .into_iter()
            .map(|(synset, count)| (synset, (total / count as f32).ln()))
            .collect();
        let irregular =
            rows("noun.exc")?.into_iter().map(|row| (row[0].clone(), row[1].clone())).collect();
        let seldom_nouns =
            noun_lead.into_iter().filter(|entry| entry.1 < 0).map(|entry| entry.0).collect();
        Ok(WordNet { senses, ancestors, information, irregular, seldom_nouns })
    }

    /// Whether a word is the singular of a noun, and mostly used as that.
    pub fn is_mostly_noun(&self, word: &str) -> bool {
        self.singulars(word).eq([word]) && !self.seldom_nouns.contains(word)
    }

    /// The synsets of a term in any number.
    pub fn senses(&self, term: &str) -> Vec<Synset> {
        let key = term.to_lowercase().replace(' ', "_");
        self.singulars(&key).flat_map(|singular| &self.senses[singular]).copied().collect()
    }

    /// Lin's similarity: twice the information of what both are, over the sum of their own.
    pub fn similarity(&self, one: Synset, other: Synset) -> f32 {
        let (Some(above), Some(others)) = (self.ancestors.get(&one), self.ancestors.get(&other))
        else {
            return 0.0;
        };
        let common = above.iter().filter(|ancestor| others.contains(ancestor));
        let shared = common.map(|ancestor| self.information[ancestor]).fold(0.0, f32::max);
        2.0 * shared / (self.information[&one] + self.information[&other]).max(1e-6)
    }

    fn singulars(&self, word: &str) -> impl Iterator<Item = &str> {
        let regular = ENDINGS
            .iter()
            .filter_map(|(many, one)| Some(format!("{}{one}", word.strip_suffix(many)?)));
        let forms: Vec<String> =
            regular.chain([word.to_owned()]).chain(self.irregular.get(word).cloned()).collect();
        forms.into_iter().filter_map(|form| Some(self.senses.get_key_value(&form)?.0.as_str()))
    }
}

fn ancestors(parents: &FxHashMap<Synset, Vec<Synset>>, synset: Synset) -> Vec<Synset> {
    let (mut all, mut next) = (vec![synset], 0);
    while let Some(above) =
        all.get(next).map(|known| parents.get(known).cloned().unwrap_or_default())
    {
        for parent in above {
            all.extend((!all.contains(&parent)).then_some(parent));
        }
        next += 1;
    }
    all
}
