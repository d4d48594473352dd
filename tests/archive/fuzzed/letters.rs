//! The small archive that the checks ask.

use std::{collections::BTreeMap, io, sync::LazyLock};

use erstwhile::{
    archive::{self, Answer, Archive, Options, Request},
    document::{Document, Record},
    pack::{Manifest, MemorySink, PieceId},
};

/// One request of each kind, a line each.
pub const REQUESTS: &str = include_str!("requests.jsonl");

/// The manifest and the pieces of the archive.
pub static BUILT: LazyLock<(Manifest, BTreeMap<PieceId, Vec<u8>>)> = LazyLock::new(|| {
    let sink = MemorySink::default();
    let built = archive::build((0..24).map(letter).collect(), &Options::default(), &sink, &());
    (built.unwrap().manifest, sink.into_pieces())
});

/// Ceylon becomes Sri Lanka. Some letters are versions of one page, and one has no date.
fn letter(number: usize) -> Document {
    let (year, name) = (1960 + number, if number < 12 { "Ceylon" } else { "Sri Lanka" });
    let news = format!(
        "The tea from {name} reached the harbour of Colombo on 4 May {year}, with the co-operation \
         of the crew. Rice, rubber and tea are dear in {name}, as they were in the 1930s. "
    );
    let weather = "The rains have come, and all of the roads to the hills are under water. ";
    let record = Record {
        id: format!("letter-{number}"),
        date: year.to_string().parse().ok().filter(|_| number != 7),
        title: format!("News from {name}"),
        author: Some(["Ada", "Ben"][number % 2].into()),
        url: number.is_multiple_of(5).then(|| "https://example.org/news".into()),
        ..Record::default()
    };
    Document {
        record,
        text: news.repeat(1 + number % 8) + &weather.repeat(8),
        ..Document::default()
    }
}

/// The answer of an archive that may have further pieces. It must be fit to send.
pub fn ask(
    archive: &mut Archive,
    further: &BTreeMap<PieceId, Vec<u8>>,
    request: &Request,
) -> Answer {
    let load = |id| further.get(&id).or(BUILT.1.get(&id)).cloned();
    let answer = archive.ask_loading(request, |id| load(id).ok_or(io::ErrorKind::NotFound.into()));
    serde_json::to_string(&answer).unwrap();
    answer
}

/// The answer of the sound archive, which stays open from one input to the next.
pub fn ask_sound(request: &Request) -> Answer {
    thread_local! {
        static SOUND: std::cell::RefCell<Archive> = Archive::open(BUILT.0.clone()).unwrap().into();
    }
    SOUND.with_borrow_mut(|archive| ask(archive, &BTreeMap::new(), request))
}
