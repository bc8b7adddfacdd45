//! Words for where things lie on a puzzle in someone's hands.

use serde::Serialize;

use crate::geometry::{Block, Surface, Vector};

/// A direction of length 1, as in `top`, `upper front right` or `back`.
pub fn place(surface: &Surface, [x, y, z]: Vector) -> String {
    if y.abs() > 0.99 {
        return if y > 0.0 { "top" } else { "bottom" }.into();
    }
    let word = |value: f64, least: f64, words: [&'static str; 2]| {
        (value.abs() > least).then_some(words[usize::from(value < 0.0)])
    };
    let level = x.hypot(z);
    // On a tetrahedron, no two faces or corners lie above each other.
    let height = word(y, 0.1, ["upper", "lower"]).filter(|_| surface.frames.len() > 4);
    let words =
        [height, word(z / level, 0.4, ["front", "back"]), word(x / level, 0.3, ["right", "left"])];
    Vec::from_iter(words.into_iter().flatten()).join(" ")
}

/// What the player needs to show a move, and to put it into words.
#[derive(Clone, Debug, Serialize)]
pub struct Placed {
    #[serde(flatten)]
    pub block: Block,
    /// The face at the tip of its axis, if that is no corner or edge.
    pub face: Option<usize>,
    pub place: String,
    pub noun: &'static str,
}

impl Placed {
    pub fn new(surface: &Surface, block: Block) -> Self {
        let is_along = |normal: Vector| (0..3).all(|at| (normal[at] - block.axis[at]).abs() < 0.01);
        let face = surface.frames.iter().position(|frame| is_along(frame.normal));
        let noun = match face {
            Some(_) => "face",
            None if block.order == 2 => "edge",
            None => "corner",
        };
        Self { face, place: place(surface, block.axis), noun, block }
    }

    /// What it turns, as in `the right face and the layer behind it`. `wording.js` says the same.
    pub fn words(&self) -> String {
        let (end, count) = (format!("the {} {}", self.place, self.noun), self.block.layer_count());
        match (self.block.layers, self.face) {
            _ if count == 1 => format!("the whole puzzle about {end}"),
            ([1, 1], Some(_)) => end,
            ([1, 1], None) if count == 2 => format!("the half with {end}"),
            ([1, 1], None) => format!("only the {} tip", self.place),
            ([1, 2], _) => format!("{end} and the layer behind it"),
            ([1, last], _) => format!("{end} and the {} layers behind it", last - 1),
            ([first, last], _) if first == last => format!("only layer {first} from {end}"),
            ([first, last], _) => format!("only layers {first} to {last} from {end}"),
        }
    }
}

/// The corner by which a puzzle with no fixed centres is held.
#[derive(Serialize)]
pub struct Anchor {
    /// Clockwise.
    pub spots: Vec<usize>,
    /// As in `corner at the upper front right`.
    pub words: String,
    /// Where the first of its stickers looks.
    pub facing: &'static str,
}

impl Anchor {
    pub fn of(surface: &Surface) -> Self {
        let height = |piece: &&Vec<usize>| {
            let points = piece.iter().map(|&facelet| surface.point(facelet));
            points.map(|[x, y, z]| 0.3 * x + y + z).sum::<f64>()
        };
        let corners = surface.pieces.iter().filter(|piece| piece.len() > 2);
        let spots = corners.max_by(|one, other| height(one).total_cmp(&height(other)));
        let spots = spots.expect("a solid has corners").clone();
        let faces = Vec::from_iter(spots.iter().map(|&spot| surface.face_of(spot)));
        let place = place(surface, surface.polyhedron().towards(&faces));
        match &*place {
            "top" => Self { spots, words: "tip at the top".into(), facing: "in front" },
            _ => Self { spots, words: format!("corner at the {place}"), facing: "on top" },
        }
    }
}
