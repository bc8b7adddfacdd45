//! Still pictures and links, from the library and from `show`. `web/test` tries the player.
#![cfg(feature = "cli")]

mod cases;
mod colours;
mod command;
mod grids;
mod pictures;
mod shapes;
mod sheets;
mod stickers;
