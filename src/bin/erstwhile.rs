//! The command line.

fn main() -> std::process::ExitCode {
    erstwhile::cli::run()
}
