//! The planes that cut a solid into layers, and the stickers that they leave on a face.

use std::f64::consts::PI;

use super::{
    outline::Outline,
    polyhedron::{Polyhedron, bearing},
    vector::{Vector, dot},
};

/// All that there is to say of a puzzle's shape.
pub struct Cuts {
    pub polyhedron: &'static Polyhedron,
    pub axes: Axes,
    /// Where planes cross each axis, from the outside in. The faces are at 1, and the centre at 0.
    pub depths: &'static [f64],
    /// Whether the corners' stickers grow to fill each face, and hide all other pieces.
    pub has_only_corners: bool,
}

/// What the layers turn about.
pub enum Axes {
    Faces,
    /// Each has the name of its moves, and the faces that meet there.
    Corners(&'static [(&'static str, &'static str)]),
}

impl Cuts {
    pub const fn of_faces(polyhedron: &'static Polyhedron, depths: &'static [f64]) -> Self {
        Self { polyhedron, axes: Axes::Faces, depths, has_only_corners: false }
    }

    pub fn turns_faces(&self) -> bool {
        matches!(self.axes, Axes::Faces)
    }

    /// The name and the direction of each face or corner that moves are named after.
    pub(super) fn axes(&self) -> Vec<(&'static str, Vector)> {
        let solid = self.polyhedron;
        let directed = |name, faces| (name, solid.towards(&solid.faces_named(faces)));
        match self.axes {
            Axes::Faces => solid.names.iter().map(|&name| directed(name, name)).collect(),
            Axes::Corners(all) => all.iter().map(|&(name, faces)| directed(name, faces)).collect(),
        }
    }

    /// The stickers of any one face, in the order of a sticker string.
    pub(super) fn cells(&self) -> Vec<Outline> {
        let face = self.polyhedron.outline();
        let mut cells = if self.has_only_corners { kites(&face) } else { self.divided(&face) };
        // In thousandths, so that rounding errors decide nothing.
        let key = |length: f64| (length * 1000.0).round() as i32;
        if face.0.len() == 5 {
            // Ring by ring from the centre, and clockwise.
            let sides = self.polyhedron.neighbours(0);
            let ring = |cell: &Outline| sides.iter().map(|side| key(cell.reach(side.1))).max();
            cells.sort_by_cached_key(|cell| (ring(cell), key(bearing(cell.centre()))));
        } else {
            // Row by row, and from the left.
            let row = |cell: &Outline| (-key(cell.reach(0.0)), key(cell.reach(PI)));
            cells.sort_by_cached_key(|cell| (row(cell), key(cell.centre()[0])));
        }
        cells
    }

    fn divided(&self, face: &Outline) -> Vec<Outline> {
        let (frame, radius) = (self.polyhedron.frame(0), self.polyhedron.radius());
        let mut cells = vec![face.clone()];
        for (_, axis) in self.axes() {
            let [x, y] = frame.flattened(axis);
            for depth in self.depths {
                let limit = radius * (depth - dot(axis, frame.normal));
                let halves =
                    |cell: &Outline| [cell.clipped([x, y], limit), cell.clipped([-x, -y], -limit)];
                cells = cells.iter().flat_map(halves).flatten().collect();
            }
        }
        cells
    }
}

/// For each corner of a face, all that is nearer to it than to another.
fn kites(Outline(corners): &Outline) -> Vec<Outline> {
    let count = corners.len();
    let middle = |at: usize| Outline(vec![corners[at % count], corners[(at + 1) % count]]).centre();
    let kite = |at| Outline(vec![[0.0; 2], middle(at + count - 1), corners[at], middle(at)]);
    (0..count).map(kite).collect()
}
