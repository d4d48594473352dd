//! How much likelier a text's features are in each period than in the whole archive.

use std::{array, ops::Range};

use super::{
    features::{ALONE, Feature, Item, distinct_features},
    math::{exp, ln},
    model::Counts,
    rows::Lexicon,
};

/// One number for each width of smoothing.
pub(super) type Lanes = [f32; 4];

/// The widths of smoothing, in periods.
const WIDTHS: Lanes = [0.6, 2.0, 6.0, 18.0];
/// The uses that are added to those seen and to those expected, at each width.
const PSEUDO_USES: Lanes = [0.05, 0.1, 0.15, 0.3];
/// Features are classed by how many passages hold them, and by how well the periods around foretell
/// their uses in each period: events and fashions pass that test, and one writer's subject fails it.
const COUNT_EDGES: [f32; 6] = [2.0, 4.0, 10.0, 40.0, 300.0, 2000.0];
const STEADINESS_EDGES: [f32; 3] = [0.05, 0.2, 0.6];
pub(super) const COUNT_CLASSES: usize = COUNT_EDGES.len() + 1;
pub(super) const STEADINESS_CLASSES: usize = STEADINESS_EDGES.len() + 1;
/// The classes of words, those of pairs, and last a slope and a bend over time.
pub(super) const CLASSES: usize = 2 * COUNT_CLASSES * STEADINESS_CLASSES + 1;

/// The evidence of one stretch of text.
pub(super) struct Evidence {
    /// For each class, the sum of its features' log ratios in each period. Empty if it has none.
    pub classes: Vec<Vec<Lanes>>,
    /// The length in words, less if the text repeats itself.
    pub words: usize,
    /// The shares of its distinct words, and of its distinct pairs, that the archive knows.
    pub known: [f32; 2],
}

/// Weighs features against an archive from which some periods are held out.
pub(super) struct Weigher<'a> {
    counts: &'a Counts,
    held_out: Range<usize>,
    total: f32,
    eras: [f32; 16],
    smooth_mass: Vec<Lanes>,
    uses: Vec<f32>,
    curve: Vec<Lanes>,
}

impl<'a> Weigher<'a> {
    pub fn new(counts: &'a Counts, held_out: Range<usize>) -> Weigher<'a> {
        let mut mass = counts.mass.clone();
        mass.iter_mut().take(held_out.end).skip(held_out.start).for_each(|mass| *mass = 0.0);
        let mut smooth_mass = vec![[0.0; 4]; mass.len()];
        smooth(&mass, &mut smooth_mass);
        let (total, eras, curve) =
            (mass.iter().sum::<f32>().max(1.0), counts.eras(&held_out), smooth_mass.clone());
        Weigher { counts, held_out, total, eras, smooth_mass, uses: mass, curve }
    }

    pub fn weigh(&mut self, lexicon: &Lexicon, items: &[Item]) -> Evidence {
        let periods = self.uses.len();
        let mut classes = vec![Vec::new(); CLASSES];
        let (mut known, mut all) = ([0, 0], [0, 0]);
        for (feature, _) in distinct_features(items) {
            let kind = usize::from(feature.partner != ALONE);
            all[kind] += 1;
            let Some((class, curve)) = self.curve(lexicon, feature) else { continue };
            known[kind] += 1;
            classes[class].resize(periods, [0.0; 4]);
            for (sum, ratios) in classes[class].iter_mut().zip(curve) {
                *sum = array::from_fn(|lane| sum[lane] + ratios[lane]);
            }
        }
        let features = (known[0] + known[1]) as f32;
        let trend = |period: usize| {
            let along = (period as f32 + 0.5) / periods as f32 - 0.5;
            [
                0.02 * features * along,
                0.05 * features * along * along,
                4.0 * along,
                10.0 * along * along,
            ]
        };
        classes[CLASSES - 1] = (0..periods).map(trend).collect();
        let words = items.iter().filter(|item| !item.is_mark()).count().min(3 * all[0]);
        Evidence {
            classes,
            words,
            known: [0, 1].map(|kind| known[kind] as f32 / all[kind].max(1) as f32),
        }
    }

    /// The class of a feature and its log ratios, if the archive without the held-out periods would
    /// have kept it.
    pub fn curve(&mut self, lexicon: &Lexicon, feature: Feature) -> Option<(usize, &[Lanes])> {
        let (series, counts, is_pair) =
            (lexicon.series(feature)?, self.counts, feature.partner != ALONE);
        let kept = series
            .iter()
            .filter(|(period, _)| *period < counts.mass.len() && !self.held_out.contains(period));
        let passages: f32 = kept.clone().map(|entry| entry.1).sum();
        let may_be_pruned = is_pair && !self.held_out.is_empty() && counts.least_information >= 0.0;
        if !counts.is_common_enough(passages, is_pair)
            || (may_be_pruned
                && counts.information(kept.clone(), &self.eras) <= counts.least_information)
        {
            return None;
        }
        self.uses.fill(0.0);
        kept.clone().for_each(|(period, count)| self.uses[period] = count);
        smooth(&self.uses, &mut self.curve);

        let foretold = kept.map(|(period, count)| {
            let (uses, mass) =
                (self.curve[period][1] - count, self.smooth_mass[period][1] - counts.mass[period]);
            let expected = mass.max(0.0) * (passages - count + 0.5) / self.total;
            count * ln((uses.max(0.0) + 0.5) / (expected + 0.5))
        });
        let steadiness = foretold.sum::<f32>() / passages;
        let rate = passages / self.total;
        for (uses, mass) in self.curve.iter_mut().zip(&self.smooth_mass) {
            *uses = array::from_fn(|lane| {
                ln((uses[lane] + PSEUDO_USES[lane]) / (mass[lane] * rate + PSEUDO_USES[lane]))
            });
        }
        let count_class = usize::from(is_pair) * COUNT_CLASSES
            + COUNT_EDGES.partition_point(|edge| *edge <= passages);
        Some((
            count_class * STEADINESS_CLASSES
                + STEADINESS_EDGES.partition_point(|edge| *edge <= steadiness),
            &self.curve,
        ))
    }
}

impl Evidence {
    /// What its sums are scaled by. Twice the words are not twice the evidence.
    pub fn scale(&self) -> f32 {
        1.0 / (self.words.max(1) as f32).sqrt()
    }

    /// The weighted evidence for each period.
    pub fn scores(&self, weights: &[Lanes]) -> Vec<f32> {
        let mut sums = vec![[0.0; 4]; self.classes[CLASSES - 1].len()];
        for (curve, weight) in self.classes.iter().zip(weights) {
            for (sum, ratios) in sums.iter_mut().zip(curve) {
                *sum = array::from_fn(|lane| sum[lane] + weight[lane] * ratios[lane]);
            }
        }
        sums.iter().map(|sum| self.scale() * sum.iter().sum::<f32>()).collect()
    }
}

/// Spreads each count over its neighbours by the kernel (1 + d) exp(-d), where d is the distance in
/// widths. Two recursive filters in each direction do that in linear time.
fn smooth(counts: &[f32], out: &mut [Lanes]) {
    let (decay, slope) = (WIDTHS.map(|width| exp(-1.0 / width)), WIDTHS.map(f32::recip));
    let filter = || {
        let (mut near, mut far) = ([0.0; 4], [0.0; 4]);
        move |count: f32| -> Lanes {
            far = array::from_fn(|lane| decay[lane] * (far[lane] + near[lane]));
            // The tiny term keeps the filters away from subnormal numbers, which are slow.
            near = array::from_fn(|lane| decay[lane] * near[lane] + (count + 1e-20));
            array::from_fn(|lane| near[lane] + slope[lane] * far[lane])
        }
    };
    let (mut forward, mut backward) = (filter(), filter());
    out.iter_mut().zip(counts).for_each(|(out, count)| *out = forward(*count));
    for (out, count) in out.iter_mut().zip(counts).rev() {
        let later = backward(*count);
        *out = array::from_fn(|lane| out[lane] + later[lane] - count);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_filters_equal_their_kernel() {
        let mut random = fastrand::Rng::with_seed(7);
        let counts: Vec<f32> =
            (0..60).map(|_| f32::from(random.u8(..20).saturating_sub(12))).collect();
        let mut smoothed = vec![[0.0; 4]; counts.len()];
        smooth(&counts, &mut smoothed);
        for (period, lanes) in smoothed.iter().enumerate() {
            for (sum, width) in lanes.iter().zip(WIDTHS) {
                let kernel = |other: usize| other.abs_diff(period) as f32 / width;
                let spread = counts
                    .iter()
                    .enumerate()
                    .map(|(at, count)| count * (1.0 + kernel(at)) * (-kernel(at)).exp());
                assert!((spread.sum::<f32>() / sum - 1.0).abs() < 0.01);
            }
        }
    }
}
