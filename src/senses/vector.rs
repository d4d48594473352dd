//! Short dense vectors. Sums are taken in a fixed order, so every machine gets the same bits.

pub const DIMENSIONS: usize = 64;
const LANES: usize = 16;

/// It takes four whole lines of the cache.
#[derive(Clone, Copy, Debug)]
#[repr(align(64))]
pub struct Vector(pub [f32; DIMENSIONS]);

impl Vector {
    pub const ZERO: Vector = Vector([0.0; DIMENSIONS]);

    /// Something from each of its lines, to [`warm`](crate::index::warm) it.
    #[inline]
    pub fn touch(&self) -> u32 {
        (0..DIMENSIONS / LANES).fold(0, |sum, line| sum ^ self.0[line * LANES].to_bits())
    }

    #[inline]
    pub fn add(&mut self, other: &Vector, weight: f32) {
        self.0.iter_mut().zip(&other.0).for_each(|(sum, value)| *sum += weight * value);
    }

    #[inline(always)]
    pub fn dot(&self, other: &Vector) -> f32 {
        let mut lanes = [0.0; LANES];
        for (one, other) in self.0.as_chunks::<LANES>().0.iter().zip(other.0.as_chunks::<LANES>().0)
        {
            (0..LANES).for_each(|lane| lanes[lane] += one[lane] * other[lane]);
        }
        let four: [f32; 4] = std::array::from_fn(|at| {
            (lanes[at] + lanes[at + 4]) + (lanes[at + 8] + lanes[at + 12])
        });
        (four[0] + four[2]) + (four[1] + four[3])
    }

    #[inline]
    pub fn length(&self) -> f32 {
        self.dot(self).sqrt()
    }

    #[inline]
    pub fn scaled(mut self, factor: f32) -> Vector {
        self.0.iter_mut().for_each(|value| *value *= factor);
        self
    }

    /// The vector at length 1, unless it is 0.
    #[inline]
    pub fn unit(self) -> Vector {
        self.scaled(1.0 / self.length().max(1e-12))
    }

    /// The direction of the sum of some vectors.
    pub fn mean<'a>(vectors: impl IntoIterator<Item = &'a Vector>) -> Vector {
        let mut sum = Vector::ZERO;
        vectors.into_iter().for_each(|vector| sum.add(vector, 1.0));
        sum.unit()
    }
}
