//! What is to be drawn: a position, and perhaps the moves that solve it.

use std::fmt;

use serde::{Serialize, Serializer};
use serde_json::json;

use super::{appearance::rounded, grid::Grid, script::Script, stickers::Stickers};
use crate::{
    Error, Position, Puzzle, Result, Solution,
    board::{self, Board},
    notation::Dialect,
    puzzle,
};

/// A position of any of the puzzles, with its solution if it has one, ready to be drawn.
///
/// It serialises as the data that the player reads, whose fields may change between releases.
#[derive(Clone)]
pub struct Picture {
    pub(super) title: String,
    pub(super) subject: Subject,
    pub(super) script: Option<Script>,
    /// The caller's own, beside those that the subject finds in its text.
    notes: Vec<String>,
}

#[derive(Clone)]
pub(super) enum Subject {
    /// A puzzle whose shape is known.
    Stickers(Stickers),
    /// A puzzle from a file, which has pieces but no shape.
    Grid(Grid),
}

impl Picture {
    pub(super) fn of(subject: Subject, script: Option<Script>) -> Self {
        Self { title: String::new(), subject, script, notes: Vec::new() }
    }

    /// A position, as it stands. [`any::Puzzle::picture`](crate::any::Puzzle::picture) draws a
    /// definition's too.
    pub fn new<P: Puzzle>(position: &Position<P>) -> Self {
        Self::of(Subject::Stickers(Stickers::of_position(position, None)), None)
    }

    /// A position, and the moves to play on it.
    pub fn solving<P: Puzzle>(position: &Position<P>, solution: &Solution<P>) -> Self {
        let subject = Subject::Stickers(Stickers::of_position(position, Some(solution)));
        Self::of(subject, Some(Script::of_solution(solution, Dialect::default())))
    }

    /// A named puzzle as its stickers, and a file's as a grid.
    pub(super) fn of_definition(
        definition: &puzzle::Definition,
        position: &puzzle::Position,
        moves: Option<&puzzle::Solution>,
    ) -> Self {
        let moves = moves.map(|moves| definition.in_own_names(moves));
        let subject = match Stickers::of_named(definition, position, moves.as_ref()) {
            Some(stickers) => Subject::Stickers(stickers),
            None => Subject::Grid(Grid::new(position, moves.as_ref())),
        };
        Self::of(subject, moves.map(|moves| Script::of_named_moves(definition, &moves)))
    }

    /// A magic board, as it stands.
    pub fn board(board: Board) -> Self {
        Self::of(Subject::Stickers(Stickers::of_board(board, None)), None)
    }

    /// Operations to play on a magic board. The player begins at `start`, a terminal's net shows the
    /// board that they lead to, and the sheet shows each board on the way.
    pub fn board_solving(start: Board, solution: board::Solution) -> Self {
        let target = solution.operations().fold(start, Board::after);
        let subject = Subject::Stickers(Stickers::of_board(target, Some(start)));
        Self::of(subject, Some(Script::of_operations(solution)))
    }

    /// Keeps what a megaminx's or a cube's position forgets of the text that it was read from, so
    /// that the picture matches the real puzzle: where a scramble or a link left the centres, the
    /// colours that stickers name by letters or words, and any note on how the text was read.
    /// Twizzle is given the scramble as written. A text that is another position adds nothing.
    ///
    /// ```
    /// use twistable::{cube::Position, view::Picture};
    ///
    /// let position: Position = "R U".parse()?;
    /// let link = Picture::new(&position).read_from("R U").twizzle_link();
    /// assert!(link.is_some_and(|link| link.contains("setup-alg=R+U")));
    /// # Ok::<(), twistable::Error>(())
    /// ```
    #[must_use]
    pub fn read_from(mut self, text: &str) -> Self {
        if let Subject::Stickers(stickers) = &mut self.subject {
            stickers.read_from(text);
        }
        self
    }

    /// Reads that text, and writes the faces and the moves, as a dialect of the picture's puzzle does.
    #[must_use]
    pub fn named_in<P: Puzzle>(mut self, dialect: Dialect<P>) -> Self {
        if let Subject::Stickers(stickers) = &mut self.subject
            && stickers.appearance.name == P::NAME
        {
            stickers.name_in(dialect);
            self.script = self.script.map(|script| script.written_in(dialect));
        }
        self
    }

    /// Draws it in someone's own colours: one for each face of the solved puzzle, in the order of a
    /// sticker string, with commas between them. Each is a name, its letter, or a shade such as `#1f5fe8`.
    /// A scheme may also name just the faces that differ, as in `U=yellow,D=white`.
    ///
    /// ```
    /// use twistable::{cube::Position, view::Picture};
    ///
    /// let picture = Picture::new(&Position::solved()).scheme("#000000,red,green,yellow,orange,blue")?;
    /// assert_eq!(picture.svg().matches("#000000").count(), 9);
    /// # Ok::<(), twistable::Error>(())
    /// ```
    pub fn scheme(mut self, colours: &str) -> Result<Self> {
        match &mut self.subject {
            Subject::Stickers(stickers) if stickers.appearance.surface.is_some() => {
                stickers.colour_with(colours)?;
            }
            _ => return Err(Error::Options("only a named puzzle has a colour scheme".into())),
        }
        Ok(self)
    }

    /// Gives it a heading. Any text is safe here: it never becomes markup.
    #[must_use]
    pub fn title(self, title: impl Into<String>) -> Self {
        Self { title: title.into(), ..self }
    }

    /// Adds a caution, which every form of the picture shows. Any text is safe here too.
    #[must_use]
    pub fn note(mut self, note: impl Into<String>) -> Self {
        self.notes.push(note.into());
        self
    }

    /// A link that plays the solve in [Twizzle](https://alpha.twizzle.net), for a named
    /// puzzle that has either moves that solve it or a [scramble](Self::read_from).
    pub fn twizzle_link(&self) -> Option<String> {
        self.stickers()?.twizzle_link()
    }

    pub(super) fn stickers(&self) -> Option<&Stickers> {
        match &self.subject {
            Subject::Stickers(stickers) => Some(stickers),
            Subject::Grid(_) => None,
        }
    }

    fn puzzle(&self) -> &str {
        match &self.subject {
            Subject::Stickers(stickers) => stickers.appearance.name,
            Subject::Grid(grid) => &grid.name,
        }
    }

    pub(super) fn heading(&self) -> &str {
        if self.title.is_empty() { self.puzzle() } else { &self.title }
    }

    /// The notes as sentences, each once.
    fn notes(&self) -> Vec<String> {
        let found = self.stickers().map_or(&[][..], |stickers| &stickers.source.notes);
        let mut sentences = Vec::new();
        for sentence in found.iter().chain(&self.notes).map(|note| as_sentence(note)) {
            if !sentences.contains(&sentence) {
                sentences.push(sentence);
            }
        }
        sentences
    }

    /// All that could make a still picture differ from the puzzle in someone's hands. The player
    /// words the hold itself, since its user may have renamed the colours.
    pub(super) fn cautions(&self) -> Vec<String> {
        let mut cautions = self.notes();
        cautions.extend(self.stickers().and_then(Stickers::assumed_hold));
        cautions
    }
}

/// The library's messages start in lower case, and have no full stop.
fn as_sentence(note: &str) -> String {
    let note = note.trim_end_matches('.');
    let stop = if note.ends_with('?') { "" } else { "." };
    // A first word such as `dR` or `r` is a move, whose case matters.
    let first_word = note.split(' ').next().unwrap_or_default();
    if first_word == "a"
        || first_word.len() > 1 && first_word.bytes().all(|b| b.is_ascii_lowercase())
    {
        format!("{}{}{stop}", note[..1].to_ascii_uppercase(), &note[1..])
    } else {
        format!("{note}{stop}")
    }
}

impl Serialize for Picture {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (script, notes) = (self.script.as_ref(), self.notes());
        let mut data = match &self.subject {
            Subject::Stickers(stickers) => stickers.json(),
            Subject::Grid(grid) => grid.json(),
        };
        data["puzzle"] = self.puzzle().into();
        data["title"] = json!(self.title);
        data["note"] = json!((!notes.is_empty()).then(|| notes.join(" ")));
        data["moves"] = json!(script.map(|script| &script.steps));
        data["blocks"] = rounded(json!(script.map(|script| &script.blocks)));
        data["separator"] = script.map_or("", |script| &script.separator).into();
        data["key"] = script.map_or(&[][..], |script| &script.key).into();
        data["link"] = self.twizzle_link().into();
        data.serialize(serializer)
    }
}

impl fmt::Debug for Picture {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = f.debug_struct("Picture");
        fields.field("puzzle", &self.puzzle()).field("title", &self.title).finish_non_exhaustive()
    }
}
