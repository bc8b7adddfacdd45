//! Some of a puzzle's positions, to draw from uniformly.

use std::{fmt, sync::Arc};

use super::{
    Puzzle, Rules, Scramble, Set, Solution, Solver,
    dispatch::{ByPuzzle, each, map, of_another_puzzle},
};
use crate::{
    api::{
        Error, Result,
        find::{MOST_POSITIONS, split_algorithms},
    },
    base::random::{Generator, Random, Seed},
    model::{Arrangement, Group, Model, Way},
};

/// If so many draws for each part give nothing to solve, there is nothing else to draw.
const MOST_DRAWS: usize = 200;
/// A chance is rounded to so many parts of a certainty.
const CHANCES: u32 = 1 << 30;

/// The positions that a trainer draws from: a [`Set`]'s, all that some algorithms make however many those
/// are, or all that are at a goal. The solved one is left out.
///
/// ```
/// use twistable::{Options, any::{Puzzle, Solver, Subset}};
///
/// let puzzle = Puzzle::open("cube")?;
/// let solver = Solver::open(Options::default().table_size(32_000_000), &puzzle)?;
/// let scramble = Subset::new("cross:D", None, &puzzle)?.scramble(&solver, 7.into())?;
/// let position = puzzle.solved().after(&scramble.moves).to_string();
/// assert_eq!(&position[27..36].chars().skip(1).step_by(2).collect::<String>(), "DDDD");
/// # Ok::<(), twistable::Error>(())
/// ```
pub struct Subset(Kind);

enum Kind {
    Cases(Box<Set>),
    /// The members of a group or, with a goal, only those that are at it.
    Members(Box<Members>),
}

struct Members {
    puzzle: Puzzle,
    /// The solved puzzle's look.
    colours: Arrangement,
    /// One for each way to be at the goal. They may overlap.
    parts: Vec<Part>,
}

struct Part {
    /// With a goal, it is in the colours of that.
    group: Arc<Group>,
    /// The recolouring that a position is given, and what it must then show.
    goal: Option<[Arrangement; 2]>,
    /// The logarithm of the share of the group's members that it has, to base ten.
    digits: f64,
}

impl Subset {
    /// Reads a named set such as `pll`, algorithms with commas between them, or a [goal](Puzzle::goal).
    /// With a `case`, it keeps only the set's case of that name.
    pub fn new(text: &str, case: Option<&str>, puzzle: &Puzzle) -> Result<Self> {
        let definition = puzzle.definition()?;
        let solved = definition.solved();
        let (model, colours) = solved.parts();
        let steps = Vec::from_iter(definition.moves().into_iter().map(|(name, _)| name));
        let group_of = |generators: &[Arrangement], colours: &Arrangement| {
            Group::exact(&model.layout, colours, &Vec::from_iter(generators))
        };
        let members = |parts| match case {
            Some(_) => Err(Error::Options(format!(
                "only a named set, or algorithms that make up to {MOST_POSITIONS} positions, has cases"
            ))),
            None => {
                let (puzzle, colours) = (puzzle.clone(), colours.clone());
                Ok(Self(Kind::Members(Members { puzzle, colours, parts }.into())))
            }
        };

        let free = steps.iter().filter(|name| *name == "U").map(String::as_str);
        let generators = effects(puzzle, model, split_algorithms(text).chain(free));
        // One word is a name, even if it could be read as wide moves.
        let is_word = text.trim().len() > 1 && text.trim().chars().all(char::is_alphabetic);
        let generated = generators.ok().filter(|_| !is_word).map(|it| group_of(&it, colours));
        let has_algorithms = generated.is_some();
        let is_large = |group: &Group| {
            group.least_digits_of_looks() > (MOST_POSITIONS as f64).log10()
                || group.looks().is_some_and(|looks| looks > MOST_POSITIONS.into())
        };
        if let Some(group) = generated.filter(is_large) {
            return members(vec![Part { group: group.into(), goal: None, digits: 0.0 }]);
        }
        let refusal = match Set::new(text, None, puzzle, &Rules::default()) {
            Ok(set) => return Ok(Self(Kind::Cases(set.only(case)?.into()))),
            Err(refusal) if has_algorithms => return Err(refusal),
            Err(refusal) => refusal,
        };
        let goal = puzzle.goal(text).map_err(|error| {
            Error::Options(format!("{refusal}; nor is it a goal: {}", error.headline()))
        })?;
        let generators = effects(puzzle, model, steps.iter().map(String::as_str))?;
        let mut parts = Vec::new();
        for target in each!(&goal.0, it => &it.choice).targets() {
            let group = Arc::new(group_of(&generators, &target.colours));
            let is_in_reach =
                |it: &&Arrangement| matches!(group.naming(&it.then(colours)), Way::By(_));
            let recolourings = target.recolourings.iter().filter(is_in_reach);
            let looks = group.looks().and_then(|looks| looks.to_string().parse::<f64>().ok());
            let digits = -looks.map_or_else(|| group.least_digits_of_looks(), f64::log10);
            parts.extend(recolourings.map(|it| Part {
                group: group.clone(),
                goal: Some([it.clone(), target.colours.clone()]),
                digits,
            }));
        }
        let subset = members(parts)?;
        if let Kind::Members(members) = &subset.0 {
            members.draw(0.into())?;
        }
        Ok(subset)
    }

    /// A scramble for a uniformly random one of the positions, which does not give its solution away.
    /// Unless those are a set's, the name of its case is empty.
    pub fn scramble(&self, solver: &Solver, seed: Seed) -> Result<Scramble> {
        let members = match &self.0 {
            Kind::Cases(set) => return set.scramble(solver, seed),
            Kind::Members(members) => members,
        };
        if solver.puzzle.solved() != members.puzzle.solved() {
            return Err(of_another_puzzle().into());
        }
        let member = members.draw(seed)?;
        let moves = map!(&solver.typed, it => it.disguised(&member, seed)?);
        Ok(Scramble { case: String::new(), moves: Solution::new(moves, &solver.puzzle.reader) })
    }
}

impl Members {
    /// A part is drawn as often as it is large, and a member counts only in the first part that has it.
    fn draw(&self, seed: Seed) -> Result<Arrangement> {
        let mut random = seed.generator();
        let largest = self.parts.iter().map(|part| part.digits).fold(f64::MIN, f64::max);
        for _ in 0..MOST_DRAWS * self.parts.len() {
            let index = random.below(self.parts.len() as u32) as usize;
            let chance = 10_f64.powf(self.parts[index].digits - largest);
            if f64::from(random.below(CHANCES)) >= (chance * f64::from(CHANCES)).round() {
                continue;
            }
            let Some(member) = self.parts[index].random(&self.colours, &mut random) else {
                continue;
            };
            let position = self.colours.then(&member);
            if position != self.colours && !self.parts[..index].iter().any(|it| it.has(&position)) {
                return Ok(member);
            }
        }
        Err(Error::Options("the moves make no position at that goal but the solved one".into()))
    }
}

impl Part {
    /// Draws any member, and undoes one that looks the same in the goal's colours. Which that is depends
    /// on the look alone, so the result is uniform among those at the goal.
    fn random(&self, solved: &Arrangement, random: &mut Generator) -> Option<Arrangement> {
        let member = self.group.random(random);
        let Some([recolouring, _]) = &self.goal else { return Some(member) };
        match self.group.naming(&recolouring.then(solved).then(&member)) {
            Way::By(alike) => Some(member.then(&alike.inverse())),
            Way::None | Way::Unknown => None,
        }
    }

    fn has(&self, position: &Arrangement) -> bool {
        self.goal
            .as_ref()
            .is_none_or(|[recolouring, colours]| recolouring.then(position) == *colours)
    }
}

/// What each algorithm does to the stickers.
fn effects<'a>(
    puzzle: &Puzzle,
    model: &Model,
    algorithms: impl Iterator<Item = &'a str>,
) -> Result<Vec<Arrangement>> {
    let effect = |text| {
        Ok(each!(
            &puzzle.reader,
            dialect => dialect.position(text)?.arrangement(),
            definition => model.play(&model.identity(), definition.solution(text)?.parts().1),
        ))
    };
    algorithms.map(effect).collect()
}

impl fmt::Debug for Subset {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Subset").finish_non_exhaustive()
    }
}
