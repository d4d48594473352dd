//! A logarithm and an exponential that are quick, and the same on every platform.

use std::f32::consts::{LN_2, LOG2_E};

/// The natural logarithm of a positive number, within 0.001.
#[inline(always)]
pub(super) fn ln(number: f32) -> f32 {
    let bits = number.to_bits();
    let exponent = ((bits >> 23) as i32 - 127) as f32;
    let fraction = f32::from_bits(bits & 0x7f_ffff | 0x3f80_0000) - 1.0;
    LN_2 * (exponent + fraction * (1.4235 + fraction * (-0.5878 + fraction * 0.1643)))
}

/// The exponential, within 0.02%. It stays between 2^-60 and 2^60.
#[inline]
pub(super) fn exp(number: f32) -> f32 {
    let binary = (number * LOG2_E).clamp(-60.0, 60.0) + 127.0;
    let whole = binary as u32;
    let fraction = binary - whole as f32;
    f32::from_bits(whole << 23)
        * (1.0 + fraction * (0.6959 + fraction * (0.2249 + fraction * 0.0792)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn both_are_as_near_as_they_say() {
        for number in (-3000..3000).map(|step| step as f32 / 100.0) {
            assert!((exp(number) / number.exp() - 1.0).abs() < 0.0002, "{number}");
            assert!((ln(number.exp()) - number).abs() < 0.001, "{number}");
        }
    }
}
