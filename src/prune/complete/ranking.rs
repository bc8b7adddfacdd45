//! Numbers the arrangements of some orbits by arithmetic, where a move table would be too large.
//!
//! An orbit's arrangement is a word with a symbol for each place: which kind of piece is there, and how
//! it is twisted. Its *rank* is its index among all such words in dictionary order. An automaton reads
//! the word and adds up how many words come before it. Its state is the pieces that are left, with the
//! parity and total twist so far if the moves keep those, so no rank is wasted on identical pieces,
//! ignored twists or either invariant.

use std::collections::HashMap;

use crate::model::{Arrangement, MoveSet, Structure, gcd};

/// The state after a symbol that no word has there.
const DEAD: u32 = u32::MAX;
/// The symbol of a colour that an orbit does not have.
const FOREIGN: u16 = u16::MAX;

/// The ranks of several orbits, as the digits of one number.
pub struct Ranking {
    orbits: Vec<RankedOrbit>,
    pub values: usize,
}

/// An arrangement, with a symbol for each of every orbit's spots, ready to have moves applied.
#[derive(Default)]
pub struct Unranked(Vec<u16>);

impl Ranking {
    /// For the orbits in which these places lie. `None` if they have over `most` arrangements.
    pub fn new(moves: &MoveSet, places: &[usize], most: u64) -> Option<Self> {
        let layout = &moves.model.layout;
        let orbit_of = Structure::orbits(layout, &moves.generators());
        let (mut orbits, mut values) = (Vec::new(), 1_usize);
        for first in places.iter().map(|&place| layout.places[place].start) {
            // One orbit of stickers decides the others on the same pieces.
            let spots = (0..layout.stickers() as u16).filter(|&spot| orbit_of.at(spot) == first);
            if orbit_of.at(first) == first {
                let orbit = RankedOrbit::new(moves, spots.collect(), most)?;
                values =
                    values.checked_mul(orbit.values).filter(|&values| values as u64 <= most)?;
                orbits.push(orbit);
            }
        }
        Some(Self { orbits, values })
    }

    /// How many places are read for each rank.
    pub fn places(&self) -> usize {
        self.moving().map(|orbit| orbit.spots.len() / orbit.twists).sum()
    }

    /// `None` if the look has other pieces, or breaks an invariant.
    pub fn rank(&self, look: &Arrangement) -> Option<usize> {
        let mut rank = 0;
        for orbit in &self.orbits {
            rank = rank * orbit.values + orbit.rank(look)?;
        }
        Some(rank)
    }

    pub fn unrank(&self, mut rank: usize, Unranked(symbols): &mut Unranked) {
        symbols.clear();
        let mut weight = self.values;
        for orbit in self.moving() {
            weight /= orbit.values;
            orbit.unrank(rank / weight, symbols);
            rank %= weight;
        }
    }

    /// The rank of an arrangement after the turn with this code.
    #[inline]
    pub fn rank_after(&self, Unranked(symbols): &Unranked, code: usize) -> usize {
        let (mut rank, mut symbols) = (0, &symbols[..]);
        for orbit in self.moving() {
            rank = rank * orbit.values + orbit.rank_after(symbols, code);
            symbols = &symbols[orbit.spots.len()..];
        }
        rank
    }

    fn moving(&self) -> impl Iterator<Item = &RankedOrbit> {
        self.orbits.iter().filter(|orbit| orbit.values > 1)
    }
}

/// A kind of piece in one of the twists that can be told apart. The symbols of a kind are consecutive.
#[derive(Clone, Copy)]
struct Symbol {
    kind: usize,
    twist: usize,
    /// What the next spot round the same place shows.
    next: u16,
}

#[derive(Clone, Copy)]
struct Edge {
    /// How many words go on from the same state with a lower symbol.
    words_before: u32,
    /// Where the next state's edges start.
    next: u32,
}

struct RankedOrbit {
    /// One orbit of stickers, with `twists` of them at each place.
    spots: Vec<u16>,
    twists: usize,
    symbols: Vec<Symbol>,
    /// By colour.
    symbol_of: Vec<u16>,
    /// For each turn and place, the index in `spots` from which the place's first spot is filled.
    sources: Vec<Vec<u16>>,
    /// For each state, an edge for each symbol.
    edges: Vec<Edge>,
    start: u32,
    values: usize,
}

impl RankedOrbit {
    fn new(moves: &MoveSet, spots: Vec<u16>, most: u64) -> Option<Self> {
        let (layout, colours) = (&moves.model.layout, &moves.model.colours);
        let twists =
            spots.partition_point(|&spot| layout.place_of(spot) == layout.place_of(spots[0]));
        let (mut symbols, mut symbol_of) = (Vec::<Symbol>::new(), vec![FOREIGN; colours.len()]);
        let (mut counts, mut modulus, mut words) = (Vec::<u16>::new(), twists, 1.0);
        for (placed, place) in (1..).zip(spots.chunks(twists)) {
            let colour = |twist: usize| usize::from(colours.at(place[twist]));
            let period = (1..twists).find(|&twist| colour(twist) == colour(0)).unwrap_or(twists);
            if symbol_of[colour(0)] == FOREIGN {
                let first = symbols.len();
                for twist in 0..period {
                    symbol_of[colour(twist)] = symbols.len() as u16;
                    let next = (first + (twist + 1) % period) as u16;
                    symbols.push(Symbol { kind: counts.len(), twist, next });
                }
                counts.push(0);
            }
            let count = &mut counts[symbols[usize::from(symbol_of[colour(0)])].kind];
            *count += 1;
            words *= period as f64 * f64::from(placed) / f64::from(*count);
            modulus = gcd(modulus, period);
        }

        let word = |look: &Arrangement| {
            let symbol = |&spot: &u16| symbols[usize::from(symbol_of[usize::from(look.at(spot))])];
            Vec::from_iter(spots.iter().step_by(twists).map(symbol))
        };
        let (solved, mut keeps_parity) = (word(colours), counts.iter().all(|&count| count == 1));
        for generator in moves.generators() {
            let turned = word(&colours.then(generator));
            modulus = gcd(modulus, total_twist(&turned).abs_diff(total_twist(&solved)));
            keeps_parity &= is_odd(&turned) == is_odd(&solved);
        }
        let invariants = modulus * if keeps_parity { 2 } else { 1 };
        if words / invariants as f64 > most.min(u32::MAX.into()) as f64 {
            return None;
        }
        let mut automaton =
            Automaton { symbols: &symbols, modulus, edges: Vec::new(), states: HashMap::new() };
        let is_odd = keeps_parity.then(|| is_odd(&solved));
        let (start, values) =
            automaton.add(State { counts, twist: total_twist(&solved) % modulus, is_odd });

        let sources = |code: usize| {
            let source =
                |&spot: &u16| spots.partition_point(|&each| each < moves.effect(code).at(spot));
            Vec::from_iter(spots.iter().step_by(twists).map(|spot| source(spot) as u16))
        };
        let (sources, edges) = ((0..moves.moves().len()).map(sources).collect(), automaton.edges);
        Some(Self {
            spots,
            twists,
            symbols,
            symbol_of,
            sources,
            edges,
            start,
            values: values as usize,
        })
    }

    fn rank(&self, look: &Arrangement) -> Option<usize> {
        let (mut rank, mut state) = (0, self.start);
        for &spot in self.spots.iter().step_by(self.twists) {
            let symbol = self.symbol_of[usize::from(look.at(spot))];
            if symbol == FOREIGN {
                return None;
            }
            let edge = self.edges[state as usize + usize::from(symbol)];
            if edge.next == DEAD {
                return None;
            }
            (rank, state) = (rank + edge.words_before, edge.next);
        }
        Some(rank as usize)
    }

    #[inline]
    fn rank_after(&self, symbols: &[u16], code: usize) -> usize {
        let (mut rank, mut state) = (0, self.start);
        for &source in &self.sources[code] {
            let edge = self.edges[state as usize + usize::from(symbols[usize::from(source)])];
            (rank, state) = (rank + edge.words_before, edge.next);
        }
        rank as usize
    }

    /// Appends the symbol of each spot.
    fn unrank(&self, rank: usize, shown: &mut Vec<u16>) {
        let (mut rank, mut state) = (rank as u32, self.start);
        for _ in 0..self.spots.len() / self.twists {
            let edges = &self.edges[state as usize..][..self.symbols.len()];
            // A dead edge has as many words before it as the next one, so the last that fits is live.
            let mut symbol = edges.iter().filter(|edge| edge.words_before <= rank).count() - 1;
            (rank, state) = (rank - edges[symbol].words_before, edges[symbol].next);
            for _ in 0..self.twists {
                shown.push(symbol as u16);
                symbol = self.symbols[symbol].next.into();
            }
        }
    }
}

fn total_twist(word: &[Symbol]) -> usize {
    word.iter().map(|symbol| symbol.twist).sum()
}

/// Whether an odd number of pairs are out of order.
fn is_odd(word: &[Symbol]) -> bool {
    let lower_after =
        |at: usize| word[at..].iter().filter(|later| later.kind < word[at].kind).count();
    (0..word.len()).map(lower_after).sum::<usize>() % 2 == 1
}

/// What the rest of a word must hold.
#[derive(Clone, PartialEq, Eq, Hash)]
struct State {
    /// The pieces of each kind.
    counts: Vec<u16>,
    /// Their total twist, up to multiples of the modulus.
    twist: usize,
    /// Their parity, unless either will do.
    is_odd: Option<bool>,
}

struct Automaton<'a> {
    symbols: &'a [Symbol],
    /// The moves keep the total twist, up to multiples of this.
    modulus: usize,
    edges: Vec<Edge>,
    states: HashMap<State, (u32, u32)>,
}

impl Automaton<'_> {
    /// Adds a state and all that follow it. Returns where its edges start, and how many words go on from it.
    fn add(&mut self, state: State) -> (u32, u32) {
        if state.counts.iter().all(|&count| count == 0) {
            return (0, u32::from(state.twist == 0 && state.is_odd != Some(true)));
        }
        if let Some(&known) = self.states.get(&state) {
            return known;
        }
        let (mut edges, mut words) = (Vec::new(), 0);
        for &Symbol { kind, twist, .. } in self.symbols {
            let (mut next, mut more) = (DEAD, 0);
            if state.counts[kind] > 0 {
                let mut rest = state.clone();
                rest.counts[kind] -= 1;
                rest.twist = (state.twist + self.modulus - twist % self.modulus) % self.modulus;
                let lower: u16 = state.counts[..kind].iter().sum();
                rest.is_odd = state.is_odd.map(|is_odd| is_odd != (lower % 2 == 1));
                (next, more) = self.add(rest);
            }
            edges.push(Edge { words_before: words, next: if more == 0 { DEAD } else { next } });
            words += more;
        }
        let added = (self.edges.len() as u32, words);
        self.edges.extend(edges);
        self.states.insert(state, added);
        added
    }
}
