//! From groups of uses to senses that are worth showing.

use std::ops::Range;

use super::{
    evidence::lives,
    grouping::{Centre, nearest},
    lifetime::Life,
    sample::{Sample, Use},
    vector::Vector,
};
use crate::index::Terms;

/// A group in which fewer than this share of the uses could be nouns is a verb or an adjective.
const NOMINAL: f32 = 0.3;
/// A group with less than this share of the uses is a turn of phrase, unless it is born or dies.
const SLIGHT: f32 = 0.12;
/// Groups of the same age are one sense if their centres are more alike than this.
const ALIKE: f32 = 0.1;

/// Nouns with their scores, best first.
pub type Members = Vec<(u32, f32)>;

/// Leaves out the groups in which the word is no noun, with their uses.
pub fn keep_nouns(terms: &Terms, sample: &mut Sample, centres: &mut Vec<Centre>) {
    let senses: Vec<usize> =
        sample.uses.iter().map(|one| nearest(&*centres, &one.vector).0).collect();
    let mut lead = vec![0.0; centres.len()];
    for (one, sense) in sample.uses.iter().zip(&senses) {
        lead[*sense] += f32::from(terms.may_be_noun(one.place)) - NOMINAL;
    }
    let (mut of_uses, mut of_centres) = (senses.iter().map(|sense| lead[*sense]), lead.iter());
    sample.uses.retain(|_| of_uses.next().is_some_and(|lead| lead > 0.0));
    centres.retain(|_| of_centres.next().is_some_and(|lead| *lead > 0.0));
}

/// Joins groups that are alike, that are slight, or that would bear the same name, one pair at a
/// time. It takes more to join two of different ages. Returns the members and the life of each.
pub fn simplify(
    sample: &Sample,
    centres: &mut Vec<Centre>,
    used: &Range<usize>,
    mut name: impl FnMut(&[Centre], &[Vec<&Use>]) -> Vec<Members>,
) -> (Vec<Members>, Vec<Life>) {
    loop {
        let groups = sample.sort(centres.len(), |one| nearest(&*centres, &one.vector).0);
        let lives = lives(&sample.uses, centres, used);
        let likeness = |&[one, other]: &[usize; 2]| centres[one].vector.dot(&centres[other].vector);
        let is_of_an_age = |[one, other]: [usize; 2]| {
            lives[one].periods.start.abs_diff(lives[other].periods.start) <= used.len() / 12
        };
        let is_slight = |sense: usize| {
            (groups[sense].len() as f32) < SLIGHT * sample.uses.len() as f32
                && lives[sense].periods == *used
        };
        let pairs = || (0..centres.len()).flat_map(|drop| (0..drop).map(move |keep| [keep, drop]));
        let is_due = |pair: &[usize; 2]| {
            is_of_an_age(*pair)
                && (likeness(pair) > ALIKE || pair.iter().any(|sense| is_slight(*sense)))
        };
        let [keep, drop] = match pairs()
            .filter(is_due)
            .max_by(|one, other| likeness(one).total_cmp(&likeness(other)))
        {
            Some(pair) => pair,
            None => {
                let members = name(centres, &groups);
                let first = |sense: usize| members[sense].iter().take(3).map(|member| member.0);
                let is_same = |&[one, other]: &[usize; 2]| {
                    let shared = first(one).filter(|member| first(other).any(|own| own == *member));
                    shared.count() >= if is_of_an_age([one, other]) { 2 } else { 3 }
                };
                let Some(pair) = pairs().find(is_same) else { return (members, lives) };
                pair
            }
        };
        let dropped = centres.remove(drop);
        centres[keep].vector =
            Vector::mean(groups[keep].iter().chain(&groups[drop]).map(|one| &one.vector));
        centres[keep].is_from_lists |= dropped.is_from_lists;
    }
}
