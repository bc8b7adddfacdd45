//! The nets and sheets of an event's scrambles.

use super::{Picture, scramble_sheet, sheet::thumbnail};
use crate::{
    Error, Result,
    api::{
        any::{Position, Puzzle},
        event::{Event, Scramble},
    },
};

/// Sentences for the moves that are no part of a puzzle's solutions, each after the marks by which to know them.
const EXTRA_KEYS: [(&[&str], &str); 3] = [
    (
        &["++", "--"],
        "R++ turns all but the face L by two steps, and D++ all but the face U. Clockwise is as you look \
         at the part that turns, and -- is anticlockwise.",
    ),
    (&["w"], "A w takes the next layer along, and a 3 before the move takes three layers."),
    (&["x", "y", "z"], "x, y and z turn the whole puzzle, as R, U and F turn."),
];

/// The colours in which an event's scrambles are drawn.
///
/// ```
/// use twistable::event::Scheme;
///
/// let scheme = Scheme::new("333".parse()?, "U=#000000")?;
/// assert_eq!(scheme.svg("R U R' U'")?.matches("#000000").count(), 9);
/// # Ok::<(), twistable::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Scheme {
    event: Event,
    puzzle: &'static Puzzle,
    colours: String,
}

impl Scheme {
    /// Reads colours as [`Picture::scheme`] does. With none, they are the WCA's.
    pub fn new(event: Event, colours: &str) -> Result<Self> {
        let scheme = Self { event, puzzle: event.opened()?, colours: colours.trim().into() };
        if !scheme.colours.is_empty() {
            scheme.picture(&scheme.puzzle.solved(), "")?;
        }
        Ok(scheme)
    }

    /// The net of the puzzle as a scramble's moves leave it, as an SVG image.
    pub fn svg(&self, moves: &str) -> Result<String> {
        Ok(thumbnail(&self.picture(&self.puzzle.position(moves)?, moves)?))
    }

    /// A page to print, with each of the event's scrambles in rows beside its net.
    pub fn sheet(&self, title: &str, scrambles: &[Scramble]) -> Result<String> {
        let mut drawn = Vec::new();
        for scramble in scrambles {
            let (own, other) = (self.event, scramble.event());
            if own.puzzle() != other.puzzle() {
                return Err(Error::Options(format!("a sheet for {own} cannot show {other}")));
            }
            let picture = self.picture(scramble.position(), &scramble.to_string())?;
            drawn.push((scramble.moves().to_vec(), picture));
        }
        let row_length = scrambles.iter().find_map(Scramble::row_length);
        Ok(scramble_sheet::of_words(title, &self.key(scrambles)?, row_length, drawn.into_iter()))
    }

    fn picture(&self, position: &Position, moves: &str) -> Result<Picture> {
        let picture = self.puzzle.picture(position, None, None)?.read_from(moves);
        if self.colours.is_empty() { Ok(picture) } else { picture.scheme(&self.colours) }
    }

    fn key(&self, scrambles: &[Scramble]) -> Result<String> {
        let solved = self.picture(&self.puzzle.solved(), "")?;
        // The event's own puzzle may lack the tips.
        let mut key = Puzzle::named(self.event.puzzle())?.scramble_key(&solved);
        for (marks, sentence) in EXTRA_KEYS {
            let mut words = scrambles.iter().flat_map(Scramble::moves);
            let is_told = |word: &str| {
                key.split([' ', ',']).any(|it| it == word.trim_end_matches(['2', '\'']))
            };
            if words.any(|word| marks.iter().any(|mark| word.contains(mark)) && !is_told(word)) {
                key = format!("{key} {sentence}");
            }
        }
        Ok(key)
    }
}

impl Scramble {
    /// The net of the puzzle as the moves leave it, in the WCA's colours, as an SVG image. A [`Scheme`]
    /// draws it in others.
    pub fn svg(&self) -> String {
        let svg = Scheme::new(self.event(), "").and_then(|it| it.svg(&self.to_string()));
        svg.expect("a scramble's moves are its puzzle's")
    }
}
