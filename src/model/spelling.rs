//! The bits by which a [`Sequence`] holds each move of a set.
//!
//! Plain turns all take one width. Detours are many, but a sequence has few, so they take more: a
//! pattern of that width that no plain turn has, and further bits above it.

use super::Sequence;

#[derive(Clone)]
pub struct Spelling {
    /// By a move's code: its bits, and how many they are.
    symbols: Vec<(u8, u8)>,
    /// By a sequence's lowest byte: its last move's code, and that move's width. Any byte, even a
    /// damaged table's, is some move.
    lasts: Box<[(u8, u8); 256]>,
    plain_width: u32,
    detour_width: u32,
}

impl Spelling {
    /// For that many of each kind of move. The plain turns have the first codes.
    pub fn new(plain: usize, detours: usize) -> Self {
        let plain_width = (plain + detours.min(1)).next_power_of_two().max(2).ilog2();
        let spare = (1 << plain_width) - plain;
        let detour_width = plain_width + detours.div_ceil(spare.max(1)).next_power_of_two().ilog2();
        assert!(detour_width <= u8::BITS);
        let mut symbols = Vec::from_iter((0..plain).map(|code| (code as u8, plain_width as u8)));
        for index in 0..detours {
            let bits = (plain + index % spare) | ((index / spare) << plain_width);
            symbols.push((bits as u8, detour_width as u8));
        }
        let mut lasts = Box::new([(0, plain_width as u8); 256]);
        for (code, &(bits, width)) in (0..).zip(&symbols) {
            for byte in (usize::from(bits)..256).step_by(1 << width) {
                lasts[byte] = (code, width);
            }
        }
        Self { symbols, lasts, plain_width, detour_width }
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
    pub fn push(&self, sequence: Sequence, code: u8) -> Sequence {
        let (bits, width) = self.symbols[usize::from(code)];
        sequence.push(width.into(), bits)
    }

    /// Takes off the last move, and gives its code.
    #[inline(always)]
    pub fn pop(&self, sequence: &mut Sequence) -> Option<u8> {
        (*sequence > Sequence::EMPTY).then(|| {
            let (code, width) = self.lasts[usize::from(sequence.0 as u8)];
            *sequence = sequence.earlier(width.into(), 1);
            code
        })
    }
}
