//! Multiplication that loses no bit.

/// The high and the low half of `a * b`.
#[inline(always)]
pub fn wide_product(a: u64, b: u64) -> (u64, u64) {
    // WebAssembly has no such instruction, and its compiler would call a routine for 128-bit factors.
    if cfg!(target_family = "wasm") {
        return (high_half(a, b), a.wrapping_mul(b));
    }
    let product = u128::from(a) * u128::from(b);
    ((product >> 64) as u64, product as u64)
}

/// Long multiplication, in digits of 32 bits.
#[inline(always)]
fn high_half(a: u64, b: u64) -> u64 {
    let digits = |number: u64| (number >> 32, number & 0xFFFF_FFFF);
    let ((a_high, a_low), (b_high, b_low)) = (digits(a), digits(b));
    let (carry, middle) = digits(a_high * b_low + ((a_low * b_low) >> 32));
    a_high * b_high + carry + ((a_low * b_high + middle) >> 32)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn long_multiplication_carries() {
        let factors = [0, 1, 0xFFFF_FFFF, 1 << 32, 0x9E37_79B9_7F4A_7C15, u64::MAX];
        for (a, b) in factors.into_iter().flat_map(|a| factors.map(|b| (a, b))) {
            assert_eq!(u128::from(high_half(a, b)), (u128::from(a) * u128::from(b)) >> 64);
        }
    }
}
