//! The order in which a pack is built.

use std::io;

use super::overview;
use crate::{
    dating,
    document::{Document, LoggedQuery},
    index::{self, Calendar, Corpus, Phrases, Terms, TextWriter, TooManyWords},
    names,
    pack::{Manifest, Sink, Writer},
    search, senses,
    text::Language,
    topics,
};

/// What a curator decides about a pack.
#[derive(Clone, Debug, Default)]
pub struct Options {
    /// The language of the texts.
    pub language: Language,
    /// What concerns names.
    pub names: names::Options,
    /// What people have searched for, and when. The pack holds none of its queries.
    pub query_log: Vec<LoggedQuery>,
}

/// A step of a build.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stage {
    /// What is being done, as in "Finding names".
    pub name: &'static str,
    /// The share of the build that is done when this step starts, from 0 to 1.
    pub done: f32,
}

/// Is told how a build gets on.
pub trait Progress: Sync {
    /// A step starts.
    fn stage(&self, stage: Stage);
}

/// Nobody is told.
impl Progress for () {
    fn stage(&self, _: Stage) {}
}

/// A finished pack.
#[derive(Clone, Debug)]
pub struct Built {
    /// Its manifest. The pieces went to the sink.
    pub manifest: Manifest,
    /// What it holds.
    pub summary: Summary,
}

/// What a build found.
#[derive(Clone, Debug)]
pub struct Summary {
    /// The dates and sizes of the archive.
    pub calendar: Calendar,
    /// How many distinct terms it has.
    pub terms: usize,
    /// The renamings that search follows unasked, the most telling first.
    pub renamings: Vec<names::Renaming>,
    /// How well it dates texts of a few lengths. Empty if it cannot date any.
    pub dating: Vec<dating::Accuracy>,
    /// The bytes of each table.
    pub sizes: Vec<(String, u64)>,
}

/// Why a build failed.
#[derive(Debug, thiserror::Error)]
pub enum BuildError {
    /// There is nothing to build from.
    #[error("there are no documents")]
    Empty,
    /// The corpus is past a limit.
    #[error(transparent)]
    TooManyWords(#[from] TooManyWords),
    /// The sink did not take a piece.
    #[error("a piece of the archive cannot be written: {0}")]
    Sink(#[from] io::Error),
}

/// Builds the pack of these documents. The bytes are the same with any number of threads.
pub fn build(
    documents: Vec<Document>,
    options: &Options,
    sink: &dyn Sink,
    progress: &dyn Progress,
) -> Result<Built, BuildError> {
    if documents.is_empty() {
        return Err(BuildError::Empty);
    }
    let stage = |name, done| progress.stage(Stage { name, done });
    let writer = Writer::new(sink);

    stage("Storing texts", 0.0);
    let (mut texts, mut mentions) =
        (TextWriter::new(&documents, &writer)?, search::MentionWriter::default());
    let mut corpus = Corpus::showing(documents, options.language, &mut |documents| {
        if options.language == Language::English {
            mentions.add(documents);
        }
        texts.add(documents);
    })?;
    texts.finish(&corpus.documents)?;
    mentions.finish(&writer)?;
    corpus.calendar.write(&writer)?;
    index::write_facets(&corpus, &writer)?;
    search::write_query_log(&options.query_log, options.language, &writer)?;

    stage("Learning to date", 0.13);
    let dating = dating::build(&corpus, &writer)?;
    // Nothing after dating reads a text, and what follows needs the room.
    corpus.documents.iter_mut().for_each(|document| document.text = String::new());

    stage("Finding phrases", 0.23);
    let phrases = Phrases::find(&corpus);

    stage("Indexing", 0.28);
    index::write_postings(&corpus, &phrases, &writer)?;

    stage("Counting terms", 0.33);
    let offensive = names::offensive_terms(&corpus, &options.names);
    let terms = Terms::new(phrases, &mut corpus, &offensive);
    index::write_dictionary(&terms, &writer)?;
    index::write_company(&corpus, &terms, &writer)?;
    dating::choose_riddles(&corpus, &terms, &writer)?;

    stage("Finding topics", 0.42);
    let headlines = topics::build(&corpus, &terms, &writer)?;

    stage("Finding senses", 0.45);
    let concepts = senses::Concepts::new(&corpus, &terms);
    let changes = senses::build(&corpus, &terms, &concepts, &writer)?;

    stage("Finding names", 0.65);
    let shared_senses = &|term, other| concepts.shared(term, other);
    let sources = names::Sources { query_log: &options.query_log, shared_senses };
    let renamings = names::build(&corpus, &terms, sources, &options.names, &writer)?;
    overview::write(&corpus, &terms, &renamings, &changes, &headlines, &writer)?;

    let summary = Summary {
        calendar: corpus.calendar,
        terms: terms.all.len(),
        renamings,
        dating,
        sizes: writer.sizes(),
    };
    let preload = [&index::SEARCH_TABLES[..], &[names::ALIASES_TABLE]].concat();
    Ok(Built { manifest: writer.finish(&preload), summary })
}
