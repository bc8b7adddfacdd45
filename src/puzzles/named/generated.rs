//! The definitions that follow from a shape, and so need no file.

use crate::{
    geometry::{Block, Surface},
    notation::definition::write_tws,
};

/// The `.tws` text of a puzzle whose faces turn. Its moves are the faces, the wide moves up to the
/// middle, the rotations and the slices, under the names that cubing.js reads.
pub fn text(name: &str, surface: &Surface) -> String {
    let (grips, is_cube) = (&surface.grips, surface.grips.len() == 6);
    let deepest = grips[0].block.layer_count() / 2;
    let mut moves = Vec::new();
    for depth in 1..=deepest {
        let wide = |face: &str| match depth {
            1 => face.into(),
            2 if is_cube => format!("{face}w"),
            2 => face.to_lowercase(),
            _ => format!("{depth}{face}w"),
        };
        moves.extend(grips.iter().map(|grip| (wide(grip.name), grip.block.with_layers(1, depth))));
    }
    for grip in &grips[..grips.len() / 2] {
        let name = match grip.name {
            "U" if is_cube => "y".into(),
            "R" if is_cube => "x".into(),
            "F" if is_cube => "z".into(),
            face => format!("{face}v"),
        };
        moves.push((name, Block::rotation(grip.block.axis, grip.block.order)));
    }
    for depth in 2..=deepest {
        let slice = |face| format!("{depth}{face}");
        moves.extend(grips.iter().map(|it| (slice(it.name), it.block.with_layers(depth, depth))));
    }
    write_tws(&surface.model(name, &moves))
}
