//! When a table was last used: its file's time of access.
//!
//! Most systems keep that time themselves, to within a day, even for a reader who may not write to
//! the folder. It is also set here for those that do not. Only a file's owner may set it, so a
//! failure is no error.

use std::{
    fs::{self, File, FileTimes, Metadata},
    path::Path,
    time::{Duration, SystemTime},
};

pub const DAY: Duration = Duration::from_secs(24 * 60 * 60);

/// Notes that a search has opened the table. Most runs find a recent record, and write nothing.
pub fn record(path: &Path) {
    if fs::metadata(path).is_ok_and(|file| idle_time(&file) > DAY) {
        set_accessed(path, SystemTime::now());
    }
}

/// Takes back the use that the system has noted since `before`: to inspect a table is not to use it.
pub fn restore(path: &Path, before: &Metadata) {
    if let Ok(time) = before.accessed()
        && before.is_file()
        && idle_time(before) > DAY
    {
        set_accessed(path, time);
    }
}

/// How long ago the table was last used or built.
pub fn idle_time(file: &Metadata) -> Duration {
    let latest = file.accessed().ok().max(file.modified().ok());
    latest.and_then(|time| time.elapsed().ok()).unwrap_or_default()
}

fn set_accessed(path: &Path, time: SystemTime) {
    // Windows sets the times only of a file that is open for writing.
    if let Ok(file) = File::options().read(true).write(cfg!(windows)).open(path) {
        file.set_times(FileTimes::new().set_accessed(time)).ok();
    }
}
