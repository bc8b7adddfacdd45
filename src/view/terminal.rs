//! The net in characters.

use std::fmt::Write;

use super::{Picture, net::Net};

/// A net and the columns that one of its units takes. A row is taken to be two columns high.
///
/// The cube's and the board's figures put every sticker on whole characters.
fn layout(picture: &Picture, in_colour: bool) -> (Net, f64) {
    let (gap, columns) = match (picture.face_names.len(), in_colour) {
        (12, _) => (0.3, 5.7),
        (6, true) => (1.0 / 3.0, 6.0),
        (6, false) => (2.0 / 3.0, 3.0),
        (_, true) => (0.0, 6.0),
        (_, false) => (0.0, 2.0),
    };
    (picture.model.net(gap), columns)
}

pub fn in_letters(picture: &Picture) -> String {
    let (net, scale) = layout(picture, false);
    let mut rows = vec![vec![' '; 80]; (net.size[1] * scale / 2.0) as usize + 1];
    for (spot, cell) in net.cells.iter().enumerate() {
        let ([x, y], name) = (cell.centre(), picture.colour_label(spot));
        let column = (x * scale - (name.len() - 1) as f64 / 2.0 + 1e-6) as usize;
        rows[(y * scale / 2.0) as usize].splice(column..column + name.len(), name.chars());
    }
    let lines = rows.iter().map(|row| String::from_iter(row).trim_end().to_owned() + "\n");
    lines.collect::<String>().trim_matches('\n').to_owned() + "\n"
}

/// One character, and the terminal colours of its ink and its background.
type Glyph = (char, Option<u8>, Option<u8>);

/// Draws with half blocks, which make each character two square pixels.
pub fn in_colour(picture: &Picture) -> String {
    let (net, scale) = layout(picture, true);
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
