//! A position of a puzzle that was read from a definition.

use std::{
    fmt,
    hash::{Hash, Hasher},
    sync::Arc,
};

use super::Solution;
use crate::{
    model::{Arrangement, Model},
    notation::{
        InputError,
        definition::{Legend, Numbering, write_look},
    },
    puzzles::named::Named,
};

/// A position, as it looks: identical pieces have no names. It prints as a KPattern's JSON, which
/// [`Definition::position`](super::Definition::position) reads. A named puzzle's is in cubing.js's numbering.
#[derive(Clone)]
pub struct Position {
    pub(super) model: Arc<Model>,
    pub(super) orientations: Arc<[Arrangement]>,
    pub(crate) named: Option<&'static Named>,
    pub(super) look: Arrangement,
}

impl Position {
    /// The position after some moves.
    ///
    /// # Panics
    ///
    /// If the moves are those of a definition with other pieces.
    #[must_use]
    pub fn after(&self, moves: &Solution) -> Self {
        assert!(self.model.layout == moves.model.layout, "the moves are another puzzle's");
        Self { look: moves.model.play(&self.look, &moves.turns), ..self.clone() }
    }

    /// Whether it shows the solved pattern or, if its definition allows
    /// [any orientation](super::Definition::any_orientation), a rotation of that.
    pub fn is_solved(&self) -> bool {
        self.orientations
            .iter()
            .any(|orientation| orientation.then(&self.look) == self.model.colours)
    }

    /// The position that this one's solution makes of the solved puzzle. There is none if some pieces or
    /// twists look alike, since its solutions then make positions that look different.
    pub fn inverse(&self) -> Result<Self, InputError> {
        if self.model.has_lookalikes() {
            return Err(InputError::new(
                "a position has no one inverse when some pieces or twists look alike: invert its moves",
            ));
        }
        // The solved pattern may itself have twists, which are no part of what the moves did.
        let colours = &self.model.colours;
        Ok(Self { look: colours.then(&self.look.inverse()).then(colours), ..self.clone() })
    }

    /// Whether it shows a target's pattern, in any way of holding the puzzle that a solver tries.
    pub(super) fn looks_like(&self, target: &Self) -> bool {
        match target.look.recolouring_to(&self.model.colours) {
            _ if self.model.layout != target.model.layout => false,
            Some(to_solved) => {
                Self { look: to_solved.then(&self.look), ..self.clone() }.is_solved()
            }
            None => self == target,
        }
    }

    /// A named puzzle's sticker string, which [`Definition::position`](super::Definition::position) reads
    /// too. A file's puzzle has none, since its shape is not known.
    ///
    /// ```
    /// let cube = twistable::puzzle::Definition::open("2x2x2")?;
    /// assert_eq!(cube.position("U")?.stickers().as_deref(), Some("UUUUBBRRRRFFDDDDFFLLLLBB"));
    /// # Ok::<(), twistable::Error>(())
    /// ```
    pub fn stickers(&self) -> Option<String> {
        let facelets = self.named?.facelets();
        let symbol =
            |face: u8| char::from(facelets.surface.polyhedron().symbols[usize::from(face)]);
        Some(facelets.colours(&self.look).into_iter().map(symbol).collect())
    }

    fn numbering(&self) -> Option<&'static Numbering> {
        Some(&self.named?.numbering)
    }

    pub(crate) fn legend(&self) -> Legend {
        Legend::new(&self.model, self.numbering())
    }

    pub(crate) fn parts(&self) -> (&Model, &Arrangement) {
        (&self.model, &self.look)
    }

    /// Of the looks that count as solved, the one that differs from this in the fewest places.
    pub(crate) fn nearest_solved(&self) -> Arrangement {
        let differences = |solved: &Arrangement| {
            let spots = self.model.layout.first_spots();
            spots.filter(|&spot| solved.at(spot) != self.look.at(spot)).count()
        };
        let solved =
            self.orientations.iter().map(|orientation| orientation.then(&self.model.colours));
        solved.min_by_key(differences).expect("the pattern itself counts as solved")
    }
}

impl PartialEq for Position {
    fn eq(&self, other: &Self) -> bool {
        self.look == other.look && self.model.layout == other.model.layout
    }
}

impl Eq for Position {}

impl Hash for Position {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.look.hash(state);
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_look(&self.model, self.numbering(), &self.look, f)
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Position({self})")
    }
}
