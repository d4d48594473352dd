//! Elias gamma codes: small numbers in few bits.

/// Appends numbers to a string of bits.
#[derive(Clone, Debug, Default)]
pub struct BitWriter {
    bytes: Vec<u8>,
    pending: u64,
    pending_bits: u32,
}

impl BitWriter {
    /// Appends a number: 0 takes one bit, 1 and 2 take three, 3 to 6 take five.
    #[inline]
    pub fn gamma(&mut self, number: u32) {
        let number = u64::from(number) + 1;
        let width = number.ilog2();
        self.bits(1 << width, width + 1);
        self.bits(number - (1 << width), width);
    }

    /// Appends a number whose lowest bit is as likely to be 1 as 0.
    #[inline]
    pub fn wide_gamma(&mut self, number: u32) {
        self.gamma(number >> 1);
        self.bits(u64::from(number & 1), 1);
    }

    /// The bits, filled up to whole bytes.
    pub fn into_bytes(mut self) -> Vec<u8> {
        self.bytes.extend(&self.pending.to_le_bytes()[..self.pending_bits.div_ceil(8) as usize]);
        self.bytes
    }

    #[inline]
    fn bits(&mut self, bits: u64, count: u32) {
        self.pending |= bits << self.pending_bits;
        self.pending_bits += count;
        while self.pending_bits >= 32 {
            self.bytes.extend((self.pending as u32).to_le_bytes());
            self.pending >>= 32;
            self.pending_bits -= 32;
        }
    }
}

/// Reads what a [`BitWriter`] wrote.
#[derive(Debug)]
pub struct BitReader<'a> {
    bytes: &'a [u8],
    /// The next bits, lowest first.
    window: u64,
    window_bits: u32,
}

impl<'a> BitReader<'a> {
    /// A reader at the first bit.
    pub fn new(bytes: &'a [u8]) -> BitReader<'a> {
        BitReader { bytes, window: 0, window_bits: 0 }
    }

    /// The next number, or `None` at the end or where the bits are no code.
    #[inline(always)]
    pub fn gamma(&mut self) -> Option<u32> {
        let width = self.window.trailing_zeros();
        if 2 * width >= self.window_bits {
            return self.gamma_after_refill();
        }
        let code = self.take(2 * width + 1);
        Some(((code >> (width + 1)) + (1 << width) - 1) as u32)
    }

    /// The next number that was written by [`BitWriter::wide_gamma`].
    #[inline(always)]
    pub fn wide_gamma(&mut self) -> Option<u32> {
        Some(self.gamma()? << 1 | self.bits(1)? as u32)
    }

    fn gamma_after_refill(&mut self) -> Option<u32> {
        self.refill();
        let width = Some(self.window.trailing_zeros()).filter(|width| *width <= 32)?;
        self.bits(width + 1)?;
        u32::try_from(self.bits(width)? + (1 << width) - 1).ok()
    }

    #[inline(always)]
    fn bits(&mut self, count: u32) -> Option<u64> {
        if count > self.window_bits {
            self.refill();
        }
        if count > self.window_bits { None } else { Some(self.take(count)) }
    }

    #[inline(always)]
    fn take(&mut self, count: u32) -> u64 {
        let bits = self.window & ((1 << count) - 1);
        self.window >>= count;
        self.window_bits -= count;
        bits
    }

    #[inline]
    fn refill(&mut self) {
        if let Some(next) = self.bytes.first_chunk() {
            // Bits past the whole bytes that are counted here come again, unchanged, next time.
            let taken = (63 - self.window_bits) / 8;
            self.window |= u64::from_le_bytes(*next) << self.window_bits;
            self.window_bits += 8 * taken;
            self.bytes = &self.bytes[taken as usize..];
            return;
        }
        while self.window_bits <= 56
            && let [byte, rest @ ..] = self.bytes
        {
            self.window |= u64::from(*byte) << self.window_bits;
            self.window_bits += 8;
            self.bytes = rest;
        }
    }
}
