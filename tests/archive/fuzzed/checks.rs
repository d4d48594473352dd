//! What must hold for any input. Each function is one target of `fuzz/`, and panics at a fault.

use std::sync::LazyLock;

use erstwhile::{
    archive::{Answer, Archive, Request},
    pack::{Error, MemorySink, Pack, PieceId, Writer},
    readers::dates::{DayOrder, parse},
    search::{CompleteRequest, SearchRequest},
    tagger::{self, TagAnswer, TagRequest},
    time::Interval,
};

use super::letters::{BUILT, REQUESTS, ask, ask_sound};

/// A catalogue's date is refused, or gives days that ISO 8601 can write.
pub fn dates(written: &str) {
    let catalogued = [DayOrder::DayFirst, DayOrder::MonthFirst].map(|order| parse(written, order));
    let iso = written.parse::<Interval>().ok();
    for days in catalogued.into_iter().flatten().flatten().chain(iso) {
        assert!(days.first <= days.last);
        assert_eq!(days.to_string().parse(), Ok(days));
    }
}

/// Any text gets expressions that are in order, lie where they say, and can be read back.
pub fn tagger(text: &str) {
    let written = ["", "2013-03-21", "1861", "-9999", "9999-12-31"][text.len() % 5].parse().ok();
    let answer = TagRequest { text: text.into(), written, chronology: true }.answer();
    assert!(answer.timexes.iter().flat_map(|time| [time.start, time.end]).is_sorted());
    for time in &answer.timexes {
        assert!(text.chars().take(time.end).skip(time.start).eq(time.text.chars()));
    }
    serde_json::from_value::<TagAnswer>(serde_json::to_value(answer).unwrap()).unwrap();
    for span in tagger::stated_spans(text) {
        assert!(text.get(span.bytes).is_some_and(|words| !words.is_empty()));
    }
}

/// Any query is searched and completed, and the figures of its answer agree.
pub fn query(query: &str) {
    ask_sound(&CompleteRequest { query: query.into(), top: None }.into());
    match ask_sound(&SearchRequest { query: query.into(), ..SearchRequest::default() }.into()) {
        Answer::Search(found) => {
            assert!(
                found.complete <= found.total && found.hits.len() == found.total.min(10) as usize
            );
            assert!(found.hits.iter().all(|hit| hit.score.is_finite()));
            assert_eq!(found.groups.iter().map(|group| group.total).sum::<u32>(), found.total);
        }
        Answer::Failure(failure) => assert!(failure.error.contains("at most"), "{}", failure.error),
        other => panic!("{other:?}"),
    }
}

/// Any line that is understood as a request gets an answer.
pub fn requests(line: &[u8]) {
    if let Ok(request) = serde_json::from_slice(line) {
        ask_sound(&request);
    }
}

type Rows = Vec<(Vec<u8>, Vec<u8>)>;

static TABLES: LazyLock<Vec<(&str, Rows)>> = LazyLock::new(|| {
    let mut pack = Pack::open(BUILT.0.clone()).unwrap();
    let mut rows = |name| loop {
        match pack.table(name).starting_with(b"") {
            Err(Error::Lacking) => {
                pack.take_lacking().iter().for_each(|id| pack.supply(*id, &BUILT.1[id]).unwrap());
            }
            rows => {
                break Vec::from_iter(
                    rows.unwrap().iter().map(|row| (row.key().to_vec(), row.to_vec())),
                );
            }
        }
    };
    let tables = BUILT.0.tables.keys().map(|name| (name.as_str(), rows(name)));
    // The fst crate trusts its bytes, so only their hashes guard the dictionary's.
    tables.filter(|(name, rows)| *name != "dictionary" && !rows.is_empty()).collect()
});

/// The byte by which [`pack`] chooses a table.
pub fn table_number(name: &str) -> u8 {
    TABLES.iter().position(|table| table.0 == name).unwrap() as u8
}

static ASKED: LazyLock<Vec<Request>> =
    LazyLock::new(|| REQUESTS.lines().map(|line| serde_json::from_str(line).unwrap()).collect());

/// A pack whose hashes are right and whose content is wrong gives answers or errors.
///
/// The first bytes choose a table, a row and a place in it, and the rest overwrite that place. They
/// are also tried as a whole piece.
pub fn pack(input: &[u8]) {
    let [request, table, row, high, low, patch @ ..] = input else { return };
    let (name, mut rows) = TABLES[usize::from(*table) % TABLES.len()].clone();
    let row = usize::from(*row) * rows.len() / 256;
    let value = &mut rows[row].1;
    let start = usize::from(u16::from_be_bytes([*high, *low])) % (value.len() + 1);
    value.splice(start..value.len().min(start + patch.len()), patch.iter().copied());

    let (sink, mut manifest) = (MemorySink::default(), BUILT.0.clone());
    let writer = Writer::new(&sink);
    writer.table(name, 1 << 20, rows).unwrap();
    manifest.tables.extend(writer.finish(&[]).tables);
    let mut archive = Archive::open(manifest).unwrap();
    ask(&mut archive, &sink.into_pieces(), &ASKED[usize::from(*request) % ASKED.len()]);
    let id = PieceId::of(patch);
    let _ = archive.supply(id, &id.seal(patch));
}
