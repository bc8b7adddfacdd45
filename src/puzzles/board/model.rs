//! The board and its operations.

use std::{fmt, str::FromStr};

use super::{
    paths,
    tiles::{self, Tiles},
};
use crate::{
    base::random::{self, Seed},
    notation::{Fault, InputError, ascii, content},
};

/// One of the three ways to move the tiles.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Operation {
    /// Swaps the rows.
    A,
    /// Shifts both rows to the right.
    B,
    /// Turns the middle four tiles clockwise.
    C,
}

impl Operation {
    /// In the order that breaks ties between shortest solutions.
    pub const ALL: [Self; 3] = [Self::A, Self::B, Self::C];

    /// Its name.
    pub const fn letter(self) -> char {
        (b'A' + self as u8) as char
    }

    /// The operation that a letter in either case names.
    pub(super) fn named(letter: u8) -> Option<Self> {
        Self::ALL.get(usize::from(letter.to_ascii_uppercase().wrapping_sub(b'A'))).copied()
    }
}

impl fmt::Display for Operation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.letter().fmt(f)
    }
}

/// The tiles 1 to 8 in two rows.
///
/// It is written as drawn, top row first. Reading allows spaces, commas and a slash between tiles,
/// and also takes operations, which it plays from the start.
///
/// ```
/// use twistable::board::{Board, Operation};
///
/// assert_eq!(Board::START.after(Operation::C).to_string(), "17248635");
/// assert_eq!("5 8 7 6 / 4 1 2 3".parse::<Board>()?, "AB".parse()?);
/// # Ok::<(), twistable::notation::InputError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Board(pub(crate) [u8; 8]);

impl Board {
    /// `1 2 3 4` above `8 7 6 5`.
    pub const START: Self = Self(paths::USUAL.start);

    /// The board with these tiles, top row first, if they are 1 to 8 once each.
    pub fn new(tiles: [u8; 8]) -> Option<Self> {
        (1..=8).all(|tile| tiles.contains(&tile)).then_some(Self(tiles))
    }

    /// A board drawn uniformly from them all. A seed gives the same one on every machine.
    pub fn random(seed: impl Into<Seed>) -> Self {
        let (mut tiles, mut random) = (Self::START.0, seed.into().generator());
        random::shuffle(&mut tiles, &mut random);
        Self(tiles)
    }

    /// The tiles, top row first.
    pub const fn tiles(self) -> [u8; 8] {
        self.0
    }

    /// This board after one operation.
    #[must_use]
    pub fn after(self, operation: Operation) -> Self {
        Self(paths::rearranged(self.0, paths::USUAL.operations[operation as usize]))
    }

    /// This board with its tiles renamed so that `start` would become the usual start.
    /// Operations move tiles by place, whatever their names, so the way between the two is the same.
    #[inline]
    pub(crate) fn seen_from(self, start: Self) -> Self {
        if start == Self::START {
            return self;
        }
        let mut names = [0; 8];
        for (tile, name) in start.0.into_iter().zip(Self::START.0) {
            names[usize::from(tile % 8)] = name;
        }
        Self(paths::rearranged(names, self.0))
    }
}

impl Default for Board {
    fn default() -> Self {
        Self::START
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&String::from_iter(self.0.map(|tile| char::from(b'0' + tile))))
    }
}

impl FromStr for Board {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        read(&ascii(&content(text))).map_err(|fault| fault.shown_in(text))
    }
}

fn read(text: &[u8]) -> Result<Board, Fault> {
    let mut symbols = tiles::symbols(text).peekable();
    let is_operations = symbols.peek().is_some_and(|&(_, first)| Operation::named(first).is_some());
    if is_operations || text.trim_ascii().is_empty() {
        return operations(text).try_fold(Board::START, |board, next| Ok(board.after(next?.1)));
    }
    let (mut tiles, mut board) = (Tiles::default(), None);
    for (at, symbol) in symbols {
        if board.is_some() {
            return Err(Fault::new(at, "the board is over: it has eight tiles"));
        }
        board = tiles.push(symbol).map_err(|message| Fault::new(at, message))?.map(Board);
    }
    board.ok_or_else(|| Fault::new(text.trim_ascii_end().len(), tiles.shortage()))
}

/// The operations in a folded text, each with its index.
pub(super) fn operations(text: &[u8]) -> impl Iterator<Item = Result<(usize, Operation), Fault>> {
    tiles::symbols(text).map(|(at, letter)| match Operation::named(letter) {
        Some(operation) => Ok((at, operation)),
        None => Err(Fault::new(at, "this is not an operation: use A, B or C")),
    })
}
