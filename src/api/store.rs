//! Looking after a table folder. The folder itself knows no puzzle, so it is told here which files
//! are ours.

use std::{fmt::Write, path::Path};

use super::{
    Error, Options, Puzzle, Result, Solver,
    find::{Finder, Rules, Set},
};
use crate::{
    model::Metric,
    puzzles::{board, cube::Cube, megaminx::Megaminx},
    search::{SearchOptions, Solvable},
    store::{Check, Folder, Header, Recipe, TableFile},
};

const MANIFEST_HEADING: &str = "\
# Written by `twistable tables manifest`. A line holds a table's name, the hash of its definition,
# the size and checksum of its entries, and how many lie at each depth.
";

/// The tables of every plan. One that several plans share appears once.
fn every_recipe() -> Result<Vec<Box<dyn Recipe>>> {
    let mut recipes = board::recipes();
    for &metric in Metric::ALL {
        let options = SearchOptions { metric, table_size: Some(u64::MAX), ..Default::default() };
        for plan in Megaminx::plans(&options)?.into_iter().chain(Cube::plans(&options)?) {
            recipes.extend(plan.recipes());
        }
    }
    for &metric in Metric::OF_CUBE {
        let is_optimal = !metric.is_axial();
        for plan in Cube::plans(&SearchOptions { metric, is_optimal, ..SearchOptions::default() })?
        {
            recipes.extend(plan.recipes());
        }
    }
    recipes.sort_by_cached_key(|recipe| recipe.name());
    recipes.dedup_by_key(|recipe| recipe.name());
    Ok(recipes)
}

/// A table folder.
///
/// A [`Solver`](crate::Solver) looks after its own tables. This is for listing, verifying and
/// removing them, and for building them ahead of time.
///
/// ```
/// use twistable::{Options, table::Store};
///
/// let folder = tempfile::tempdir()?;
/// let store = Store::new(&Options::default().tables(folder.path()))?;
/// store.build_board()?;
/// assert!(store.verify()?.iter().all(|file| file.header.is_ok()));
/// assert_eq!(store.clean()?.len(), 1);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Store {
    folder: Folder,
    options: Options,
}

impl Store {
    /// How long [`clean_unused`](Self::clean_unused) keeps a table that no search opens.
    pub const UNUSED_DAYS: u32 = 30;

    /// The folder that solvers with these options use. Nothing is read or created yet.
    pub fn new(options: &Options) -> Result<Self> {
        let Some(folder) = options.store.folder()? else {
            return Err(Error::Options("tables in memory or on a shelf have no folder".into()));
        };
        Ok(Self { folder, options: options.clone() })
    }

    /// Where the tables are kept.
    pub fn folder(&self) -> &Path {
        self.folder.path()
    }

    /// Verifies a puzzle's tables for the options' effort, metric and table size, and builds those
    /// that are missing or damaged. Returns them all.
    pub fn build<P: Puzzle>(&self) -> Result<Vec<TableFile>> {
        self.provide(&Solver::<P>::plan(&self.options)?.recipes())
    }

    /// As [`build`](Self::build), for the largest tables that a finder with these rules can use on
    /// single cases, or on a set.
    pub fn build_finder<P: Puzzle>(
        &self,
        rules: &Rules<P>,
        set: Option<&Set<P>>,
    ) -> Result<Vec<TableFile>> {
        self.provide(&Finder::open(self.options.clone(), rules)?.recipes(set)?)
    }

    /// As [`build`](Self::build), for the magic board.
    pub fn build_board(&self) -> Result<Vec<TableFile>> {
        self.provide(&board::recipes())
    }

    /// The tables in the folder, with their headers and lengths checked.
    pub fn list(&self) -> Result<Vec<TableFile>> {
        // Working out every plan takes as long as building a small puzzle's table.
        let known = if self.folder.has_only_definitions() { Vec::new() } else { every_recipe()? };
        Ok(self.folder.inventory(&known, Check::Header)?)
    }

    /// The tables in the folder, with every byte checked.
    pub fn verify(&self) -> Result<Vec<TableFile>> {
        Ok(self.folder.inventory(&every_recipe()?, Check::Entries)?)
    }

    /// Rebuilds the damaged tables in the folder, and returns them. Those that are built
    /// [on demand](TableFile::is_on_demand) are removed instead, each with an
    /// [`Event::Removed`](crate::table::Event::Removed), for the next search that needs them to build.
    pub fn repair(&self) -> Result<Vec<TableFile>> {
        let files = self.verify()?;
        let mut recipes = every_recipe()?;
        recipes.retain(|recipe| {
            files.iter().any(|file| file.header.is_err() && file.name == recipe.name())
        });
        self.folder.remove_damaged(&files)?;
        self.provide(&recipes)
    }

    /// Removes the tables, and no other file, and returns what they were. It is safe while other
    /// processes are solving.
    pub fn clean(&self) -> Result<Vec<TableFile>> {
        Ok(self.folder.remove(&every_recipe()?, |_| true)?)
    }

    /// As [`clean`](Self::clean), for only the tables that are `chosen`.
    pub fn clean_if(&self, chosen: impl Fn(&TableFile) -> bool) -> Result<Vec<TableFile>> {
        Ok(self.folder.remove(&every_recipe()?, chosen)?)
    }

    /// As [`clean`](Self::clean), for only the tables that have been [unused](TableFile::is_unused)
    /// for [`UNUSED_DAYS`](Self::UNUSED_DAYS).
    pub fn clean_unused(&self) -> Result<Vec<TableFile>> {
        self.clean_if(|file| file.is_unused(Self::UNUSED_DAYS))
    }

    /// The sizes, checksums and depth histograms that the folder's headers record, a line each.
    /// Tables are the same on every machine, so any two manifests can be compared. Those for
    /// chosen moves or goals are left out.
    pub fn manifest(&self) -> Result<String> {
        let mut text = String::from(MANIFEST_HEADING);
        let known = every_recipe()?;
        let is_known = |file: &TableFile| known.iter().any(|recipe| recipe.name() == file.name);
        let used = self.list()?.into_iter().filter(is_known);
        for header in used.filter_map(|file| file.header.ok()) {
            let Header { name, definition, bytes, checksum, histogram } = header;
            writeln!(text, "{name} {definition:016x} {bytes} {checksum:016x} {histogram:?}")
                .expect("a string takes any text");
        }
        Ok(text)
    }

    pub(super) fn provide(&self, recipes: &[Box<dyn Recipe>]) -> Result<Vec<TableFile>> {
        self.options.store.load(recipes, Check::Entries)?;
        let mut files = self.folder.inventory(recipes, Check::Header)?;
        files.retain(|file| recipes.iter().any(|recipe| recipe.name() == file.name));
        Ok(files)
    }
}
