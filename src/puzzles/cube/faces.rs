//! Solving with only some of the faces.

use super::{Cube, NAMES};
use crate::{
    model::{Face, Faces, Group, Metric, Shape, State},
    search::{Failure, SearchOptions, Unsolved, Unsuitable},
};

/// Reads `--faces`: letters in either case, with or without commas or spaces between them.
pub fn permitted_faces(options: &SearchOptions) -> Result<Faces, Unsuitable> {
    let Some(text) = &options.faces else { return Ok(Cube::solid().faces()) };
    let refusal = |cause: String| {
        Unsuitable(format!("`{text}` is not a set of faces: {cause}; choose from URFDLB"))
    };
    let mut faces = Faces::NONE;
    for letter in text.chars().filter(|&letter| letter != ',' && !letter.is_whitespace()) {
        let face = NAMES.iter().position(|name| name.starts_with(letter.to_ascii_uppercase()));
        let face = face.ok_or_else(|| refusal(format!("`{letter}` is no face")))? as Face;
        if faces.contains(face) {
            return Err(refusal(format!("`{letter}` is there twice")));
        }
        faces = faces | Faces::one(face);
    }
    if faces == Faces::NONE { Err(refusal("it is empty".into())) } else { Ok(faces) }
}

/// What some faces can solve.
pub struct Reach {
    faces: Faces,
    /// `None` if that is everything.
    subgroup: Option<Group>,
}

impl Reach {
    pub fn new(faces: Faces) -> Self {
        // Any five faces can do all that six can.
        Self {
            faces,
            subgroup: (faces.count() < 5)
                .then(|| Cube::solid().group(&Cube::solid().moves(faces, Metric::Turn))),
        }
    }

    pub fn check(&self, position: &State) -> Result<(), Failure> {
        if self
            .subgroup
            .as_ref()
            .is_some_and(|group| !group.contains(&Cube::solid().arrangement(position)))
        {
            let names = Cube::solid().names_of(self.faces, "");
            let reason = format!("no turns of {names} alone solve this position");
            return Err(Failure::Unsolved(Unsolved::Impossible(reason)));
        }
        Ok(())
    }
}

/// What a search was asked for, as in `solution of at most 12 turns of UR`.
pub fn describe(length: u32, metric: Metric, faces: Faces) -> String {
    let unit = match metric {
        Metric::Turn => "turn",
        Metric::Step => "step",
        Metric::Axial => "axial turn",
        Metric::AxialStep => "axial step",
    };
    let plural = if length == 1 { "" } else { "s" };
    let mut wanted = format!("solution of at most {length} {unit}{plural}");
    if faces.count() < NAMES.len() {
        wanted += &format!(" of {}", Cube::solid().names_of(faces, ""));
    }
    wanted
}
