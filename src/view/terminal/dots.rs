//! Where a net's stickers fall on a grid of characters.

use std::collections::HashSet;

use super::COLUMNS;
use crate::{
    geometry::Point,
    view::{appearance::Appearance, net::Net},
};

/// A character, or in colour half of one, which makes it square.
pub struct Dot {
    pub column: usize,
    pub row: usize,
    /// `None` for the plastic between stickers.
    pub spot: Option<usize>,
    pub bears_label: bool,
}

/// How many stickers lie along a face's side, if they are all squares.
fn squares_a_side(appearance: Appearance) -> Option<f64> {
    let cells = &appearance.surface?.cells;
    (cells.iter().all(|cell| cell.0.len() == 4) && appearance.surface?.frames.len() == 6)
        .then(|| (cells.len() as f64).sqrt())
}

/// A character for each sticker, in the smallest net that leaves a space between any two.
pub fn letters(appearance: Appearance) -> Vec<Dot> {
    let side = squares_a_side(appearance);
    let has_many = appearance.surface.is_some_and(|it| it.cells.len() > 11);
    let whole = appearance.net(side.map_or(if has_many { 0.8 } else { 2.0 }, |side| 2.0 / side));
    let mut columns_a_unit = side.unwrap_or(2.0);
    loop {
        let is_too_wide = side.is_none() && whole.size[0] * columns_a_unit > COLUMNS as f64;
        let net = if is_too_wide { &whole.stacked() } else { &whole };
        // Each face is rounded to the grid by its first sticker, so that all faces come out alike.
        let (each, scale) =
            (net.cells.len() / net.plates.len(), [columns_a_unit, columns_a_unit / 2.0]);
        let middle = |spot: usize| match &net.cells[spot] {
            // So triangles that point up and down stand in one row.
            cell if net.plates[0].0.len() == 3 => cell.bounds().centre(),
            cell => cell.centre(),
        };
        let place = |spot: usize| {
            let [first, own] = [spot - spot % each, spot].map(middle);
            let corner = middle(0);
            let dots = |axis: usize, from: Point, to: Point| {
                ((to[axis] - from[axis]) * scale[axis]).round() as i32
            };
            [0, 1].map(|axis| dots(axis, corner, first) + dots(axis, first, own))
        };
        let places = Vec::from_iter((0..net.cells.len()).map(place));
        let least = [0, 1].map(|axis| places.iter().map(|it| it[axis]).min().unwrap_or(0));
        let dot = |(spot, place): (usize, &[i32; 2])| {
            let [column, row] = [0, 1].map(|axis| place[axis].abs_diff(least[axis]) as usize);
            Dot { column, row, spot: Some(spot), bears_label: false }
        };
        let dots = Vec::from_iter(places.iter().enumerate().map(dot));
        let taken = dots.iter().flat_map(|dot| [(dot.column, dot.row), (dot.column + 1, dot.row)]);
        if HashSet::<(usize, usize)>::from_iter(taken).len() == 2 * dots.len() {
            return dots;
        }
        columns_a_unit += 0.1;
    }
}

/// The net in square dots, with a line of plastic between its stickers if they are large enough.
pub fn blocks(appearance: Appearance) -> Vec<Dot> {
    let (net, dots_a_unit, has_plastic) = scaled_net(appearance);
    let each = net.cells.len() / net.plates.len();
    let spot_at = |column: usize, row: usize| {
        let point = [column, row].map(|dots| (dots as f64 + 0.5) / dots_a_unit);
        let first = each * net.plates.iter().position(|plate| plate.contains(point))?;
        (first..first + each).find(|&spot| net.cells[spot].contains(point))
    };
    let [columns, rows] = net.size.map(|units| (units * dots_a_unit).round() as usize);
    let mut dots = Vec::new();
    for (column, row) in (0..columns).flat_map(|column| (0..rows).map(move |row| (column, row))) {
        let Some(spot) = spot_at(column, row) else { continue };
        let next = [spot_at(column + 1, row), spot_at(column, row + 1)];
        if has_plastic && next.contains(&None) {
            continue;
        }
        let middle = net.cells[spot].centre().map(|units| (units * dots_a_unit - 0.5) as usize);
        let spot = (!has_plastic || next == [Some(spot); 2]).then_some(spot);
        dots.push(Dot { column, row, spot, bears_label: middle == [column, row] });
    }
    dots
}

/// A net that fits, the dots that one unit of it takes, and whether there is room for plastic.
fn scaled_net(appearance: Appearance) -> (Net, f64, bool) {
    /// Between the faces of a cube.
    const GAP_DOTS: f64 = 2.0;
    let Some(surface) = appearance.surface else { return (appearance.net(0.0), 8.0, true) };
    if let Some(side) = squares_a_side(appearance) {
        let pitch = ((COLUMNS as f64 - 3.0 * GAP_DOTS) / 4.0 / side).floor().min(4.0);
        let dots_a_unit = pitch * side / 2.0;
        return (appearance.net(GAP_DOTS / dots_a_unit), dots_a_unit, pitch > 2.0);
    }
    let (whole, wanted) =
        (appearance.net(0.2), (2.4 * (surface.cells.len() as f64).sqrt()).max(7.0));
    let most = |net: &Net| (COLUMNS - 1) as f64 / net.size[0];
    let net = if most(&whole) < 0.75 * wanted { whole.stacked() } else { whole };
    let dots_a_unit = most(&net).min(wanted);
    (net, dots_a_unit, surface.cells.len() <= 11)
}
