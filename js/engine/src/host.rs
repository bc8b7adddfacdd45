//! What the module imports from JavaScript: `src/worker/engine.js` is the other side.
//!
//! All bytes cross as an address and a length in the module's memory, and the host touches them
//! only during the call.

use serde_json::Value;
use twistable::table::Storage;

#[link(wasm_import_module = "host")]
unsafe extern "C" {
    fn receive(bytes: *mut u8, length: usize);
    fn send(json: *const u8, length: usize);
    fn fill_random(bytes: *mut u8, length: usize);
    /// Negative if there is no such table.
    fn table_size(name: *const u8, name_length: usize) -> f64;
    fn read_table(name: *const u8, name_length: usize, file: *mut u8, length: usize);
    fn write_table(name: *const u8, name_length: usize, file: *const u8, length: usize);
}

/// The message that the host has ready.
pub fn message(length: usize) -> Vec<u8> {
    let mut bytes = vec![0; length];
    // SAFETY: the host writes no more than this buffer.
    unsafe { receive(bytes.as_mut_ptr(), length) };
    bytes
}

pub fn tell(message: &Value) {
    let json = message.to_string();
    // SAFETY: the host only reads the text.
    unsafe { send(json.as_ptr(), json.len()) }
}

/// 256 bits from `crypto.getRandomValues`.
pub fn random_key() -> [u8; 32] {
    let mut key = [0; 32];
    // SAFETY: the host writes no more than this buffer.
    unsafe { fill_random(key.as_mut_ptr(), key.len()) };
    key
}

/// Wherever the host keeps tables.
pub struct HostStorage;

impl Storage for HostStorage {
    fn size(&self, name: &str) -> Option<u64> {
        // SAFETY: the host only reads the name.
        let size = unsafe { table_size(name.as_ptr(), name.len()) };
        (size >= 0.0).then_some(size as u64)
    }

    fn read(&self, name: &str, file: &mut [u8]) {
        // SAFETY: the host reads the name, and writes no more than this buffer.
        unsafe { read_table(name.as_ptr(), name.len(), file.as_mut_ptr(), file.len()) }
    }

    fn write(&self, name: &str, file: &[u8]) {
        // SAFETY: the host only reads both.
        unsafe { write_table(name.as_ptr(), name.len(), file.as_ptr(), file.len()) }
    }
}
