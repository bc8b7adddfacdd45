//! The flags that decide a finder's tables, which `tables build` takes too.

use twistable::{
    Error, Goal, Puzzle, Result,
    find::{Rules, Set},
    notation::Dialect,
};

use crate::input::OnePosition;

#[derive(clap::Args, Default, PartialEq)]
pub struct RuleFlags {
    /// A whole set: pll, epll, cpll, oll, eoll, ocll, or the cases that these algorithms make, with
    /// commas between them
    #[arg(long, value_name = "NAME")]
    pub set: Option<String>,
    /// Only this case of the set, as in T or 27
    #[arg(long, value_name = "NAME", requires = "set")]
    pub case: Option<String>,
    /// Faces, as in R,U,F, or single moves, as in U,D,R2,L2; the cube has r, M and the like too
    /// [default: every face]
    #[arg(long, value_name = "LIST")]
    pub moves: Option<String>,
    /// Where to end: cross:D, star:U, pair:F-R, f2l, first-layers, eoll, oll and more, or stickers
    /// with ? for those that do not matter [default: solved]
    #[arg(long, value_name = "NAME|STICKERS", allow_hyphen_values = true, value_parser = crate::flags::position)]
    pub goal: Option<String>,
    /// Allow a free turn of U before and after, as a set always does
    #[arg(long)]
    pub auf: bool,
    /// What some moves cost instead, as in R2=3,F=2
    #[arg(long, value_name = "COSTS")]
    pub cost: Option<String>,
}

impl RuleFlags {
    /// Takes the notation that the flags give away.
    pub fn detect<P: Puzzle>(&self, dialect: Dialect<P>) -> Dialect<P> {
        let texts = [&self.moves, &self.cost, &self.goal, &self.set].into_iter().flatten();
        texts.fold(dialect, |dialect, text| dialect.detect(text))
    }

    pub fn read<P: Puzzle>(&self, dialect: Dialect<P>) -> Result<Rules<P>> {
        let mut rules = Rules::default().dialect(dialect).auf(self.auf);
        rules = self.moves.iter().fold(rules, Rules::moves);
        rules = self.cost.iter().fold(rules, Rules::costs);
        Ok(self.goal(dialect)?.into_iter().fold(rules, Rules::goal))
    }

    pub fn goal<P: Puzzle>(&self, dialect: Dialect<P>) -> Result<Option<Goal<P>>> {
        let Some(goal) = &self.goal else { return Ok(None) };
        let goal = dialect.goal(OnePosition::load::<P>(goal, None)?.text());
        goal.map(Some).map_err(|error| Error::Options(format!("--goal: {error}")))
    }

    pub fn read_set<P: Puzzle>(&self, rules: &Rules<P>) -> Result<Option<Set<P>>> {
        let Some(set) = &self.set else { return Ok(None) };
        self.case.iter().try_fold(Set::new(set, rules)?, |set, case| set.only(case)).map(Some)
    }

    /// The heading of a sheet.
    pub fn title(&self, puzzle: &str) -> String {
        let mut title = format!("{puzzle} {}", self.set.as_deref().unwrap_or("algorithms"));
        if let Some(moves) = &self.moves {
            title += &format!(" in ⟨{moves}⟩");
        }
        title
    }
}
