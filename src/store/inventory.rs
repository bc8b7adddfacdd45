//! What a table folder holds, and which of its files are ours to remove.

use std::{
    fs,
    io::{self, ErrorKind},
    path::{Path, PathBuf},
    time::Duration,
};

use super::{
    Check, Event, Fault, Folder, Header, Recipe, StoreError, Table, error::Result,
    folder::EXTENSION, partial, usage,
};

/// How the name of a table begins if its puzzle is from a definition.
const DEFINITION_PREFIX: &str = "puzzle-";

/// How the names of all the tables of a definition with this name begin.
pub fn name_prefix(definition: &str) -> String {
    let letters = definition.chars().filter(char::is_ascii_alphanumeric).take(24);
    format!("{DEFINITION_PREFIX}{}-", String::from_iter(letters).to_lowercase())
}

/// One table in a folder.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct TableFile {
    /// The file's stem.
    pub name: String,
    /// The file.
    pub path: PathBuf,
    /// The size of the file.
    pub bytes: u64,
    /// Whether this version has a table of that name. If not, another version left it.
    pub is_used: bool,
    /// Whether it is for a definition, or for chosen moves or goals, so that only the search that
    /// needs it can build it.
    pub is_on_demand: bool,
    /// How long ago it was last used or built, to within a day.
    pub idle_time: Duration,
    /// Its header, or what is wrong with it.
    pub header: Result<Header, Fault>,
}

impl TableFile {
    /// Whether another version left it, or it is built on demand and has been idle for so many days.
    pub fn is_unused(&self, days: u32) -> bool {
        !self.is_used || (self.is_on_demand && self.idle_time >= usage::DAY * days)
    }

    /// Whether it is a table of the built-in puzzle with this name, its finder's included.
    pub fn is_of_built_in(&self, name: &str) -> bool {
        self.name.split('-').next() == Some(name)
    }

    /// Whether it is a table of any definition with this name, however that has been edited since.
    pub fn is_of_definition(&self, name: &str) -> bool {
        self.name.starts_with(&name_prefix(name))
    }
}

impl Folder {
    /// The folder's tables, by name: the files that a known recipe names, and those that say that
    /// they are tables of another version. A renamed copy of a table is the user's.
    pub fn inventory(&self, known: &[Box<dyn Recipe>], check: Check) -> Result<Vec<TableFile>> {
        let listing = match fs::read_dir(self.path()) {
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(Vec::new()),
            listing => listing.map_err(failed_at(self.path()))?,
        };
        let mut files = Vec::new();
        for entry in listing {
            files.extend(inspect(entry.map_err(failed_at(self.path()))?.path(), known, check));
        }
        files.sort_by(|a, b| a.name.cmp(&b.name));
        Ok(files)
    }

    /// Whether it has no table but those of puzzles from definitions, which need no `known` recipes.
    pub fn has_only_definitions(&self) -> bool {
        let paths =
            fs::read_dir(self.path()).into_iter().flatten().flatten().map(|file| file.path());
        let mut tables = paths.filter(|path| path.extension().is_some_and(|it| it == EXTENSION));
        tables.all(|path| {
            path.file_name()
                .is_some_and(|name| name.to_string_lossy().starts_with(DEFINITION_PREFIX))
        })
    }

    /// Removes the damaged ones of these `files` that no recipe here can rebuild, and says so.
    pub fn remove_damaged(&self, files: &[TableFile]) -> Result<()> {
        for file in files.iter().filter(|file| file.is_on_demand) {
            if let Err(fault) = &file.header
                && !self.remove(&[], |other| other.name == file.name)?.is_empty()
            {
                self.builder.progress.tell(Event::Removed { path: &file.path, fault });
            }
        }
        Ok(())
    }

    /// Unlinks the tables that are `chosen`, and whatever a killed build left. Processes that have
    /// them mapped keep their maps, and a build under way is waited for.
    pub fn remove(
        &self,
        known: &[Box<dyn Recipe>],
        chosen: impl Fn(&TableFile) -> bool,
    ) -> Result<Vec<TableFile>> {
        let lock = self.wait_for_lock();
        self.builder.progress.tell(Event::Finished);
        if let Ok(Some(_)) = lock {
            partial::sweep(self.path(), |_| true);
        }
        let mut files = self.inventory(known, Check::Header)?;
        files.retain(|file| chosen(file) && !file.path.is_dir());
        if !files.is_empty() {
            let _lock = lock.map_err(failed_at(self.path()))?.ok_or(StoreError::Cancelled)?;
            for file in &files {
                partial::remove_table(&file.path).map_err(failed_at(&file.path))?;
            }
        }
        Ok(files)
    }
}

fn inspect(path: PathBuf, known: &[Box<dyn Recipe>], check: Check) -> Option<TableFile> {
    path.extension().filter(|&extension| extension == EXTENSION)?;
    let name = path.file_stem()?.to_str()?.to_owned();
    let before = fs::metadata(&path).ok()?;
    let table = Table::map(&path).unwrap_or_else(|error| Err(Fault::Unreadable(error.to_string())));
    usage::restore(&path, &before);
    let recipe = known.iter().find(|recipe| recipe.name() == name);
    let is_on_demand = recipe.is_none() && is_made_on_demand(&name);
    let table = match (recipe, table) {
        (Some(recipe), table) => table.and_then(|table| table.made_by(&**recipe)),
        (None, Ok(table)) if table.header().name == name => Ok(table),
        (None, Err(fault)) if is_on_demand => Err(fault),
        (None, Err(Fault::OtherVersion)) => Err(Fault::OtherVersion),
        (None, _) => return None,
    };
    let header = table.and_then(|table| table.checked(check)).map(|table| table.header().clone());
    let (bytes, idle_time) = (before.len(), usage::idle_time(&before));
    let is_used = recipe.is_some() || is_on_demand;
    Some(TableFile { name, path, bytes, is_used, is_on_demand, idle_time, header })
}

/// Users choose moves and goals freely, so no list holds the tables for all of them. Those are known
/// by the form of their names, such as `cube-find-U_R-…-solutions9` or `megaminx-…-to-U_F-pruning7-64k`,
/// and so are those of puzzles from definitions, such as `puzzle-skewb-…-distances`.
fn is_made_on_demand(name: &str) -> bool {
    let form = name.replace(|symbol: char| symbol.is_ascii_digit(), "");
    let is_hashed = form.ends_with("-solutions") || form.ends_with("-pruning-k");
    (is_hashed && (form.contains("-find-") || form.contains("-to-")))
        || form.starts_with(DEFINITION_PREFIX)
}

fn failed_at(path: &Path) -> impl FnOnce(io::Error) -> StoreError {
    |source| StoreError::File { path: path.to_owned(), source }
}
