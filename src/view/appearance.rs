//! What a puzzle looks like. `web/src/model.js` describes the same data from the other side.

use serde_json::{Value, json};

use super::{
    geometry::Geometry,
    net::{MARGIN, Net, ROUNDING},
    outline::Outline,
    palette::{self, Colour},
};
use crate::{
    Puzzle,
    board::{Board, Operation},
};

/// The gap between the faces of a drawn net.
pub const GAP: f64 = 0.14;

/// All that it takes to draw the megaminx, the cube or the board.
#[derive(Clone, Copy)]
pub struct Appearance {
    pub name: &'static str,
    pub palette: &'static [Colour],
    /// The board has none.
    pub geometry: Option<Geometry>,
}

impl Appearance {
    pub const BOARD: Self = Self { name: "board", palette: palette::BOARD, geometry: None };

    pub fn of<P: Puzzle>() -> Self {
        let palette = if P::solid().order() == 4 { palette::CUBE } else { palette::MEGAMINX };
        Self { name: P::NAME, palette, geometry: Some(Geometry::of::<P>()) }
    }

    pub fn net(self, gap: f64) -> Net {
        self.geometry.map_or_else(Net::of_board, |geometry| Net::of_solid(geometry, gap))
    }

    pub fn json(self) -> Value {
        let net = self.net(GAP);
        let sources: Vec<Vec<usize>> = match self.geometry {
            Some(geometry) => geometry.solid.faces().iter().map(|f| geometry.sources(f)).collect(),
            None => Operation::ALL.map(board_sources).into(),
        };
        rounded(json!({
            "name": self.name,
            "palette": self.palette,
            "sources": sources,
            "solid": self.geometry.map(solid),
            "net": {
                "size": net.size,
                "plates": net.plate_paths().collect::<Vec<_>>(),
                "stickers": net.sticker_paths().collect::<Vec<_>>(),
                "centres": net.cells.iter().map(Outline::centre).collect::<Vec<_>>(),
            },
        }))
    }
}

fn board_sources(operation: Operation) -> Vec<usize> {
    let in_order = Board::new([1, 2, 3, 4, 5, 6, 7, 8]).expect("each tile is there once");
    in_order.after(operation).tiles().map(|tile| usize::from(tile) - 1).into()
}

fn solid(geometry: Geometry) -> Value {
    let solid = geometry.solid;
    let face = |face| {
        json!({
            "name": solid.face_name(face),
            "frame": geometry.frame(face),
            "neighbours": solid.neighbours(face),
        })
    };
    // Every face has the first one's pattern.
    let spots: Vec<_> = geometry.spots().into_iter().filter(|spot| spot.0 == 0).collect();
    let cell = |&spot| {
        let cell = geometry.cell(spot);
        json!({
            "centre": cell.centre(),
            "piece": cell.rounded(ROUNDING / 3.0),
            "sticker": cell.shrunk(MARGIN).rounded(ROUNDING),
        })
    };
    let (depth, section) = geometry.section();
    json!({
        "radius": geometry.radius(),
        "faces": solid.faces().iter().map(face).collect::<Vec<_>>(),
        "cells": spots.iter().map(cell).collect::<Vec<_>>(),
        "centre": spots.iter().position(|spot| spot.1.is_none()),
        "depth": depth,
        "section": section.rounded(ROUNDING / 3.0),
    })
}

/// Five decimals are finer than a pixel, and keep the file small and the same on every machine.
fn rounded(value: Value) -> Value {
    match value {
        Value::Number(number) if number.is_f64() => {
            // Adding zero turns -0 into 0.
            number.as_f64().map(|exact| (exact * 1e5).round() / 1e5 + 0.0).into()
        }
        Value::Array(items) => items.into_iter().map(rounded).collect(),
        Value::Object(fields) => fields.into_iter().map(|(k, v)| (k, rounded(v))).collect(),
        other => other,
    }
}
