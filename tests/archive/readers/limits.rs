use erstwhile::readers::limits::*;

use super::*;

#[test]
fn nesting_past_the_limit_is_refused() {
    let deep = |open: &str| open.repeat(100_000);

    assert!(failure("a.jsonl", format!("{{\"text\": {}1}}", deep("["))).contains("limit of 128"));
    for (name, content) in [
        ("a.xml", format!("<TEI>{}", deep("<div>"))),
        ("a.html", deep("<div>")),
        ("a.md", deep("> ") + "a"),
    ] {
        assert!(failure(name, content).contains("nested deeper than the limit of 256"), "{name}");
    }
}

#[test]
fn text_past_the_limit_is_refused() {
    let text = "a".repeat(DOCUMENT_BYTES as usize + 1);
    assert_eq!(failure("a.txt", &text), "a.txt: the file is larger than the limit of 32 MB");
    assert_eq!(
        failure("a.jsonl", format!("{{\"text\": \"{text}\"}}")),
        "a.jsonl:1: the text is larger than the limit of 32 MB"
    );
    assert_eq!(
        failure("a.jsonl", text.repeat(2)),
        "a.jsonl:1: the line is larger than the limit of 64 MB"
    );
}

#[test]
fn expansion_past_the_limit_is_refused() {
    let megabyte = gzipped([&[b' '; 1 << 20][..], b"\n"].concat());
    assert!(failure("a.jsonl.gz", megabyte.repeat(1000)).contains("expands past the limit"));
    // The directory of a zip says how large its files are, and they are held to that.
    let mut zip = zipped(&[("a.txt", b"Some words")]);
    let size = zip.windows(4).position(|mark| mark == b"PK\x01\x02").unwrap() + 24;
    zip[size..size + 4].copy_from_slice(&4_000_000_000_u32.to_le_bytes());
    assert!(failure("a.zip", &zip).contains("expands past the limit"));
    zip[size..size + 4].copy_from_slice(&2_u32.to_le_bytes());
    assert!(failure("a.zip", &zip).starts_with("a.zip/a.txt: "));
}

#[test]
fn entities_of_a_dtd_are_not_expanded() {
    let tei = "<!DOCTYPE TEI [<!ENTITY far SYSTEM 'other.txt'>]><TEI><text>&far;</text></TEI>";
    assert_eq!(read("a.xml", tei).documents[0].text, "&far;");
}

#[test]
fn no_damage_makes_a_reader_panic() {
    let samples: [(&str, Vec<u8>); 9] = [
        ("a.html", documents::PAGE.into()),
        ("a.xml", documents::TEI.into()),
        ("b.xml", documents::METS.into()),
        ("c.xml", versions::EXPORT.into()),
        ("a.pdf", pdf::pdf(pdf::OPERATORS)),
        (
            "a.warc",
            versions::record(
                "response",
                "2001-01-01",
                "A",
                "200 OK\r\nTransfer-Encoding: chunked",
                b"2\r\nab\r\n0\r\n\r\n",
            ),
        ),
        ("a.xlsx", workbooks::workbook(&[("name='A'", &[&["date", "text"], &["@9", "a"]])])),
        ("a.csv", "title,date,text\n\"é\",1/2/1900,\"a\nb-\nc\"\n".into()),
        ("a.md", "---\ntitle: [a, {b: c}]\n---\n# [é](b)".into()),
    ];
    let mut random = fastrand::Rng::with_seed(8);
    for (name, whole) in samples.iter().cycle().take(2700) {
        let mut bytes = whole.clone();
        for _ in 0..random.usize(1..5) {
            let (from, to) = (random.usize(..bytes.len()), random.usize(..bytes.len()));
            bytes[to] = if random.bool() { bytes[from] } else { random.u8(..) };
        }
        let files = inputs(&[(name, &bytes), ("0042_0217_01.xml", documents::ALTO.as_bytes())]);
        let (reading, _) = readers::survey(files, &Options::default(), &|_| {});
        assert!(
            !problems(&reading).concat().contains("the file is damaged"),
            "{}",
            bytes.escape_ascii()
        );
    }
}
