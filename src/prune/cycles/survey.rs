//! Which of a puzzle's orbits have short 3-cycles, and which of those have one shape.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::{
    CycleOrbit, CycleRecipe, VERSION,
    commutators::{self, Search},
    orbit::{numbered, twists},
    shape::{Letter, Shape},
};
use crate::{
    base::{Cancelled, random::generator},
    model::{Arrangement, Metric, MoveSet, Playable, Structure, Turn},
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
/// The file's size is fixed before the search.
const BYTES_PER_STICKER: u64 = 4_000;
const MOST_BYTES: u64 = 2_000_000;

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
            let mut orbit =
                numbered(moves, stickers, commutators.iter().flat_map(|it| it.1.clone()));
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
