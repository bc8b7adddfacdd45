//! Pictures as files, and the browser that shows them.

use std::{
    env,
    ffi::OsStr,
    fs,
    io::{self, IsTerminal},
    path::Path,
};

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

pub fn save(file: &Path, content: &str) -> Result<()> {
    fs::write(file, content).map_err(|source| Error::File { path: file.into(), source })?;
    remark(format_args!("note: wrote {}", file.display()));
    Ok(())
}

pub fn has_extension(file: &Path, extension: &str) -> bool {
    file.extension().is_some_and(|own| own.eq_ignore_ascii_case(extension))
}

/// Fails now, before long work, if the file could not be saved after it. It changes nothing.
pub fn check_writable(file: &Path) -> Result<()> {
    let checked = if file.exists() {
        fs::OpenOptions::new().append(true).open(file).map(drop)
    } else {
        fs::File::create(file).and_then(|_| fs::remove_file(file))
    };
    checked.map_err(|source| Error::File { path: file.into(), source })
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
