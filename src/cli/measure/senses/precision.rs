//! Precision against WordNet, as Pantel and Lin measure it.

use anstream::println;
use anyhow::Result;

use super::{COMMON, FREQUENT, Mined, method_name, ratio, wordnet::WordNet};

/// The members of a sense that are judged.
const TOP: usize = 4;
/// The least mean similarity of a right sense.
const THRESHOLD: f32 = 0.25;

/// Prints the figures for all frequent nouns, and for those that are also common.
pub fn report(mined: &Mined, wordnet: &WordNet) -> Result<()> {
    println!("Against WordNet: {} nouns with at least {FREQUENT} uses", mined.nouns.len());
    table(mined, &mined.nouns, wordnet)?;
    if mined.common < mined.nouns.len() {
        println!("The {} of them with at least {COMMON} uses in a million words", mined.common);
        table(mined, &mined.nouns[..mined.common], wordnet)?;
    }
    Ok(())
}

/// Prints the precision and coverage of each method. `chance` is the precision that the same
/// clusters get when each word is given those of another.
fn table(mined: &Mined, nouns: &[String], wordnet: &WordNet) -> Result<()> {
    println!("{:<16}{:>10}{:>8}{:>10}{:>8}", "method", "precision", "chance", "coverage", "senses");
    for coefficient in [None, Some(0.5), Some(0.3)] {
        let mut covered = Vec::new();
        for noun in nouns {
            let senses = mined.senses(noun, coefficient)?.senses;
            covered.extend((!senses.is_empty()).then_some((noun, senses)));
        }
        let all = covered.iter().map(|word| word.1.len()).sum();
        let precision = |shift: usize| {
            let right = |at: usize| {
                let (word, senses) = (covered[(at + shift) % covered.len()].0, &covered[at].1);
                senses.iter().filter(|sense| is_right(wordnet, word, &sense.terms)).count()
            };
            ratio((0..covered.len()).map(right).sum(), all)
        };
        let (name, coverage) = (method_name(coefficient), ratio(covered.len(), nouns.len()));
        println!("{name:<16}{:>10.3}{:>8.3}{coverage:>10.3}{all:>8}", precision(0), precision(1));
    }
    Ok(())
}

/// Whether some sense of the word is like the top members, each in its closest sense. A member
/// that WordNet lacks counts as wholly unlike.
fn is_right(wordnet: &WordNet, word: &str, members: &[String]) -> bool {
    let members: Vec<_> = members.iter().take(TOP).map(|member| wordnet.senses(member)).collect();
    wordnet.senses(word).into_iter().any(|own| {
        let closest = |senses: &Vec<_>| {
            senses.iter().map(|sense| wordnet.similarity(own, *sense)).fold(0.0, f32::max)
        };
        members.iter().map(closest).sum::<f32>() >= THRESHOLD * members.len().max(1) as f32
    })
}
