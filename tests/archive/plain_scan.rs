//! Ranked search beside a scan that knows nothing of postings.

use serde_json::json;

use crate::support::{Built, column, document};

const WORDS: [&str; 9] = ["tea", "tax", "ship", "wool", "corn", "coal", "salt", "silk", "rum"];
/// Each passage is a paragraph of this many words, so that all have the same length class.
const LENGTH: usize = 128;

/// BM25 with the constants of `search/score.rs`, for words that make no phrase.
fn scan(texts: &[Vec<Vec<&str>>], query: &[&str]) -> Vec<(bool, f32)> {
    let count = |passage: &Vec<&str>, word: &str| {
        passage.iter().filter(|other| **other == word).count() as f32
    };
    let units = (texts.iter().flatten().count() + texts.len()) as f32;
    let rarity = |word: &str| {
        let holding =
            texts.iter().flatten().filter(|passage| passage.contains(&word)).count() as f32;
        (1.0 + (units - holding + 0.5) / (holding + 0.5)).ln()
    };
    let score = |text: &Vec<Vec<&str>>| {
        let meeting = |passage: &Vec<&str>| {
            let held: Vec<f32> = query
                .iter()
                .filter(|word| passage.contains(word))
                .map(|word| rarity(word))
                .collect();
            let pairs = (0..held.len()).flat_map(|one| (0..one).map(move |other| (one, other)));
            pairs.map(|(one, other)| held[one] * held[other]).sum::<f32>()
                / query.iter().map(|word| rarity(word)).sum::<f32>()
        };
        let bm25 = |passage| -> f32 {
            query
                .iter()
                .map(|word| {
                    rarity(word) * count(passage, word) * 2.2 / (count(passage, word) + 1.2)
                })
                .sum()
        };
        let holding =
            |word: &str| text.iter().filter(|passage| passage.contains(&word)).count() as f32;
        let further = |word: &str| (holding(word) - 1.0).max(0.0);
        let recurrence: f32 = query
            .iter()
            .map(|word| 0.25 * rarity(word) * further(word) / (further(word) + 3.0))
            .sum();
        (
            query.iter().all(|word| holding(word) > 0.0),
            text.iter().map(|passage| bm25(passage) + meeting(passage)).fold(0.0, f32::max)
                + recurrence,
        )
    };
    texts.iter().map(score).collect()
}

#[test]
fn ranked_search_equals_a_plain_scan() {
    let mut random = fastrand::Rng::with_seed(10);
    let mut texts = Vec::new();
    for _ in 0..40 {
        let passages = random.usize(1..5);
        let mut word = |_| *WORDS.get(random.usize(..600).max(random.usize(..9))).unwrap_or(&"and");
        texts.push(
            (0..passages).map(|_| (0..LENGTH).map(&mut word).collect()).collect::<Vec<Vec<_>>>(),
        );
    }
    let written = |text: &Vec<Vec<&str>>| {
        text.iter().map(|passage| passage.join(" ")).collect::<Vec<_>>().join("\n\n")
    };
    let mut archive = Built::new(
        (1900..)
            .zip(&texts)
            .map(|(year, text)| document(&year.to_string(), &written(text)))
            .collect(),
    );
    for _ in 0..60 {
        let mut query = WORDS.to_vec();
        random.shuffle(&mut query);
        query.truncate(random.usize(1..5));
        let scores = scan(&texts, &query);
        let enough = scores.iter().filter(|score| score.0).count() >= 10;
        let mut expected: Vec<_> =
            scores.iter().filter(|score| score.0 || (!enough && score.1 > 0.0)).collect();
        expected.sort_by(|one, other| other.partial_cmp(one).unwrap());

        let answer = archive
            .ask(json!({"op": "search", "query": query.join(", "), "top": 100, "timeless": true}));
        let hits = answer["hits"].as_array().unwrap();
        assert_eq!(hits.len(), expected.len(), "{query:?}");
        for (hit, (_, score)) in hits.iter().zip(expected) {
            let own = scores[hit["id"].as_str().unwrap().parse::<usize>().unwrap() - 1900].1;
            assert!(
                (own - score).abs() < 1e-3
                    && (hit["score"].as_f64().unwrap() as f32 - score).abs() < 1e-3,
                "{query:?}"
            );
        }
    }
}

/// Rare phrases are checked in their texts and common ones by positions, so both are among these.
#[test]
fn phrases_equal_a_plain_scan() {
    let mut random = fastrand::Rng::with_seed(13);
    let mut words = |count: usize| -> Vec<&str> {
        (0..count)
            .map(|_| ["the", "of", "the", "tea", "tax", "ship", "wool"][random.usize(..7)])
            .collect()
    };
    let texts: Vec<Vec<&str>> = (0..40).map(|_| words(30)).collect();
    let mut archive = Built::new(
        (1900..)
            .zip(&texts)
            .map(|(year, text)| document(&year.to_string(), &text.join(" ")))
            .collect(),
    );
    for length in (2..7).cycle().take(300) {
        let phrase = words(length);
        let answer = archive
            .ask(json!({"op": "search", "query": format!("\"{}\"", phrase.join(" ")), "top": 40}));
        let mut found = column(&answer["hits"], "id");
        found.sort_unstable();
        let holding =
            (1900..).zip(&texts).filter(|(_, text)| text.windows(length).any(|run| run == phrase));
        assert_eq!(
            found,
            Vec::from_iter(holding.map(|(year, _): (u32, _)| year.to_string())),
            "{phrase:?}"
        );
    }
}
