use erstwhile::{
    archive::Options,
    document::Document,
    index::{Corpus, Phrases, Terms},
    senses::Concepts,
    text::Language,
};
use fastrand::Rng;
use serde_json::{Value, json};

use crate::support::{Built, bracketed, column, document};

/// Nouns of one kind, and the words that go with them.
type Field = ([&'static str; 5], [&'static str; 4]);

const PRISON: Field =
    (["dungeon", "gaol", "cage", "vault", "cell"], ["locked", "barred", "guarded", "damp"]);
const BODY: Field =
    (["tissue", "nerve", "fibre", "gland", "organ"], ["stained", "grown", "dissected", "living"]);
const SEA: Field =
    (["ship", "barge", "sloop", "canoe", "ferry"], ["moored", "rigged", "wrecked", "afloat"]);

/// A letter a year from 1900 to 1979, each about all the fields of its year.
fn letters(fields: impl Fn(i32) -> Vec<Field>, [the, and, were]: [&str; 3]) -> Vec<Document> {
    let mut random = Rng::with_seed(5);
    let letter = |year: i32| {
        let mut text = String::new();
        for (mut nouns, mut others) in fields(year).repeat(3) {
            random.shuffle(&mut nouns);
            random.shuffle(&mut others);
            let ([one, two, three, ..], [how, too, ..]) = (nouns, others);
            text += &format!(
                "{the} {one}, {the} {two} {and} {the} {three} {were} {how} {and} {too}.\n\n"
            );
        }
        document(&year.to_string(), &text)
    };
    (1900..1980).map(letter).collect()
}

const ENGLISH: [&str; 3] = ["the", "and", "were"];

/// From 1940 on, a cell is also a part of the body.
fn cell_gains_a_sense(year: i32) -> Vec<Field> {
    let mut body = BODY;
    body.0[4] = if year < 1940 { "organ" } else { "cell" };
    vec![PRISON, body, SEA]
}

fn is_of(field: Field, sense: &Value) -> bool {
    field.0.contains(&sense["terms"][0].as_str().unwrap())
}

#[test]
fn a_new_sense_is_found_dated_and_shown_in_passages() {
    let mut built = Built::new(letters(cell_gains_a_sense, ENGLISH));
    let answer = built.ask(json!({"op": "senses", "term": "Cell"}));
    let [old, new] = &answer["senses"].as_array().unwrap()[..] else { panic!("{answer}") };
    assert!(is_of(PRISON, old) && is_of(BODY, new), "{answer}");
    assert_eq!([&old["from"], &old["to"], &new["to"]], ["1900", "1979", "1979"]);
    assert!(("1940".."1943").contains(&new["from"].as_str().unwrap()), "{new}");

    let opened = built.ask(json!({"op": "sense", "term": "cell", "sense": 1}));
    assert!(column(&opened["passages"], "date").iter().all(|year| *year >= "1940"));
    assert!(bracketed(&opened["passages"][0]["excerpt"]).contains("[cell]"));
    assert_eq!(column(&built.ask(json!({"op": "changes"}))["words"], "term"), ["cell"]);
    assert_eq!(column(&built.ask(json!({"op": "overview"}))["changes"], "term"), ["cell"]);
}

#[test]
fn a_word_that_keeps_its_company_has_no_events() {
    let mut built = Built::new(letters(|_| vec![PRISON, BODY, SEA], ENGLISH));
    for term in SEA.0 {
        let answer = built.ask(json!({"op": "senses", "term": term}));
        let [only] = &answer["senses"].as_array().unwrap()[..] else { panic!("{answer}") };
        assert!(is_of(SEA, only) && only["events"] == json!([]), "{only}");
    }
}

#[test]
fn each_language_makes_lists_with_its_own_and_and_or() {
    let languages = [
        (Language::English, "the", ["and", "or"], "were"),
        (Language::German, "die", ["und", "oder"], "waren"),
        (Language::French, "la", ["et", "ou"], "sont"),
        (Language::Spanish, "la", ["y", "o"], "son"),
        (Language::Dutch, "de", ["en", "of"], "waren"),
        (Language::Italian, "la", ["e", "o"], "sono"),
    ];
    for (language, the, joins, were) in languages {
        for and in joins {
            let documents = letters(|_| vec![PRISON, SEA], [the, and, were]).into_iter();
            // Without commas, only the joining word can make a list.
            let documents =
                documents.map(|letter| Document { text: letter.text.replace(',', ";"), ..letter });
            let mut built =
                Built::with(documents.collect(), &Options { language, ..Options::default() });
            let answer = built.ask(json!({"op": "senses", "term": "ship", "method": "published"}));
            assert!(
                answer["senses"].get(0).is_some_and(|sense| is_of(SEA, sense)),
                "{language:?} {and}"
            );
        }
    }
}

#[test]
fn an_offensive_term_neither_changes_nor_describes() {
    let mut options = Options::default();
    options.names.offensive = vec!["cell".into()];
    let mut built = Built::with(letters(cell_gains_a_sense, ENGLISH), &options);
    assert_eq!(built.ask(json!({"op": "overview"}))["changes"], json!([]));
    for method in ["default", "published"] {
        let answer = built.ask(json!({"op": "senses", "term": "gaol", "method": method}));
        let nodes = column(&answer["nodes"], "term");
        assert!(nodes.contains(&"cage") && !nodes.contains(&"cell"), "{method}: {nodes:?}");
    }
}

#[test]
fn a_new_name_shares_the_senses_of_the_old_and_a_second_husband_does_not() {
    let renamed = |year: i32| {
        let mut prison = PRISON;
        prison.0[1] = if year < 1940 { "gaol" } else { "jail" };
        vec![prison]
    };
    let mut documents = letters(renamed, ENGLISH);
    for (year, letter) in (1900..).zip(&mut documents) {
        let husband = if year < 1940 { "Edmund" } else { "Walter" };
        letter.text +=
            &format!("We dined with {husband} and Martha. It was for Martha, or {husband}.");
    }
    let mut corpus = Corpus::new(documents, Language::English).unwrap();
    let terms = Terms::new(Phrases::find(&corpus), &mut corpus, &[]);
    let concepts = Concepts::new(&corpus, &terms);
    let shared = |one, other| concepts.shared(terms.id(one).unwrap(), terms.id(other).unwrap());
    assert!(shared("jail", "gaol") > 0.9);
    assert_eq!(shared("walter", "edmund"), 0.0);
    assert_eq!(shared("cage", "vault"), 0.0, "they live side by side");
}

#[test]
fn one_document_one_year_or_no_dates_give_no_change_and_no_topics() {
    let dated = |date: &str| {
        let letters = letters(cell_gains_a_sense, ENGLISH).into_iter().enumerate();
        let redate = |(at, letter): (usize, Document)| {
            let mut letter = document(date, &letter.text);
            letter.record.id = at.to_string();
            letter
        };
        letters.map(redate).collect::<Vec<_>>()
    };
    for (documents, has_senses) in
        [(vec![document("1900", "A cell.")], false), (dated("1900"), true), (dated(""), false)]
    {
        let mut built = Built::new(documents);
        for method in ["default", "published"] {
            let answer = built.ask(json!({"op": "senses", "term": "cell", "method": method}));
            assert_eq!(
                !answer["senses"].as_array().unwrap().is_empty(),
                has_senses,
                "{method}: {answer}"
            );
            assert_eq!(built.ask(json!({"op": "topics", "method": method}))["topics"], json!([]));
        }
        assert_eq!(built.ask(json!({"op": "changes"}))["words"], json!([]));
    }
}

#[test]
fn what_cannot_be_answered_is_refused_with_its_cause() {
    let mut built = Built::of(&[("1900", "A cell.")]);
    let mut error = |request| built.ask(request)["error"].as_str().unwrap().to_owned();
    assert!(
        error(json!({"op": "senses", "term": "cell", "coefficient": 2})).contains("from 0 to 1")
    );
    assert!(error(json!({"op": "sense", "term": "cell", "sense": 3})).contains("no sense 3"));
    assert!(error(json!({"op": "topic", "rank": 9})).contains("rank 9"));
    assert!(error(json!({"op": "topics", "from": "1950", "to": "1900"})).contains("later"));
}
