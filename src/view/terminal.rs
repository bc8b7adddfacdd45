//! The net in characters.

use std::{f64::consts::TAU, fmt::Write};

use super::{Picture, net::Net};

const COLUMNS: usize = 80;

/// Each face is a block of its stickers' letters, where the net would put it.
pub fn in_letters(picture: &Picture) -> String {
    let mut sheet = Sheet::default();
    match picture.face_names.len() {
        12 => pentagons(picture, &mut sheet),
        // With these figures, stickers are two columns and one row apart.
        6 => squares(picture, &picture.model.net(2.0 / 3.0), 3.0, &mut sheet),
        _ => squares(picture, &picture.model.net(0.0), 2.0, &mut sheet),
    }
    sheet.0.iter().map(|row| String::from_iter(row).trim_end().to_owned() + "\n").collect()
}

#[derive(Default)]
struct Sheet(Vec<[char; COLUMNS]>);

impl Sheet {
    fn write(&mut self, column: usize, row: usize, text: &str) {
        self.0.resize(self.0.len().max(row + 1), [' '; COLUMNS]);
        self.0[row][column..].iter_mut().zip(text.chars()).for_each(|(at, letter)| *at = letter);
    }
}

fn squares(picture: &Picture, net: &Net, scale: f64, sheet: &mut Sheet) {
    for (spot, cell) in net.cells.iter().enumerate() {
        let [column, row] = cell.centre().map(|at| (at * scale / 2.0) as usize);
        sheet.write(2 * column, row, &picture.letter_at(spot).to_string());
    }
}

/// Characters are too coarse to place a pentagon's stickers by rounding. These are their columns
/// and rows, clockwise from the middle of a level top side.
const PENTAGON: [[isize; 2]; 10] =
    [[0, -2], [2, -2], [3, -1], [4, 0], [2, 1], [0, 2], [-2, 1], [-4, 0], [-3, -1], [-2, -2]];

fn pentagons(picture: &Picture, sheet: &mut Sheet) {
    let net = picture.model.net(1.3);
    let faces = net.plates.iter().zip(net.cells.chunks(1 + PENTAGON.len()));
    for (face, (plate, cells)) in faces.enumerate() {
        let [x, y] = plate.centre();
        let (column, row) = ((x * 4.2) as usize, (y * 2.0 + 0.2) as usize);
        // A pentagon that stands on a side is the same figure, turned half way round.
        let sign: isize = if plate.contains([x, y + 1.1]) { 1 } else { -1 };
        let mut write = |[across, down]: [isize; 2], text: &str| {
            let column = column.saturating_add_signed(sign * across).saturating_sub(text.len() / 2);
            sheet.write(column, row.saturating_add_signed(sign * down), text);
        };
        write([0, -1], &picture.face_names[face].to_lowercase());
        for (at, cell) in cells.iter().enumerate() {
            let [across, down] =
                [cell.centre()[0] - x, cell.centre()[1] - y].map(|d| d * sign as f64);
            let tenths = (across.atan2(-down) / TAU * 10.0).round().rem_euclid(10.0);
            let place = if cell.contains([x, y]) { [0, 0] } else { PENTAGON[tenths as usize] };
            write(place, &picture.letter_at(face * cells.len() + at).to_string());
        }
    }
}

/// One character, and the terminal colours of its ink and its background.
type Glyph = (char, Option<u8>, Option<u8>);

/// Draws with half blocks, which make each character two square pixels.
pub fn in_colour(picture: &Picture) -> String {
    // The gap between faces and the pixels in a unit. A square sticker gets whole pixels.
    let (gap, scale) = if picture.face_names.len() == 12 { (0.3, 5.9) } else { (1.0 / 3.0, 6.0) };
    let net = picture.model.net(gap);
    let pixel = |x: usize, y: usize| {
        let point = [x, y].map(|at| (at as f64 + 0.5) / scale);
        let spot = net.cells.iter().position(|cell| cell.contains(point))?;
        Some(picture.colour_at(spot).terminal)
    };
    let glyph = |column, row| match (pixel(column, 2 * row), pixel(column, 2 * row + 1)) {
        (upper, lower) if upper == lower => (' ', None, lower),
        (None, lower) => ('▄', lower, None),
        (upper, lower) => ('▀', upper, lower),
    };
    let [width, height] = net.size.map(|length| (length * scale).round() as usize);
    let mut rows: Vec<Vec<Glyph>> = (0..height.div_ceil(2))
        .map(|row| (0..width).map(|column| glyph(column, row)).collect())
        .collect();
    for (spot, label) in picture.labels().iter().enumerate() {
        let Some(label) = label else { continue };
        let ([x, y], colour) = (net.cells[spot].centre(), picture.colour_at(spot));
        let ink = if colour.is_light() { 16 } else { 231 };
        let first = (x * scale - (label.len() - 1) as f64 / 2.0 - 1e-6) as usize;
        for (column, letter) in (first..).zip(label.chars()) {
            rows[(y * scale / 2.0 - 1e-6) as usize][column] =
                (letter, Some(ink), Some(colour.terminal));
        }
    }
    rows.iter().map(|row| line(row)).collect()
}

fn line(glyphs: &[Glyph]) -> String {
    let mut line = String::new();
    for run in glyphs.chunk_by(|a, b| (a.1, a.2) == (b.1, b.2)) {
        line += "\x1b[0";
        for (layer, colour) in [(38, run[0].1), (48, run[0].2)] {
            if let Some(colour) = colour {
                let _ = write!(line, ";{layer};5;{colour}");
            }
        }
        line.push('m');
        line.extend(run.iter().map(|glyph| glyph.0));
    }
    line + "\x1b[0m\n"
}
