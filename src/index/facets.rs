//! The documents of each author, and of each value of a published field.

use std::{collections::BTreeMap, io};

use serde::{Deserialize, Serialize};

use super::{Corpus, Index};
use crate::pack::{Result, Writer, encode};

const TABLE: &str = "facets";
/// The values of a field that are listed. Any value can be filtered by.
const LISTED: usize = 500;

/// A field that visitors can filter by.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Facet {
    /// `author`, or the name of a published field.
    pub field: String,
    /// Its commonest values, commonest first.
    pub values: Vec<FacetValue>,
}

/// One value of a [`Facet`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct FacetValue {
    /// The value as written.
    pub value: String,
    /// How many documents have it.
    pub documents: u32,
}

fn row_key(field: &str, value: &str) -> Vec<u8> {
    encode(&(field, value))
}

/// Writes the list of facets under the empty key, then the documents of each value.
pub fn write_facets(corpus: &Corpus, writer: &Writer) -> io::Result<()> {
    let mut fields = BTreeMap::<&str, BTreeMap<&str, Vec<u32>>>::new();
    for (number, record) in (0..).zip(corpus.documents.iter().map(|document| &document.record)) {
        let published = record.fields.iter().map(|(field, value)| (&**field, &**value));
        for (field, value) in
            record.author.as_deref().map(|author| ("author", author)).into_iter().chain(published)
        {
            fields.entry(field).or_default().entry(value).or_default().push(number);
        }
    }
    let (mut facets, mut rows) = (Vec::new(), BTreeMap::new());
    for (field, documents) in fields {
        let mut values = Vec::new();
        for (value, mut numbers) in documents {
            numbers.dedup();
            let steps: Vec<u32> = numbers
                .iter()
                .scan(0, |before, number| Some(number - std::mem::replace(before, *number)))
                .collect();
            rows.insert(row_key(field, value), encode(&steps));
            values.push(FacetValue { value: value.to_owned(), documents: numbers.len() as u32 });
        }
        values.sort_by_key(|value| std::cmp::Reverse(value.documents));
        values.truncate(LISTED);
        facets.extend((values.len() > 1).then(|| Facet { field: field.to_owned(), values }));
    }
    rows.insert(Vec::new(), encode(&facets));
    writer.table(TABLE, 4 << 10, rows)
}

impl Index<'_> {
    /// The fields that tell documents apart.
    pub fn facets(&self) -> Result<Vec<Facet>> {
        self.pack.table(TABLE).require(b"")
    }

    /// The documents in which a field has a value, in order.
    pub fn documents_with(&self, field: &str, value: &str) -> Result<Vec<u32>> {
        let steps: Vec<u32> =
            self.pack.table(TABLE).get(&row_key(field, value))?.unwrap_or_default();
        let numbers = steps.into_iter().scan(0u32, |number, step| {
            *number = number.saturating_add(step);
            Some(*number)
        });
        Ok(numbers.collect())
    }
}
