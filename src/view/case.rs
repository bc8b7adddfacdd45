//! A case's picture on a sheet of algorithms.
//!
//! Cubers draw the last layer from above, with its sides folded out. A case that reaches below that
//! layer is drawn as a whole net, and so is any case of a puzzle that has no such layer.

use std::{f64::consts::TAU, fmt::Write};

use super::{
    appearance::GAP,
    net::{MARGIN, Net, ROUNDING, fineness},
    svg::{INK, hex},
};
use crate::{
    Goal, Position, Puzzle,
    geometry::{Outline, Point, Surface, palette::Colour},
    notation, puzzle,
};

const TOP: usize = 0;
/// How far the sides' stickers reach from the top's centre, where its rim is at 1.
const SIDE_REACH: f64 = 1.32;
/// The colour of a sticker that the goal ignores: darker than the megaminx's own grey.
const IGNORED: [u8; 3] = [0x4a, 0x4f, 0x59];
const ARROW_HEAD: f64 = 0.24;

/// How to hold the puzzle, and how to read the pictures.
pub fn key(surface: &Surface) -> String {
    let ignored = "Stickers that do not matter are dark grey.";
    if !has_last_layer(surface) {
        return format!("The pictures are nets in the usual colours, but any will do. {ignored}");
    }
    let [top, front] = [TOP, front(surface)].map(|face| colours(surface)[face].name);
    format!(
        "The pictures have {top} (U) on top and {front} (F) in front, but any colours will do. A \
         last layer is seen from above, with the front at the bottom. An arrow shows where a piece \
         has to go, apart from a turn of U. {ignored}"
    )
}

/// Whether the top's layer has stickers only on the top and along its sides.
fn has_last_layer(surface: &Surface) -> bool {
    surface.cuts.turns_faces() && surface.pieces.iter().all(|piece| piece.len() <= 3)
}

fn front(surface: &Surface) -> usize {
    surface.polyhedron().faces_named("F")[0]
}

/// Each face's colour. A puzzle with a last layer is held with white at the bottom, since that is the
/// layer that most people solve first. A cube keeps its front.
fn colours(surface: &Surface) -> Vec<Colour> {
    let (solid, front, each) = (surface.polyhedron(), front(surface), surface.cells.len());
    if !has_last_layer(surface) {
        return solid.colours.into();
    }
    let bottom = solid.faces_named("D")[0];
    let new_front =
        if solid.bearing(bottom, front).is_some() { front } else { solid.neighbours(bottom)[0].0 };
    let mut holds = surface.rotations().iter().map(|rotation| {
        Vec::from_iter(rotation.iter().step_by(each).map(|&home| surface.face_of(home.into())))
    });
    let hold = holds.find(|faces| (faces[TOP], faces[front]) == (bottom, new_front));
    hold.expect("neighbours can be held anywhere").iter().map(|&it| solid.colours[it]).collect()
}

pub struct Case {
    surface: &'static Surface,
    /// For each facelet, the one where its sticker belongs.
    homes: Vec<usize>,
    /// For each facelet, whether the goal heeds the sticker that belongs there.
    is_heeded: Vec<bool>,
}

impl Case {
    pub fn new<P: Puzzle>(position: &Position<P>, goal: &Goal<P>) -> Self {
        let spots = Vec::from_iter(notation::spots::<P>().map(|(_, spot)| spot));
        let home = |facelet: usize| {
            let sticker = spots[facelet].map(|spot| position.pattern.state.at(P::solid(), spot));
            spots.iter().position(|spot| spot.is_some() && *spot == sticker).unwrap_or(facelet)
        };
        Self {
            surface: P::surface(),
            homes: (0..spots.len()).map(home).collect(),
            is_heeded: spots.iter().map(|spot| spot.is_none_or(|it| goal.heeds(it))).collect(),
        }
    }

    /// `None` for a file's puzzle, whose shape is not known.
    pub fn of_named(position: &puzzle::Position, goal: Option<&puzzle::Goal>) -> Option<Self> {
        let facelets = position.named?.facelets();
        let all = || vec![true; facelets.surface.facelets()];
        let is_heeded = goal.map_or_else(all, |goal| goal.heeded(facelets));
        Some(Self {
            surface: facelets.surface,
            homes: facelets.homes(position.parts().1),
            is_heeded,
        })
    }

    /// An SVG element, or a figure that holds one.
    pub fn draw(&self) -> String {
        let (surface, colours) = (self.surface, colours(self.surface));
        let colour_of = |home: usize| match self.is_heeded[home] {
            true => colours[surface.face_of(home)].rgb,
            false => IGNORED,
        };
        let fills = Vec::from_iter(self.homes.iter().map(|&home| colour_of(home)));
        let is_below = |piece: &&Vec<usize>| surface.face_of(piece[0]) != TOP;
        let mut below = surface.pieces.iter().filter(is_below).flatten();
        if has_last_layer(surface) && below.all(|&facelet| fills[facelet] == colour_of(facelet)) {
            return self.last_layer(&fills);
        }
        let net = Net::of_surface(surface, GAP);
        let [width, height] = net.size.map(|side| side + 0.2);
        let mut svg =
            format!(r#"<figure class="net"><svg viewBox="-0.1 -0.1 {width:.2} {height:.2}">"#);
        for path in net.plate_paths() {
            let _ = write!(svg, r#"<path d="{path}" fill="{INK}"/>"#);
        }
        for (path, &fill) in net.sticker_paths().zip(&fills) {
            let _ = write!(svg, r#"<path d="{path}" fill="{}"/>"#, hex(fill));
        }
        svg + "</svg></figure>"
    }

    /// From each piece of the top to its home, after the turn of the top that leaves the fewest arrows.
    /// There are none unless the pieces only have to change places.
    fn arrows(&self) -> Vec<[usize; 2]> {
        let surface = self.surface;
        let mut journeys = Vec::new();
        for (facelet, &home) in self.homes[..surface.cells.len()].iter().enumerate() {
            if self.is_heeded[home] && surface.face_of(home) != TOP {
                return Vec::new();
            }
            let side = surface.piece_of(home).get(1);
            if surface.face_of(home) == TOP && side.is_some_and(|&side| self.is_heeded[side]) {
                journeys.push([facelet, home]);
            }
        }
        let top = &surface.grips[TOP].block;
        let step = surface.sources(top);
        let after = |steps: usize| {
            let turn = step.power(steps);
            let turned = journeys.iter().map(|&[facelet, home]| [facelet, turn[home].into()]);
            Vec::from_iter(turned.filter(|[from, to]| from != to))
        };
        (0..top.order).map(after).min_by_key(Vec::len).unwrap_or_default()
    }

    /// Has the front at the bottom.
    fn last_layer(&self, fills: &[[u8; 3]]) -> String {
        let (surface, fineness) = (self.surface, fineness(self.surface));
        let bearing = |face| surface.polyhedron().bearing(TOP, face).expect("it is a neighbour");
        let turn = TAU / 2.0 - bearing(front(surface));
        let stroke = 0.05 * fineness;
        let mut svg = format!(
            r#"<svg viewBox="-1.6 -1.6 3.2 3.2" stroke="{INK}" stroke-width="{stroke:.3}">"#
        );
        for (facelet, cell) in surface.cells.iter().enumerate() {
            let sides = surface.piece_of(facelet)[1..].iter();
            let sides = sides.map(|&side| (beside(cell, bearing(surface.face_of(side))), side));
            for (cell, facelet) in sides.chain([(cell.clone(), facelet)]) {
                let cell = cell.placed(turn, [0.0; 2]).shrunk(MARGIN * fineness);
                let (path, fill) = (cell.path(ROUNDING * fineness / 2.0), hex(fills[facelet]));
                let _ = write!(svg, r#"<path d="{path}" fill="{fill}"/>"#);
            }
        }
        for ends in self.arrows() {
            let ends = ends.map(|facelet| surface.cells[facelet].placed(turn, [0.0; 2]).centre());
            let _ =
                write!(svg, r#"<path class="arrow" d="{}" fill="{INK}"/>"#, arrow(ends, fineness));
        }
        svg + "</svg>"
    }
}

/// The path of a line and its head. It stops short of both points, where other arrows meet it.
fn arrow([from, to]: [Point; 2], size: f64) -> String {
    let length = (to[0] - from[0]).hypot(to[1] - from[1]);
    let [x, y] = [0, 1].map(|axis| (to[axis] - from[axis]) / length);
    let point = |along: f64, across: f64| {
        format!("{:.3} {:.3}", from[0] + x * along - y * across, from[1] + y * along + x * across)
    };
    let (tip, head) = (length - 0.08 * size, ARROW_HEAD * size);
    let (neck, barb) = (tip - head, 0.35 * head);
    let shaft = format!("M{}L{}", point(0.2 * size, 0.0), point(neck, 0.0));
    format!("{shaft}M{}L{}L{}Z", point(tip, 0.0), point(neck, barb), point(neck, -barb))
}

/// The strip outside the rim, along the side of a cell that lies on it in that direction.
fn beside(cell: &Outline, bearing: f64) -> Outline {
    let Outline(mut on_rim) = cell.placed(-bearing, [0.0; 2]);
    on_rim.retain(|&[_, y]| y < -0.999);
    let [left, right] = [-0.25, 0.25].map(|share| Outline(on_rim.clone()).reach(share * TAU));
    Outline::rectangle([-left, -SIDE_REACH], [right, -1.0]).placed(bearing, [0.0; 2])
}
