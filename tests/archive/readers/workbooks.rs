use super::*;

/// A workbook of sheets with these attributes and rows. `#N` is a number, and `@N` a date cell.
pub fn workbook(sheets: &[(&str, &[&[&str]])]) -> Vec<u8> {
    let cell = |value: &&str| match value.split_at(value.len().min(1)) {
        ("#", number) => format!("<c><v>{number}</v></c>"),
        ("@", serial) => format!("<c s='1'><v>{serial}</v></c>"),
        _ => format!("<c t='inlineStr'><is><t>{value}</t></is></c>"),
    };
    let row =
        |cells: &&[&str]| format!("<row>{}</row>", cells.iter().map(cell).collect::<String>());
    let relation = |id: usize, kind: &str, target: &str| {
        format!(
            "<Relationship Id='r{id}' Type='http://schemas.openxmlformats.org/officeDocument/2006/relationships/{kind}' Target='{target}'/>"
        )
    };
    let (mut listed, mut related, mut files) = (String::new(), String::new(), Vec::new());
    for (at, (attributes, rows)) in sheets.iter().enumerate() {
        listed += &format!("<sheet {attributes} sheetId='{at}' r:id='r{at}'/>");
        related += &relation(at, "worksheet", &format!("worksheets/{at}.xml"));
        let rows: String = rows.iter().map(row).collect();
        files.push((
            format!("xl/worksheets/{at}.xml"),
            format!("<worksheet><sheetData>{rows}</sheetData></worksheet>"),
        ));
    }
    let styles =
        "<styleSheet><cellXfs><xf numFmtId='0'/><xf numFmtId='14'/></cellXfs></styleSheet>";
    files.extend([
        ("_rels/.rels".into(), format!("<Relationships>{}</Relationships>", relation(0, "officeDocument", "xl/workbook.xml"))),
        ("xl/workbook.xml".into(), format!("<workbook xmlns:r='http://schemas.openxmlformats.org/officeDocument/2006/relationships'><sheets>{listed}</sheets></workbook>")),
        ("xl/_rels/workbook.xml.rels".into(), format!("<Relationships>{related}</Relationships>")),
        ("xl/styles.xml".into(), styles.into()),
    ]);
    zipped(&files.iter().map(|(name, xml)| (name.as_str(), xml.as_bytes())).collect::<Vec<_>>())
}

#[test]
fn date_cells_are_days_and_plain_numbers_are_years() {
    let rows: &[&[&str]] = &[
        &["Our letters"],
        &[],
        &["Date", "Text"],
        &["@4635", "a"],
        &["#1890", "b"],
        &["[186-?]", "c"],
    ];
    let reading = read("a.xlsx", workbook(&[("name='Letters'", rows)]));
    assert_eq!(shown(&reading), ["1912-09-08 |  | a", "1890 |  | b", "1860/1869 |  | c"]);
}

#[test]
fn sheets_that_are_hidden_or_of_another_kind_are_not_published() {
    let reading = read(
        "a.xlsx",
        workbook(&[
            ("name='Read me'", &[&["Kept by the archive"]]),
            ("name='1900'", &[&["date", "text"], &["#1900", "a"]]),
            ("name='Drafts' state='hidden'", &[&["date", "text"], &["#1900", "secret"]]),
            ("name='Donors'", &[&["name", "description"], &["A. Donor", "secret"]]),
            ("name='1901'", &[&["text", "date"], &["b", "#1901"], &["c", "soon"]]),
        ]),
    );
    assert_eq!(shown(&reading), ["1900 |  | a", "1901 |  | b", " |  | c"]);
    assert_eq!(reading.report.skipped(), 3);
    assert_eq!(
        problems(&reading)[0],
        "Undated a.xlsx [1901]:3: \"soon\" is not understood as a date"
    );
}
