//! A probability for each period.

use std::ops::RangeInclusive;

use super::math::exp;

/// The share of texts whose range is to hold their true time.
pub(super) const CONFIDENCE: f32 = 0.9;

/// Probabilities that sum to 1. There is at least one.
#[derive(Clone, Debug)]
pub(super) struct Posterior(pub Vec<f32>);

impl Posterior {
    /// The softmax of scores that are multiplied by `sharpness`.
    pub fn new(scores: &[f32], sharpness: f32) -> Posterior {
        let best = scores.iter().copied().fold(f32::MIN, f32::max);
        Posterior::normalised(scores.iter().map(|score| exp(sharpness * (score - best))).collect())
    }

    /// Spreads each probability over its neighbours, each of which gets `decay` times the one before.
    pub fn blurred(&self, decay: f32) -> Posterior {
        let spread = |values: &[f32]| {
            let (mut sums, mut before, mut after) = (values.to_vec(), 0.0, 0.0);
            for (early, late) in (0..values.len()).zip((0..values.len()).rev()) {
                sums[early] += before;
                sums[late] += after;
                (before, after) =
                    (decay * (before + values[early]), decay * (after + values[late]));
            }
            sums
        };
        // Nothing is lost over the ends.
        let reach = spread(&vec![1.0; self.0.len()]);
        Posterior(spread(&Vec::from_iter(
            self.0.iter().zip(reach).map(|(chance, reach)| chance / reach),
        )))
    }

    fn normalised(mut weights: Vec<f32>) -> Posterior {
        let sum: f32 = weights.iter().sum();
        weights.iter_mut().for_each(|weight| *weight /= sum);
        Posterior(weights)
    }

    /// What it becomes given evidence with a positive likelihood in each period.
    pub fn given(&self, likelihood: impl Fn(usize) -> f32) -> Posterior {
        Posterior::normalised(
            self.0.iter().enumerate().map(|(period, chance)| chance * likelihood(period)).collect(),
        )
    }

    /// The period with the least expected error.
    pub fn median(&self) -> usize {
        let mut sum = 0.0;
        let passes_half = |chance: &f32| {
            sum += chance;
            sum >= 0.5
        };
        self.0.iter().position(passes_half).unwrap_or(0)
    }

    /// The shortest run of periods that holds [`CONFIDENCE`] of the probability.
    pub fn range(&self) -> RangeInclusive<usize> {
        let (mut best, mut best_sum, mut first, mut sum) = (0..=self.0.len() - 1, 0.0, 0, 0.0);
        for (last, chance) in self.0.iter().enumerate() {
            sum += chance;
            while sum - self.0[first] >= CONFIDENCE && first < last {
                sum -= self.0[first];
                first += 1;
            }
            let (width, best_width) = (last - first, best.end() - best.start());
            if sum >= CONFIDENCE && (width < best_width || (width == best_width && sum > best_sum))
            {
                (best, best_sum) = (first..=last, sum);
            }
        }
        best
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_blur_keeps_all_the_probability() {
        assert_eq!(Posterior(vec![0.0, 1.0, 0.0]).blurred(0.5).0, [0.25, 0.5, 0.25]);
        assert_eq!(
            Posterior(vec![1.0, 0.0, 0.0]).blurred(0.5).0,
            [1.0 / 1.75, 0.5 / 1.75, 0.25 / 1.75]
        );
    }

    #[test]
    fn the_range_is_the_shortest_that_holds_enough() {
        let posterior = Posterior(vec![0.04, 0.01, 0.3, 0.5, 0.11, 0.04]);
        assert_eq!((posterior.median(), posterior.range()), (3, 2..=4));
    }
}
