//! The steps that cubers have names for, such as `cross`, `pair` and `eoline`, as goals.
//!
//! Each is defined once, in its usual place, such as the cross on `D`. Its other places are its images under
//! the solid's rotations, and the faces after the colon choose among those.

use super::{
    Choice, Hold, Label,
    names::{Reader, unknown},
    pieces::{self, SOLVED, TOP, front},
};
use crate::{
    model::{Face, Faces, Kind, Symmetry},
    search::exhaustive::{Alternative, Target},
};

/// A step in its usual place.
struct Usual {
    target: Target,
    /// The faces that name its place, such as `D`, `F` and `R` for a pair.
    faces: Vec<Face>,
    /// Its description, with `{0}` for the colour of the first of those faces, and so on.
    words: String,
    place: Place,
}

/// What a goal's faces mean, and where it may be if the user names none.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Place {
    /// It is built on one face, as a cross is. By default it is in its usual place.
    Bottom,
    /// It is a cross and a pair. By default the cross is on the bottom, and the pair in any slot.
    Slot,
    /// It is a line across one face, as in EOLine. By default it may be anywhere.
    Line,
    /// It is a Roux block, which need not match the centres round its first face. By default it may be anywhere.
    OffCentre,
    /// It is a block that is built on no one face. By default it may be anywhere.
    Block,
    /// It has two opposite faces, in either order. By default they may be any two.
    Axis,
}

impl Reader<'_> {
    /// The step of this name, in its usual place.
    fn usual(&self, name: &str) -> Result<Usual, String> {
        let solid = self.names.solid;
        let (bottom, front) = (solid.opposite(TOP), front(solid));
        let side = |at: usize| solid.neighbours(bottom)[at % usize::from(solid.order())];
        // These tests take the faces that a piece lies on, as `own`.
        let within = |own: Faces, faces: &[Face]| own.iter().all(|face| faces.contains(&face));
        let is_cross = |kind, own: Faces| kind == Kind::Edge && own.contains(bottom);
        let is_223 = |own, at: usize| {
            [at - 1, at + 1].iter().any(|&end| within(own, &[bottom, side(at), side(end)]))
        };
        let is_roux = |own: Faces, at| is_223(own, at) && own.contains(side(at));
        let solved =
            |is_chosen: &dyn Fn(Kind, Faces) -> bool| pieces::target(solid, SOLVED, is_chosen);
        let with_first_layers = |more: &str| {
            let all = self.read(more)?;
            let target = solved(&|_, own| !own.contains(TOP)).and(all.target(), solid.model());
            target.ok_or_else(|| unknown(name))
        };
        let cross = if solid.order() == 4 { "{0} cross" } else { "{0} star" };
        let last_layer = format!("{} on {{0}}", name.to_uppercase());
        let pair = format!("{cross} and {{1}}-{{2}} pair");
        let (target, faces, words, place) = match name {
            "cross" | "star" => (solved(&is_cross), vec![bottom], cross, Place::Bottom),
            "pair" | "xcross" => {
                let faces = vec![bottom, side(0), side(1)];
                let target = solved(&|kind, own| is_cross(kind, own) || within(own, &faces));
                (target, faces, if self.follows { "{1}-{2} pair" } else { &pair }, Place::Slot)
            }
            "layer" => {
                (solved(&|_, own| own.contains(bottom)), vec![bottom], "{0} layer", Place::Bottom)
            }
            "f2l" => {
                let target =
                    solved(&|_, own| own.contains(bottom) || within(own, solid.neighbours(bottom)));
                (target, vec![bottom], "{0} F2L", Place::Bottom)
            }
            "first-layers" | "s2l" => (
                solved(&|_, own| !own.contains(TOP)),
                vec![TOP],
                "all but the {0} layer",
                Place::Bottom,
            ),
            "eoll" | "oll" | "ocll" | "cll" | "coll" => {
                let target = with_first_layers(match name {
                    "eoll" => "twist:U-edges",
                    "cll" => "solved:U-corners",
                    "coll" => "solved:U-corners+twist:U-edges",
                    _ => "twist:U",
                })?;
                (target, vec![TOP], &*last_layer, Place::Bottom)
            }
            "eo" => {
                let faces = vec![front, solid.opposite(front)];
                (self.cube_subgroup(name, "U,D,R,L,F2,B2")?, faces, "EO on {0}-{1}", Place::Axis)
            }
            "dr" => {
                let target = self.cube_subgroup(name, "U,D,R2,L2,F2,B2")?;
                (target, vec![TOP, bottom], "DR on {0}-{1}", Place::Axis)
            }
            "eoline" => {
                let target = self.cube_subgroup(name, "U,R,L")?;
                (target, vec![bottom, front], "EOLine on {0}, towards {1}", Place::Line)
            }
            "block:2x2x2" => {
                let faces = vec![bottom, side(2), side(3)];
                (solved(&|_, own| within(own, &faces)), faces, "{0}-{1}-{2} 2x2x2", Place::Block)
            }
            "block:2x2x3" => (
                solved(&|_, own| is_223(own, 3)),
                vec![bottom, side(3)],
                "{0}-{1} 2x2x3",
                Place::Block,
            ),
            "block:roux" => (
                solved(&|_, own| is_roux(own, 3)),
                vec![side(3), bottom],
                "{0} block on {1}",
                Place::OffCentre,
            ),
            "block:roux2" if solid.order() == 4 => {
                let target = solved(&|_, own| is_roux(own, 3) || is_roux(own, 1));
                (target, vec![side(3), bottom], "both blocks on {1}", Place::OffCentre)
            }
            _ => return Err(unknown(name)),
        };
        Ok(Usual { target, faces, words: words.into(), place })
    }

    /// A step in each of the places that its argument allows.
    pub(super) fn placed(&self, name: &str, argument: Option<&str>) -> Result<Choice, String> {
        let (solid, usual) = (self.names.solid, self.usual(name)?);
        let (bottom, front) = (solid.opposite(TOP), front(solid));
        let mut given = match argument {
            Some(any) if any.eq_ignore_ascii_case("any") => Vec::new(),
            Some(text) => self.names.faces(text)?,
            None if self.follows || !matches!(usual.place, Place::Bottom | Place::Slot) => {
                Vec::new()
            }
            None => vec![usual.faces[0]],
        };
        // A pair that is named by its two sides belongs to the bottom cross.
        if usual.place == Place::Slot && given.len() == 2 {
            given.insert(0, bottom);
        }
        // Whether a rotation takes the usual place to one that has the given faces.
        let is_there = |by: &Symmetry| {
            let faces = Vec::from_iter(usual.faces.iter().map(|&face| by.face(face)));
            let starts_right =
                usual.place == Place::Axis || given.first().is_none_or(|&it| it == faces[0]);
            let is_distinct = Faces::from_iter(given.iter().copied()).count() == given.len();
            starts_right && is_distinct && given.iter().all(|face| faces.contains(face))
        };
        let mut rotations = Vec::from_iter(solid.symmetries().iter().enumerate());
        rotations.retain(|(_, by)| !by.is_mirror() && is_there(by));
        // Several rotations may give the same target, and the first is kept. So put first those that
        // change the user's hold the least.
        rotations.sort_by_key(|(_, by)| {
            (by.face(bottom) != bottom, by.face(bottom), by.face(front) != front, by.face(front))
        });

        // A Roux block has a target for each turn of its first face against the centres.
        let offsets = if usual.place == Place::OffCentre { solid.order() } else { 1 };
        let offset = |steps| solid.automorphism(&solid.rotation(usual.faces[0], steps)).sources;
        let targets = Vec::from_iter((0..offsets).map(|steps| usual.target.moved(&offset(steps))));
        let mut choice = Choice::any([]);
        for (rotation, by) in rotations {
            let base = match usual.place {
                Place::Block | Place::Axis => None,
                _ => Some(by.face(bottom)),
            };
            let sources = solid.automorphism(by).sources;
            for (steps, target) in (0..).zip(&targets) {
                let target = target.rotated(&sources).normalised(solid.model());
                if choice.targets().all(|known| *known != target) {
                    choice.alternatives.push(Alternative { target, base, kind: 0 });
                    choice.labels.push(self.label(name, &usual, rotation, steps));
                }
            }
        }
        if choice.labels.is_empty() {
            let faces = Vec::from_iter(given.iter().map(|&face| self.names.letter(face))).join("-");
            let like = self.label(name, &usual, 0, 0).name;
            return Err(match usual.place {
                Place::Slot => format!("there is no pair at {faces}: they meet at no corner"),
                _ => format!("there is no {name} at {faces}: give faces as in {like}, or `any`"),
            });
        }
        Ok(choice)
    }

    /// The name, the description and the hold of a step after one of the solid's rotations. A Roux block that
    /// is turned by some `steps` against the centres is held with its own bottom down.
    fn label(&self, name: &str, usual: &Usual, rotation: usize, steps: u8) -> Label {
        let (names, solid) = (&self.names, self.names.solid);
        let by = &solid.symmetries()[rotation];
        let mut faces = Vec::from_iter(usual.faces.iter().map(|&face| by.face(face)));
        let mut words = usual.words.clone();
        if usual.place == Place::Axis {
            faces.sort_unstable();
        }
        for (at, &face) in faces.iter().enumerate() {
            words = words.replace(&format!("{{{at}}}"), names.colour(face));
        }
        let letters = Vec::from_iter(faces.iter().map(|&face| names.letter(face))).join("-");
        let held = solid.rotation(usual.faces[0], steps).then(by);
        let [down, ahead] =
            [solid.opposite(TOP), front(solid)].map(|it| names.colour(held.face(it)));
        let hold = solid
            .symmetries()
            .iter()
            .position(|known| *known == held)
            .map(|rotation| Hold { words: format!("{down} down and {ahead} in front"), rotation });
        Label { name: format!("{name}:{letters}"), words, hold }
    }
}
