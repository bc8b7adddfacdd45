//! How far a move turns, and how often a group is repeated.

use crate::notation::text::content;

/// What follows a move or a group.
pub struct Amount<'a> {
    digits: &'a [u8],
    pub is_inverse: bool,
    /// How many bytes it takes.
    pub length: usize,
}

impl<'a> Amount<'a> {
    #[inline]
    pub fn read(text: &'a [u8]) -> Self {
        let start = usize::from(text.first() == Some(&b'\''));
        let end = start + text[start..].iter().take_while(|byte| byte.is_ascii_digit()).count();
        let prime_after = start == 0 && matches!(text.get(end), Some(b'\'' | b'i'));
        let length = end + usize::from(prime_after);
        Self { digits: &text[start..end], is_inverse: start == 1 || prime_after, length }
    }

    /// A group's count may come after a sign: `x2`, `*2`, `^2` or `^-1`. Only `x` must touch the
    /// bracket, since it is a rotation anywhere else, and so is `x2'`.
    pub fn of_group(text: &'a [u8]) -> Self {
        let (count, is_negative) = match (text, text.trim_ascii_start()) {
            ([b'x' | b'X', count @ ..], _) if !Self::read(count).is_inverse => (count, false),
            (_, [b'^', b'-', count @ ..]) => (count, true),
            (_, [b'*' | b'^', count @ ..]) => (count.trim_ascii_start(), false),
            _ => return Self::read(text),
        };
        if !count.first().is_some_and(u8::is_ascii_digit) {
            return Self::read(text);
        }
        let Self { digits, is_inverse, length } = Self::read(count);
        let length = length + text.len() - count.len();
        Self { digits, is_inverse: is_inverse != is_negative, length }
    }

    pub fn count(&self) -> usize {
        let add = |count: usize, &digit| {
            count.saturating_mul(10).saturating_add(usize::from(digit - b'0'))
        };
        if self.digits.is_empty() { 1 } else { self.digits.iter().fold(0, add) }
    }

    /// Clockwise steps, exact for any number of digits.
    #[inline]
    pub fn steps(&self, order: u8) -> u8 {
        self.steps_of_any(order.into()) as u8
    }

    /// The same, for a move of any order.
    #[inline]
    pub fn steps_of_any(&self, order: u32) -> u32 {
        let add = |steps, &digit| (steps * 10 + u32::from(digit - b'0')) % order;
        let steps =
            if self.digits.is_empty() { 1 % order } else { self.digits.iter().fold(0, add) };
        if self.is_inverse { (order - steps) % order } else { steps }
    }
}

/// A note for `(R U) x2`, which is a rotation but may have been meant as "twice".
pub fn rotation_caveat(text: &str) -> Option<&'static str> {
    memchr::memchr2(b')', b']', text.as_bytes())?;
    let is_doubtful = |after: &str| {
        after.starts_with(char::is_whitespace)
            && matches!(after.trim_start().as_bytes(), [b'x' | b'X', b'2'..=b'9', ..])
    };
    content(text).split([')', ']']).skip(1).any(is_doubtful).then_some(
        "after a space, `x` is read as a rotation; to repeat a group, write (R U)x2 or (R U)2",
    )
}
