use super::*;

pub const PAGE: &str = r#"<!doctype html><title>A &amp; B</title><meta name=DC.date content="21 May 1947">
    <style>p { color: red }</style><script>if (a<b) hidden()</script>
    <header>Masthead</header><nav><a href="/">Home</a></nav><div class="wide sidebar">Links</div>
    <h1>Head</h1><p>An inter-
    national <b>b</b>ody in <a href="../ceylon.html#top">Ceylon</a>.<p hidden>No<p>One<br>two
    <table><tr><td>a<td>b</table><footer>Imprint</footer>"#;

pub const TEI: &str = r#"<?xml version="1.0" encoding="ISO-8859-1"?>
    <TEI xmlns="http://www.tei-c.org/ns/1.0"><teiHeader><fileDesc>
    <titleStmt><title>To <persName>Anne</persName></title><author>J. Writer</author></titleStmt>
    <publicationStmt><date>2015</date><availability><licence>CC0</licence></availability></publicationStmt></fileDesc>
    <profileDesc><creation><date notBefore="1818" notAfter="1819-03"/></creation></profileDesc></teiHeader>
    <text><body><p>I <choice><orig>shew</orig><reg>show</reg></choice>you <del>no</del><add>the</add> ca&#102;é
    to-<lb break="no"/>
    gether<note resp="ed">Modern words.</note>&mdash;<fw>12</fw>adieu.</p><lg><l>One</l><l>Two</l></lg></body></text></TEI>"#;

pub const ALTO: &str = r#"<alto xmlns="http://www.loc.gov/standards/alto/ns-v4#"><Layout><Page><PrintSpace>
    <TextBlock ID="B1"><TextLine><String CONTENT="MASTHEAD"/></TextLine></TextBlock>
    <TextBlock ID="B2"><TextLine><String ID="W1" CONTENT="Coal"/><SP/><String CONTENT="du" SUBS_TYPE="HypPart1" SUBS_CONTENT="duties"/><HYP CONTENT="-"/></TextLine>
    <TextLine><String ID="W3" CONTENT="ties" SUBS_TYPE="HypPart2" SUBS_CONTENT="duties"/></TextLine></TextBlock>
    <TextBlock ID="B3"><TextLine><String CONTENT="Na"/><HYP CONTENT="¬"/></TextLine><TextLine><String CONTENT="vy"/></TextLine></TextBlock>
    </PrintSpace></Page></Layout></alto>"#;

pub const METS: &str = r##"<m:mets xmlns:m="http://www.loc.gov/METS/" xmlns:x="http://www.w3.org/1999/xlink">
    <m:dmdSec ID="D0"><mods><titleInfo><title>The Gazette</title></titleInfo><originInfo><dateIssued>17.02.1824</dateIssued></originInfo></mods></m:dmdSec>
    <m:dmdSec ID="D1"><mods><titleInfo><title>COAL</title></titleInfo></mods></m:dmdSec>
    <m:fileSec><m:file ID="F1"><m:FLocat x:href="0042_0217_01.xml"/></m:file><m:file ID="F2"><m:FLocat x:href="0042_0217_02.xml"/></m:file></m:fileSec>
    <m:structMap TYPE="LOGICAL"><m:div TYPE="ISSUE" DMDID="D0"><m:div ID="A1" TYPE="ARTICLE" DMDID="D1"/>
    <m:div ID="A2" TYPE="ARTICLE" LABEL="NAVY"><m:fptr><m:area FILEID="F1" BETYPE="IDREF" BEGIN="B3"/></m:fptr></m:div></m:div></m:structMap>
    <m:structMap TYPE="PHYSICAL"><m:div ID="P1"><m:fptr><m:area FILEID="F1" BEGIN="W1" END="W3"/></m:fptr></m:div></m:structMap>
    <m:structLink><m:smLinkGrp><m:smLocatorLink x:href="#A1"/><m:smLocatorLink x:href="#P1"/></m:smLinkGrp></m:structLink></m:mets>"##;

#[test]
fn a_text_is_dated_by_its_front_matter_or_else_by_its_name() {
    assert_eq!(
        shown(&read("letters/to_Anne_1912-09-08.txt", "Dear Anne")),
        ["1912-09-08 | to Anne 1912-09-08 | Dear Anne"]
    );
    let yaml = "---\ntitle: 'A: B'\ndate: 1950s\nauthors: [X, Y]\nnotes:\n  text: secret\ncontent: secret\n---\nWords";
    let reading = read("1912.txt", yaml);
    assert_eq!(shown(&reading), ["1950/1959 | A: B | Words"]);
    assert_eq!(reading.documents[0].record.author.as_deref(), Some("X; Y"));
    assert_eq!(
        shown(&read("a.md", "+++\ndate = 1912-09-08\n+++\nWords")),
        ["1912-09-08 | a | Words"]
    );
    assert_eq!(
        shown(&read("a.txt", "---\nA rule\n---\nWords")),
        [" | a | ---\nA rule\n---\nWords"]
    );
}

#[test]
fn markdown_loses_its_marks_and_keeps_its_links() {
    let reading = read("a.md", "# Head\n\nSome *words* on [Siam](thailand.md).\n\n- one\n- two\n");
    assert_eq!(shown(&reading), [" | Head | Head\n\nSome words on Siam.\n\none\n\ntwo"]);
    assert_eq!(links(&reading, 0), [("Siam", "/thailand.md")]);
}

#[test]
fn navigation_and_markup_are_not_text() {
    let reading = read("a.html", PAGE);
    assert_eq!(
        shown(&reading),
        ["1947-05-21 | A & B | Head\n\nAn international body in Ceylon.\n\nOne\ntwo\n\na b"]
    );
    assert_eq!(links(&reading, 0), [("Ceylon", "/ceylon.html")]);
    assert_eq!(
        shown(&read("a.html", "<div>Around</div><main><header>Own</header>Words</main>")),
        [" | a | Own\n\nWords"]
    );
}

#[test]
fn tei_gives_what_the_writer_left_and_when() {
    let reading = read("a.xml", windows_1252(TEI));
    assert_eq!(
        shown(&reading),
        ["1818-01/1819-03 | To Anne | I shew you the café together—adieu.\n\nOne\nTwo"]
    );
    assert_eq!(reading.documents[0].record.rights.as_deref(), Some("CC0"));
    assert!(failure("a.xml", TEI.replace("</l></lg>", "</lg>")).starts_with("a.xml: line 8: "));
}

#[test]
fn an_alto_page_alone_is_one_document() {
    assert_eq!(
        shown(&read("g_18240217_01.xml", ALTO)),
        ["1824-02-17 | g 18240217 01 | MASTHEAD\n\nCoal duties\n\nNavy"]
    );
}

#[test]
fn mets_parts_its_pages_into_articles_and_loses_no_word() {
    let files = [("g_0217_01.xml", ALTO.as_bytes()), ("g_0217_mets.xml", METS.as_bytes())];
    let reading = read_with(&files, &Options::default()).unwrap();
    assert_eq!(
        shown(&reading),
        [
            "1824-02-17 | COAL | Coal duties",
            "1824-02-17 | NAVY | Navy",
            "1824-02-17 | The Gazette, p. 1 | MASTHEAD"
        ]
    );
    assert_eq!(
        problems(&reading),
        ["Skipped g_0217_mets.xml: its page \"0042_0217_02.xml\" is not among the files"]
    );
}

#[test]
fn files_that_are_not_read_are_listed() {
    let reading = read(
        "a.zip",
        zipped(&[("a.txt", b"Words"), ("b.docx", b"PK"), ("c.txt", b""), (".DS_Store", b"")]),
    );
    let skipped: Vec<_> = reading.report.problems.iter().map(|problem| &*problem.file).collect();
    assert_eq!(skipped, ["a.zip/b.docx", "a.zip/c.txt"]);
}
