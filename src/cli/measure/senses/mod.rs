//! `erstwhile measure senses`.

mod change;
mod precision;
mod wordnet;

use std::path::PathBuf;

use anstream::println;
use anyhow::{Result, ensure};

use crate::{
    document::Document,
    index::{self, Calendar, Corpus, Index, Phrases, Terms},
    pack::{MemorySink, Pack, Writer},
    senses::{self, Concepts, SensesAnswer, SensesRequest},
    text::Language,
};
use wordnet::WordNet;

/// A noun is frequent from so many uses on.
const FREQUENT: u32 = 50;
/// It is common from so many uses in a million words on.
const COMMON: u64 = 10;

/// Judge the senses of an English corpus: against WordNet, for false change, and for planted change.
#[derive(clap::Args)]
pub(super) struct Arguments {
    /// Files or folders of texts.
    #[arg(required = true)]
    input: Vec<PathBuf>,
    /// Take only this measure.
    #[arg(long, value_enum)]
    only: Option<Only>,
    /// WordNet 3's database folder, as Debian's wordnet-base installs it.
    #[arg(long, default_value = "/usr/share/wordnet")]
    wordnet: PathBuf,
    /// A planted word has at least this share of the merged word's uses from its year on.
    #[arg(long, default_value_t = 0.25)]
    least_share: f32,
    /// Print the senses of this word too. It may be given several times.
    #[arg(long)]
    word: Vec<String>,
    /// Seeds the random splits and the planted cases.
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Only {
    Precision,
    FalseChange,
    PlantedChange,
}

pub(super) fn run(arguments: &Arguments) -> Result<()> {
    let wordnet = WordNet::read(&arguments.wordnet)?;
    let documents = super::documents(&arguments.input)?;
    let whole = Mined::new(documents.clone(), &wordnet)?;
    ensure!(!whole.nouns.is_empty(), "the corpus has no dated noun with {FREQUENT} uses");
    for word in &arguments.word {
        for sense in whole.senses(word, None)?.senses {
            let (terms, companions) = (sense.terms.join(", "), sense.companions.join(", "));
            println!("{word}  {}  {terms}; with {companions}", sense.from.hull(sense.to));
        }
    }
    let is_wanted = |measure| arguments.only.is_none_or(|only| only == measure);
    let random = || fastrand::Rng::with_seed(arguments.seed);
    if is_wanted(Only::Precision) {
        precision::report(&whole, &wordnet)?;
    }
    if is_wanted(Only::FalseChange) {
        change::report_false(&whole, &documents, &wordnet, random())?;
    }
    if is_wanted(Only::PlantedChange) {
        change::report_planted(&whole, documents, &wordnet, arguments.least_share, random())?;
    }
    Ok(())
}

/// A pack in memory with only what senses need.
struct Mined {
    pack: Pack,
    calendar: Calendar,
    /// The frequent words that WordNet has mostly as common nouns, commonest first.
    nouns: Vec<String>,
    /// How many of them are used at least [`COMMON`] times in a million words.
    common: usize,
}

impl Mined {
    fn new(documents: Vec<Document>, wordnet: &WordNet) -> Result<Mined> {
        let (mut corpus, sink) =
            (Corpus::new(documents, Language::English)?, MemorySink::default());
        let (terms, writer) =
            (Terms::new(Phrases::find(&corpus), &mut corpus, &[]), Writer::new(&sink));
        corpus.calendar.write(&writer)?;
        index::write_dictionary(&terms, &writer)?;
        senses::build(&corpus, &terms, &Concepts::new(&corpus, &terms), &writer)?;
        let mut pack = Pack::open(writer.finish(&[]))?;
        sink.into_pieces().into_iter().try_for_each(|(id, bytes)| pack.supply(id, &bytes))?;
        let frequent = terms.all[..terms.at_least(FREQUENT)].iter().filter(|term| {
            let is_word = term.is_content && term.words.len() == 1 && term.key.len() > 2;
            is_word
                && !term.is_proper()
                && term.series.total() > 0.0
                && wordnet.is_mostly_noun(&term.key)
        });
        Ok(Mined {
            pack,
            common: frequent
                .clone()
                .filter(|term| 1_000_000 * u64::from(term.count) >= COMMON * corpus.calendar.words)
                .count(),
            nouns: frequent.map(|term| term.key.clone()).collect(),
            calendar: corpus.calendar,
        })
    }

    /// The senses of a word: by the published method at a coefficient, or else by the default.
    fn senses(&self, term: &str, coefficient: Option<f32>) -> Result<SensesAnswer> {
        let request = SensesRequest { term: term.to_owned(), method: None, coefficient };
        Ok(senses::senses(&Index::open(&self.pack)?, &request)?)
    }
}

fn method_name(coefficient: Option<f32>) -> String {
    coefficient.map_or("default".to_owned(), |coefficient| format!("published, {coefficient}"))
}

fn ratio(part: usize, whole: usize) -> f32 {
    part as f32 / whole.max(1) as f32
}
