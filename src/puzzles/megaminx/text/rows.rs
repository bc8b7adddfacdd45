//! The rows of WCA and Carrot scrambles, which are often written one to a line.

use super::{
    Notation,
    vocabulary::{self, WCA_D, WCA_R, is_sign},
};
use crate::{
    notation::{
        Fault, InputError, Line, Motion, Part, Parts, ascii, blank_extra, content, is_position,
        text::split_lines,
    },
    puzzles::megaminx::Megaminx,
};

/// How many rows a whole scramble has.
const ROWS: usize = 7;
/// How many `R` and `D` moves a row has.
const MOVES: usize = 10;
/// A line that is longer is no row, whatever stands before its moves.
const ROW_BYTES: usize = 160;

pub const PARTS: Parts = Parts { of: part, is_cut_off, note: |text| shortfall(text, ROWS) };

/// What a line is, if it is a row, nearly one, or one with a slip in it.
pub fn part(line: &str) -> Option<Part> {
    let row = |is_irregular| Some(Part { whole: ROWS, is_row: true, is_irregular });
    if is_row(line) {
        return row(false);
    }
    if line.len() > ROW_BYTES {
        return None;
    }
    let folded = ascii(line);
    let signs = folded.iter().filter(|&&byte| is_sign(byte)).count();
    let is_carrot = || !folded.windows(2).any(|pair| matches!(pair, [b'R' | b'D', b'+' | b'-']));
    let is_near = |signs_per_move| signs.abs_diff(MOVES * signs_per_move) <= 2 * signs_per_move;
    if !(is_near(2) || (is_near(1) && is_carrot())) {
        return None;
    }
    match read_moves(&folded, Notation::Twizzle) {
        Ok(_) => row(true),
        // Links and CayleyPy's moves have signs too.
        Err(_) if is_position::<Megaminx>(line) => None,
        Err(_) => row(false),
    }
}

/// The moves of folded text, in which rows may be joined as the WCA's exports join them, and an
/// extra scramble may have its number.
pub fn read_moves(text: &[u8], notation: Notation) -> Result<Vec<Motion>, Fault> {
    unjoining(text, |text| vocabulary::read_moves(text, notation))
}

/// The same, for any reader of plain moves.
pub fn unjoining<T>(text: &[u8], read: impl Fn(&[u8]) -> Result<T, Fault>) -> Result<T, Fault> {
    read(text).or_else(|fault| match unjoined(text) {
        Some((_, rows)) if rows > ROWS => Err(Fault::new(0, too_many(rows))),
        Some((plain, _)) => read(&plain),
        None => Err(fault),
    })
}

/// The text with spaces for a leading `E1`, and for each `|` or `\n` after a row, if it has any.
/// Also how many rows those join.
#[cold]
fn unjoined(text: &[u8]) -> Option<(Vec<u8>, usize)> {
    let mut plain = blank_extra(text).into_owned();
    let (mut rows, mut signs) = (0, 0);
    for at in 0..text.len() {
        signs += usize::from(is_sign(text[at]));
        let length = match text[at..] {
            [b'|', ..] => 1,
            [b'\\', b'r', b'\\', b'n', ..] => 4,
            [b'\\', b'n', ..] => 2,
            _ => continue,
        };
        if signs > 0 {
            plain[at..at + length].fill(b' ');
            (rows, signs) = (rows + 1, 0);
        }
    }
    (plain != text).then_some((plain, rows + usize::from(signs > 0)))
}

/// Whether a line is exactly one row: five pairs of an `R` and a `D` move, and then `U` or `U'`.
fn is_row(line: &str) -> bool {
    let is_pair = |pair: &[Motion]| [pair[0].grip(), pair[1].grip()] == [WCA_R, WCA_D];
    // A row has one `U`, at its end. This dismisses other lines within their first few moves.
    let has_one_u = memchr::memchr(b'U', line.as_bytes()).is_some_and(|at| line.len() - at <= 4);
    has_one_u
        && read_moves(&ascii(line), Notation::Twizzle).is_ok_and(|motions| {
            matches!(&motions[..], [pairs @ .., last] if pairs.len() == 10
                && pairs.chunks(2).all(is_pair)
                && last.grip() == 0)
        })
}

/// The grips of a text's moves, if it has only those of rows.
fn grips(text: &str) -> Option<Vec<u8>> {
    let motions = read_moves(&ascii(&content(text)), Notation::Twizzle).ok()?;
    let grips = Vec::from_iter(motions.iter().map(|motion| motion.grip()));
    grips.iter().all(|grip| [WCA_R, WCA_D, 0].contains(grip)).then_some(grips)
}

fn is_cut_off(line: &str) -> bool {
    let alternates =
        |grips: Vec<u8>| grips.iter().zip([WCA_R, WCA_D].repeat(grips.len())).all(|(a, b)| *a == b);
    grips(line).is_some_and(|grips| grips.len() <= MOVES && alternates(grips))
}

/// A note for a scramble that has a row or more, but fewer than the `usual`, however they are spread over lines.
pub fn shortfall(text: &str, usual: usize) -> Option<String> {
    // Every row has signs, and ends in its only `U`. Nearly all input is dismissed by one or the other.
    let bytes = text.as_bytes();
    let has_comment = || memchr::memchr2(b'#', b'/', bytes).is_some();
    if (memchr::memchr2(b'+', b'-', bytes).is_none() && text.is_ascii())
        || (memchr::memchr_iter(b'U', bytes).count() >= usual && !has_comment())
    {
        return None;
    }
    let grips = grips(text)?;
    let rows = grips.iter().filter(|&&grip| grip == 0).count();
    // A row may have a move or two too many or too few, or lack its `U`.
    let (signed, is_cut) = (grips.len() - rows, grips.last() != Some(&0));
    let is_short = rows < usual && (is_cut || signed + 2 < usual * MOVES);
    (rows > 0 && signed >= rows * (MOVES - 2) && is_short).then(|| {
        let more = if is_cut { ", and part of another" } else { "" };
        format!("this scramble is short: {rows} of the usual {usual} rows{more}")
    })
}

/// Refuses the text of one position if it goes on after a whole scramble's rows with another row.
pub fn at_most_one_scramble(text: &str) -> Result<(), InputError> {
    if split_lines(text).count() <= ROWS {
        return Ok(());
    }
    let rows = split_lines(text).filter(|&line| is_row(Line::new(1, line).text())).count();
    if rows <= ROWS { Ok(()) } else { Err(InputError::new(too_many(rows))) }
}

fn too_many(rows: usize) -> String {
    format!("there are {rows} rows, and one scramble has {ROWS}: give one at a time")
}
