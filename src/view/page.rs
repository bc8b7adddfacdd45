//! Whole pages, put together from the files in `web/src`.

use serde_json::{Map, Value, json};

use super::{Picture, appearance::Appearance, svg::escape};

macro_rules! web {
    ($($file:literal),+) => { &[$(include_str!(concat!("../../web/src/", $file))),+] };
}

#[cfg(feature = "service")]
pub(super) use web;

/// One page's own share of the markup, styles and scripts. A script follows those that it imports.
pub struct Parts<'a> {
    pub markup: &'a [&'a str],
    pub styles: &'a [&'a str],
    pub scripts: &'a [&'a str],
    /// Where other scripts may come from, as a content security policy says it.
    pub script_sources: &'a str,
}

const PLAYER: Parts = Parts {
    markup: web!("player/player.html"),
    styles: web!("base.css", "player/player.css"),
    scripts: web!(
        "dom.js",
        "keys.js",
        "memory.js",
        "model.js",
        "scene/colours.js",
        "scene/vector.js",
        "scene/camera.js",
        "scene/sketch.js",
        "scene/blocks.js",
        "scene/arrows.js",
        "scene/solid.js",
        "scene/board.js",
        "scene/stage.js",
        "scene/net.js",
        "scene/grid.js",
        "player/timeline.js",
        "player/wording.js",
        "player/moves.js",
        "player/shortcuts.js",
        "player/player.js"
    ),
    script_sources: "",
};

const FILE: Parts = Parts {
    markup: web!("file/file.html"),
    styles: &[],
    scripts: web!("file/main.js"),
    script_sources: "",
};

/// One page that plays any of the pictures, with a picker if there are several.
/// It needs no other file and no network.
///
/// ```
/// use twistable::{cube::Position, view::{self, Picture}};
///
/// let pictures = [1, 2].map(|seed| Picture::new(&Position::random(seed)));
/// assert!(view::player(&pictures).contains("2 positions"));
/// ```
pub fn player(pictures: &[Picture]) -> String {
    let title = match pictures {
        [only] => only.heading().to_owned(),
        _ => format!("{} positions", pictures.len()),
    };
    let models = models(pictures.iter().filter_map(|picture| Some(picture.stickers()?.appearance)));
    assemble(&title, &FILE, &json!({ "models": models, "pictures": pictures }))
}

/// What the pages' scripts know of each puzzle, by its name.
pub fn models(puzzles: impl IntoIterator<Item = Appearance>) -> Map<String, Value> {
    let mut by_name = Map::new();
    for puzzle in puzzles {
        by_name.entry(puzzle.name).or_insert_with(|| puzzle.json());
    }
    by_name
}

pub fn assemble(title: &str, own: &Parts, data: &Value) -> String {
    let markup = [own.markup, PLAYER.markup].concat().concat();
    let styles = [PLAYER.styles, own.styles].concat().concat();
    let script: String = PLAYER.scripts.iter().chain(own.scripts).map(|s| inlined(s)).collect();
    // With no `<` left in it, no text in the data can end its element.
    let data = data.to_string().replace('<', "\\u003c");
    format!(
        include_str!("../../web/src/shell.html"),
        title = escape(title),
        script_sources = own.script_sources,
        styles = styles,
        markup = markup,
        data = data,
        script = script
    )
}

/// A module without its imports, which stand first in it. The modules then share one scope, so
/// their top-level names must differ; the browser refuses the page at once if two do not.
fn inlined(module: &str) -> String {
    let mut in_import = false;
    let kept = module.lines().filter(|line| {
        let dropped = in_import || line.starts_with("import ");
        in_import = dropped && !line.ends_with(';');
        !dropped
    });
    kept.flat_map(|line| [line.strip_prefix("export ").unwrap_or(line), "\n"]).collect()
}
