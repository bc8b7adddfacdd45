//! The `show` command.

use std::{
    env, fs,
    io::{self, IsTerminal, Write},
    path::Path,
};

use twistable::{
    Error, Position, Puzzle, Result, Solution,
    view::{self, Picture},
};

use crate::session::{Session, Status};

#[derive(clap::Args)]
pub struct MegaminxArgs {}

impl MegaminxArgs {
    pub fn run(self, _: &Session) -> Result<Status> {
        Err(Error::Options("not built yet".into()))
    }
}

#[derive(clap::Args)]
pub struct CubeArgs {}

impl CubeArgs {
    pub fn run(self, _: &Session) -> Result<Status> {
        Err(Error::Options("not built yet".into()))
    }
}

#[derive(clap::Args)]
pub struct BoardArgs {}

impl BoardArgs {
    pub fn run(self, _: &Session) -> Result<Status> {
        Err(Error::Options("not built yet".into()))
    }
}

/// Writes one player for these titled solves, says where, and opens it if there is a browser.
pub fn present<P: Puzzle>(
    _: &Session,
    cases: &[(String, Position<P>, Solution<P>)],
    file: Option<&Path>,
) -> Result<()> {
    let pictures = cases.iter().map(|(title, at, moves)| Picture::solving(at, moves).title(title));
    present_pictures(&pictures.collect::<Vec<_>>(), P::NAME, file)
}

fn present_pictures(pictures: &[Picture], puzzle: &str, file: Option<&Path>) -> Result<()> {
    if pictures.is_empty() {
        return Ok(());
    }
    let default = format!("{puzzle}-solve.html");
    let file = file.unwrap_or(Path::new(&default));
    save(file, &view::player(pictures))?;
    open_in_browser(file.as_os_str());
    Ok(())
}

fn save(file: &Path, content: &str) -> Result<()> {
    fs::write(file, content).map_err(|source| Error::File { path: file.into(), source })?;
    writeln!(io::stderr(), "note: wrote {}", file.display()).unwrap_or_default();
    Ok(())
}

/// Only for someone at a terminal on a desktop: a script wants no window, and without a display
/// the opener would start a text browser over our output.
pub fn open_in_browser(target: &std::ffi::OsStr) {
    let has_desktop = cfg!(any(windows, target_os = "macos"))
        || ["DISPLAY", "WAYLAND_DISPLAY"].iter().any(|name| env::var_os(name).is_some());
    if has_desktop && io::stderr().is_terminal() {
        // The place has been printed, so a missing browser loses nothing.
        open::that_detached(target).unwrap_or_default();
    }
}
