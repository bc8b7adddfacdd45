//! `solve` and `shorten` for a puzzle from a definition.

use std::path::Path;

use twistable::{
    Options, Result,
    batch::Company,
    notation::{Entries, InputError},
    puzzle::{Definition, Plan, Position, Query, Solution, Solver},
};

use super::{
    Ends,
    budget::Budget,
    earlier::Earlier,
    questions::{Asked, Format, Question},
    stream::{self, Job},
};
use crate::{
    flags::Globals,
    input::Input,
    output::{Answer, Answers, Printer, SEPARATOR, Style},
    status::Status,
};

#[derive(clap::Args)]
pub struct Chain {
    /// Phases that end at these subgroups, as in "U,D,R,L,F2,B2; U,D,R2,L2,F2,B2" [default: derived]
    #[arg(long, value_name = "SUBGROUPS")]
    pub plan: Option<String>,
}

impl Chain {
    pub fn plan(&self, options: Options, definition: &Definition) -> Result<Plan> {
        match &self.plan {
            Some(subgroups) => Plan::with_subgroups(options, definition, subgroups),
            None => Plan::new(options, definition),
        }
    }
}

#[derive(clap::Args)]
struct Common {
    #[command(flatten)]
    ends: Ends,
    #[command(flatten)]
    budget: Budget,
    #[command(flatten)]
    chain: Chain,
}

/// Solve scrambles or patterns: one line out for each position in.
#[derive(clap::Args)]
#[command(
    mut_arg("position", |argument| {
        argument.help("A scramble, a KPattern's JSON, or a .txt, .json or .scr file [default: standard input]")
    }),
    after_help = "\
Examples:
  twistable puzzle 2x2x2 solve \"R U2 F' R\"
  twistable puzzle fto solve -i scrambles.txt --effort best --json
  twistable puzzle 3x3x3.tws solve superflip.scr --plan U,D,R2,L2,F2,B2"
)]
pub struct SolveArgs {
    #[command(flatten)]
    common: Common,
    /// Print up to N distinct solutions, shortest first, separated by ` | `
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..))]
    solutions: Option<u16>,
}

/// Shorten sequences of moves: one line out, with the same effect on every piece, for each line in.
#[derive(clap::Args)]
#[command(
    mut_arg("position", |argument| {
        argument.value_name("MOVES").help("Moves, or a .txt file of them [default: standard input]")
    }),
    after_help = "\
Examples:
  twistable puzzle skewb shorten \"(R U R' U')5\""
)]
pub struct ShortenArgs {
    #[command(flatten)]
    common: Common,
}

impl SolveArgs {
    pub fn run(self, globals: &Globals, definition: &Definition, file: &Path) -> Result<Status> {
        let format = Defined { definition, read: Definition::position };
        self.common.run(globals, format, file, self.solutions)
    }
}

impl ShortenArgs {
    pub fn run(self, globals: &Globals, definition: &Definition, file: &Path) -> Result<Status> {
        let format =
            Defined { definition: &definition.distinguished(), read: Definition::solution };
        self.common.run(globals, format, file, None)
    }
}

impl Common {
    fn run<C: Case>(
        &self,
        globals: &Globals,
        format: Defined<'_, C>,
        file: &Path,
        solutions: Option<u16>,
    ) -> Result<Status> {
        let mut query = Query::default().solutions(solutions.unwrap_or(1).into());
        if let Some(time) = self.budget.time {
            query = query.time(time);
        }
        if let Some(length) = self.budget.max_length {
            query = query.max_length(length);
        }
        if let Some(size) = self.budget.memory {
            query = query.memory(size.0);
        }
        let options = self.budget.options(globals.options())?;
        let style = Style { json: self.ends.json, lists: solutions.is_some(), ..Style::default() };
        let input = self.ends.source.open()?;
        let printer = Printer::open(&input, &[file], &self.ends.destination, style)?;
        let (definition, chain) = (format.definition, &self.chain);
        let search = Search { definition, chain, options, query, style };
        stream::run((input, Earlier::default()), format, printer, &search)
    }
}

/// Entries that a definition reads, as positions or as moves.
struct Defined<'a, C> {
    definition: &'a Definition,
    read: fn(&Definition, &str) -> Result<C, InputError>,
}

impl<C> Format for Defined<'_, C> {
    type Case = C;

    fn name(&self) -> &str {
        self.definition.name()
    }

    fn entries(&self, input: Input) -> Entries<'static> {
        input.defined_entries()
    }

    fn read(&self, text: &str) -> Asked<C> {
        Ok(Some((None, (self.read)(self.definition, text)?)))
    }
}

/// Solves positions, or shortens moves.
struct Search<'a> {
    definition: &'a Definition,
    chain: &'a Chain,
    options: Options,
    query: Query,
    style: Style,
}

/// What a search can be asked about.
trait Case {
    fn solve(&self, solver: &Solver, query: &Query) -> Result<Vec<Solution>>;

    fn is_answered_by(&self, moves: &Solution, definition: &Definition) -> bool;
}

impl Case for Position {
    fn solve(&self, solver: &Solver, query: &Query) -> Result<Vec<Solution>> {
        solver.solve_with(self, query)
    }

    fn is_answered_by(&self, moves: &Solution, _: &Definition) -> bool {
        self.after(moves).is_solved()
    }
}

impl Case for Solution {
    fn solve(&self, solver: &Solver, query: &Query) -> Result<Vec<Solution>> {
        Ok(vec![solver.shorten(self, query)?])
    }

    fn is_answered_by(&self, moves: &Solution, definition: &Definition) -> bool {
        definition.solved().after(self) == definition.solved().after(moves)
    }
}

impl<C: Case> Job<C> for Search<'_> {
    type Tools = Solver;

    fn open(&self) -> Result<Solver> {
        Solver::with_plan(self.chain.plan(self.options.clone(), self.definition)?)
    }

    fn answer(
        &self,
        solver: &Solver,
        asked: &Question<C>,
        company: Company,
        rows: &mut Answers,
    ) -> Result<()> {
        let query = self.query.clone().parallel(company == Company::Alone);
        let (clock, solutions) = (self.style.clock(), asked.case.solve(solver, &query)?);
        rows.add(self.style, &Answer::of_defined(asked.entry.line, &solutions), clock);
        Ok(())
    }

    fn accepts(&self, Question { case, .. }: &Question<C>, answer: &str) -> bool {
        let is_right = |moves: Solution| case.is_answered_by(&moves, self.definition);
        answer.split(SEPARATOR).all(|text| self.definition.solution(text).is_ok_and(is_right))
    }
}
