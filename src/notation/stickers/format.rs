//! How one puzzle's sticker strings are laid out.

use super::{is_separator, symbols};
use crate::{
    geometry::Surface,
    notation::{InputError, Written},
};

#[derive(Clone, Copy)]
pub struct Format {
    pub puzzle: &'static str,
    pub surface: &'static Surface,
    /// Whether opposite faces may share a colour.
    pub may_have_twins: bool,
}

impl Format {
    pub fn of<P: Written>() -> Self {
        Self { puzzle: P::solid().name(), surface: P::surface(), may_have_twins: P::MAY_HAVE_TWINS }
    }

    pub fn length(self) -> usize {
        self.surface.facelets()
    }

    pub fn per_face(self) -> usize {
        self.surface.cells.len()
    }

    pub fn faces(self) -> usize {
        self.surface.frames.len()
    }

    pub fn face_name(self, face: usize) -> &'static str {
        self.surface.polyhedron().names[face]
    }

    /// The puzzle's name after `a` or `an`.
    pub fn a_puzzle(self) -> String {
        if self.puzzle == "fto" { "an FTO".into() } else { format!("a {}", self.puzzle) }
    }

    pub fn has_length(self, text: &str) -> bool {
        symbols(text).count() == self.length()
    }

    /// What to say of so many stickers, if another cube has them.
    pub(super) fn cube_with(self, count: usize) -> Option<String> {
        let n = (2..=7).find(|n| 6 * n * n == count && count != self.length())?;
        Some(format!("{count} facelets may be a {n}×{n}×{n} cube's: choose the puzzle {n}x{n}x{n}"))
    }

    pub(super) fn miscounted(self, text: &str) -> InputError {
        let (count, each) = (symbols(text).count(), self.per_face());
        let mut message = format!(
            "this looks like facelets but has {count} stickers, and {} has {}, {each} a face",
            self.a_puzzle(),
            self.length(),
        );
        let runs = || text.split(is_separator).map(|run| run.chars().count()).filter(|&it| it > 0);
        if let Some(other) = self.cube_with(count) {
            message += &format!("; {other}");
        } else if runs().count() == self.faces() {
            for (face, size) in runs().enumerate().filter(|&(_, size)| size != each) {
                message += &format!("; face {} has {size}", self.face_name(face));
            }
        } else {
            message += "; if it is a scramble, put spaces between its moves";
        }
        InputError::new(message)
    }
}
