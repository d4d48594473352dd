//! Sparse vectors, at four bytes to a feature.

/// The steps in which a weight from 0 to 1 is kept, in the low byte beside its feature.
pub(super) const STEPS: f32 = 255.0;

/// Weights of features, heaviest first, with a length of 1.
#[derive(Clone, Debug, Default)]
pub(super) struct Vector(Box<[u32]>);

/// A vector that is spread out over all features, for comparing it with many others.
pub(super) struct Dense(Vec<u8>);

impl Vector {
    /// The features that a vector can tell apart.
    pub const FEATURES: usize = 1 << 24;

    /// The vector in the direction of these positive weights.
    pub fn new(weights: &[(u32, f32)]) -> Vector {
        let scale = STEPS / weights.iter().map(|entry| entry.1 * entry.1).sum::<f32>().sqrt();
        let packed = |&(feature, weight): &(u32, f32)| feature << 8 | (weight * scale + 0.5) as u32;
        Vector(weights.iter().map(packed).filter(|entry| entry & 255 > 0).collect())
    }

    /// Each feature with its weight.
    pub fn iter(&self) -> impl Iterator<Item = (u32, f32)> {
        self.0.iter().map(|entry| (entry >> 8, (entry & 255) as f32 / STEPS))
    }

    /// Something from each line of the cache that it takes, to [`warm`](crate::index::warm) it.
    #[inline]
    pub fn touch(&self) -> u32 {
        self.0.iter().step_by(16).fold(0, |sum, entry| sum ^ entry)
    }

    #[inline]
    pub fn cosine(&self, Dense(dense): &Dense) -> f32 {
        let product = |entry: &u32| (entry & 255) * u32::from(dense[(entry >> 8) as usize]);
        let (fours, rest) = self.0.as_chunks::<4>();
        let fours =
            fours.iter().map(|[a, b, c, d]| product(a) + product(b) + product(c) + product(d));
        (fours.sum::<u32>() + rest.iter().map(product).sum::<u32>()) as f32 / (STEPS * STEPS)
    }
}

impl Dense {
    pub fn new(features: usize) -> Dense {
        Dense(vec![0; features])
    }

    /// Takes on the weights of a vector, or with `is_wanted` false clears them away again.
    pub fn spread(&mut self, vector: &Vector, is_wanted: bool) {
        for entry in &vector.0 {
            self.0[(entry >> 8) as usize] = *entry as u8 * u8::from(is_wanted);
        }
    }
}
