//! The moves that a [solver](super::Solver) of the megaminx or the cube may make. Its guard replays and
//! measures every answer with these, so that no answer rests on a table alone.

use std::sync::OnceLock;

use super::{Error, Puzzle, Result, guard::Judge};
use crate::{
    model::{Group, Metric, MoveSet, Playable, Solid, State, Turn},
    notation::{listed_turns, move_set},
    prune::solid_family,
    search::{SearchOptions, Task},
};

/// A solid, and the moves that its solutions may make.
pub(super) struct SolidMoves {
    solid: &'static Solid,
    metric: Metric,
    /// Whether the options list the moves. If not, every turn is allowed.
    pub is_chosen: bool,
    /// Whether that list allows only some amounts of a face, such as `R2` without `R`.
    pub has_single_amounts: bool,
    /// Made on demand if they were not chosen, since most solvers then never need them.
    moves: OnceLock<MoveSet>,
}

impl SolidMoves {
    pub fn new<P: Puzzle>(options: &SearchOptions) -> Result<Self> {
        let (solid, metric) = (P::solid(), options.metric);
        let Some(text) = &options.faces else {
            let moves = OnceLock::new();
            return Ok(Self { solid, metric, is_chosen: false, has_single_amounts: false, moves });
        };
        let listed = listed_turns::<P>(Default::default(), text).map_err(Error::Options)?;
        let moves = move_set(solid.model(), &listed, |turn| solid.model().cost(turn, metric));
        let listed_count = moves.moves().iter().filter(|each| each.is_listed()).count();
        let has_single_amounts = listed_count < solid.turns(moves.faces()).count();
        Ok(Self { solid, metric, is_chosen: true, has_single_amounts, moves: moves.into() })
    }

    /// The group that the moves generate, or `None` if that has every position.
    pub fn subgroup(&self) -> Option<Group> {
        if !self.is_chosen {
            return None;
        }
        let group = self.solid.group(self.moves());
        let everything = self.solid.states_that_reach(&self.solid.colouring(|_| 0));
        // A proper subgroup has at most half the positions, so three quarters is safe from rounding.
        (group.digits() < (0.75 * everything).log10()).then_some(group)
    }
}

impl Playable for SolidMoves {
    type State = State;

    fn solved(&self) -> State {
        self.solid.solved()
    }

    fn play(&self, state: &State, turns: &[Turn]) -> State {
        self.solid.play(state, turns)
    }

    fn length(&self, turns: &[Turn], metric: Metric) -> u32 {
        if self.has_single_amounts {
            self.moves().length(turns, metric)
        } else {
            self.solid.length(turns, metric)
        }
    }

    fn undo(&self, turns: Vec<Turn>) -> Vec<Turn> {
        self.solid.undo(turns)
    }

    fn merged(&self, turns: Vec<Turn>) -> Vec<Turn> {
        self.solid.merged(turns)
    }

    fn commute(&self, a: Turn, b: Turn) -> bool {
        self.solid.commute(a, b)
    }
}

impl Judge for SolidMoves {
    type Puzzle = Self;

    fn puzzle(&self) -> &Self {
        self
    }

    fn moves(&self) -> &MoveSet {
        self.moves.get_or_init(|| self.solid.moves(self.solid.faces(), self.metric))
    }

    fn table_family(&self) -> String {
        solid_family(self.solid, self.moves())
    }

    /// Whether these turns leave every place with its own piece, or that piece's twin.
    fn solves(&self, task: &Task<'_>, turns: &[Turn]) -> bool {
        let (reached, solved) = (self.solid.play(&task.position, turns), self.solid.solved());
        let fits = |twins: &State| {
            let allowed = solved.0.iter().zip(&twins.0);
            reached.0.iter().zip(allowed).all(|(found, (own, twin))| found == own || found == twin)
        };
        reached == solved || task.twins.as_ref().is_some_and(fits)
    }

    fn position_of(&self, effect: State) -> Option<State> {
        Some(effect)
    }

    fn allows(&self, turns: &[Turn]) -> bool {
        !self.is_chosen || turns.iter().all(|&turn| self.moves().get(turn).is_some())
    }

    fn spelled(&self, turns: Vec<Turn>) -> Vec<Turn> {
        if self.has_single_amounts { self.moves().spelled(&turns) } else { turns }
    }
}
