use super::*;

const ONE: &str = r#"{"id": "a", "date": "1948-02-04", "title": "Fête", "text": "Ceylon is free.", "country": "LKA", "note": "secret"}"#;
const TWO: &str =
    r#"{"year": 1972, "text": "Sri Lanka", "links": [{"target": "Sri Lanka", "text": "Ceylon"}]}"#;

#[test]
fn lines_and_arrays_give_the_same_documents_however_saved() {
    let lines = format!("{ONE}\n{TWO}\n");
    let clean = read("a.jsonl", &lines);
    assert_eq!(shown(&clean), ["1948-02-04 | Fête | Ceylon is free.", "1972 |  | Sri Lanka"]);
    assert_eq!(links(&clean, 1), [("Ceylon", "Sri Lanka")]);
    for (name, bytes) in [
        ("a.jsonl.gz", [gzipped(format!("{ONE}\n")), gzipped(TWO)].concat()),
        ("a.jsonl", format!("\u{feff}{ONE}\r\n\r\n{TWO}").into()),
        ("a.jsonl", utf16(&lines)),
        ("a.jsonl", windows_1252(&lines)),
        ("a.json", lines.clone().into()),
        ("stdin", lines.clone().into()),
        ("a.json", format!("[{ONE},{TWO}]").into()),
        ("a.json", format!("[\n {ONE},\n {TWO}\n]\n").into()),
        ("a.json", format!("{{\n\"title\": \"All\", \"items\": [{ONE},{TWO}]\n}}").into()),
        ("a.zip", zipped(&[("in/a.jsonl", lines.as_bytes()), ("__MACOSX/in/._a.jsonl", b"\0")])),
    ] {
        assert_eq!(read(name, bytes).documents, clean.documents, "{name}");
    }
}

#[test]
fn only_the_fields_asked_for_are_published() {
    let reading = read("a.jsonl", ONE);
    assert_eq!(reading.documents[0].source.as_deref(), Some("LKA"));
    assert!(!format!("{:?}", reading.documents).contains("secret"));
    let unpublished = reading.report.columns.iter().filter(|column| !column.published);
    assert_eq!(unpublished.map(|column| &*column.name).collect::<Vec<_>>(), ["country", "note"]);

    let asking = |field: &str| Options { fields: vec![field.into()], ..Options::default() };
    let reading = read_with(&[("a.jsonl", ONE.as_bytes())], &asking("Country")).unwrap();
    assert_eq!(reading.documents[0].record.fields, [("Country".into(), "LKA".into())]);
    let mistyped = read_with(&[("a.jsonl", ONE.as_bytes())], &asking("contry")).unwrap_err();
    assert!(mistyped.to_string().starts_with("no file has a column \"contry\""));
}

#[test]
fn a_broken_line_fails_the_reading_unless_it_may_be_skipped() {
    let lines = format!("{ONE}\n{{\"text\": \"cut\n{{\"title\": \"No text\"}}\n{TWO}");
    assert_eq!(
        failure("a.jsonl", &lines),
        "a.jsonl:2: not valid JSON: EOF while parsing a string at column 13\na.jsonl:3: there is no \"text\""
    );
    let skipping = Options { skip_broken: true, ..Options::default() };
    let reading = read_with(&[("a.jsonl", lines.as_bytes())], &skipping).unwrap();
    assert_eq!((reading.report.documents, reading.report.skipped()), (2, 2));
    assert!(
        failure("a.json", format!("[\n{ONE},\n7\n]")).starts_with("a.json:3: expected an object")
    );
}

#[test]
fn a_truncated_gzip_file_is_broken() {
    let whole = gzipped(format!("{ONE}\n{TWO}\n"));
    assert!(failure("a.jsonl.gz", &whole[..whole.len() - 20]).starts_with("a.jsonl.gz: "));
}

#[test]
fn every_document_gets_an_identifier_of_its_own() {
    let lines = [r#""""#, r#""1""#, r#""x""#, r#""x""#, r#""x-2""#]
        .map(|id| format!("{{\"id\": {id}, \"text\": \"t\"}}"));
    let reading = read("a.jsonl", lines.join("\n"));
    let ids: Vec<_> = reading.documents.iter().map(|document| &*document.record.id).collect();
    assert_eq!(ids, ["1-2", "1", "x", "x-3", "x-2"]);
    assert_eq!(
        problems(&reading),
        ["Noted a.jsonl:4: the id \"x\" is taken, so this one is \"x-3\""]
    );
}
