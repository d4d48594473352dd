//! Turns a compiled program into the script and the wasm that a site holds.

use std::{fs, path::Path, process::Command};

use wasm_bindgen_cli_support::Bindgen;

use crate::Result;

/// Writes `NAME.js` and `NAME_bg.wasm` into `out`.
pub fn bind(compiled: &Path, name: &str, small: bool, out: &Path) -> Result<()> {
    let runs_in_worker = !name.ends_with("app");
    let mut bindgen = Bindgen::new();
    bindgen.input_path(compiled).out_name(name).typescript(false);
    bindgen.remove_name_section(small).remove_producers_section(true);
    // Only a classic worker can start from a page that was opened from disk.
    if runs_in_worker {
        bindgen.no_modules(true)?
    } else {
        bindgen.web(true)?
    };
    bindgen.generate(out).map_err(|error| format!("{error:#}"))?;
    if runs_in_worker {
        let script = out.join(format!("{name}.js"));
        fs::write(
            &script,
            fs::read_to_string(&script)? + &fs::read_to_string("static/worker.js")?,
        )?;
    }
    if small && has_wasm_opt() { optimise(&out.join(format!("{name}_bg.wasm"))) } else { Ok(()) }
}

/// Whether wasm-opt is installed, in a version that does not break what wasm-bindgen writes.
fn has_wasm_opt() -> bool {
    let version = Command::new("wasm-opt").arg("--version").output().map(|output| output.stdout);
    let version = String::from_utf8(version.unwrap_or_default()).unwrap_or_default();
    version.split_whitespace().nth(2).and_then(|number| number.parse().ok()) >= Some(116)
}

/// Shrinks a module in place.
fn optimise(wasm: &Path) -> Result<()> {
    let features =
        ["simd", "bulk-memory", "nontrapping-float-to-int", "reference-types", "multivalue"];
    let status = Command::new("wasm-opt")
        .args(features.map(|feature| format!("--enable-{feature}")))
        .args([Path::new("-Os"), wasm, Path::new("-o"), wasm])
        .status()?;
    if !status.success() {
        println!("cargo::warning=wasm-opt failed ({status}), so the app is larger than it need be");
    }
    Ok(())
}
