use super::*;

/// A page with these operators, a font in which every letter is half its size wide, and a form.
pub fn pdf(operators: &str) -> Vec<u8> {
    let stream = |keys: &str, content: &str| {
        format!("<< {keys} /Length {} >>\nstream\n{content}\nendstream", content.len())
    };
    let objects = [
        "<< /Type /Catalog /Pages 2 0 R >>".to_owned(),
        "<< /Type /Pages /Kids [3 0 R] /Count 1 >>".into(),
        "<< /Type /Page /Parent 2 0 R /Contents 4 0 R /Resources << /Font << /F 5 0 R >> /XObject << /X 6 0 R >> >> >>".into(),
        stream("", operators),
        "<< /Type /Font /Subtype /Type1 /BaseFont /Courier /Encoding /WinAnsiEncoding >>".into(),
        stream("/Subtype /Form", "BT /F 10 Tf (In a form) Tj ET"),
        "<< /Title (Report) /CreationDate (D:20190711090300Z) >>".into(),
    ];
    let (mut file, mut table) =
        ("%PDF-1.4\n".to_owned(), "xref\n0 8\n0000000000 65535 f \n".to_owned());
    for (number, object) in (1..).zip(objects) {
        table += &format!("{:010} 00000 n \n", file.len());
        file += &format!("{number} 0 obj\n{object}\nendobj\n");
    }
    format!(
        "{file}{table}trailer\n<< /Size 8 /Root 1 0 R /Info 7 0 R >>\nstartxref\n{}\n%%EOF",
        file.len()
    )
    .into()
}

pub const OPERATORS: &str = r"BT /F 10 Tf 12 TL 0 700 Td [(Ke) 30 (rned) -300 (caf\351)] TJ (of inter-) ' (national) '
    60 0 Td (n) Tj 5 0 Td (ote.) Tj -65 -30 Td (Next) Tj ET q 1 0 0 1 0 100 cm /X Do Q";

#[test]
fn words_lines_and_paragraphs_follow_from_where_strings_are_drawn() {
    let reading = read("1912 report.pdf", pdf(OPERATORS));
    assert_eq!(
        shown(&reading),
        ["1912 | Report | Kerned café of international note.\n\nNext\n\nIn a form"]
    );
}

#[test]
fn the_day_that_the_file_was_made_is_a_last_resort_and_is_noted() {
    let reading = read("a.pdf", pdf("/X Do"));
    assert_eq!(shown(&reading), ["2019-07-11 | Report | In a form"]);
    assert!(problems(&reading)[0].contains("is when the file was made"));
}

#[test]
fn a_scan_without_text_says_so() {
    assert_eq!(
        failure("a.pdf", pdf("0 0 9 9 re f")),
        "a.pdf: it has no text layer; run OCR on it first"
    );
}
