//! Distances packed into 64-bit words, a few bits to each.

/// Entries of `BITS` bits, where `BITS` is 4 or 8.
#[derive(Clone, Copy)]
pub struct Packed<'a, const BITS: usize>(&'a [u8]);

impl<'a, const BITS: usize> Packed<'a, BITS> {
    /// How many entries share a word.
    pub const PER_WORD: usize = 64 / BITS;

    /// The largest entry. It stands for that distance or any greater, so it is still a lower bound.
    pub const FAR: u8 = u8::MAX >> (8 - BITS);

    /// The lowest bit of every entry in a word.
    const ONES: u64 = u64::MAX / Self::FAR as u64;

    /// What turns a bit's place in memory into its place in a word, and back.
    const BYTE_ORDER: usize = if cfg!(target_endian = "big") { 56 } else { 0 };

    /// The bytes that this many entries take, in whole words.
    pub const fn bytes_for(entries: usize) -> usize {
        entries.div_ceil(Self::PER_WORD) * size_of::<u64>()
    }

    pub fn new(bytes: &'a [u8]) -> Self {
        Self(bytes)
    }

    /// An entry, or [`Self::FAR`] past the end.
    #[inline(always)]
    pub fn get(self, index: usize) -> u8 {
        let byte = self.0.get(index / (8 / BITS)).copied().unwrap_or(u8::MAX);
        byte >> (index % (8 / BITS) * BITS) & Self::FAR
    }

    /// The entry `index`, given the word that holds it.
    #[inline(always)]
    pub fn extract(word: u64, index: usize) -> u8 {
        (word >> Self::shift(index)) as u8 & Self::FAR
    }

    /// What to AND into a word to change the entry `index` from [`Self::FAR`] to `value`.
    #[inline(always)]
    pub fn lowering(index: usize, value: u8) -> u64 {
        !(u64::from(Self::FAR ^ value) << Self::shift(index))
    }

    /// The places in a word whose entries equal `value`, found for all places at once.
    #[inline(always)]
    pub(super) fn places_of(word: u64, value: u8) -> impl Iterator<Item = usize> {
        let difference = word ^ (Self::ONES * u64::from(value));
        // Adding all ones to an entry's lower bits carries into its top bit unless they are zero.
        let lower = !(Self::ONES << (BITS - 1));
        let mut tops = !(((difference & lower) + lower) | difference | lower);
        std::iter::from_fn(move || {
            let place =
                (tops != 0).then(|| (tops.trailing_zeros() as usize ^ Self::BYTE_ORDER) / BITS);
            tops &= tops.wrapping_sub(1);
            place
        })
    }

    #[inline(always)]
    fn shift(index: usize) -> usize {
        (index % Self::PER_WORD * BITS) ^ Self::BYTE_ORDER
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn scan_agrees_with_reading<const BITS: usize>() {
        let mut random = fastrand::Rng::with_seed(1);
        for _ in 0..2_000 {
            let word = [random.u64(..) & random.u64(..)];
            let packed = Packed::<BITS>::new(bytemuck::cast_slice(&word));
            let places = 0..Packed::<BITS>::PER_WORD;
            let value = packed.get(random.usize(places.clone()));
            let read = places.filter(|&place| packed.get(place) == value);
            let mut scanned: Vec<_> = Packed::<BITS>::places_of(word[0], value).collect();
            scanned.sort_unstable();
            assert!(read.eq(scanned));
        }
    }

    #[test]
    fn a_word_is_scanned_as_it_is_read() {
        scan_agrees_with_reading::<4>();
        scan_agrees_with_reading::<8>();
    }

    #[test]
    fn an_index_past_the_end_is_far() {
        assert_eq!(Packed::<4>::new(bytemuck::cast_slice(&[0_u64])).get(16), 15);
    }
}
