//! Finds a short sequence for every entry of a stabiliser chain, by Minkwitz's method. It runs once, when
//! the table of [stored sequences](super) is built.
//!
//! Random sequences are sifted down the chain. Each fills the first empty entry that it meets, and takes
//! the place of any entry that is longer. A sequence grows by the length of every entry that it is sifted
//! through, so those over a limit are dropped, and the limit rises until the chain is full.
//!
//! On a large puzzle, sifting alone would double the lengths from level to level. So the chain first gets
//! the conjugates of some [macros that move few pieces](super::macros).

use std::iter;

use fastrand::Rng;

use super::macros::{Macro, SEARCH_SHARE, below, small_macros};
use crate::{
    base::{Cancelled, Seen, random::generator},
    model::{Model, Move, MoveSet, Turn},
    store::Meter,
};

/// Only a macro that moves no more stickers than this has its conjugates tried.
const MOST_MOVED: usize = 40;
/// The most work for the conjugates of one macro, and of all macros. Its unit is one sticker moved once.
const CONJUGATE_WORK: usize = 30_000_000;
const ALL_CONJUGATE_WORK: usize = 500_000_000;
/// About the most memory that the conjugates of one macro take.
const CONJUGATE_BYTES: u64 = 100_000_000;
/// The bytes that each conjugate takes beside its stickers: its setup, and its hash in a set that may be growing.
const SETUP_BYTES: usize = 32;
/// A round of sifting gets this much work for each entry of the chain, up to a limit. The unit is one
/// sticker or one turn copied.
const ROUND_WORK_PER_ENTRY: usize = 20_000;
const MOST_ROUND_WORK: usize = 100_000_000;
/// How many rounds go on shortening the entries once the chain is full.
const SHORTENING_ROUNDS: usize = 6;
/// The search gives up once the limit on length has risen to this.
const MOST_LENGTH: usize = 1 << 17;
/// If the empty entries times the puzzle's stickers are more than this, sifting would take too long.
const MOST_SIFTED_STICKERS: usize = 16_000_000;
/// The search gives up if its entries come to this many turns, twice what any file has space for.
const MOST_HELD_TURNS: usize = 2 * super::MOST_TURNS as usize;
/// To tell whether the file has space, each empty entry is taken to need the limit on length divided by this.
const EMPTY_ENTRY_DIVISOR: u64 = 4;

/// A macro in compact form. It lists only the stickers that it moves, which on a large puzzle are few.
#[derive(Clone)]
pub struct Entry {
    pub turns: Box<[Turn]>,
    /// Each spot that changes, and the sticker that comes there.
    moved: Box<[[u16; 2]]>,
}

impl Entry {
    fn new(Macro { turns, effect }: Macro) -> Self {
        Self {
            turns: turns.into(),
            moved: effect.moved().map(|spot| [spot, effect.at(spot)]).collect(),
        }
    }

    fn to_macro(&self, model: &Model) -> Macro {
        let mut shown = Vec::from_iter(0..model.layout.stickers() as u16);
        for &[spot, sticker] in &self.moved {
            shown[usize::from(spot)] = sticker;
        }
        Macro { turns: self.turns.to_vec(), effect: shown.into_iter().collect() }
    }
}

/// For each level and each spot, the sequence that brings the sticker at that spot to the level's own spot.
pub type Entries = Vec<Vec<Option<Entry>>>;

/// About the most memory that [`sequences`] takes.
pub fn scratch_bytes(levels: &[(u16, usize)], stickers: usize) -> u64 {
    let entries: usize = levels.iter().map(|(_, count)| count).sum();
    let moved = (entries * stickers).min(MOST_SIFTED_STICKERS);
    let turns =
        (entries * super::TURNS_PER_ENTRY as usize).min(MOST_HELD_TURNS) * size_of::<Turn>();
    let conjugates = CONJUGATE_BYTES.min(1000 * (entries * stickers) as u64);
    (levels.len() * stickers * size_of::<Option<Entry>>() + 4 * moved + turns) as u64 + conjugates
}

/// Fills every entry of a chain.
///
/// `levels` has each level's spot, and how many stickers can come there. `None` if the sequences would
/// clearly have over `most_turns` in all, or be too long to be of use.
pub fn sequences(
    moves: &MoveSet,
    levels: &[(u16, usize)],
    most_turns: u64,
    meter: &Meter,
) -> Result<Option<Entries>, Cancelled> {
    let (model, mut random) = (&*moves.model, generator(0));
    let total: usize = levels.iter().map(|(_, count)| count - 1).sum();
    let mut builder = Builder {
        model,
        spots: levels.iter().map(|&(spot, _)| spot).collect(),
        entries: vec![vec![None; model.layout.stickers()]; levels.len()],
        filled: Vec::new(),
        held_turns: 0,
        work: 0,
    };
    let macros = small_macros(moves, &mut random, meter)?;
    for small in macros.iter().filter(|each| each.effect.moved().count() <= MOST_MOVED) {
        builder.add_conjugates(moves, small, CONJUGATE_WORK.min(ALL_CONJUGATE_WORK / macros.len()));
        meter.advance(SEARCH_SHARE / macros.len() as f64)?;
    }
    if (total - builder.filled.len()) * model.layout.stickers() > MOST_SIFTED_STICKERS {
        return Ok(None);
    }
    let (mut limit, mut shortening_rounds) = (8, 0);
    while shortening_rounds < SHORTENING_ROUNDS {
        let round_end = builder.work + (ROUND_WORK_PER_ENTRY * total).min(MOST_ROUND_WORK) as u64;
        while builder.work < round_end {
            let candidate = builder.random_candidate(moves, &macros, limit, &mut random);
            builder.sift(candidate, limit);
            if builder.held_turns > MOST_HELD_TURNS {
                return Ok(None);
            }
        }
        meter.advance(0.015)?;
        let empty = (total - builder.filled.len()) as u64;
        if empty == 0 {
            shortening_rounds += 1;
            let lengths = builder.entries.iter().flatten().flatten().map(|entry| entry.turns.len());
            limit = lengths.max().unwrap_or(0);
        } else if limit < MOST_LENGTH && empty * limit as u64 / EMPTY_ENTRY_DIVISOR <= most_turns {
            limit += limit / 3;
        } else {
            return Ok(None);
        }
    }
    Ok(Some(builder.entries))
}

/// A chain that is being filled.
struct Builder<'a> {
    model: &'a Model,
    /// The spot that each level solves.
    spots: Vec<u16>,
    entries: Entries,
    /// The level and the spot of each entry that is filled.
    filled: Vec<(usize, usize)>,
    /// The sum of the entries' lengths.
    held_turns: usize,
    work: u64,
}

/// Turns that come before a macro, and are undone after it. Setups form linked lists that share their tails.
#[derive(Clone, Copy, Default)]
struct Setup {
    length: u16,
    /// The code of its first turn.
    first_code: u16,
    /// The index of the setup that has the rest of its turns.
    rest: u32,
}

impl Builder<'_> {
    /// Something to sift: random turns, a conjugate, or a product of two entries.
    fn random_candidate(
        &mut self,
        moves: &MoveSet,
        macros: &[Macro],
        limit: usize,
        random: &mut Rng,
    ) -> Macro {
        let (model, kind) = (self.model, random.u8(..8));
        let longest = (1 << random.u8(..7)).min(limit);
        if self.filled.is_empty() || kind == 0 {
            self.work += (longest * model.layout.stickers() / 2) as u64;
            return Macro::random(moves, longest, random);
        }
        let (level, spot) = self.filled[below(random, self.filled.len())];
        let entry = |level: usize, spot: usize| {
            self.entries[level][spot].as_ref().expect("it is filled").to_macro(model)
        };
        let first = entry(level, spot);
        match kind {
            // A small macro, with a random setup.
            1 => macros[below(random, macros.len())]
                .conjugate(model, &Macro::random(moves, longest.min(8), random)),
            // An entry, with a setup of one turn.
            2 | 3 => first.conjugate(model, &Macro::random(moves, 1, random)),
            // Two entries of any levels.
            4 => {
                let (level, spot) = self.filled[below(random, self.filled.len())];
                entry(level, spot).then(model, &first)
            }
            // Two entries of one level.
            _ => {
                let row = Vec::from_iter(self.entries[level].iter().flatten());
                row[below(random, row.len())].to_macro(model).then(model, &first)
            }
        }
    }

    /// Takes a sequence down the chain. Where it replaces an entry, the old entry goes on down in its place.
    fn sift(&mut self, mut candidate: Macro, limit: usize) {
        self.work += (4 * candidate.effect.len() + candidate.turns.len()) as u64;
        for level in 0..self.spots.len() {
            let spot = candidate.effect.at(self.spots[level]);
            if spot == self.spots[level] {
                continue;
            }
            if candidate.turns.len() > limit {
                return;
            }
            if self.would_improve(level, spot, candidate.turns.len()) {
                let Some(replaced) = self.put(level, candidate) else { return };
                candidate = replaced.to_macro(self.model);
            }
            let known = self.entries[level][usize::from(spot)].as_ref().expect("it is filled");
            self.work += 2 * (candidate.effect.len() + 2 * candidate.turns.len()) as u64;
            candidate = known.to_macro(self.model).inverse(self.model).then(self.model, &candidate);
        }
    }

    /// Whether a sequence of this length would improve an entry, because that is empty or longer.
    fn would_improve(&self, level: usize, spot: u16, length: usize) -> bool {
        let entry = &self.entries[level][usize::from(spot)];
        entry.as_ref().is_none_or(|known| length < known.turns.len())
    }

    /// Stores a sequence and its inverse, where they are improvements. Returns the entry that the
    /// sequence replaces.
    fn put(&mut self, level: usize, new: Macro) -> Option<Entry> {
        let inverse = new.inverse(self.model);
        let mut store = |new: Macro| {
            let spot = new.effect.at(self.spots[level]);
            if !self.would_improve(level, spot, new.turns.len()) {
                return None;
            }
            self.held_turns += new.turns.len();
            let replaced = self.entries[level][usize::from(spot)].replace(Entry::new(new));
            match &replaced {
                Some(replaced) => self.held_turns -= replaced.turns.len(),
                None => self.filled.push((level, spot.into())),
            }
            replaced
        };
        let replaced = store(new);
        store(inverse);
        replaced
    }

    /// Tries each distinct conjugate of a macro, by a breadth-first search of the setups that follows only
    /// the stickers that the macro moves.
    fn add_conjugates(&mut self, moves: &MoveSet, small: &Macro, most_work: usize) {
        let mut level_of = vec![usize::MAX; small.effect.len()];
        for (level, &spot) in self.spots.iter().enumerate() {
            level_of[usize::from(spot)] = level;
        }
        // For each setup in turn, `size` pairs that say what its conjugate moves, as `Entry::moved` does.
        let mut pairs = Entry::new(small.clone()).moved.into_vec();
        let size = pairs.len();
        let (mut seen, mut setups) = (Seen::default(), vec![Setup::default()]);
        let most_setups = CONJUGATE_BYTES as usize / (4 * size + SETUP_BYTES);
        let (mut work, mut index) = (0, 0);
        while let Some(&setup) = setups.get(index)
            && self.held_turns <= MOST_HELD_TURNS
        {
            let own = index * size..(index + 1) * size;
            // A conjugate belongs to the first level whose spot it moves.
            let levels = pairs[own.clone()]
                .iter()
                .map(|&[spot, shown]| (level_of[usize::from(spot)], shown));
            let length = small.turns.len() + 2 * usize::from(setup.length);
            if let Some((level, shown)) = levels.min()
                && level < self.spots.len()
                && self.would_improve(level, shown, length)
            {
                let all = iter::successors(Some(setup), |setup| Some(setups[setup.rest as usize]));
                let turn = |setup: Setup| moves.moves()[usize::from(setup.first_code)].turn;
                let setup = Macro::new(self.model, all.take(setup.length.into()).map(turn));
                self.put(level, small.conjugate(self.model, &setup));
            }
            index += 1;
            if work >= most_work || setups.len() >= most_setups {
                continue;
            }
            // On a large puzzle, most moves touch none of the stickers.
            let touches = |amounts: &&[Move]| {
                let step = moves.model.effect(amounts[0].turn);
                pairs[own.clone()].iter().any(|&[spot, _]| step.at(spot) != spot)
            };
            for each in Vec::from_iter(moves.by_face().filter(touches).flatten()) {
                work += size;
                let effect = moves.model.effect(each.turn);
                let image = |pair: &[u16; 2]| pair.map(|sticker| effect.at(sticker));
                if seen.insert(unordered_hash(pairs[own.clone()].iter().map(image))) {
                    for at in own.clone() {
                        pairs.push(image(&pairs[at]));
                    }
                    setups.push(Setup {
                        length: setup.length.saturating_add(1),
                        first_code: each.code,
                        rest: index as u32 - 1,
                    });
                }
            }
        }
    }
}

/// A hash that is the same for any order of the pairs.
fn unordered_hash(pairs: impl Iterator<Item = [u16; 2]>) -> u64 {
    let hash = |[spot, shown]: [u16; 2]| {
        let mixed =
            ((u64::from(spot) << 16) | u64::from(shown)).wrapping_mul(0x9E37_79B9_7F4A_7C15);
        (mixed ^ (mixed >> 29)).wrapping_mul(0xD6E8_FEB8_6659_FD93)
    };
    pairs.map(hash).fold(0, u64::wrapping_add)
}
