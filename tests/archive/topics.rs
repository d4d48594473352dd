use erstwhile::{
    archive::Options,
    document::Document,
    time::{Interval, Unit},
};
use fastrand::Rng;
use serde_json::{Value, json};

use crate::support::{Built, bracketed, column, document};

/// A report for each day of 1956. The canal is in the news for ten days of August and the rising for
/// six of November. In March a chairman is greeted, and in May there is applause.
fn reports() -> Vec<Document> {
    let mut random = Rng::with_seed(9);
    let things =
        ["harvest", "price", "road", "school", "port", "mine", "tax", "fleet", "loan", "mill"];
    let report = |day: i32| {
        let date = Interval::day(Interval::year(1956).first.plus(day)).to_string();
        let mut pick = || things[random.usize(..things.len())];
        let mut plain = |_| {
            format!(
                "We have heard of the {} and of the {}, as it was in the {} of old.",
                pick(),
                pick(),
                pick()
            )
        };
        let mut paragraphs: Vec<String> = (0..20).map(&mut plain).collect();
        match date.as_str() {
            date if ("1956-08-01"..="1956-08-10").contains(&date) => {
                paragraphs[9] += &format!(" It is for Suez that the {} is with Nasser.", pick());
            }
            date if ("1956-11-01"..="1956-11-06").contains(&date) => {
                paragraphs[12] += &format!(" There is no {} in Budapest for us.", pick());
            }
            date if date.starts_with("1956-03") => {
                paragraphs[0] += " We give our thanks to Pemberton for it."
            }
            date if date.starts_with("1956-05") => {
                paragraphs[8] += " [Applause] It is as we have said."
            }
            _ => {}
        }
        document(&date, &paragraphs.join("\n\n"))
    };
    (0..366).map(report).collect()
}

fn told(answer: &Value) -> Vec<String> {
    let tell = |topic: &Value| {
        let mut terms: Vec<_> =
            topic["terms"].as_array().unwrap().iter().filter_map(Value::as_str).collect();
        terms.sort_unstable();
        format!(
            "{} {} {}",
            terms.join("+"),
            topic["from"].as_str().unwrap(),
            topic["to"].as_str().unwrap()
        )
    };
    answer["topics"].as_array().unwrap().iter().map(tell).collect()
}

#[test]
fn events_are_dated_by_the_day_and_formulas_are_left_out() {
    let mut built = Built::new(reports());
    let [canal, rising] = ["Nasser+Suez 1956-08-01 1956-08-10", "Budapest 1956-11-01 1956-11-06"];
    assert_eq!(told(&built.ask(json!({"op": "topics"}))), [canal, rising]);
    assert_eq!(told(&built.ask(json!({"op": "topics", "top": 1}))), [canal]);
    assert_eq!(told(&built.ask(json!({"op": "topics", "from": "1956-09"}))), [rising]);
    assert_eq!(told(&built.ask(json!({"op": "overview"}))), [canal, rising]);

    let opened = built.ask(json!({"op": "topic", "rank": 2}));
    assert!(column(&opened["passages"], "date").iter().all(|day| day.starts_with("1956-11-0")));
    assert!(bracketed(&opened["passages"][0]["excerpt"]).contains("[Budapest]"));
}

#[test]
fn the_published_method_counts_documents() {
    let answer = Built::new(reports()).ask(json!({"op": "topics", "method": "published"}));
    let rising =
        answer["topics"].as_array().unwrap().iter().find(|topic| topic["terms"][0] == "Budapest");
    assert_eq!(
        rising.unwrap()["contrast"],
        json!({"inside": 6, "inside_of": 6, "outside": 0, "outside_of": 360})
    );
}

#[test]
fn the_published_method_takes_the_granularity_that_is_nearest() {
    let mut built = Built::new(reports());
    let by = |unit: Unit| json!({"op": "topics", "method": "published", "granularity": unit});
    for unit in [Unit::Week, Unit::Months(1), Unit::Months(120)] {
        let answer = built.ask(by(unit));
        assert_eq!(answer["granularities"], json!([Unit::Day, Unit::Months(1)]));
        assert!(told(&answer).contains(&"Pemberton 1956-03 1956-03".into()), "{:?}", told(&answer));
    }
}

#[test]
fn an_offensive_term_is_in_no_topic() {
    let mut options = Options::default();
    options.names.offensive = vec!["Budapest".into()];
    let mut built = Built::with(reports(), &options);
    assert_eq!(told(&built.ask(json!({"op": "overview"}))), ["Nasser+Suez 1956-08-01 1956-08-10"]);
}
