use super::*;

fn tagged(text: &str, written: &str) -> TagAnswer {
    TagRequest { text: text.into(), written: written.parse().ok(), chronology: true }.answer()
}

/// Compares the values in a text of Thursday 21 March 2013.
#[track_caller]
fn check(text: &str, expected: &str) {
    check_written(text, "2013-03-21", expected);
}

#[track_caller]
fn check_written(text: &str, written: &str, expected: &str) {
    let values: Vec<String> =
        tagged(text, written).timexes.into_iter().map(|time| time.value).collect();
    assert_eq!(values.join(" "), expected, "{text}");
}

#[test]
fn ordinary_words_and_numbers_are_no_times() {
    check("Anna may become mayor. Theresa May spoke. May I go? The Long March ended.", "");
    check("A force of 1500 men, about 2000 people and a 1500-page book cost $1999.", "");
    check("Resolution 1973, Article 19 and resolution 1514 (XV). See John 3:16.", "");
    check("Prices fall, and they spring back. She is 52 years old, and in her sixties.", "");
}

#[test]
fn dates_keep_their_granularity() {
    check(
        "Sept. 3, 1783; 3/21/98; 21.3.2013; 2001-09-11",
        "1783-09-03 1998-03-21 2013-03-21 2001-09-11",
    );
    check("november 1956, the summer of 1942, the second half of 2008", "1956-11 1942-SU 2008-H2");
    check("the '60s, the 1880s, the 18th century, 44 B.C., AD 79", "196 188 17 BC0044 0079");
    check("Easter 1916, Thanksgiving 1963, last Christmas", "1916-04-23 1963-11-28 2012-12-25");
}

#[test]
fn the_ends_of_a_range_lend_each_other_what_they_lack() {
    check("from 2017 to 2018", "2017 2018");
    check("the 6th or 7th century BC", "BC05 BC06");
    check("1914–18 and 499-493 BC", "1914 1918 BC0499 BC0493");
    check("5-7 May 1942", "1942-05-05 1942-05-07");
    check("May 5–7, 1942", "1942-05-05 1942-05-07");
    check("from November to March 1942", "1941-11 1942-03");
}

#[test]
fn old_forms_are_read() {
    check_written(
        "Yours of the 4th instant and the 12th ultimo",
        "1861-01-20",
        "1861-01-04 1860-12-12",
    );
    check("in the year of our Lord one thousand eight hundred and sixty-one", "1861");
    check_written("on the 4th of March last, and to-morrow", "1861-12-03", "1861-03-04 1861-12-04");
}

#[test]
fn a_report_counts_from_the_day_of_writing() {
    check("She left on Friday, and will return on Friday.", "2013-03-15 2013-03-22");
    check("yesterday, next week, last month, two years ago", "2013-03-20 2013-W13 2013-02 2011");
    check("It sank at 5 p.m. on Tuesday, not last night.", "2013-03-19T17:00 2013-03-20TNI");
}

#[test]
fn a_narrative_counts_from_its_focus() {
    check(
        "It fell on 28 December 1941. Three days later they left. In February they came back.",
        "1941-12-28 1941-12-31 1942-02",
    );
    check(
        "War came in 499 BC. In 494, Miletus fell. The next year it ended.",
        "BC0499 BC0494 BC0493",
    );
}

#[test]
fn ancient_years_take_their_era_from_the_text() {
    check(
        "In 59 he was consul. From 58 to 50 he fought. He died in 44 BC.",
        "BC0059 BC0058 BC0050 BC0044",
    );
    check(
        "In 218 BC he left. On 2 August 216 they met, late in the 3rd century.",
        "BC0218 BC0216-08-02 BC02",
    );
    check("Augustus (63 BC – AD 14) died. In 9 he had wept.", "BC0063 0014 0009");
    check("In 476 it fell. Justinian (527–565) came. In 800 Charles rose.", "0476 0527 0565 0800");
    check("Farming began by 3,000 BC.", "BC3000");
    check("The vote rose from 58 to 60, and was won by 12.", "");
}

#[test]
fn short_and_informal_forms_are_read() {
    check(
        "See you tmrw, 2nite, on Sat. or on 3/25",
        "2013-03-22 2013-03-21TNI 2013-03-23 2013-03-25",
    );
    check("in 10/2012, in Q3 2012, on 9/11, up by 3/8", "2012-10 2012-Q3");
    check("the first Monday in December 1860; Feb. 12. 1671", "1860-12-03 1671-02-12");
    check_written("Four score and seven years ago", "1863-11-19", "1776");
}

#[test]
fn an_aside_does_not_move_the_focus() {
    check(
        "On 2 August 1964 they met. A study of 2005 doubts it. On 4 August they parted. By May 1965 it was over.",
        "1964-08-02 2005 1964-08-04 1965-05",
    );
}

#[test]
fn durations_sets_and_generic_times_get_no_date() {
    let answer = tagged("Nowadays it takes three and a half hours, every Friday.", "2013-03-21");
    let found: Vec<_> = answer.timexes.iter().map(|time| (time.kind, &*time.value)).collect();
    assert_eq!(
        found,
        [(Kind::Date, "PRESENT_REF"), (Kind::Duration, "PT3.5H"), (Kind::Set, "XXXX-WXX-5")]
    );
    assert_eq!(answer.content_time, None);
}

#[test]
fn what_depends_on_an_unknown_day_stays_unknown() {
    check_written("He came yesterday, on 4 May.", "", "XXXX-XX-XX XXXX-05-04");
}

#[test]
fn offsets_count_code_points() {
    let time = &tagged("🙂 “Tết” in 1968", "").timexes[0];
    assert_eq!((time.start, time.end), (11, 15));
}

#[test]
fn spans_join_ranges_and_leave_ends_open() {
    let meant = |text| {
        tag(text, None).spans().iter().map(|span| span.meant.to_string()).collect::<Vec<_>>()
    };
    assert_eq!(meant("between 1811 and 1827, in 1830 and 1840"), ["1811/1827", "1830", "1840"]);
    assert_eq!(meant("slavery before 1860"), ["-9999/1859"]);
}

#[test]
fn content_time_and_chronology_follow_what_is_told() {
    let text = "In May 1945 it ended. All cheered. It had begun in 1944. By June 1945 they were home. Few recall 1815.";
    let answer = tagged(text, "2013");
    assert_eq!(answer.content_time.unwrap().to_string(), "1944-01/1945-06");
    let order: Vec<_> = answer.chronology.iter().map(|run| &text[run.start..run.end]).collect();
    assert_eq!(order[0], "Few recall 1815.");
    assert_eq!(order[2], "In May 1945 it ended. All cheered.");
}

#[test]
fn any_jumble_of_time_words_gives_ordered_expressions() {
    let words: Vec<&str> = "the of last next May 4 31st 1999 0 99999 4294967295 1.5 1880s BC century \
        millennia years days ago later - – / : , . ' to and at pm night Easter quarter é 2000-02-30 \
        year our Lord hundred thousand nineteen every half a instant before winter week"
        .split(' ')
        .collect();
    let mut random = fastrand::Rng::with_seed(4);
    for _ in 0..20_000 {
        let word = |_| {
            [words[random.usize(..words.len())], [" ", " ", "", "-"][random.usize(..4)]].concat()
        };
        let text: String = (0..9).map(word).collect();
        let answer = tagged(&text, ["", "2013-03-21", "-9999", "9999-12-31"][text.len() % 4]);
        let ends = answer.timexes.iter().flat_map(|time| [time.start, time.end]);
        assert!(ends.is_sorted(), "{text}");
    }
}
