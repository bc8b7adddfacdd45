//! A phase's long detours as a table, since the search for them takes a good part of a second.
//!
//! It holds a hash of the rest, and then the turns of each as a [`Sequence`], up to the first zero.

use xxhash_rust::xxh3::xxh3_64;

use crate::model::{LongDetour, MoveSet, Sequence};

/// The most that it holds.
const MOST: usize = 8191;
pub const BYTES: u64 = 8 * (1 + MOST as u64);

/// As many of the cheapest as fit, by whole costs, so that each has its inverse and its images.
pub fn fitting(all: &MoveSet, mut detours: Vec<LongDetour>) -> Vec<LongDetour> {
    let too_dear = detours.get(MOST).map_or(u8::MAX, |first_left_out| first_left_out.cost);
    detours.retain(|it| it.cost < too_dear && u32::from(it.cost) <= all.cost_capacity(u64::BITS));
    detours
}

pub fn write(all: &MoveSet, detours: &[LongDetour], table: &mut [u8]) {
    let words: &mut [u64] = bytemuck::cast_slice_mut(table);
    for (word, detour) in words[1..].iter_mut().zip(detours) {
        let moves = detour.turns.iter().filter_map(|&turn| all.get(turn));
        *word = moves.fold(Sequence::EMPTY, |so_far, next| all.push(so_far, next.code)).0;
    }
    words[0] = xxh3_64(bytemuck::cast_slice(&words[1..]));
}

/// `None` if the table is damaged.
pub fn read(all: &MoveSet, table: &[u8]) -> Option<Vec<LongDetour>> {
    let (&hash, words) = bytemuck::cast_slice::<_, u64>(table).split_first()?;
    let detour = |&word: &u64| LongDetour::new(all, all.turns(Sequence(word)).collect());
    let is_sound = hash == xxh3_64(bytemuck::cast_slice(words));
    is_sound.then(|| words.iter().take_while(|&&word| word != 0).map(detour).collect())
}
