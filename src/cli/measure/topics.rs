//! `erstwhile measure topics`.

use std::path::PathBuf;

use anstream::println;
use anyhow::Result;
use serde::Deserialize;

use super::{cases, documents};
use crate::{
    index::{Corpus, Phrases, Terms},
    pack::{MemorySink, Writer},
    text::{self, Language},
    time::Interval,
    topics::{self, Headline},
};

/// Count the known events that are among the first topics of an English corpus, at the right time.
#[derive(clap::Args)]
pub(super) struct Arguments {
    /// Files or folders of texts.
    #[arg(required = true)]
    input: Vec<PathBuf>,
    /// A file with the columns event, time and terms (between semicolons), and tabs between them.
    #[arg(long)]
    events: PathBuf,
    /// How many topics count.
    #[arg(long, default_value_t = 150)]
    top: usize,
    /// Print those topics too.
    #[arg(long)]
    list: bool,
}

#[derive(Deserialize)]
struct Event {
    event: String,
    time: Interval,
    terms: String,
}

impl Event {
    /// Whether a topic overlaps the event, and has one of its terms within its own first four.
    fn is_told_by(&self, topic: &Headline) -> bool {
        let wanted: Vec<String> = self.terms.split(';').map(text::key).collect();
        let is_wanted = |term: &String| {
            text::runs_of(&text::key(term)).any(|run| wanted.iter().any(|key| key == run))
        };
        topic.from.hull(topic.to).overlap(self.time).is_some() && topic.terms.iter().any(is_wanted)
    }
}

pub(super) fn run(arguments: &Arguments) -> Result<()> {
    let events = cases::read::<Event>(&arguments.events)?;
    let mut corpus = Corpus::new(documents(&arguments.input)?, Language::English)?;
    let terms = Terms::new(Phrases::find(&corpus), &mut corpus, &[]);
    let topics = topics::build(&corpus, &terms, &Writer::new(&MemorySink::default()))?;
    let shown = |topic: &Headline| {
        format!("{:>4}  {}  {}", topic.rank, topic.from.hull(topic.to), topic.terms.join(", "))
    };
    if arguments.list {
        topics.iter().take(arguments.top).for_each(|topic| println!("{}", shown(topic)));
    }
    let is_found = |event: &Event| {
        let topic = topics.iter().find(|topic| event.is_told_by(topic));
        println!(
            "{:<28}{:<23}{}",
            event.event,
            event.time.to_string(),
            topic.map_or("none".into(), shown)
        );
        topic.is_some_and(|topic| topic.rank as usize <= arguments.top)
    };
    println!("among the first {}: {}", arguments.top, cases::share(events.iter().map(is_found)));
    Ok(())
}
