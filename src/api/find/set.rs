//! Sets of cases: the last layer's usual ones, and those that any algorithms generate.

use std::{
    collections::{HashMap, HashSet},
    fmt,
};

use super::Rules;
use crate::{
    api::{Dialect, Error, Goal, Position, Puzzle, Result},
    model::{Face, Group, Kind, Pattern, Solid, State, Sticker, Turn},
};

/// The face whose turns are free.
pub(super) const LAST_LAYER: Face = 0;
/// The most positions that a set may have, counting each way of turning the last layer.
pub const MOST_POSITIONS: usize = 400_000;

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

/// A position that wants an algorithm, under a name.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Case<P: Puzzle> {
    name: String,
    position: Position<P>,
}

impl<P: Puzzle> Case<P> {
    /// A case of the caller's own, for a sheet.
    pub fn new(name: impl Into<String>, position: Position<P>) -> Self {
        Self { name: name.into(), position }
    }

    /// Such as `pll-T`, `oll-27` or `case-3`.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The position that its algorithms solve.
    pub fn position(&self) -> Position<P> {
        self.position
    }
}

/// Cases that share a goal. Positions that differ only by turns of `U` before and after are one case,
/// and the one that needs no algorithm is left out.
///
/// ```
/// use twistable::{cube::Cube, find::{Rules, Set}};
///
/// let set = Set::<Cube>::new("pll", &Rules::default())?;
/// assert_eq!((set.cases().len(), set.cases()[0].name()), (21, "pll-Aa"));
/// # Ok::<(), twistable::Error>(())
/// ```
pub struct Set<P: Puzzle> {
    goal: Goal<P>,
    cases: Vec<Case<P>>,
    /// For the look of each of the set's positions, its case.
    case_of: HashMap<State, usize>,
    pub(super) group: Group<'static>,
}

impl<P: Puzzle> Set<P> {
    /// `pll`, `oll`, or their halves `epll`, `cpll`, `eoll` and `ocll`. Any other text is a list of
    /// algorithms with commas between, and the set is all that they and `U` can make of the solved
    /// puzzle. If the rules have a goal, cases that it cannot tell apart are one.
    pub fn new(text: &str, rules: &Rules<P>) -> Result<Self> {
        let solid = P::solid();
        let usual = USUAL.iter().find(|(name, ..)| name.eq_ignore_ascii_case(text.trim()));
        let (name, goal, mut generators) = match usual {
            Some(&(name, goal, misplaced, twisted)) => {
                (name, goal.parse()?, last_layer(solid, misplaced, twisted))
            }
            None => ("case", Goal::default(), algorithms(text, rules.dialect)?),
        };
        generators.push(*solid.turn(Turn { face: LAST_LAYER, amount: 1 }));
        let known_by = rules.goal.is_none().then(|| goal.to_string()).filter(|_| usual.is_some());
        let goal = rules.goal.clone().unwrap_or(goal);
        let (target, mask) = (&*goal.target, &goal.target.goal);
        target.allows(solid, LAST_LAYER)?;
        if !matches!(&target.namings[..], [naming] if mask.holds(naming)) {
            return Err(Error::Options("a set's goal must be a part of the solved puzzle".into()));
        }

        let mut unnamed = positions(solid, &generators, |state| mask.look(state))?;
        let looks = HashSet::<State>::from_iter(unnamed.iter().map(|state| mask.look(state)));
        let solved = mask.look(&solid.solved());
        unnamed.sort_by_cached_key(|state| {
            let look = mask.look(state).0;
            (look.iter().zip(&solved.0).filter(|(a, b)| a != b).count(), look)
        });
        let mut named = Vec::new();
        for (_, name, algorithm) in
            P::NAMED_CASES.iter().filter(|c| Some(c.0) == known_by.as_deref())
        {
            let case = algorithm.parse::<Position<P>>()?.pattern.state.inverse(solid);
            named.extend(looks.contains(&mask.look(&case)).then_some((Some(*name), case)));
        }

        // A case is shown as its name's algorithm has it, or else with the most pieces at home.
        let looks_of = |state: &State| {
            let starts = target.starts(solid, Some(LAST_LAYER), state);
            starts.into_iter().map(|start| mask.look(&start.state))
        };
        let trivial = HashSet::<State>::from_iter(looks_of(&solid.solved()));
        let (mut cases, mut case_of) = (Vec::new(), HashMap::new());
        for (known, state) in
            named.into_iter().chain(unnamed.into_iter().map(|state| (None, state)))
        {
            let look = mask.look(&state);
            if !trivial.contains(&look) && !case_of.contains_key(&look) {
                case_of.extend(looks_of(&state).map(|look| (look, cases.len())));
                let name =
                    known.map_or_else(|| format!("{name}-{}", cases.len() + 1), String::from);
                cases.push(Case::new(name, Position::new(Pattern::new(state))));
            }
        }
        if cases.is_empty() {
            return Err(Error::Options(
                "the set has no case: all its positions are at its goal".into(),
            ));
        }
        let group = Group::towards(solid, solid.faces(), generators, mask);
        Ok(Self { goal, cases, case_of, group })
    }

    /// Keeps only the case of this name. `T` will do for `pll-T`, and `27` for `oll-27`.
    pub fn only(mut self, name: &str) -> Result<Self> {
        let is_named = |case: &Case<P>| {
            let short = case.name.rsplit('-').next().unwrap_or_default();
            [&case.name[..], short].iter().any(|known| known.eq_ignore_ascii_case(name.trim()))
        };
        let Some(index) = self.cases.iter().position(is_named) else {
            let mut names = Vec::from_iter(self.cases.iter().map(Case::name));
            if names.len() > 30 {
                names.splice(2..names.len() - 1, ["…"]);
            }
            let names = names.join(", ");
            return Err(Error::Options(format!(
                "`{name}` is not a case of the set: choose from {names}"
            )));
        };
        self.cases = vec![self.cases.swap_remove(index)];
        self.case_of.retain(|_, case| *case == index);
        self.case_of.values_mut().for_each(|case| *case = 0);
        Ok(self)
    }

    /// In an order that is the same on every run.
    pub fn cases(&self) -> &[Case<P>] {
        &self.cases
    }

    /// The index of a position's case.
    pub(super) fn index_of(&self, position: &Position<P>) -> Option<usize> {
        self.case_of.get(&self.goal.target.goal.look(&position.pattern.state)).copied()
    }

    /// Where its algorithms end.
    pub fn goal(&self) -> &Goal<P> {
        &self.goal
    }

    /// The case that a position is, if it is one of the set's.
    pub fn case_of(&self, position: &Position<P>) -> Option<&Case<P>> {
        self.index_of(position).map(|index| &self.cases[index])
    }
}

impl<P: Puzzle> fmt::Debug for Set<P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Set").field("goal", &self.goal).field("cases", &self.cases.len()).finish()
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

pub fn split_algorithms(text: &str) -> impl Iterator<Item = &str> {
    // A commutator has a comma of its own.
    let mut depth = 0;
    let is_separator = move |symbol| {
        depth += i32::from(matches!(symbol, '[' | '(')) - i32::from(matches!(symbol, ']' | ')'));
        depth == 0 && matches!(symbol, ',' | ';' | '|')
    };
    text.split(is_separator)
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

/// One product of the generators for each look that they have.
fn positions(
    solid: &Solid,
    generators: &[State],
    look: impl Fn(&State) -> State,
) -> Result<Vec<State>> {
    let (mut positions, mut done) = (vec![solid.solved()], 0);
    let mut seen = HashSet::from([look(&solid.solved())]);
    while let Some(&position) = positions.get(done) {
        let products = generators.iter().map(|generator| position.then(solid, generator));
        positions.extend(products.filter(|product| seen.insert(look(product))));
        if positions.len() > MOST_POSITIONS {
            return Err(Error::Options(format!(
                "the set has over {MOST_POSITIONS} positions: give fewer algorithms, or a looser goal"
            )));
        }
        done += 1;
    }
    Ok(positions)
}
