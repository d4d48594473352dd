//! Whether one term's use falls as another's rises.

use super::subject::BINS;

/// The stretches on either side of a change that are compared.
const NEAR: usize = 4;
/// A share is kept in so many steps.
const STEPS: f32 = i16::MAX as f32;

/// How the uses of two terms lie in time.
#[derive(Clone, Copy, Debug, Default)]
pub(in crate::names) struct Handover {
    /// How far apart their times of use are, from 0 for the same to 1 for none in common.
    pub apart: f32,
    /// How sharply both the one falls and the other rises at the change, from -1 to 1.
    pub sharpness: f32,
    /// The share of the archive that lies between the end of the one and the start of the other.
    pub gap: f32,
    /// The logarithm of the ratio of their rates while each is in use.
    pub imbalance: f32,
    /// Whether the first term is the earlier.
    pub is_earlier: bool,
}

/// The share of a term's uses up to the end of each stretch.
#[derive(Clone, Copy)]
pub(super) struct Course {
    shares: [i16; BINS],
    uses: f32,
    /// The square of how far chance alone would make it stray. Uses in one document are one chance.
    luck: f32,
    level: f32,
    /// The stretches in which the first twentieth of its uses ends, and the last one starts.
    ends: [u8; 2],
}

impl Course {
    pub fn new(bins: &[f32; BINS], documents: f32) -> Course {
        let (uses, mut sum) = (bins.iter().sum::<f32>(), 0.0);
        let shares = bins.map(|count| {
            sum += count;
            sum / uses
        });
        let level = bins.iter().map(|count| count * count).sum::<f32>() / uses;
        Course {
            shares: shares.map(|share| (share * STEPS).round() as i16),
            uses,
            luck: 1.0 / documents,
            level,
            ends: [0.05, 0.95].map(|share| shares.partition_point(|so_far| *so_far < share) as u8),
        }
    }

    /// The course of a term that is always used alike.
    pub fn steady() -> Course {
        Course::new(&[1.0; BINS], f32::MAX)
    }

    /// In which of so many equal times its middle use lies.
    pub fn middle(&self, times: usize) -> usize {
        self.shares[..BINS - 1].partition_point(|so_far| *so_far <= i16::MAX / 2) * times / BINS
    }

    /// Kuiper's distance, less what chance would give. It sees a name that comes and goes within the
    /// life of another, too.
    #[inline]
    pub fn apart(&self, other: &Course) -> f32 {
        let (behind, ahead) = self.leads(other);
        let distance = (f32::from(ahead) - f32::from(behind)) / STEPS;
        let by_chance = (self.luck + other.luck).sqrt().min(0.9);
        (distance - by_chance * (1.0 - distance) * 2.0).max(0.0)
    }

    /// Something from both its ends, to [`warm`](crate::index::warm) it.
    pub fn touch(&self) -> u32 {
        (self.shares[0] ^ self.shares[BINS - 1]) as u32 ^ self.luck.to_bits()
    }

    /// The least and the greatest lead of its share over another's.
    #[inline]
    fn leads(&self, other: &Course) -> (i16, i16) {
        let leads: [i16; BINS] = std::array::from_fn(|bin| self.shares[bin] - other.shares[bin]);
        (leads.into_iter().fold(0, i16::min), leads.into_iter().fold(0, i16::max))
    }

    fn share(&self, bin: usize) -> f32 {
        f32::from(self.shares[bin]) / STEPS
    }

    /// The uses before and after the end of a stretch, within [`NEAR`] stretches.
    fn around(&self, change: usize) -> [f32; 2] {
        let before = change.checked_sub(NEAR).map_or(0.0, |bin| self.share(bin));
        let last = (change + NEAR).min(BINS - 1);
        let widths = [(change + 1).min(NEAR), (last - change).max(1)]
            .map(|width| width as f32 / NEAR as f32);
        [
            (self.share(change) - before) * self.uses / widths[0],
            (self.share(last) - self.share(change)) * self.uses / widths[1],
        ]
    }

    pub fn handover(&self, other: &Course) -> Handover {
        let lead = |bin: usize| self.shares[bin] - other.shares[bin];
        let (behind, ahead) = self.leads(other);
        let nearly_widest = ahead.max(-behind) - (0.01 * STEPS) as i16;
        let mut changes = (0..BINS).filter(|bin| lead(*bin).abs() >= nearly_widest);
        let first = changes.next().unwrap_or(0);
        let is_earlier = lead(first) > 0;
        let change =
            first.midpoint(changes.rfind(|bin| (lead(*bin) > 0) == is_earlier).unwrap_or(first));
        let (earlier, later) = if is_earlier { (self, other) } else { (other, self) };
        let ([old_before, old_after], [new_before, new_after]) =
            (earlier.around(change), later.around(change));
        Handover {
            apart: self.apart(other),
            sharpness: f32::min(
                (old_before - old_after) / (old_before + old_after + 3.0),
                (new_after - new_before) / (new_before + new_after + 3.0),
            ),
            gap: f32::from(later.ends[0].saturating_sub(earlier.ends[1] + 1)) / BINS as f32,
            imbalance: libm::logf(self.level / other.level).abs(),
            is_earlier,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn course(used: impl Fn(usize) -> bool) -> Course {
        Course::new(&std::array::from_fn(|bin| if used(bin) { 20.0 } else { 0.0 }), 200.0)
    }

    #[test]
    fn a_clean_change_is_a_sharp_handover_and_steady_use_is_none() {
        let (old, new, steady) =
            (course(|bin| bin < 10), course(|bin| bin >= 10), course(|_| true));
        let change = old.handover(&new);
        assert!(
            change.is_earlier && change.apart > 0.99 && change.sharpness > 0.9 && change.gap < 0.05
        );
        assert!(old.handover(&course(|bin| bin > 28)).gap > 0.5);
        assert_eq!(steady.apart(&steady), 0.0);
    }

    #[test]
    fn a_name_may_come_and_go_within_the_life_of_another() {
        let between = |bin| (12..20).contains(&bin);
        assert!(course(between).apart(&course(|bin| !between(bin))) > 0.99);
    }
}
