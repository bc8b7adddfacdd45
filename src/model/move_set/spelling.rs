//! The bits by which a [`Sequence`] holds each move of a set.
//!
//! Plain turns all take one width. Detours are many, but a sequence has few, so they take more: a
//! pattern of that width that no plain turn has, and further bits above it. One such pattern
//! stands for all long detours, and has the number of one above it.

use std::ops::Range;

use super::Code;
use crate::model::Sequence;

#[derive(Clone)]
pub struct Spelling {
    /// By a move's code: its bits, and how many they are.
    symbols: Vec<(u16, u8)>,
    /// By a sequence's lowest bits: its last move's code, and that move's width. Any bits, even a
    /// damaged table's, are some move. Its length is a power of two.
    lasts: Vec<(Code, u8)>,
    plain_width: u32,
    detour_width: u32,
    /// The codes of the long detours, and the bits of one's number.
    long: Range<Code>,
    number_width: u32,
}

impl Spelling {
    /// For that many of each kind of move. The plain turns have the first codes.
    pub fn new(plain: usize, detours: usize, long_detours: usize) -> Self {
        let long = (plain + detours) as Code..(plain + detours + long_detours) as Code;
        let detours = detours + long_detours.min(1);
        let plain_width = (plain + detours.min(1)).next_power_of_two().max(2).ilog2();
        let spare = (1 << plain_width) - plain;
        let detour_width = plain_width + detours.div_ceil(spare.max(1)).next_power_of_two().ilog2();
        let mut symbols = Vec::from_iter((0..plain).map(|code| (code as u16, plain_width as u8)));
        for index in 0..detours {
            let bits = (plain + index % spare) | ((index / spare) << plain_width);
            symbols.push((bits as u16, detour_width as u8));
        }
        let mut lasts = vec![(0, plain_width as u8); 1 << detour_width];
        for (code, &(bits, width)) in (0..).zip(&symbols) {
            for last in lasts.iter_mut().skip(bits.into()).step_by(1 << width) {
                *last = (code, width);
            }
        }
        let number_width = long_detours.next_power_of_two().ilog2();
        Self { symbols, lasts, plain_width, detour_width, long, number_width }
    }

    /// Whether a long detour takes no more room than plain turns of its cost could.
    pub fn has_room_for_long(&self, cost: u8) -> bool {
        self.detour_width + self.number_width <= u32::from(cost) * self.plain_width
    }

    /// How many plain turns fit in that many bits. A detour takes less room than its three turns would.
    pub fn capacity(&self, bits: u32) -> u32 {
        (bits - 1) / self.plain_width
    }

    #[inline(always)]
    pub fn is_full(&self, sequence: Sequence) -> bool {
        sequence.is_full(self.detour_width)
    }

    #[inline(always)]
    pub fn push(&self, mut sequence: Sequence, mut code: Code) -> Sequence {
        if let Some(number) = code.checked_sub(self.long.start) {
            sequence = Sequence((sequence.0 << self.number_width) | u64::from(number));
            code = self.long.start;
        }
        let (bits, width) = self.symbols[usize::from(code)];
        Sequence((sequence.0 << width) | u64::from(bits))
    }

    /// Takes off the last move, and gives its code.
    #[inline(always)]
    pub fn pop(&self, sequence: &mut Sequence) -> Option<Code> {
        (*sequence > Sequence::EMPTY).then(|| {
            let (code, width) = self.lasts[sequence.0 as usize & (self.lasts.len() - 1)];
            *sequence = sequence.earlier(width.into(), 1);
            if code != self.long.start {
                return code;
            }
            let number = sequence.0 as Code & ((1 << self.number_width) - 1);
            *sequence = sequence.earlier(self.number_width, 1);
            code.saturating_add(number).min(self.long.end - 1)
        })
    }
}
