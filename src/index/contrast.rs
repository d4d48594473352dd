//! The chi-square test on a table of two rows and two columns.

use serde::{Deserialize, Serialize};

/// How often something holds inside a group of texts, and outside it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Contrast {
    /// The texts of the group for which it holds.
    pub inside: u32,
    /// All texts of the group.
    pub inside_of: u32,
    /// The other texts for which it holds.
    pub outside: u32,
    /// All other texts.
    pub outside_of: u32,
}

impl Contrast {
    /// Chance alone passes this value of chi-square once in 200 times.
    pub const SIGNIFICANT: f32 = 7.879;

    /// Whether the rate inside is more than so many times the rate outside.
    #[inline]
    pub fn exceeds(self, times: u32) -> bool {
        u64::from(self.inside) * u64::from(self.outside_of)
            > u64::from(times) * u64::from(self.outside) * u64::from(self.inside_of)
    }

    /// Pearson's chi-square with Yates's correction, or 0 if the rate inside is not the higher.
    pub fn chi_square(self) -> f32 {
        if !self.exceeds(1) {
            return 0.0;
        }
        let [inside, inside_of, outside, outside_of] =
            [self.inside, self.inside_of, self.outside, self.outside_of].map(f64::from);
        let (all, holds) = (inside_of + outside_of, inside + outside);
        let gap = (inside * outside_of - outside * inside_of - all / 2.0).max(0.0);
        (all * gap * gap / (inside_of * outside_of * holds * (all - holds)).max(1.0)) as f32
    }

    /// The log-likelihood ratio against a rate inside that is just so many times the rate outside.
    /// Unlike chi-square it favours neither rare terms, nor common ones that rise a little.
    pub fn surprise(self, times: u32) -> f32 {
        let sizes = [times as f32 * self.inside_of as f32, self.outside_of as f32];
        let rate = (self.inside + self.outside) as f32 / (sizes[0] + sizes[1]);
        let part = |count: u32, size: f32| match count {
            0 => 0.0,
            _ => count as f32 * libm::logf(count as f32 / (rate * size)),
        };
        part(self.inside, sizes[0]) + part(self.outside, sizes[1])
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn chi_square_equals_the_sum_over_the_four_cells() {
        let mut random = fastrand::Rng::with_seed(3);
        for _ in 0..200 {
            let [inside, outside] = [random.u32(30..60), random.u32(1..100)];
            let contrast = Contrast { inside, inside_of: 100, outside, outside_of: 900 };
            let rate = (inside + outside) as f32 / 1000.0;
            let cells = [
                (inside, 100.0 * rate),
                (100 - inside, 100.0 * (1.0 - rate)),
                (outside, 900.0 * rate),
                (900 - outside, 900.0 * (1.0 - rate)),
            ];
            let cell = |(seen, due): (u32, f32)| ((seen as f32 - due).abs() - 0.5).powi(2) / due;
            let expected: f32 = cells.into_iter().map(cell).sum();
            assert!((contrast.chi_square() / expected - 1.0).abs() < 1e-3);
        }
    }

    #[test]
    fn a_rate_that_falls_is_not_significant() {
        let contrast = Contrast { inside: 1, inside_of: 500, outside: 400, outside_of: 500 };
        assert_eq!(contrast.chi_square(), 0.0);
    }
}
