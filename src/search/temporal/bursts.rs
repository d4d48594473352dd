//! Runs of periods in which something is far commoner than usual (Peetz et al. 2014).

use std::ops::Range;

/// A burst has at least so many uses, at so many times the rate of the other periods.
const LEAST_USES: f32 = 4.0;
const LEAST_LIFT: f32 = 2.5;
const MOST_BURSTS: usize = 3;
/// A burst is clear if it has this share of all uses, and this lift.
const CLEAR_SHARE: f32 = 0.45;
const CLEAR_LIFT: f32 = 8.0;

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Burst {
    pub periods: Range<usize>,
    /// Its share of all uses.
    pub share: f32,
    pub lift: f32,
}

impl Burst {
    pub fn is_clear(&self) -> bool {
        self.share >= CLEAR_SHARE && self.lift >= CLEAR_LIFT
    }
}

/// The weightiest bursts of some uses, given the size of each period. A burst peaks two standard
/// deviations above the mean rate, and lasts while the rate is half of one above it.
pub(super) fn find(uses: &[f32], sizes: &[f32]) -> Vec<Burst> {
    let (all_uses, all_size) = (uses.iter().sum::<f32>(), sizes.iter().sum::<f32>());
    let filled = sizes.iter().filter(|size| **size > 0.0).count().max(1) as f32;
    // A small period is drawn towards the mean, so that one use in it makes no burst.
    let (mean, prior) = (all_uses / all_size, 0.3 * all_size / filled);
    let excess = |(uses, size): (&f32, &f32)| (uses + prior * mean) / (size + prior) - mean;
    let excesses: Vec<f32> = uses.iter().zip(sizes).map(excess).collect();
    let deviation = (excesses.iter().map(|excess| excess * excess).sum::<f32>() / filled).sqrt();
    let is_high =
        |period: usize| excesses.get(period).is_some_and(|excess| *excess > 0.5 * deviation);
    let (mut bursts, mut start) = (Vec::<Burst>::new(), 0);
    while let Some(first) = (start..excesses.len()).find(|period| is_high(*period)) {
        // One quiet period does not end a burst.
        start =
            (first..).find(|period| !is_high(*period) && !is_high(period + 1)).unwrap_or(first + 1);
        let (within, size) =
            (uses[first..start].iter().sum::<f32>(), sizes[first..start].iter().sum::<f32>());
        let lift = within / size / ((all_uses - within + 1.0) / (all_size - size));
        let peaks = excesses[first..start].iter().any(|excess| *excess > 2.0 * deviation);
        if peaks && within >= LEAST_USES && lift >= LEAST_LIFT {
            let burst = Burst { periods: first..start, share: within / all_uses, lift };
            bursts.insert(bursts.partition_point(|other| other.share >= burst.share), burst);
        }
    }
    bursts.truncate(MOST_BURSTS);
    bursts
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_burst_is_a_rise_in_the_rate_and_not_in_the_size() {
        let (mut uses, mut sizes) = ([1.0; 30], [100.0; 30]);
        (uses[5], sizes[5]) = (20.0, 2000.0);
        assert_eq!(find(&uses, &sizes), []);
        uses[20..23].copy_from_slice(&[60.0, 1.0, 25.0]);
        let found = find(&uses, &sizes);
        assert_eq!((found.len(), found[0].periods.clone(), found[0].is_clear()), (1, 20..23, true));
        assert_eq!(find(&[0.0; 3], &[0.0; 3]), []);
    }
}
