//! `erstwhile measure names`.

use std::{fs, path::PathBuf};

use anstream::println;
use anyhow::{Context, Result};

use super::cases::{self, Case, Ranks, share};
use crate::{
    cli::site::Site,
    names::{CounterpartsRequest, Method, NamesRequest},
    reformulate::ReformulateRequest,
    search::SearchRequest,
    text,
};

/// How well a site finds names or counterparts, rewords a query, and adds names unasked.
#[derive(clap::Args)]
pub(super) struct Arguments {
    /// A site, built with --no-gazetteer to measure what is mined.
    site: PathBuf,
    /// Tab-separated columns: term, year, answers (between semicolons), and for counterparts from.
    cases: PathBuf,
    /// Terms that were never renamed, one a line. Search should add nothing to them.
    #[arg(long)]
    unchanged: Option<PathBuf>,
    /// A word to put beside each term in the queries that are reworded. Give it once for each query.
    #[arg(long)]
    beside: Vec<String>,
    /// How the terms are compared: default, context or rules.
    #[arg(long, default_value = "default", value_parser = |name: &str| serde_json::from_value::<Method>(name.into()))]
    method: Method,
}

pub(super) fn run(arguments: &Arguments) -> Result<()> {
    let (mut site, cases) = (Site::open(&arguments.site)?, cases::read::<Case>(&arguments.cases)?);
    let ranks = Ranks(
        cases.iter().map(|case| rank(&mut site, case, arguments.method)).collect::<Result<_>>()?,
    );
    println!("{ranks}");
    let mut reworded = Vec::new();
    for (case, _) in cases.iter().zip(&ranks.0).filter(|(_, rank)| **rank == Some(0)) {
        for word in &arguments.beside {
            let request = ReformulateRequest {
                query: format!("{} {word}", case.term),
                at: case.year,
                top: Some(1),
                method: arguments.method,
            };
            let best = site.ask(request)?.queries.remove(0).text;
            reworded.push(best.strip_suffix(word).is_some_and(|name| case.accepts(name)));
            if reworded.last() == Some(&false) {
                eprintln!("{} {word} became {best}", case.term);
            }
        }
    }
    if !reworded.is_empty() {
        println!("reworded rightly {}", share(reworded));
    }
    if let Some(path) = &arguments.unchanged {
        expansion(
            &mut site,
            &cases,
            &fs::read_to_string(path)
                .with_context(|| format!("{} cannot be read", path.display()))?,
        )?;
    }
    Ok(())
}

fn rank(site: &mut Site, case: &Case, method: Method) -> Result<Option<usize>> {
    let (term, from, at) = (case.term.clone(), case.from, Some(case.year));
    let found: Vec<String> = match from {
        Some(_) => site
            .ask(CounterpartsRequest { term, from, at, top: None, method })?
            .terms
            .into_iter()
            .map(|other| other.term)
            .collect(),
        None => site
            .ask(NamesRequest { term, at, top: None, method })?
            .terms
            .into_iter()
            .map(|name| name.term)
            .collect(),
    };
    let rank = found.iter().position(|term| case.accepts(term));
    if rank != Some(0) {
        eprintln!("{} at {}: {}", case.term, case.year, found[..found.len().min(5)].join(", "));
    }
    Ok(rank)
}

/// A search is wrong if it adds names and none is right. A form of the same name is no mistake.
fn expansion(site: &mut Site, cases: &[Case], unchanged: &str) -> Result<()> {
    let mut added = |query: &str| {
        let answer = site.ask(SearchRequest {
            query: query.to_owned(),
            top: Some(0),
            ..SearchRequest::default()
        });
        answer.map(|answer| answer.also.into_iter().map(|name| name.term).collect::<Vec<_>>())
    };
    let (mut found, mut wrong) = (Vec::new(), Vec::new());
    for case in cases {
        let names = added(&case.term)?;
        let is_found = names.iter().any(|name| case.accepts(name));
        found.push(is_found);
        wrong.push(!is_found && !names.is_empty());
    }
    for term in unchanged.lines() {
        let is_same = |name: &String| {
            text::key(name).split(' ').any(|word| text::key(term).split(' ').any(|own| own == word))
        };
        wrong.push(!added(term)?.iter().all(is_same));
    }
    println!("added unasked: found {}, wrong {}", share(found), share(wrong));
    Ok(())
}
