//! Which orbits are left to cycles, and their tables.

use std::sync::{Arc, OnceLock};

use super::{Core, Costs, Insertions, Orbit};
use crate::{
    model::{Arrangement, MoveSet},
    prune::cycles::{CycleOrbit, CycleRecipe, CycleTable, Survey},
    search::Engine,
    store::{Recipe, Settings, StoreError, Table},
};

/// Phases are not asked to take orbits whose positions have more digits between them. A megaminx has 68.
const MOST_CORE_DIGITS: f64 = 70.0;

/// The search, before it has its tables.
#[derive(Clone)]
pub struct InsertionPlan {
    moves: MoveSet,
    orbits: Vec<CycleOrbit>,
    /// By shape.
    recipes: Vec<CycleRecipe>,
}

impl InsertionPlan {
    /// `None` if no orbit has short cycles, or their tables do not fit in so many bytes.
    pub fn new(
        moves: &MoveSet,
        most_bytes: u64,
        settings: &Settings,
    ) -> Result<Option<Self>, StoreError> {
        let survey = Survey::load(moves, settings)?;
        let recipes = survey.recipes(moves, most_bytes).filter(|recipes| !recipes.is_empty());
        Ok(recipes.map(|recipes| Self { moves: moves.clone(), orbits: survey.orbits, recipes }))
    }

    /// The same with a larger core, if there is one that phases may solve in fewer moves than cycles would.
    /// It adds the orbits that twist, which are a big cube's 3×3×3 and a gigaminx's megaminx.
    pub fn with_larger_core(&self) -> Option<Self> {
        let digits = |orbit: &CycleOrbit| -> f64 {
            (1..=orbit.pieces()).map(|count| (count as f64 * f64::from(orbit.twists)).log10()).sum()
        };
        let (twisting, orbits): (Vec<_>, Vec<_>) =
            self.orbits.iter().cloned().partition(|it| it.twists > 1);
        let is_feasible = twisting.iter().map(digits).sum::<f64>() <= MOST_CORE_DIGITS;
        (is_feasible && !twisting.is_empty() && !orbits.is_empty())
            .then(|| Self { orbits, ..self.clone() })
    }

    /// How many orbits are left to cycles.
    pub fn orbits(&self) -> usize {
        self.orbits.len()
    }

    /// `None` if cycles take all the pieces.
    pub fn core(&self) -> Option<Core> {
        let layout = &self.moves.model.layout;
        let mut is_in_core = vec![true; layout.places.len()];
        for &sticker in self.orbits.iter().flat_map(|orbit| &orbit.stickers) {
            is_in_core[layout.place_of(sticker)] = false;
        }
        is_in_core.contains(&true).then(|| Core::of_places(&self.moves, &is_in_core))
    }

    /// The same without the orbits of a given core, if cycles can take all the others.
    pub fn around(&self, core: &Core) -> Option<Self> {
        let mut plan = self.clone();
        plan.orbits.retain(|orbit| !core.has(orbit.stickers[0]));
        let mut stickers = 0..self.moves.model.layout.stickers() as u16;
        let is_cycled = |spot: u16| plan.orbits.iter().any(|orbit| orbit.stickers.contains(&spot));
        (!plan.orbits.is_empty() && stickers.all(|it| core.has(it) || is_cycled(it)))
            .then_some(plan)
    }

    pub fn recipes(&self) -> Vec<Box<dyn Recipe>> {
        self.shapes().map(|shape| Box::new(self.recipes[shape].clone()) as _).collect()
    }

    /// Those that its orbits have.
    fn shapes(&self) -> impl Iterator<Item = usize> {
        (0..self.recipes.len())
            .filter(|&shape| self.orbits.iter().any(|orbit| orbit.shape == shape))
    }

    /// Takes the tables of its recipes, and the solver of its core. `None` if a table is damaged.
    pub fn open(
        &self,
        tables: Vec<Table>,
        core: Option<(Core, Box<dyn Engine<Arrangement>>)>,
    ) -> Option<Insertions> {
        let mut by_shape = vec![None; self.recipes.len()];
        for (shape, table) in self.shapes().zip(tables) {
            by_shape[shape] = Some(Arc::new(CycleTable::new(self.recipes[shape].clone(), table)?));
        }
        let open = |it: &CycleOrbit| Some(Orbit::new(&self.moves, it, by_shape[it.shape].clone()?));
        let orbits: Vec<Orbit> = self.orbits.iter().map(open).collect::<Option<_>>()?;
        Some(Insertions {
            moves: self.moves.clone(),
            costs: Costs::new(&self.moves),
            edits: OnceLock::new(),
            orbits,
            core,
        })
    }
}
