//! A puzzle unfolded flat.

use std::f64::consts::{SQRT_2, TAU};

use crate::geometry::{Outline, Point, Surface, Unfolding, polar};

/// The black border that each sticker leaves on its piece, where a face has few of them.
pub const MARGIN: f64 = 0.032;
/// How far from such a sticker's corners their rounding begins.
pub const ROUNDING: f64 = 0.11;

/// The share of their usual size that borders and lettering have among so many stickers on a face.
pub fn fineness(surface: &Surface) -> f64 {
    (11.0 / surface.cells.len() as f64).sqrt().min(1.0)
}

/// Flat outlines in a rectangle whose top left corner is the origin.
pub struct Net {
    pub size: Point,
    /// What the stickers lie on: the faces, or the board's tray.
    pub plates: Vec<Outline>,
    /// In the order of a sticker string, without their margins.
    pub cells: Vec<Outline>,
    pub fineness: f64,
}

/// How a face's drawing lies in a net: stretched, moved down, turned, and then put in its place.
#[derive(Clone, Copy)]
struct Pose {
    stretch: Point,
    down: f64,
    turn: f64,
    place: Point,
}

impl Pose {
    const UPRIGHT: Self = Self { stretch: [1.0; 2], down: 0.0, turn: 0.0, place: [0.0; 2] };

    fn of(self, outline: &Outline) -> Outline {
        let [wide, high] = self.stretch;
        outline.mapped(|[x, y]| [x * wide, y * high + self.down]).placed(self.turn, self.place)
    }
}

impl Net {
    /// Leaves `gap` between faces.
    pub fn of_surface(surface: &Surface, gap: f64) -> Self {
        let poses = match surface.polyhedron().unfolding {
            Unfolding::Hinged(rows) => hinged(surface, rows, gap),
            Unfolding::Squares(squares) => in_squares(surface, squares, gap),
        };
        let plates = poses.iter().map(|pose| pose.of(&surface.polyhedron().outline())).collect();
        let cells = poses.iter().flat_map(|pose| surface.cells.iter().map(|cell| pose.of(cell)));
        Self::fitted(plates, cells.collect(), fineness(surface))
    }

    /// Two rows of four tiles, each one unit wide.
    pub fn of_board() -> Self {
        let tile = |at: u8| {
            let [x, y] = [at % 4, at / 4].map(f64::from);
            Outline::rectangle([x, y], [x + 1.0, y + 1.0])
        };
        Self::fitted(
            vec![Outline::rectangle([0.0; 2], [4.0, 2.0])],
            (0..8).map(tile).collect(),
            1.0,
        )
    }

    /// With the faces of its right half moved below the others, for a narrow place.
    pub fn stacked(&self) -> Self {
        let [width, height] = self.size;
        let shift = |face: usize| match self.plates[face].centre()[0] > width / 2.0 {
            true => [0.5 - width / 2.0, height + 0.4],
            false => [0.0; 2],
        };
        let each = self.cells.len() / self.plates.len();
        let plates = self.plates.iter().enumerate().map(|(face, it)| it.placed(0.0, shift(face)));
        let cells = self.cells.iter().enumerate().map(|(at, it)| it.placed(0.0, shift(at / each)));
        Self::fitted(plates.collect(), cells.collect(), self.fineness)
    }

    fn fitted(plates: Vec<Outline>, cells: Vec<Outline>, fineness: f64) -> Self {
        let reach = |angle| plates.iter().map(|plate| plate.reach(angle)).fold(f64::MIN, f64::max);
        let [up, right, down, left] = [0.0, 0.25, 0.5, 0.75].map(|share| reach(share * TAU));
        let shift = |all: &[Outline]| all.iter().map(|it| it.placed(0.0, [left, up])).collect();
        Self {
            size: [left + right, up + down],
            plates: shift(&plates),
            cells: shift(&cells),
            fineness,
        }
    }

    /// The SVG paths of the plates, which reach one margin beyond their cells.
    pub fn plate_paths(&self) -> impl Iterator<Item = String> {
        let (margin, rounding) = (MARGIN * self.fineness, 1.5 * ROUNDING * self.fineness);
        self.plates.iter().map(move |plate| plate.shrunk(-margin).path(rounding))
    }

    /// The SVG paths of the stickers.
    pub fn sticker_paths(&self) -> impl Iterator<Item = String> {
        let (margin, rounding) = (MARGIN * self.fineness, ROUNDING * self.fineness);
        self.cells.iter().map(move |cell| cell.shrunk(margin).path(rounding))
    }
}

fn hinged(surface: &Surface, rows: &[&str], gap: f64) -> Vec<Pose> {
    let solid = surface.polyhedron();
    let bearing = |face, other| solid.bearing(face, other).expect("a hinge joins neighbours");
    let mut poses = vec![Pose::UPRIGHT; solid.names.len()];
    for row in rows.iter().map(|names| solid.faces_named(names)) {
        let Pose { turn, place: [x, y], .. } = poses[row[0]];
        for &child in &row[1..] {
            let outwards = turn + bearing(row[0], child);
            let [across, down] = polar(outwards, 2.0 + gap);
            let turn = outwards + TAU / 2.0 - bearing(child, row[0]);
            poses[child] = Pose { turn, place: [x + across, y + down], ..Pose::UPRIGHT };
        }
    }
    poses
}

/// Each triangle is flattened to a quarter of a square, with its tip in the middle.
fn in_squares(surface: &Surface, squares: [&str; 2], gap: f64) -> Vec<Pose> {
    const HALF_SIDE: f64 = 2.2;
    let solid = surface.polyhedron();
    let [tip, side, base] = [0.0, 0.25, 0.5].map(|share| solid.outline().reach(share * TAU));
    let stretch = [HALF_SIDE / side, HALF_SIDE / (tip + base)];
    let down = tip * stretch[1] + gap / SQRT_2;
    let mut poses = vec![Pose::UPRIGHT; solid.names.len()];
    for (left, names) in [0.0, 2.0 * HALF_SIDE + gap * (1.0 + SQRT_2)].into_iter().zip(squares) {
        for (quarters, face) in (2..).zip(solid.faces_named(names)) {
            poses[face] =
                Pose { stretch, down, turn: f64::from(quarters) * TAU / 4.0, place: [left, 0.0] };
        }
    }
    poses
}
