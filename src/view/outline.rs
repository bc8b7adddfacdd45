//! Convex shapes in the plane, with `y` downwards and angles clockwise from straight up.

use std::{f64::consts::TAU, fmt::Write};

pub type Point = [f64; 2];

/// The point at `distance` from the origin in the direction of `angle`.
pub fn polar(angle: f64, distance: f64) -> Point {
    [angle.sin() * distance, -angle.cos() * distance]
}

fn dot(a: Point, b: Point) -> f64 {
    a[0] * b[0] + a[1] * b[1]
}

/// Everything that lies no further than `distance` in the direction of `angle`.
#[derive(Clone, Copy, Debug)]
pub struct Side {
    pub angle: f64,
    pub distance: f64,
}

impl Side {
    /// The other half of the plane.
    pub fn beyond(self) -> Self {
        Self { angle: self.angle + TAU / 2.0, distance: -self.distance }
    }

    fn meet(self, next: Self) -> Point {
        let ([a, b], [c, d]) = (polar(self.angle, 1.0), polar(next.angle, 1.0));
        [d * self.distance - b * next.distance, a * next.distance - c * self.distance]
            .map(|coordinate| coordinate / (a * d - b * c))
    }
}

/// A convex polygon, as its sides in clockwise order.
#[derive(Clone, Debug)]
pub struct Outline(pub Vec<Side>);

impl Outline {
    /// A regular polygon with a level side on top.
    pub fn regular(sides: u8, inradius: f64) -> Self {
        let angle = |side| TAU * f64::from(side) / f64::from(sides);
        Self((0..sides).map(|side| Side { angle: angle(side), distance: inradius }).collect())
    }

    pub fn shrunk(&self, margin: f64) -> Self {
        Self(self.0.iter().map(|&side| Side { distance: side.distance - margin, ..side }).collect())
    }

    /// Turned about the origin, then moved to `place`.
    pub fn placed(&self, turn: f64, place: Point) -> Self {
        let moved = |side: &Side| {
            let angle = side.angle + turn;
            Side { angle, distance: side.distance + dot(polar(angle, 1.0), place) }
        };
        Self(self.0.iter().map(moved).collect())
    }

    pub fn contains(&self, point: Point) -> bool {
        self.0.iter().all(|side| dot(polar(side.angle, 1.0), point) <= side.distance)
    }

    pub fn corners(&self) -> Vec<Point> {
        let nexts = self.0.iter().cycle().skip(1);
        self.0.iter().zip(nexts).map(|(side, &next)| side.meet(next)).collect()
    }

    pub fn centre(&self) -> Point {
        let corners = self.corners();
        [0, 1].map(|axis| corners.iter().map(|c| c[axis]).sum::<f64>() / corners.len() as f64)
    }

    /// Each corner as a quadratic curve: where it leaves one side, the corner, where it joins the next.
    pub fn rounded(&self, radius: f64) -> Vec<[Point; 3]> {
        let corners = self.corners();
        let curve = |at: usize| {
            let corner = corners[at];
            let towards = |offset: usize| {
                let other = corners[(at + offset) % corners.len()];
                let share = (radius / (other[0] - corner[0]).hypot(other[1] - corner[1])).min(0.5);
                [0, 1].map(|axis| corner[axis] + (other[axis] - corner[axis]) * share)
            };
            [towards(corners.len() - 1), corner, towards(1)]
        };
        (0..corners.len()).map(curve).collect()
    }

    /// The SVG path, with rounded corners.
    pub fn path(&self, radius: f64) -> String {
        let mut path = String::new();
        for [[a, b], [c, d], [e, f]] in self.rounded(radius) {
            let verb = if path.is_empty() { 'M' } else { 'L' };
            let _ = write!(path, "{verb}{a:.3} {b:.3}Q{c:.3} {d:.3} {e:.3} {f:.3}");
        }
        path + "Z"
    }
}
