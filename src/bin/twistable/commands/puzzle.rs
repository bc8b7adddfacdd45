//! The commands that every puzzle has, after its name or after `puzzle FILE`.

use std::path::PathBuf;

use clap::{
    Arg, ArgMatches, Args as _, Command, FromArgMatches, Subcommand, error::ErrorKind,
    parser::ValueSource,
};
use twistable::{Result, any::Puzzle};

use super::{contest, find, info, scramble, show, solve, track};
use crate::{
    choices::{Choices, Subject},
    flags::Globals,
    status::Status,
};

#[derive(Subcommand)]
pub enum Verb {
    Solve(solve::Args),
    Shorten(solve::shorten::Args),
    Find(find::Args),
    Scramble(scramble::Args),
    Stickers(solve::stickers::Args),
    Show(show::Args),
    Info(info::InfoArgs),
    Depths(info::DepthsArgs),
    /// The megaminx's alone, so [`with_verbs`] declares it.
    #[command(skip)]
    Contest(contest::Args),
    /// Likewise the cube's.
    #[command(skip)]
    Track(track::Args),
}

/// Why one of the [`Choices`] has no meaning for a command, if it has none.
fn why_unused(verb: &str, flag: &str) -> Option<&'static str> {
    match (verb, flag) {
        ("contest" | "track", _) => Some("follows its task's own rules"),
        ("stickers", "moves" | "faces" | "any_orientation" | "plan") => Some("does not search"),
        ("find" | "depths", "plan") => Some("does not search in phases"),
        ("scramble" | "info" | "depths", "colors" | "face_order") => Some("reads no position"),
        _ => None,
    }
}

/// A puzzle, and what to do with it. The names come from the library, so clap cannot derive this.
pub struct Args {
    subject: Subject,
    verb: Verb,
}

impl Subcommand for Args {
    fn augment_subcommands(root: Command) -> Command {
        let named = Puzzle::names().map(|name| {
            Command::new(name)
                .about(format!("Solve, scramble, count or show the {name}"))
                .visible_aliases((name == "cube").then_some("3x3x3"))
                .after_help(format!(
                    "Examples:\n  twistable {name} scramble -n 5 | twistable {name} solve\n  \
                     twistable {name} show \"R U R' U'\" --solve -o solve.html"
                ))
        });
        let source = Arg::new("source")
            .required(true)
            .value_name("FILE|NAME")
            .value_parser(clap::value_parser!(PathBuf))
            .help("A .tws file, KPuzzle JSON, permutations in JSON or GAP, or a puzzle's name");
        let any = Command::new("puzzle")
            .about("The same commands for any puzzle, from its definition")
            .arg(source)
            .after_help(
                "Examples:\n  twistable puzzle my-puzzle.tws info\n  \
                 twistable puzzle my-puzzle.kpuzzle.json solve \"A B' A\" --moves A,B",
            );
        // Declaring every puzzle's flags on every run would double the program's start-up.
        root.subcommands(named.chain([any]).map(|command| command.defer(with_verbs)))
    }

    fn augment_subcommands_for_update(root: Command) -> Command {
        Self::augment_subcommands(root)
    }

    fn has_subcommand(name: &str) -> bool {
        name == "puzzle" || Puzzle::names().any(|known| known == name)
    }
}

fn choice_flags() -> Vec<Arg> {
    let flags = Choices::augment_args(Command::new("choices"));
    let shared = |flag: &Arg| flag.clone().global(true).help_heading("The puzzle");
    flags.get_arguments().map(shared).collect()
}

fn with_verbs(puzzle: Command) -> Command {
    let task = match puzzle.get_name() {
        "megaminx" => Some(contest::Args::augment_args(Command::new("contest"))),
        "cube" => Some(track::Args::augment_args(Command::new("track"))),
        _ => None,
    };
    let flags = choice_flags();
    // A flag with no meaning is left out of the help, but still parsed, so that its refusal can say why.
    let hiding_unused = |verb: Command| {
        let is_unused = |flag: &&Arg| why_unused(verb.get_name(), flag.get_id().as_str()).is_some();
        let unused = Vec::from_iter(flags.iter().filter(is_unused).map(|it| it.clone().hide(true)));
        verb.args(unused)
    };
    Verb::augment_subcommands(puzzle)
        .subcommands(task)
        .mut_subcommands(hiding_unused)
        .args(flags)
        .subcommand_required(true)
        .arg_required_else_help(true)
}

impl FromArgMatches for Args {
    fn from_arg_matches(root: &ArgMatches) -> Result<Self, clap::Error> {
        let missing = || clap::Error::new(ErrorKind::MissingSubcommand);
        let (name, puzzle) = root.subcommand().ok_or_else(missing)?;
        let (verb, own) = puzzle.subcommand().ok_or_else(missing)?;
        for id in puzzle.ids().map(clap::Id::as_str) {
            if puzzle.value_source(id) == Some(ValueSource::CommandLine)
                && let Some(reason) = why_unused(verb, id)
                && choice_flags().iter().any(|flag| flag.get_id() == id)
            {
                let flag = id.replace('_', "-");
                let message = format!("--{flag} has no meaning for `{verb}`, which {reason}");
                return Err(clap::Error::raw(ErrorKind::ArgumentConflict, message));
            }
        }
        let source = match name {
            "puzzle" => puzzle.get_one::<PathBuf>("source").ok_or_else(missing)?.clone(),
            name => name.into(),
        };
        let verb = match verb {
            "contest" => Verb::Contest(contest::Args::from_arg_matches(own)?),
            "track" => Verb::Track(track::Args::from_arg_matches(own)?),
            _ => Verb::from_arg_matches(puzzle)?,
        };
        Ok(Self { subject: Subject { source, choices: Choices::from_arg_matches(puzzle)? }, verb })
    }

    fn update_from_arg_matches(&mut self, root: &ArgMatches) -> Result<(), clap::Error> {
        *self = Self::from_arg_matches(root)?;
        Ok(())
    }
}

impl Args {
    pub fn run(self, globals: &Globals) -> Result<Status> {
        let Self { subject, verb } = self;
        match verb {
            Verb::Solve(args) => args.run(globals, &subject),
            Verb::Shorten(args) => args.run(globals, &subject),
            Verb::Find(args) => args.run(globals, &subject),
            Verb::Scramble(args) => args.run(globals, &subject),
            Verb::Stickers(args) => args.run(&subject),
            Verb::Show(args) => args.run(globals, &subject),
            Verb::Info(args) => args.run(globals, &subject),
            Verb::Depths(args) => args.run(globals, &subject),
            Verb::Contest(args) => args.run(globals),
            Verb::Track(args) => args.run(),
        }
    }
}
