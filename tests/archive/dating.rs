use erstwhile::{archive::Options, document::Document};
use serde_json::{Value, json};

use crate::support::{Built, column, document};

/// A made-up word for each number.
fn coined(number: usize) -> String {
    [number % 13, number / 13 % 13, number / 169]
        .map(|part| {
            ["ba", "de", "fi", "go", "ku", "la", "me", "ni", "po", "ru", "sa", "ti", "vo"][part]
        })
        .concat()
}

/// Text in a language whose words come and go: each is in fashion for about twelve years.
fn written_in(year: usize, words: usize, random: &mut fastrand::Rng) -> String {
    let mut word = |at: usize| {
        let word = match random.usize(..10) {
            0 => coined(100 + 6 * (year - 1800) + random.usize(..72)),
            1..5 => ["the", "of", "and", "to"][random.usize(..4)].to_owned(),
            _ => coined(random.usize(..60)),
        };
        if at.is_multiple_of(15) { format!(". The {word}") } else { format!(" {word}") }
    };
    (0..words).map(&mut word).collect::<String>()[2..].to_owned()
}

/// From 1800 to 1879, without the years that end in 5.
fn reports() -> Vec<Document> {
    let mut random = fastrand::Rng::with_seed(11);
    let years = (1800..1880).filter(|year| year % 10 != 5);
    years.map(|year| document(&year.to_string(), &written_in(year, 900, &mut random))).collect()
}

fn date(archive: &mut Built, text: &str) -> Value {
    archive.ask(json!({"op": "date", "text": text}))
}

fn holds(answer: &Value, year: usize) -> bool {
    (answer["range"][0].as_u64().unwrap()..=answer["range"][1].as_u64().unwrap())
        .contains(&(year as u64))
}

#[test]
fn unseen_years_are_dated_within_an_honest_range() {
    let (mut archive, mut random) = (Built::new(reports()), fastrand::Rng::with_seed(12));
    let (mut covered, mut error) = (0, 0);
    for year in (0..400).map(|turn| 1805 + turn % 8 * 10) {
        let answer = date(&mut archive, &written_in(year, 60, &mut random));
        covered += usize::from(holds(&answer, year));
        error += answer["year"].as_u64().unwrap().abs_diff(year as u64);
    }
    assert!((340..=390).contains(&covered) && error < 400 * 3, "{covered} {error}");

    let text = written_in(1845, 200, &mut random);
    for selection in ["all", "tf_idf", "entropy", "information_gain"] {
        let published = archive.ask(json!({"op": "date", "text": text, "method": "published", "granularity": 10, "selection": selection, "terms": 20}));
        assert!(
            published["year"].as_u64().unwrap().abs_diff(1845) < 6
                && published["periods"][0] == "1800/1809",
            "{published}"
        );
    }
    let last = date(&mut archive, &written_in(1879, 200, &mut random));
    assert_eq!((&last["or_later"], &last["or_earlier"]), (&json!(true), &json!(false)));
}

#[test]
fn what_cannot_be_dated_gets_no_confident_year() {
    let mut archive = Built::new(reports());
    let german = "Wir haben gestern lange am Ufer gesessen und über den Krieg gesprochen, bis es dunkel wurde und alle froren.";
    let later = format!("4 May 1970\n\n{}", written_in(1850, 80, &mut fastrand::Rng::with_seed(1)));
    for (text, doubt) in [
        ("", "short"),
        ("the of", "short"),
        (&"the ".repeat(200), "short"),
        (german, "unlike"),
        (&later, "outside"),
    ] {
        let answer = date(&mut archive, text);
        assert_eq!((&answer["sure"], &answer["doubt"]), (&json!(false), &json!(doubt)), "{text}");
        assert!(holds(&answer, 1800) && holds(&answer, 1879));
    }
    for texts in [[("1900", "One year only.")], [("", "No date at all.")]] {
        assert_eq!(date(&mut Built::of(&texts), german)["doubt"], "archive");
    }
}

#[test]
fn stated_dates_count_and_anachronisms_are_named() {
    let mut archive = Built::new(reports());
    let timeless: String = (0..40).map(|word| format!("the {} ", coined(word))).collect();
    let dated = date(&mut archive, &format!("{timeless}in 1862."));
    assert!((1862..1868).contains(&dated["year"].as_u64().unwrap()), "{dated}");
    assert_eq!(column(&dated["mentions"], "value"), ["1862"]);

    let newcomer = coined(100 + 6 * 72);
    let text =
        format!("{} {newcomer} in 1850.", written_in(1822, 150, &mut fastrand::Rng::with_seed(2)));
    let answer = archive.ask(json!({"op": "date", "text": text, "claimed": "1822"}));
    assert_eq!(column(&answer["claim"]["anachronisms"], "term"), ["1850", &newcomer]);
}

#[test]
fn telling_words_are_whole_and_in_lower_case_where_the_text_has_them_so() {
    let mut documents = reports();
    documents.iter_mut().skip(48).for_each(|late| late.text += " We don't sail. The steamer came.");
    let text = format!(
        "Steamer or no steamer, don't. {}",
        written_in(1848, 80, &mut fastrand::Rng::with_seed(4))
    );
    let mut archive = Built::new(documents);
    for method in ["default", "published"] {
        let answer = archive.ask(json!({"op": "date", "text": text, "method": method}));
        let later = column(&answer["later"], "term");
        assert!(
            later.contains(&"steamer") && !later.contains(&"don") && !later.contains(&"t"),
            "{later:?}"
        );
    }
}

#[test]
fn an_undated_document_is_estimated_and_teaches_nothing() {
    let text = format!("Zeppelin {}", written_in(1835, 400, &mut fastrand::Rng::with_seed(3)));
    let mut with = Built::new([reports(), vec![document("", &text)]].concat());
    let hit = with.ask(json!({"op": "search", "query": "zeppelin"}))["hits"][0].clone();
    assert!(
        hit.get("date").is_none() && hit["estimate"]["year"].as_u64().unwrap().abs_diff(1835) <= 2,
        "{hit}"
    );
    assert_eq!(date(&mut with, &text), date(&mut Built::new(reports()), &text));
}

#[test]
fn a_riddle_is_guessed_without_its_own_year() {
    let mut archive = Built::with(reports(), &Options::default());
    for seed in 0..10 {
        let riddle = archive.ask(json!({"op": "riddle", "seed": seed}));
        let text = riddle["text"].as_str().unwrap();
        assert!(text.starts_with("The ") && text.ends_with('.'), "{text}");
        assert!(
            riddle["guess"]["sure"] == true
                && riddle["guess"]["curve"] != date(&mut archive, text)["curve"]
        );
    }
}
