//! Ctrl-C, for the tests that stop the program.

use std::process::{Child, Command};

pub use libc::SIGINT;

/// Lets programs started from now on be interrupted. A script's background job ignores Ctrl-C, and its
/// children inherit that, so a test run in this way would wait for hours.
pub fn stop_ignoring() {
    // SAFETY: the call takes no pointer, and the default action runs none of our code.
    unsafe { libc::signal(SIGINT, libc::SIG_DFL) };
}

pub fn interrupt(child: &Child) {
    let kill = format!("kill -INT {}", child.id());
    assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
}
