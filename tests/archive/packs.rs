//! What is stored stays readable, and does not depend on the machine that built it.

use std::{
    fs,
    io::Write,
    path::Path,
    process::{Command, Stdio},
};

use serde_json::{Value, json};

use crate::{
    names::{assembly, planted},
    support::{Built, bracketed, column},
};

#[test]
fn a_pack_has_the_same_bytes_with_any_number_of_threads() {
    let [one, many] = [1, 5].map(|threads| {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        pool.install(|| Built::new(assembly(planted)).pieces)
    });
    assert!(one.len() > 50 && one == many);
}

/// `format-N.zip` is `letters.jsonl`, built with `--no-gazetteer`: its manifest and pieces.
#[test]
fn a_pack_of_every_format_still_answers() {
    let fixtures = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures");
    let letters = fs::read_to_string(fixtures.join("letters.jsonl")).unwrap();
    let letter: Value = serde_json::from_str(letters.lines().next().unwrap()).unwrap();
    let requests = [
        json!({"op": "search", "query": "\"people of\" nuvia 1900", "top": 1}),
        json!({"op": "document", "id": letter["id"]}),
        json!({"op": "names", "term": "nuvia", "at": "1905"}),
        json!({"op": "counterparts", "term": "brook", "at": "1905"}),
        json!({"op": "reformulate", "query": "nuvia trade", "at": "1905"}),
        json!({"op": "date", "text": letter["text"]}),
        json!({"op": "overview"}),
        json!({"op": "complete", "query": "nu"}),
        json!({"op": "facets"}),
        json!({"op": "trend", "terms": ["nuvia"]}),
        json!({"op": "nearest", "term": "nuvia"}),
        json!({"op": "why", "term": "nuvia", "other": "oldland"}),
        json!({"op": "rules"}),
        json!({"op": "decisions"}),
        json!({"op": "senses", "term": "tea"}),
        json!({"op": "changes"}),
        json!({"op": "topics"}),
    ];
    for format in 1..=erstwhile::pack::FORMAT {
        let mut ask = Command::new(env!("CARGO_BIN_EXE_erstwhile"));
        ask.arg("ask").arg(fixtures.join(format!("format-{format}.zip")));
        let mut ask = ask.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let lines: String = requests.iter().map(|request| format!("{request}\n")).collect();
        ask.stdin.take().unwrap().write_all(lines.as_bytes()).unwrap();
        let output = String::from_utf8(ask.wait_with_output().unwrap().stdout).unwrap();
        let answers: Vec<Value> = output.lines().map(|line| line.parse().unwrap()).collect();
        assert_eq!(answers.len(), requests.len());
        answers.iter().for_each(|answer| assert!(answer.get("error").is_none(), "{answer}"));

        assert!(bracketed(&answers[0]["hits"][0]["excerpt"]).contains("[people of Oldland]"));
        assert_eq!(answers[1]["title"], letter["title"]);
        assert_eq!(column(&answers[2]["terms"], "term")[0], "Oldland");
        assert_eq!(column(&answers[3]["terms"], "term")[0], "Ames");
        assert_eq!(answers[4]["queries"][0]["text"], "Oldland trade");
        assert!(answers[5]["year"].as_i64().unwrap() < 1920);
    }
}
