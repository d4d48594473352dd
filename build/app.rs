//! Compiles the browser's programs, so that the command line can carry them.
//!
//! `ERSTWHILE_WASM` chooses how: `small` (the default of a release build), `quick` (the default
//! otherwise), `lean` (quick, without the builder of "Your archive"), or `none`, for linting.

use std::{env, fs, path::Path, process::Command};

use crate::{Result, bind::bind};

const TARGET: &str = "wasm32-unknown-unknown";

/// Programs that share one compilation of the library.
struct Group {
    features: &'static str,
    /// How the library is optimised for publishing. A quick build has no settings.
    settings: &'static [&'static str],
    /// The name of each in a site, and that of its source in `src/bin`.
    programs: &'static [(&'static str, &'static str)],
}

/// The views need only be small, a first search quick too, and what loads later above all quick.
const SMALL: &[Group] = &[
    Group {
        features: "web",
        settings: &["opt-level='z'"],
        programs: &[("app", "app"), ("first_app", "first_app")],
    },
    Group {
        features: "workers",
        settings: &["opt-level='s'"],
        programs: &[("english_search", "search")],
    },
    Group {
        features: "workers,languages",
        settings: &["opt-level='s'"],
        programs: &[("search", "search")],
    },
    Group {
        features: "workers,builder",
        settings: &["opt-level=3", "codegen-units=8"],
        programs: &[("engine", "engine"), ("builder", "builder")],
    },
];

/// A site does without the light programs of a first search where there are none.
const QUICK: Group = Group {
    features: "web,builder",
    settings: &[],
    programs: &[("app", "app"), ("engine", "engine"), ("builder", "builder")],
};
const LEAN: Group =
    Group { features: "web,languages", programs: QUICK.programs.split_at(2).0, ..QUICK };

/// Writes `programs.rs` into `out`: a list of each program's files with their bytes.
pub fn build(out: &Path) -> Result<()> {
    for input in ["src", "data", "static/worker.js", "static/workshop.js", "Cargo.toml"] {
        println!("cargo::rerun-if-changed={input}");
    }
    println!("cargo::rerun-if-env-changed=ERSTWHILE_WASM");
    let usual = if env::var("PROFILE")? == "release" { "small" } else { "quick" };
    let groups = match env::var("ERSTWHILE_WASM").as_deref().unwrap_or(usual) {
        "none" => return Ok(fs::write(out.join("programs.rs"), "&[]")?),
        "small" => SMALL,
        "quick" => &[QUICK],
        "lean" => &[LEAN],
        other => Err(format!("ERSTWHILE_WASM is \"{other}\", not small, quick, lean or none"))?,
    };
    groups.iter().try_for_each(|group| group.make(out))?;
    let workshop = std::path::absolute("static/workshop.js")?;
    let mut list = format!("(\"builder.workshop.js\", include_bytes!({workshop:?})),");
    for (name, _) in groups.iter().flat_map(|group| group.programs) {
        for (ending, suffix) in [("js", ".js"), ("wasm", "_bg.wasm")] {
            let path = out.join(format!("{name}{suffix}"));
            list += &format!("(\"{name}.{ending}\", include_bytes!({path:?})),");
        }
    }
    Ok(fs::write(out.join("programs.rs"), format!("&[{list}]"))?)
}

impl Group {
    /// Runs Cargo for the browser's target, and binds the results.
    fn make(&self, out: &Path) -> Result<()> {
        let libraries = Command::new(env::var("RUSTC")?)
            .args(["--print=target-libdir", "--target", TARGET])
            .output()?;
        if !Path::new(String::from_utf8(libraries.stdout)?.trim()).exists() {
            Err(format!("Rust's wasm target is missing. Add it with: rustup target add {TARGET}"))?;
        }
        // Beside the profile's `build` folder, so that it outlives a change of features.
        let folder = out.ancestors().nth(3).unwrap_or(out).join("wasm");
        let small = !self.settings.is_empty();
        let profile = if small { "wasm-small" } else { "wasm-quick" };
        let setting = |setting| format!("--config=profile.{profile}.package.erstwhile.{setting}");
        // The paths of the libraries' sources would publish the curator's name in every site.
        let home = env::var("CARGO_HOME").map(|home| format!("--remap-path-prefix={home}=")).ok();
        let flags = Vec::from_iter(home.into_iter().chain(["-Ctarget-feature=+simd128".into()]));
        let status = Command::new(env::var("CARGO")?)
            .args(["build", "--no-default-features", "--features", self.features])
            .args(["--target", TARGET, "--profile", profile])
            .args(self.settings.iter().map(setting))
            .args(self.programs.iter().map(|(_, source)| format!("--bin={source}")))
            .arg("--target-dir")
            .arg(&folder)
            .env_remove("CARGO_FEATURE_APP")
            .env("CARGO_ENCODED_RUSTFLAGS", flags.join("\x1f"))
            .env_remove("RUSTC_WORKSPACE_WRAPPER")
            .status()?;
        if !status.success() {
            Err("the browser's programs did not compile")?;
        }
        self.programs.iter().try_for_each(|(name, source)| {
            let compiled = folder.join(TARGET).join(profile).join(format!("{source}.wasm"));
            bind(&compiled, name, small, out)
        })
    }
}
