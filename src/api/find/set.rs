//! Sets of cases: all that some algorithms make of any puzzle.

use std::{
    collections::{HashMap, HashSet},
    fmt,
    sync::{Arc, OnceLock},
};

use crate::{
    api::{Error, Family, Position, Puzzle, Result},
    base::random::{Random, Seed},
    model::{Arrangement, Face, Group, Model, MoveSet, Playable, Turn},
    notation::Choice,
    search::exhaustive::Target,
};

/// The most positions that a set may have, counting each way of turning the last layer.
pub(crate) const MOST_POSITIONS: usize = 400_000;
/// The random turns at each end of a scramble, on the first try.
const LEAST_PADDING: usize = 3;
/// Turns of one face, or of faces that do not meet, merge into a few however many there are.
const MOST_PADDING: usize = 100;

/// A position that wants an algorithm, under a name.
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
    /// The case that it is.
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
    pub(super) free: Option<Face>,
    cases: Vec<Case<P>>,
    /// For the look of each of the set's positions, its case.
    case_of: HashMap<Arrangement, usize>,
    generated: Generated,
    /// What those generate, once a position has been drawn.
    group: OnceLock<Group>,
    position_of: PositionOf<P>,
}

/// The position that a permutation makes of the solved puzzle.
type PositionOf<P> = Box<dyn Fn(&Arrangement) -> <P as Family>::Position + Send + Sync>;

/// What some algorithms and a face's free turns can make.
pub(crate) struct Generated {
    pub model: Arc<Model>,
    pub generators: Vec<Arrangement>,
    /// From a sticker to the colour that the goal sees.
    colours: Arrangement,
}

impl Generated {
    pub fn new(
        model: &Arc<Model>,
        mut generators: Vec<Arrangement>,
        target: &Target,
        free: Option<Face>,
    ) -> Self {
        generators.extend(free.map(|face| model.moves[usize::from(face)].step().clone()));
        Self {
            model: model.clone(),
            generators,
            colours: target.recolourings[0].then(&model.colours),
        }
    }

    /// One product of the generators for each look that they have.
    pub fn products(&self) -> Result<Vec<Arrangement>> {
        let (mut products, mut done) = (vec![self.model.identity()], 0);
        let mut seen = HashSet::from([self.colours.clone()]);
        while let Some(known) = products.get(done).cloned() {
            let next = self.generators.iter().map(|generator| known.then(generator));
            products.extend(next.filter(|product| seen.insert(self.colours.then(product))));
            if products.len() > MOST_POSITIONS {
                return Err(Error::Options(format!(
                    "the set has over {MOST_POSITIONS} positions: give fewer algorithms, or a looser goal"
                )));
            }
            done += 1;
        }
        Ok(products)
    }
}

impl<P: Family> Set<P> {
    /// A case is shown as the first of the `products` that is one of its positions. It takes that one's
    /// name, or else the `prefix` and its number.
    pub(crate) fn of_products<'a>(
        (goal, target, free): (P::Goal, Target, Option<Face>),
        generated: Generated,
        (prefix, products): (&str, impl Iterator<Item = (Option<&'a str>, Arrangement)>),
        position_of: PositionOf<P>,
    ) -> Result<Self> {
        let (model, free_turns) = (&generated.model, target.free_turns(&generated.model, free)?);
        let (mut cases, mut case_of) = (Vec::new(), HashMap::new());
        for (known, product) in products {
            if case_of.contains_key(&generated.colours.then(&product)) {
                continue;
            }
            let position = model.colours.then(&product);
            let starts = Target::starts(model, &target.recolourings, &free_turns, &position);
            if starts.iter().all(|start| start.look != target.colours) {
                case_of.extend(starts.into_iter().map(|start| (start.look, cases.len())));
                let name =
                    known.map_or_else(|| format!("{prefix}-{}", cases.len() + 1), String::from);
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

    fn draw(&self, seed: Seed) -> (&Case<P>, Arrangement) {
        let Generated { model, generators, colours } = &self.generated;
        let group = self.group.get_or_init(|| {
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

    /// A scramble for [`random`](Self::random)'s position. `making` gives moves that have an effect.
    pub(crate) fn drawn(
        &self,
        seed: Seed,
        making: impl FnOnce(&Arrangement) -> Result<P::Solution>,
    ) -> Result<Scramble<P>> {
        let (case, member) = self.draw(seed);
        let (position, moves) = ((self.position_of)(&member), making(&member)?);
        Ok(Scramble { case: case.clone(), position, moves })
    }
}

/// Turns with an effect, which end with random ones and may begin so. `between` finds the rest. If those
/// just undo the random ones, and leave fewer than the `shortest`, it tries more.
pub(crate) fn padded(
    (member, seed): (&Arrangement, Seed),
    moves: &MoveSet,
    (shortest, pads_start): (usize, bool),
    between: &dyn Fn(&Arrangement) -> Result<Vec<Turn>>,
) -> Result<Vec<Turn>> {
    let (mut random, mut padding) = (seed.padding_generator(), LEAST_PADDING);
    loop {
        let mut draw = |_| random.one_of(moves.moves()).turn;
        let first = Vec::from_iter((0..if pads_start { padding } else { 0 }).map(&mut draw));
        let last = Vec::from_iter((0..padding).map(&mut draw));
        let undone = moves.play(&moves.solved(), &moves.undo(first.clone()));
        let effect = moves.play(&undone.then(member), &moves.undo(last.clone()));
        let turns = moves.merged([first, between(&effect)?, last].concat());
        if turns.len() >= shortest || padding == MOST_PADDING {
            return Ok(moves.spelled(&turns));
        }
        padding += 1;
    }
}

impl<P: Family> fmt::Debug for Set<P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Set").field("goal", &self.goal).field("cases", &self.cases.len()).finish()
    }
}

/// A set's cases are told apart by one target.
pub(crate) fn set_target(goal: &Choice) -> Result<Target> {
    if goal.is_plain() {
        return Ok(goal.target().clone());
    }
    let like = &goal.labels[0].name;
    Err(Error::Options(format!(
        "a set's goal must be in one place, named by its faces, such as {like}"
    )))
}

/// The algorithms of a list that has commas between them.
pub(crate) fn split_algorithms(text: &str) -> impl Iterator<Item = &str> {
    // A commutator has a comma of its own.
    let mut depth = 0;
    let is_separator = move |symbol| {
        depth += i32::from(matches!(symbol, '[' | '(')) - i32::from(matches!(symbol, ']' | ')'));
        depth == 0 && matches!(symbol, ',' | ';' | '|')
    };
    text.split(is_separator)
}
