//! A position as coloured stickers, for a puzzle whose shape is known.

use std::sync::Arc;

use serde_json::{Value, json};

use super::{appearance::Appearance, places::Anchor, twizzle};
use crate::{
    Error, Position, Puzzle, Result, Solution,
    api::{centres, source::Source},
    board::Board,
    geometry::palette::{self, Colour},
    notation::{Dialect, definition::Readable},
    puzzle::{self, Definition},
    puzzles::megaminx::text::Notation,
};

/// Takes a text, and the colours of the position that it is said to be.
type Reader = Arc<dyn Fn(&str, &[u8]) -> Source + Send + Sync>;

#[derive(Clone)]
pub struct Stickers {
    pub appearance: Appearance,
    pub face_names: Vec<String>,
    palette: Vec<Colour>,
    /// Whether the caller has chosen that.
    has_own_palette: bool,
    /// For each spot, in the order of a sticker string, the face where its sticker belongs. For a
    /// board, its tile's number from 0.
    homes: Vec<u8>,
    /// Where the moves begin, for a board: its picture is of the target that they lead to.
    pub start: Option<Board>,
    /// The text and its dialect may be given in either order, so both are kept.
    text: Option<String>,
    reader: Reader,
    pub source: Source,
    /// The solution in Twizzle's notation, and its inverse if that makes the position.
    moves: String,
    setup: Option<String>,
}

impl Stickers {
    pub fn of_position<P: Puzzle>(position: &Position<P>, moves: Option<&Solution<P>>) -> Self {
        let solution = moves.filter(|moves| position.after(moves).is_solved());
        let mut stickers = Self {
            moves: moves.map(Solution::to_string).unwrap_or_default(),
            setup: solution.map(|moves| moves.inverse().to_string()),
            ..Self::new(Appearance::of::<P>(), centres::homes(position))
        };
        stickers.name_in(Dialect::<P>::default());
        stickers
    }

    /// `None` for a file's puzzle, whose shape is not known.
    pub fn of_named(
        definition: &Definition,
        position: &puzzle::Position,
        moves: Option<&puzzle::Solution>,
    ) -> Option<Self> {
        let (named, reader) = (definition.shape()?, definition.clone());
        let twizzle = definition.notation(Notation::Twizzle).ok()?;
        let solution = moves.filter(|moves| position.after(moves).is_solved());
        let (facelets, model, look) = (named.facelets(), definition.model(), position.parts().1);
        let names = facelets.surface.polyhedron().names.iter();
        Some(Self {
            // A kilominx's first moves are its faces, under the names of its notation.
            face_names: match definition.has_notations() {
                true => model.moves.iter().zip(names).map(|(it, _)| it.name.clone()).collect(),
                false => names.map(|&name| name.into()).collect(),
            },
            reader: Arc::new(move |text, homes| Source::of_named(&reader, text, homes)),
            moves: moves.map(|moves| twizzle.display(moves).to_string()).unwrap_or_default(),
            setup: solution.map(|moves| twizzle.display(&moves.inverse()).to_string()),
            ..Self::new(Appearance::of_named(named), facelets.colours(look))
        })
    }

    pub fn of_board(board: Board, start: Option<Board>) -> Self {
        Self { start, ..Self::new(Appearance::BOARD, board.tiles().map(|tile| tile - 1).into()) }
    }

    fn new(appearance: Appearance, homes: Vec<u8>) -> Self {
        Self {
            appearance,
            face_names: Vec::new(),
            palette: appearance.palette(),
            has_own_palette: false,
            homes,
            start: None,
            text: None,
            reader: Arc::new(|_, _| Source::default()),
            source: Source::default(),
            moves: String::new(),
            setup: None,
        }
    }

    pub fn read_from(&mut self, text: &str) {
        self.source = (self.reader)(text, &self.homes);
        self.text = Some(text.into());
    }

    pub fn name_in<P: Puzzle>(&mut self, dialect: Dialect<P>) {
        self.face_names = P::face_names(dialect.0).iter().map(|&name| name.into()).collect();
        self.reader = Arc::new(move |text, homes| Source::read(dialect, text, homes));
        if let Some(text) = self.text.take() {
            self.read_from(&text);
        }
    }

    /// Gives the faces of the solved puzzle these colours: all in the order of a sticker string, or any by name.
    pub fn colour_with(&mut self, scheme: &str) -> Result<()> {
        let is_one_name = scheme.matches('=').count() == 1;
        let separator = if scheme.contains(',') || is_one_name { ',' } else { ' ' };
        let words =
            Vec::from_iter(scheme.split(separator).map(str::trim).filter(|it| !it.is_empty()));
        let (appearance, faces) = (self.appearance, self.face_names.join(" "));
        let colour = |name: &str| {
            palette::read(name).ok_or_else(|| {
                let known = Vec::from_iter(appearance.palette().iter().map(|it| it.name));
                let (name, known) = (name.escape_debug(), known.join(", "));
                Error::Options(format!(
                    "`{name}` is no colour: choose from {known}, or write #rrggbb"
                ))
            })
        };
        if !scheme.contains('=') && words.len() != self.face_names.len() {
            return Err(Error::Options(format!(
                "the scheme has {} colours: give one for each of the faces {faces}, or name some, as in F=red",
                words.len()
            )));
        }
        for (number, word) in words.into_iter().enumerate() {
            let (face, shade) = match word.split_once('=') {
                Some((name, shade)) => {
                    let is_named = |it: &String| it.eq_ignore_ascii_case(name.trim());
                    let face = self.face_names.iter().position(is_named).ok_or_else(|| {
                        let name = name.trim().escape_debug();
                        Error::Options(format!("`{name}` is no face: choose from {faces}"))
                    })?;
                    (face, shade.trim())
                }
                None if scheme.contains('=') => {
                    let word = word.escape_debug();
                    return Err(Error::Options(format!("`{word}` lacks its face, as in F={word}")));
                }
                None => (number, word),
            };
            self.palette[face] = colour(shade)?;
        }
        self.has_own_palette = true;
        Ok(())
    }

    pub fn twizzle_link(&self) -> Option<String> {
        let setup = self.source.scramble.as_ref().or(self.setup.as_ref())?;
        Some(twizzle::link(self.appearance.name, setup, &self.moves))
    }

    /// The number in the palette of a spot's colour.
    fn shade(&self, spot: usize) -> u8 {
        match &self.source.centres {
            Some(centres) => centres[usize::from(self.homes[spot])],
            None => self.homes[spot],
        }
    }

    pub fn colour_at(&self, spot: usize) -> Colour {
        self.palette[usize::from(self.shade(spot))]
    }

    /// What stands for a spot in plain text: its colour's letter, or its tile's number.
    pub fn letter_at(&self, spot: usize) -> char {
        match self.appearance.surface {
            Some(_) => self.colour_at(spot).symbol,
            None => char::from(b'1' + self.homes[spot]),
        }
    }

    /// What a still picture writes on a spot: a face's name on its centre, a tile's number.
    pub fn labels(&self) -> Vec<Option<String>> {
        let Some(surface) = self.appearance.surface else {
            return self.homes.iter().map(|tile| Some((tile + 1).to_string())).collect();
        };
        let label = |spot: usize| {
            let is_centre = Some(spot % surface.cells.len()) == surface.centre;
            is_centre.then(|| self.face_names[surface.face_of(spot)].clone())
        };
        (0..self.homes.len()).map(label).collect()
    }

    /// Whether opposite faces share a colour.
    fn has_twins(&self) -> bool {
        usize::from(centres::count(&self.homes)) < self.face_names.len()
    }

    /// How to hold the puzzle for the moves.
    pub fn hold(&self) -> String {
        let Some(surface) = self.appearance.surface.filter(|_| self.source.centres.is_some())
        else {
            let top = if self.face_names[0] == "U" { "U on top" } else { "D at the bottom" };
            return format!("Hold it as it was given: {top}, F in front.");
        };
        let colour = |spot: usize| self.colour_at(spot).name;
        let Some(centre) = surface.centre else {
            let Anchor { spots, words, facing } = Anchor::of(surface);
            let colours = Vec::from_iter(spots.iter().copied().map(colour));
            let (corner, first) = (colours.join("–"), colours[0]);
            return format!("Hold it with the {corner} {words}, and its {first} side {facing}.");
        };
        let words = self.hold_words(|name| {
            let face = surface.polyhedron().faces_named(name)[0];
            format!("{} ({name})", colour(face * surface.cells.len() + centre))
        });
        format!("Hold it with {words}.")
    }

    /// How to hold the solved puzzle for a scramble.
    pub fn first_hold(&self) -> String {
        let colour = |name: &str| {
            let face = self.face_names.iter().position(|it| it == name)?;
            // A caller's shade has the nearest colour's name, which may be far off.
            let Colour { name: word, rgb, .. } = self.palette[face];
            let is_apt = palette::read(word).is_none_or(|it| it.rgb == rgb);
            Some(format!(
                "{} ({name})",
                if is_apt { word.into() } else { format!("#{}", hex::encode(rgb)) }
            ))
        };
        let [top, bottom, front] = ["U", "D", "F"].map(|name| colour(name).unwrap_or_default());
        match top.is_empty() {
            true => format!("{bottom} at the bottom and {front} in front"),
            false => format!("{top} on top and {front} in front"),
        }
    }

    /// With six colours, a scramble has two holds to begin in that have white on top and green in
    /// front. This says which one the picture takes.
    pub fn assumed_hold(&self) -> Option<String> {
        let surface =
            self.appearance.surface.filter(|_| self.source.is_scrambled && self.has_twins())?;
        let words = self
            .hold_words(|name| self.palette[surface.polyhedron().faces_named(name)[0]].name.into());
        Some(format!("The colours are right if the scramble began with {words}."))
    }

    /// Words that fit one hold. Where opposite faces share a colour, that takes a third colour.
    fn hold_words(&self, colour: impl Fn(&str) -> String) -> String {
        let [top, front, right] = ["U", "F", "R"].map(colour);
        let two = format!("{top} on top, {front} in front");
        if self.has_twins() {
            format!("{two} and {right} to the right, both next to the top")
        } else {
            two
        }
    }

    /// Its share of what the player reads.
    pub fn json(&self) -> Value {
        let start = self.start.map(|start| Self::of_board(start, None));
        let first = start.as_ref().unwrap_or(self);
        json!({
            "colours": Vec::from_iter((0..first.homes.len()).map(|spot| first.shade(spot))),
            "trueToLife": self.source.centres.is_some() || self.appearance.surface.is_none(),
            "scrambled": self.source.is_scrambled,
            "faceNames": self.face_names,
            "palette": self.has_own_palette.then_some(&self.palette),
        })
    }
}
