//! `twistable serve`, over real sockets on loopback. `web/test` tries its page in a browser.
#![cfg(feature = "serve")]

mod answers;
mod connections;
mod definitions;
mod guards;
mod server;
