//! The dates of a whole column, which decides between day first and month first.

use super::{DateError, DayOrder, as_iso, numeric, parse};
use crate::{
    readers::{Failure, Outcome, Problem, intake::Draft},
    time::Interval,
};

type Parsed = Result<Option<Interval>, DateError>;

/// Gives each draft the date of its wording.
pub fn settle(
    drafts: &mut [&mut Draft],
    stated: Option<DayOrder>,
    problems: &mut Vec<Problem>,
) -> Result<(), Failure> {
    let mut undecided = Vec::new();
    let (mut day_first, mut month_first) = (None, None);
    for (at, draft) in drafts.iter_mut().enumerate() {
        let Some(written) = &draft.document.record.date_written else { continue };
        let one = parse(written, stated.unwrap_or(DayOrder::DayFirst));
        let is_settled = stated.is_some() || as_iso(written).is_some();
        let other = if is_settled { one } else { parse(written, DayOrder::MonthFirst) };
        match (one, other) {
            _ if one == other => give(draft, one, problems),
            (Ok(_), Ok(_)) => undecided.push((at, one, other)),
            (Ok(_), Err(_)) => {
                day_first.get_or_insert_with(|| witness(draft));
                give(draft, one, problems);
            }
            (Err(_), _) => {
                month_first = month_first.or_else(|| other.is_ok().then(|| witness(draft)));
                give(draft, other, problems);
            }
        }
    }
    let Some(&(first, ..)) = undecided.first() else { return Ok(()) };
    let written = drafts[first].document.record.date_written.clone().unwrap_or_default();
    let problem = |outcome, cause| drafts[first].origin.problem(outcome, cause);
    let doubt = |why: &str| {
        let cause = format!("\"{written}\" may have its day or its month first, {why}");
        Err(Failure::DayOrder(problem(Outcome::Broken, cause)))
    };
    let (unit, witness) = match (&day_first, &month_first) {
        (Some(witness), None) => ("day", witness),
        (None, Some(witness)) => ("month", witness),
        (None, None) => return doubt("and no other date shows which"),
        (Some(one), Some(other)) => {
            return doubt(&format!("and the others disagree: {one}, {other}"));
        }
    };
    let cause =
        format!("dates such as \"{written}\" are read with the {unit} first, like {witness}");
    problems.push(problem(Outcome::Noted, cause));
    for (at, one, other) in undecided {
        give(drafts[at], if day_first.is_some() { one } else { other }, problems);
    }
    Ok(())
}

fn witness(draft: &Draft) -> String {
    let written = draft.document.record.date_written.as_deref().unwrap_or_default();
    match draft.origin.row {
        Some(row) => format!("\"{written}\" in row {row}"),
        None => format!("\"{written}\" in {}", draft.origin.file),
    }
}

fn give(draft: &mut Draft, parsed: Parsed, problems: &mut Vec<Problem>) {
    let record = &mut draft.document.record;
    let written = record.date_written.take().unwrap_or_default();
    record.date = parsed.unwrap_or_default();
    let mut report = |outcome, cause: &str| {
        let shown: String = written.chars().take(60).collect();
        problems.push(draft.origin.problem(outcome, format!("\"{shown}\" {cause}")));
    };
    match parsed {
        Ok(_) if numeric::machine_day(&written).is_some() => {
            report(Outcome::Noted, "is read as a program's count of days or seconds");
        }
        Ok(Some(_)) if as_iso(&written).is_some() => {}
        Ok(_) => record.date_written = Some(written),
        Err(error) => {
            report(Outcome::Undated, &error.to_string());
            record.date_written = Some(written).filter(|written| written.len() <= super::LONGEST);
        }
    }
}
