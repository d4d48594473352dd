use super::*;
use crate::time::{Day, MONTHS};

fn check(cases: &[(&str, &str)]) {
    let wrong: Vec<_> = cases
        .iter()
        .map(|&(written, expected)| (written, expected, parse(written, DayOrder::DayFirst)))
        .filter(|(_, expected, found)| *found != Ok(Some(expected.parse().unwrap())))
        .map(|(written, _, found)| (written, found.map(|days| days.map(|days| days.to_string()))))
        .collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn days_are_read_however_they_are_spelled() {
    let spellings = "1871-10-5|5 October 1871|OCTOBER 5TH, 1871|Octr. 5, 1871|5th of Oct. 1871|\
        Thu, 05 Oct 1871 04:00:00 GMT|Thu Oct  5 23:10:00 -0500 1871|1871-10-05T23:30:00-05:00|\
        1871-10-05 23:30:00|18711005|18711005235959|5.10.1871|5. 10. 1871|05/10/1871 2:30 PM|\
        1871/10/05|05-Oct-1871|1871-Oct-05|1871 October 5|5.X.1871|5 8ber 1871|5. Oktober 1871|\
        le 5 octobre 1871|5 de octubre de 1871|5 ottobre 1871|London, Thursday 5 Oct. [1871]|\
        1871-10-05?|1871:10:05 10:00:00|5 October 1870 [i.e. 5 October 1871]";
    check(&spellings.split('|').map(|written| (written, "1871-10-05")).collect::<Vec<_>>());
    check(&[
        ("11 February 1731/2", "1732-02-11"),
        ("1er mars 1848", "1848-03-01"),
        ("2d May 1790", "1790-05-02"),
    ]);
}

#[test]
fn months_and_years_keep_their_width() {
    check(&[
        ("1933-04", "1933-04"),
        ("1933-04-00", "1933-04"),
        ("4/1933", "1933-04"),
        ("Apr-1933", "1933-04"),
        ("193304", "1933-04"),
        ("Summer 1933", "1933-06/1933-08"),
        ("Winter 1914-15", "1914-12/1915-02"),
        ("1905", "1905"),
        ("1905.0", "1905"),
        ("c1905", "1905"),
        ("ca. 1905", "1905"),
        ("[1905?]", "1905"),
        ("en 1905", "1905"),
        ("M.DC.XLVIII.", "1648"),
        ("Anno MDCCCXII", "1812"),
        ("M.DCC.XC [1790]", "1790"),
        ("44 B.C.", "-0043"),
        ("480 BCE", "-0479"),
        ("480 v. Chr.", "-0479"),
        ("AD 79", "0079"),
    ]);
}

#[test]
fn ranges_and_choices_span_all_their_days() {
    check(&[
        ("3-9 June 1944", "1944-06-03/1944-06-09"),
        ("June 3-9, 1944", "1944-06-03/1944-06-09"),
        ("1944 June 3-9", "1944-06-03/1944-06-09"),
        ("28 May-2 June 1944", "1944-05-28/1944-06-02"),
        ("May 28 - June 2, 1944", "1944-05-28/1944-06-02"),
        ("1944-05-28 - 1944-06-02", "1944-05-28/1944-06-02"),
        ("1944-05-28 to 1944-06-02", "1944-05-28/1944-06-02"),
        ("March-August 1990", "1990-03/1990-08"),
        ("December-January 1955", "1954-12/1955-01"),
        ("May 1987-April 1989", "1987-05/1989-04"),
        ("1939-1945", "1939/1945"),
        ("1939–45", "1939/1945"),
        ("1919-21", "1919/1921"),
        ("1899–02", "1899/1902"),
        ("1901/02", "1901/1902"),
        ("1881; 1884", "1881/1884"),
        ("1881, 1884, 1882", "1881/1884"),
        ("[1881 or 1882]", "1881/1882"),
        ("1840 or 41", "1840/1841"),
        ("[between 1901 and 1904]", "1901/1904"),
        ("400-350 BC", "-0399/-0349"),
    ]);
}

#[test]
fn decades_and_centuries_count_across_their_years() {
    check(&[
        ("1960s", "1960/1969"),
        ("circa 1960's", "1960/1969"),
        ("1960er Jahre", "1960/1969"),
        ("1950s-1960s", "1950/1969"),
        ("late 1960s", "1966/1969"),
        ("mid-1960s", "1963/1966"),
        ("[184-]", "1840/1849"),
        ("[184-?]", "1840/1849"),
        ("184u", "1840/1849"),
        ("[17--]", "1700/1799"),
        ("1700s", "1700/1799"),
        ("18th century", "1700/1799"),
        ("18th c.", "1700/1799"),
        ("17th-18th centuries", "1600/1799"),
        ("early 18th century", "1700/1733"),
        ("XVIIIe siècle", "1700/1799"),
        ("siglo XVIII", "1700/1799"),
        ("18. Jahrhundert", "1700/1799"),
        ("5th century BC", "-0499/-0400"),
    ]);
}

#[test]
fn edtf_and_open_ends_are_read() {
    check(&[
        ("193X", "1930/1939"),
        ("1951~", "1951"),
        ("1951-06%", "1951-06"),
        ("1951-XX-XX", "1951"),
        ("2001-21", "2001-03/2001-05"),
        ("1951?/1960~", "1951/1960"),
        ("[1667,1668,1670..1672]", "1667/1672"),
        ("../1951", "-9999/1951"),
        ("1951/..", "1951/9999"),
        ("[before 1851]", "-9999/1850"),
        ("pre-1851", "-9999/1850"),
        ("not after 1851", "-9999/1851"),
        ("after 1851", "1852/9999"),
        ("1851-", "1851/9999"),
    ]);
}

#[test]
fn numbers_that_programs_write_are_days() {
    check(&[
        ("44260", "2021-03-05"),
        ("1614902400", "2021-03-05"),
        ("-631152000000", "1950-01-01"),
    ]);
}

#[test]
fn what_is_no_date_says_why() {
    for written in ["n.d.", "[s.d.]", "Undated", "unknown", "0000-00-00", "?", "ohne Datum"] {
        assert_eq!(parse(written, DayOrder::DayFirst), Ok(None), "{written}");
    }
    for (written, error) in [
        ("1933-02-29", DateError::NoSuchDay),
        ("31 April 1933", DateError::NoSuchDay),
        ("3/5/21", DateError::NoCentury),
        ("21 May 47", DateError::NoCentury),
        ("1960-1930", DateError::Backwards),
        ("9999", DateError::NotUnderstood),
        ("see the ledger", DateError::NotUnderstood),
    ] {
        assert_eq!(parse(written, DayOrder::DayFirst), Err(error), "{written}");
    }
}

#[test]
fn file_names_give_their_fullest_date() {
    for (name, expected) in [
        ("letter_1912-09-08", Some("1912-09-08")),
        ("1912_09_08_page_2", Some("1912-09-08")),
        ("gazette_18310412_0001", Some("1831-04-12")),
        ("Report 21st May 1947", Some("21 May 1947")),
        ("1790-Washington-1", Some("1790")),
        ("minutes1950s", Some("1950s")),
        ("IMG_0042", None),
        ("scan 31415", None),
    ] {
        assert_eq!(in_file_name(name).as_deref(), expected, "{name}");
    }
}

#[test]
fn any_day_survives_its_usual_spellings() {
    let mut random = fastrand::Rng::with_seed(6);
    for _ in 0..500 {
        let day = Day(random.i32(-200_000..20_000));
        let (y, m, d) = day.civil();
        let month = MONTHS[m as usize - 1];
        for (written, order) in [
            (format!("{d} {month} {y}"), DayOrder::MonthFirst),
            (format!("{}. {d}, {y}", &month[..3]), DayOrder::DayFirst),
            (format!("{d}/{m}/{y}"), DayOrder::DayFirst),
            (format!("{m:02}-{d:02}-{y}"), DayOrder::MonthFirst),
            (format!("{y}{m:02}{d:02}"), DayOrder::DayFirst),
        ] {
            assert_eq!(parse(&written, order), Ok(Some(Interval::day(day))), "{written}");
        }
    }
}

#[test]
fn any_jumble_gives_an_error_or_days_in_order() {
    let pieces: Vec<_> =
        "1850|18|0|9999|99999|-|/|.| |–|May|winter|X|M|c|s|BC|[|]|?|:|é|before|late|.."
            .split('|')
            .collect();
    let mut random = fastrand::Rng::with_seed(7);
    for _ in 0..30_000 {
        let written: String =
            (0..random.usize(1..8)).map(|_| pieces[random.usize(..pieces.len())]).collect();
        if let Ok(Some(days)) = parse(&written, DayOrder::DayFirst) {
            assert_eq!(days.to_string().parse(), Ok(days), "{written}");
        }
        in_file_name(&written);
    }
}
