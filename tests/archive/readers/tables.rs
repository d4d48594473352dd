use erstwhile::readers::{Role, dates::DayOrder};

use super::*;

const CLEAN: &str = "Title,Date,Text,Notes\nCafé,1912-09-08,\"One, two;\nthree \"\"quoted\"\"\",private\nÉté à Orléans,ca. 1895,Four,\n";

#[test]
fn a_table_gives_the_same_documents_however_saved() {
    let clean = read("a.csv", CLEAN);
    assert_eq!(
        shown(&clean),
        ["1912-09-08 | Café | One, two;\nthree \"quoted\"", "1895 | Été à Orléans | Four"]
    );
    assert_eq!(clean.documents[1].record.date_written.as_deref(), Some("ca. 1895"));
    let with =
        |delimiter: &str| CLEAN.replace(", two", "¤").replace(',', delimiter).replace('¤', ", two");
    for (name, bytes) in [
        ("semicolons.csv", with(";").into_bytes()),
        ("tabs.tsv", with("\t").into()),
        ("unicode.txt", utf16(&with("\t").replace('\n', "\r\n"))),
        ("ansi.csv", windows_1252(CLEAN)),
        ("mark.csv", format!("\u{feff}{}", CLEAN.replace('\n', "\r\n")).into()),
        ("mac.csv", CLEAN.replace('\n', "\r").into()),
        ("titled.csv", format!("Our letters,,,\n\n{CLEAN},,,\n\n").into()),
        ("sep.csv", format!("sep=;\n{}", with(";")).into()),
        (
            "omeka.csv",
            CLEAN
                .replace("Title,Date,Text", "Dublin Core:Title,dc:date,Item Type Metadata:Text")
                .into(),
        ),
    ] {
        assert_eq!(read(name, bytes).documents, clean.documents, "{name}");
    }
}

#[test]
fn every_row_is_accounted_for_by_its_number_in_a_spreadsheet() {
    let table = "title,date,text\nA,1931-02-30,\"two\nlines\"\n\nB,n.d.,b\n,1900,\nC,1900,\n";
    let reading = read("a.csv", table);
    assert_eq!(
        (reading.report.documents, reading.report.undated, reading.report.skipped()),
        (3, 2, 1)
    );
    assert_eq!(
        problems(&reading),
        [
            "Undated a.csv:2: \"1931-02-30\" is a day that does not exist",
            "Skipped a.csv:5: it has no text",
            "Noted a.csv:6: it has no text, so only its title is searched",
        ]
    );
}

#[test]
fn a_misplaced_quote_or_comma_cannot_publish_another_column() {
    let unclosed = "date,text,notes\n1900,\"open,secret\n1901,\"closed\",secret\n";
    assert_eq!(failure("a.csv", unclosed), "a.csv:2: a quotation mark is opened and not closed");
    assert!(
        failure("a.csv", "notes,text\nvery, secret,words\n").starts_with("a.csv:2: it has 3 cells")
    );
}

#[test]
fn tabs_without_quoting_keep_their_quotation_marks() {
    let reading = read("a.tsv", "date\ttext\n1900\t\"Go,\" he said\n1901\t\"Never\n");
    assert_eq!(shown(&reading), ["1900 |  | \"Go,\" he said", "1901 |  | \"Never"]);
}

#[test]
fn the_whole_column_decides_between_day_and_month() {
    let table = |other: &str| format!("date,text\n3/5/2021,a\n{other},b\n");
    assert_eq!(shown(&read("a.csv", table("25/12/2020")))[0], "2021-05-03 |  | a");
    let american = read("a.csv", table("12/25/2020"));
    assert_eq!(shown(&american), ["2021-03-05 |  | a", "2020-12-25 |  | b"]);
    assert!(problems(&american)[0].ends_with("with the month first, like \"12/25/2020\" in row 3"));

    assert!(
        failure("a.csv", table("4/4/2020"))
            .starts_with("a.csv:2: \"3/5/2021\" may have its day or its month first")
    );
    assert!(failure("a.csv", table("13/1/2020,c\n1/13/2020")).contains("disagree"));
    let stated = Options { day_order: Some(DayOrder::MonthFirst), ..Options::default() };
    let reading = read_with(&[("a.csv", table("4/4/2020").as_bytes())], &stated).unwrap();
    assert_eq!(shown(&reading)[0], "2021-03-05 |  | a");
}

#[test]
fn a_date_may_be_spread_over_columns() {
    assert_eq!(
        shown(&read("a.csv", "year,month,day,text\n1912,9,8,a\n1912,Sept,,b\n1912,,,c\n")),
        ["1912-09-08 |  | a", "1912-09 |  | b", "1912 |  | c"]
    );
    assert_eq!(
        shown(&read("a.csv", "date_start,date_end,text\n1997-07,1999-03,a\n")),
        ["1997-07/1999-03 |  | a"]
    );
}

#[test]
fn a_catalogue_is_searched_by_its_descriptions_and_transcripts() {
    let reading =
        read("a.csv", "objectid,title,object_transcript,description\nx,Talk,Spoken words,A tape\n");
    assert_eq!(shown(&reading), [" | Talk | A tape\n\nSpoken words"]);
    assert_eq!(shown(&read("a.csv", "summary,text\nUnasked,Words\n")), [" |  | Words"]);
}

#[test]
fn unusual_columns_are_listed_and_can_be_named() {
    let table = "When,Wording,Creator,Shelf\n1900,Words,A. Donor,MS 1/2\n1901,More,,MS 1/2\n";
    assert_eq!(
        failure("a.csv", table),
        "a.csv: there is no \"text\" among the columns of row 1: When, Wording, Creator, Shelf"
    );
    let columns = [
        (Role::Text, vec!["wording".into()]),
        (Role::Date, vec!["When".into()]),
        (Role::Author, vec![]),
    ]
    .into();
    let options = Options {
        columns,
        original: Some("https://example.org/{Shelf}".into()),
        ..Options::default()
    };
    let reading = read_with(&[("a.csv", table.as_bytes())], &options).unwrap();
    assert_eq!(shown(&reading)[0], "1900 |  | Words");
    assert_eq!(reading.documents[0].record.author, None);
    // Two rows that link to one page are not two versions of it.
    assert_eq!(reading.documents[1].record.url.as_deref(), Some("https://example.org/MS%201/2#2"));
}

#[test]
fn any_cells_survive_a_table() {
    let mut random = fastrand::Rng::with_seed(3);
    let letters: Vec<char> = "ab é,;\t|\"\n".chars().collect();
    for delimiter in [b',', b';', b'\t'].repeat(40) {
        let mut text = || {
            format!(
                "x{}x",
                (0..random.usize(..12))
                    .map(|_| letters[random.usize(..letters.len())])
                    .collect::<String>()
            )
        };
        let texts = [text(), text(), text()];
        let mut writer = csv::WriterBuilder::new().delimiter(delimiter).from_writer(Vec::new());
        writer.write_record(["date", "text"]).unwrap();
        texts.iter().for_each(|text| writer.write_record(["1900", text]).unwrap());
        let reading = read("a.csv", writer.into_inner().unwrap());
        assert_eq!(
            reading.documents.iter().map(|document| &document.text).collect::<Vec<_>>(),
            texts.each_ref()
        );
    }
}

#[test]
fn padding_with_nuls_is_no_part_of_a_cell() {
    let letter = &read("a.csv", "title,text\nLetter\0\0,tea\0\n").documents[0];
    assert_eq!((letter.record.title.as_str(), letter.text.as_str()), ("Letter", "tea"));
    assert!(failure("a.csv", "t\0e\0x\0t\0").contains("UTF-16 without a byte-order mark"));
}
