//! The net in characters.

mod dots;
mod stencil;

use std::fmt::Write;

use dots::Dot;

use super::{stickers::Stickers, wrap::wrapped};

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

const PLASTIC: u8 = 237;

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
    let dots = match stickers.appearance {
        it if it.name == "megaminx" => stencil::LETTERS.stamp(it, 1),
        it => dots::letters(it),
    };
    for dot in dots {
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
    let dots = match stickers.appearance {
        it if it.name == "megaminx" => stencil::BLOCKS.stamp(it, 2),
        it => dots::blocks(it),
    };
    for dot in dots {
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
