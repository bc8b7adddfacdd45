//! What a table folder holds, and which of its files are ours to remove.

use std::{
    fs,
    io::{self, ErrorKind},
    path::{Path, PathBuf},
};

use super::{
    Check, Event, Fault, Folder, Header, Recipe, StoreError, Table, error::Result,
    folder::EXTENSION, partial,
};

/// How the name of a table begins if its puzzle is from a definition.
const DEFINED: &str = "puzzle-";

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
    /// Its header, or what is wrong with it.
    pub header: Result<Header, Fault>,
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
    pub fn has_only_defined(&self) -> bool {
        let paths =
            fs::read_dir(self.path()).into_iter().flatten().flatten().map(|file| file.path());
        let mut tables = paths.filter(|path| path.extension().is_some_and(|it| it == EXTENSION));
        tables.all(|path| {
            path.file_name().is_some_and(|name| name.to_string_lossy().starts_with(DEFINED))
        })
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
    let bytes = fs::metadata(&path).ok()?.len();
    let table = Table::map(&path).unwrap_or_else(|error| Err(Fault::Unreadable(error.to_string())));
    let recipe = known.iter().find(|recipe| recipe.name() == name);
    let is_on_demand = is_made_on_demand(&name);
    let table = match (recipe, table) {
        (Some(recipe), table) => table.and_then(|table| table.made_by(&**recipe)),
        (None, Ok(table)) if table.header().name == name => Ok(table),
        (None, Err(fault)) if is_on_demand => Err(fault),
        (None, Err(Fault::OtherVersion)) => Err(Fault::OtherVersion),
        (None, _) => return None,
    };
    let header = table.and_then(|table| table.checked(check)).map(|table| table.header().clone());
    Some(TableFile { name, path, bytes, is_used: recipe.is_some() || is_on_demand, header })
}

/// Users choose moves and goals freely, so no list holds the tables for all of them. Those are known
/// by the form of their names, such as `cube-find-U_R-…-solutions9` or `megaminx-…-to-U_F-pruning7-64k`,
/// and so are those of puzzles from definitions, such as `puzzle-skewb-…-distances`.
fn is_made_on_demand(name: &str) -> bool {
    let form = name.replace(|symbol: char| symbol.is_ascii_digit(), "");
    let is_hashed = form.ends_with("-solutions") || form.ends_with("-pruning-k");
    (is_hashed && (form.contains("-find-") || form.contains("-to-"))) || form.starts_with(DEFINED)
}

fn failed_at(path: &Path) -> impl FnOnce(io::Error) -> StoreError {
    |source| StoreError::File { path: path.to_owned(), source }
}
