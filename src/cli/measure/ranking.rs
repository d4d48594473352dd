//! `erstwhile measure ranking`.

use std::{collections::BTreeMap, path::PathBuf};

use anstream::println;
use anyhow::Result;
use serde::Deserialize;

use super::{cases::Ranks, lines};
use crate::{
    cli::site::Site,
    document::{Document, Record},
    search::{Ranking, SearchRequest},
    time::Interval,
};

/// The year of the Wikipedia pages in TimeQA.
const WRITTEN: i32 = 2021;

/// How high the paragraph that answers a question about a time is ranked, among all paragraphs.
#[derive(clap::Args)]
pub(super) struct Arguments {
    /// TimeQA as JSON Lines with link, paras (the title first) and questions.
    cases: PathBuf,
}

#[derive(Deserialize)]
struct Page {
    link: String,
    paras: Vec<String>,
    questions: Vec<(String, Vec<Answer>)>,
}

#[derive(Deserialize)]
struct Answer {
    para: usize,
    /// Empty if the page has none.
    answer: String,
}

pub(super) fn run(arguments: &Arguments) -> Result<()> {
    let (mut paragraphs, mut questions) = (BTreeMap::new(), Vec::new());
    for page in lines::read::<Page>(&arguments.cases)? {
        let id = |number: usize| format!("{}:{number}", page.link);
        for (number, text) in page.paras.iter().enumerate() {
            let (title, date) = (page.paras[0].clone(), Some(Interval::year(WRITTEN)));
            let record = Record { id: id(number), title, date, ..Record::default() };
            paragraphs
                .insert(id(number), Document { record, text: text.clone(), ..Document::default() });
        }
        for (question, answers) in page.questions {
            let given = answers.iter().filter(|answer| !answer.answer.is_empty());
            let right: Vec<String> = given.map(|answer| id(answer.para)).collect();
            questions.extend((!right.is_empty()).then_some((question, right)));
        }
    }
    let mut site = Site::built(paragraphs.into_values().collect())?;
    for (name, ranking, timeless) in [
        ("mixture", Ranking::Mixture, false),
        ("probabilistic", Ranking::Probabilistic, false),
        ("words alone", Ranking::Mixture, true),
    ] {
        let rank = |(query, right): &(String, Vec<String>)| {
            let request = SearchRequest {
                query: query.clone(),
                ranking,
                timeless,
                ..SearchRequest::default()
            };
            Ok(site.ask(request)?.hits.iter().position(|hit| right.contains(&hit.id)))
        };
        let ranks = Ranks(questions.iter().map(rank).collect::<Result<_>>()?);
        let reciprocals: f64 = ranks.0.iter().flatten().map(|rank| 1.0 / (rank + 1) as f64).sum();
        println!("{name}: MRR {:.3}, {ranks}", reciprocals / questions.len().max(1) as f64);
    }
    Ok(())
}
