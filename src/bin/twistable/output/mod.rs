//! All that the program writes: answers, notes, progress bars and players.

mod answer;
mod answers;
mod destination;
pub mod files;
mod gallery;
pub mod overlap;
mod printer;
mod progress;
mod resume;
mod rows;
mod sheet;
mod style;
pub mod tables;

use std::{
    fmt::Display,
    io::{self, Write},
};

pub use answer::{Answer, SEPARATOR};
pub use answers::{Answers, Mark};
pub use destination::Destination;
pub use gallery::Gallery;
pub use printer::Printer;
pub use progress::{depth_progress, length_progress, table_progress};
pub use resume::Kept;
pub use rows::Row;
pub use sheet::Output;
pub use style::Style;
use twistable::{Error, Result};

/// Writes to standard output, and flushes it.
pub fn print(text: &str) -> Result<()> {
    let mut out = io::stdout().lock();
    let written = out.write_all(text.as_bytes()).and_then(|()| out.flush());
    written.map_err(|source| Error::File { path: "standard output".into(), source })
}

/// Writes a line to standard error. If that fails, there is nowhere left to say so.
pub fn remark(line: impl Display) {
    io::stderr().write_all(format!("{line}\n").as_bytes()).ok();
}

/// Tells the user something about a place in the input.
pub fn note(place: impl Display, text: &str) {
    remark(format_args!("note: {place}: {text}"));
}
