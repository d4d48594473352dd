//! Finding the terms with like contexts at other times, without comparing all pairs.

use rayon::prelude::*;

use super::{contexts::Contexts, handover::Course, subject::Subject};
use crate::index::{Tally, Terms};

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

/// For each feature, the subjects that are most worth finding by it, with its weight in each.
pub(super) struct Neighbours {
    holders: Vec<Vec<(u32, f32)>>,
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
    time: usize,
}

/// Room for one thread to sum in.
pub(super) struct Sums {
    /// The rough likeness of each subject's frame, and of its topic.
    sums: Vec<[f32; 2]>,
    met: Vec<u32>,
    times: [Vec<(u32, f32)>; TIMES],
}

impl Neighbours {
    pub fn new(
        terms: &Terms,
        subjects: &[Subject],
        contexts: &[Contexts],
        courses: &[Course],
        features: usize,
    ) -> Neighbours {
        let steady = Course::steady();
        let sketch = |(subject, course): (&Subject, &Course)| {
            let (uses, unsteadiness) = (subject.places.len() as f32, course.apart(&steady));
            let capitals = terms.get(subject.term).capitals;
            Sketch {
                promise: (uses / (uses + 40.0)).sqrt() * (0.3 + unsteadiness),
                effort: ((uses * subject.documents).sqrt() / 150.0).min(1.0).sqrt()
                    * (0.2 + 0.3 * capitals + unsteadiness).min(1.0),
                capitals,
                time: course.middle(TIMES),
            }
        };
        let sketches: Vec<Sketch> = subjects.iter().zip(courses).map(sketch).collect();
        let mut holders = vec![Vec::new(); features];
        for (number, (subject, contexts)) in (0..).zip(subjects.iter().zip(contexts)) {
            for (feature, weight) in leading(subject, contexts).into_iter().flatten() {
                holders[feature as usize].push((number, weight));
            }
        }
        holders.par_iter_mut().for_each(|holders: &mut Vec<(u32, f32)>| {
            let merit = |holder: &(u32, f32)| holder.1 * sketches[holder.0 as usize].promise;
            holders.sort_by(|one, other| merit(other).total_cmp(&merit(one)));
            holders.truncate(HOLDERS);
            holders.shrink_to_fit();
        });
        Neighbours { holders, sketches }
    }

    pub fn sums(&self) -> Sums {
        let subjects = self.sketches.len();
        Sums {
            sums: vec![[0.0; 2]; subjects],
            met: vec![0; subjects + 1],
            times: Default::default(),
        }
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
            for (feature, weight) in features {
                let read =
                    8 + (MOST_READ * own.effort * weight * weight * [0.4, 1.0][side]) as usize;
                for &(other, held) in self.holders[feature as usize].iter().take(read) {
                    let sums = &mut sums[other as usize];
                    met[count] = other;
                    count += usize::from(sums[0] + sums[1] == 0.0);
                    sums[side] += weight * held;
                }
            }
        }
        for &other in &met[..count] {
            let [frame, topic] = std::mem::take(&mut sums[other as usize]);
            if frame + topic > LEAST_LIKENESS {
                let sketch = self.sketches[other as usize];
                let kinship = 1.0 - 0.6 * (own.capitals - sketch.capitals).abs();
                let likeness = (frame + 0.02).sqrt() * (topic + 0.015) * kinship * sketch.promise;
                times[sketch.time].push((other, likeness));
            }
        }
        let (mut chosen, mut others) = (Vec::new(), Vec::new());
        for alike in times {
            Tally::keep_any_best(alike, 1 + 3 * most / TIMES);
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

/// The heaviest features of a subject's frame, and of its topic and speakers.
fn leading(subject: &Subject, contexts: &Contexts) -> [Vec<(u32, f32)>; 2] {
    let most = (2 * subject.places.len()).max(16);
    let speakers = contexts.speakers.iter().take(3).map(|entry| (entry.0, 0.35 * entry.1));
    [
        contexts.frame.iter().take(most / 2).collect(),
        contexts.topic.iter().take(most).chain(speakers).collect(),
    ]
}
