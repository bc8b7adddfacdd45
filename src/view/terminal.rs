//! The net in characters.
//!
//! Characters are too coarse to sample the real outlines, so each face is stamped from a stencil,
//! at the place where the net puts it.

use std::{f64::consts::TAU, fmt::Write};

use super::{outline::Outline, stickers::Stickers, wrap::wrapped};

/// The width that every picture keeps within.
pub const COLUMNS: usize = 80;

/// Words on as many lines as they take. Control characters are replaced, or a user's text could
/// send commands to the terminal.
pub fn paragraph(words: &str) -> String {
    let words = words.replace(char::is_control, "\u{fffd}");
    // Some characters beyond ASCII take two columns.
    let lines = wrapped(&words, COLUMNS as f64, |each| if each.is_ascii() { 1.0 } else { 2.0 });
    lines.into_iter().flat_map(|line| [line, "\n"]).collect()
}

/// One face with a level top side, in dots. A digit is a sticker, counted clockwise from the middle
/// of the top, `o` is the centre, `.` is plastic, and `#` is a dot of the centre that bears its label.
struct Stencil {
    dots: &'static [&'static str],
    /// The gap between faces in the net, and the columns and rows that one unit of it takes.
    gap: f64,
    scale: [f64; 2],
}

/// A dot is a character.
#[rustfmt::skip]
const LETTERS: [Stencil; 3] = [
    Stencil { gap: 1.3, scale: [4.2, 2.0], dots: &[
        "  9 0 1  ",
        " 8  #  2 ",
        "7   o   3",
        "  6   4  ",
        "    5    ",
    ] },
    Stencil { gap: 2.0, scale: [2.0, 1.0], dots: &["7 0 1", "6 o 2", "5 4 3"] },
    Stencil { gap: 0.0, scale: [2.0, 1.0], dots: &["o"] },
];

/// A dot is half a character, which makes it square.
#[rustfmt::skip]
const BLOCKS: [Stencil; 3] = [
    Stencil { gap: 1.3, scale: [4.2, 2.2], dots: &[
        " 99.000.11 ",
        " 99.000.11 ",
        " ......... ",
        "88.ooooo.22",
        "88.oo#oo.22",
        "...oo#oo...",
        "77..ooo..33",
        "77.......33",
        " .66...44. ",
        "  66...44  ",
        "   .555.   ",
        "    555    ",
    ] },
    Stencil { gap: 0.0, scale: [7.0, 3.5], dots: &[
        "777.000.111",
        "777.000.111",
        "777.000.111",
        "...........",
        "666.o#o.222",
        "666.o#o.222",
        "666.ooo.222",
        "...........",
        "555.444.333",
        "555.444.333",
        "555.444.333",
        "           ",
    ] },
    Stencil { gap: 0.0, scale: [8.0, 4.0], dots: &[
        "ooooooo",
        "ooooooo",
        "ooo#ooo",
        "ooo#ooo",
        "ooooooo",
        "ooooooo",
    ] },
];

const PLASTIC: u8 = 237;

/// A stencil's dot, where it has landed.
struct Dot {
    column: usize,
    row: usize,
    spot: Option<usize>,
    bears_label: bool,
}

/// Stamps every face, or every tile of the board. `dots_in_a_row` of them stand in one character.
fn stamp(stickers: &Stickers, stencils: &[Stencil; 3], dots_in_a_row: usize) -> Vec<Dot> {
    let stencil = match stickers.face_names.len() {
        12 => &stencils[0],
        6 => &stencils[1],
        _ => &stencils[2],
    };
    let net = stickers.appearance.net(stencil.gap);
    let faces = if stickers.appearance.geometry.is_some() { &net.plates } else { &net.cells };
    let least = |axis: usize| faces.iter().map(|face| face.centre()[axis]).fold(f64::MAX, f64::min);
    let (each, mut dots) = (net.cells.len() / faces.len(), Vec::new());
    for (number, (face, cells)) in faces.iter().zip(net.cells.chunks(each)).enumerate() {
        let [left, top] =
            [0, 1].map(|axis| ((face.centre()[axis] - least(axis)) * stencil.scale[axis]).round());
        // A pentagon that stands on a side is the same stencil, turned half way round.
        let is_turned = face.0.iter().all(|side| side.angle.cos() < 0.99);
        let names: Vec<char> = cells.iter().map(|cell| name(face, cell, is_turned)).collect();
        for (row, line) in stencil.dots.iter().enumerate() {
            for (column, dot) in line.char_indices().filter(|&(_, dot)| dot != ' ') {
                let place = |at, length: usize| if is_turned { length - 1 - at } else { at };
                let cell = names.iter().position(|&name| name == dot || (name, dot) == ('o', '#'));
                dots.push(Dot {
                    column: left as usize + place(column, line.len()),
                    row: top as usize * dots_in_a_row + place(row, stencil.dots.len()),
                    spot: cell.map(|cell| number * each + cell),
                    bears_label: dot == '#',
                });
            }
        }
    }
    dots
}

/// What a stencil calls a cell.
fn name(face: &Outline, cell: &Outline, is_turned: bool) -> char {
    if cell.contains(face.centre()) {
        return 'o';
    }
    let [across, down] = [0, 1].map(|axis| cell.centre()[axis] - face.centre()[axis]);
    let (turns, count) = (across.atan2(-down) / TAU, 2.0 * face.0.len() as f64);
    let turns = if is_turned { turns + 0.5 } else { turns };
    char::from(b'0' + (turns * count).round().rem_euclid(count) as u8)
}

/// Rows that grow as they are written to.
fn at<T: Clone + Default>(rows: &mut Vec<Vec<T>>, column: usize, row: usize) -> &mut T {
    rows.resize(rows.len().max(row + 1), Vec::new());
    let row = &mut rows[row];
    row.resize(row.len().max(column + 1), T::default());
    &mut row[column]
}

/// A dot's label, letter by letter, with the columns that centre it there.
fn spelled(dot: &Dot, labels: &[Option<String>]) -> Vec<(usize, char)> {
    let label = dot.spot.filter(|_| dot.bears_label).and_then(|spot| labels[spot].as_deref());
    label.map_or(Vec::new(), |label| (dot.column - label.len() / 2..).zip(label.chars()).collect())
}

/// Colours are capitals, so a pentagon's name is in lower case.
pub fn in_letters(stickers: &Stickers) -> String {
    let (mut rows, labels) = (Vec::new(), stickers.labels());
    for dot in stamp(stickers, &LETTERS, 1) {
        *at(&mut rows, dot.column, dot.row) = dot.spot.map(|spot| stickers.letter_at(spot));
        for (column, letter) in spelled(&dot, &labels) {
            *at(&mut rows, column, dot.row) = Some(letter.to_ascii_lowercase());
        }
    }
    let line = |row: Vec<Option<char>>| row.into_iter().map(|letter| letter.unwrap_or(' '));
    rows.into_iter().flat_map(|row| line(row).chain(['\n'])).collect()
}

/// A character cell: the colours of its halves, and a letter with its ink.
#[derive(Clone, Copy, Default)]
struct Cell {
    halves: [Option<u8>; 2],
    letter: Option<(char, u8)>,
}

impl Cell {
    /// The character, and the colours of its ink and its background.
    fn glyph(self) -> (char, [Option<u8>; 2]) {
        match (self.letter, self.halves) {
            (Some((letter, ink)), [_, lower]) => (letter, [Some(ink), lower]),
            (None, [upper, lower]) if upper == lower => (' ', [None, lower]),
            (None, [None, lower]) => ('▄', [lower, None]),
            (None, halves) => ('▀', halves),
        }
    }
}

pub fn in_colour(stickers: &Stickers) -> String {
    let (mut rows, labels) = (Vec::<Vec<Cell>>::new(), stickers.labels());
    for dot in stamp(stickers, &BLOCKS, 2) {
        let colour = dot.spot.map(|spot| stickers.colour_at(spot));
        at(&mut rows, dot.column, dot.row / 2).halves[dot.row % 2] =
            Some(colour.map_or(PLASTIC, |colour| colour.terminal));
        let ink = if colour.is_some_and(|colour| colour.is_light()) { 16 } else { 231 };
        for (column, letter) in spelled(&dot, &labels) {
            at(&mut rows, column, dot.row / 2).letter = Some((letter, ink));
        }
    }
    let mut text = String::new();
    for row in rows {
        for run in row.chunk_by(|a, b| a.glyph().1 == b.glyph().1) {
            text += "\x1b[0";
            for (layer, colour) in [38, 48].into_iter().zip(run[0].glyph().1) {
                if let Some(colour) = colour {
                    let _ = write!(text, ";{layer};5;{colour}");
                }
            }
            text.push('m');
            text.extend(run.iter().map(|cell| cell.glyph().0));
        }
        text += "\x1b[0m\n";
    }
    text
}
