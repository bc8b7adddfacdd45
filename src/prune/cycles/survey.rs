//! Which of a puzzle's orbits have short 3-cycles, and which of those have one shape.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::{
    CycleRecipe,
    commutators::{self, Search},
    shape::{Letter, Shape},
};
use crate::{
    base::{Cancelled, random::generator},
    model::{Arrangement, Metric, MoveIndex, MoveSet, Playable, Structure, Turn, gcd},
    prune::{family_name, stored::small_macros, table_name},
    store::{Meter, Recipe, Settings, StoreError, file_bytes, load_json, write_json},
};

/// An orbit keeps at most so many commutators, which cost at most so much more than its cheapest.
const MOST_COMMUTATORS: usize = 4_000;
const SLACK: u32 = 4;
/// An orbit with more stickers would have too large a table.
const MOST_STICKERS: usize = 4096;
/// Only an orbit of so many pieces is worth the deeper search for commutators, and that for any macros.
const LEAST_DEEPER_PIECES: usize = 10;
const LEAST_MACRO_PIECES: usize = 61;
/// An orbit whose cycles cost more than this, and more than its number of pieces, is better left to the core.
/// Its cycles need not spare the other orbits there.
const MOST_COST: u32 = 24;
/// Only a smaller orbit than this is worth numbering so that it matches others.
const MOST_MATCHED_STICKERS: usize = 150;
/// The file's size is fixed before the search.
const BYTES_PER_STICKER: u64 = 4_000;
const MOST_BYTES: u64 = 2_000_000;
/// Raise it when a change gives other cycles.
pub const VERSION: u64 = 2;

/// Pieces that the moves carry onto each other. It numbers its stickers piece by piece, from 0.
#[derive(Clone, Serialize, Deserialize)]
pub struct CycleOrbit {
    /// For each of its stickers, the puzzle's. Of a piece that cannot twist, it has only one.
    pub stickers: Vec<u16>,
    pub twists: u16,
    /// Those that move it or its cycles, in order.
    faces: Vec<MoveIndex>,
    pub shape: usize,
}

impl CycleOrbit {
    pub fn pieces(&self) -> usize {
        self.stickers.len() / usize::from(self.twists)
    }

    /// The sticker so far round the same piece.
    pub fn twisted(&self, sticker: u16, by: u16) -> u16 {
        sticker - sticker % self.twists + (sticker + by) % self.twists
    }

    /// Stands for a face in a set of them. Faces may share a bit, and one that the orbit lacks has none.
    pub fn bit(&self, face: MoveIndex) -> u64 {
        self.faces.binary_search(&face).map_or(0, |at| 1 << (at % 64))
    }

    /// Every amount of its faces, by letter.
    pub fn turns(&self, moves: &MoveSet) -> Vec<Turn> {
        let mut turns = Vec::from_iter(moves.moves().iter().map(|each| each.turn));
        turns.retain(|turn| self.bit(turn.face) != 0);
        turns.sort_unstable();
        turns
    }

    /// What each of those does to its stickers.
    pub fn effects(&self, moves: &MoveSet) -> Vec<Arrangement> {
        let mut numbers = vec![0; moves.model.layout.stickers()];
        for (number, &sticker) in (0..).zip(&self.stickers) {
            numbers[usize::from(sticker)] = number;
        }
        let own = |turn: Turn| {
            let effect = moves.model.effect(turn);
            self.stickers.iter().map(|&spot| numbers[usize::from(effect.at(spot))]).collect()
        };
        self.turns(moves).into_iter().map(own).collect()
    }

    /// The orbit of a sticker, with its pieces in the order in which the moves reach them from there. Also
    /// where each move takes each, which two orbits share if they are numbered alike.
    fn from(moves: &MoveSet, faces: &[MoveIndex], (first, twists): (u16, u16)) -> (Self, Vec<u16>) {
        let (model, layout) = (&*moves.model, &moves.model.layout);
        let (mut stickers, mut numbers, mut images) = (Vec::new(), BTreeMap::new(), Vec::new());
        let mut number_of = |sticker: u16, stickers: &mut Vec<u16>| {
            if !numbers.contains_key(&sticker) {
                let stride = layout.places[layout.place_of(sticker)].len() / usize::from(twists);
                for side in (0..twists.into()).map(|by: usize| layout.twisted(sticker, by * stride))
                {
                    numbers.insert(side, stickers.len() as u16);
                    stickers.push(side);
                }
            }
            numbers[&sticker]
        };
        number_of(first, &mut stickers);
        let steps =
            moves.by_face().map(|amounts| amounts[0].turn).filter(|it| faces.contains(&it.face));
        let steps = Vec::from_iter(steps.map(|turn| model.effect(turn)));
        let mut done = 0;
        while let Some(&sticker) = stickers.get(done) {
            images.extend(steps.iter().map(|step| number_of(step.at(sticker), &mut stickers)));
            done += usize::from(twists);
        }
        (Self { stickers, twists, faces: faces.into(), shape: 0 }, images)
    }

    /// Whether every position that the moves reach has twists that 3-cycles can undo. Those keep the sum.
    fn keeps_twist_sum(&self, moves: &MoveSet) -> bool {
        let (model, twists) = (&*moves.model, usize::from(self.twists));
        let colour = |sticker: usize| model.colours.at(self.stickers[sticker]);
        let period = |first: usize| (1..twists).find(|by| colour(first + by) == colour(first));
        let firsts = || (0..self.stickers.len()).step_by(twists);
        let seen = firsts().filter_map(period).fold(twists, gcd);
        let keeps = |effect: &Arrangement| {
            firsts().map(|first| usize::from(effect[first])).sum::<usize>().is_multiple_of(seen)
        };
        self.effects(moves).iter().all(keeps)
    }
}

/// The orbits in which every 3-cycle can be made.
#[derive(Default, Serialize, Deserialize)]
pub struct Survey {
    pub orbits: Vec<CycleOrbit>,
    /// For each shape, its commutators, cheapest first.
    commutators: Vec<Vec<Vec<Letter>>>,
}

impl Survey {
    /// It takes up to some seconds, so it is kept with the tables.
    pub fn load(moves: &MoveSet, settings: &Settings) -> Result<Self, StoreError> {
        load_json(SurveyRecipe(moves.clone()), settings)
    }

    /// The table of each shape, if all fit in so many bytes. The smallest shapes get the best tables.
    pub fn recipes(&self, moves: &MoveSet, most_bytes: u64) -> Option<Vec<CycleRecipe>> {
        let recipe = |(number, commutators): (usize, &Vec<_>)| {
            let orbit = self.orbits.iter().find(|orbit| orbit.shape == number)?;
            Some(CycleRecipe::of_pairs(Shape::new(moves, orbit, commutators.clone())))
        };
        let mut recipes: Vec<_> =
            self.commutators.iter().enumerate().map(recipe).collect::<Option<_>>()?;
        let bytes = recipes.iter().map(|recipe| file_bytes(&[recipe]));
        let mut left = most_bytes.checked_sub(bytes.sum())?;
        let mut by_size = Vec::from_iter(&mut recipes);
        by_size.sort_by_key(|recipe| recipe.bytes());
        for recipe in by_size {
            if let Some(larger) =
                recipe.of_triples().filter(|it| it.bytes() - recipe.bytes() <= left)
            {
                left -= larger.bytes() - recipe.bytes();
                *recipe = larger;
            }
        }
        Some(recipes)
    }

    fn new(moves: &MoveSet, meter: &Meter) -> Result<Self, Cancelled> {
        let (model, layout) = (&*moves.model, &moves.model.layout);
        let orbit_of = Structure::orbits(layout, &moves.generators());
        // The other stickers of these pieces move as those of one orbit do.
        let mut orbits = BTreeMap::<u16, Vec<u16>>::new();
        for (spot, &first) in (0..).zip(orbit_of.iter()) {
            if layout.places[layout.place_of(first)].start == first {
                orbits.entry(first).or_default().push(spot);
            }
        }
        let found = cheapest_commutators(moves, &orbit_of, &orbits, meter)?;

        let (mut survey, mut shapes) = (Self::default(), BTreeMap::new());
        for (first, commutators) in &found {
            let stickers = &orbits[first];
            if stickers.len() > MOST_STICKERS {
                continue;
            }
            let mut orbit = numbered(moves, stickers, commutators);
            let turns = orbit.turns(moves);
            let letter = |turn: &Turn| turns.partition_point(|it| it < turn) as Letter;
            let words = Vec::from_iter(
                commutators.iter().map(|it| Vec::from_iter(it.1.iter().map(letter))),
            );
            // Two orbits can share their words if those do the same in each, at the same cost.
            let facts = |&turn: &Turn| {
                let commuting = Vec::from_iter(turns.iter().map(|&it| model.commute(turn, it)));
                (
                    turn.amount,
                    model.named(turn).order(),
                    moves.length(&[turn], Metric::Turn),
                    commuting,
                )
            };
            let key = (
                orbit.twists,
                orbit.effects(moves),
                Vec::from_iter(turns.iter().map(facts)),
                words.clone(),
            );
            let shape = *shapes.entry(key).or_insert_with(|| {
                let is_complete =
                    CycleRecipe::is_complete(Shape::new(moves, &orbit, words.clone()));
                survey.commutators.extend(is_complete.then_some(words));
                is_complete.then(|| survey.commutators.len() - 1)
            });
            if let Some(shape) = shape.filter(|_| orbit.keeps_twist_sum(moves)) {
                orbit.shape = shape;
                survey.orbits.push(orbit);
            }
            meter.advance((1.0 - commutators::SHARE) / found.len() as f64)?;
        }
        Ok(survey.without_unused_shapes())
    }

    fn without_unused_shapes(mut self) -> Self {
        let used = Vec::from_iter(BTreeSet::from_iter(self.orbits.iter().map(|orbit| orbit.shape)));
        for orbit in &mut self.orbits {
            orbit.shape = used.partition_point(|&shape| shape < orbit.shape);
        }
        self.commutators = used.iter().map(|&shape| self.commutators[shape].clone()).collect();
        self
    }
}

/// Sequences, each after its cost.
type Commutators = BTreeSet<(u32, Vec<Turn>)>;

/// By the lowest sticker of each orbit that has any.
fn cheapest_commutators(
    moves: &MoveSet,
    orbit_of: &Arrangement,
    orbits: &BTreeMap<u16, Vec<u16>>,
    meter: &Meter,
) -> Result<BTreeMap<u16, Commutators>, Cancelled> {
    let (model, layout) = (&*moves.model, &moves.model.layout);
    let add = |all: &mut BTreeMap<u16, Commutators>, spot: u16, turns: Vec<Turn>| {
        let first = layout.places[layout.place_of(orbit_of.at(spot))].start;
        let (known, turns) = (all.entry(first).or_default(), model.merged(turns));
        known.insert((moves.length(&turns, Metric::Turn), turns));
        let most = known.first().map_or(0, |cheapest| cheapest.0 + SLACK);
        while known.len() > MOST_COMMUTATORS || known.last().is_some_and(|last| last.0 > most) {
            known.pop_last();
        }
    };
    let lacks_some = |all: &BTreeMap<u16, Commutators>, least_pieces: usize| {
        let is_hard = |first: u16, stickers: &[u16]| {
            stickers.len() >= least_pieces * usize::from(twists(moves, stickers))
                && !all.contains_key(&first)
        };
        orbits.iter().any(|(&first, stickers)| is_hard(first, stickers))
    };
    let (mut search, mut all) = (Search::new(moves), BTreeMap::new());
    search.shallow(&mut |spot, turns| add(&mut all, spot, turns), meter)?;
    if lacks_some(&all, LEAST_DEEPER_PIECES) {
        search.deeper(&mut |spot, turns| add(&mut all, spot, turns), meter)?;
    }
    if lacks_some(&all, LEAST_MACRO_PIECES) {
        for each in small_macros(moves, &mut generator(0), meter)? {
            let found = &mut |spot, turns| add(&mut all, spot, turns);
            commutators::offer(layout, (&each.effect, each.turns), found);
        }
    }
    all.retain(|first, known| {
        let pieces = orbits[first].len() as u32 / u32::from(twists(moves, &orbits[first]));
        known.first().is_some_and(|cheapest| cheapest.0 <= MOST_COST.max(pieces))
    });
    Ok(all)
}

/// How many of an orbit's stickers each of its pieces has.
fn twists(moves: &MoveSet, stickers: &[u16]) -> u16 {
    let place = |&spot: &u16| moves.model.layout.place_of(spot);
    stickers.iter().take_while(|it| place(it) == place(&stickers[0])).count() as u16
}

/// An orbit, numbered from the sticker that gives the lowest images, so that any like it is numbered alike.
fn numbered(moves: &MoveSet, stickers: &[u16], commutators: &Commutators) -> CycleOrbit {
    let moves_it = |turn: &Turn| stickers.iter().any(|&it| moves.model.effect(*turn).at(it) != it);
    let moving = moves.by_face().map(|amounts| amounts[0].turn).filter(moves_it);
    let used = commutators.iter().flat_map(|(_, turns)| turns.iter().copied());
    let faces = Vec::from_iter(BTreeSet::from_iter(moving.chain(used).map(|turn| turn.face)));
    let starts = if stickers.len() <= MOST_MATCHED_STICKERS { stickers } else { &stickers[..1] };
    let twists = twists(moves, stickers);
    let ways = starts.iter().map(|&first| CycleOrbit::from(moves, &faces, (first, twists)));
    ways.min_by(|a, b| a.1.cmp(&b.1)).expect("an orbit has a sticker").0
}

struct SurveyRecipe(MoveSet);

impl Recipe for SurveyRecipe {
    fn name(&self) -> String {
        table_name(&family_name(&self.0.model), &self.identity()) + "-commutators"
    }

    fn identity(&self) -> Vec<u64> {
        [self.0.fingerprint(), vec![VERSION]].concat()
    }

    fn bytes(&self) -> u64 {
        MOST_BYTES.min(BYTES_PER_STICKER * self.0.model.layout.stickers() as u64)
    }

    fn fill(&self, entries: &mut [u8], meter: &Meter) -> Result<Vec<u64>, Cancelled> {
        let mut survey = Survey::new(&self.0, meter)?;
        // Any one commutator is enough to make the others, by setups.
        while !write_json(&survey, entries)
            && let Some(most) =
                survey.commutators.iter_mut().max_by_key(|it| it.len()).filter(|it| it.len() > 1)
        {
            most.truncate(most.len() * 2 / 3);
        }
        Ok(Vec::new())
    }
}
