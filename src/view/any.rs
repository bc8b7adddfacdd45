//! The pictures and sheets of a puzzle that is chosen at run time.

use super::{
    Picture, algorithm_sheet, case, grid, printed, scramble_sheet,
    script::{NAMED_MOVES_KEY, Script},
    sheet::{case_thumbnail, thumbnail},
};
use crate::{
    Result,
    api::any::{ByPuzzle, Goal, Position, Puzzle, Row, Solution, each},
    cube::Cube,
    megaminx::Megaminx,
};

impl Puzzle {
    /// A position, and any moves to play on it. With the `text` that the position was read from, the
    /// picture has the real puzzle's colours, and the notes on that text. A puzzle from a definition is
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
                ((definition, position), moves) => {
                    Picture::grid(position, Some(&definition.in_own_names(moves)))
                },
            ),
            None => each!(&position.0, it => Picture::new(it), it => Picture::grid(it, None)),
        };
        picture = each!(&self.reader, it => picture.named_in(*it), _ => picture);
        if let Some(text) = text {
            picture = picture.read_from(text);
            // A grid does not read the text, so its notes are given to it.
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
                    Script::of_named_moves(&definition.in_own_names(moves)),
                    Picture::grid(&definition.solved().after(moves), None),
                ),
            )
        });
        let key = each!(
            &self.reader,
            dialect => scramble_sheet::key(*dialect),
            _ => format!("Begin with the puzzle solved. {NAMED_MOVES_KEY} {}", grid::KEY),
        );
        Ok(self.with_note(scramble_sheet::html(title, &key, drawn)))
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
        let key = match self.reader {
            ByPuzzle::Megaminx(_) => case::key::<Megaminx>(),
            ByPuzzle::Cube(_) => case::key::<Cube>(),
            ByPuzzle::Definition(_) => grid::KEY.into(),
        };
        let picture = |row: &Row| draw_case(&row.case.position, goal);
        let rows = rows.iter().map(|row| (&*row.case.name, picture(row), &row.algorithms));
        Ok(self.with_note(algorithm_sheet::html(title, &key, rows)))
    }

    /// The same rows as a table in CSV.
    pub fn algorithm_table(&self, rows: &[Row]) -> String {
        algorithm_sheet::csv(rows.iter().map(|row| (&*row.case.name, &row.algorithms)))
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
    match goal.and_then(|goal| position.zip(&goal.0).ok()) {
        Some(both) => each!(
            both,
            (position, goal) => case::draw(position, goal),
            (position, goal) => case_thumbnail(position, goal),
        ),
        None => each!(
            position,
            position => case::draw(position, &crate::Goal::default()),
            position => thumbnail(&Picture::grid(position, None)),
        ),
    }
}
