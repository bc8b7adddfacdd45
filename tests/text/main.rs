//! Everything between text and positions, and the commands that stream them.

#![cfg(feature = "cli")]

mod batch;
mod contest;
#[cfg(unix)]
#[path = "../common/ctrl_c.rs"]
mod ctrl_c;
mod files;
#[cfg(unix)]
mod interrupts;
mod labels;
mod links;
mod model;
mod moves;
#[cfg(unix)]
mod overlap;
mod printed_stickers;
mod program;
mod properties;
mod records;
mod resume;
mod rows;
mod scramble;
mod seeds;
mod short_scrambles;
mod solve;
mod stickers;
mod streams;
mod track;
mod wrappers;

use twistable::megaminx::{Dialect, Notation};

fn dialect(notation: Notation) -> Dialect {
    Dialect::default().notation(notation)
}
