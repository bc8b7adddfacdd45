//! Where a [`Solid`]'s faces and stickers lie in space, worked out from which faces meet.
//!
//! The unit of length is the distance from a face's centre to its sides. `x` points right, `y` up
//! and `z` at the viewer. A face is drawn with its first neighbour above it.

use std::f64::consts::TAU;

use serde::Serialize;

use super::outline::{Outline, Side};
use crate::{
    Puzzle,
    model::{Face, Kind, Solid, Sticker, Turn},
    notation,
};

pub type Vector = [f64; 3];

/// A face's plane: the way it looks, and where the axes of its drawing point.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Frame {
    pub normal: Vector,
    pub right: Vector,
    pub down: Vector,
}

/// One place on a face: its centre, or the spot of a sticker that moves.
pub type Spot = (Face, Option<Sticker>);

/// The measurements of a solid.
#[derive(Clone, Copy)]
pub struct Geometry {
    pub solid: &'static Solid,
    spots: fn() -> Vec<Spot>,
}

impl Geometry {
    pub fn of<P: Puzzle>() -> Self {
        Self { solid: P::solid(), spots: || notation::spots::<P>().collect() }
    }

    /// The angle of one step, which is also the angle between a face's sides.
    pub fn step(self) -> f64 {
        TAU / f64::from(self.solid.order())
    }

    /// The angle between neighbouring faces' normals. Three faces meet at a corner, so their normals
    /// span an equilateral spherical triangle whose angles are one step each.
    fn tilt(self) -> f64 {
        (self.step().cos() / (1.0 - self.step().cos())).acos()
    }

    /// From the puzzle's centre to a face.
    pub fn radius(self) -> f64 {
        1.0 / (self.tilt() / 2.0).tan()
    }

    /// From a face's centre to the cuts on it. This alone is the maker's choice.
    fn cut(self) -> f64 {
        if self.solid.order() == 4 { 1.0 / 3.0 } else { 0.48 }
    }

    /// The plane in which a layer turns: its distance from the puzzle's centre, and its outline.
    pub fn section(self) -> (f64, Outline) {
        let (sin, cos) = self.tilt().sin_cos();
        let inradius = self.radius() * sin - self.cut() * cos;
        (self.radius() * cos + self.cut() * sin, Outline::regular(self.solid.order(), inradius))
    }

    /// The direction, in a face's drawing, of one of its neighbours.
    pub fn bearing(self, face: Face, neighbour: Face) -> f64 {
        let side = self.solid.neighbours(face).iter().position(|&other| other == neighbour);
        self.step() * side.expect("only neighbours have a bearing") as f64
    }

    pub fn named(self, name: &str) -> Face {
        let face = self.solid.faces().iter().find(|&face| self.solid.face_name(face) == name);
        face.expect("the solid has a face of that name")
    }

    /// The first face is on top, `F` is in front, and every other is their neighbour or opposite.
    fn normal(self, face: Face) -> Vector {
        if face == 0 {
            [0.0, 1.0, 0.0]
        } else if self.solid.neighbours(0).contains(&face) {
            let round = self.bearing(0, face) - self.bearing(0, self.named("F"));
            let (sin, cos) = self.tilt().sin_cos();
            [-sin * round.sin(), cos, sin * round.cos()]
        } else {
            self.normal(self.solid.opposite(face)).map(|coordinate| -coordinate)
        }
    }

    pub fn frame(self, face: Face) -> Frame {
        let (normal, above) = (self.normal(face), self.normal(self.solid.neighbours(face)[0]));
        let (sin, cos) = self.tilt().sin_cos();
        let down = [0, 1, 2].map(|axis| (normal[axis] * cos - above[axis]) / sin);
        let right =
            [(1, 2), (2, 0), (0, 1)].map(|(a, b)| normal[a] * down[b] - normal[b] * down[a]);
        Frame { normal, right, down }
    }

    /// Every spot, in the order of a sticker string.
    pub fn spots(self) -> Vec<Spot> {
        (self.spots)()
    }

    /// The part of its face that a spot covers: beyond the cuts of its piece's other faces, and
    /// short of the cuts beside them.
    pub fn cell(self, (face, sticker): Spot) -> Outline {
        let Some(sticker) = sticker else {
            return Outline::regular(self.solid.order(), self.cut());
        };
        let first = self.bearing(face, self.solid.faces_of(sticker)[1]);
        let side = |steps: f64, distance| Side { angle: first + steps * self.step(), distance };
        let (rim, cut) = (|steps| side(steps, 1.0), |steps| side(steps, self.cut()));
        Outline(match sticker.kind {
            Kind::Edge => vec![rim(0.0), cut(1.0), cut(0.0).beyond(), cut(-1.0)],
            Kind::Corner => vec![rim(0.0), rim(1.0), cut(0.0).beyond(), cut(1.0).beyond()],
        })
    }

    /// For each spot, the spot whose sticker one clockwise step of `face` brings there.
    pub fn sources(self, face: Face) -> Vec<usize> {
        let (spots, step) = (self.spots(), self.solid.turn(Turn::new(face, 1)));
        let source = |(at, &(_, sticker)): (usize, &Spot)| {
            let from = sticker.map(|sticker| step.at(self.solid, sticker));
            spots.iter().position(|spot| from.is_some() && spot.1 == from).unwrap_or(at)
        };
        spots.iter().enumerate().map(source).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{cube::Cube, megaminx::Megaminx};

    fn dot(a: Vector, b: Vector) -> f64 {
        (0..3).map(|axis| a[axis] * b[axis]).sum()
    }

    fn place(geometry: Geometry, spot: Spot) -> Vector {
        let (Frame { normal, right, down }, [x, y]) =
            (geometry.frame(spot.0), geometry.cell(spot).centre());
        [0, 1, 2].map(|axis| normal[axis] * geometry.radius() + right[axis] * x + down[axis] * y)
    }

    /// What the player animates ends exactly where the solver's model says.
    #[test]
    fn turning_a_layer_in_space_permutes_the_stickers_as_the_model_does() {
        for geometry in [Geometry::of::<Megaminx>(), Geometry::of::<Cube>()] {
            let places: Vec<_> = geometry.spots().iter().map(|&s| place(geometry, s)).collect();
            let (sin, cos) = geometry.step().sin_cos();
            for face in geometry.solid.faces().iter() {
                let Frame { normal, right, down } = geometry.frame(face);
                let local = |spot: usize| [right, down, normal].map(|axis| dot(places[spot], axis));
                for (spot, source) in geometry.sources(face).into_iter().enumerate() {
                    let [x, y, height] = local(source);
                    let turns = height > geometry.section().0;
                    let end = if turns { [x * cos - y * sin, x * sin + y * cos] } else { [x, y] };
                    let gaps = [end[0], end[1], height].into_iter().zip(local(spot));
                    assert!(gaps.map(|(a, b)| (a - b).abs()).sum::<f64>() < 1e-9, "{face} {spot}");
                }
            }
        }
    }

    #[test]
    fn the_cubes_right_face_looks_right() {
        let cube = Geometry::of::<Cube>();
        assert!(cube.frame(cube.named("R")).normal[0] > 0.999);
        assert!(cube.frame(cube.named("F")).right[0] > 0.999);
    }
}
