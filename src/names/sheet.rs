//! The table of names as files: CSV for the curator, and synonyms for Solr and Elasticsearch.

use std::collections::BTreeMap;

use serde::Serialize;

use super::{Decision, Verdict};
use crate::time::Interval;

/// The columns of the CSV. A build reads the first seven, and needs only the first two.
pub const COLUMNS: [&str; 9] =
    ["term", "name", "decision", "from", "to", "needs", "unless", "confidence", "evidence"];

/// A spreadsheet takes a cell that starts with one of these for a formula.
const FORMULA_STARTS: [char; 4] = ['=', '+', '-', '@'];

/// The rows as CSV.
pub fn csv(decisions: &[Decision]) -> String {
    let mut out = csv::Writer::from_writer(Vec::new());
    let rows = decisions.iter().map(|row| {
        let time = |time: Option<Interval>| time.map(|time| time.to_string()).unwrap_or_default();
        let evidence: Vec<String> = row.evidence.iter().map(word).collect();
        let cells = [
            row.term.clone(),
            row.name.clone(),
            word(&row.decision),
            time(row.from),
            time(row.to),
            row.needs.join(";"),
            row.unless.join(";"),
            format!("{:.2}", row.confidence),
            evidence.join(";"),
        ];
        cells.map(|cell| {
            if cell.trim_start().starts_with(FORMULA_STARTS) { format!("'{cell}") } else { cell }
        })
    });
    for row in [COLUMNS.map(str::to_owned)].into_iter().chain(rows) {
        out.write_record(row).expect("a Vec takes any bytes");
    }
    String::from_utf8_lossy(&out.into_inner().expect("a Vec takes any bytes")).into_owned()
}

fn word(variant: &impl Serialize) -> String {
    serde_json::json!(variant).as_str().unwrap_or_default().to_owned()
}

/// One row, given its cell in each of the [`COLUMNS`] and a way to read a date.
pub fn row<'a>(
    cell: impl Fn(&str) -> &'a str,
    date: impl Fn(&str) -> Result<Interval, String>,
) -> Result<Decision, String> {
    let cell = |column: &str| {
        let cell = cell(column).trim();
        cell.strip_prefix('\'').filter(|rest| rest.starts_with(FORMULA_STARTS)).unwrap_or(cell)
    };
    let term = |column: &str| match cell(column) {
        term if crate::text::key(term).is_empty() => Err(format!("the {column} holds no word")),
        term => Ok(term.to_owned()),
    };
    let time =
        |column: &str| Some(cell(column)).filter(|cell| !cell.is_empty()).map(&date).transpose();
    let words = |column: &str| {
        cell(column)
            .split(';')
            .map(str::trim)
            .filter(|word| !word.is_empty())
            .map(str::to_owned)
            .collect()
    };
    let decision = match &*cell("decision").to_lowercase() {
        "" | "add" | "confirm" | "yes" => Verdict::Add,
        "suggest" => Verdict::Suggest,
        "forbid" | "no" => Verdict::Forbid,
        other => {
            return Err(format!("the decision is \"{other}\"; it must be add, suggest or forbid"));
        }
    };
    let (from, to) = (time("from")?, time("to")?);
    Interval::between(from, to).ok_or("\"from\" is later than \"to\"")?;
    Ok(Decision {
        term: term("term")?,
        name: term("name")?,
        decision,
        from,
        to,
        needs: words("needs"),
        unless: words("unless"),
        ..Decision::default()
    })
}

/// The rows that add a name whatever its context, as explicit mappings that keep the term itself.
pub fn solr(decisions: &[Decision]) -> String {
    let escaped = |term: &str| {
        let spaced = term.split_whitespace().collect::<Vec<_>>().join(" ");
        ['\\', ',', '=', '#']
            .iter()
            .fold(spaced, |term, special| term.replace(*special, &format!("\\{special}")))
    };
    let mut names = BTreeMap::<String, Vec<String>>::new();
    for row in decisions
        .iter()
        .filter(|row| row.decision == Verdict::Add && row.needs.is_empty() && row.unless.is_empty())
    {
        names.entry(escaped(&row.term)).or_default().push(escaped(&row.name));
    }
    names.iter().map(|(term, names)| format!("{term} => {term}, {}\n", names.join(", "))).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn decision(term: &str, name: &str, decision: Verdict) -> Decision {
        Decision { term: term.into(), name: name.into(), decision, ..Decision::default() }
    }

    #[test]
    fn rows_survive_the_csv_and_are_no_formulas() {
        let dated = Decision {
            to: Some(Interval::year(1972)),
            needs: vec!["tea".into(), "island".into()],
            ..decision("Sri Lanka", "Ceylon", Verdict::Add)
        };
        let written = [dated, decision("=cmd(\"x\")", "a, b", Verdict::Forbid)];
        let text = csv(&written);
        assert!(text.contains("\"'=cmd("));
        let read = csv::Reader::from_reader(text.as_bytes()).into_records().map(|record| {
            let record = record.unwrap();
            row(
                |column| &record[COLUMNS.iter().position(|name| *name == column).unwrap()],
                |date| Ok(date.parse().unwrap()),
            )
            .unwrap()
        });
        assert!(read.eq(written));
    }

    #[test]
    fn synonyms_hold_only_what_is_added_and_escape_their_syntax() {
        let rows = [
            decision("Sri Lanka", "Ceylon", Verdict::Add),
            decision("Sri Lanka", "Serendib, Isle\nof", Verdict::Add),
            decision("Harare", "Lusaka", Verdict::Suggest),
        ];
        assert_eq!(solr(&rows), "Sri Lanka => Sri Lanka, Ceylon, Serendib\\, Isle of\n");
    }
}
