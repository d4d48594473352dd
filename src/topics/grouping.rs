//! Bursts that overlap in time and meet in the same texts are one topic.

use std::ops::Range;

use rayon::prelude::*;

use super::{
    TopicsMethod,
    axis::{Axis, Mention},
    bursts::Burst,
    features::Features,
    variants::is_form,
};
use crate::index::{Contrast, Tally};

/// By default, a term joins a topic if so much of it lies in passages of the topic's leading terms.
const LEAST_SHARE: f32 = 0.3;
/// By default, so many of a topic's weightiest terms draw others in.
const LEADERS: usize = 3;

/// Groups bursts, which come weightiest first. Each group starts with its weightiest.
pub fn group(
    bursts: &[Burst],
    axis: &Axis,
    features: &Features,
    method: TopicsMethod,
) -> Vec<Vec<usize>> {
    let is_published = method == TopicsMethod::Published;
    let before = if is_published { &axis.documents_before } else { &axis.passages_before };
    let texts_of = |burst: &Burst| {
        let text =
            |mention: Mention| if is_published { mention.document.order } else { mention.passage };
        let places = features.places_in(burst.term, axis.places(&burst.steps));
        let mut texts: Vec<u32> = axis.mentions(places).map(text).collect();
        texts.dedup();
        texts
    };
    let texts: Vec<Vec<u32>> = bursts.par_iter().map(texts_of).collect();
    let mut in_text = vec![Vec::new(); before[axis.steps.len()] as usize];
    for (burst, texts) in (0u32..).zip(&texts) {
        texts.iter().for_each(|text| in_text[*text as usize].push(burst));
    }

    let depends = |leader: &[u32], steps: &Range<usize>, other: usize, shared: u32| {
        let own = &bursts[other].steps;
        let both = before[steps.start.max(own.start)]..before[steps.end.min(own.end)];
        let count = |texts: &[u32]| {
            let up_to = |end: u32| texts.partition_point(|text| *text < end) as u32;
            up_to(both.end) - up_to(both.start)
        };
        let (inside_of, outside) = (count(leader), count(&texts[other]) - shared);
        let outside_of = both.len() as u32 - inside_of;
        let contrast = Contrast { inside: shared, inside_of, outside, outside_of };
        let is_bound = shared as f32 >= LEAST_SHARE * texts[other].len() as f32;
        // A run of a few documents is too small to test within, so the default tests against all.
        let against_all = Contrast { outside_of: before[axis.steps.len()] - inside_of, ..contrast };
        let tested = if is_published { contrast } else { against_all };
        tested.chi_square() >= Contrast::SIGNIFICANT
            && (is_published || is_bound && contrast.exceeds(2))
    };
    let (mut groups, mut is_taken) = (Vec::new(), vec![false; bursts.len()]);
    let mut tally = Tally::new(bursts.len());
    for seed in 0..bursts.len() {
        if std::mem::replace(&mut is_taken[seed], true) {
            continue;
        }
        let (mut group, mut leading, steps) = (vec![seed], Vec::new(), &bursts[seed].steps);
        let within = before[steps.start]..before[steps.end];
        if !is_published {
            let key = |burst: usize| &features.terms.get(bursts[burst].term).key;
            let is_same = |other: &usize| {
                let own = &bursts[*other].steps;
                let shared = (steps.start.max(own.start)..steps.end.min(own.end)).len();
                2 * shared >= own.len().min(steps.len())
                    && !is_taken[*other]
                    && is_form(key(seed), key(*other))
            };
            group.extend((seed + 1..bursts.len()).filter(is_same));
            group.iter().for_each(|burst| is_taken[*burst] = true);
        }
        for leader in 0..if is_published { 1 } else { LEADERS } {
            let Some(&leader) = group.get(leader) else { break };
            leading.extend(texts[leader].iter().filter(|text| within.contains(text)));
            leading.sort_unstable();
            leading.dedup();
            let met = leading.iter().flat_map(|text: &u32| &in_text[*text as usize]);
            met.filter(|other| !is_taken[**other as usize])
                .for_each(|other| tally.add(*other, 1.0));
            for (other, shared) in tally.drain() {
                if depends(&leading, steps, other as usize, shared as u32) {
                    is_taken[other as usize] = true;
                    group.push(other as usize);
                }
            }
            group.sort_unstable();
        }
        groups.push(group);
    }
    groups
}
