//! The pictures and sheets of a puzzle that is chosen at run time.

use super::{AlgorithmSheet, Picture, PlainSheet, ScrambleSheet};
use crate::{
    Error, Goal, Puzzle as BuiltIn, Result,
    api::any::{self, ByPuzzle, Position, Puzzle, Row, Solution, each},
    find,
    notation::{Dialect, InputError},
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
        let no_picture = || Err(Error::Options("this puzzle has no picture".into()));
        let mut picture = match moves {
            Some(moves) => each!(
                drawn.zip(&moves.typed)?,
                ((_, position), moves) => Picture::solving(position, moves),
                _ => return no_picture(),
            ),
            None => each!(drawn, (_, position) => Picture::new(position), _ => return no_picture()),
        };
        if let Some(text) = text {
            picture = picture.read_from(text);
        }
        Ok(each!(&self.reader, it => picture.named_in(*it), _ => picture))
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
        Ok(match &self.reader {
            ByPuzzle::Megaminx(dialect) => page!(Megaminx, *dialect),
            ByPuzzle::Cube(dialect) => page!(Cube, *dialect),
            ByPuzzle::Definition(_) => Err(Error::Options("this puzzle has no picture".into()))?,
        })
    }

    /// A page with each case's picture and its algorithms. The pictures grey out what the goal ignores.
    pub fn algorithm_sheet(
        &self,
        title: &str,
        goal: Option<&any::Goal>,
        rows: &[Row],
    ) -> Result<String> {
        macro_rules! page {
            ($variant:ident, $dialect:expr) => {{
                let goal = match goal.map(|goal| &goal.0) {
                    Some(ByPuzzle::$variant(goal)) => goal.clone(),
                    _ => Goal::default(),
                };
                let rows = own(rows, |Row { case, algorithms }| {
                    let ByPuzzle::$variant(position) = case.position.0 else { return None };
                    let case = find::Case::new(&case.name, position);
                    Some(find::Row { case, algorithms: algorithms.clone() })
                })?;
                algorithm_page(title, $dialect, &goal, &rows)
            }};
        }
        Ok(match &self.reader {
            ByPuzzle::Megaminx(dialect) => page!(Megaminx, *dialect),
            ByPuzzle::Cube(dialect) => page!(Cube, *dialect),
            ByPuzzle::Definition(_) => PlainSheet { title, rows: &plain(rows) }.html(),
        })
    }

    /// The same rows as a table in CSV.
    pub fn algorithm_table(&self, rows: &[Row]) -> String {
        PlainSheet { title: "", rows: &plain(rows) }.csv()
    }
}

fn algorithm_page<P: BuiltIn>(
    title: &str,
    _: Dialect<P>,
    goal: &Goal<P>,
    rows: &[find::Row<P>],
) -> String {
    AlgorithmSheet { title, goal, rows }.html()
}

fn plain(rows: &[Row]) -> Vec<(String, Result<Vec<find::Algorithm>, crate::Unsolved>)> {
    rows.iter().map(|row| (row.case.name.clone(), row.algorithms.clone())).collect()
}

/// The items in one puzzle's own types. Those of another puzzle are refused.
fn own<A, T>(items: &[A], typed: impl Fn(&A) -> Option<T>) -> Result<Vec<T>, InputError> {
    items.iter().map(|item| typed(item).ok_or_else(any::of_another_puzzle)).collect()
}
