//! Labelled cases in JSON Lines.

use std::path::Path;

use anyhow::{Context, Result};
use serde::de::DeserializeOwned;

use crate::readers::Input;

const LARGEST: u64 = 1 << 30;

/// The lines of a file, gzipped or not.
pub(super) fn read<T: DeserializeOwned>(path: &Path) -> Result<Vec<T>> {
    let cannot_read = || format!("{} cannot be read", path.display());
    let text = Input::file(path).and_then(|file| file.text(LARGEST)).with_context(cannot_read)?;
    let lines = serde_json::Deserializer::from_str(&text).into_iter();
    let cases: Vec<T> = lines.collect::<Result<_, _>>().with_context(cannot_read)?;
    anyhow::ensure!(!cases.is_empty(), "{} holds no cases", path.display());
    Ok(cases)
}
