use super::*;

pub fn record(kind: &str, day: &str, digest: &str, head: &str, body: &[u8]) -> Vec<u8> {
    let block = [format!("HTTP/1.1 {head}\r\n\r\n").as_bytes(), body].concat();
    let header = format!(
        "WARC/1.1\r\nWARC-Type: {kind}\r\nWARC-Target-URI: <http://example.org/a/b>\r\nWARC-Date: {day}T10:00:00Z\r\n\
         WARC-Payload-Digest: {digest}\r\ncontent-length: {}\r\n\r\n",
        block.len()
    );
    [header.as_bytes(), &block, b"\r\n\r\n"].concat()
}

pub const EXPORT: &str = "<mediawiki><siteinfo><base>https://w.example/wiki/Main_Page</base></siteinfo>
    <page><title>Sri Lanka</title><ns>0</ns><id>1</id>
    <revision><id>10</id><timestamp>2004-01-02T03:04:05Z</timestamp><contributor><ip>192.0.2.1</ip></contributor>
    <text>{{Box|a={{b}}}}'''Ceylon''' is an [[island]]&lt;ref&gt;Cite&lt;/ref&gt; near [[india#South|Bharat]].[[File:M.png|A [[map]]]]\n== Tea ==\n* [https://t.example Leaves]&amp;nbsp;grow\n[[de:Ceylon]]</text></revision>
    <revision><id>11</id><timestamp>2005-06-07T00:00:00Z</timestamp><text>{|\n! class=x | Tea || Rice\n|}</text></revision></page>
    <page><title>Ceylon</title><ns>0</ns><revision><id>12</id><timestamp>2005-06-07T00:00:00Z</timestamp><text>#REDIRECT [[Sri_Lanka]]</text></revision></page>
    <page><title>Talk:Ceylon</title><ns>1</ns><revision><id>13</id><text>Chat</text></revision></page></mediawiki>";

#[test]
fn captures_in_several_files_become_versions_of_one_page() {
    let packed = gzipped("<title>T</title>First <a href=c>link</a>");
    let chunked =
        [format!("{:x}\r\n", packed.len()).as_bytes(), &packed, b"\r\n0\r\n\r\n"].concat();
    let early = [
        record("request", "2001-01-01", "-", "GET", b""),
        record(
            "response",
            "2001-01-01",
            "A",
            "200 OK\r\nTransfer-Encoding: chunked\r\nContent-Encoding: gzip",
            &chunked,
        ),
        record("revisit", "2002-01-01", "A", "200 OK", b""),
        record(
            "response",
            "2003-01-01",
            "B",
            "200 OK\r\nContent-Type: text/html",
            b"<title>T</title>Second",
        ),
    ];
    let late = [
        record("revisit", "2004-01-01", "A", "200 OK", b""),
        record("response", "2005-01-01", "C", "404 Not Found", b"Gone"),
        record("response", "2006-01-01", "D", "200 OK\r\nContent-Type: image/png", b"PNG"),
    ];
    let files = [("1.warc.gz", &early.map(gzipped).concat()[..]), ("2.warc", &late.concat())];
    let reading = read_with(&files, &Options::default()).unwrap();
    assert_eq!(
        shown(&reading),
        ["2001-01-01 | T | First link", "2003-01-01 | T | Second", "2004-01-01 | T | First link"]
    );
    assert_eq!(links(&reading, 0), [("link", "http://example.org/a/c")]);
    assert!(
        reading
            .documents
            .iter()
            .all(|version| version.record.url.as_deref() == Some("http://example.org/a/b"))
    );
    assert_eq!(reading.documents[2].record.valid_to.unwrap().to_string(), "2004-12-31");
    assert_eq!(reading.report.skipped(), 3);
}

#[test]
fn a_cut_off_archive_is_broken() {
    let whole = record("response", "2001-01-01", "A", "200 OK", b"Some words of a page");
    assert_eq!(
        failure("a.warc", &whole[..whole.len() - 9]),
        "a.warc: record 1: the file ends within it"
    );
    assert!(failure("a.xml", EXPORT.replace("</mediawiki>", "")).contains("the file ends within"));
}

#[test]
fn revisions_become_versions_and_their_links_and_redirects_are_kept() {
    let reading = read("history.xml", EXPORT);
    assert_eq!(
        shown(&reading),
        [
            "2004-01-02 | Sri Lanka | Ceylon is an island near Bharat.\n\nTea\n\nLeaves\u{a0}grow",
            "2005-06-07 | Sri Lanka | Tea Rice",
            "2005-06-07 | Ceylon | Ceylon → Sri Lanka",
        ]
    );
    assert_eq!(links(&reading, 0), [("island", "Island"), ("Bharat", "India")]);
    assert_eq!(links(&reading, 2), [("Ceylon", "Sri Lanka")]);
    assert_eq!(
        reading.documents[1].record.url.as_deref(),
        Some("https://w.example/wiki/Sri_Lanka")
    );
    assert_eq!(problems(&reading), ["Skipped history.xml:4: \"Talk:Ceylon\" is not an article"]);
}
