//! Sets of cases, such as PLL, for `find --set` and `scramble --set`.
//!
//! A set's positions are [all that some algorithms can make](super::generated), on any puzzle. This module
//! sorts them into named cases, and draws random ones for training.

use std::{collections::HashMap, fmt, sync::OnceLock};

use super::Generated;
use crate::{
    api::{Error, Family, Position, Puzzle, Result},
    base::random::Seed,
    model::{Arrangement, Face, Group},
    notation::Choice,
    search::exhaustive::Target,
};

/// A named position to find algorithms for.
#[derive(Clone, Debug)]
pub struct Case<P: Family> {
    name: String,
    pub(super) position: P::Position,
}

impl<P: Puzzle> Case<P> {
    /// A case of the caller's own, for a sheet.
    pub fn new(name: impl Into<String>, position: Position<P>) -> Self {
        Self { name: name.into(), position }
    }
}

impl<P: Family> Case<P> {
    /// Such as `pll-T`, `oll-27` or `case-3`.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The position that its algorithms solve.
    pub fn position(&self) -> P::Position {
        self.position.clone()
    }
}

impl<P: Family> PartialEq for Case<P> {
    fn eq(&self, other: &Self) -> bool {
        (&self.name, &self.position) == (&other.name, &other.position)
    }
}

impl<P: Family> Eq for Case<P> {}

/// A way to set up one of a set's cases.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Scramble<P: Family> {
    /// The case that it sets up.
    pub case: Case<P>,
    /// What the moves make of the solved puzzle.
    pub position: P::Position,
    /// The moves.
    pub moves: P::Solution,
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
pub struct Set<P: Family> {
    goal: P::Goal,
    pub(crate) target: Target,
    /// The face whose turns cost nothing before and after an algorithm.
    pub(super) free: Option<Face>,
    cases: Vec<Case<P>>,
    /// From each of the set's positions, as the goal sees it, to the index of its case.
    case_of: HashMap<Arrangement, usize>,
    generated: Generated,
    /// The group of its generators, worked out when the first position is drawn.
    group: OnceLock<Group>,
    position_of: PositionOf<P>,
}

/// The position that a permutation makes of the solved puzzle.
type PositionOf<P> = Box<dyn Fn(&Arrangement) -> <P as Family>::Position + Send + Sync>;

impl<P: Family> Set<P> {
    /// Sorts the `products` into cases. The first product of each case is the position that it shows, and
    /// gives it its name. If that product has no name, the case is called `prefix` and a number.
    pub(crate) fn of_products<'a>(
        (goal, target, free): (P::Goal, Target, Option<Face>),
        generated: Generated,
        (prefix, products): (&str, impl Iterator<Item = (Option<&'a str>, Arrangement)>),
        position_of: PositionOf<P>,
    ) -> Result<Self> {
        let (model, free_turns) = (&generated.model, target.free_turns(&generated.model, free)?);
        let (mut cases, mut case_of) = (Vec::new(), HashMap::new());
        for (name, product) in products {
            if case_of.contains_key(&generated.colours.then(&product)) {
                continue;
            }
            let position = model.colours.then(&product);
            let starts = Target::starts(model, &target.recolourings, &free_turns, &position);
            if starts.iter().all(|start| start.look != target.colours) {
                case_of.extend(starts.into_iter().map(|start| (start.look, cases.len())));
                let name =
                    name.map_or_else(|| format!("{prefix}-{}", cases.len() + 1), String::from);
                cases.push(Case { name, position: position_of(&product) });
            }
        }
        if cases.is_empty() {
            return Err(Error::Options(
                "the set has no case: all its positions are at its goal".into(),
            ));
        }
        Ok(Self {
            goal,
            target,
            free,
            cases,
            case_of,
            generated,
            group: OnceLock::new(),
            position_of,
        })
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
    pub(super) fn index_of(&self, position: &P::Position) -> Option<usize> {
        self.case_of.get(&self.target.recolourings[0].then(&P::look(position).0)).copied()
    }

    /// Where its algorithms end.
    pub fn goal(&self) -> &P::Goal {
        &self.goal
    }

    /// The case that a position is, if it is one of the set's.
    pub fn case_of(&self, position: &P::Position) -> Option<&Case<P>> {
        self.index_of(position).map(|index| &self.cases[index])
    }

    /// One of the set's positions, drawn uniformly, with its case. So each case comes up as often as
    /// in real solves, from any angle. A seed gives the same one on every machine.
    pub fn random(&self, seed: impl Into<Seed>) -> (&Case<P>, P::Position) {
        let (case, member) = self.draw(seed.into());
        (case, (self.position_of)(&member))
    }

    /// A random member of the group that is in one of the cases. It draws again until it has one.
    fn draw(&self, seed: Seed) -> (&Case<P>, Arrangement) {
        let Generated { model, generators, colours } = &self.generated;
        let group = self.group.get_or_init(|| {
            // The spots whose colours are rarest come first.
            let mut base = Vec::from_iter(model.layout.first_spots());
            base.sort_by_cached_key(|&spot| {
                colours.iter().filter(|&&it| it == colours.at(spot)).count()
            });
            Group::on_base(&model.layout, colours, base, &Vec::from_iter(generators))
        });
        let mut random = seed.generator();
        loop {
            let member = group.random(&mut random);
            if let Some(&index) = self.case_of.get(&colours.then(&member)) {
                return (&self.cases[index], member);
            }
        }
    }

    /// A scramble for [`random`](Self::random)'s position. `moves_for` finds moves with a given effect.
    pub(crate) fn scramble_by(
        &self,
        seed: Seed,
        moves_for: impl FnOnce(&Arrangement) -> Result<P::Solution>,
    ) -> Result<Scramble<P>> {
        let (case, member) = self.draw(seed);
        let (position, moves) = ((self.position_of)(&member), moves_for(&member)?);
        Ok(Scramble { case: case.clone(), position, moves })
    }
}

impl<P: Family> fmt::Debug for Set<P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Set").field("goal", &self.goal).field("cases", &self.cases.len()).finish()
    }
}

/// The one target of a set's goal. A goal that may be in several places is refused, since the cases are
/// told apart by how they look to one target.
pub(crate) fn set_target(goal: &Choice) -> Result<Target> {
    if goal.is_plain() {
        return Ok(goal.target().clone());
    }
    let like = &goal.labels[0].name;
    Err(Error::Options(format!(
        "a set's goal must be in one place, named by its faces, such as {like}"
    )))
}
