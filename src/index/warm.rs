//! Asking the memory early. Mining reads large tables at random, and waits for little else.

/// Computes some values and drops them. The memory fetches what they read side by side, and not one
/// at a time when each is needed.
#[inline]
pub fn warm(values: impl Iterator<Item = u32>) {
    std::hint::black_box(values.fold(0, |sum, value| sum ^ value));
}
