//! A table's file while it is being written.
//!
//! On a shared folder the lock may not reach other hosts, so each builder writes under a name of its
//! own, and nobody can tell a dead builder's file from a live one's. A file is therefore removed
//! only once it is of no use: its table is in place, or it has long stopped growing.

use std::{
    fs::{self, File},
    io,
    path::{Path, PathBuf},
    time::Duration,
};

use super::image::Image;

/// Far longer than a live builder pauses in one file, with room for hosts' clocks that differ.
const ABANDONED_AFTER: Duration = Duration::from_secs(15 * 60);

/// `twistable.TABLE.NUMBER.partial`, which is removed when this is dropped.
pub struct Partial {
    path: PathBuf,
}

impl Partial {
    pub fn write(folder: &Path, table: &str, image: Image) -> io::Result<Self> {
        let path = folder.join(new_name(table));
        let mut file = File::create_new(&path)?;
        let partial = Self { path };
        image.write_to(&mut file)?;
        Ok(partial)
    }

    /// Puts the file in place whole or not at all. Whoever has mapped the old one keeps it.
    pub fn publish(self, path: &Path) -> io::Result<()> {
        match fs::rename(&self.path, path) {
            Err(_) if cfg!(windows) && path.is_file() => {
                remove_table(path)?;
                fs::rename(&self.path, path)
            }
            renamed => renamed,
        }
    }
}

impl Drop for Partial {
    fn drop(&mut self) {
        // What cannot be removed now, a later builder removes.
        fs::remove_file(&self.path).ok();
    }
}

/// Frees a table's name. Whoever has mapped the file keeps it.
pub fn remove_table(path: &Path) -> io::Result<()> {
    if !cfg!(windows) {
        return fs::remove_file(path);
    }
    // Windows neither replaces nor removes a file that is mapped, but it does rename one. Named as a
    // partial file, it goes now if it can, or else in a later sweep.
    let table = path.file_stem().unwrap_or_default().to_string_lossy();
    let leftover = Partial { path: path.with_file_name(new_name(&table)) };
    fs::rename(path, &leftover.path)
}

/// Removes the partial files that are abandoned, and those whose table `is_needless`.
pub fn sweep(folder: &Path, is_needless: impl Fn(&str) -> bool) {
    // A leftover is in nobody's way, so failing to remove it is no error.
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        if let Some(table) = entry.file_name().to_str().and_then(table_of)
            && (is_needless(table) || is_abandoned(&entry))
        {
            fs::remove_file(entry.path()).ok();
        }
    }
    // The first release wrote every table under this name.
    fs::remove_file(folder.join("twistable.partial")).ok();
}

fn new_name(table: &str) -> String {
    format!("twistable.{table}.{:016x}.partial", fastrand::u64(..))
}

fn table_of(file_name: &str) -> Option<&str> {
    let middle = file_name.strip_prefix("twistable.")?.strip_suffix(".partial")?;
    let (table, number) = middle.rsplit_once('.')?;
    (number.len() == 16 && u64::from_str_radix(number, 16).is_ok()).then_some(table)
}

fn is_abandoned(entry: &fs::DirEntry) -> bool {
    let written = entry.metadata().and_then(|metadata| metadata.modified());
    written.is_ok_and(|time| time.elapsed().is_ok_and(|age| age > ABANDONED_AFTER))
}
