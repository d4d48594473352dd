use erstwhile::{
    archive::Options,
    document::{Document, Link},
    names::{self, Decision, Verdict},
};
use serde_json::{Value, json};

use crate::support::{Built, column, document};

const YEARS: std::ops::Range<u32> = 1900..1940;

fn made_up(random: &mut fastrand::Rng) -> String {
    let mut letter = |letters: &str| char::from(random.choice(letters.bytes()).unwrap());
    (0..4).flat_map(|_| [letter("bdfklmnprstv"), letter("aeiou")]).collect()
}

fn capitalised(word: String) -> String {
    word[..1].to_uppercase() + &word[1..]
}

/// Twenty countries speak in each year, each of its own goods. `name` may rename one for a year.
/// All of them thank a chairman, who is Ames until 1920 and then Brook.
pub fn assembly(name: impl Fn(usize, u32) -> Option<&'static str>) -> Vec<Document> {
    let mut random = fastrand::Rng::with_seed(11);
    let countries: Vec<(String, Vec<String>)> = (0..20)
        .map(|_| {
            (capitalised(made_up(&mut random)), (0..6).map(|_| made_up(&mut random)).collect())
        })
        .collect();
    let common: Vec<String> = (0..300).map(|_| made_up(&mut random)).collect();
    let mut documents = Vec::new();
    for year in YEARS {
        for (number, (usual, goods)) in countries.iter().enumerate() {
            let country = name(number, year).unwrap_or(usual);
            let chairman = if year < 1920 { "Ames" } else { "Brook" };
            let mut text = format!("We thank our chairman, Mr. {chairman}, for his patient work.");
            for _ in 0..3 {
                let [one, other] = [(); 2].map(|()| random.choice(goods).unwrap());
                text +=
                    &format!("\n\nThe people of {country} sell {one} for the {other} trade.\n\n");
                (0..8)
                    .for_each(|_| text += &format!("The {} is. ", random.choice(&common).unwrap()));
            }
            let mut speech = document(&year.to_string(), &text);
            speech.record.id = format!("{year}-{number}");
            documents.push(Document { source: Some(number.to_string()), ..speech });
        }
    }
    documents
}

/// Oldland becomes Nuvia in 1920, and Astor becomes Belmont and then Corvia.
pub fn planted(number: usize, year: u32) -> Option<&'static str> {
    match (number, year) {
        (0, ..1920) => Some("Oldland"),
        (0, _) => Some("Nuvia"),
        (1, ..1913) => Some("Astor"),
        (1, ..1927) => Some("Belmont"),
        (1, _) => Some("Corvia"),
        (2, _) => Some("Steadia"),
        _ => None,
    }
}

fn options(decisions: Vec<Decision>) -> Options {
    let names = names::Options { no_gazetteer: true, decisions, ..names::Options::default() };
    Options { names, ..Options::default() }
}

fn first(answer: &Value) -> &str {
    column(&answer["terms"], "term")[0]
}

fn added(built: &mut Built, query: &str) -> Vec<String> {
    let answer = built.ask(json!({"op": "search", "query": query}));
    column(&answer["also"], "term").into_iter().map(str::to_owned).collect()
}

fn reworded(built: &mut Built, query: &str, at: &str) -> String {
    let answer = built.ask(json!({"op": "reformulate", "query": query, "at": at}));
    column(&answer["queries"], "text")[0].to_owned()
}

#[test]
fn planted_renamings_are_found_in_both_directions_and_along_chains() {
    let mut built = Built::with(assembly(planted), &options(Vec::new()));
    for (term, at, expected) in [
        ("nuvia", "1905", "Oldland"),
        ("oldland", "1935", "Nuvia"),
        ("corvia", "1920", "Belmont"),
        ("corvia", "1905", "Astor"),
    ] {
        assert_eq!(first(&built.ask(json!({"op": "names", "term": term, "at": at}))), expected);
    }
    let old = built.ask(json!({"op": "names", "term": "nuvia"}))["terms"][0].clone();
    assert_eq!(
        [&old["from"], &old["to"], &old["sure"]],
        [&json!("1900"), &json!("1919"), &json!(true)]
    );
    assert_eq!(added(&mut built, "nuvia"), ["Oldland"]);
    assert_eq!(added(&mut built, "corvia"), ["Astor", "Belmont"]);
    assert_eq!(added(&mut built, "steadia"), [""; 0]);
    assert_eq!(built.ask(json!({"op": "search", "query": "nuvia"}))["total"], YEARS.len());

    assert_eq!(reworded(&mut built, "trade with Nuvia", "1905"), "trade with Oldland");
    assert_eq!(reworded(&mut built, "trade with Nuvia", "1935"), "trade with Nuvia");
    assert_eq!(reworded(&mut built, "Steadia people", "1905"), "Steadia people");

    let why = built.ask(json!({"op": "why", "term": "nuvia", "other": "oldland"}));
    assert!(why["passages"].to_string().contains("Oldland"), "{why}");
}

#[test]
fn a_successor_is_a_counterpart_and_is_never_searched_unasked() {
    let mut built = Built::with(assembly(planted), &options(Vec::new()));
    for term in ["Brook", "Mr. Brook", "Edward Brook"] {
        let request = json!({"op": "counterparts", "term": term, "from": "1930", "at": "1905"});
        assert_eq!(first(&built.ask(request)), "Ames");
    }
    assert_eq!(added(&mut built, "brook"), [""; 0]);
    let request =
        json!({"op": "counterparts", "term": "Papua Nuvia", "from": "1930", "at": "1905"});
    assert_eq!(built.ask(request)["terms"], json!([]), "only a person goes by a last word");
}

#[test]
fn the_curator_adds_and_forbids_and_a_small_archive_borrows_a_large_ones_names() {
    let decision = |term: &str, name: &str, decision| Decision {
        term: term.into(),
        name: name.into(),
        decision,
        ..Decision::default()
    };
    let given = vec![
        decision("Nuvia", "Oldland", Verdict::Forbid),
        decision("Fixia", "Steadia", Verdict::Add),
    ];
    let mut large = Built::with(assembly(planted), &options(given));
    assert_eq!(added(&mut large, "oldland"), [""; 0]);
    assert_eq!(added(&mut large, "fixia"), ["Steadia"]);

    let exported =
        serde_json::from_value(large.ask(json!({"op": "decisions"}))["decisions"].clone());
    let letter = document("1905", "We reached Astor on Tuesday.");
    let mut small = Built::with(vec![letter], &options(exported.unwrap()));
    assert_eq!(added(&mut small, "corvia"), ["Astor"]);
}

#[test]
fn link_texts_give_names_and_holders_of_a_role() {
    let page = |year: u32, links: &[(&str, &str)]| {
        let text: Vec<&str> = links.iter().map(|link| link.1).collect();
        let link =
            |&(target, text): &(&str, &str)| Link { target: target.into(), text: text.into() };
        let links = links.iter().map(link).collect();
        Document {
            links,
            ..document(&year.to_string(), &format!("We met {}.", text.join(" and ")))
        }
    };
    let pages = (2000..2012).map(|year| {
        let (pope, mayor) = if year < 2006 { ("Ratzinger", "Ames") } else { ("Benedict", "Brook") };
        page(year, &[("Benedict", pope), ("Mayor", mayor), (mayor, mayor)])
    });
    let mut built = Built::with(pages.collect(), &options(Vec::new()));
    assert_eq!(added(&mut built, "benedict"), ["Ratzinger"]);
    assert_eq!(added(&mut built, "brook"), [""; 0]);
    let request = json!({"op": "counterparts", "term": "brook", "at": "2002"});
    assert_eq!(first(&built.ask(request)), "Ames");
}

#[test]
fn the_gazetteer_applies_only_in_its_years_and_places() {
    let mut built = Built::of(&[
        ("1965", "The rebel regime of Rhodesia met in Salisbury."),
        ("1966", "The cathedral of Salisbury is the tallest in England."),
        ("2010", "A train from Salisbury was late."),
    ]);
    assert_eq!(
        column(&built.ask(json!({"op": "search", "query": "harare"}))["hits"], "id"),
        ["1965"]
    );
}

#[test]
fn a_term_too_rare_to_mine_is_offered_its_near_spellings() {
    let mut documents = assembly(planted);
    documents.push(document("1939", "A letter from Stedia."));
    let mut built = Built::with(documents, &options(Vec::new()));
    let answer = built.ask(json!({"op": "names", "term": "stedia", "at": "1905"}));
    assert_eq!((first(&answer), &answer["terms"][0]["sure"]), ("Steadia", &json!(false)));
}

#[test]
fn the_next_of_a_series_is_no_name_of_the_last() {
    for [earlier, later] in [
        ["Third Astoria", "Fourth Astoria"],
        ["Fortythird Astoria", "Fiftythird Astoria"],
        ["LXVIth Astoria", "LXVIIth Astoria"],
    ] {
        let numbered =
            |number, year| (number == 0).then_some(if year < 1920 { earlier } else { later });
        let mut built = Built::with(assembly(numbered), &options(Vec::new()));
        let answer = built.ask(json!({"op": "names", "term": later, "at": "1905"}));
        assert_eq!((first(&answer), &answer["terms"][0]["sure"]), (earlier, &json!(false)));
    }
}

#[test]
fn only_a_statement_about_a_whole_term_says_that_two_are_one() {
    for (sentence, copies, is_stated) in [
        ("We met Nuvia, the former Oldland, at home.", 5, true),
        ("We met Nuvia (Oldland).", 5, true),
        ("We met Nuvia, the former Oldland army, at home.", 5, false),
        ("We met Nuvia (Oldland). The Nuvia-Oldland is far. To Nuvia-Oldland we go.", 30, false),
    ] {
        let mut documents = assembly(planted);
        // A word that always followed would make a phrase.
        let mut random = fastrand::Rng::with_seed(4);
        let mut varied = || document("1920", &sentence.replace("army", &made_up(&mut random)));
        documents.extend((0..copies).map(|_| varied()));
        let mut built = Built::with(documents, &options(Vec::new()));
        let answer = built.ask(json!({"op": "names", "term": "nuvia", "at": "1905"}));
        assert_eq!(first(&answer), "Oldland");
        let kinds = column(&answer["terms"][0]["evidence"], "kind");
        assert_eq!(kinds.contains(&"stated"), is_stated, "{sentence}");
    }
}
