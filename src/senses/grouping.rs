//! Sorting the uses of a noun into senses, by their contexts.

use super::{sample::Use, vector::Vector};

/// The most groups that are tried.
const MOST_GROUPS: usize = 8;
/// One more group is tried for every so many uses.
const USES_PER_GROUP: usize = 15;
/// Groups whose centres are more alike than this are one sense.
const ALIKE: f32 = 0.45;
const ROUNDS: usize = 3;

/// The centre of a sense.
#[derive(Clone, Copy)]
pub struct Centre {
    pub vector: Vector,
    /// Whether it grew from a curvature cluster.
    pub is_from_lists: bool,
}

/// The centre that is nearest to a vector, and by how much it beats the next.
#[inline]
pub fn nearest<'a>(centres: impl IntoIterator<Item = &'a Centre>, vector: &Vector) -> (usize, f32) {
    let (mut best, mut likeness) = (0, [-1.0; 2]);
    for (at, centre) in centres.into_iter().enumerate() {
        let own = centre.vector.dot(vector);
        if own > likeness[0] {
            (best, likeness) = (at, [own, likeness[0]]);
        } else {
            likeness[1] = likeness[1].max(own);
        }
    }
    (best, likeness[0] - likeness[1])
}

/// The senses among some uses, which are in the order of their dates. It starts from the `seeds`
/// that lists gave, adds too many further centres, settles them, and merges those that are alike.
pub fn centres(uses: &[Use], seeds: &[Vector]) -> Vec<Centre> {
    let wanted = (uses.len() / USES_PER_GROUP).clamp(1, MOST_GROUPS);
    let mut centres: Vec<Centre> =
        seeds.iter().take(wanted).map(|&vector| Centre { vector, is_from_lists: true }).collect();
    while centres.len() < wanted {
        centres.push(Centre { vector: unexplained(uses, &centres), is_from_lists: false });
    }
    let mut sums = Vec::new();
    for _ in 0..ROUNDS {
        sums = settle(uses, &mut centres);
    }
    for _ in 0..2 {
        while let Some((keep, drop)) = mergeable(&centres, &sums, uses) {
            let (sum, centre) = (sums.remove(drop), centres.remove(drop));
            sums[keep].vector.add(&sum.vector, 1.0);
            sums[keep].documents += sum.documents;
            sums[keep].uses += sum.uses;
            centres[keep].vector = sums[keep].vector.unit();
            centres[keep].is_from_lists |= centre.is_from_lists;
        }
        if centres.len() > 1 {
            sums = settle(uses, &mut centres);
        }
    }
    centres
}

/// The uses that are nearest to one centre.
#[derive(Clone)]
struct Sum {
    vector: Vector,
    uses: usize,
    documents: usize,
}

/// Moves each centre to the middle of the uses that are nearest to it.
fn settle(uses: &[Use], centres: &mut [Centre]) -> Vec<Sum> {
    let mut sums = vec![Sum { vector: Vector::ZERO, uses: 0, documents: 0 }; centres.len()];
    let mut last_documents = vec![u32::MAX; centres.len()];
    for one in uses {
        let at = nearest(&*centres, &one.vector).0;
        sums[at].vector.add(&one.vector, 1.0);
        sums[at].uses += 1;
        sums[at].documents +=
            usize::from(std::mem::replace(&mut last_documents[at], one.document) != one.document);
    }
    centres.iter_mut().zip(&sums).for_each(|(centre, sum)| centre.vector = sum.vector.unit());
    sums
}

/// The middle of the densest knot of uses that lie far from all centres so far.
fn unexplained(uses: &[Use], centres: &[Centre]) -> Vector {
    let known = |vector: &Vector| {
        centres.iter().map(|centre| centre.vector.dot(vector)).fold(0.0, f32::max)
    };
    let spread = |most: usize, from: usize| {
        uses.iter().skip(from % uses.len().div_ceil(most)).step_by(uses.len().div_ceil(most))
    };
    let judges: Vec<(&Vector, f32)> =
        spread(96, 0).map(|one| (&one.vector, known(&one.vector))).collect();
    let gain = |candidate: &Vector| -> f32 {
        judges.iter().map(|(vector, known)| (vector.dot(candidate) - known).clamp(0.0, 0.4)).sum()
    };
    let candidates = spread(16, 1 + centres.len()).map(|one| (&one.vector, gain(&one.vector)));
    candidates.max_by(|one, other| one.1.total_cmp(&other.1)).map_or(Vector::ZERO, |best| *best.0)
}

/// The two most alike groups, the earlier first, of those that are too alike or too small to part.
fn mergeable(centres: &[Centre], sums: &[Sum], uses: &[Use]) -> Option<(usize, usize)> {
    let is_small = |sum: &Sum| sum.uses < (uses.len() / 25).max(8) || sum.documents < 4;
    let pairs = (0..centres.len()).flat_map(|drop| (0..drop).map(move |keep| (keep, drop)));
    let pairs = pairs.map(|(keep, drop)| {
        // Chance alone sets a small group's middle off from the true one.
        let trust = |sum: &Sum| {
            let square = sum.vector.dot(&sum.vector).max(1e-6);
            (1.0 - sum.uses as f32 / square).max(0.3).sqrt()
        };
        let likeness = centres[keep].vector.dot(&centres[drop].vector)
            / (trust(&sums[keep]) * trust(&sums[drop]));
        (keep, drop, likeness)
    });
    let due = pairs.filter(|&(keep, drop, likeness)| {
        likeness > ALIKE || is_small(&sums[keep]) || is_small(&sums[drop])
    });
    due.max_by(|one, other| one.2.total_cmp(&other.2)).map(|(keep, drop, _)| (keep, drop))
}
