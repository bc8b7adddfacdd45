//! Tables that are built once, kept in files or in memory, and used in place. The store knows no
//! puzzle: a [`Recipe`] tells it all that it needs.

mod build;
mod error;
mod folder;
mod header;
mod image;
mod inventory;
mod json;
mod lock;
mod pages;
mod partial;
mod progress;
mod recipe;
mod settings;
mod shelf;
mod table;
#[cfg(test)]
mod tests;
mod usage;

pub use error::{StoreError, TableError};
pub use folder::Folder;
pub use header::{Fault, HEADER_BYTES, Header};
pub use inventory::{TableFile, name_prefix};
pub use json::{load_json, write_json};
pub use progress::{Event, Meter, Progress};
pub use recipe::{Recipe, bytes_of, file_bytes, shared};
pub use settings::{Location, Settings};
pub use shelf::{Shelf, Storage};
pub use table::{Check, Table};
