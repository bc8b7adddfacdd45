//! The last layer from above, as cubers draw their cases: the top face, with its sides folded out.

use std::{f64::consts::TAU, fmt::Write};

use super::{
    appearance::Appearance,
    geometry::Geometry,
    net::{MARGIN, ROUNDING},
    outline::{Outline, Side, polar},
    svg::INK,
};
use crate::{
    Goal, Position, Puzzle,
    model::{Face, Sticker},
};

pub const KEY: &str = "Each picture is seen from above, with the front at the bottom. Stickers \
                       that do not matter are dark grey.";

const TOP: Face = 0;
/// How far the sides' stickers reach from the top's centre, where its rim is at 1.
const SIDE_REACH: f64 = 1.32;
/// The colour of a sticker that the goal ignores: darker than the megaminx's own grey.
const IGNORED: [u8; 3] = [0x4a, 0x4f, 0x59];

/// An SVG element, with the front at the bottom.
pub fn draw<P: Puzzle>(position: &Position<P>, goal: &Goal<P>) -> String {
    let (solid, geometry, palette) =
        (P::solid(), Geometry::of::<P>(), Appearance::of::<P>().palette);
    let colour = |spot: Sticker| {
        let sticker = position.pattern.state.at(solid, spot);
        if goal.heeds(sticker) {
            palette[usize::from(solid.faces_of(sticker)[0])].rgb
        } else {
            IGNORED
        }
    };
    let mut cells = Vec::new();
    for spot in geometry.spots().into_iter().filter(|&(face, _)| face == TOP) {
        let cell = geometry.cell(spot);
        if let Some(top) = spot.1 {
            for twist in 1..solid.orientations(top.kind) {
                let side = solid.twisted(top, twist);
                cells.push((
                    beside(&cell, geometry.bearing(TOP, solid.faces_of(side)[0])),
                    colour(side),
                ));
            }
        }
        cells.push((cell, spot.1.map_or(palette[usize::from(TOP)].rgb, colour)));
    }
    let turn = TAU / 2.0 - geometry.bearing(TOP, geometry.named("F"));
    let mut svg =
        format!(r#"<svg viewBox="-1.6 -1.6 3.2 3.2" stroke="{INK}" stroke-width="0.05">"#);
    for (cell, [red, green, blue]) in cells {
        let path = cell.placed(turn, [0.0; 2]).shrunk(MARGIN).path(ROUNDING / 2.0);
        let _ = write!(svg, r##"<path d="{path}" fill="#{red:02x}{green:02x}{blue:02x}"/>"##);
    }
    svg + "</svg>"
}

/// The strip outside the rim, along the side of a cell that lies on it in that direction.
fn beside(cell: &Outline, bearing: f64) -> Outline {
    let towards = |angle: f64, [x, y]: [f64; 2]| {
        let [across, down] = polar(angle, 1.0);
        x * across + y * down
    };
    let mut on_rim = cell.corners();
    on_rim.retain(|&corner| towards(bearing, corner) > 0.999);
    let end = |angle: f64| {
        let distance = on_rim.iter().map(|&corner| towards(angle, corner)).fold(f64::MIN, f64::max);
        Side { angle, distance }
    };
    Outline(vec![
        Side { angle: bearing, distance: SIDE_REACH },
        end(bearing + TAU / 4.0),
        Side { angle: bearing, distance: 1.0 }.beyond(),
        end(bearing - TAU / 4.0),
    ])
}
