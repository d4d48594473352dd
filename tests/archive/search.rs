use serde_json::json;

use crate::support::{Built, bracketed, column, document};

/// Checks the excerpts of a query's hits, in order.
#[track_caller]
fn check(built: &mut Built, query: &str, expected: &[&str]) {
    let answer = built.ask(json!({"op": "search", "query": query}));
    let excerpts: Vec<_> =
        answer["hits"].as_array().unwrap().iter().map(|hit| bracketed(&hit["excerpt"])).collect();
    assert_eq!(excerpts, expected, "{query}");
}

#[test]
fn print_and_inflection_do_not_hide_a_match() {
    let mut built = Built::of(&[(
        "1700",
        "The Congreſs’s ﬁrst TREATIES with Curaçao, and œconomy in co-operation.",
    )]);
    check(
        &mut built,
        "congress first treaty",
        &["The [Congreſs’s ﬁrst TREATIES] with Curaçao, and œconomy in co-operation."],
    );
    check(
        &mut built,
        "curacao oeconomy cooperation",
        &["The Congreſs’s ﬁrst TREATIES with [Curaçao], and [œconomy] in [co-operation]."],
    );
}

#[test]
fn a_hyphen_in_the_query_finds_the_word_without_it() {
    let mut built = Built::of(&[("1900", "They met today in peace."), ("1901", "A day to come.")]);
    check(&mut built, "\"met to-day in\"", &["They [met today in] peace."]);
    assert_eq!(built.ask(json!({"op": "search", "query": "to-day"}))["hits"][0]["id"], "1900");
}

#[test]
fn documents_with_every_word_come_first() {
    let long =
        format!("A canal. {} The treaty.", "Nothing to see in this long sentence. ".repeat(80));
    let mut built =
        Built::of(&[("1900", "Canal, canal and canal."), ("1901", &long), ("1902", "Tea.")]);
    let answer = built.ask(json!({"op": "search", "query": "What of the canal treaty?"}));
    assert_eq!(column(&answer["hits"], "id"), ["1901", "1900"]);
    assert_eq!((&answer["total"], &answer["complete"]), (&json!(2), &json!(1)));
}

#[test]
fn a_quoted_phrase_is_exact_and_mixes_with_words() {
    let mut built = Built::of(&[
        ("1700", "Oil and vitriol, heated."),
        ("1701", "Oil of vitriol, cooled."),
        ("1702", "Oil of vitriol, heated."),
    ]);
    check(
        &mut built,
        "\"oil of vitriol\" heat",
        &["[Oil of vitriol], [heated].", "[Oil of vitriol], cooled."],
    );
}

#[test]
fn a_known_name_is_searched_only_in_its_years_and_meaning() {
    let mut built = Built::of(&[
        ("1965", "Talks in Salisbury on the future of Rhodesia."),
        ("1966", "The spire of Salisbury in England."),
        ("1830", "The Indians ceded their lands."),
        ("2010", "Many Indians work in software."),
    ]);
    check(&mut built, "Harare", &["Talks in [Salisbury] on the future of Rhodesia."]);
    check(&mut built, "Native Americans", &["The [Indians] ceded their lands."]);
}

#[test]
fn an_added_name_can_be_removed_and_is_counted_apart() {
    let mut built = Built::of(&[("1900", "Tea from Ceylon."), ("1901", "Tea from Sri Lanka.")]);
    let answer = built.ask(json!({"op": "search", "query": "sri lanka"}));
    assert_eq!(column(&answer["also"], "term"), ["Ceylon"]);
    assert_eq!(
        answer["histogram"],
        json!([{"term": "sri lanka", "counts": [0.0, 1.0]}, {"term": "Ceylon", "counts": [1.0, 0.0]}])
    );
    for narrowed in
        [json!({"literal": true}), json!({"without": ["ceylon"]}), json!({"from": "1901"})]
    {
        let mut request = json!({"op": "search", "query": "sri lanka"});
        request.as_object_mut().unwrap().extend(narrowed.as_object().unwrap().clone());
        assert_eq!(column(&built.ask(request)["hits"], "id"), ["1901"]);
    }
}

#[test]
fn completion_and_spelling_come_from_the_archive_and_skip_offensive_terms() {
    let mut built =
        Built::of(&[("1900", "The railroad, the railroad and the raid. A coolie at the cooler.")]);
    let completed = |built: &mut Built, query| {
        built.ask(json!({"op": "complete", "query": query}))["completions"].take()
    };
    assert_eq!(column(&completed(&mut built, "new rai"), "text"), ["new railroad", "new raid"]);
    assert_eq!(column(&completed(&mut built, "cool"), "term"), ["cooler"]);
    assert_eq!(
        built.ask(json!({"op": "search", "query": "the railraod"}))["did_you_mean"],
        "the railroad"
    );
    let offensive = built.ask(json!({"op": "search", "query": "coolie"}));
    assert_eq!((&offensive["total"], &offensive["offensive"]), (&json!(1), &json!(true)));
}

#[test]
fn hits_are_filtered_by_author() {
    let mut documents = vec![document("1900", "Tea."), document("1901", "Tea.")];
    documents[1].record.author = Some("Hayes".into());
    let request =
        json!({"op": "search", "query": "tea", "filters": [{"field": "author", "value": "Hayes"}]});
    assert_eq!(column(&Built::new(documents).ask(request)["hits"], "id"), ["1901"]);
}

#[test]
fn the_reader_gives_back_the_text_as_written() {
    let text = "  “Größe” <b>matters</b>, said one.\r\n\r\n(And) so on and so on. ".repeat(90);
    let answer = Built::of(&[("", &text)])
        .ask(json!({"op": "document", "id": "undated", "query": "grosse"}));
    let passages: Vec<String> =
        answer["passages"].as_array().unwrap().iter().map(bracketed).collect();
    assert!(passages.len() > 3 && answer.get("date").is_none());
    assert_eq!(passages.concat(), text.replace("Größe", "[Größe]"));
}

#[test]
fn a_trend_counts_inflections_per_million_words() {
    let mut built =
        Built::of(&[("1900", "One treaty and two treaties."), ("1901", "No news at all.")]);
    let trend = &built.ask(json!({"op": "trend", "terms": ["treaty"]}))["trends"][0];
    assert_eq!(
        (&trend["counts"], &trend["per_million"]),
        (&json!([2.0, 0.0]), &json!([400_000.0, 0.0]))
    );
}

#[test]
fn words_that_meet_beat_one_that_is_repeated() {
    let apart = format!(
        "The Axis, the Axis and the Axis. {} It is evil.",
        "Nothing to see in this long sentence. ".repeat(60)
    );
    let together =
        format!("An axis of all evil. {}", "Nothing to see in this long sentence. ".repeat(60));
    let evils = (1950..1954).map(|year| document(&year.to_string(), "Some evil."));
    let mut built =
        Built::new(evils.chain([document("1943", &apart), document("2002", &together)]).collect());
    assert_eq!(built.ask(json!({"op": "search", "query": "axis evil"}))["hits"][0]["id"], "2002");
}

#[test]
fn the_frame_of_a_question_is_not_searched() {
    let mut built =
        Built::of(&[("1900", "We say that tea is dear."), ("1901", "Peace talks went on.")]);
    check(&mut built, "What did they say about tea?", &["We say that [tea] is dear."]);
    check(&mut built, "Where were peace talks held?", &["[Peace talks] went on."]);
}

#[test]
fn a_word_is_best_found_beside_its_number() {
    let mut built = Built::of(&[
        ("1900", "Article 2 has 19 parts."),
        ("1901", "So much for the long text of Article 19."),
    ]);
    assert_eq!(built.ask(json!({"op": "search", "query": "article 19"}))["hits"][0]["id"], "1901");
}
