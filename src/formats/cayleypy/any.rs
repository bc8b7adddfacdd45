//! The same files for every puzzle.
//!
//! A state is a label for each sticker, or a scramble. A path is single steps with dots between
//! them, where `-R` undoes `R`.

use std::fmt;

use super::{Notation, answer_row, fields, id_of, is_header, labels, placed, read_row, row_id};
use crate::{
    api::{
        Dialect,
        any::{ByPuzzle, Position, Puzzle, Solution},
    },
    notation::{InputError, Line, offset_in},
};

/// The cube's faces, in the order of its facelets and so of its labels.
const CUBE_FACES: &[u8; 6] = b"URFDLB";
const CUBE_STICKERS: usize = 54;

impl Position {
    /// For each sticker's spot, CayleyPy's label. The megaminx has 120 different ones, and the cube's
    /// 54 are its colours, from 0 to 5.
    pub fn labels(&self) -> Vec<usize> {
        match &self.0 {
            ByPuzzle::Megaminx(position) => labels(position).map(usize::from).into(),
            ByPuzzle::Cube(position) => {
                let colour = |symbol| CUBE_FACES.iter().position(|&face| face == symbol);
                position.to_string().bytes().filter_map(colour).collect()
            }
            ByPuzzle::Definition(position) => position.labels(),
        }
    }
}

impl Solution {
    /// The moves as an answer file has them, such as `U.U.-R`.
    pub fn cayleypy_path(&self) -> impl fmt::Display {
        fmt::from_fn(|f| match &self.typed {
            ByPuzzle::Megaminx(moves) => fmt::Display::fmt(
                &Dialect::default().notation(Notation::CayleyPy).display(moves),
                f,
            ),
            ByPuzzle::Cube(moves) => {
                dotted(moves.moves().map(|it| (it.face(), it.steps().into())), f)
            }
            // A generator's own name may have commas, and the cell then needs quotes.
            ByPuzzle::Definition(moves) if moves.moves().any(|(name, _)| name.contains(',')) => {
                write!(f, "\"{}\"", fmt::from_fn(|f| dotted(moves.moves(), f)))
            }
            ByPuzzle::Definition(moves) => dotted(moves.moves(), f),
        })
    }
}

fn dotted<'a>(
    moves: impl Iterator<Item = (&'a str, i32)>,
    f: &mut fmt::Formatter<'_>,
) -> fmt::Result {
    let mut dot = "";
    for (name, steps) in moves {
        let sign = if steps < 0 { "-" } else { "" };
        for _ in 0..steps.abs() {
            write!(f, "{dot}{sign}{name}")?;
            dot = ".";
        }
    }
    Ok(())
}

impl Puzzle {
    /// The puzzle in the notation of CayleyPy's files, which the megaminx alone has to itself.
    #[must_use]
    pub fn for_cayleypy(self) -> Self {
        self.clone().with_notation(Notation::CayleyPy).unwrap_or(self)
    }

    /// Reads one of the [`rows`](super::rows) of a `test.csv`: its id and its position, or `None` for
    /// the header.
    pub fn cayleypy_row(&self, row: &str) -> Result<Option<(u64, Position)>, InputError> {
        let line = Line::new(1, row);
        let text = line.text();
        let is_scramble = fields(text).nth(1).is_some_and(|field| field.parse::<f64>().is_err());
        let has_own_labels = matches!(&self.reader, ByPuzzle::Definition(it) if it.has_labels());
        if (is_scramble || has_own_labels)
            && let Some(id) = row_id(row)
            && let Some((_, cell)) = text.split_once([',', ';', '\t'])
        {
            let scramble = cell.trim().trim_matches('"');
            let position = self.position(scramble).or_else(|error| {
                let path = self.cayleypy_solution(scramble);
                let path = path.map_err(|_| placed(&line, offset_in(text, scramble), &error))?;
                Ok::<_, InputError>(self.solved().after(&path))
            })?;
            return Ok(Some((id, position)));
        }
        if let ByPuzzle::Megaminx(_) = self.reader {
            return Ok(
                read_row(row)?.map(|(id, position)| (id, Position(ByPuzzle::Megaminx(position))))
            );
        }
        if is_header(text) {
            return Ok(None);
        }
        let id = id_of(&line)?;
        let label = |field: &str| {
            let refusal = || line.error(offset_in(text, field), "expected a label: a whole number");
            field.parse().map_err(|_| refusal())
        };
        let labels = fields(text).skip(1).map(label).collect::<Result<Vec<usize>, _>>()?;
        Ok(Some((id, self.with_labels(&labels)?)))
    }

    fn with_labels(&self, labels: &[usize]) -> Result<Position, InputError> {
        if let ByPuzzle::Definition(definition) = &self.reader {
            return Ok(Position(ByPuzzle::Definition(definition.from_labels(labels)?)));
        }
        if labels.len() != CUBE_STICKERS || labels.iter().any(|&label| label >= CUBE_STICKERS) {
            return Err(InputError::new("a cube has 54 labels, from 0 to 5 or from 0 to 53"));
        }
        let per_face = if labels.iter().all(|&label| label < CUBE_FACES.len()) { 1 } else { 9 };
        let facelets = labels.iter().map(|label| char::from(CUBE_FACES[label / per_face]));
        let position = self.position(&String::from_iter(facelets));
        position.map_err(|error| InputError::new(error.message()))
    }

    /// Reads one row of an answer file: its id and its moves, or `None` for the header.
    pub fn cayleypy_answer(&self, row: &str) -> Result<Option<(u64, Solution)>, InputError> {
        let whole_cell = row.split_once(',').map(|(_, cell)| self.cayleypy_solution(cell.trim()));
        answer_row(row, |path| {
            whole_cell.and_then(Result::ok).map_or_else(|| self.cayleypy_solution(path), Ok)
        })
    }

    /// Reads a [path](Solution::cayleypy_path).
    pub fn cayleypy_solution(&self, path: &str) -> Result<Solution, InputError> {
        if let ByPuzzle::Megaminx(_) = self.reader {
            return self.clone().for_cayleypy().solution(path);
        }
        if let ByPuzzle::Definition(definition) = &self.reader
            && definition.lists_generators()
        {
            return self.solution(path.trim_matches('"'));
        }
        // Each step keeps its length, so that a refusal keeps its column.
        let step =
            |word: &str| word.strip_prefix('-').map_or(word.into(), |name| format!("{name}'"));
        self.solution(&Vec::from_iter(path.split('.').map(step)).join(" "))
    }
}
