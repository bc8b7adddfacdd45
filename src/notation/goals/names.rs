//! Goals by name. Each name demands something of some pieces, and `+` joins the demands.

use crate::model::{Arrangement, Face, Faces, Kind, Solid, Sticker, lane};

/// The last layer's face.
const TOP: Face = 0;

/// The names that read a face or some pieces after a colon.
const WITH_ARGUMENT: [&str; 8] =
    ["cross", "star", "pair", "layer", "f2l", "solved", "place", "twist"];

/// The other names, and what they are short for.
const SHORT_FOR: [(&str, &str); 8] = [
    ("s2l", "first-layers"),
    ("eoll", "first-layers+twist:U-edges"),
    ("oll", "first-layers+twist:U"),
    ("ocll", "oll"),
    ("cll", "first-layers+solved:U-corners"),
    ("coll", "cll+twist:U-edges"),
    ("pll", "solved"),
    ("xcross", "pair"),
];

/// Whether a text starts with a goal's name.
pub fn is_known(text: &str) -> bool {
    let first = text.split([':', '+']).next().unwrap_or_default().trim().to_lowercase();
    let mut known = WITH_ARGUMENT.into_iter().chain(SHORT_FOR.map(|(name, _)| name));
    first == "first-layers" || known.any(|name| name == first)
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
        "`{}` is not a goal: choose from solved, cross:FACE, star:FACE, pair:FACE-FACE, layer:FACE, \
         f2l:FACE, first-layers, eoll, oll, cll, coll, solved:PIECES, place:PIECES and twist:PIECES, \
         joined with +; or give moves with spaces between them, or stickers with ? for those that do not matter",
        name.escape_debug()
    )
}

pub fn read(solid: &Solid, face_names: &[&str], text: &str) -> Result<Arrangement, String> {
    let lanes = [Demand::default(); 64];
    let mut demands = Demands { solid, face_names, lanes, twist_terms: Vec::new() };
    demands.add_all(text)?;
    Ok(solid.colouring(|sticker| demands.colour(sticker)))
}

/// What matters about one piece.
#[derive(Clone, Copy, Default, PartialEq)]
struct Demand {
    place: bool,
    twist: bool,
}

const SOLVED: Demand = Demand { place: true, twist: true };

struct Demands<'a> {
    solid: &'a Solid,
    face_names: &'a [&'a str],
    lanes: [Demand; 64],
    /// For each `twist:` term, a bit for the lane of each of its pieces. They may change places only
    /// among themselves, whatever the other terms ask.
    twist_terms: Vec<u64>,
}

impl Demands<'_> {
    fn add_all(&mut self, text: &str) -> Result<(), String> {
        text.split('+').try_for_each(|term| self.add(term.trim()))
    }

    fn add(&mut self, term: &str) -> Result<(), String> {
        let solid = self.solid;
        let (name, argument) =
            term.split_once(':').map_or((term, None), |(n, a)| (n, Some(a.trim())));
        let name = name.trim().to_lowercase();
        let base = || argument.map_or(Ok(solid.opposite(TOP)), |name| self.face(name));
        match (&name[..], argument) {
            ("cross" | "star", _) => self.add_cross(base()?),
            ("layer", _) => {
                let base = base()?;
                self.demand(SOLVED, |_, faces| faces.contains(base));
            }
            ("f2l", _) => {
                let base = base()?;
                let ring = Faces::from_iter(solid.neighbours(base).iter().copied());
                self.demand(SOLVED, |_, faces| faces.contains(base) || faces - ring == Faces::NONE);
            }
            ("pair", _) => self.add_pair(argument)?,
            ("first-layers", None) => {
                self.demand(SOLVED, |_, faces| !faces.contains(TOP));
            }
            ("solved" | "place" | "twist", _) => {
                let demand = Demand { place: name != "twist", twist: name != "place" };
                let mut lanes = 0;
                for pieces in argument.unwrap_or("all").split(',') {
                    lanes |= self.add_pieces(demand, pieces.trim())?;
                }
                if name == "twist" {
                    self.twist_terms.push(lanes);
                }
            }
            _ => match SHORT_FOR.iter().find(|(short, _)| *short == name && argument.is_none()) {
                Some((_, long)) => self.add_all(long)?,
                None => return Err(unknown(term)),
            },
        }
        Ok(())
    }

    fn add_cross(&mut self, base: Face) {
        self.demand(SOLVED, |kind, faces| kind == Kind::Edge && faces.contains(base));
    }

    /// A cross, with the corner and the edge between two of its sides. A third face comes first,
    /// and is the cross's.
    fn add_pair(&mut self, argument: Option<&str>) -> Result<(), String> {
        let bottom = self.solid.opposite(TOP);
        let mut faces = match argument {
            Some(text) => self.faces(text)?,
            None => self.solid.neighbours(bottom)[..2].to_vec(),
        };
        if faces.len() == 2 {
            faces.insert(0, bottom);
        }
        let corner = Faces::from_iter(faces.iter().copied());
        if faces.len() != 3 || corner.count() != 3 || !self.is_piece(corner) {
            let names =
                Vec::from_iter(faces.iter().map(|&face| self.face_names[usize::from(face)]));
            return Err(format!("there is no pair at {}: they meet at no corner", names.join("-")));
        }
        self.add_cross(faces[0]);
        self.demand(SOLVED, |_, own| own == corner || own == corner - Faces::one(faces[0]));
        Ok(())
    }

    /// `all`, `edges` or `corners`; a layer, as `U` or `U-edges`; or one piece, as `U-F-R`.
    fn add_pieces(&mut self, demand: Demand, text: &str) -> Result<u64, String> {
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
            if place.is_empty() { Faces::NONE } else { self.faces(place)?.into_iter().collect() };
        if named.count() > 1 && !self.is_piece(named) {
            return Err(format!("`{place}` is no piece: those faces do not meet"));
        }
        Ok(self.demand(demand, |kind, own| {
            let is_named =
                if named.count() > 1 { own == named } else { named - own == Faces::NONE };
            is_named && kinds.contains(&kind)
        }))
    }

    /// Returns a bit for the lane of each chosen piece.
    fn demand(&mut self, demand: Demand, is_chosen: impl Fn(Kind, Faces) -> bool) -> u64 {
        let mut chosen = 0;
        for place in self.solid.all_places() {
            if is_chosen(place.kind, self.faces_of(place)) {
                let known = &mut self.lanes[lane(place.kind, place.number)];
                known.place |= demand.place;
                known.twist |= demand.twist;
                chosen |= 1 << lane(place.kind, place.number);
            }
        }
        chosen
    }

    fn faces_of(&self, place: Sticker) -> Faces {
        self.solid.faces_of(place).iter().copied().collect()
    }

    fn is_piece(&self, faces: Faces) -> bool {
        self.solid.all_places().any(|place| self.faces_of(place) == faces)
    }

    fn face(&self, name: &str) -> Result<Face, String> {
        let face = self.face_names.iter().position(|known| known.eq_ignore_ascii_case(name));
        face.map(|face| face as Face).ok_or_else(|| {
            format!(
                "`{}` is no face: choose from {}",
                name.escape_debug(),
                self.face_names.join(", ")
            )
        })
    }

    /// Names joined by dashes, which single letters can do without.
    fn faces(&self, text: &str) -> Result<Vec<Face>, String> {
        let dashed: Result<_, _> = text.split('-').map(|name| self.face(name)).collect();
        let letters = || text.chars().map(|letter| self.face(&letter.to_string()).ok()).collect();
        dashed.or_else(|refusal| Option::ok_or(letters(), refusal))
    }

    /// The lowest sticker that may stand in for this one.
    fn colour(&self, sticker: Sticker) -> u8 {
        let solid = self.solid;
        let lane_of = |s: Sticker| lane(s.kind, solid.place_of(s).number);
        let is_in = |term: u64, s: Sticker| term & (1 << lane_of(s)) != 0;
        let own = self.lanes[lane_of(sticker)];
        let may_stand_in = |&other: &Sticker| {
            self.lanes[lane_of(other)] == own
                && self.twist_terms.iter().all(|&term| is_in(term, other) == is_in(term, sticker))
                && (!own.place || solid.place_of(other) == solid.place_of(sticker))
                && (!own.twist || self.twist(other) == self.twist(sticker))
        };
        solid.stickers(sticker.kind).find(may_stand_in).unwrap_or(sticker).number
    }

    /// How far round its piece a sticker is from the one that cubers judge twists by: that on U or D,
    /// else that on F or B.
    fn twist(&self, sticker: Sticker) -> Option<usize> {
        let front = self.face("F").unwrap_or(TOP);
        let first = [TOP, self.solid.opposite(TOP), front, self.solid.opposite(front)];
        let rank = |face: &Face| (first.iter().take_while(|&known| known != face).count(), *face);
        let faces = self.solid.faces_of(sticker);
        (0..faces.len()).min_by_key(|&at| rank(&faces[at]))
    }
}
