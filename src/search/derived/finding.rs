//! Every sequence that brings a defined puzzle to a goal, cheapest first.

use std::sync::{Arc, Mutex, PoisonError};

use super::sweep::Sweep;
use crate::{
    model::{Arrangement, MoveMask, Moves, Turn},
    prune::defined::{Filter, FilterRecipe, Tokens},
    search::{
        driver::Clock,
        exhaustive::{Bounds, Interrupted},
    },
    store::{Check, Location, Progress, Settings, StoreError, Table},
};

/// The first table, in kibibytes, and by how much each is larger than the last.
const SMALLEST: u64 = 16;
const GROWTH: u64 = 8;
/// A table of up to this many kibibytes is quicker to build than to keep.
const FLEETING: u64 = 1024;
/// No search goes beyond this cost, which only the smallest puzzles could.
const MOST_COST: u32 = 8192;

/// What all the cases of one search share. Its goal is the model's solved pattern.
pub struct Ground {
    recipe: FilterRecipe,
    settings: Settings,
    room: u64,
    /// The work that all searches have done, and the largest table so far.
    growth: Mutex<(u64, Option<Table>)>,
}

impl Ground {
    pub fn new(moves: Arc<Moves>, settings: Settings, room: u64) -> Self {
        let tokens = Tokens::new(&moves, &moves.model.colours, &[], &[]).into();
        let recipe = FilterRecipe { moves, tokens, kibibytes: 0 };
        Self { recipe, settings, room, growth: Mutex::default() }
    }

    /// The table for the cost after one that took this much work. A larger one is built only when the
    /// searches have done, or are about to do, as much work as that takes.
    fn table(&self, work: u64) -> Result<Table, StoreError> {
        let (spent, known) = &mut *self.growth.lock().unwrap_or_else(PoisonError::into_inner);
        *spent += work;
        let expected = *spent + (work as f64 * self.recipe.moves.branching()) as u64;
        let (mut kibibytes, most) = (SMALLEST, expected.min(self.room - self.room / GROWTH) >> 10);
        while kibibytes * GROWTH <= most {
            kibibytes *= GROWTH;
        }
        if let Some(table) =
            known.as_ref().filter(|table| table.bytes().len() as u64 >= kibibytes << 10)
        {
            return Ok(table.clone());
        }
        let mut settings = self.settings.clone();
        if kibibytes <= FLEETING {
            (settings.location, settings.progress) = (Location::Memory, Progress::default());
        }
        let recipe = FilterRecipe { kibibytes, ..self.recipe.clone() };
        Ok(known.insert(settings.load(&[Box::new(recipe)], Check::Entries)?.swap_remove(0)).clone())
    }
}

/// A position with named pieces, whose solutions solve a case between these free turns.
pub struct Start {
    pub position: Arrangement,
    pub before: Option<Turn>,
    pub after: Option<Turn>,
}

/// Iterative deepening for one case. Its memory does not grow with the number of solutions.
pub struct Finding {
    ground: Arc<Ground>,
    starts: Vec<Start>,
    /// No solution begins or ends with this move.
    free: MoveMask,
    bounds: Bounds,
    pub cost: u32,
    cheapest: Option<u32>,
    /// The table of the cost under way, and how many starts have been begun.
    progress: Option<(Table, usize)>,
    sweep: Sweep,
    work: u64,
}

impl Finding {
    pub fn new(ground: Arc<Ground>, starts: Vec<Start>, free: MoveMask, bounds: Bounds) -> Self {
        let sweep = Sweep::default();
        Self {
            ground,
            starts,
            free,
            bounds,
            cost: 0,
            cheapest: None,
            progress: None,
            sweep,
            work: 0,
        }
    }

    /// Whether solutions of the present cost are wanted.
    pub fn is_open(&self) -> bool {
        self.cost <= MOST_COST && self.bounds.allow(self.cost, self.cheapest)
    }

    /// The next solution of the present cost. After the last, `None`, and the cost rises.
    pub fn more(&mut self) -> Result<Option<(&Start, Vec<Turn>)>, Interrupted> {
        let Self { ground, starts, sweep, bounds, .. } = self;
        let (table, begun) = match &mut self.progress {
            Some(progress) => progress,
            none => {
                bounds.announce(self.cost);
                none.insert((ground.table(std::mem::take(&mut self.work))?, 0))
            }
        };
        let (recipe, filter, mut clock) =
            (&ground.recipe, Filter::new(table), Clock::new(bounds.stop(), u64::MAX));
        let (moves, model) = (&recipe.moves, &recipe.moves.model);
        clock.poll()?;
        loop {
            while sweep.next(recipe, filter, &mut clock)? {
                let turns = Vec::from_iter(sweep.path.iter().map(|&code| moves.choices[code].turn));
                let start = &starts[*begun - 1];
                if sweep.endings(moves).all(|code| moves.choices[code].turn.bit() != self.free)
                    && model.play(&model.colours.then(&start.position), &turns) == model.colours
                {
                    self.work += clock.work();
                    self.cheapest.get_or_insert(self.cost);
                    return Ok(Some((start, turns)));
                }
            }
            let Some(start) = starts.get(*begun) else { break };
            let spots = start.position.inverse();
            sweep.begin(
                recipe,
                filter,
                recipe.tokens.locate(|sticker| spots.at(sticker)),
                self.cost,
                self.free,
            );
            *begun += 1;
        }
        (self.progress, self.cost, self.work) = (None, self.cost + 1, self.work + clock.work());
        Ok(None)
    }
}
