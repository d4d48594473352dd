//! `erstwhile measure dating`.

use std::path::PathBuf;

use anstream::println;
use anyhow::{Result, ensure};
use xxhash_rust::xxh64::xxh64;

use super::documents;
use crate::{
    cli::site::Site,
    dating::{DateRequest, Method},
    document::Document,
};

const LENGTHS: [usize; 2] = [200, 50];

/// How well passages are dated by an archive that lacks their years: every seventh is left out.
#[derive(clap::Args)]
pub(super) struct Arguments {
    /// The dated texts, as for `build`.
    #[arg(required = true)]
    corpus: Vec<PathBuf>,
    /// Date these texts instead, by the whole corpus.
    #[arg(long)]
    test: Vec<PathBuf>,
    /// How many passages of each length are dated.
    #[arg(long, default_value_t = 1000, value_parser = clap::value_parser!(u32).range(1..))]
    passages: u32,
}

pub(super) fn run(arguments: &Arguments) -> Result<()> {
    let corpus = documents(&arguments.corpus)?;
    let (unseen, known) = if arguments.test.is_empty() {
        corpus.into_iter().partition(|document| year(document).is_some_and(|year| year % 7 == 3))
    } else {
        (documents(&arguments.test)?, corpus)
    };
    let mut site = Site::built(known)?;
    println!("method     words  mean error  range holds  range width");
    for (name, method) in [("default", Method::Default), ("published", Method::Published)] {
        for length in LENGTHS {
            let (mut error, mut held, mut width) = (0, 0, 0);
            for (text, year) in passages(&unseen, length, arguments.passages)? {
                let answer = site.ask(DateRequest { text, method, ..DateRequest::default() })?;
                let [first, last] = answer.range;
                error += answer.year.abs_diff(year);
                held += 100 * u32::from((first..=last).contains(&year));
                width += last.abs_diff(first) + 1;
            }
            let [error, held, width] =
                [error, held, width].map(|sum| f64::from(sum) / f64::from(arguments.passages));
            println!("{name:10} {length:5} {error:11.1} {held:11.0}% {width:12.1}");
        }
    }
    Ok(())
}

fn year(document: &Document) -> Option<i32> {
    document.record.date.map(|date| date.middle().year())
}

/// Seeded passages with their years. Digits are removed, so that no stated year gives one away.
fn passages(documents: &[Document], length: usize, count: u32) -> Result<Vec<(String, i32)>> {
    let texts: Vec<(String, i32)> = documents
        .iter()
        .filter_map(|document| Some((document.text.replace(char::is_numeric, ""), year(document)?)))
        .filter(|(text, _)| text.split_whitespace().nth(length).is_some())
        .collect();
    ensure!(!texts.is_empty(), "no dated text that is left out has more than {length} words");
    let passage = |turn: u32| {
        let draw = |seed, among: usize| (xxh64(&turn.to_le_bytes(), seed) % among as u64) as usize;
        let (text, year) = &texts[draw(length as u64, texts.len())];
        let words: Vec<&str> = text.split_whitespace().collect();
        (words[draw(0, words.len() - length)..][..length].join(" "), *year)
    };
    Ok((0..count).map(passage).collect())
}
