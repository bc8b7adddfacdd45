//! What is to be drawn: a position, and perhaps the moves that solve it.

use std::fmt;

use serde::{Serialize, Serializer};
use serde_json::json;

use super::{geometry::Geometry, model::Model, page, palette::Colour, svg, terminal};
use crate::{Position, Puzzle, Solution, puzzle::Turn};

/// A move as the player takes it: its name, which of the model's permutations, and how many times,
/// negative for anticlockwise.
#[derive(Clone, Debug, Serialize)]
pub(super) struct Step(pub String, pub u8, pub i8);

/// A position of any of the puzzles, with its solution if it has one, ready to be drawn.
///
/// It serialises as the data that the player reads, whose fields may change between releases.
#[derive(Clone)]
pub struct Picture {
    pub(super) model: Model,
    pub(super) title: String,
    /// For each spot, in the order of a sticker string, a number in the model's palette.
    pub(super) colours: Vec<u8>,
    pub(super) face_names: Vec<String>,
    pub(super) moves: Option<Vec<Step>>,
    link: Option<String>,
}

impl Picture {
    /// A megaminx or a cube, as it stands.
    pub fn new<P: Puzzle>(position: &Position<P>) -> Self {
        let solid = P::solid();
        let colour_count = if position.twins { 6 } else { solid.faces().count() as u8 };
        let home = |(face, sticker)| match sticker {
            Some(spot) => solid.faces_of(position.pieces.at(solid, spot))[0],
            None => face,
        };
        let spots = Geometry(solid).spots().into_iter();
        Self {
            model: Model::of::<P>(),
            title: String::new(),
            colours: spots.map(|spot| home(spot) % colour_count).collect(),
            face_names: solid.faces().iter().map(|face| solid.name(face).into()).collect(),
            moves: None,
            link: None,
        }
    }

    /// A megaminx or a cube, and the moves to play on it.
    pub fn solving<P: Puzzle>(position: &Position<P>, solution: &Solution<P>) -> Self {
        let solid = P::solid();
        let step = |turn: &Turn| {
            let (amount, order) = (turn.amount as i8, solid.order() as i8);
            let steps = if 2 * amount > order { amount - order } else { amount };
            let suffix = ["2'", "'", "", "", "2"][(steps + 2) as usize];
            Step(format!("{}{suffix}", solid.name(turn.face)), turn.face, steps)
        };
        Self { moves: Some(solution.turns.iter().map(step).collect()), ..Self::new(position) }
    }

    /// Gives it a heading. Any text is safe here: it never becomes markup.
    #[must_use]
    pub fn title(self, title: impl Into<String>) -> Self {
        Self { title: title.into(), ..self }
    }

    /// A page that plays the solution in 3D. It needs no other file and no network.
    pub fn html(&self) -> String {
        page::player(std::slice::from_ref(self))
    }

    /// The net, with the title above it and the solution below, for printing.
    pub fn svg(&self) -> String {
        svg::draw(self)
    }

    /// The net in a terminal's 256 colours, in at most 80 columns.
    pub fn ansi(&self) -> String {
        terminal::in_colour(self)
    }

    /// The net in plain text, in at most 80 columns. A sticker is the name of its colour's face.
    pub fn letters(&self) -> String {
        terminal::in_letters(self)
    }

    /// A link that plays the solve in [Twizzle](https://alpha.twizzle.net), if this is a megaminx
    /// or a cube with moves that solve it.
    pub fn twizzle_link(&self) -> Option<&str> {
        self.link.as_deref()
    }

    pub(super) fn heading(&self) -> &str {
        if self.title.is_empty() { self.model.name } else { &self.title }
    }

    pub(super) fn colour_at(&self, spot: usize) -> Colour {
        self.model.palette[usize::from(self.colours[spot])]
    }

    /// What stands for a spot's colour in plain text: the label of the first spot that has both.
    pub(super) fn colour_label(&self, spot: usize) -> String {
        let alike = self.labels().into_iter().zip(&self.colours);
        let mut alike = alike.filter(|&(_, &colour)| colour == self.colours[spot]);
        alike.find_map(|(label, _)| label).expect("every colour has a centre")
    }

    /// What a still picture writes on a spot: a face's name on its centre, a tile's number.
    pub(super) fn labels(&self) -> Vec<Option<String>> {
        let Some(geometry) = self.model.geometry else {
            return self.colours.iter().map(|tile| Some((tile + 1).to_string())).collect();
        };
        let name = |face: u8| self.face_names[usize::from(face)].clone();
        geometry.spots().iter().map(|&(face, spot)| spot.is_none().then(|| name(face))).collect()
    }
}

impl Serialize for Picture {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        json!({
            "puzzle": self.model.name,
            "title": self.title,
            "colours": self.colours,
            "faceNames": self.face_names,
            "moves": self.moves,
            "link": self.link,
        })
        .serialize(serializer)
    }
}

impl fmt::Debug for Picture {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = f.debug_struct("Picture");
        fields.field("puzzle", &self.model.name).field("title", &self.title).finish_non_exhaustive()
    }
}
