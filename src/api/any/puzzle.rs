//! Which puzzle it is, and the choices that hold for all its positions.

use std::{path::Path, str::FromStr, sync::Arc};

use super::{
    Position,
    dispatch::{ByPuzzle, Reader, each, map},
};
use crate::{
    api::{self, Dialect, Error, Options, Puzzle as BuiltIn, Result, puzzle::Definition},
    base::random::Seed,
    notation::list_words,
    puzzles::{cube::Cube, megaminx::Megaminx},
};

/// The megaminx, the cube or a definition, with the way that its texts are written and the moves that
/// its answers may use. It parses from a definition's text, and is cheap to clone.
#[derive(Clone, Debug)]
pub struct Puzzle {
    pub(crate) reader: Reader,
    /// Those of a built-in puzzle's answers, in its notation. A definition holds its own.
    pub(super) moves: Option<Arc<str>>,
    /// The subgroups at which the phases end, if the caller chose them.
    pub(super) subgroups: Option<Arc<str>>,
}

impl Puzzle {
    fn new(reader: Reader) -> Self {
        Self { reader, moves: None, subgroups: None }
    }

    /// The names of the puzzles that come with the library. `3x3x3` is also read, as `cube`.
    pub fn names() -> impl Iterator<Item = &'static str> {
        [Megaminx::NAME, Cube::NAME].into_iter().chain(Definition::names())
    }

    /// The puzzle with one of those [`names`](Self::names), in either case. No file is read.
    pub fn named(name: &str) -> Result<Self> {
        match &*name.to_lowercase().replace('×', "x") {
            Megaminx::NAME => Ok(Self::new(ByPuzzle::Megaminx(Dialect::default()))),
            Cube::NAME | "3x3x3" => Ok(Self::new(ByPuzzle::Cube(Dialect::default()))),
            name if Definition::names().any(|known| known == name) => {
                Ok(Definition::open(name)?.into())
            }
            _ => {
                let (name, names) = (name.escape_debug(), Vec::from_iter(Self::names()).join(", "));
                Err(Error::Options(format!("`{name}` is not a puzzle: choose from {names}")))
            }
        }
    }

    /// A [named](Self::named) puzzle, or else the definition in a file.
    pub fn open(source: impl AsRef<Path>) -> Result<Self> {
        let path = source.as_ref();
        match Self::named(&path.to_string_lossy()) {
            Err(_) if path.extension().is_some() || path == "-" || path.exists() => {
                Ok(Definition::open(path)?.into())
            }
            Err(_) => {
                let (path, names) = (path.display(), Vec::from_iter(Self::names()).join(", "));
                Err(Error::Options(format!("`{path}` is no file, and none of {names}")))
            }
            named => named,
        }
    }

    /// `megaminx`, `cube`, or what its definition calls it.
    pub fn name(&self) -> &str {
        match &self.reader {
            ByPuzzle::Megaminx(_) => Megaminx::NAME,
            ByPuzzle::Cube(_) => Cube::NAME,
            ByPuzzle::Definition(definition) => definition.name(),
        }
    }

    /// Whether it is the megaminx or the cube, which have searches and stickers of their own.
    pub fn is_built_in(&self) -> bool {
        each!(&self.reader, _ => true, _ => false)
    }

    /// The puzzle as a definition, which tells its orbits, its moves and its number of positions.
    pub fn definition(&self) -> Result<Definition> {
        let whole = match &self.reader {
            ByPuzzle::Megaminx(_) => Definition::of::<Megaminx>(),
            ByPuzzle::Cube(_) => Definition::of::<Cube>(),
            ByPuzzle::Definition(definition) => return Ok(definition.clone()),
        };
        match self.solver_options(Options::default())?.search.faces {
            Some(faces) => whole.with_moves(&faces),
            None => Ok(whole),
        }
    }

    /// The same puzzle, whose answers use only these moves: names, as in `R,U,F`, which may turn by
    /// any amount, or single moves, as in `U,D,R2,L2`. Scrambles may still use all its moves.
    pub fn with_moves(self, moves: &str) -> Result<Self> {
        if let ByPuzzle::Definition(definition) = &self.reader {
            return Ok(Self {
                reader: ByPuzzle::Definition(definition.with_moves(moves)?),
                ..self
            });
        }
        let reader = map!(self.reader, it => it.detect(moves), it => it);
        Ok(Self { reader, moves: Some(moves.into()), ..self })
    }

    /// As [`with_moves`](Self::with_moves), for a list in either case whose letters may run
    /// together, as in `urfdl`.
    pub fn with_faces(self, faces: &str) -> Result<Self> {
        let capitals = faces.to_uppercase();
        if self.is_built_in() {
            return self.with_moves(&capitals);
        }
        self.clone()
            .with_moves(faces)
            .or_else(|refusal| self.with_moves(&capitals).or(Err(refusal)))
    }

    /// The same puzzle, which is solved however it is held. The named puzzles always are.
    pub fn any_orientation(self) -> Result<Self> {
        Ok(Self { reader: map!(self.reader, it => it, it => it.any_orientation()?), ..self })
    }

    /// The same puzzle, to be solved in phases that end at these subgroups or by a written plan, as
    /// [`Plan::with_subgroups`](crate::puzzle::Plan::with_subgroups) reads them.
    #[must_use]
    pub fn with_plan(self, subgroups: &str) -> Self {
        Self { subgroups: Some(subgroups.into()), ..self }
    }

    /// The same moves, on a puzzle whose pieces can all be told apart. A solver that will only
    /// [shorten](super::Solver::shorten) opens fewer tables for this one.
    #[must_use]
    pub fn distinguished(self) -> Self {
        Self { reader: map!(self.reader, it => it, it => it.distinguished()), ..self }
    }

    /// The solved position.
    pub fn solved(&self) -> Position {
        Position(map!(&self.reader, _ => api::Position::solved(), it => it.solved()))
    }

    /// A position drawn uniformly from those that its moves reach. A seed gives the same one on every machine.
    pub fn random(&self, seed: Seed) -> Position {
        if self.moves.is_some()
            && let Ok(definition) = self.definition()
        {
            let drawn = definition.random(seed);
            let position =
                map!(self.reader, _ => api::Position::arranged(drawn.parts().1), _ => drawn);
            return Position(position);
        }
        Position(map!(&self.reader, _ => api::Position::random(seed), it => it.random(seed)))
    }

    /// Gives a built-in puzzle's solver the chosen moves and subgroups.
    pub(super) fn solver_options(&self, mut options: Options) -> Result<Options> {
        if self.is_built_in() {
            options.search.plan = self.subgroups.as_deref().map(String::from);
        }
        let Some(moves) = &self.moves else { return Ok(options) };
        // A list of faces is read in either case, so `r` would pass for `R`.
        if let Some(word) = list_words(moves).find(|word| word.contains(char::is_lowercase)) {
            return Err(Error::Options(format!(
                "`{word}` is no face: the {}'s solver turns only faces, which are written in capitals",
                self.name()
            )));
        }
        match self.reader {
            ByPuzzle::Megaminx(dialect) => Ok(options.faces(dialect.faces(moves)?)),
            _ => Ok(options.faces(&**moves)),
        }
    }
}

impl From<Definition> for Puzzle {
    fn from(definition: Definition) -> Self {
        Self::new(ByPuzzle::Definition(definition))
    }
}

impl FromStr for Puzzle {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        Ok(text.parse::<Definition>()?.into())
    }
}
