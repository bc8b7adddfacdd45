//! `find` for a puzzle from a definition.

use twistable::{
    Error, Result,
    notation::InputError,
    puzzle::{Definition, Finder, Rules},
    view::PlainSheet,
};

use super::{
    Common,
    cases::Outcome,
    listing::{Label, Listing},
};
use crate::{
    flags::Globals,
    input::Input,
    interrupt,
    output::files::{self, has_extension},
    status::Status,
};

/// Find every short algorithm for a case, or for a whole set, in the moves that you choose.
#[derive(clap::Args)]
#[command(
    mut_arg("position", |it| it.help("A scramble, a KPattern's JSON, or a .txt, .json or .scr file [default: standard input]")),
    mut_arg("set", |it| it.value_name("ALGORITHMS").help("All the cases that these algorithms make, with commas between them")),
    mut_arg("case", |it| it.help("Only this case of the set, by its number")),
    mut_arg("moves", |it| it.help("Names, as in R,U,F, or single moves, as in U,D,R2,L2 [default: the definition's]")),
    mut_arg("goal", |it| it.value_name("ORBITS|PATTERN").help("Where to end: the orbits that matter, as in EDGES:twists,CORNERS:0-3, or a position or pattern [default: solved]")),
    mut_arg("output", |it| it.help("Also write a sheet: a .html page, or a .csv table")),
    after_help = "\
Examples:
  twistable puzzle 2x2x2 find \"R U2 R' U' R U' R'\" --moves R,U --auf --slack 2
  twistable puzzle fto find \"R U' BL D F'\" --goal CORNERS
  twistable puzzle pyraminx find --set \"R' L R L' U L' U' L\" --moves U,L,R -o sheet.csv"
)]
pub struct Args {
    #[command(flatten)]
    common: Common,
}

type Rows = Listing<(String, Outcome)>;

impl Args {
    pub fn run(self, globals: &Globals, definition: &Definition) -> Result<Status> {
        let (common, flags) = (&self.common, &self.common.rules);
        let input = common.input()?;
        common.threads.apply()?;
        let mut rules = Rules::default().auf(flags.auf);
        if flags.set.is_some() {
            rules = rules.for_set();
        }
        rules = flags.cost.iter().fold(rules, Rules::costs);
        rules = common.ease.iter().fold(rules, Rules::ease);
        if let Some(goal) = &flags.goal {
            rules = rules.goal(Input::open(Some(goal), None)?.defined_entries().only()?.text);
        }
        let options = globals.options().metric(common.metric).cancel(interrupt::cancel());
        let finder = Finder::open(options, definition, &rules)?;
        common.check_output(input.as_ref())?;

        let mut listing = Rows::new(common.json, common.output.is_some());
        let outcome = match input {
            Some(input) => {
                common.each_entry(input, Input::defined_entries, &mut listing, |entry, listing| {
                    let algorithms =
                        finder.find(&definition.position(&entry.text)?, &common.limits());
                    common.list(Label::Line(entry.line), algorithms, listing, |found| {
                        (format!("line {}", entry.line), found)
                    })
                })
            }
            None => self.each_of_set(&finder, &mut listing),
        };
        // What Ctrl-C cut short is still worth a sheet.
        if let Some(path) = common.output.as_ref().filter(|_| !listing.rows.is_empty()) {
            let sheet = PlainSheet { title: &flags.title(definition.name()), rows: &listing.rows };
            files::save(
                path,
                &if has_extension(path, "csv") { sheet.csv() } else { sheet.html() },
            )?;
        }
        outcome.map(|()| listing.status)
    }

    fn each_of_set(&self, finder: &Finder, listing: &mut Rows) -> Result<()> {
        let (common, flags) = (&self.common, &self.common.rules);
        let cases =
            finder.cases(flags.set.as_deref().unwrap_or_default(), flags.case.as_deref())?;
        listing.has_headings = cases.len() > 1;
        for (name, case) in cases {
            let label = Label::Name(&name);
            listing.begin(label)?;
            let algorithms = finder.find(&case, &common.limits().ranked(true));
            match common.list(label, algorithms, listing, |found| (name.clone(), found)) {
                Err(Error::Unsolved(why)) => {
                    listing.refuse(label, &InputError::new(why.to_string()))?
                }
                outcome => outcome?,
            }
        }
        Ok(())
    }
}
