//! The flags that hold for all of a puzzle's positions, whatever the command.

use std::path::{Path, PathBuf};

use twistable::{Error, Result, any::Puzzle, megaminx::Notation, notation::Lines};

use crate::{
    flags,
    input::{Input, preview},
    output::note,
};

#[derive(clap::Args, Clone, Default, PartialEq)]
pub struct Choices {
    /// The only moves that answers may use: names, as in R,U,F, or single moves, as in U,D,R2,L2
    #[arg(long, value_name = "LIST")]
    pub moves: Option<String>,
    /// The same for faces, in either case, which may run together as in URFDL
    #[arg(long, conflicts_with = "moves")]
    pub faces: Option<String>,
    /// Solve a file's puzzle however it is held, as the named puzzles always are
    #[arg(long)]
    any_orientation: bool,
    /// Follow the plan in a file, or end the phases at subgroups, as in "U,D,R,L,F2,B2; U,D,R2,L2,F2,B2"
    #[arg(long, value_name = "FILE|SUBGROUPS")]
    pub plan: Option<String>,
    /// Megaminx and kilominx: the names of the faces, in and out [default: detected, else twizzle]
    #[arg(long, value_name = "NAME", ignore_case = true, value_parser = flags::notation())]
    pub notation: Option<Notation>,
    /// Megaminx: with 6, opposite faces share a colour [default: what the stickers show, else 12]
    #[arg(long, value_name = "N", value_parser = flags::colors())]
    pub colors: Option<u8>,
    /// Cubes, skewb, pyraminx: the order of the faces in a sticker string [default: URFDLB; FLRD]
    #[arg(long, value_name = "FACES")]
    face_order: Option<String>,
}

impl Choices {
    /// Whether answers may use fewer moves than the puzzle has.
    pub fn restricts_moves(&self) -> bool {
        self.moves.is_some() || self.faces.is_some()
    }

    /// Makes these choices. Unless a notation is among them, that of the `input` is taken.
    pub fn apply(&self, mut puzzle: Puzzle, input: Option<&Input>) -> Result<Puzzle> {
        if let Some(notation) = self.notation {
            puzzle = puzzle.with_notation(notation).map_err(of_flag("--notation"))?;
        }
        if let Some(count) = self.colors {
            puzzle = puzzle.with_colors(count).map_err(of_flag("--colors"))?;
        }
        if let Some(order) = &self.face_order {
            puzzle = puzzle.with_face_order(order).map_err(of_flag("--face-order"))?;
        }
        if let Some(input) = input {
            preview::detect_notation(&mut puzzle, input)?;
        }
        if let Some(moves) = &self.moves {
            puzzle = puzzle.with_moves(moves).map_err(of_flag("--moves"))?;
        }
        if let Some(faces) = &self.faces {
            puzzle = puzzle.with_faces(faces).map_err(of_flag("--faces"))?;
        }
        if self.any_orientation {
            puzzle = puzzle.any_orientation().map_err(of_flag("--any-orientation"))?;
        }
        if let Some(plan) = &self.plan {
            puzzle = puzzle.with_plan(&plan_text(plan)?);
        }
        Ok(puzzle)
    }
}

/// What is in the file that `--plan` names, or else the flag's own text.
fn plan_text(value: &str) -> Result<String> {
    let path = Path::new(value);
    if !path.is_file() && path.extension().is_none_or(|extension| extension != "plan") {
        return Ok(value.into());
    }
    let (mut lines, mut text) = (Lines::open(Some(path))?, String::new());
    while let Some(line) = lines.next_line() {
        text.extend([line?.written(), "\n"]);
    }
    Ok(text)
}

fn of_flag(flag: &str) -> impl FnOnce(Error) -> Error {
    move |error| match error {
        Error::Options(reason) => Error::Options(format!("{flag}: {reason}")),
        error => error,
    }
}

/// The puzzle that a command is about, as the command line gives it.
#[derive(Clone)]
pub struct Subject {
    /// A name, or a definition's file.
    pub source: PathBuf,
    pub choices: Choices,
}

impl Subject {
    /// The puzzle, for a command that reads `input` and makes no move.
    pub fn open(&self, input: Option<&Input>) -> Result<Puzzle> {
        self.choices.apply(Puzzle::open(&self.source)?, input)
    }

    /// The same for one that searches, which tells of any move that it leaves out.
    pub fn open_to_search(&self, input: Option<&Input>) -> Result<Puzzle> {
        let puzzle = self.open(input)?;
        if let Some(text) = puzzle.note() {
            note(self.source.display(), &text);
        }
        Ok(puzzle)
    }

    /// The definition's file, which no output may overwrite.
    pub fn file(&self) -> Option<&Path> {
        let is_file = self.source.extension().is_some()
            || !Puzzle::names().any(|name| self.source.as_os_str().eq_ignore_ascii_case(name));
        is_file.then_some(&self.source)
    }
}
