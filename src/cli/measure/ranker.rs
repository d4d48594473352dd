//! `erstwhile measure ranker`.

use std::{
    collections::{BTreeMap, BTreeSet},
    path::{Path, PathBuf},
};

use anstream::println;
use anyhow::{Context, Result};
use serde::Deserialize;

use super::{
    cases::{self, Case, Ranks, share},
    fit::{self, Choices},
};
use crate::{
    index::{Corpus, Phrases, Terms},
    names::{
        Relation, Sources,
        training::{self, Change, Trainer},
    },
    readers::{self, Input},
    senses::Concepts,
    text,
};

/// The labelled renamings are all likely ones, and alone would not show what makes a pair unlikely. So
/// one in so many of the others counts as wrong, as nearly all of them are.
const UNLABELLED_STEP: usize = 25;

/// Fit and cross-validate the weights of the name ranker and of its confidence.
#[derive(clap::Args)]
pub(super) struct Arguments {
    /// CORPUS=FILE,FILE,... for each English corpus. A file holds cases, as for `measure names`, or,
    /// if its name ends in pairs.tsv, the columns term, name and same (true or false).
    #[arg(required = true)]
    labelled: Vec<String>,
}

/// Two terms, and whether they name one thing.
#[derive(Deserialize)]
struct LabelledPair {
    term: String,
    name: String,
    same: bool,
}

/// The cases of one model: the file of each, its choices, and the key that keeps like cases in
/// one fold.
#[derive(Default)]
struct Training {
    files: Vec<PathBuf>,
    cases: Vec<Choices>,
    groups: Vec<usize>,
}

pub(super) fn run(arguments: &Arguments) -> Result<()> {
    let ([mut names, mut counterparts], mut confidence) =
        <([Training; 2], [Training; 2])>::default();
    for labelled in &arguments.labelled {
        let (corpus, files) = labelled
            .split_once('=')
            .with_context(|| format!("{labelled} is not CORPUS=FILE,FILE,..."))?;
        let reading = readers::read(
            Input::gather(&[PathBuf::from(corpus)])?,
            &readers::Options::default(),
            &|_| {},
        )?;
        let mut corpus = Corpus::new(reading.documents, text::Language::English)?;
        let terms = Terms::new(Phrases::find(&corpus), &mut corpus, &[]);
        let concepts = Concepts::new(&corpus, &terms);
        let shared_senses = &|term, other| concepts.shared(term, other);
        let trainer = Trainer::new(&corpus, &terms, Sources { query_log: &[], shared_senses });
        for file in files.split(',').map(Path::new) {
            if file.to_string_lossy().ends_with("pairs.tsv") {
                add_pairs(&trainer, file, &mut confidence)?;
                continue;
            }
            for case in cases::read::<Case>(file)? {
                let candidates = trainer.candidates(&case.term, case.from, case.year).into_iter();
                let choices =
                    candidates.map(|(key, features)| (features, case.accepts(&key))).collect();
                if case.from.is_some() { &mut counterparts } else { &mut names }
                    .add(file, &case.term, choices);
            }
        }
    }
    let ranks = |cases: &[(&Choices, &Vec<f64>)]| {
        let rank = |(choices, scores): &(&Choices, &Vec<f64>)| {
            let best_right = choices
                .iter()
                .zip(*scores)
                .filter(|(choice, _)| choice.1)
                .map(|(_, score)| *score)
                .reduce(f64::max)?;
            Some(scores.iter().filter(|score| **score > best_right).count())
        };
        Ranks(cases.iter().map(rank).collect()).to_string()
    };
    names.report("Names", &training::ranker_weights(Relation::Name), ranks);
    counterparts.report("Counterparts", &training::ranker_weights(Relation::Counterpart), ranks);
    let sureness = |change: Change, cases: &[(&Choices, &Vec<f64>)]| {
        let judged = || {
            cases.iter().map(|(choices, scores)| {
                (choices[0].1, training::is_sure(change, scores[0] as f32))
            })
        };
        let (right, found) = (
            judged().filter(|pair| pair.1).map(|pair| pair.0),
            judged().filter(|pair| pair.0).map(|pair| pair.1),
        );
        format!("right among the sure {}, sure among the right {}", share(right), share(found))
    };
    for (change, cases) in [Change::Respelling, Change::Renaming].into_iter().zip(confidence) {
        cases.report(&format!("{change:?}"), &training::confidence_weights(change), |cases| {
            sureness(change, cases)
        });
    }
    Ok(())
}

fn add_pairs(trainer: &Trainer, file: &Path, training: &mut [Training; 2]) -> Result<()> {
    let sorted = |[one, other]: [String; 2]| if one < other { [one, other] } else { [other, one] };
    let pairs = cases::read::<LabelledPair>(file)?.into_iter();
    let labels: BTreeMap<_, _> = pairs
        .map(|pair| (sorted([text::key(&pair.term), text::key(&pair.name)]), pair.same))
        .collect();
    let (mut seen, mut unlabelled) = (BTreeSet::new(), Vec::new());
    let choices = |features: Vec<f32>, same: bool| {
        let zeros = vec![0.0; features.len()];
        vec![(features, same), (zeros, !same)]
    };
    for (keys, change, features) in trainer.findings() {
        let keys = sorted(keys);
        match labels.get(&keys) {
            _ if !seen.insert(keys.clone()) => {}
            Some(same) => training[change as usize].add(file, &keys[0], choices(features, *same)),
            None => unlabelled.extend((change == Change::Renaming).then_some((keys, features))),
        }
    }
    for (keys, features) in unlabelled.into_iter().step_by(UNLABELLED_STEP) {
        let renamings = &mut training[Change::Renaming as usize];
        renamings.add(Path::new("unlabelled"), &keys[0], choices(features, false));
    }
    Ok(())
}

impl Training {
    fn add(&mut self, file: &Path, key: &str, choices: Choices) {
        self.files.push(file.to_owned());
        self.cases.push(choices);
        self.groups.push(xxhash_rust::xxh64::xxh64(key.as_bytes(), 0) as usize);
    }

    /// Prints the cross-validated figures of each file, then the weights fitted to all cases.
    fn report(
        &self,
        title: &str,
        present: &[(&str, f32)],
        figures: impl Fn(&[(&Choices, &Vec<f64>)]) -> String,
    ) {
        if self.cases.is_empty() {
            return;
        }
        println!("{title}, cross-validated");
        let scores = fit::cross_validate(&self.cases, &self.groups, present.len());
        let mut judged = self.cases.iter().zip(&scores);
        for files in self.files.chunk_by(PartialEq::eq) {
            println!(
                "  {}: {}",
                files[0].display(),
                figures(&judged.by_ref().take(files.len()).collect::<Vec<_>>())
            );
        }
        println!("  {:<24} {:>7} {:>7}", "feature", "fitted", "present");
        for ((feature, present), fitted) in
            present.iter().zip(fit::fit(&self.cases.iter().collect::<Vec<_>>(), present.len()))
        {
            println!("  {feature:<24} {fitted:7.2} {present:7.2}");
        }
    }
}
