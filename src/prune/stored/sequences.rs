//! A short sequence for every entry of a stabiliser chain, by Minkwitz's method.
//!
//! Sequences are sifted down the chain. Each fills the first empty entry that it meets, and takes the
//! place of any that is longer. Sifting adds the entries' lengths, so a limit on length rises until
//! the chain is full. On a large puzzle, those lengths would double from level to level, unless the
//! chain is first sown with [sequences that move few pieces](super::seeds), under every setup.

use fastrand::Rng;

use super::seeds::{Macro, below, seeds};
use crate::{
    base::{Cancelled, Seen, random::generator},
    model::{Model, Moves},
    store::Meter,
};

/// Only a seed that moves no more stickers than this is tried under every setup.
const MOST_MOVED: usize = 40;
/// The most stickers that are followed through the setups of one seed, and of all.
const SETUP_WORK: [usize; 2] = [30_000_000, 500_000_000];
/// The work of a round for each entry, and in all. Its unit is one sticker or one turn copied.
const ROUND_WORK: [usize; 2] = [20_000, 100_000_000];
/// How many rounds go on shortening the entries once there are all of them.
const POLISHES: usize = 6;
const LONGEST: usize = 1 << 17;

/// For each level and each spot, the sequence that brings what is there to the level's own.
pub type Entries = Vec<Vec<Option<Macro>>>;

/// `levels` has each level's spot, and how many stickers can come there. `None` if the sequences
/// would be too long to be of use.
pub fn sequences(
    moves: &Moves,
    levels: &[(u16, usize)],
    meter: &Meter,
) -> Result<Option<Entries>, Cancelled> {
    let (model, mut random) = (&*moves.model, generator(0));
    let total: usize = levels.iter().map(|(_, count)| count - 1).sum();
    let mut chain = Sieve {
        model,
        spots: levels.iter().map(|&(spot, _)| spot).collect(),
        entries: vec![vec![None; model.layout.stickers()]; levels.len()],
        filled: Vec::new(),
        work: 0,
    };
    let seeds = seeds(moves, &mut random, meter)?;
    for seed in seeds.iter().filter(|seed| seed.effect.moved().count() <= MOST_MOVED) {
        chain.sow(moves, seed, SETUP_WORK[0].min(SETUP_WORK[1] / seeds.len()));
        meter.advance(0.4 / seeds.len() as f64)?;
    }
    let (mut limit, mut polishes) = (8, 0);
    while polishes < POLISHES {
        let until = chain.work + (ROUND_WORK[0] * total).min(ROUND_WORK[1]);
        while chain.work < until {
            let candidate = chain.candidate(moves, &seeds, limit, &mut random);
            chain.sift(candidate, limit);
        }
        meter.advance(0.015)?;
        if chain.filled.len() == total {
            polishes += 1;
            let lengths = chain.entries.iter().flatten().flatten().map(|entry| entry.turns.len());
            limit = lengths.max().unwrap_or(0);
        } else if limit < LONGEST {
            limit += limit / 3;
        } else {
            return Ok(None);
        }
    }
    Ok(Some(chain.entries))
}

struct Sieve<'a> {
    model: &'a Model,
    spots: Vec<u16>,
    entries: Entries,
    /// The level and the spot of each entry that there is.
    filled: Vec<(usize, usize)>,
    work: usize,
}

impl Sieve<'_> {
    fn candidate(
        &mut self,
        moves: &Moves,
        seeds: &[Macro],
        limit: usize,
        random: &mut Rng,
    ) -> Macro {
        let (model, kind) = (self.model, random.u8(..8));
        let longest = (1 << random.u8(..7)).min(limit);
        if self.filled.is_empty() || kind == 0 {
            self.work += longest * model.layout.stickers() / 2;
            return Macro::random(moves, longest, random);
        }
        let (level, spot) = self.filled[below(random, self.filled.len())];
        let entry = |level: usize, spot: usize| self.entries[level][spot].as_ref();
        let first = entry(level, spot).expect("it is filled");
        match kind {
            1 => seeds[below(random, seeds.len())]
                .set_up(model, &Macro::random(moves, longest.min(8), random)),
            2 | 3 => first.set_up(model, &Macro::random(moves, 1, random)),
            4 => {
                let (level, spot) = self.filled[below(random, self.filled.len())];
                entry(level, spot).expect("it is filled").clone().then(model, first)
            }
            _ => {
                let row = Vec::from_iter(self.entries[level].iter().flatten());
                row[below(random, row.len())].clone().then(model, first)
            }
        }
    }

    fn sift(&mut self, mut candidate: Macro, limit: usize) {
        self.work += 4 * candidate.effect.len() + candidate.turns.len();
        for level in 0..self.spots.len() {
            let spot = candidate.effect.at(self.spots[level]);
            if spot == self.spots[level] {
                continue;
            }
            if candidate.turns.len() > limit {
                return;
            }
            match self.entries[level][usize::from(spot)].as_ref() {
                Some(known) if known.turns.len() <= candidate.turns.len() => {}
                _ => match self.put(level, candidate) {
                    Some(displaced) => candidate = displaced,
                    None => return,
                },
            }
            let known = self.entries[level][usize::from(spot)].as_ref().expect("it is filled");
            self.work += 2 * (candidate.effect.len() + 2 * candidate.turns.len());
            candidate = known.inverse(self.model).then(self.model, &candidate);
        }
    }

    /// Stores a sequence, and its inverse if that is news too. Returns the one that it replaces.
    fn put(&mut self, level: usize, new: Macro) -> Option<Macro> {
        let inverse = new.inverse(self.model);
        let mut store = |new: Macro| {
            let spot = usize::from(new.effect.at(self.spots[level]));
            match &mut self.entries[level][spot] {
                Some(known) if known.turns.len() <= new.turns.len() => None,
                entry => {
                    self.filled.extend(entry.is_none().then_some((level, spot)));
                    entry.replace(new)
                }
            }
        };
        let displaced = store(new);
        store(inverse);
        displaced
    }

    /// Tries a seed under each setup that does something new with it, the shortest first. Only the
    /// stickers that it moves are followed.
    fn sow(&mut self, moves: &Moves, seed: &Macro, work: usize) {
        let mut level_of = vec![usize::MAX; seed.effect.len()];
        self.spots
            .iter()
            .enumerate()
            .for_each(|(level, &spot)| level_of[usize::from(spot)] = level);
        let mut pairs =
            Vec::from_iter(seed.effect.moved().map(|spot| [spot, seed.effect.at(spot)]));
        let (size, mut seen) = (pairs.len(), Seen::default());
        // Each setup's length, its first turn, and the setup that follows that.
        let mut setups = vec![(0, 0, 0)];
        let most = work / (size * moves.choices.len());
        let mut index = 0;
        while let Some(&(length, ..)) = setups.get(index) {
            let own = index * size..(index + 1) * size;
            let first = pairs[own.clone()]
                .iter()
                .map(|&[spot, shown]| (level_of[usize::from(spot)], shown))
                .min();
            if let Some((level, shown)) = first
                && let Some(row) = self.entries.get(level)
                && row[usize::from(shown)]
                    .as_ref()
                    .is_none_or(|known| seed.turns.len() + 2 * length < known.turns.len())
            {
                let chain =
                    std::iter::successors(Some(setups[index]), |&(_, _, rest)| Some(setups[rest]));
                let turns =
                    chain.take(length).map(|(_, code, _): (_, usize, _)| moves.choices[code].turn);
                self.put(level, seed.set_up(self.model, &Macro::new(self.model, turns)));
            }
            for code in (0..moves.choices.len()).take_while(|_| index < most) {
                let image = |pair: &[u16; 2]| pair.map(|sticker| moves.effect(code).at(sticker));
                let hash = |[spot, shown]: [u16; 2]| {
                    let mixed = ((u64::from(spot) << 16) | u64::from(shown))
                        .wrapping_mul(0x9E37_79B9_7F4A_7C15);
                    (mixed ^ (mixed >> 29)).wrapping_mul(0xD6E8_FEB8_6659_FD93)
                };
                if seen.insert(
                    pairs[own.clone()].iter().map(image).map(hash).fold(0, u64::wrapping_add),
                ) {
                    own.clone().for_each(|at| pairs.push(image(&pairs[at])));
                    setups.push((length + 1, code, index));
                }
            }
            index += 1;
        }
    }
}
