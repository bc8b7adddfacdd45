//! Files that are written whole, and the browser that shows them.

use std::{
    env,
    ffi::OsStr,
    fs,
    io::{self, IsTerminal, Write},
    path::{self, Path, PathBuf},
};

use tempfile::NamedTempFile;
use twistable::{
    Error, Result,
    view::{self, Picture},
};

use super::remark;

/// Writes a player, and opens it.
pub fn play(pictures: &[Picture], file: &Path) -> Result<()> {
    save(file, &view::player(pictures))?;
    open_in_browser(file.as_os_str());
    Ok(())
}

/// Writes a whole file. If that fails, the old one stays.
pub fn save(file: &Path, content: &str) -> Result<()> {
    let write = || {
        if is_device(file) {
            return fs::write(file, content);
        }
        let (mut new, target) = replacement(file)?;
        new.write_all(content.as_bytes())?;
        new.as_file().sync_data()?;
        new.persist(target)?;
        Ok(())
    };
    write().map_err(|source| Error::File { path: file.into(), source })?;
    remark(format_args!("note: wrote {}", file.display()));
    Ok(())
}

/// Whether it is a pipe or the like, which can be written but not replaced.
fn is_device(file: &Path) -> bool {
    fs::metadata(file).is_ok_and(|old| !old.is_file() && !old.is_dir())
}

/// An empty file with the old one's permissions, and the path that it is to take, past any link.
pub fn replacement(file: &Path) -> io::Result<(NamedTempFile, PathBuf)> {
    let target = fs::canonicalize(file).or_else(|_| path::absolute(file))?;
    let create = |path: &Path| fs::File::create_new(path);
    let new = tempfile::Builder::new().make_in(target.parent().unwrap_or(&target), create)?;
    if target.exists() {
        // Opening it shows that we may write it, which a rename would not ask.
        let old = fs::File::options().append(true).open(&target)?;
        new.as_file().set_permissions(old.metadata()?.permissions())?;
    }
    Ok((new, target))
}

/// A free name beside a file, for unfinished work that must not replace it: `oll.partial.csv`.
pub fn partial_name(file: &Path) -> PathBuf {
    let named = |number: u32| {
        let mark = if number == 1 { "partial".into() } else { format!("partial-{number}") };
        file.with_extension(mark).with_added_extension(file.extension().unwrap_or_default())
    };
    (1..).map(named).find(|name| !name.exists()).expect("some name is free")
}

pub fn has_extension(file: &Path, extension: &str) -> bool {
    file.extension().is_some_and(|own| own.eq_ignore_ascii_case(extension))
}

/// Fails now, before long work, if the file could not be saved after it. It changes nothing.
pub fn check_writable(file: &Path) -> Result<()> {
    if !is_device(file) {
        replacement(file).map_err(|source| Error::File { path: file.into(), source })?;
    }
    Ok(())
}

/// Only for someone at a terminal on a desktop: a script wants no window, and without a display
/// the opener would start a text browser over our output.
pub fn open_in_browser(target: &OsStr) {
    let has_desktop = cfg!(any(windows, target_os = "macos"))
        || ["DISPLAY", "WAYLAND_DISPLAY"].iter().any(|name| env::var_os(name).is_some());
    if has_desktop && io::stderr().is_terminal() {
        // The place has been printed, so a missing browser loses nothing.
        open::that_detached(target).unwrap_or_default();
    }
}
