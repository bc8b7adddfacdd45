//! A built-in puzzle's sets: the last layer's usual ones, and those that any algorithms generate.

use std::collections::HashSet;

use super::{Generated, Rules, Scramble, Set, padded, set_target, split_algorithms};
use crate::{
    api::{Dialect, Error, Goal, Position, Puzzle, Query, Result, Solution, Solver, guard::Judge},
    base::random::Seed,
    model::{Arrangement, Face, Form, Kind, Solid, State, Sticker},
};

/// The face whose turns are free.
pub(super) const LAST_LAYER: Face = 0;

/// A usual set: its name, its goal, and the last layer's pieces that may be misplaced and twisted.
type Usual = (&'static str, &'static str, &'static [Kind], &'static [Kind]);

const USUAL: [Usual; 6] = [
    ("pll", "solved", &Kind::BOTH, &[]),
    ("epll", "solved", &[Kind::Edge], &[]),
    ("cpll", "solved", &[Kind::Corner], &[]),
    ("oll", "oll", &Kind::BOTH, &Kind::BOTH),
    ("eoll", "eoll", &Kind::BOTH, &Kind::BOTH),
    ("ocll", "oll", &Kind::BOTH, &[Kind::Corner]),
];

impl<P: Puzzle> Set<P> {
    /// `pll`, `oll`, or their halves `epll`, `cpll`, `eoll` and `ocll`. Any other text is a list of
    /// algorithms with commas between, and the set is all that they and `U` can make of the solved
    /// puzzle. If the rules have a goal, cases that it cannot tell apart are one.
    pub fn new(text: &str, rules: &Rules<P>) -> Result<Self> {
        let solid = P::solid();
        let usual = USUAL.iter().find(|(name, ..)| name.eq_ignore_ascii_case(text.trim()));
        let (name, goal, generators) = match usual {
            Some(&(name, goal, misplaced, twisted)) => {
                (name, goal.parse()?, last_layer(solid, misplaced, twisted))
            }
            None => ("case", Goal::default(), algorithms(text, rules.dialect)?),
        };
        let known_by = rules.goal.is_none().then(|| goal.to_string()).filter(|_| usual.is_some());
        let goal = rules.goal.clone().unwrap_or(goal);
        let (target, free) = (set_target(&goal.choice)?, Some(LAST_LAYER));
        target.free_turns(solid.model(), free)?;
        if target.recolourings != [target.colours.clone()] {
            return Err(Error::Options("a set's goal must be a part of the solved puzzle".into()));
        }
        let generators = generators.iter().map(|state| solid.arrangement(state)).collect();
        let generated = Generated::new(solid.model(), generators, &target, free);

        // A case is shown as its name's algorithm has it, or else with the most pieces at home.
        let labels = solid.form().labels(&target.colours);
        let look = |position: &Arrangement| solid.form().state(&labels.then(position)).0;
        let (mut unnamed, solved) = (generated.products()?, look(&solid.model().identity()));
        unnamed.sort_by_cached_key(|position| {
            let look = look(position);
            (look.iter().zip(&solved).filter(|(a, b)| a != b).count(), look)
        });
        let (looks, mut named) = (HashSet::<_>::from_iter(unnamed.iter().map(look)), Vec::new());
        for (_, name, algorithm) in
            P::NAMED_CASES.iter().filter(|c| Some(c.0) == known_by.as_deref())
        {
            let case = algorithm.parse::<Position<P>>()?.arrangement().inverse();
            named.extend(looks.contains(&look(&case)).then_some((Some(*name), case)));
        }
        let products =
            named.into_iter().chain(unnamed.into_iter().map(|position| (None, position)));
        Self::of_products(
            (goal, target, free),
            generated,
            (name, products),
            Box::new(Position::arranged),
        )
    }

    /// A scramble for [`random`](Self::random)'s position that does not give its algorithm away.
    ///
    /// It begins and ends with random turns, and the solver finds the way between them.
    pub fn scramble(&self, solver: &Solver<P>, seed: impl Into<Seed>) -> Result<Scramble<P>> {
        let seed = seed.into();
        self.scramble_by(seed, |member| solver.disguised(member, seed))
    }
}

impl<P: Puzzle> Solver<P> {
    /// Moves that have an effect, and do not show how to undo it.
    pub(crate) fn disguised(&self, member: &Arrangement, seed: Seed) -> Result<Solution<P>> {
        // 18 turns on the cube and 22 on the megaminx: longer than any case of the last layer needs.
        let shortest = 4 * usize::from(P::solid().order()) + 2;
        let between = |effect: &Arrangement| {
            let query = Query::default().parallel(false);
            Ok(self
                .solve_with(&Position::arranged(&effect.inverse()), &query)?
                .swap_remove(0)
                .turns)
        };
        Ok(Solution::new(padded(
            (member, seed),
            self.guard.judge.moves(),
            (shortest, true),
            &between,
        )?))
    }
}

/// Twists of two pieces and cycles of three, which make every legal arrangement of those pieces.
fn last_layer(solid: &Solid, misplaced: &[Kind], twisted: &[Kind]) -> Vec<State> {
    let places =
        |kind| Vec::from_iter(solid.places(kind).filter(|&p| solid.faces_of(p)[0] == LAST_LAYER));
    let showing = |changes: &[(Sticker, Sticker)]| {
        State::from_fn(solid, |spot| changes.iter().find(|c| c.0 == spot).map_or(spot, |c| c.1))
    };
    let mut generators = Vec::new();
    for &kind in twisted {
        for &[a, b] in places(kind).array_windows() {
            let back = solid.orientations(kind) - 1;
            generators.push(showing(&[(a, solid.twisted(a, 1)), (b, solid.twisted(b, back))]));
        }
    }
    for &kind in misplaced {
        for &[a, b, c] in places(kind).array_windows() {
            generators.push(showing(&[(a, b), (b, c), (c, a)]));
        }
    }
    generators
}

fn algorithms<P: Puzzle>(text: &str, dialect: Dialect<P>) -> Result<Vec<State>> {
    let refusal = |cause: String| {
        let names = USUAL.map(|(name, ..)| name).join(", ");
        Error::Options(format!(
            "`{text}` is not a set: choose from {names}, or give algorithms with commas between{cause}"
        ))
    };
    // One word is a mistyped name, even if it could be read as wide moves.
    if text.trim().chars().all(|letter| letter.is_alphabetic()) && text.trim().len() != 1 {
        return Err(refusal(String::new()));
    }
    let read = |algorithm| match dialect.position(algorithm) {
        Ok(position) => Ok(position.pattern.state),
        Err(error) => Err(refusal(format!(" ({})", error.headline()))),
    };
    split_algorithms(text).map(read).collect()
}
