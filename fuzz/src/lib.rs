//! The checks are those of the ordinary tests, where each fault that was found stays as a case.

#[path = "../../tests/archive/fuzzed/checks.rs"]
pub mod checks;
#[path = "../../tests/archive/fuzzed/letters.rs"]
mod letters;
