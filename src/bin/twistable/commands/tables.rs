//! The `tables` command.

use std::{
    fs,
    path::{Path, PathBuf},
};

use clap::Subcommand;
use twistable::{
    Effort, Error, Metric, Options, Result,
    any::Puzzle,
    megaminx,
    table::{Size, Store, TableFile},
};

use super::find::RuleFlags;
use crate::{
    choices::{Choices, Subject},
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
        /// Rebuild the damaged tables first. Those of definitions and of chosen moves or goals are
        /// removed, for the next search that needs them to build
        #[arg(long)]
        repair: bool,
    },
    Clean(CleanArgs),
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
  twistable tables build fto --table-size 100M
  twistable tables build megaminx --tables /srv/tables")]
struct BuildArgs {
    /// Whose tables to build: a puzzle's name, or a definition [default: megaminx, cube and board]
    #[arg(value_name = "NAME|FILE")]
    puzzle: Option<PathBuf>,
    /// After the word `puzzle`, the name or the definition
    #[arg(hide = true)]
    definition: Option<PathBuf>,
    /// The effort that the tables are for
    #[arg(long, default_value = "normal", ignore_case = true, value_parser = flags::effort())]
    effort: Effort,
    /// The metric that the tables are for
    #[arg(long, default_value = "turn", ignore_case = true, value_parser = flags::metric())]
    metric: Metric,
    /// Build the tables of `solve --optimal`
    #[arg(long, conflicts_with_all = ["effort", "all", "find"], requires = "puzzle")]
    optimal: bool,
    /// Build for every effort, in turns and in steps, which takes 3.6 GB
    #[arg(long, conflicts_with_all = ["effort", "metric"])]
    all: bool,
    #[command(flatten)]
    threads: Threads,
    /// Build the largest tables that `find` can use, as any of its flags below does too, and
    /// --moves for the megaminx and the cube
    #[arg(long, conflicts_with = "all")]
    find: bool,
    #[command(flatten, next_help_heading = "The puzzle")]
    choices: Choices,
    #[command(flatten, next_help_heading = "For find")]
    rules: RuleFlags,
}

/// Remove the tables, and no other file. It is safe while other processes are solving.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  twistable tables clean
  twistable tables clean skewb
  twistable tables clean --unused --days 7")]
struct CleanArgs {
    /// Whose tables to remove: a puzzle's name, or a definition [default: all]
    #[arg(value_name = "NAME|FILE")]
    puzzle: Option<PathBuf>,
    /// After the word `puzzle`, the name or the definition
    #[arg(hide = true)]
    definition: Option<PathBuf>,
    /// Remove only the tables that other versions left, and those of definitions and of chosen moves
    /// or goals that have not been used for --days
    #[arg(long)]
    unused: bool,
    /// With --unused, how many days without use
    #[arg(long, value_name = "N", requires = "unused", default_value_t = Store::UNUSED_DAYS)]
    days: u32,
}

/// The `NAME|FILE` whose tables a command is about, which may follow the word `puzzle`.
fn source<'a>(first: Option<&'a Path>, second: Option<&'a Path>) -> Result<Option<&'a Path>> {
    match (first, second) {
        (None, _) => Ok(None),
        (Some(word), Some(source)) if word == "puzzle" => Ok(Some(source)),
        (Some(source), None) if source != "puzzle" => Ok(Some(source)),
        _ => Err(Error::Options("give one puzzle's name, or one definition".into())),
    }
}

fn is_board(source: &Path) -> bool {
    source.as_os_str().eq_ignore_ascii_case("board")
}

impl Args {
    pub fn run(self, globals: &Globals) -> Result<Status> {
        let store = || Store::new(&globals.options());
        match self.command {
            Command::Build(args) => args.run(globals.options().cancel(interrupt::cancel()))?,
            Command::List => list(&store()?, &store()?.list()?, "present")?,
            Command::Verify { repair } => return verify(&store()?, repair),
            Command::Clean(args) => args.run(&store()?)?,
            Command::Path => print(&format!("{}\n", store()?.folder().display()))?,
            Command::Manifest => print(&store()?.manifest()?)?,
            Command::Guide { metric, seed } => print(&megaminx::guide_weights(metric, seed))?,
            Command::Sequences => print(&megaminx::instant_sequences())?,
        }
        Ok(Status::Answered)
    }
}

impl CleanArgs {
    fn run(&self, store: &Store) -> Result<()> {
        let is_chosen = |file: &TableFile| !self.unused || file.is_unused(self.days);
        let of_built_in =
            |name: &str| store.clean_if(|file| file.is_of_built_in(name) && is_chosen(file));
        let of_definition =
            |name: &str| store.clean_if(|file| file.is_of_definition(name) && is_chosen(file));
        let removed = match source(self.puzzle.as_deref(), self.definition.as_deref())? {
            None => store.clean_if(is_chosen),
            Some(source) if is_board(source) => of_built_in("board"),
            Some(source) => match Puzzle::open(source) {
                Ok(puzzle) if puzzle.is_built_in() => of_built_in(puzzle.name()),
                Ok(puzzle) => of_definition(puzzle.name()),
                // A definition whose file is gone can still be named as `tables list` shows it.
                Err(error) => {
                    let name = source.to_string_lossy();
                    let is_listed = store.list()?.iter().any(|file| file.is_of_definition(&name));
                    if is_listed { of_definition(&name) } else { Err(error) }
                }
            },
        }?;
        print(&format!("removed {} from {}\n", total(&removed), store.folder().display()))
    }
}

impl BuildArgs {
    fn run(self, options: Options) -> Result<()> {
        self.threads.apply()?;
        let source = source(self.puzzle.as_deref(), self.definition.as_deref())?;
        let has_choices = self.has_find_flags() || self.choices != Choices::default();
        if has_choices && source.is_none_or(is_board) {
            return Err(Error::Options("name the puzzle that these flags are for".into()));
        }
        let usual = ["megaminx", "cube", "board"].map(Path::new);
        let mut files = Vec::new();
        for source in source.as_ref().map_or(&usual[..], std::slice::from_ref) {
            if is_board(source) {
                files.extend(Store::new(&options)?.build_board()?);
            } else {
                files.extend(self.build(source, &options)?);
            }
        }
        if files.is_empty() {
            return print("nothing to build: this effort's tables are part of the program\n");
        }
        files.sort_by(|a, b| a.name.cmp(&b.name));
        files.dedup_by(|a, b| a.name == b.name);
        print(&format!("{} ready in {}\n", total(&files), Store::new(&options)?.folder().display()))
    }

    fn has_find_flags(&self) -> bool {
        self.find || self.rules != RuleFlags::default()
    }

    fn build(&self, source: &Path, options: &Options) -> Result<Vec<TableFile>> {
        let subject = Subject { source: source.into(), choices: self.choices.clone() };
        let mut puzzle = subject.open_to_search(None)?;
        let is_for_find =
            self.has_find_flags() || (puzzle.is_built_in() && self.choices.moves.is_some());
        let rules = self.rules.read(&mut puzzle)?;
        let set = self.rules.read_set(&puzzle, &rules)?;
        let (efforts, metrics) = if self.all {
            (Effort::ALL, Metric::ALL)
        } else {
            (&[self.effort][..], &[self.metric][..])
        };
        let mut files = Vec::new();
        for &metric in metrics {
            for &effort in efforts {
                let options = options.clone().effort(effort).metric(metric).optimal(self.optimal);
                files.extend(if is_for_find {
                    puzzle.build_finder_tables(&options, &rules, set.as_ref())?
                } else {
                    puzzle.build_tables(&options)?
                });
            }
        }
        Ok(files)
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
        let remedy = match (file.is_used, file.is_on_demand) {
            (true, false) => "verify --repair` rebuilds",
            (true, true) => "verify --repair` removes",
            (false, _) => "clean --unused` removes",
        };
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
