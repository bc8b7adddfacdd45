//! The pictures and sheets of a puzzle that is chosen at run time.

use super::{
    AlgorithmSheet, Picture, ScrambleSheet, SheetRow, case, grid, printed,
    sheet::{case_thumbnail, thumbnail},
};
use crate::{
    Goal, Result, Unsolved,
    api::any::{self, ByPuzzle, Position, Puzzle, Row, Solution, each},
    cube::Cube,
    find::Algorithm,
    megaminx::Megaminx,
    notation::InputError,
};

impl Puzzle {
    /// A position, and any moves to play on it. With the `text` that the position was read from, the
    /// picture has the real puzzle's colours, and the notes on that text.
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
                    Picture::solving(position, &definition.in_own_names(moves))
                },
            ),
            None => each!(drawn, (_, position) => Picture::new(position)),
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
        macro_rules! page {
            ($variant:ident, $dialect:expr) => {{
                let scrambles = &own(scrambles, |it| match &it.typed {
                    ByPuzzle::$variant(moves) => Some(moves.clone()),
                    _ => None,
                })?;
                ScrambleSheet { title, dialect: $dialect, scrambles }.html()
            }};
        }
        Ok(self.with_note(match &self.reader {
            ByPuzzle::Megaminx(dialect) => page!(Megaminx, *dialect),
            ByPuzzle::Cube(dialect) => page!(Cube, *dialect),
            ByPuzzle::Definition(definition) => page!(Definition, definition),
        }))
    }

    /// A page with each case's picture and its algorithms. The pictures grey out what the goal ignores.
    pub fn algorithm_sheet(
        &self,
        title: &str,
        goal: Option<&any::Goal>,
        rows: &[Row],
    ) -> Result<String> {
        if let Some(goal) = goal {
            self.reader.zip(&goal.0)?;
        }
        for row in rows {
            self.reader.zip(&row.case.position.0)?;
        }
        Ok(self.with_note(AlgorithmSheet { title, goal: &goal.cloned(), rows }.html()))
    }

    /// Says on a sheet which moves its search left out.
    fn with_note(&self, page: String) -> String {
        match self.note() {
            Some(note) => printed::with_paragraph(&page, &format!("Note: {note}.")),
            None => page,
        }
    }

    /// The same rows as a table in CSV.
    pub fn algorithm_table(&self, rows: &[Row]) -> String {
        AlgorithmSheet { title: "", goal: &None, rows }.csv()
    }
}

impl SheetRow for Row {
    /// `None` is the solved puzzle.
    type Goal = Option<any::Goal>;

    fn name(&self) -> &str {
        &self.case.name
    }

    fn algorithms(&self) -> &Result<Vec<Algorithm>, Unsolved> {
        &self.algorithms
    }

    fn svg(&self, goal: &Option<any::Goal>) -> String {
        let position = &self.case.position.0;
        match goal.as_ref().and_then(|goal| position.zip(&goal.0).ok()) {
            Some(both) => each!(
                both,
                (position, goal) => case::draw(position, goal),
                (position, goal) => case_thumbnail(position, goal),
            ),
            None => each!(
                position,
                position => case::draw(position, &Goal::default()),
                position => thumbnail(&Picture::new(position)),
            ),
        }
    }

    fn key(&self) -> String {
        match self.case.position.0 {
            ByPuzzle::Megaminx(_) => case::key::<Megaminx>(),
            ByPuzzle::Cube(_) => case::key::<Cube>(),
            ByPuzzle::Definition(_) => grid::KEY.into(),
        }
    }
}

/// The items in one puzzle's own types. Those of another puzzle are refused.
fn own<A, T>(items: &[A], typed: impl Fn(&A) -> Option<T>) -> Result<Vec<T>, InputError> {
    items.iter().map(|item| typed(item).ok_or_else(any::of_another_puzzle)).collect()
}
