//! Compiles the browser's programs, so that the command line can carry them.
//!
//! `ERSTWHILE_WASM` chooses how: `small` (the default of a release build), `quick` (the default
//! otherwise), `lean` (quick, without the builder of "Your archive"), or `none`, for linting.

use std::{env, error::Error, fs, path::Path, process::Command};

use wasm_bindgen_cli_support::Bindgen;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

const TARGET: &str = "wasm32-unknown-unknown";

/// One of the browser's programs in `src/bin`.
struct Program {
    name: &'static str,
    runs_in_worker: bool,
    /// The program of which this is the part that a first search needs. A quick build uses that.
    part_of: Option<&'static str>,
    opt_level: &'static str,
}

/// The views need only be small, the engines quick too, and the builder above all quick.
const SMALLEST: &str = "'z'";
const SMALL: &str = "'s'";
const FASTEST: &str = "3";

const PROGRAMS: &[Program] = &[
    Program { name: "app", runs_in_worker: false, part_of: None, opt_level: SMALLEST },
    Program { name: "first_app", runs_in_worker: false, part_of: Some("app"), opt_level: SMALLEST },
    Program { name: "engine", runs_in_worker: true, part_of: None, opt_level: SMALL },
    Program { name: "search", runs_in_worker: true, part_of: Some("engine"), opt_level: SMALL },
    Program { name: "builder", runs_in_worker: true, part_of: None, opt_level: FASTEST },
];

/// Writes `programs.rs` into `out`: a list of each program's files with their bytes.
pub fn build(out: &Path) -> Result<()> {
    for input in ["src", "static/worker.js", "static/workshop.js", "Cargo.toml"] {
        println!("cargo::rerun-if-changed={input}");
    }
    println!("cargo::rerun-if-env-changed=ERSTWHILE_WASM");
    let small = match env::var("ERSTWHILE_WASM").as_deref() {
        Ok("none") => return Ok(fs::write(out.join("programs.rs"), "&[]")?),
        Ok("small") => true,
        Ok("quick" | "lean") => false,
        Ok(other) => Err(format!("ERSTWHILE_WASM is \"{other}\", not small, quick, lean or none"))?,
        Err(_) => env::var("PROFILE")? == "release",
    };
    let lean = env::var("ERSTWHILE_WASM").is_ok_and(|how| how == "lean");
    let programs = || PROGRAMS.iter().filter(|program| !(lean && program.name == "builder"));
    let stand_in = |program: &Program| program.part_of.filter(|_| !small);
    let wanted: Vec<_> = programs().filter(|program| stand_in(program).is_none()).collect();
    if small {
        for level in [SMALL, SMALLEST, FASTEST] {
            let alike = wanted.iter().copied().filter(|program| program.opt_level == level);
            let setting =
                format!("--config=profile.wasm-small.package.erstwhile.opt-level={level}");
            make(&alike.collect::<Vec<_>>(), "wasm-small", &[&setting], out)?;
        }
    } else {
        make(&wanted, "wasm-quick", &[], out)?;
    }
    let workshop = std::path::absolute("static/workshop.js")?;
    let mut list = format!("(\"builder.workshop.js\", include_bytes!({workshop:?})),");
    for program in programs() {
        let (name, source) = (program.name, stand_in(program).unwrap_or(program.name));
        for (ending, suffix) in [("js", ".js"), ("wasm", "_bg.wasm")] {
            let path = out.join(format!("{source}{suffix}"));
            list += &format!("(\"{name}.{ending}\", include_bytes!({path:?})),");
        }
    }
    Ok(fs::write(out.join("programs.rs"), format!("&[{list}]"))?)
}

/// Runs Cargo for the browser's target, and binds the results.
fn make(programs: &[&Program], profile: &str, options: &[&str], out: &Path) -> Result<()> {
    let libraries = Command::new(env::var("RUSTC")?)
        .args(["--print=target-libdir", "--target", TARGET])
        .output()?;
    if !Path::new(String::from_utf8(libraries.stdout)?.trim()).exists() {
        Err(format!("Rust's wasm target is missing. Add it with: rustup target add {TARGET}"))?;
    }
    // Beside the profile's `build` folder, so that it outlives a change of features.
    let folder = out.ancestors().nth(3).unwrap_or(out).join("wasm");
    let status = Command::new(env::var("CARGO")?)
        .args(["build", "--no-default-features", "--features=web", "--target", TARGET])
        .args(
            programs.iter().find(|program| program.name == "builder").map(|_| "--features=builder"),
        )
        .args(["--profile", profile])
        .args(options)
        .args(programs.iter().map(|program| format!("--bin={}", program.name)))
        .arg("--target-dir")
        .arg(&folder)
        .env_remove("CARGO_FEATURE_APP")
        .env_remove("CARGO_ENCODED_RUSTFLAGS")
        .env_remove("RUSTFLAGS")
        .env_remove("RUSTC_WORKSPACE_WRAPPER")
        .status()?;
    if !status.success() {
        Err("the browser's programs did not compile")?;
    }
    let compiled = folder.join(TARGET).join(profile);
    programs.iter().try_for_each(|program| bind(program, &compiled, profile == "wasm-small", out))
}

/// Writes a program's script and its final wasm.
fn bind(program: &Program, compiled: &Path, small: bool, out: &Path) -> Result<()> {
    let name = program.name;
    let mut bindgen = Bindgen::new();
    bindgen.input_path(compiled.join(format!("{name}.wasm"))).out_name(name).typescript(false);
    bindgen.remove_name_section(small).remove_producers_section(true);
    // Only a classic worker can start from a page that was opened from disk.
    if program.runs_in_worker {
        bindgen.no_modules(true)?
    } else {
        bindgen.web(true)?
    };
    bindgen.generate(out).map_err(|error| format!("{error:#}"))?;
    if program.runs_in_worker {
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
    let features = ["bulk-memory", "nontrapping-float-to-int", "reference-types", "multivalue"];
    let status = Command::new("wasm-opt")
        .args(features.map(|feature| format!("--enable-{feature}")))
        .args([Path::new("-Os"), wasm, Path::new("-o"), wasm])
        .status()?;
    if !status.success() {
        println!("cargo::warning=wasm-opt failed ({status}), so the app is larger than it need be");
    }
    Ok(())
}
