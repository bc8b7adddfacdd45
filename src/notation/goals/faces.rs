//! The faces in a goal's text, by their letters or by their colours.

use std::cell::Cell;

use crate::{
    geometry::palette::{self, Colour},
    model::{Face, Solid},
};

pub struct FaceNames<'a> {
    pub solid: &'a Solid,
    pub letters: &'a [&'a str],
    pub palette: &'a [Colour],
    /// For each face, the number of its centre's colour in the palette, unless all are as usual.
    pub centres: Option<&'a [u8]>,
    /// Whether a face has been read by its colour.
    pub has_read_colour: Cell<bool>,
}

impl FaceNames<'_> {
    pub fn letter(&self, face: Face) -> &str {
        self.letters[usize::from(face)]
    }

    pub fn colour(&self, face: Face) -> &str {
        self.palette[usize::from(self.centre(face))].name
    }

    /// Names joined by dashes, which single letters can do without.
    pub fn faces(&self, text: &str) -> Result<Vec<Face>, String> {
        let dashed: Result<_, _> = text.split('-').map(|name| self.face(name.trim())).collect();
        let letters = text.chars().map(|letter| self.lettered(&letter.to_string()));
        let letters = letters.collect::<Option<Vec<_>>>().filter(|all| !all.is_empty());
        dashed.or_else(|refusal| letters.ok_or(refusal))
    }

    fn lettered(&self, name: &str) -> Option<Face> {
        self.solid.faces().iter().find(|&face| self.letter(face).eq_ignore_ascii_case(name))
    }

    fn centre(&self, face: Face) -> u8 {
        self.centres.map_or(face, |centres| centres[usize::from(face)])
    }

    fn face(&self, name: &str) -> Result<Face, String> {
        if let Some(face) = self.lettered(name) {
            return Ok(face);
        }
        // One letter is never a colour, since `B` and `R` are faces.
        let colour = palette::find(self.palette, name).filter(|_| name.len() > 1);
        let face = self.solid.faces().iter().find(|&face| Some(self.centre(face)) == colour);
        self.has_read_colour.update(|so_far| so_far || face.is_some());
        face.ok_or_else(|| {
            let colours =
                Vec::from_iter(self.solid.faces().iter().map(|face| self.colour(face))).join(", ");
            let (name, letters) = (name.escape_debug(), self.letters.join(", "));
            format!("`{name}` is no face: choose from {letters}, or from {colours}")
        })
    }
}
