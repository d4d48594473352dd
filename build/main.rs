//! Prepares what the crate includes.

#[cfg(feature = "app")]
mod app;
#[cfg(feature = "app")]
mod bind;
mod plain_letters;

use std::{env, error::Error, fs, path::PathBuf, process::ExitCode};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

fn main() -> ExitCode {
    prepare().map_or_else(
        |error| {
            println!("cargo::error={error}");
            ExitCode::FAILURE
        },
        |()| ExitCode::SUCCESS,
    )
}

fn prepare() -> Result<()> {
    println!("cargo::rerun-if-changed=build");
    let out = PathBuf::from(env::var("OUT_DIR")?);
    fs::write(out.join("plain_letters.rs"), plain_letters::source())?;
    #[cfg(feature = "app")]
    app::build(&out)?;
    Ok(())
}
