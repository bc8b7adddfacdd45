//! Convex shapes in the plane, with `y` downwards and angles clockwise from straight up.

use std::{f64::consts::TAU, fmt::Write};

use super::vector::TOLERANCE;

pub type Point = [f64; 2];

/// The point at `distance` from the origin in the direction of `angle`.
pub fn polar(angle: f64, distance: f64) -> Point {
    [angle.sin() * distance, -angle.cos() * distance]
}

fn dot(a: Point, b: Point) -> f64 {
    a[0] * b[0] + a[1] * b[1]
}

fn between(from: Point, to: Point, share: f64) -> Point {
    [0, 1].map(|axis| from[axis] + (to[axis] - from[axis]) * share)
}

fn distance(from: Point, to: Point) -> f64 {
    (to[0] - from[0]).hypot(to[1] - from[1])
}

/// The direction in which the side between two corners looks out.
fn outwards(from: Point, to: Point) -> Point {
    [to[1] - from[1], from[0] - to[0]].map(|coordinate| coordinate / distance(from, to))
}

/// A convex polygon, as its corners in clockwise order.
#[derive(Clone, Debug)]
pub struct Outline(pub Vec<Point>);

impl Outline {
    pub fn rectangle([left, top]: Point, [right, bottom]: Point) -> Self {
        Self(vec![[left, top], [right, top], [right, bottom], [left, bottom]])
    }

    /// Each corner, between the one before it and the one after.
    fn corners(&self) -> impl Iterator<Item = [Point; 3]> {
        let count = self.0.len();
        (0..count).map(move |at| [count - 1, 0, 1].map(|offset| self.0[(at + offset) % count]))
    }

    /// The part whose product with `direction` is at most `limit`, unless that has no area.
    pub fn clipped(&self, direction: Point, limit: f64) -> Option<Self> {
        let mut kept = Vec::new();
        for [_, corner, next] in self.corners() {
            let [here, there] = [corner, next].map(|point| dot(point, direction) - limit);
            if here < TOLERANCE {
                kept.push(corner);
            }
            if here.min(there) < -TOLERANCE && here.max(there) > TOLERANCE {
                kept.push(between(corner, next, here / (here - there)));
            }
        }
        (kept.len() > 2).then_some(Self(kept))
    }

    /// With every side moved inwards by the margin.
    pub fn shrunk(&self, margin: f64) -> Self {
        let moved = |[before, corner, after]: [Point; 3]| {
            let (one, other) = (outwards(before, corner), outwards(corner, after));
            let times = margin / (1.0 + dot(one, other));
            [0, 1].map(|axis| corner[axis] - (one[axis] + other[axis]) * times)
        };
        Self(self.corners().map(moved).collect())
    }

    /// The map must keep straight lines straight, and must not mirror.
    pub fn mapped(&self, map: impl Fn(Point) -> Point) -> Self {
        Self(self.0.iter().copied().map(map).collect())
    }

    /// Turned about the origin, then moved to `place`.
    pub fn placed(&self, turn: f64, place: Point) -> Self {
        let (sin, cos) = turn.sin_cos();
        self.mapped(|[x, y]| [place[0] + x * cos - y * sin, place[1] + x * sin + y * cos])
    }

    pub fn contains(&self, [x, y]: Point) -> bool {
        self.corners().all(|[_, from, to]| {
            (to[0] - from[0]) * (y - from[1]) - (to[1] - from[1]) * (x - from[0]) > -TOLERANCE
        })
    }

    pub fn centre(&self) -> Point {
        [0, 1].map(|axis| self.0.iter().map(|c| c[axis]).sum::<f64>() / self.0.len() as f64)
    }

    /// How far it reaches in the direction of an angle.
    pub fn reach(&self, angle: f64) -> f64 {
        self.0.iter().map(|&corner| dot(corner, polar(angle, 1.0))).fold(f64::MIN, f64::max)
    }

    /// The least upright rectangle that holds it.
    pub fn bounds(&self) -> Self {
        let [up, right, down, left] = [0.0, 0.25, 0.5, 0.75].map(|share| self.reach(share * TAU));
        Self::rectangle([-left, -up], [right, down])
    }

    /// Each corner as a quadratic curve: where it leaves one side, the corner, where it joins the next.
    pub fn rounded(&self, radius: f64) -> Vec<[Point; 3]> {
        let curve = |[before, corner, after]: [Point; 3]| {
            let towards =
                |other| between(corner, other, (radius / distance(corner, other)).min(0.5));
            [towards(before), corner, towards(after)]
        };
        self.corners().map(curve).collect()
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
