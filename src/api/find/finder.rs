//! A finder with its rules read.

use std::{fmt, marker::PhantomData, sync::Arc};

use super::{Algorithms, Limits, Rows, Rules, Set, repertoire::Repertoire, set::LAST_LAYER};
use crate::{
    api::{Options, Position, Puzzle, Result},
    notation::InputError,
    search::exhaustive::{Deepening, SetSearch, Space, Target},
    store::Recipe,
};

/// Finds algorithms by one set of rules. Open it once and share it: it is `Send` and `Sync`.
///
/// It builds tables only as its searches grow long enough to pay for them, within the options' table
/// size, and keeps them in their folder. Tables change how long a search takes, never what it finds.
pub struct Finder<P: Puzzle> {
    options: Options,
    repertoire: Arc<Repertoire>,
    space: Arc<Space>,
    puzzle: PhantomData<P>,
}

impl<P: Puzzle> Finder<P> {
    /// Reads the rules. Of the options it takes the metric, the callbacks, and the tables' place and
    /// size.
    pub fn open(options: Options, rules: &Rules<P>) -> Result<Self> {
        options.search.refuse_axial("the finder")?;
        let repertoire = Arc::new(Repertoire::new(rules, options.search.metric)?);
        let target = repertoire.target(&rules.goal.clone().unwrap_or_default().target, true);
        let space = space(&options, &repertoire, target, rules.auf)?;
        Ok(Self { options, repertoire, space, puzzle: PhantomData })
    }

    /// A position's algorithms, cheapest first. The search runs as they are asked for.
    ///
    /// Sequences that differ only in the order of commuting moves are one algorithm. A position that
    /// the moves cannot bring to the goal is refused here, by proof.
    pub fn find(&self, position: &Position<P>, limits: &Limits) -> Result<Algorithms> {
        if position.pattern.has_twins {
            return Err(InputError::new("the finder needs twelve colours, not six").into());
        }
        let state = self.repertoire.state(&position.pattern.state);
        let search = Deepening::new(self.space.clone(), &state, limits.bounds(&self.options));
        let search = search.ok_or_else(|| self.repertoire.out_of_reach())?;
        Ok(Algorithms::new((search, self.repertoire.clone()), limits))
    }

    /// The algorithms of all a set's cases, from one search. It takes the set's goal, always allows
    /// the free turns, and leaves the centres where they were.
    pub fn find_set(&self, set: &Set<P>, limits: &Limits) -> Result<Rows<P>> {
        let search = self.set_search(set, limits)?;
        Ok(Rows::new(search, set.cases(), self.repertoire.clone(), limits))
    }

    /// The largest tables that searches of single cases, or of a set, may come to keep.
    pub(crate) fn recipes(&self, set: Option<&Set<P>>) -> Result<Vec<Box<dyn Recipe>>> {
        Ok(match set {
            Some(set) => self.set_search(set, &Limits::default())?.swept().recipes(),
            None => self.space.recipes(),
        })
    }

    fn set_search(&self, set: &Set<P>, limits: &Limits) -> Result<SetSearch> {
        let Self { options, repertoire, .. } = self;
        let space = space(options, repertoire, repertoire.target(&set.goal().target, false), true)?;
        let states =
            set.cases().iter().map(|case| repertoire.state(&case.position().pattern.state));
        Ok(SetSearch::new(space, &Vec::from_iter(states), limits.bounds(options))?)
    }
}

fn space(options: &Options, moves: &Repertoire, target: Target, auf: bool) -> Result<Arc<Space>> {
    let (free, room) = (auf.then_some(LAST_LAYER), options.search.room());
    Ok(Space::new(moves.definition, moves.moves(), target, free, &options.store, room)?.into())
}

impl<P: Puzzle> fmt::Debug for Finder<P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Finder").field("options", &self.options).finish_non_exhaustive()
    }
}
