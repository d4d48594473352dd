//! What a build says when it is done.

use std::{
    fmt::{self, Display},
    io::Write,
};

use indicatif::{DecimalBytes, HumanCount};

use super::Arguments;
use crate::{
    builder::{self, Made},
    dating::Accuracy,
    readers::{Column, Outcome, Role},
    site::{Programs, Size},
    time::Interval,
};

/// The length of the longest bar, in characters.
const BAR: f64 = 40.0;
const RENAMINGS_LISTED: usize = 3;

pub struct Summary<'a> {
    pub arguments: &'a Arguments,
    pub settings_file: Option<String>,
    pub made: &'a Made,
    pub periods: Vec<(Interval, f64)>,
    pub size: Size,
    pub seconds: f32,
}

impl Summary<'_> {
    /// What files say is shown as text, and never obeyed by the terminal.
    pub fn print(&self) {
        let text =
            self.to_string().replace(|letter: char| letter.is_control() && letter != '\n', " ");
        // The site is whole, whether or not anybody is listening.
        std::io::stdout().write_all(text.as_bytes()).ok();
    }

    fn documents(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let (report, calendar) = (&self.made.report, &self.made.built.summary.calendar);
        let (documents, files) =
            (counted(report.documents as u64, "document"), counted(report.files as u64, "file"));
        writeln!(out, "\nRead {documents} from {files}: {}.", counted(calendar.words, "word"))?;
        writeln!(
            out,
            "{} undated, {} skipped.",
            HumanCount(report.undated as u64),
            HumanCount(report.skipped() as u64)
        )?;
        let labels: Vec<String> = self.periods.iter().map(|(period, _)| label(*period)).collect();
        let width = labels.iter().map(|label| label.chars().count()).max().unwrap_or(0);
        let most = self.periods.iter().map(|period| period.1).fold(0.0, f64::max);
        for (at, (label, &(_, count))) in labels.iter().zip(&self.periods).enumerate() {
            let bar = match (BAR * count / most).round() as usize {
                0 if count > 0.0 => "▏".to_owned(),
                length => "█".repeat(length),
            };
            let count = match count {
                0.0 => "none".to_owned(),
                ..10.0 if (count - count.round()).abs() >= 0.05 || count < 0.5 => {
                    format!("{count:.1}")
                }
                _ => HumanCount(count.round() as u64).to_string(),
            };
            writeln!(
                out,
                "{}  {label:>width$}  {count:>7} {bar}",
                if at == 0 { "\n" } else { "" }
            )?;
        }
        Ok(())
    }

    fn problems(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let remarks = builder::remarks(&self.made.report.problems);
        for alike in remarks.chunk_by(|one, other| one.outcome == other.outcome) {
            let heading = match alike[0].outcome {
                Outcome::Broken => "Skipped as broken",
                Outcome::Skipped => "Skipped",
                Outcome::Undated => "Kept without a date",
                Outcome::Noted => "Notes",
            };
            writeln!(out, "\n{heading}:")?;
            for remark in alike {
                match self.arguments.verbose {
                    true => remark
                        .problems
                        .iter()
                        .try_for_each(|problem| writeln!(out, "  {problem}"))?,
                    false => writeln!(out, "  {remark}")?,
                }
            }
        }
        Ok(())
    }

    fn facts(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let (report, summary) = (&self.made.report, &self.made.built.summary);
        let columns = |published| {
            let columns = report.columns.iter().filter(|column| column.published == published);
            let mut names: Vec<_> = columns
                .map(|column| (column.role.is_none(), column.role, described(column)))
                .collect();
            names.sort();
            names.into_iter().map(|(.., name)| name).collect::<Vec<_>>().join(", ")
        };
        let examples = summary
            .renamings
            .iter()
            .take(RENAMINGS_LISTED)
            .map(|pair| format!("{} (once {})", pair.term, pair.then));
        let renamings = examples.reduce(|all, one| format!("{all}, {one}"));
        writeln!(out)?;
        for (label, value) in [
            ("Settings", self.settings_file.clone().unwrap_or_default()),
            ("Published", columns(true)),
            ("Not published", columns(false)),
            (
                "Dating",
                summary
                    .dating
                    .last()
                    .map_or("too little dated text to date other texts by".into(), accuracy),
            ),
            (
                "Renamings",
                renamings.map_or("none found".into(), |examples| format!("such as {examples}")),
            ),
        ] {
            if !value.is_empty() {
                writeln!(out, "{label:15}{value}")?;
            }
        }
        for (table, bytes) in summary.sizes.iter().filter(|_| self.arguments.verbose) {
            writeln!(out, "{:10} kB  {table}", bytes / 1000)?;
        }
        Ok(())
    }

    fn site(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let (path, size) = (&self.arguments.out, self.size);
        let (files, bytes) = (counted(size.files as u64, "file"), DecimalBytes(size.bytes));
        writeln!(out, "\nWrote {} ({files}, {bytes}) in {:.1} s.", path.display(), self.seconds)?;
        match (path.is_dir(), self.arguments.from_disk) {
            _ if Programs::carried().0.is_empty() => writeln!(
                out,
                "This program was compiled without the app, so only `erstwhile ask` can read the site."
            ),
            (true, false) => writeln!(out, "Look at it with: erstwhile serve {}", path.display()),
            (true, true) => {
                writeln!(out, "Open {} in a browser.", path.join("index.html").display())
            }
            (false, _) => Ok(()),
        }
    }
}

impl Display for Summary<'_> {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        [Self::documents, Self::problems, Self::facts, Self::site]
            .iter()
            .try_for_each(|part| part(self, out))
    }
}

fn counted(count: u64, noun: &str) -> String {
    format!("{} {noun}{}", HumanCount(count), if count == 1 { "" } else { "s" })
}

fn accuracy(of: &Accuracy) -> String {
    let (words, error, width, covered) = (of.words, of.error, of.width, of.covered * 100.0);
    format!(
        "{words} words are dated to within {error:.1} years on average; the 90% range is {width:.0} years wide and held {covered:.0}% of trials"
    )
}

fn label(period: Interval) -> String {
    period.to_string().replace('/', " – ")
}

/// A column's name, and its role where the name does not say that.
fn described(column: &Column) -> String {
    match column.role.map(Role::name) {
        Some(role) if !column.name.eq_ignore_ascii_case(role) => {
            format!("{} (as {role})", column.name)
        }
        _ => column.name.clone(),
    }
}
