//! Finding the terms with like contexts at other times, without comparing all pairs.

use rayon::prelude::*;

use super::{contexts::Contexts, handover::Course, subject::Subject, vector::STEPS};
use crate::index::{Tally, warm};

/// The most subjects that are kept for each feature.
const HOLDERS: usize = 1000;
/// At full effort so many holders are read, shared among the features by the squares of their weights.
const MOST_READ: f32 = 25_000.0;
/// At full effort so many candidates are chosen.
const MOST_CANDIDATES: f32 = 180.0;
/// With less rough likeness than this, two subjects share a feature or two by chance.
const LEAST_LIKENESS: f32 = 0.03;
/// Candidates are chosen in each of so many times, since any time may be asked about.
const TIMES: usize = 8;
/// The steps in which a product of two weights is kept.
const PRODUCT_STEPS: f32 = STEPS * STEPS / 2.0;

/// For each feature, the subjects that are most worth finding by it, each above the byte of its
/// weight there.
pub(super) struct Neighbours {
    holders: Vec<Vec<u32>>,
    sketches: Vec<Sketch>,
}

/// What tells at a glance whether a subject is worth a full comparison.
#[derive(Clone, Copy)]
struct Sketch {
    /// Higher for a term that is well used, and only for a time.
    promise: f32,
    /// How much work its own candidates are worth, up to 1.
    effort: f32,
    capitals: f32,
    /// The time of its middle use.
    time: u8,
}

/// Room for one thread to sum in.
pub(super) struct Sums {
    /// The rough likeness of each subject's frame, in the low half, and of its topic.
    sums: Vec<u32>,
    met: Vec<u32>,
    times: [Vec<(u32, f32)>; TIMES],
}

impl Neighbours {
    pub fn new(
        subjects: &[Subject],
        contexts: &[Contexts],
        courses: &[Course],
        features: usize,
    ) -> Neighbours {
        let steady = Course::steady();
        let sketch = |(subject, course): (&Subject, &Course)| {
            let (uses, unsteadiness) = (subject.places.len() as f32, course.apart(&steady));
            let capitals = subject.capitals;
            Sketch {
                promise: (uses / (uses + 40.0)).sqrt() * (0.3 + unsteadiness),
                effort: ((uses * subject.documents).sqrt() / 150.0).min(1.0).sqrt()
                    * (0.2 + 0.3 * capitals + unsteadiness).min(1.0),
                capitals,
                time: course.middle(TIMES) as u8,
            }
        };
        let sketches: Vec<Sketch> = subjects.iter().zip(courses).map(sketch).collect();
        let mut holders = vec![Vec::new(); features];
        for (number, (subject, contexts)) in (0..).zip(subjects.iter().zip(contexts)) {
            for (feature, weight) in leading(subject, contexts).into_iter().flatten() {
                holders[feature as usize].push(number << 8 | steps(weight));
            }
        }
        holders.par_iter_mut().for_each(|holders: &mut Vec<u32>| {
            let merit =
                |holder: &u32| (holder & 255) as f32 * sketches[*holder as usize >> 8].promise;
            holders.sort_by_cached_key(|holder| std::cmp::Reverse(merit(holder).to_bits()));
            *holders = holders[..holders.len().min(HOLDERS)].to_vec();
        });
        Neighbours { holders, sketches }
    }

    pub fn sums(&self) -> Sums {
        let subjects = self.sketches.len();
        Sums { sums: vec![0; subjects], met: vec![0; subjects + 1], times: Default::default() }
    }

    /// The subjects that look most like another name of this one.
    pub fn of(
        &self,
        number: usize,
        subject: &Subject,
        contexts: &Contexts,
        courses: &[Course],
        Sums { sums, met, times }: &mut Sums,
    ) -> Vec<u32> {
        let own = self.sketches[number];
        let (most, mut count) = (4 + (MOST_CANDIDATES * own.effort) as usize, 0);
        for (side, features) in leading(subject, contexts).into_iter().enumerate() {
            let read = |(feature, weight): (u32, f32)| {
                let most =
                    8 + (MOST_READ * own.effort * weight * weight * [0.4, 1.0][side]) as usize;
                let holders = &self.holders[feature as usize];
                (&holders[..most.min(holders.len())], steps(weight))
            };
            let lists: Vec<_> = features.into_iter().map(read).collect();
            warm(lists.iter().filter_map(|list| list.0.first().copied()));
            warm(lists.iter().filter_map(|list| list.0.get(16).or(list.0.last()).copied()));
            for (holders, weight) in lists {
                for &holder in holders {
                    let sum = &mut sums[holder as usize >> 8];
                    met[count] = holder >> 8;
                    count += usize::from(*sum == 0);
                    *sum += (weight * (holder & 255)).div_ceil(2) << (16 * side);
                }
            }
        }
        let mut kept = 0;
        for at in 0..count {
            let (other, sum) = (met[at], &mut sums[met[at] as usize]);
            let is_alike = (*sum & 0xffff) + (*sum >> 16) > (LEAST_LIKENESS * PRODUCT_STEPS) as u32;
            (met[kept], *sum) = (other, *sum * u32::from(is_alike));
            kept += usize::from(is_alike);
        }
        warm(met[..kept].iter().map(|other| self.sketches[*other as usize].time.into()));
        for &other in &met[..kept] {
            let sum = std::mem::take(&mut sums[other as usize]);
            let [frame, topic] = [sum & 0xffff, sum >> 16].map(|sum| sum as f32 / PRODUCT_STEPS);
            let sketch = self.sketches[other as usize];
            let kinship = 1.0 - 0.6 * (own.capitals - sketch.capitals).abs();
            let likeness = (frame + 0.02).sqrt() * (topic + 0.015) * kinship * sketch.promise;
            times[usize::from(sketch.time)].push((other, likeness));
        }
        let (mut chosen, mut others) = (Vec::new(), Vec::new());
        for alike in times {
            Tally::keep_any_best(alike, 1 + 3 * most / TIMES);
            warm(alike.iter().map(|entry| courses[entry.0 as usize].touch()));
            for (other, likeness) in alike.iter_mut() {
                *likeness *= 0.1 + courses[number].apart(&courses[*other as usize]);
            }
            Tally::keep_best(alike, most);
            others.extend(alike.drain((most / 2 / TIMES).min(alike.len())..));
            chosen.append(alike);
        }
        Tally::keep_any_best(&mut others, most - chosen.len());
        chosen.into_iter().chain(others).map(|entry| entry.0).collect()
    }
}

fn steps(weight: f32) -> u32 {
    ((weight * STEPS + 0.5) as u32).max(1)
}

/// The heaviest features of a subject's frame, and of its topic and speakers.
fn leading(subject: &Subject, contexts: &Contexts) -> [Vec<(u32, f32)>; 2] {
    let most = (2 * subject.places.len()).max(16);
    let speakers = contexts.speakers.iter().take(3).map(|entry| (entry.0, 0.35 * entry.1));
    [
        contexts.frame.iter().take(most / 2).collect(),
        contexts.topic.iter().take(most).chain(speakers).collect(),
    ]
}
