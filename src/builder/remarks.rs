//! The problems of a reading, with those that are alike said once.

use std::{collections::BTreeMap, fmt};

use crate::readers::{Outcome, Problem};

/// How many further places a remark lists.
const PLACES_LISTED: usize = 12;

/// Problems that differ only in their places and in the values that they quote.
pub struct Remark<'a> {
    /// What was done about them.
    pub outcome: Outcome,
    /// At least one.
    pub problems: Vec<&'a Problem>,
}

/// The gravest first.
pub fn remarks(problems: &[Problem]) -> Vec<Remark<'_>> {
    let mut alike: BTreeMap<(Outcome, String), Vec<&Problem>> = BTreeMap::new();
    for problem in problems {
        let unquoted = problem.cause.split('"').step_by(2).flat_map(str::chars);
        let kind = unquoted.filter(|letter| !letter.is_ascii_digit()).collect();
        alike.entry((problem.outcome, kind)).or_default().push(problem);
    }
    alike.into_iter().map(|((outcome, _), problems)| Remark { outcome, problems }).collect()
}

/// Writes the first problem in full, and then where the others are.
impl fmt::Display for Remark<'_> {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}", self.problems[0])?;
        let place = |pair: &[&Problem]| match (pair[1].row, pair[0].file == pair[1].file) {
            (Some(row), true) => format!("row {row}"),
            (Some(row), false) => format!("{}:{row}", pair[1].file),
            (None, _) => pair[1].file.clone(),
        };
        let others = self
            .problems
            .windows(2)
            .filter(|pair| (pair[0].row, &pair[0].file) != (pair[1].row, &pair[1].file));
        let places: Vec<String> = others.take(PLACES_LISTED).map(place).collect();
        match (places.is_empty(), self.problems.len() - 1 - places.len()) {
            (true, 0) => Ok(()),
            (true, more) => write!(out, " (and {more} more)"),
            (false, 0) => write!(out, " (likewise {})", places.join(", ")),
            (false, more) => write!(out, " (likewise {} and {more} more)", places.join(", ")),
        }
    }
}
