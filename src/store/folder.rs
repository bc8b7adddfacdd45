//! The table folder: opens what is there, and builds what is missing or unfit.

use std::{
    fs,
    io::{self, ErrorKind},
    path::{Path, PathBuf},
    thread,
    time::Duration,
};

use super::{
    Check, Event, Fault, Recipe, StoreError, Table, TableError,
    build::Builder,
    error::Result,
    file_bytes,
    image::Image,
    lock::Lock,
    partial::{self, Partial},
    usage,
};
use crate::base::memory;

pub(super) const EXTENSION: &str = "table";
/// How often a waiting process tries the lock, and looks for cancellation.
const LOCK_POLL: Duration = Duration::from_millis(25);
/// Complete tables smaller than this are opened without asking whether they fit in memory.
const SURELY_FITS: u64 = 64 << 20;

/// What the folder holds for one recipe.
enum Stored {
    Fit(Table),
    Unfit(Fault),
    Missing,
}

#[derive(Clone, Debug)]
pub struct Folder {
    path: PathBuf,
    pub(super) builder: Builder,
}

impl Folder {
    pub(super) fn new(path: PathBuf, builder: Builder) -> Self {
        Self { path, builder }
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn path_of(&self, recipe: &dyn Recipe) -> PathBuf {
        self.path.join(format!("{}.{EXTENSION}", recipe.name()))
    }

    /// The recipes' tables, in order. If they are all there and fit, nothing is locked or built.
    pub(super) fn load(&self, recipes: &[&dyn Recipe], check: Check) -> Result<Vec<Table>> {
        let tables = self.open_all(recipes, check).map_err(|error| match error {
            // The system refused one table, but the need is for them all.
            StoreError::Table(TableError::Memory { available: None, .. }) => {
                TableError::Memory { needed: file_bytes(recipes), available: None }.into()
            }
            other => other,
        })?;
        recipes.iter().for_each(|&recipe| usage::record(&self.path_of(recipe)));
        Ok(tables)
    }

    fn open_all(&self, recipes: &[&dyn Recipe], check: Check) -> Result<Vec<Table>> {
        let mut tables = Vec::new();
        for &recipe in recipes {
            let Stored::Fit(table) = self.find(recipe, check)? else {
                let built = self.complete(recipes, check);
                self.builder.progress.tell(Event::Finished);
                return built;
            };
            tables.push(table);
        }
        // The system can drop a mapped file's pages and read them again, so this is only slow.
        let needed = file_bytes(recipes);
        if needed > SURELY_FITS
            && let Some(available) = memory::available()
            && available < needed
        {
            self.builder.progress.tell(Event::ShortOfMemory { needed, available });
        }
        Ok(tables)
    }

    fn find(&self, recipe: &dyn Recipe, check: Check) -> Result<Stored> {
        let table = match Table::map(&self.path_of(recipe)) {
            Ok(table) => table.and_then(|table| table.made_by(recipe)),
            Err(error) => match error.kind() {
                ErrorKind::NotFound | ErrorKind::NotADirectory => return Ok(Stored::Missing),
                ErrorKind::OutOfMemory => {
                    return Err(TableError::Memory { needed: recipe.bytes(), available: None })?;
                }
                _ => Err(Fault::Unreadable(error.to_string())),
            },
        };
        Ok(table.and_then(|table| table.checked(check)).map_or_else(Stored::Unfit, Stored::Fit))
    }

    fn complete(&self, recipes: &[&dyn Recipe], check: Check) -> Result<Vec<Table>> {
        let lock = fs::create_dir_all(&self.path).and_then(|()| self.wait_for_lock());
        // Look again now: whoever held the lock has probably built them.
        let mut wanted = Vec::new();
        for &recipe in recipes {
            match self.find(recipe, check)? {
                Stored::Fit(_) => continue,
                Stored::Unfit(fault) => {
                    let path = self.path_of(recipe);
                    self.builder.progress.tell(Event::Repairing { path: &path, fault: &fault });
                }
                Stored::Missing => {}
            }
            wanted.push(recipe);
        }
        // Held until the tables are open, or a waiting `clean` could remove them first.
        let _held;
        if !wanted.is_empty() {
            let needed = file_bytes(&wanted);
            let lock = lock.map_err(|error| self.write_error(&self.path, needed, error))?;
            _held = lock.ok_or(StoreError::Cancelled)?;
            partial::sweep(&self.path, |_| false);
            self.require_disk(needed)?;
            self.builder.build_each(&wanted, recipes, &self.path, |index, image| {
                let (path, left) = (self.path_of(wanted[index]), file_bytes(&wanted[index..]));
                let published = self.publish(wanted[index], image, check);
                Ok(published.map_err(|error| self.write_error(&path, left, error))?)
            })?;
        }
        let reopen = |recipe: &dyn Recipe| match self.find(recipe, Check::Header)? {
            Stored::Fit(table) => Ok(table),
            Stored::Unfit(_) | Stored::Missing => Err(TableError::Unrepairable.into()),
        };
        recipes.iter().map(|&recipe| reopen(recipe)).collect()
    }

    /// Writes a table's file, unless a builder that the lock did not keep out gets there first.
    fn publish(&self, recipe: &dyn Recipe, image: Image, check: Check) -> io::Result<()> {
        let (name, is_there) =
            (recipe.name(), || matches!(self.find(recipe, check), Ok(Stored::Fit(_))));
        let published = Partial::write(&self.path, &name, image).and_then(|partial| {
            // Replacing a file on a network takes it from under the hosts that have it mapped.
            if is_there() { Ok(()) } else { partial.publish(&self.path_of(recipe)) }
        });
        // Whoever finishes first removes the others' partial files, and that is no failure of theirs.
        if published.is_err() && !is_there() {
            return published;
        }
        partial::sweep(&self.path, |table| table == name);
        Ok(())
    }

    /// `None` if the caller cancels first.
    pub(super) fn wait_for_lock(&self) -> io::Result<Option<Lock>> {
        let mut lock = Lock::try_take(&self.path)?;
        if lock.is_none() {
            self.builder.progress.tell(Event::Waiting { folder: &self.path });
        }
        while lock.is_none() && !self.builder.cancel.is_requested() {
            thread::sleep(LOCK_POLL);
            lock = Lock::try_take(&self.path)?;
        }
        Ok(lock)
    }

    fn require_disk(&self, needed: u64) -> Result<(), TableError> {
        match free_space(&self.path) {
            Some(available) if available < needed => {
                Err(TableError::DiskFull { folder: self.path.clone(), needed, available })
            }
            _ => Ok(()),
        }
    }

    fn write_error(&self, path: &Path, needed: u64, source: io::Error) -> TableError {
        match self.require_disk(needed) {
            Err(full) if source.kind() == ErrorKind::StorageFull => full,
            _ => TableError::Unwritable { path: path.to_owned(), needed, source },
        }
    }
}

/// `None` if the file system does not say. Some, such as FUSE's and ramfs, report no blocks at all.
#[cfg(not(target_family = "wasm"))]
fn free_space(folder: &Path) -> Option<u64> {
    let disk = fs4::statvfs(folder).ok()?;
    (disk.total_space() > 0).then(|| disk.available_space())
}

#[cfg(target_family = "wasm")]
fn free_space(_: &Path) -> Option<u64> {
    None
}
