//! The goals that ask something of some pieces: `solved:`, `place:` and `twist:`.

use super::faces::FaceNames;
use crate::{
    model::{Face, Faces, Kind, Solid, Sticker},
    search::exhaustive::Target,
};

/// The last layer's face.
pub const TOP: Face = 0;

/// What matters about a piece.
#[derive(Clone, Copy)]
pub struct Demand {
    pub place: bool,
    pub twist: bool,
}

pub const SOLVED: Demand = Demand { place: true, twist: true };

/// Asks something of the pieces that are chosen by their faces. They may change places only among themselves.
pub fn target(solid: &Solid, demand: Demand, is_chosen: impl Fn(Kind, Faces) -> bool) -> Target {
    let is_in = |sticker: Sticker| is_chosen(sticker.kind, solid.movers(sticker));
    let may_stand_in = |sticker: Sticker, other: Sticker| match is_in(sticker) {
        false => !is_in(other),
        true => {
            is_in(other)
                && (!demand.place || solid.place_of(other) == solid.place_of(sticker))
                && (!demand.twist || twist(solid, other) == twist(solid, sticker))
        }
    };
    Target::at_home(solid.colouring(|sticker| {
        solid.stickers(sticker.kind).find(|&it| may_stand_in(sticker, it)).unwrap_or(sticker).number
    }))
}

/// The same for a list of pieces, with commas between.
pub fn read(names: &FaceNames<'_>, demand: Demand, list: &str) -> Result<Target, String> {
    let items =
        list.split(',').map(|text| item(names, text.trim())).collect::<Result<Vec<_>, _>>()?;
    Ok(target(names.solid, demand, |kind, own| {
        items.iter().any(|&(named, kinds)| {
            let is_named =
                if named.count() > 1 { own == named } else { named - own == Faces::NONE };
            is_named && kinds.contains(&kind)
        })
    }))
}

/// `all`, `edges` or `corners`; a layer, as `U` or `U-edges`; or one piece, as `U-F-R`.
fn item(names: &FaceNames<'_>, text: &str) -> Result<(Faces, &'static [Kind]), String> {
    let (place, last) = text.rsplit_once('-').unwrap_or(("", text));
    let (place, kinds): (&str, &[Kind]) = match &last.to_lowercase()[..] {
        "edges" => (place, &[Kind::Edge]),
        "corners" => (place, &[Kind::Corner]),
        "all" => (place, &Kind::BOTH),
        _ if text.is_empty() => {
            return Err("name some pieces after the colon, as in twist:U".into());
        }
        _ => (text, &Kind::BOTH),
    };
    let named =
        if place.is_empty() { Faces::NONE } else { names.faces(place)?.into_iter().collect() };
    let solid = names.solid;
    if named.count() > 1 && !solid.all_places().any(|piece| solid.movers(piece) == named) {
        return Err(format!("`{place}` is no piece: those faces do not meet"));
    }
    Ok((named, kinds))
}

pub fn front(solid: &Solid) -> Face {
    solid.faces().iter().find(|&face| solid.face_name(face) == "F").unwrap_or(TOP)
}

/// How far round its piece a sticker is from the one that cubers judge twists by: that on U or D,
/// else that on F or B.
fn twist(solid: &Solid, sticker: Sticker) -> Option<usize> {
    let first = [TOP, solid.opposite(TOP), front(solid), solid.opposite(front(solid))];
    let rank = |face: &Face| (first.iter().take_while(|&known| known != face).count(), *face);
    let faces = solid.faces_of(sticker);
    (0..faces.len()).min_by_key(|&at| rank(&faces[at]))
}
