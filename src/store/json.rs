//! Small tables that hold what a planner has worked out, as JSON and then zeros.

use serde::{Serialize, de::DeserializeOwned};

use super::{Check, Recipe, Settings, StoreError};

/// Fills such a table, and tells whether the value fits. One that does not is left out.
pub fn write_json(value: &impl Serialize, entries: &mut [u8]) -> bool {
    let json = serde_json::to_vec(value).expect("it is plain data");
    entries.get_mut(..json.len()).map(|front| front.copy_from_slice(&json)).is_some()
}

/// The value in such a table, which is built if it is missing.
pub fn load_json<T: DeserializeOwned + Default>(
    recipe: impl Recipe + 'static,
    settings: &Settings,
) -> Result<T, StoreError> {
    let table = settings.load(&[Box::new(recipe)], Check::Entries)?.swap_remove(0);
    let json = table.bytes().split(|&byte| byte == 0).next().unwrap_or_default();
    Ok(serde_json::from_slice(json).unwrap_or_default())
}
