//! The megaminx's faces, drawn by hand. Sampling its outlines as finely would not fit in a terminal.

use std::f64::consts::TAU;

use super::dots::Dot;
use crate::{geometry::Outline, view::appearance::Appearance};

/// The gap between faces in the net.
const GAP: f64 = 1.3;

/// One face with a level top side, in dots. A digit is a sticker, counted clockwise from the middle
/// of the top, `o` is the centre, `.` is plastic, and `#` is a dot of the centre that bears its label.
pub struct Stencil {
    dots: &'static [&'static str],
    /// The columns and rows that one unit of the net takes.
    scale: [f64; 2],
}

/// A dot is a character.
#[rustfmt::skip]
pub const LETTERS: Stencil = Stencil { scale: [4.2, 2.0], dots: &[
    "  9 0 1  ",
    " 8  #  2 ",
    "7   o   3",
    "  6   4  ",
    "    5    ",
] };

/// A dot is half a character.
#[rustfmt::skip]
pub const BLOCKS: Stencil = Stencil { scale: [4.2, 2.2], dots: &[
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
] };

impl Stencil {
    /// Stamps every face where the net puts it. `dots_in_a_row` of them stand in one character.
    pub fn stamp(&self, appearance: Appearance, dots_in_a_row: usize) -> Vec<Dot> {
        let net = appearance.net(GAP);
        let centres = Vec::from_iter(net.plates.iter().map(Outline::centre));
        let least = |axis: usize| centres.iter().map(|it| it[axis]).fold(f64::MAX, f64::min);
        let (each, mut dots) = (net.cells.len() / centres.len(), Vec::new());
        for (number, (face, cells)) in net.plates.iter().zip(net.cells.chunks(each)).enumerate() {
            let [left, top] = [0, 1]
                .map(|axis| ((centres[number][axis] - least(axis)) * self.scale[axis]).round());
            // A pentagon that stands on a side is the same stencil, turned half way round.
            let is_turned = face.reach(0.0) + centres[number][1] > 1.1;
            let names: Vec<char> = cells.iter().map(|cell| name(face, cell, is_turned)).collect();
            for (row, line) in self.dots.iter().enumerate() {
                for (column, dot) in line.char_indices().filter(|&(_, dot)| dot != ' ') {
                    let place = |at, length: usize| if is_turned { length - 1 - at } else { at };
                    let cell = names.iter().position(|&it| it == dot || (it, dot) == ('o', '#'));
                    dots.push(Dot {
                        column: left as usize + place(column, line.len()),
                        row: top as usize * dots_in_a_row + place(row, self.dots.len()),
                        spot: cell.map(|cell| number * each + cell),
                        bears_label: dot == '#',
                    });
                }
            }
        }
        dots
    }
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
