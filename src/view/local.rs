//! The page where a person enters a puzzle, has it solved, and finds algorithms.

use serde_json::json;

use super::{
    appearance::Appearance,
    page::{Parts, assemble, models, web},
};
use crate::{cube::Cube, megaminx::Megaminx, puzzles::named::NAMED};

const SCRIPTS: &[&str] = web!(
    "local/history.js",
    "local/saved.js",
    "local/painting.js",
    "local/pieces.js",
    "local/face.js",
    "local/diagnosis.js",
    "local/scramble.js",
    "local/reading.js",
    "local/status.js",
    "local/strokes.js",
    "local/swatches.js",
    "local/easel.js",
    "local/editor.js",
    "local/layers.js",
    "local/questions.js",
    "local/finder.js",
    "local/main.js"
);

/// The page of `twistable serve`, which is of no use without that server.
pub fn local_page() -> String {
    page(web!("local/service.js"), "")
}

/// The same page, which asks the JavaScript package in the files beside it instead.
pub fn standalone_page() -> String {
    page(web!("local/standalone.js"), " 'self' 'wasm-unsafe-eval'")
}

fn page(service: &[&str], script_sources: &str) -> String {
    let parts = Parts {
        markup: web!("local/local.html", "local/finder.html"),
        styles: web!("local/local.css", "local/easel.css", "local/finder.css"),
        scripts: &[service, SCRIPTS].concat(),
        script_sources,
    };
    let built_in = [Appearance::of::<Megaminx>(), Appearance::of::<Cube>()];
    let puzzles = built_in.into_iter().chain(NAMED.iter().map(Appearance::of_named));
    assemble("Solve your puzzle", &parts, &json!({ "models": models(puzzles), "pictures": [] }))
}
