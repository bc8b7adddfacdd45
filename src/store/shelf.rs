//! Tables that the caller stores, where there is no folder to map them from.

use std::{
    collections::HashMap,
    fmt,
    hash::{Hash, Hasher},
    path::Path,
    sync::{Arc, Mutex, PoisonError},
};

use super::{
    Check, Event, Fault, Recipe, Table, build::Builder, error::Result, file_bytes, image::Image,
    table::WeakTable,
};

/// A place for table files, such as a browser's database. It may lose or damage them at any time.
pub trait Storage: Send + Sync {
    /// The size of the file for the table of this name, if there is one.
    fn size(&self, name: &str) -> Option<u64>;

    /// Copies that file into a buffer of its size. A failure needs no report: checksums find it.
    fn read(&self, name: &str, file: &mut [u8]);

    /// Keeps a file, if it can.
    fn write(&self, name: &str, file: &[u8]);
}

/// Tables in a [`Storage`]. Each is checked whole as it is read, and built again if it is unfit.
/// The solvers that use one shelf, or its clones, share one copy of each table in memory.
#[derive(Clone)]
pub struct Shelf {
    storage: Arc<dyn Storage>,
    in_use: Arc<Mutex<HashMap<String, WeakTable>>>,
}

impl Shelf {
    /// Nothing is read yet.
    pub fn new(storage: impl Storage + 'static) -> Self {
        Self { storage: Arc::new(storage), in_use: Arc::default() }
    }

    pub(super) fn holds(&self, recipe: &dyn Recipe) -> bool {
        self.storage.size(&recipe.name()).is_some()
    }

    /// The recipes' tables, in order.
    pub(super) fn load(
        &self,
        recipes: &[&dyn Recipe],
        check: Check,
        builder: &Builder,
    ) -> Result<Vec<Table>> {
        let mut in_use = self.in_use.lock().unwrap_or_else(PoisonError::into_inner);
        let mut tables = Vec::new();
        for &recipe in recipes {
            let shared = in_use.get(&recipe.name()).and_then(WeakTable::upgrade);
            tables.push(match shared.and_then(|table| table.checked(check).ok()) {
                Some(table) => Some(table),
                None => self.fetch(recipe, builder)?,
            });
        }
        let missing = Vec::from_iter((0..recipes.len()).filter(|&at| tables[at].is_none()));
        if !missing.is_empty() {
            let wanted = Vec::from_iter(missing.iter().map(|&at| recipes[at]));
            let built = builder.build_each(&wanted, recipes, Path::new("storage"), |at, image| {
                self.storage.write(&wanted[at].name(), image.bytes());
                tables[missing[at]] = Some(Table::in_memory(image));
                Ok(())
            });
            builder.progress.tell(Event::Finished);
            built?;
        }
        let tables = Vec::from_iter(tables.into_iter().flatten());
        in_use.extend(tables.iter().map(|table| (table.header().name.clone(), table.downgrade())));
        Ok(tables)
    }

    /// `None` if the storage has no such table, or an unfit one.
    fn fetch(&self, recipe: &dyn Recipe, builder: &Builder) -> Result<Option<Table>> {
        let (name, expected) = (recipe.name(), file_bytes(&[recipe]));
        let Some(found) = self.storage.size(&name) else { return Ok(None) };
        let mut table = Err(Fault::Length { found, expected });
        if found == expected {
            let image = Image::read(recipe, |file| self.storage.read(&name, file))?;
            table = Table::new(image.into_map())
                .and_then(|table| table.made_by(recipe)?.checked(Check::Entries));
        }
        let path = Path::new(&name);
        Ok(table.inspect_err(|fault| builder.progress.tell(Event::Repairing { path, fault })).ok())
    }
}

/// A shelf equals its clones, and no other.
impl PartialEq for Shelf {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.in_use, &other.in_use)
    }
}

impl Eq for Shelf {}

impl Hash for Shelf {
    fn hash<H: Hasher>(&self, state: &mut H) {
        Arc::as_ptr(&self.in_use).hash(state);
    }
}

impl fmt::Debug for Shelf {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Shelf").finish_non_exhaustive()
    }
}
