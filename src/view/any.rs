//! The pictures and sheets of a puzzle that is chosen at run time.

use super::{
    Picture, algorithm_sheet,
    case::{self, Case},
    grid, printed, scramble_sheet,
    script::{self, Script},
    sheet::case_thumbnail,
};
use crate::{
    Result,
    api::any::{ByPuzzle, Goal, Position, Puzzle, Row, Solution, each},
    cube::Cube,
    megaminx::Megaminx,
    notation::Written,
};

impl Puzzle {
    /// A position, and any moves to play on it. With the `text` that the position was read from, the
    /// picture has the real puzzle's colours, and the notes on that text. A puzzle from a file is
    /// drawn as a grid of its orbits.
    pub fn picture(
        &self,
        position: &Position,
        moves: Option<&Solution>,
        text: Option<&str>,
    ) -> Result<Picture> {
        let drawn = self.reader.zip(&position.0)?;
        let mut picture = match moves {
            Some(moves) => each!(
                drawn.zip(&moves.typed)?,
                ((_, position), moves) => Picture::solving(position, moves),
                ((it, position), moves) => Picture::of_definition(it, position, Some(moves)),
            ),
            None => each!(
                drawn,
                (_, position) => Picture::new(position),
                (it, position) => Picture::of_definition(it, position, None),
            ),
        };
        picture = each!(&self.reader, it => picture.named_in(*it), _ => picture);
        if let Some(text) = text {
            picture = picture.read_from(text);
            // A definition's picture does not find the text's notes itself.
            let entry = self.pasted(text).next_entry().and_then(Result::ok);
            if let Some(note) = entry.and_then(|entry| entry.note) {
                picture = picture.note(note);
            }
            if let Some(caveat) = self.caveat(text) {
                picture = picture.note(caveat);
            }
        }
        if let Some(note) = self.note().filter(|_| moves.is_some()) {
            picture = picture.note(note);
        }
        Ok(picture)
    }

    /// A page to print, with each scramble in rows beside a picture of the position that it makes.
    pub fn scramble_sheet(&self, title: &str, scrambles: &[Solution]) -> Result<String> {
        let scrambles = scrambles.iter().map(|moves| self.reader.zip(&moves.typed));
        let drawn = scrambles.collect::<Result<Vec<_>, _>>()?.into_iter().map(|scramble| {
            each!(
                scramble,
                (dialect, moves) => scramble_sheet::drawn(*dialect, moves),
                (definition, moves) => (
                    Script::of_named_moves(definition, &definition.in_own_names(moves)),
                    Picture::of_definition(definition, &definition.solved().after(moves), None),
                ),
            )
        });
        let key = self.scramble_key(&self.picture(&self.solved(), None, None)?);
        Ok(self.with_note(scramble_sheet::html(title, &key, drawn)))
    }

    /// Sentences that say how to begin a scramble, and how to read its moves.
    pub(super) fn scramble_key(&self, solved: &Picture) -> String {
        let for_moves = each!(
            &self.reader,
            dialect => scramble_sheet::key_for_turns(*dialect),
            it => script::named_key(it, &script::blocks(it, it.listed_numbers())),
        );
        scramble_sheet::key(solved, &for_moves)
    }

    /// A page with each case's picture and its algorithms. The pictures grey out what the goal ignores.
    pub fn algorithm_sheet(
        &self,
        title: &str,
        goal: Option<&Goal>,
        rows: &[Row],
    ) -> Result<String> {
        if let Some(goal) = goal {
            self.reader.zip(&goal.0)?;
        }
        for row in rows {
            self.reader.zip(&row.case.position.0)?;
        }
        let surface = match &self.reader {
            ByPuzzle::Megaminx(_) => Some(Megaminx::surface()),
            ByPuzzle::Cube(_) => Some(Cube::surface()),
            ByPuzzle::Definition(definition) => definition.shape().map(|named| named.surface()),
        };
        let key = surface.map_or(grid::KEY.into(), case::key);
        let picture = |row: &Row| draw_case(&row.case.position, goal);
        let rows = rows
            .iter()
            .map(|row| (&*row.case.name, picture(row), &row.algorithms, row.own.as_ref()));
        Ok(self.with_note(algorithm_sheet::html(title, &key, rows)))
    }

    /// The same rows as a table in CSV.
    pub fn algorithm_table(&self, rows: &[Row]) -> String {
        algorithm_sheet::csv(
            rows.iter().map(|row| (&*row.case.name, &row.algorithms, row.own.as_ref())),
        )
    }

    /// Says on a sheet which moves its search left out.
    fn with_note(&self, page: String) -> String {
        match self.note() {
            Some(note) => printed::with_paragraph(&page, &format!("Note: {note}.")),
            None => page,
        }
    }
}

/// Without a goal, it is the solved puzzle.
fn draw_case(Position(position): &Position, goal: Option<&Goal>) -> String {
    let of_definition = |position, goal| match Case::of_named(position, goal) {
        Some(case) => case.draw(),
        None => case_thumbnail(position, goal),
    };
    match goal.and_then(|goal| position.zip(&goal.0).ok()) {
        Some(both) => each!(
            both,
            (position, goal) => Case::new(position, goal).draw(),
            (position, goal) => of_definition(position, Some(goal)),
        ),
        None => each!(
            position,
            position => Case::new(position, &crate::Goal::default()).draw(),
            position => of_definition(position, None),
        ),
    }
}
