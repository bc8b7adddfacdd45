//! A puzzle unfolded flat.

use std::f64::consts::TAU;

use super::{
    geometry::Geometry,
    outline::{Outline, Point, polar},
};

/// The black border that each sticker leaves on its piece.
pub const MARGIN: f64 = 0.032;
/// How far from a sticker's corners their rounding begins.
pub const ROUNDING: f64 = 0.11;

/// Each row hinges faces onto its first, which is `F` or comes from an earlier row.
const CROSS: &[&[&str]] = &[&["F", "U", "R", "D", "L"], &["R", "B"]];
const TWO_FLOWERS: &[&[&str]] =
    &[&["F", "U", "R", "FR", "FL", "L"], &["R", "DR"], &["DR", "B"], &["B", "BR", "BL", "DL", "D"]];

/// Flat outlines in a rectangle whose top left corner is the origin.
pub struct Net {
    pub size: Point,
    /// What the stickers lie on: the faces, or the board's tray.
    pub plates: Vec<Outline>,
    /// In the order of a sticker string, without their margins.
    pub cells: Vec<Outline>,
}

impl Net {
    /// Leaves `gap` between faces.
    pub fn of_solid(geometry: Geometry, gap: f64) -> Self {
        let solid = geometry.solid;
        // How each face is turned, and where its centre lies.
        let mut poses = vec![(0.0, [0.0; 2]); solid.faces().count()];
        for row in if solid.order() == 4 { CROSS } else { TWO_FLOWERS } {
            let parent = geometry.named(row[0]);
            let (turn, [x, y]) = poses[usize::from(parent)];
            for child in row[1..].iter().map(|name| geometry.named(name)) {
                let outwards = turn + geometry.bearing(parent, child);
                let [across, down] = polar(outwards, 2.0 + gap);
                let turn = outwards + TAU / 2.0 - geometry.bearing(child, parent);
                poses[usize::from(child)] = (turn, [x + across, y + down]);
            }
        }
        let pose = |outline: Outline, face: u8| {
            let (turn, place) = poses[usize::from(face)];
            outline.placed(turn, place)
        };
        Self::fitted(
            solid.faces().iter().map(|face| pose(Outline::regular(solid.order(), 1.0), face)),
            geometry.spots().into_iter().map(|spot| pose(geometry.cell(spot), spot.0)),
        )
    }

    /// Two rows of four tiles, each one unit wide.
    pub fn of_board() -> Self {
        let mut tray = Outline::regular(4, 1.0);
        for side in [1, 3] {
            tray.0[side].distance = 2.0;
        }
        let tile = |at: u8| [f64::from(at % 4) - 1.5, f64::from(at / 4) - 0.5];
        Self::fitted([tray], (0..8).map(|at| Outline::regular(4, 0.5).placed(0.0, tile(at))))
    }

    fn fitted(
        plates: impl IntoIterator<Item = Outline>,
        cells: impl Iterator<Item = Outline>,
    ) -> Self {
        let plates: Vec<Outline> = plates.into_iter().collect();
        let corners: Vec<Point> = plates.iter().flat_map(Outline::corners).collect();
        let bound = |pick: fn(f64, f64) -> f64| {
            [0, 1].map(|axis| corners.iter().map(|corner| corner[axis]).fold(0.0, pick))
        };
        let (low, high) = (bound(f64::min), bound(f64::max));
        let shift = |outline: &Outline| outline.placed(0.0, low.map(|least| -least));
        Self {
            size: [high[0] - low[0], high[1] - low[1]],
            plates: plates.iter().map(shift).collect(),
            cells: cells.map(|cell| shift(&cell)).collect(),
        }
    }

    /// The SVG paths of the plates, which reach one margin beyond their cells.
    pub fn plate_paths(&self) -> impl Iterator<Item = String> {
        self.plates.iter().map(|plate| plate.shrunk(-MARGIN).path(1.5 * ROUNDING))
    }

    /// The SVG paths of the stickers.
    pub fn sticker_paths(&self) -> impl Iterator<Item = String> {
        self.cells.iter().map(|cell| cell.shrunk(MARGIN).path(ROUNDING))
    }
}
