//! Where tables live, and who hears about them.

use std::{env, path::PathBuf};

use etcetera::BaseStrategy;

use super::{
    Check, Folder, Progress, Recipe, Shelf, Table, TableError, build::Builder, error::Result,
};
use crate::base::Cancel;

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub enum Location {
    /// The folder that `TWISTABLE_TABLES` names, or else one in the user's cache.
    #[default]
    Usual,
    Folder(PathBuf),
    /// Nothing is read or written, so the tables are built each time that they are opened.
    Memory,
    Shelf(Shelf),
}

#[derive(Clone, Debug, Default)]
pub struct Settings {
    pub location: Location,
    pub progress: Progress,
    pub cancel: Cancel,
}

impl Settings {
    /// `None` for tables in memory or on a shelf. Nothing is read or created yet.
    pub fn folder(&self) -> Result<Option<Folder>, TableError> {
        let path = match &self.location {
            Location::Usual => usual_folder().ok_or(TableError::NoFolder)?,
            Location::Folder(path) => path.clone(),
            Location::Memory | Location::Shelf(_) => return Ok(None),
        };
        Ok(Some(Folder::new(path, self.builder())))
    }

    /// The recipes' tables, in order. Those that are missing or unfit are built.
    pub fn load(&self, recipes: &[Box<dyn Recipe>], check: Check) -> Result<Vec<Table>> {
        if recipes.is_empty() {
            return Ok(Vec::new());
        }
        let recipes = Vec::from_iter(recipes.iter().map(Box::as_ref));
        if let Location::Shelf(shelf) = &self.location {
            return shelf.load(&recipes, check, &self.builder());
        }
        match self.folder()? {
            Some(folder) => folder.load(&recipes, check),
            None => self.builder().in_memory(&recipes),
        }
    }

    /// Whether a recipe's table is stored, fit or not. `None` if no table can be.
    pub fn holds(&self, recipe: &dyn Recipe) -> Option<bool> {
        if let Location::Shelf(shelf) = &self.location {
            return Some(shelf.holds(recipe));
        }
        // A missing folder is reported when a table is first wanted from it.
        Some(self.folder().ok()??.path_of(recipe).exists())
    }

    fn builder(&self) -> Builder {
        Builder { progress: self.progress.clone(), cancel: self.cancel.clone() }
    }
}

fn usual_folder() -> Option<PathBuf> {
    match env::var_os("TWISTABLE_TABLES").filter(|name| !name.is_empty()) {
        Some(named) => Some(named.into()),
        None => Some(cache_folder()?.join("twistable")),
    }
}

fn cache_folder() -> Option<PathBuf> {
    match etcetera::choose_base_strategy() {
        Ok(folders) => Some(folders.cache_dir()),
        // It asks for a home folder even where the variable makes that needless.
        Err(_) => env::var_os("XDG_CACHE_HOME").map(PathBuf::from).filter(|it| it.is_absolute()),
    }
}
