//! A case's picture on a sheet of algorithms.
//!
//! Cubers draw the last layer from above, with its sides folded out. A case that reaches below that
//! layer is drawn as a whole net.

use std::{f64::consts::TAU, fmt::Write};

use super::{
    appearance::{Appearance, GAP},
    geometry::{Geometry, Spot},
    net::{MARGIN, ROUNDING},
    outline::{Outline, Point, Side, polar},
    svg::{INK, hex},
};
use crate::{
    Goal, Position, Puzzle,
    model::{Face, Sticker, Turn},
};

const TOP: Face = 0;
/// How far the sides' stickers reach from the top's centre, where its rim is at 1.
const SIDE_REACH: f64 = 1.32;
/// The colour of a sticker that the goal ignores: darker than the megaminx's own grey.
const IGNORED: [u8; 3] = [0x4a, 0x4f, 0x59];
const ARROW_HEAD: f64 = 0.24;

/// How to hold the puzzle, and how to read the pictures.
pub fn key<P: Puzzle>() -> String {
    let name = |face| Appearance::of::<P>().palette[upside_down::<P>(face)].name;
    let [top, front] = [TOP, Geometry::of::<P>().named("F")].map(name);
    format!(
        "The pictures have {top} (U) on top and {front} (F) in front, but any colours will do. A \
         last layer is seen from above, with the front at the bottom. An arrow shows where a piece \
         has to go, apart from a turn of U. Stickers that do not matter are dark grey."
    )
}

/// The face whose colour a face has when the puzzle is held with white at the bottom, since that is
/// the layer that most people solve first. A cube keeps its front.
fn upside_down<P: Puzzle>(face: Face) -> usize {
    let (solid, front) = (P::solid(), Geometry::of::<P>().named("F"));
    let bottom = solid.opposite(TOP);
    let [upper, lower] = [TOP, bottom].map(|face| solid.neighbours(face));
    let place = |ring: &[Face], face| ring.iter().position(|&other| other == face);
    let image = |face| match place(upper, face) {
        Some(at) => {
            let [from, to] = [upper, lower].map(|ring| place(ring, front).unwrap_or(0));
            Some(lower[(at + upper.len() - from + to) % upper.len()])
        }
        None => (face == TOP).then_some(bottom),
    };
    let opposite = || image(solid.opposite(face)).map(|image| solid.opposite(image));
    image(face).or_else(opposite).expect("a face or its opposite is the top, or next to it").into()
}

/// An SVG element, or a figure that holds one.
pub fn draw<P: Puzzle>(position: &Position<P>, goal: &Goal<P>) -> String {
    let (solid, geometry) = (P::solid(), Geometry::of::<P>());
    let palette = Appearance::of::<P>().palette;
    let shade = |face| palette[upside_down::<P>(face)].rgb;
    let colour_of =
        |sticker| if goal.heeds(sticker) { shade(solid.faces_of(sticker)[0]) } else { IGNORED };
    let colour_at = |spot| colour_of(position.pattern.state.at(solid, spot));
    let colour = |(face, spot): Spot| spot.map_or_else(|| shade(face), colour_at);

    let mut movable = geometry.spots().into_iter().filter_map(|(_, spot)| spot);
    if movable.all(|spot| solid.faces_of(spot).contains(&TOP) || colour_at(spot) == colour_of(spot))
    {
        return last_layer(geometry, colour, &arrows(position, goal));
    }
    let net = Appearance::of::<P>().net(GAP);
    let [width, height] = net.size.map(|side| side + 0.2);
    let mut svg =
        format!(r#"<figure class="net"><svg viewBox="-0.1 -0.1 {width:.2} {height:.2}">"#);
    for path in net.plate_paths() {
        let _ = write!(svg, r#"<path d="{path}" fill="{INK}"/>"#);
    }
    for (path, spot) in net.sticker_paths().zip(geometry.spots()) {
        let _ = write!(svg, r#"<path d="{path}" fill="{}"/>"#, hex(colour(spot)));
    }
    svg + "</svg></figure>"
}

/// From each piece of the top to its home, after the turn of the top that leaves the fewest arrows.
/// There are none unless the pieces only have to change places.
fn arrows<P: Puzzle>(position: &Position<P>, goal: &Goal<P>) -> Vec<[Sticker; 2]> {
    let solid = P::solid();
    let top = Geometry::of::<P>().spots().into_iter().filter(|&(face, _)| face == TOP);
    let mut journeys = Vec::new();
    for spot in top.filter_map(|(_, spot)| spot) {
        let home = position.pattern.state.at(solid, spot);
        if goal.heeds(home) && solid.faces_of(home)[0] != TOP {
            return Vec::new();
        }
        if solid.faces_of(home)[0] == TOP && goal.heeds(solid.twisted(home, 1)) {
            journeys.push([spot, home]);
        }
    }
    let after = |amount: u8| {
        let turn = solid.turn(Turn { face: TOP.into(), amount: amount.into() });
        let turned = journeys.iter().map(|&[spot, home]| [spot, turn.at(solid, home)]);
        Vec::from_iter(turned.filter(|[from, to]| from != to))
    };
    (0..solid.order()).map(after).min_by_key(Vec::len).unwrap_or_default()
}

/// Has the front at the bottom.
fn last_layer(
    geometry: Geometry,
    colour: impl Fn(Spot) -> [u8; 3],
    arrows: &[[Sticker; 2]],
) -> String {
    let solid = geometry.solid;
    let mut cells = Vec::new();
    for spot in geometry.spots().into_iter().filter(|&(face, _)| face == TOP) {
        let cell = geometry.cell(spot);
        if let Some(top) = spot.1 {
            for twist in 1..solid.orientations(top.kind) {
                let side = solid.twisted(top, twist);
                let face = solid.faces_of(side)[0];
                cells
                    .push((beside(&cell, geometry.bearing(TOP, face)), colour((face, Some(side)))));
            }
        }
        cells.push((cell, colour(spot)));
    }
    let turn = TAU / 2.0 - geometry.bearing(TOP, geometry.named("F"));
    let mut svg =
        format!(r#"<svg viewBox="-1.6 -1.6 3.2 3.2" stroke="{INK}" stroke-width="0.05">"#);
    for (cell, rgb) in cells {
        let path = cell.placed(turn, [0.0; 2]).shrunk(MARGIN).path(ROUNDING / 2.0);
        let _ = write!(svg, r#"<path d="{path}" fill="{}"/>"#, hex(rgb));
    }
    for ends in arrows {
        let ends =
            ends.map(|spot| geometry.cell((TOP, Some(spot))).placed(turn, [0.0; 2]).centre());
        let _ = write!(svg, r#"<path class="arrow" d="{}" fill="{INK}"/>"#, arrow(ends));
    }
    svg + "</svg>"
}

/// The path of a line and its head. It stops short of both points, where other arrows meet it.
fn arrow([from, to]: [Point; 2]) -> String {
    let length = (to[0] - from[0]).hypot(to[1] - from[1]);
    let [x, y] = [0, 1].map(|axis| (to[axis] - from[axis]) / length);
    let point = |along: f64, across: f64| {
        format!("{:.3} {:.3}", from[0] + x * along - y * across, from[1] + y * along + x * across)
    };
    let (tip, neck, barb) = (length - 0.08, length - 0.08 - ARROW_HEAD, 0.35 * ARROW_HEAD);
    let shaft = format!("M{}L{}", point(0.2, 0.0), point(neck, 0.0));
    format!("{shaft}M{}L{}L{}Z", point(tip, 0.0), point(neck, barb), point(neck, -barb))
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
