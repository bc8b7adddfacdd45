//! The named puzzles: those that come with the library as definitions, from the 2×2×2 to the gigaminx.
//!
//! The general engine solves them as it would any file. This module adds what a definition cannot say: a
//! puzzle's shape, the moves that its solutions use, the names of its layers, cubing.js's numbering of its
//! pieces, and any plans that were written for it. The puzzles themselves are in [`list`].

mod generated;
mod list;
mod numberings;

use std::sync::{Arc, OnceLock};

pub use list::NAMED;

use crate::{
    geometry::{Cuts, Facelets, Surface},
    notation::{
        Assembler, Format,
        definition::{Geometry, Layers, Numbering, read_definition},
    },
};

/// All that is known of one named puzzle.
pub struct Named {
    pub name: &'static str,
    /// The text of its `.tws` file. Without one, the definition is generated from the `cuts`.
    file: Option<&'static str>,
    /// Its solid, and the planes that cut that into pieces.
    cuts: Cuts,
    /// The moves that solutions use.
    pub moves: &'static str,
    /// The names of its axes and layers, for reading scrambles.
    pub geometry: Geometry,
    /// How cubing.js numbers its pieces in a pattern.
    pub numbering: Numbering,
    pub family: Family,
    /// Its written plans, from the largest tables to the smallest.
    pub plans: &'static [&'static str],
    /// The largest table size at which those plans are used. Above it, the planner makes a better one.
    pub plans_up_to: u64,
}

/// What is worked out once for a puzzle, when it is first needed. It is kept outside [`Named`] so that a
/// position, which refers to its `Named`, has no interior mutability and is sound as a key in a map.
struct Cache {
    text: OnceLock<String>,
    surface: OnceLock<Surface>,
    assembler: OnceLock<Assembler>,
}

static CACHES: [Cache; NAMED.len()] = [const {
    Cache { text: OnceLock::new(), surface: OnceLock::new(), assembler: OnceLock::new() }
}; NAMED.len()];

impl Named {
    fn cache(&self) -> &'static Cache {
        let index = NAMED.iter().position(|other| other.name == self.name);
        &CACHES[index.expect("every named puzzle is in the list")]
    }

    /// Its definition, as a `.tws` file.
    pub fn text(&'static self) -> &'static str {
        match self.file {
            Some(text) => text,
            None => self.cache().text.get_or_init(|| generated::text(self.name, self.surface())),
        }
    }

    /// Where its stickers lie on its solid.
    pub fn surface(&'static self) -> &'static Surface {
        self.cache().surface.get_or_init(|| Surface::new(&self.cuts))
    }

    /// The layout of its sticker strings.
    pub fn format(&'static self) -> Format {
        Format { puzzle: self.name, surface: self.surface(), may_have_twins: false }
    }

    /// Makes positions from its sticker strings.
    pub fn assembler(&'static self) -> &'static Assembler {
        self.cache().assembler.get_or_init(|| {
            let model = read_definition(self.text()).expect("a named puzzle's text is sound");
            let model = Arc::new(model);
            let layers = Layers::new(model.clone(), &self.geometry);
            let turn = |grip: &str, [first, last]: [usize; 2]| {
                Some(model.play(&model.identity(), &layers.step(grip, Some(first..=last))?))
            };
            Assembler::new(Facelets::new(self.surface(), model.clone(), &turn))
        })
    }

    /// Matches the stickers on its surface with those of its definition.
    pub fn facelets(&'static self) -> &'static Facelets {
        &self.assembler().facelets
    }
}

/// Puzzles whose scrambles follow the same conventions.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Family {
    /// The 4×4×4 and larger cubes. On these `r` is a wide move today, but was a slice in older scrambles.
    BigCube,
    /// A puzzle that is written in the megaminx's notations.
    Minx,
    Other,
}
