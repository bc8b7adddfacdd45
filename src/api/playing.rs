//! Any scramble, played on a position that is not the solved one.

use super::{Dialect, Position, Puzzle};
use crate::notation::{InputError, ascii, content};

impl<P: Puzzle> Dialect<P> {
    /// A position after any moves, as the puzzle is then held. Unlike [`Position::after`], it takes
    /// those that carry the centres along: rotations, wide moves and slices.
    ///
    /// ```
    /// let dialect = twistable::cube::Dialect::default();
    /// let turned = dialect.after(&dialect.position("R U")?, "y M F")?;
    /// assert_eq!(turned, dialect.position("R U y M F")?);
    /// # Ok::<(), twistable::Error>(())
    /// ```
    pub fn after(self, position: &Position<P>, moves: &str) -> Result<Position<P>, InputError> {
        let motions = P::read_moves(self.0, &ascii(&content(moves)));
        let motions = motions.map_err(|fault| fault.shown_in(moves))?;
        let (solid, played) = (P::solid(), P::motions().play(&motions));
        // The moves' effect names each face as it lies at their end, so the start must do so too.
        let start = solid.conjugation(&played.rotation).of(&position.pattern.state);
        Ok(Position::new(position.pattern.with_state(solid, start.then(solid, &played.state))))
    }
}
