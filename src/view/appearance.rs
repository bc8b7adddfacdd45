//! What a puzzle looks like. `web/src/model.js` describes the same data from the other side.

use std::{
    collections::HashMap,
    sync::{Arc, LazyLock, Mutex, PoisonError},
};

use serde_json::{Value, json};

use super::{
    net::{MARGIN, Net, ROUNDING, fineness},
    places::{Anchor, place},
};
use crate::{
    Puzzle,
    board::{Board, Operation},
    geometry::{
        Outline, Surface,
        palette::{self, BLUE, Colour, GREEN, LIME, ORANGE, PURPLE, RED, SKY, YELLOW},
    },
    puzzles::named::Named,
};

/// The gap between the faces of a drawn net.
pub const GAP: f64 = 0.14;
/// By tile: a rainbow that runs clockwise round the start.
const TILES: [Colour; 8] = [RED, ORANGE, YELLOW, LIME, GREEN, SKY, BLUE, PURPLE];

/// All that it takes to draw a named puzzle or the board.
#[derive(Clone, Copy)]
pub struct Appearance {
    pub name: &'static str,
    /// The board has none.
    pub surface: Option<&'static Surface>,
}

/// A net as it is drawn, with the SVG paths of its plates and its stickers.
pub struct Paths {
    pub net: Net,
    pub plates: Vec<String>,
    pub stickers: Vec<String>,
}

impl Appearance {
    pub const BOARD: Self = Self { name: "board", surface: None };

    pub fn of<P: Puzzle>() -> Self {
        Self { name: P::NAME, surface: Some(P::surface()) }
    }

    pub fn of_named(named: &'static Named) -> Self {
        Self { name: named.name, surface: Some(named.surface()) }
    }

    /// The usual colour of each face comes first.
    pub fn palette(self) -> Vec<Colour> {
        self.surface.map_or(TILES.into(), |it| palette::beginning_with(it.polyhedron().colours))
    }

    pub fn net(self, gap: f64) -> Net {
        self.surface.map_or_else(Net::of_board, |surface| Net::of_surface(surface, gap))
    }

    /// They are kept, since writing their numbers takes longer than finding most scrambles.
    pub fn paths(self) -> Arc<Paths> {
        static KEPT: LazyLock<Mutex<HashMap<&str, Arc<Paths>>>> = LazyLock::new(Mutex::default);
        let written = || {
            let net = self.net(GAP);
            let (plates, stickers) = (net.plate_paths().collect(), net.sticker_paths().collect());
            Arc::new(Paths { net, plates, stickers })
        };
        let mut kept = KEPT.lock().unwrap_or_else(PoisonError::into_inner);
        kept.entry(self.name).or_insert_with(written).clone()
    }

    pub fn json(self) -> Value {
        let net = self.net(GAP);
        let operations = if self.surface.is_some() { &[][..] } else { &Operation::ALL };
        rounded(json!({
            "name": self.name,
            "palette": self.palette(),
            "sources": Vec::from_iter(operations.iter().copied().map(board_sources)),
            "solid": self.surface.map(solid),
            "net": {
                "size": net.size,
                "plates": Vec::from_iter(net.plate_paths()),
                "middles": Vec::from_iter(net.plates.iter().map(Outline::centre)),
                "stickers": Vec::from_iter(net.sticker_paths()),
                "centres": Vec::from_iter(net.cells.iter().map(Outline::centre)),
            },
        }))
    }
}

fn board_sources(operation: Operation) -> Vec<usize> {
    let in_order = Board::new([1, 2, 3, 4, 5, 6, 7, 8]).expect("each tile is there once");
    in_order.after(operation).tiles().map(|tile| usize::from(tile) - 1).into()
}

fn solid(surface: &Surface) -> Value {
    let (solid, fineness) = (surface.polyhedron(), fineness(surface));
    let face = |(face, frame): (usize, _)| {
        json!({
            "name": solid.names[face],
            "place": place(surface, solid.normal(face)),
            "frame": frame,
            "neighbours": Vec::from_iter(solid.neighbours(face).iter().map(|(other, _)| *other)),
        })
    };
    let cell = |cell: &Outline| {
        json!({
            "centre": cell.centre(),
            "piece": cell.rounded(ROUNDING * fineness / 3.0),
            "sticker": cell.shrunk(MARGIN * fineness).rounded(ROUNDING * fineness),
        })
    };
    json!({
        "radius": solid.radius(),
        "faces": Vec::from_iter(surface.frames.iter().enumerate().map(face)),
        "bearings": Vec::from_iter(solid.neighbours(0).iter().map(|(_, bearing)| *bearing)),
        "cells": Vec::from_iter(surface.cells.iter().map(cell)),
        "centre": surface.centre,
        "fineness": fineness,
        "turnsFaces": surface.cuts.turns_faces(),
        "pieces": surface.pieces,
        "anchor": Anchor::of(surface),
    })
}

/// Five decimals are finer than a pixel, and keep the file small and the same on every machine.
pub fn rounded(value: Value) -> Value {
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
