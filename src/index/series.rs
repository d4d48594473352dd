//! The uses of a term over time.

use std::ops::Range;

use crate::pack::{BitReader, BitWriter};

/// A count that is not whole is stored in so many parts of one.
const PARTS: f32 = 256.0;

/// A count for each period in which it is not 0. A vague date makes counts fractional.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Series(Vec<(u32, f32)>);

impl Series {
    /// Adds to the count of a period.
    pub fn add(&mut self, period: usize, count: f32) {
        let period = period as u32;
        match self.0.iter().rposition(|entry| entry.0 <= period) {
            Some(at) if self.0[at].0 == period => self.0[at].1 += count,
            before => self.0.insert(before.map_or(0, |at| at + 1), (period, count)),
        }
    }

    /// The periods with their counts, in order.
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = (usize, f32)> + Clone {
        self.0.iter().map(|&(period, count)| (period as usize, count))
    }

    /// The uses in some periods.
    pub fn sum(&self, periods: Range<usize>) -> f32 {
        self.iter()
            .filter(|(period, _)| periods.contains(period))
            .fold(0.0, |sum, (_, count)| sum + count)
    }

    /// The uses in all periods.
    pub fn total(&self) -> f32 {
        self.sum(0..usize::MAX)
    }

    /// The count of each of so many periods.
    pub fn dense(&self, periods: usize) -> Vec<f32> {
        let mut counts = vec![0.0; periods];
        self.iter()
            .filter(|entry| entry.0 < periods)
            .for_each(|(period, count)| counts[period] = count);
        counts
    }

    /// The series as the value of a row.
    pub fn encode(&self) -> Vec<u8> {
        let is_whole = self.0.iter().all(|entry| entry.1.fract() == 0.0);
        let (mut bits, mut next) = (BitWriter::default(), 0);
        bits.gamma(u32::from(!is_whole));
        for &(period, count) in &self.0 {
            bits.gamma(period - next);
            bits.gamma(
                ((if is_whole { count } else { count * PARTS }).round() as u32).saturating_sub(1),
            );
            next = period + 1;
        }
        bits.into_bytes()
    }

    /// What [`Series::encode`] wrote.
    pub fn decode(bytes: &[u8]) -> Option<Series> {
        let (mut bits, mut entries, mut next) =
            (BitReader::new(bytes), Vec::with_capacity(2 * bytes.len()), 0u32);
        let parts = if bits.gamma()? == 0 { 1.0 } else { PARTS };
        while let Some(skipped) = bits.gamma() {
            let period = next.checked_add(skipped)?;
            entries.push((period, (bits.gamma()? as f32 + 1.0) / parts));
            next = period.checked_add(1)?;
        }
        Some(Series(entries))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_series_round_trips_whatever_the_order_of_adding() {
        let mut random = fastrand::Rng::with_seed(5);
        for round in 0..200 {
            let (mut series, mut expected) = (Series::default(), vec![0.0; 50]);
            for _ in 0..random.usize(..40) {
                let (period, count) =
                    (random.usize(..50), random.u32(1..900) as f32 / [1.0, 4.0][round % 2]);
                series.add(period, count);
                expected[period] += count;
            }
            assert_eq!(Series::decode(&series.encode()).unwrap().dense(50), expected);
        }
    }
}
