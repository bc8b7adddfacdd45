//! The `test.csv` of the CayleyPy megaminx competition.
//!
//! A row is an id and 120 labels, one for each spot, that say which sticker lies there. An answer
//! row is the id and a solution in [`Notation::CayleyPy`](crate::megaminx::Notation::CayleyPy).

mod any;

use crate::{
    api::{Dialect, Entries, Position, Solution},
    notation::{InputError, Line, Lines, is_space, offset_in},
    puzzles::megaminx::{
        Megaminx,
        text::{Notation, labels},
    },
};

/// The first line of an answer file.
pub const ANSWER_HEADER: &str = "initial_state_id,path";

/// The position that has these 120 labels.
///
/// ```
/// use twistable::megaminx::{Position, cayleypy};
///
/// let position: Position = "R U".parse()?;
/// assert_eq!(cayleypy::from_labels(&cayleypy::labels(&position))?, position);
/// # Ok::<(), twistable::Error>(())
/// ```
pub fn from_labels(labels: &[u8]) -> Result<Position<Megaminx>, InputError> {
    labels::from_slice(labels).map(Position::new)
}

/// A position's 120 labels. With six colours, they are those of one state that looks like it.
pub fn labels(position: &Position<Megaminx>) -> [u8; labels::COUNT] {
    labels::of(&position.pattern)
}

/// The rows of a file, each ready for [`read_row`]. Under a header, its columns may come in any
/// order, among others.
pub fn rows(lines: Lines<'_>) -> Entries<'_> {
    Entries::keyed(lines, "initial_state_id")
}

/// The id that a row starts with, even if the rest of it is at fault.
pub fn row_id(row: &str) -> Option<u64> {
    let line = Line::new(1, row);
    if starts_with_labels(line.text()) { None } else { whole_number(fields(line.text()).next()?) }
}

/// Reads one row: its id and its position, or `None` for the header.
///
/// ```
/// use twistable::megaminx::{Position, cayleypy};
///
/// let labels: Vec<String> = (0..120).map(|label| label.to_string()).collect();
/// let row = format!("7,\"{}\"", labels.join(","));
/// assert_eq!(cayleypy::read_row(&row)?, Some((7, Position::solved())));
/// # Ok::<(), twistable::Error>(())
/// ```
pub fn read_row(row: &str) -> Result<Option<(u64, Position<Megaminx>)>, InputError> {
    let line = Line::new(1, row);
    let fields = fields(line.text()).skip(1);
    let refusal = |field, message: &str| line.error(offset_in(line.text(), field), message);

    if is_header(line.text()) {
        return Ok(None);
    }
    let id = id_of(&line)?;
    let count = fields.clone().count();
    if count != labels::COUNT {
        return Err(InputError::new(format!("the row has {count} labels after its id, not 120")));
    }
    Ok(Some((id, Position::new(labels::read(fields, refusal)?))))
}

fn id_of(line: &Line<'_>) -> Result<u64, InputError> {
    let text = line.text();
    if starts_with_labels(text) {
        return Err(line.error(0, "the id must be the first column, and the labels the second"));
    }
    let id = fields(text).next().unwrap_or(text);
    let refusal = || line.error(offset_in(text, id), "expected a row's id: a whole number");
    whole_number(id).ok_or_else(refusal)
}

/// Reads one row of an answer file: its id and its moves, or `None` for the header.
///
/// ```
/// let (id, moves) = twistable::megaminx::cayleypy::read_answer("7,-U.-U.BL")?.unwrap();
/// assert_eq!((id, moves.to_string().as_str()), (7, "U U BL'"));
/// # Ok::<(), twistable::Error>(())
/// ```
pub fn read_answer(row: &str) -> Result<Option<(u64, Solution<Megaminx>)>, InputError> {
    answer_row(row, |path| Dialect::default().notation(Notation::CayleyPy).solution(path))
}

fn answer_row<S>(
    row: &str,
    read: impl FnOnce(&str) -> Result<S, InputError>,
) -> Result<Option<(u64, S)>, InputError> {
    let line = Line::new(1, row);
    if is_header(line.text()) {
        return Ok(None);
    }
    let id = row_id(row).ok_or_else(|| line.error(0, "expected a row's id: a whole number"))?;
    let path = Vec::from_iter(fields(line.text()).skip(1)).join(" ");
    let start = fields(line.text()).nth(1).map_or(0, |path| offset_in(line.text(), path));
    Ok(Some((id, read(&path).map_err(|error| placed(&line, start, &error))?)))
}

/// Places the refusal of a cell that starts so far into its row.
fn placed(line: &Line<'_>, start: usize, error: &InputError) -> InputError {
    let text = line.text();
    let offset = text[start..].char_indices().nth(error.column().unwrap_or(1) - 1);
    line.error(offset.map_or(text.len(), |(offset, _)| start + offset), error.message())
}

fn is_header(row: &str) -> bool {
    let letters = row.bytes().take(40).filter(u8::is_ascii_alphabetic);
    letters.take(14).collect::<Vec<_>>().eq_ignore_ascii_case(b"initialstateid")
}

fn fields(row: &str) -> impl Iterator<Item = &str> + Clone {
    let is_separator = |symbol| matches!(symbol, ',' | ';' | '"' | '[' | ']') || is_space(symbol);
    row.split(is_separator).filter(|field| !field.is_empty())
}

fn starts_with_labels(row: &str) -> bool {
    let first_cell = row.strip_prefix('"').and_then(|rest| rest.split('"').next());
    first_cell.is_some_and(|cell| cell.contains(','))
}

/// pandas writes `7.0` once a column has had a gap in it.
fn whole_number(field: &str) -> Option<u64> {
    field.strip_suffix(".0").unwrap_or(field).parse().ok()
}
