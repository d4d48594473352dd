//! Prepares what the crate includes.

mod plain_letters;

use std::{env, error::Error, fs, path::PathBuf};

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=build");
    let out = PathBuf::from(env::var("OUT_DIR")?);
    fs::write(out.join("plain_letters.rs"), plain_letters::source())?;
    Ok(())
}
