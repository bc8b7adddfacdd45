//! The flags that decide a finder's tables, which `tables build` takes too.

use twistable::{
    Error, Result,
    any::{Goal, Puzzle, Rules, Set},
};

use crate::input::{Input, OnePosition};

#[derive(clap::Args, Default, PartialEq)]
pub struct RuleFlags {
    /// A whole set: pll, epll, cpll, oll, eoll, ocll, or the cases that these algorithms make, with
    /// commas between them
    #[arg(long, value_name = "NAME")]
    pub set: Option<String>,
    /// Only this case of the set, as in T or 27
    #[arg(long, value_name = "NAME", requires = "set")]
    pub case: Option<String>,
    /// Where to end: cross:D, cross:white, cross:any, xcross, eo, dr, block:roux, oll and more, or
    /// stickers with ? for those that do not matter; for a definition, orbits as in
    /// EDGES:twists,CORNERS:0-3, or a pattern; A|B is either [default: solved]
    #[arg(long, value_name = "GOAL", allow_hyphen_values = true, value_parser = crate::flags::position)]
    pub goal: Option<String>,
    /// Go on from there to this goal, and keep what is solved; repeat it for more steps
    #[arg(long, value_name = "GOAL", allow_hyphen_values = true, value_parser = crate::flags::position)]
    #[arg(requires = "goal", conflicts_with_all = ["set", "auf"])]
    pub then: Vec<String>,
    /// Allow a free turn of U before and after, as a set always does
    #[arg(long)]
    pub auf: bool,
    /// What some moves cost instead, as in R2=3,F=2
    #[arg(long, value_name = "COSTS")]
    pub cost: Option<String>,
}

impl RuleFlags {
    /// Reads them, in the notation that they give away if the puzzle has none yet.
    pub fn read(&self, puzzle: &mut Puzzle) -> Result<Rules> {
        for text in [&self.cost, &self.goal, &self.set].into_iter().flatten().chain(&self.then) {
            puzzle.detect(text);
        }
        let goal = self.goal.as_ref().map(|text| goal(puzzle, "--goal", text)).transpose()?;
        let then = self
            .then
            .iter()
            .map(|text| self::goal(puzzle, "--then", text))
            .collect::<Result<_>>()?;
        Ok(Rules { costs: self.cost.clone(), ease: None, goal, then, auf: self.auf })
    }

    pub fn read_set(&self, puzzle: &Puzzle, rules: &Rules) -> Result<Option<Set>> {
        let read = |text| Set::new(text, self.case.as_deref(), puzzle, rules);
        self.set.as_deref().map(read).transpose()
    }
}

/// From a flag's value, or from the file that it names.
fn goal(puzzle: &mut Puzzle, flag: &str, text: &str) -> Result<Goal> {
    let given = OnePosition::load(puzzle, flag, Input::open(Some(text), None)?)?;
    let goal =
        puzzle.goal(given.text()).map_err(|error| Error::Options(format!("{flag}: {error}")))?;
    given.print_notes(puzzle);
    Ok(goal)
}
