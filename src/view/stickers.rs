//! A position as coloured stickers, for a puzzle whose shape is known.

use std::sync::Arc;

use serde_json::{Value, json};

use super::{
    appearance::Appearance,
    palette::Colour,
    source::{self, Source},
    twizzle,
};
use crate::{Position, Puzzle, Solution, board::Board, notation::Dialect};

/// Takes a text, and the colours of the position that it is said to be.
type Reader = Arc<dyn Fn(&str, &[u8]) -> Source + Send + Sync>;

#[derive(Clone)]
pub struct Stickers {
    pub appearance: Appearance,
    pub face_names: &'static [&'static str],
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
            ..Self::new(Appearance::of::<P>(), source::homes(position))
        };
        stickers.name_in(Dialect::<P>::default());
        stickers
    }

    pub fn of_board(board: Board, start: Option<Board>) -> Self {
        Self { start, ..Self::new(Appearance::BOARD, board.tiles().map(|tile| tile - 1).into()) }
    }

    fn new(appearance: Appearance, homes: Vec<u8>) -> Self {
        Self {
            appearance,
            face_names: &[],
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
        self.face_names = P::face_names(dialect.0);
        self.reader = Arc::new(move |text, homes| Source::read(dialect, text, homes));
        if let Some(text) = self.text.take() {
            self.read_from(&text);
        }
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
        self.appearance.palette[usize::from(self.shade(spot))]
    }

    /// What stands for a spot in plain text: its colour's letter, or its tile's number.
    pub fn letter_at(&self, spot: usize) -> char {
        match self.appearance.geometry {
            Some(_) => self.colour_at(spot).symbol,
            None => char::from(b'1' + self.homes[spot]),
        }
    }

    /// What a still picture writes on a spot: a face's name on its centre, a tile's number.
    pub fn labels(&self) -> Vec<Option<String>> {
        let Some(geometry) = self.appearance.geometry else {
            return self.homes.iter().map(|tile| Some((tile + 1).to_string())).collect();
        };
        let name = |face: u8| self.face_names[usize::from(face)].to_owned();
        geometry.spots().iter().map(|&(face, spot)| spot.is_none().then(|| name(face))).collect()
    }

    /// Whether opposite faces share a colour.
    fn has_twins(&self) -> bool {
        usize::from(source::count(&self.homes)) < self.face_names.len()
    }

    /// How to hold the puzzle for the moves.
    pub fn hold(&self) -> String {
        let (Some(geometry), Some(_)) = (self.appearance.geometry, &self.source.centres) else {
            return "Hold it as it was given: U on top, F in front.".into();
        };
        let spots = geometry.spots();
        let words = self.hold_words(|name| {
            let centre = spots.iter().position(|&spot| spot == (geometry.named(name), None));
            format!("{} ({name})", self.colour_at(centre.expect("every face has a centre")).name)
        });
        format!("Hold it with {words}.")
    }

    /// With six colours, a scramble has two holds to begin in that have white on top and green in
    /// front. This says which one the picture takes.
    pub fn assumed_hold(&self) -> Option<String> {
        let geometry =
            self.appearance.geometry.filter(|_| self.source.is_scrambled && self.has_twins())?;
        let words = self.hold_words(|name| {
            self.appearance.palette[usize::from(geometry.named(name))].name.into()
        });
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
            "trueToLife": self.source.centres.is_some() || self.appearance.geometry.is_none(),
            "scrambled": self.source.is_scrambled,
            "faceNames": self.face_names,
        })
    }
}
