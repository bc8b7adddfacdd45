//! Pictures of positions and their solutions: a 3D player, an SVG net and a net for terminals.
//!
//! ```
//! use twistable::{cube::Position, view::Picture};
//!
//! let picture = Picture::new(&Position::solved()).title("Fresh from the box");
//! assert!(picture.svg().contains("Fresh from the box"));
//! assert!(picture.letters().contains("O O O   G G G   R R R   B B B"));
//! let page: String = picture.html();
//! ```

mod algorithm_sheet;
mod any;
mod forms;
mod geometry;
mod last_layer;
#[cfg(feature = "service")]
mod local;
mod model;
mod net;
mod outline;
mod page;
mod palette;
mod picture;
mod printed;
mod scramble_sheet;
mod script;
mod sheet;
mod source;
mod svg;
mod terminal;
mod twizzle;

pub use algorithm_sheet::{AlgorithmSheet, PlainSheet};
#[cfg(feature = "service")]
#[doc(hidden)]
pub use local::{local_page, standalone_page};
pub use page::player;
pub use picture::Picture;
pub use scramble_sheet::ScrambleSheet;
