//! Goals by name. `+` joins them, so that all must hold.
//!
//! Most names stand for a goal in its usual place, such as the cross on `D`. Its other places are its
//! images under the solid's rotations, and the faces after the colon choose among those.

use super::{
    Choice, Hold, Label,
    faces::FaceNames,
    pieces::{self, Demand, SOLVED, TOP, front},
};
use crate::{
    model::{Face, Faces, Kind, Symmetry},
    search::exhaustive::{Alternative, Target},
};

/// Each alternative costs a search of its own.
const MOST_ALTERNATIVES: usize = 2000;

const NAMES: &str = "solved place twist group cross star pair xcross layer f2l first-layers s2l eoll \
    oll ocll cll coll pll eo eoline dr htr block";

/// Whether a text starts with a goal's name.
pub fn is_known(text: &str) -> bool {
    let first = text.split([':', '+', '|']).next().unwrap_or_default().trim();
    NAMES.split(' ').any(|name| name.eq_ignore_ascii_case(first))
}

/// Whether a text is spelled as cubers name their steps, such as `dr`, `LSE` or `f2b`. Many of those
/// happen to be legal moves too.
pub fn is_like_a_name(text: &str) -> bool {
    is_one_word(text)
        && text.bytes().all(|symbol| symbol.is_ascii_alphanumeric())
        && text.bytes().filter(u8::is_ascii_alphabetic).count() > 1
        && text.ends_with(char::is_alphabetic)
}

/// Whether a text is too short for stickers, and has no spaces as a scramble would.
pub fn is_one_word(text: &str) -> bool {
    text.len() < 30 && !text.contains(char::is_whitespace)
}

pub fn unknown(name: &str) -> String {
    format!(
        "`{}` is not a goal: choose from solved, cross:FACE, star:FACE, pair:FACE-FACE, xcross, layer:FACE, \
         f2l:FACE, first-layers, eoll, oll, cll, coll, eo, eoline, dr, htr, block:SIZE, group:MOVES, \
         solved:PIECES, place:PIECES and twist:PIECES, joined with + or |; or give moves with spaces \
         between them, or stickers with ? for those that do not matter",
        name.escape_debug()
    )
}

pub struct Reader<'a> {
    pub names: FaceNames<'a>,
    /// Whether the goal follows another step. A name without a face may then be anywhere.
    pub follows: bool,
    /// Reads a list of moves as all that they can make.
    pub subgroup: &'a dyn Fn(&str) -> Result<Target, String>,
}

/// A named goal in its usual place.
struct Usual {
    target: Target,
    /// The faces that say where it is.
    faces: Vec<Face>,
    /// As cubers say it, with `{0}` for the colour of the first of those faces, and so on.
    words: String,
    place: Place,
}

/// How a goal's faces place it, and where it is without any.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Place {
    /// It is built on the bottom face, and is there.
    Bottom,
    /// It is one of that face's slots, and may be any.
    Slot,
    /// It is a part of that face, and may be on any.
    Line,
    /// The same, and it is at its goal however far its first face is turned.
    OffCentre,
    /// It may be anywhere.
    Block,
    /// Its faces are opposite, and may be any such.
    Axis,
}

impl Reader<'_> {
    pub fn read(&self, text: &str) -> Result<Choice, String> {
        let (first, rest) = text.split_once('+').map_or((text, None), |(a, b)| (a, Some(b)));
        let mut choice = self.term(first.trim())?;
        for term in rest.into_iter().flat_map(|rest| rest.split('+')) {
            choice = self.both(&choice, &self.term(term.trim())?)?;
        }
        Ok(Choice { names_colour: self.names.has_read_colour.get(), ..choice })
    }

    fn both(&self, one: &Choice, other: &Choice) -> Result<Choice, String> {
        if one.labels.len() * other.labels.len() > MOST_ALTERNATIVES {
            return Err("these goals can be joined in too many ways: give some a face".into());
        }
        let mut both = Choice::any([]);
        for (first, own) in one.alternatives.iter().zip(&one.labels) {
            for (second, label) in other.alternatives.iter().zip(&other.labels) {
                let target = first.target.and(&second.target, self.names.solid.model());
                let Some(target) = target.filter(|new| both.targets().all(|it| it != new)) else {
                    continue;
                };
                both.alternatives.push(Alternative {
                    target,
                    base: first.base.or(second.base),
                    kind: 0,
                });
                both.labels.push(Label {
                    name: format!("{}+{}", own.name, label.name),
                    words: format!("{} + {}", own.words, label.words),
                    hold: own.hold.clone().or(label.hold.clone()),
                });
            }
        }
        if both.labels.is_empty() {
            Err("no position is at all these goals".into())
        } else {
            Ok(both)
        }
    }

    fn term(&self, term: &str) -> Result<Choice, String> {
        let (name, argument) = split(term);
        let target = match (&name[..], argument) {
            ("solved" | "place" | "twist", _) | ("pll", None) => {
                let demand = Demand { place: name != "twist", twist: name != "place" };
                pieces::read(&self.names, demand, argument.unwrap_or("all"))?
            }
            ("group", _) => (self.subgroup)(argument.unwrap_or_default())?,
            ("htr", None) => {
                let mut htr = Choice::one(self.cube_subgroup(&name, "U2,D2,R2,L2,F2,B2")?, &name);
                htr.labels[0].words = "HTR".into();
                return Ok(htr);
            }
            ("block", _) => {
                let (size, place) = split(argument.unwrap_or_default());
                let size = match &size.replace('×', "x")[..] {
                    "2x2x2" | "222" => "block:2x2x2",
                    "2x2x3" | "223" => "block:2x2x3",
                    "1x2x3" | "123" | "roux" => "block:roux",
                    "roux2" => "block:roux2",
                    _ => {
                        return Err(
                            "choose a block:2x2x2, block:2x2x3, block:roux or block:roux2".into()
                        );
                    }
                };
                return self.placed(size, place);
            }
            _ => return self.placed(&name, argument),
        };
        Ok(Choice::one(target, term))
    }

    fn cube_subgroup(&self, name: &str, moves: &str) -> Result<Target, String> {
        match self.names.solid.order() {
            4 => (self.subgroup)(moves),
            _ => Err(format!(
                "`{name}` is a goal of the cube: give this puzzle's moves, as in group:R,U,F"
            )),
        }
    }

    fn usual(&self, name: &str) -> Result<Usual, String> {
        let solid = self.names.solid;
        let (bottom, front) = (solid.opposite(TOP), front(solid));
        let side = |at: usize| solid.neighbours(bottom)[at % usize::from(solid.order())];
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

    /// A named goal in each of the places that its argument allows.
    fn placed(&self, name: &str, argument: Option<&str>) -> Result<Choice, String> {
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
        if usual.place == Place::Slot && given.len() == 2 {
            given.insert(0, bottom);
        }
        let is_there = |by: &Symmetry| {
            let faces = Vec::from_iter(usual.faces.iter().map(|&face| by.face(face)));
            let starts_right =
                usual.place == Place::Axis || given.first().is_none_or(|&it| it == faces[0]);
            let is_distinct = Faces::from_iter(given.iter().copied()).count() == given.len();
            starts_right && is_distinct && given.iter().all(|face| faces.contains(face))
        };
        let mut rotations = Vec::from_iter(solid.symmetries().iter().enumerate());
        rotations.retain(|(_, by)| !by.is_mirror() && is_there(by));
        // Of the holds that give one target, the first is to be the nearest to the usual one.
        rotations.sort_by_key(|(_, by)| {
            (by.face(bottom) != bottom, by.face(bottom), by.face(front) != front, by.face(front))
        });

        let offsets = if usual.place == Place::OffCentre { solid.order() } else { 1 };
        let offset = |steps| solid.automorphism(&solid.rotation(usual.faces[0], steps)).sources;
        let targets = Vec::from_iter((0..offsets).map(|steps| usual.target.moved(&offset(steps))));
        let mut choice = Choice::any([]);
        for (rotation, by) in rotations {
            let base = Some(by.face(bottom))
                .filter(|_| !matches!(usual.place, Place::Block | Place::Axis));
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

    /// A block that is off its centres by some `steps` is held with its own bottom down.
    fn label(&self, name: &str, usual: &Usual, rotation: usize, steps: u8) -> Label {
        let (names, solid) = (&self.names, self.names.solid);
        let by = &solid.symmetries()[rotation];
        let (mut faces, mut words) =
            (Vec::from_iter(usual.faces.iter().map(|&it| by.face(it))), usual.words.clone());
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

/// A name in lower case, and what follows its colon.
fn split(term: &str) -> (String, Option<&str>) {
    let (name, rest) = term.split_once(':').map_or((term, None), |(a, b)| (a, Some(b.trim())));
    (name.trim().to_lowercase(), rest)
}
