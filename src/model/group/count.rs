//! An exact number of positions, which may have hundreds of digits.

use std::fmt;

const LIMB: u64 = 1_000_000_000;

/// Digits in base [`LIMB`], the lowest first.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Count(Vec<u64>);

impl Count {
    /// The product of the `factors` over that of the `divisors`, which must divide it.
    pub fn ratio(factors: &[usize], divisors: &[usize]) -> Self {
        let mut limbs = vec![1];
        for &factor in factors {
            let mut carry = 0;
            for limb in &mut limbs {
                let product = *limb * factor as u64 + carry;
                (*limb, carry) = (product % LIMB, product / LIMB);
            }
            limbs.extend((carry > 0).then_some(carry));
        }
        for &divisor in divisors {
            let mut rest = 0;
            for limb in limbs.iter_mut().rev() {
                let dividend = rest * LIMB + *limb;
                (*limb, rest) = (dividend / divisor as u64, dividend % divisor as u64);
            }
            limbs.pop_if(|limb| *limb == 0);
        }
        Self(limbs)
    }

    /// Or `u64::MAX`, if it is greater.
    pub fn saturated(&self) -> u64 {
        self.0.iter().rev().fold(0, |sum: u64, &limb| sum.saturating_mul(LIMB).saturating_add(limb))
    }
}

impl fmt::Display for Count {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut limbs = self.0.iter().rev();
        write!(f, "{}", limbs.next().unwrap_or(&0))?;
        limbs.try_for_each(|limb| write!(f, "{limb:09}"))
    }
}
