use erstwhile::{
    archive::Options,
    document::{Document, LoggedQuery},
};
use serde_json::{Value, json};

use crate::support::{Built, column, document};

fn ids(archive: &mut Built, mut request: Value) -> Vec<String> {
    request["op"] = "search".into();
    column(&archive.ask(request)["hits"], "id").into_iter().map(String::from).collect()
}

fn canals() -> Built {
    Built::of(&[
        ("1869", "The canal is open, and the canal is wide."),
        ("1956-11-05", "Troops landed beside the canal this morning."),
        ("1975", "The canal, closed since the war, is open again."),
        ("1990", "In November 1956 the canal was blocked by sunken ships."),
        ("2011", "Resolution 1973 does not concern any canal."),
    ])
}

#[test]
fn a_stated_time_is_understood_at_every_granularity() {
    let mut archive = canals();
    for (query, text, from, to) in [
        ("tsunami 2005", "2005", json!("2005"), json!("2005")),
        ("suez november 1956", "november 1956", json!("1956-11"), json!("1956-11")),
        ("berlin october 27, 1961", "october 27, 1961", json!("1961-10-27"), json!("1961-10-27")),
        ("railroads 1880s", "1880s", json!("1880"), json!("1889")),
        ("slavery before 1860", "before 1860", json!(null), json!("1859")),
        ("trade since 1990", "since 1990", json!("1990"), json!(null)),
        ("war 1914-18", "1914-18", json!("1914"), json!("1918")),
        ("musket 18th century", "18th century", json!("1700"), json!("1799")),
    ] {
        let answer = archive.ask(json!({"op": "search", "query": query}));
        assert_eq!(answer["times"], json!([{"text": text, "from": from, "to": to}]), "{query}");
    }
}

#[test]
fn a_time_ranks_by_publication_and_by_content_in_both_models() {
    let mut archive = canals();
    for ranking in ["mixture", "probabilistic"] {
        let mut found = |dimension| {
            ids(
                &mut archive,
                json!({"query": "canal 1956", "ranking": ranking, "dimension": dimension}),
            )
        };
        let mut both = found("both");
        assert_eq!(both.len(), 5);
        both[..2].sort();
        assert_eq!(both[..2], ["1956-11-05", "1990"]);
        assert_eq!(found("publication")[0], "1956-11-05");
        assert_eq!(found("content")[0], "1990");
    }
    assert_eq!(ids(&mut archive, json!({"query": "canal before 1900"}))[0], "1869");
    assert_eq!(ids(&mut archive, json!({"query": "canal 1970s", "alpha": 1}))[0], "1975");
    assert_eq!(ids(&mut archive, json!({"query": "canal 1970s", "alpha": 0}))[0], "1869");
    assert!(
        archive.ask(json!({"op": "search", "query": "canal", "alpha": 2}))["error"].is_string()
    );
}

#[test]
fn a_time_alone_finds_what_was_written_then_and_what_tells_of_it() {
    let mut found = ids(&mut canals(), json!({"query": "1950s"}));
    found.sort();
    assert_eq!(found, ["1956-11-05", "1990"]);
}

#[test]
fn a_number_that_is_no_time_matches_as_text() {
    let mut archive = canals();
    for request in [
        json!({"query": "Resolution 1973"}),
        json!({"query": "\"1973\""}),
        json!({"query": "1973", "timeless": true}),
    ] {
        assert_eq!(ids(&mut archive, request.clone()), ["2011"], "{request}");
    }
    assert_eq!(archive.ask(json!({"op": "search", "query": "Article 19"}))["times"], json!([]));
}

/// Thirty years of reports, with floods mostly in 1921.
fn floods() -> Vec<Document> {
    let report = |number: i32| {
        let year = 1900 + number / 8;
        let news = match (year, number % 40) {
            (1921, _) => "A flood broke the Miller Dam, and the levee too.",
            (_, 0) => "A flood, a flood was feared.",
            _ => "The harvest came in as usual.",
        };
        let mut report = document(&year.to_string(), &format!("The council met. {news}"));
        report.record.id = number.to_string();
        report
    };
    (0..240).map(report).collect()
}

#[test]
fn a_clear_burst_is_offered_ranks_and_gives_its_terms() {
    let mut archive = Built::new(floods());
    let answer = archive.ask(json!({"op": "search", "query": "flood"}));
    let burst = &answer["periods"][0];
    assert_eq!(
        (&burst["from"], &burst["to"], &burst["source"], &burst["ranks"]),
        (&json!("1921"), &json!("1921"), &json!("burst"), &json!(true))
    );
    assert_eq!(answer["periods"][1]["source"], "language_model");
    let first = |answer: Value| answer["hits"][0]["date"].clone();
    assert_eq!(first(archive.ask(json!({"op": "search", "query": "flood", "alpha": 0.5}))), "1921");
    assert_eq!(
        first(archive.ask(json!({"op": "search", "query": "flood", "timeless": true}))),
        "1900"
    );
    assert_eq!(archive.ask(json!({"op": "search", "query": "council"}))["periods"], json!([]));

    let refined =
        archive.ask(json!({"op": "refine", "query": "flood", "from": "1921", "to": "1921"}));
    let terms = column(&refined["terms"], "term");
    assert!(
        terms.contains(&"levee") && !terms.contains(&"council") && !terms.contains(&"flood"),
        "{terms:?}"
    );
}

#[test]
fn a_query_log_points_to_a_time_and_is_not_published() {
    let asked = |query: &str, year: i32| LoggedQuery {
        query: query.into(),
        date: year.to_string().parse().ok(),
    };
    let mut query_log: Vec<_> = (1900..1930).map(|year| asked("my private worry", year)).collect();
    query_log.extend((0..9).map(|_| asked("Harvests", 1912)));
    let mut archive = Built::with(floods(), &Options { query_log, ..Options::default() });
    let answer = archive.ask(json!({"op": "search", "query": "harvest"}));
    assert_eq!(
        (&answer["periods"][0]["source"], &answer["hits"][0]["date"]),
        (&json!("query_log"), &json!("1912"))
    );
    let inflated = archive
        .pieces
        .values()
        .map(|piece| miniz_oxide::inflate::decompress_to_vec(piece).unwrap());
    assert!(inflated.into_iter().all(|bytes| !String::from_utf8_lossy(&bytes).contains("worry")));
}

#[test]
fn hits_are_grouped_at_a_granularity_that_suits_their_spread() {
    let mut archive = Built::new(floods());
    let groups = archive.ask(json!({"op": "search", "query": "council"}))["groups"].clone();
    assert_eq!(column(&groups, "period")[..2], ["1900/1904", "1905/1909"]);
    assert_eq!(
        (&groups[0]["total"], groups[0]["hits"].as_array().unwrap().len()),
        (&json!(40), 10)
    );
    let narrow =
        archive.ask(json!({"op": "search", "query": "council", "from": "1910", "to": "1912"}));
    assert_eq!(column(&narrow["groups"], "period"), ["1910", "1911", "1912"]);
}

fn version(url: &str, date: &str, text: &str) -> Document {
    let mut version = document(date, text);
    (version.record.id, version.record.url) = (format!("{url} {date}"), Some(url.into()));
    version
}

#[test]
fn a_page_is_found_once_and_as_it_stood() {
    let mut gone = version("sale", "2003-01-01", "The pope mobile is for sale.");
    gone.record.valid_to = erstwhile::time::Day::new(2003, 6, 30);
    let mut archive = Built::new(vec![
        version("pope", "2001-01-01", "The pope is John Paul."),
        version("pope", "2003-01-01", "The pope is John Paul."),
        version("pope", "2005-04-19", "The pope is Benedict."),
        gone,
    ]);
    let answer = archive.ask(json!({"op": "search", "query": "john paul"}));
    assert_eq!(
        (&answer["total"], &answer["hits"][0]["version"]),
        (&json!(1), &json!({"valid_to": "2005-04-18", "others": 1}))
    );
    let mut as_of = |time: &str| {
        let mut found = ids(&mut archive, json!({"query": "pope", "as_of": time}));
        found.sort();
        found
    };
    assert_eq!(as_of("2000"), [""; 0]);
    assert_eq!(as_of("2003-06"), ["pope 2003-01-01", "sale 2003-01-01"]);
    assert_eq!(as_of("2005-04-18"), ["pope 2003-01-01"]);
    assert_eq!(as_of("2005-04-19"), ["pope 2005-04-19"]);
}

#[test]
fn coalesced_postings_answer_as_a_scan_of_the_valid_versions_does() {
    let (mut random, words) = (fastrand::Rng::with_seed(9), ["tea", "tax", "ship", "wool"]);
    let mut history = Vec::new();
    for page in ["a", "b", "c"] {
        let mut text = ["tea"; 4];
        for year in (2000..2020).filter(|year| year % 3 != page.as_bytes()[0] as i32 % 3) {
            text[random.usize(..4)] = words[random.usize(..4)];
            history.push((page, year, text.join(" ")));
        }
    }
    let mut archive = Built::new(
        history.iter().map(|(page, year, text)| version(page, &year.to_string(), text)).collect(),
    );
    for year in 1999..2021 {
        for wanted in ["tea", "ship", "wool tax"] {
            let valid =
                |page| history.iter().rfind(|version| version.0 == page && version.1 <= year);
            let holding = ["a", "b", "c"]
                .into_iter()
                .filter_map(valid)
                .filter(|version| version.2.contains(wanted));
            let mut found =
                ids(&mut archive, json!({"query": format!("\"{wanted}\""), "as_of": year}));
            found.sort();
            assert_eq!(
                found,
                holding.map(|(page, year, _)| format!("{page} {year}")).collect::<Vec<_>>()
            );
        }
    }
}

#[test]
fn a_document_has_a_content_time_beside_its_date() {
    let answer = canals().ask(json!({"op": "document", "id": "1990"}));
    assert_eq!(
        (&answer["date"], &answer["times"]["content_time"]),
        (&json!("1990"), &json!("1956-11"))
    );
}

#[test]
fn the_year_that_a_query_stops_short_of_is_not_searched() {
    let mut archive = Built::of(&[
        ("1859", "Slavery is an old wrong."),
        ("1860", "Slavery in 1860, and 1860 again."),
    ]);
    let hits =
        archive.ask(json!({"op": "search", "query": "slavery before 1860", "alpha": 0}))["hits"]
            .clone();
    assert!(hits[0]["score"] == 1.0 && hits[0]["id"] == "1859", "{hits}");
}

#[test]
fn each_group_can_give_its_own_best_hits() {
    let answer = canals().ask(json!({"op": "search", "query": "canal", "grouped": true, "top": 1}));
    assert_eq!(
        column(&answer["groups"], "period"),
        ["1869/1879", "1940/1959", "1960/1979", "1980/1999", "2000/2011"]
    );
    assert_eq!(column(&answer["hits"], "id"), ["1869", "1956-11-05", "1975", "1990", "2011"]);
}
