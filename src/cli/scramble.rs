//! The `scramble` command: draw a position, solve it, and print the solution backwards.

use twistable::{
    Effort, Position, Puzzle, Query, Result, Solution, Solver,
    batch::{self, Company},
    cube::Cube,
    megaminx::{Megaminx, Notation},
};

use crate::session::{
    self, Session, Status,
    flags::{self, Threads},
    interrupt,
};

#[derive(clap::Args)]
struct Common {
    /// How many scrambles to print
    #[arg(short = 'n', long, default_value_t = 1)]
    count: u64,
    /// The same seed gives the same scrambles [default: a random one]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
    /// More effort gives shorter scrambles of the same positions
    #[arg(long, default_value = "normal", ignore_case = true, value_parser = flags::effort())]
    effort: Effort,
    #[command(flatten)]
    threads: Threads,
}

/// Print scrambles of uniformly random positions.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  twistable megaminx scramble
  twistable megaminx scramble -n 1000 --seed 7 --effort instant > scrambles.txt")]
pub struct MegaminxArgs {
    #[command(flatten)]
    common: Common,
    /// The names of the faces
    #[arg(long, value_name = "NAME", default_value = "twizzle", ignore_case = true, value_parser = flags::notation())]
    notation: Notation,
}

/// Print scrambles of uniformly random positions.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  twistable cube scramble
  twistable cube scramble -n 5 --seed 7")]
pub struct CubeArgs {
    #[command(flatten)]
    common: Common,
}

impl MegaminxArgs {
    pub fn run(self, session: &Session) -> Result<Status> {
        self.common.run::<Megaminx>(session, |moves| moves.display(self.notation).to_string())
    }
}

impl CubeArgs {
    pub fn run(self, session: &Session) -> Result<Status> {
        self.common.run::<Cube>(session, ToString::to_string)
    }
}

impl Common {
    fn run<P: Puzzle>(
        &self,
        session: &Session,
        spell: impl Fn(&Solution<P>) -> String + Sync,
    ) -> Result<Status> {
        if self.count == 0 {
            return Ok(Status::Answered);
        }
        self.threads.apply()?;
        let solver =
            Solver::<P>::open(session.options().effort(self.effort).cancel(interrupt::cancel()))?;
        if self.count > 1 {
            solver.warm_up();
        }
        let mut seeds = self.seed.map_or_else(fastrand::Rng::new, fastrand::Rng::with_seed);
        let scramble = |seed, company, text: &mut String| {
            interrupt::check()?;
            let query = Query::default().parallel(company == Company::Alone);
            let solutions = solver.solve_with(&Position::random(seed), &query)?;
            text.extend([&spell(&solutions[0].inverse()), "\n"]);
            Ok(())
        };
        let print = |text: &mut String| session::print(text.drain(..).as_str());
        batch::run((0..self.count).map(|_| seeds.u64(..)), scramble, print)?;
        Ok(Status::Answered)
    }
}
