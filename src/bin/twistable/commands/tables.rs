//! The `tables` command.

use std::{
    fs,
    path::{Path, PathBuf},
};

use clap::{Subcommand, ValueEnum};
use twistable::{
    Effort, Error, Metric, Options, Puzzle, Result,
    cube::Cube,
    megaminx::{self, Megaminx},
    notation::Dialect,
    puzzle::{Definition, Solver},
    table::{Size, Store, TableFile},
};

use super::{find::RuleFlags, solve::defined::Chain};
use crate::{
    flags::{self, Globals, Threads},
    interrupt,
    output::{print, remark, tables::total},
    status::Status,
};

/// Build, list, verify or remove the tables. Solving builds what it needs by itself.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  twistable tables build megaminx
  twistable tables list
  twistable tables verify --repair")]
pub struct Args {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    Build(Box<BuildArgs>),
    /// List the tables in the folder, with their sizes.
    #[command(after_help = "Examples:\n  twistable tables list --tables /srv/tables")]
    List,
    /// Check every byte of the tables in the folder, and exit with 3 if any is damaged.
    #[command(
        after_help = "Examples:\n  twistable tables verify\n  twistable tables verify --repair"
    )]
    Verify {
        /// Rebuild the damaged tables first
        #[arg(long)]
        repair: bool,
    },
    /// Remove the tables, and no other file. It is safe while other processes are solving.
    #[command(
        after_help = "Examples:\n  twistable tables clean\n  twistable tables clean --unused"
    )]
    Clean {
        /// Remove only the tables that other versions left, and this one does not use
        #[arg(long)]
        unused: bool,
    },
    /// Print the table folder.
    #[command(after_help = "Examples:\n  du -sh \"$(twistable tables path)\"")]
    Path,
    /// Print the size, checksum and depth histogram of each table in the folder.
    #[command(after_help = "Examples:\n  twistable tables manifest > tables/manifest")]
    Manifest,
    /// For maintainers: find the megaminx's `instant` sequences afresh, and print them.
    #[command(hide = true, after_help = "Examples:\n  twistable tables sequences > sequences.txt")]
    Sequences,
    /// For maintainers: train one of the megaminx's guides afresh, and print its weights.
    #[command(
        hide = true,
        after_help = "Examples:\n  twistable tables guide --metric step > weights.txt"
    )]
    Guide {
        /// What the scrambles that it learns from are made of
        #[arg(long, value_parser = flags::metric())]
        metric: Metric,
        /// Which random scrambles
        #[arg(long, default_value_t = 1)]
        seed: u64,
    },
}

/// Build tables ahead of their first use, and rebuild those of them that are damaged.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  twistable tables build
  twistable tables build cube --metric step
  twistable tables build cube --optimal --table-size 250M
  twistable tables build megaminx --moves R,U,F
  twistable tables build puzzle fto --table-size 100M
  twistable tables build megaminx --tables /srv/tables")]
struct BuildArgs {
    /// Whose tables to build [default: megaminx, cube and board]
    #[arg(ignore_case = true)]
    puzzle: Option<PuzzleName>,
    /// After `puzzle`, its definition
    #[arg(value_name = "FILE|NAME", required_if_eq("puzzle", "puzzle"), conflicts_with_all = ["all", "faces", "find"])]
    definition: Option<PathBuf>,
    #[command(flatten)]
    chain: Chain,
    /// The effort that the tables are for
    #[arg(long, default_value = "normal", ignore_case = true, value_parser = flags::effort())]
    effort: Effort,
    /// The metric that the tables are for
    #[arg(long, default_value = "turn", ignore_case = true, value_parser = flags::cube_metric())]
    metric: Metric,
    /// Build the tables of `cube solve --optimal`
    #[arg(long, conflicts_with_all = ["effort", "all", "find"], requires = "puzzle")]
    optimal: bool,
    /// Build for every effort, in turns and in steps, which takes 3.6 GB
    #[arg(long, conflicts_with_all = ["effort", "metric"])]
    all: bool,
    /// The only faces that `solve` will turn, as in R,U,F
    #[arg(long, conflicts_with = "all", requires = "puzzle")]
    faces: Option<String>,
    #[command(flatten)]
    threads: Threads,
    /// Build the largest tables that `find` can use, as any of its flags below does too
    #[arg(long, conflicts_with = "all")]
    find: bool,
    #[command(flatten, next_help_heading = "For find")]
    rules: RuleFlags,
}

#[derive(Clone, Copy, ValueEnum)]
enum PuzzleName {
    Megaminx,
    Cube,
    Board,
    Puzzle,
}

impl Args {
    pub fn run(self, globals: &Globals) -> Result<Status> {
        let store = || Store::new(&globals.options());
        match self.command {
            Command::Build(args) => args.run(globals.options().cancel(interrupt::cancel()))?,
            Command::List => list(&store()?, &store()?.list()?, "present")?,
            Command::Verify { repair } => return verify(&store()?, repair),
            Command::Clean { unused } => {
                let store = store()?;
                let removed = if unused { store.clean_unused() } else { store.clean() }?;
                print(&format!("removed {} from {}\n", total(&removed), store.folder().display()))?;
            }
            Command::Path => print(&format!("{}\n", store()?.folder().display()))?,
            Command::Manifest => print(&store()?.manifest()?)?,
            Command::Guide { metric, seed } => print(&megaminx::guide_weights(metric, seed))?,
            Command::Sequences => print(&megaminx::instant_sequences())?,
        }
        Ok(Status::Answered)
    }
}

impl BuildArgs {
    fn run(self, options: Options) -> Result<()> {
        self.threads.apply()?;
        let options = self.faces.iter().fold(options, Options::faces).optimal(self.optimal);
        match (self.puzzle, &self.definition) {
            (Some(PuzzleName::Puzzle), Some(source)) => return self.build_defined(options, source),
            (_, None) if self.chain.plan.is_none() => {}
            _ => {
                return Err(Error::Options(
                    "only `tables build puzzle` takes a definition or a plan".into(),
                ));
            }
        }
        if self.is_for_find()
            && !matches!(self.puzzle, Some(PuzzleName::Megaminx | PuzzleName::Cube))
        {
            return Err(Error::Options(
                "name the puzzle whose algorithms are to be found: megaminx or cube".into(),
            ));
        }
        let (efforts, metrics) = if self.all {
            (Effort::ALL, Metric::ALL)
        } else {
            (&[self.effort][..], &[self.metric][..])
        };
        let mut files = Vec::new();
        for puzzle in
            self.puzzle.as_ref().map_or(PuzzleName::value_variants(), std::slice::from_ref)
        {
            for &metric in metrics {
                for &effort in efforts {
                    let store = Store::new(&options.clone().effort(effort).metric(metric))?;
                    files.extend(match puzzle {
                        PuzzleName::Megaminx => self.build::<Megaminx>(&store),
                        PuzzleName::Cube => self.build::<Cube>(&store),
                        PuzzleName::Board => store.build_board(),
                        PuzzleName::Puzzle => continue,
                    }?);
                }
            }
        }
        if files.is_empty() {
            return print("nothing to build: this effort's tables are part of the program\n");
        }
        files.sort_by(|a, b| a.name.cmp(&b.name));
        files.dedup_by(|a, b| a.name == b.name);
        print(&format!("{} ready in {}\n", total(&files), Store::new(&options)?.folder().display()))
    }

    /// Opening a solver checks each of its tables whole, and builds what is missing or damaged.
    fn build_defined(&self, options: Options, source: &Path) -> Result<()> {
        let whole = Definition::open(source)?;
        let definition =
            self.rules.moves.iter().try_fold(whole, |it, moves| it.with_moves(moves))?;
        let options = options.effort(self.effort).metric(self.metric);
        let (store, plan) = (Store::new(&options)?, self.chain.plan(options, &definition)?);
        let size = Size(plan.table_bytes());
        Solver::with_plan(plan)?;
        print(&format!("{size} of tables ready in {}\n", store.folder().display()))
    }

    fn is_for_find(&self) -> bool {
        self.find || self.rules != RuleFlags::default()
    }

    fn build<P: Puzzle>(&self, store: &Store) -> Result<Vec<TableFile>> {
        if !self.is_for_find() {
            return store.build::<P>();
        }
        let rules = self.rules.read(self.rules.detect(Dialect::<P>::default()))?;
        store.build_finder(&rules, self.rules.read_set(&rules)?.as_ref())
    }
}

fn verify(store: &Store, repair: bool) -> Result<Status> {
    // To the library a missing folder is an empty one, but a script must not pass on a mistyped name.
    fs::metadata(store.folder())
        .map_err(|source| Error::File { path: store.folder().into(), source })?;
    if repair {
        store.repair()?;
    }
    let files = store.verify()?;
    list(store, &files, "ok")?;
    let damaged: Vec<_> = files.iter().filter(|file| file.header.is_err()).collect();
    for file in &damaged {
        let remedy =
            if file.is_used { "verify --repair` rebuilds" } else { "clean --unused` removes" };
        remark(format_args!(
            "error: {} is unfit: `twistable tables {remedy} it",
            file.path.display()
        ));
    }
    Ok(if damaged.is_empty() { Status::Answered } else { Status::Failed })
}

/// A line for each table, with `fine` as the state of those that passed the check.
fn list(store: &Store, files: &[TableFile], fine: &str) -> Result<()> {
    let width = files.iter().map(|file| file.name.len()).max().unwrap_or(0);
    for file in files {
        let state = match &file.header {
            Ok(_) if file.is_used => fine.to_owned(),
            Ok(_) => format!("{fine}, but this version does not use it"),
            Err(fault) => format!("unfit: {fault}"),
        };
        print(&format!("{:width$}  {:>9}  {state}\n", file.name, Size(file.bytes)))?;
    }
    remark(format_args!("{} in {}", total(files), store.folder().display()));
    Ok(())
}
