//! Pictures of positions and their solutions: a 3D player, an SVG net and a net for terminals.
//! A puzzle from a file, whose shape is not known, has a grid of its orbits in place of each.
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
mod appearance;
mod case;
pub(crate) mod event;
mod forms;
mod grid;
#[cfg(feature = "service")]
mod local;
mod net;
mod page;
mod picture;
mod places;
mod printed;
mod scramble_sheet;
mod script;
mod sheet;
mod stickers;
mod svg;
mod terminal;
mod twizzle;
mod wrap;

pub use algorithm_sheet::AlgorithmSheet;
#[cfg(feature = "service")]
#[doc(hidden)]
pub use local::{local_page, standalone_page};
pub use page::player;
pub use picture::Picture;
pub use scramble_sheet::ScrambleSheet;
