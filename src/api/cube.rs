//! What the cube has beyond the generic types: facelets in another order of faces.

use super::{Dialect, Error, Result};
use crate::{geometry::CUBE, notation::FaceOrder, puzzles::cube::Cube};

impl Dialect<Cube> {
    /// Reads facelets whose faces come in this order. The default is `URFDLB`, and each face is
    /// still read row by row as it lies in the usual net.
    ///
    /// ```
    /// use twistable::cube::Dialect;
    ///
    /// let after_u = "UUUUUUUUU FFFLLLLLL RRRFFFFFF BBBRRRRRR LLLBBBBBB DDDDDDDDD";
    /// assert_eq!(Dialect::default().face_order("ULFRBD")?.position(after_u)?, "U".parse()?);
    /// # Ok::<(), twistable::Error>(())
    /// ```
    pub fn face_order(self, faces: &str) -> Result<Self> {
        FaceOrder::chosen(&CUBE, faces).map(Self).map_err(Error::Options)
    }
}
