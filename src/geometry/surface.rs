//! Every sticker of a puzzle in space, the pieces that they belong to, and how turns move them.

use std::{f64::consts::TAU, sync::OnceLock};

use super::{
    Block, Cuts, Outline, Polyhedron,
    polyhedron::Frame,
    vector::{TOLERANCE, Vector, across, cross, dot, sum, turned, unit},
};
use crate::model::Arrangement;

/// A face or a corner that moves are named after.
pub struct Grip {
    pub name: &'static str,
    /// Its outermost layer.
    pub block: Block,
}

pub struct Surface {
    pub cuts: &'static Cuts,
    pub frames: Vec<Frame>,
    /// The stickers of any one face, without their margins.
    pub cells: Vec<Outline>,
    /// Which of those lies on an axis, and so stays where it is as its face turns.
    pub centre: Option<usize>,
    pub grips: Vec<Grip>,
    /// The middle of each facelet.
    points: Vec<Vector>,
    /// The facelets of each piece, clockwise from its lowest.
    pub pieces: Vec<Vec<usize>>,
    rotations: OnceLock<Vec<Arrangement>>,
}

impl Surface {
    pub fn new(cuts: &'static Cuts) -> Self {
        let (solid, cells, radius) = (cuts.polyhedron, cuts.cells(), cuts.polyhedron.radius());
        let frames = Vec::from_iter((0..solid.names.len()).map(|face| solid.frame(face)));
        let on_face = |frame: &Frame| {
            Vec::from_iter(cells.iter().map(|cell| frame.in_space(cell.centre(), radius)))
        };
        let points = Vec::from_iter(frames.iter().flat_map(on_face));
        let grip = |(name, axis)| {
            let cuts = cuts.depths.iter().map(|depth| depth * radius).collect();
            Grip { name, block: Block { cuts, ..Block::rotation(axis, order_about(solid, axis)) } }
        };
        let grips = Vec::from_iter(cuts.axes().into_iter().map(grip));
        let pieces = pieces(&points, &grips);
        let is_middle = |cell: &Outline| cell.centre().iter().all(|it| it.abs() < TOLERANCE);
        let centre = cells.iter().position(is_middle).filter(|_| cuts.turns_faces());
        Self { cuts, frames, cells, centre, grips, points, pieces, rotations: OnceLock::new() }
    }

    pub fn polyhedron(&self) -> &'static Polyhedron {
        self.cuts.polyhedron
    }

    pub fn facelets(&self) -> usize {
        self.points.len()
    }

    pub fn face_of(&self, facelet: usize) -> usize {
        facelet / self.cells.len()
    }

    pub fn point(&self, facelet: usize) -> Vector {
        self.points[facelet]
    }

    /// The facelets of the piece that has this one.
    pub fn piece_of(&self, facelet: usize) -> &[usize] {
        self.pieces.iter().find(|piece| piece.contains(&facelet)).expect("the pieces have them all")
    }

    /// The facelet whose sticker one step of a block brings to each.
    pub fn sources(&self, block: &Block) -> Arrangement {
        let back = (-TAU / block.order as f64).sin_cos();
        let source = |(facelet, &point)| match block.contains(point) {
            true => self.facelet_at(turned(point, block.axis, back)) as u16,
            false => facelet as u16,
        };
        self.points.iter().enumerate().map(source).collect()
    }

    fn facelet_at(&self, point: Vector) -> usize {
        let face = highest(self.frames.iter().map(|frame| dot(frame.normal, point)));
        let (first, each) = (face * self.cells.len(), self.cells.len());
        let nearness = |&other: &Vector| 2.0 * dot(point, other) - dot(other, other);
        first + highest(self.points[first..][..each].iter().map(nearness))
    }

    /// The whole puzzle's turn about each face, edge and corner.
    pub fn pivots(&self) -> Vec<Block> {
        let (solid, mut pivots) = (self.polyhedron(), Vec::<Block>::new());
        for (face, frame) in self.frames.iter().enumerate() {
            let edges =
                solid.neighbours(face).into_iter().map(|(it, _)| solid.towards(&[face, it]));
            let corners = solid.outline().0.into_iter();
            let corners = corners.map(|corner| unit(frame.in_space(corner, solid.radius())));
            for axis in [frame.normal].into_iter().chain(edges).chain(corners) {
                if pivots.iter().all(|known| dot(known.axis, axis) < 1.0 - TOLERANCE) {
                    pivots.push(Block::rotation(axis, order_about(solid, axis)));
                }
            }
        }
        pivots
    }

    /// Every way to hold the puzzle, the usual way first, as the facelet whose sticker comes to each.
    /// There are at most 60.
    pub fn rotations(&self) -> &[Arrangement] {
        self.rotations.get_or_init(|| {
            let mut rotations = vec![Arrangement::identity(self.facelets())];
            for pivot in self.pivots() {
                let step = self.sources(&pivot);
                for power in (1..pivot.order).map(|times| step.power(times)) {
                    if !rotations.contains(&power) {
                        rotations.push(power);
                    }
                }
            }
            rotations
        })
    }
}

/// The index of the greatest.
fn highest(values: impl Iterator<Item = f64>) -> usize {
    values.enumerate().max_by(|a, b| a.1.total_cmp(&b.1)).map_or(0, |(index, _)| index)
}

/// How many steps about a face, an edge or a corner make a whole turn.
fn order_about(solid: &Polyhedron, axis: Vector) -> usize {
    let heights = Vec::from_iter((0..solid.names.len()).map(|face| dot(solid.normal(face), axis)));
    let nearest = heights.iter().copied().fold(-1.0, f64::max);
    match heights.iter().filter(|&&height| height > nearest - TOLERANCE).count() {
        1 => solid.outline().0.len(),
        faces => faces,
    }
}

/// Facelets belong to one piece if no plane parts them.
fn pieces(points: &[Vector], grips: &[Grip]) -> Vec<Vec<usize>> {
    let mut pieces: Vec<(Vec<usize>, Vec<usize>)> = Vec::new();
    for (facelet, &point) in points.iter().enumerate() {
        let layers = Vec::from_iter(grips.iter().map(|grip| grip.block.layer_of(point)));
        match pieces.iter_mut().find(|(known, _)| *known == layers) {
            Some((_, piece)) => piece.push(facelet),
            None => pieces.push((layers, vec![facelet])),
        }
    }
    let clockwise = |(_, mut piece): (_, Vec<usize>)| {
        let axis = unit(sum(piece.iter().map(|&facelet| points[facelet])));
        let first = across(points[piece[0]], axis);
        let angle = |&facelet: &usize| {
            dot(points[facelet], cross(first, axis))
                .atan2(dot(points[facelet], first))
                .rem_euclid(TAU)
        };
        piece[1..].sort_by(|one, other| angle(one).total_cmp(&angle(other)));
        piece
    };
    pieces.into_iter().map(clockwise).collect()
}
