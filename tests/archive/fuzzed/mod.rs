//! The checks of the fuzz targets, on the inputs that once failed them and on seeded ones.

mod checks;
mod letters;

#[test]
fn every_sample_request_is_answered() {
    for line in letters::REQUESTS.lines() {
        let answer =
            serde_json::to_value(letters::ask_sound(&serde_json::from_str(line).unwrap())).unwrap();
        // The letters are too alike to have a topic.
        assert!(
            answer.get("error").is_none_or(|error| error == "no topic has the rank 1"),
            "{line}: {answer}"
        );
    }
}

#[test]
fn a_forged_pack_gives_answers_or_errors() {
    let mut random = fastrand::Rng::with_seed(14);
    for _ in 0..10_000 {
        let mut input = Vec::from_iter((0..random.usize(6..12)).map(|_| random.u8(..)));
        if random.bool() {
            input[5..].fill([0, 1, 0x7f, 0xff][random.usize(..4)]);
            input.push(random.u8(..16));
        }
        checks::pack(&input);
    }
}

#[test]
fn jumbled_phrases_pass_every_check() {
    let words: Vec<&str> = include_str!("phrases.txt").split_whitespace().collect();
    let mut random = fastrand::Rng::with_seed(15);
    for _ in 0..3000 {
        let count = random.usize(1..8);
        let word = |_| {
            [words[random.usize(..words.len())], [" ", " ", "", "-"][random.usize(..4)]].concat()
        };
        let text: String = (0..count).map(word).collect();
        checks::dates(&text);
        checks::tagger(&text);
        checks::query(&text);
        checks::requests(serde_json::json!({"op": "date", "text": text}).to_string().as_bytes());
    }
}

#[test]
fn a_time_beyond_the_calendar_gets_no_date() {
    // The length of the text chooses the time of writing.
    for padding in 0..5 {
        checks::tagger(&format!("last year, next year{}", " ".repeat(padding)));
    }
}

#[test]
fn a_calendar_at_odds_with_itself_breaks_no_search_or_dating() {
    let asks_of_time = |line: &str| line.contains("\"search\"") || line.contains("\"date\"");
    for (request, _) in (0..).zip(letters::REQUESTS.lines()).filter(|(_, line)| asks_of_time(line))
    {
        for (place, byte) in (0..40).flat_map(|place| [0, 1, 12, 99].map(|byte| (place, byte))) {
            checks::pack(&[request, checks::table_number("calendar"), 0, 0, place, byte]);
        }
    }
}
