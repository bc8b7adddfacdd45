//! The four solids that the named puzzles are cut from, each in its usual hold and colours.

use std::f64::consts::TAU;

use serde::Serialize;

use super::{
    outline::{Outline, Point, polar},
    palette::{
        BLUE, CREAM, Colour, GREEN, GREY, LIME, ORANGE, PINK, PURPLE, RED, SKY, WHITE, YELLOW,
    },
    vector::{TOLERANCE, Vector, across, cross, dot, scaled, sum, unit},
};

/// A regular solid. Its faces are in the order of a sticker string.
pub struct Polyhedron {
    pub names: &'static [&'static str],
    /// What a sticker string prints for each face's colour.
    pub symbols: &'static [u8],
    pub colours: &'static [Colour],
    /// Where each face looks: so many degrees from the front round to the right, and so far up.
    normals: &'static [(f64, f64)],
    /// For each face, the neighbour above it in its drawing, or the two that meet there.
    tops: &'static [&'static str],
    pub unfolding: Unfolding,
}

/// How the faces lie in a net.
pub enum Unfolding {
    /// Each row hinges faces onto its first, which is `F` or comes from an earlier row.
    Hinged(&'static [&'static str]),
    /// Each square is the puzzle seen from a corner, with its faces clockwise from the top.
    Squares([&'static str; 2]),
}

pub static TETRAHEDRON: Polyhedron = Polyhedron {
    names: &["F", "L", "R", "D"],
    symbols: b"FLRD",
    colours: &[GREEN, RED, BLUE, YELLOW],
    normals: &[(0.0, THIRD), (-120.0, THIRD), (120.0, THIRD), (0.0, -1.0)],
    tops: &["L R", "F R", "F L", "L R"],
    unfolding: Unfolding::Hinged(&["F L R D"]),
};

pub static CUBE: Polyhedron = Polyhedron {
    names: &["U", "R", "F", "D", "L", "B"],
    symbols: b"URFDLB",
    colours: &[WHITE, RED, GREEN, YELLOW, ORANGE, BLUE],
    normals: &[(0.0, 1.0), (90.0, 0.0), (0.0, 0.0), (0.0, -1.0), (-90.0, 0.0), (180.0, 0.0)],
    tops: &["B", "U", "U", "F", "U", "U"],
    unfolding: Unfolding::Hinged(&["F U R D L", "R B"]),
};

#[rustfmt::skip]
pub static OCTAHEDRON: Polyhedron = Polyhedron {
    names: &["U", "F", "R", "L", "D", "B", "BL", "BR"],
    symbols: b"ABCDEFGH",
    colours: &[WHITE, GREEN, RED, PURPLE, YELLOW, BLUE, ORANGE, GREY],
    normals: &[
        (0.0, 1.0), (0.0, -THIRD), (60.0, THIRD), (-60.0, THIRD),
        (0.0, -1.0), (180.0, THIRD), (-120.0, -THIRD), (120.0, -THIRD),
    ],
    tops: &["R L", "R L", "U F", "U F", "BL BR", "BL BR", "D B", "D B"],
    unfolding: Unfolding::Squares(["U R F L", "B BL D BR"]),
};

/// Pink lies opposite purple, and orange opposite red. A six-colour puzzle has the first six.
#[rustfmt::skip]
pub static DODECAHEDRON: Polyhedron = Polyhedron {
    names: &["U", "F", "L", "BL", "BR", "R", "D", "B", "DR", "FR", "FL", "DL"],
    symbols: b"ABCDEFGHIJKL",
    colours: &[WHITE, GREEN, PURPLE, YELLOW, BLUE, RED, GREY, LIME, PINK, CREAM, SKY, ORANGE],
    normals: &[
        (0.0, 1.0), (0.0, RING), (-72.0, RING), (-144.0, RING), (144.0, RING), (72.0, RING),
        (0.0, -1.0), (180.0, -RING), (108.0, -RING), (36.0, -RING), (-36.0, -RING), (-108.0, -RING),
    ],
    tops: &["F", "U", "U", "U", "U", "U", "B", "BL", "BR", "F", "F", "L"],
    unfolding: Unfolding::Hinged(&["F U R FR FL L", "R DR", "DR B", "B BR BL DL D"]),
};

const THIRD: f64 = 1.0 / 3.0;
/// 1 / √5, the height of the normals round a dodecahedron's top.
const RING: f64 = 0.447_213_595_499_957_9;

/// A face's plane: the way it looks, and where the axes of its drawing point.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Frame {
    pub normal: Vector,
    pub right: Vector,
    pub down: Vector,
}

impl Frame {
    /// A direction in space, as it shows in the drawing.
    pub fn flattened(&self, vector: Vector) -> Point {
        [dot(vector, self.right), dot(vector, self.down)]
    }

    /// A point of the drawing, at `height` along the normal.
    pub fn in_space(&self, [x, y]: Point, height: f64) -> Vector {
        sum([scaled(self.normal, height), scaled(self.right, x), scaled(self.down, y)])
    }
}

impl Polyhedron {
    /// The faces that a text of the program's own names, such as `U R F`.
    pub fn faces_named(&self, names: &str) -> Vec<usize> {
        let face = |name| self.names.iter().position(|&known| known == name);
        names.split(' ').map(|name| face(name).expect("the solid has such a face")).collect()
    }

    pub fn normal(&self, face: usize) -> Vector {
        let (degrees, height) = self.normals[face];
        let ((sin, cos), level) = (degrees.to_radians().sin_cos(), (1.0 - height * height).sqrt());
        [sin * level, height, cos * level]
    }

    /// The direction of a face, or of the edge or corner where some meet.
    pub fn towards(&self, faces: &[usize]) -> Vector {
        unit(sum(faces.iter().map(|&face| self.normal(face))))
    }

    pub fn frame(&self, face: usize) -> Frame {
        let (normal, top) = (self.normal(face), self.towards(&self.faces_named(self.tops[face])));
        let down = scaled(unit(across(top, normal)), -1.0);
        Frame { normal, right: cross(normal, down), down }
    }

    /// The cosine of the angle between neighbouring faces' normals.
    fn closeness(&self) -> f64 {
        (1..self.names.len())
            .map(|face| dot(self.normal(0), self.normal(face)))
            .fold(-1.0, f64::max)
    }

    /// From the puzzle's centre to a face.
    pub fn radius(&self) -> f64 {
        1.0 / (self.closeness().acos() / 2.0).tan()
    }

    /// A face's neighbours, clockwise from the top of its drawing, each with its direction there.
    pub fn neighbours(&self, face: usize) -> Vec<(usize, f64)> {
        let (frame, closeness) = (self.frame(face), self.closeness());
        let mut neighbours = Vec::new();
        for other in 0..self.names.len() {
            if (dot(frame.normal, self.normal(other)) - closeness).abs() < TOLERANCE {
                neighbours.push((other, bearing(frame.flattened(self.normal(other)))));
            }
        }
        neighbours.sort_by(|one, other| one.1.total_cmp(&other.1));
        neighbours
    }

    /// The direction, in a face's drawing, of another face. `None` unless the two share a side.
    pub fn bearing(&self, face: usize, other: usize) -> Option<f64> {
        self.neighbours(face).into_iter().find_map(|(it, bearing)| (it == other).then_some(bearing))
    }

    /// The outline that every face has in its drawing.
    pub fn outline(&self) -> Outline {
        let sides = self.neighbours(0);
        let half = TAU / sides.len() as f64 / 2.0;
        Outline(sides.iter().map(|(_, side)| polar(side + half, 1.0 / half.cos())).collect())
    }
}

/// The angle of a point from straight up, from 0 to just short of a whole turn.
pub fn bearing([x, y]: Point) -> f64 {
    (x.atan2(-y) + TOLERANCE).rem_euclid(TAU) - TOLERANCE
}
