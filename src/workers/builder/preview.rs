//! What files hold, for the curator to check before a build.

use std::error::Error;

use crate::{
    builder::{self, Plan},
    document::Document,
    readers::{self, Failure, Outcome, Reading, Role},
    workers::messages::{Column, Obstacle, Preview, Sample},
};

const SAMPLES: usize = 6;
const SAMPLE_LETTERS: usize = 110;

pub fn of(plan: Result<Plan, Box<dyn Error>>) -> Preview {
    let read = plan.and_then(|plan| Ok((plan.prepare(&|_| {})?, plan.settings)));
    let (prepared, settings) = match read {
        Ok(read) => read,
        Err(error) => {
            return Preview {
                obstacle: Some((Obstacle::Other, error.to_string())),
                ..Preview::default()
            };
        }
    };
    let Reading { documents, report, .. } = &prepared.reading;
    let column = |column: &readers::Column| Column {
        name: column.name.clone(),
        example: column.example.clone(),
        role: column.role.map(|role| role.name().to_owned()),
        is_field: settings.fields.iter().any(|field| readers::same_name(field, &column.name)),
        is_fixed: column.is_fixed,
    };
    let mut columns: Vec<Column> = report.columns.iter().map(column).collect();
    columns.retain(|column| !column.example.is_empty() || column.role.is_some() || column.is_field);
    let remarks = builder::remarks(&report.problems).into_iter();
    // What is broken stands in the obstacle until it may be skipped.
    let remarks =
        remarks.filter(|remark| remark.outcome != Outcome::Broken || prepared.failure.is_none());
    Preview {
        title: settings.shown_title(),
        language: settings.language,
        documents: report.documents,
        undated: report.undated,
        skipped: report.skipped(),
        text_bytes: documents.iter().map(|document| document.text.len() as f64).sum(),
        obstacle: prepared.failure.as_ref().map(|failure| (obstacle(failure), failure.to_string())),
        roles: Role::ALL.map(|role| role.name().to_owned()).into(),
        columns,
        samples: samples(documents),
        periods: builder::documents_by_period(documents),
        remarks: remarks
            .map(|remark| (format!("{:?}", remark.outcome).to_lowercase(), remark.to_string()))
            .collect(),
    }
}

fn obstacle(failure: &Failure) -> Obstacle {
    match failure {
        Failure::Broken(_) => Obstacle::Broken,
        Failure::DayOrder(_) => Obstacle::DayOrder,
        Failure::NoText(_) => Obstacle::NoText,
        _ => Obstacle::Other,
    }
}

/// The first documents, but one of each way of writing a date before any two of the same way.
fn samples(documents: &[Document]) -> Vec<Sample> {
    let shape = |document: &Document| {
        let written = document.record.date_written.as_deref().unwrap_or_default();
        let marks = written.chars().map(|letter| {
            if letter.is_alphanumeric() { letter.is_numeric().into() } else { letter as u32 }
        });
        let mut marks: Vec<u32> = marks.collect();
        marks.dedup();
        (marks, document.record.date.is_some())
    };
    let mut shapes = std::collections::BTreeSet::new();
    let mut chosen: Vec<usize> = (0..documents.len())
        .filter(|&at| shapes.insert(shape(&documents[at])))
        .take(SAMPLES)
        .collect();
    let others: Vec<usize> = (0..documents.len())
        .filter(|at| !chosen.contains(at))
        .take(SAMPLES - chosen.len())
        .collect();
    chosen.extend(others);
    chosen.sort_unstable();
    let sample = |Document { record, text, .. }: &Document| {
        let end = text.char_indices().nth(SAMPLE_LETTERS).map(|(end, _)| end);
        let text = end.map_or_else(|| text.clone(), |end| format!("{}…", text[..end].trim_end()));
        Sample {
            title: record.title.clone(),
            date: record.date,
            date_written: record.date_written.clone(),
            text,
        }
    };
    chosen.into_iter().map(|at| sample(&documents[at])).collect()
}
