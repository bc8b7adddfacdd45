//! Arithmetic in space.

pub type Vector = [f64; 3];

/// Lengths that differ by less than this are equal. Rounding errors are far smaller, and stickers far larger.
pub const TOLERANCE: f64 = 1e-6;

pub fn dot(a: Vector, b: Vector) -> f64 {
    a[0] * b[0] + a[1] * b[1] + a[2] * b[2]
}

pub fn cross([x, y, z]: Vector, [a, b, c]: Vector) -> Vector {
    [y * c - z * b, z * a - x * c, x * b - y * a]
}

pub fn scaled(vector: Vector, times: f64) -> Vector {
    vector.map(|coordinate| coordinate * times)
}

pub fn sum(vectors: impl IntoIterator<Item = Vector>) -> Vector {
    vectors.into_iter().fold([0.0; 3], |[x, y, z], [a, b, c]| [x + a, y + b, z + c])
}

pub fn unit(vector: Vector) -> Vector {
    scaled(vector, 1.0 / dot(vector, vector).sqrt())
}

/// The part of a vector that is at right angles to an axis of length 1.
pub fn across(vector: Vector, axis: Vector) -> Vector {
    sum([vector, scaled(axis, -dot(vector, axis))])
}

/// Turned clockwise, as seen from the tip of the axis.
pub fn turned(vector: Vector, axis: Vector, (sin, cos): (f64, f64)) -> Vector {
    let along = scaled(axis, dot(vector, axis) * (1.0 - cos));
    sum([scaled(vector, cos), scaled(cross(vector, axis), sin), along])
}
