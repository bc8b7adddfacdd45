//! The positions that one phase tells apart, and the keys by which its tables know them.

use xxhash_rust::xxh3::xxh3_64;

use super::{InPlay, Tracker, fan::Fan};
use crate::{
    base::wide_product,
    model::{Conjugation, Definition, Faces, Goal, Kind, Metric, Move, MoveSet, Symmetry},
    simd::{self, Kernel, Lanes, NARROW_LANES},
};

/// The way from the group of some faces down into that of the faces which are `kept` in play.
///
/// A *solution* here is a canonical sequence that reaches the goal, and none of whose turns of a
/// kept face could be put last, where the next phase would play it just as well.
pub struct Cosets {
    pub definition: &'static Definition,
    pub moves: MoveSet,
    /// The faces, and the [detours' stand-ins](Move::face), whose moves keep the goal.
    pub kept: Faces,
    pub goal: Goal,
    /// The symmetries, other than the identity, that leave the phase as it is.
    pub(super) symmetries: Vec<Symmetry>,
    /// Each of those, and then the goal's colouring.
    conjugations: Vec<Conjugation>,
    pub(super) fan: Option<Fan>,
    /// A phase that keeps some faces solves so few pieces that it is quicker to follow those.
    pub tracker: Option<Tracker>,
    /// Whether idle turns are worth looking for: there are some, and dropping one always makes a
    /// sequence cheaper, though its neighbours merge.
    pub skips_idle_turns: bool,
    /// Whether its pieces all lie in the narrow lanes, and its keys look at no others.
    is_narrow: bool,
    /// How its tables' names begin.
    pub(super) name: String,
}

impl Cosets {
    /// With plain turns, and with the next phase's plain too.
    pub fn new(definition: &'static Definition, faces: Faces, kept: Faces, metric: Metric) -> Self {
        let [from, to] = [faces, kept].map(|faces| InPlay::new(definition, faces, false));
        Self::between(definition, &from, &to, metric)
    }

    pub fn between(
        definition: &'static Definition,
        from: &InPlay,
        to: &InPlay,
        metric: Metric,
    ) -> Self {
        let (faces, lanes) = (from.faces, definition.lanes_of(from.faces));
        let (moves, goal) = (from.moves(definition, metric), to.goal(definition).within(lanes));
        let keeps = |by: &Symmetry| by.faces(faces) == faces && by.faces(to.faces) == to.faces;
        let mut symmetries =
            Vec::from_iter(definition.symmetries()[1..].iter().copied().filter(keeps));
        let tracker = (to.faces != Faces::NONE).then(|| {
            symmetries.retain(|by| by.then(by) == Symmetry::identity());
            symmetries.truncate(1);
            Tracker::new(definition, &moves, &goal, symmetries.first())
        });
        let coloured = |symmetry| {
            Conjugation::coloured(definition, symmetry, |s| goal.colour(s)).within(lanes)
        };
        let keeps_goal = |each: &&Move| {
            each.setup.is_some()
                && goal.holds(&definition.play(&definition.solved(), &moves.spelled(each)))
        };
        let kept_detours: Faces =
            moves.moves().iter().filter(keeps_goal).map(|each| each.face).collect();
        let spelled = |faces: Faces, has_detours| match faces {
            Faces::NONE => "solved".into(),
            _ if faces == definition.faces() => "all".into(),
            _ => definition.names_of(faces, "_") + if has_detours { "_detours" } else { "" },
        };
        let (first, last) = (
            spelled(faces, from.has_detours()),
            spelled(to.faces, to.goes_beyond_its_faces(definition)),
        );
        Self {
            name: format!("{}-{metric}-{first}-to-{last}", definition.name()),
            conjugations: symmetries.iter().map(coloured).collect(),
            fan: if to.faces == Faces::NONE { Fan::new(definition, &moves) } else { None },
            skips_idle_turns: to.faces != Faces::NONE,
            is_narrow: lanes & !NARROW_LANES == 0,
            kept: to.faces | kept_detours,
            tracker,
            definition,
            moves,
            goal,
            symmetries,
        }
    }

    /// The way to any goal by any moves. No face is kept, so every canonical sequence that reaches
    /// the goal is a solution.
    pub fn masked(definition: &'static Definition, moves: MoveSet, goal: Goal) -> Self {
        let (symmetries, conjugations, name) = (Vec::new(), Vec::new(), String::new());
        Self {
            definition,
            moves,
            kept: Faces::NONE,
            goal,
            symmetries,
            conjugations,
            fan: None,
            tracker: None,
            skips_idle_turns: true,
            is_narrow: false,
            name,
        }
    }

    /// As [`masked`](Self::masked), for moves and a goal of the user's choice. It works out which
    /// short cuts they allow, and names its tables by a hash of them.
    pub fn chosen(definition: &'static Definition, moves: MoveSet, goal: Goal) -> Self {
        let (faces, order) = (moves.faces(), definition.order());
        // Where faces commute, a walk visits all of a solution's images, and symmetry only costs time.
        let is_symmetry_useful = faces.iter().all(|face| !definition.commuting(face).meets(faces));
        let keeps = |by: &Symmetry| {
            is_symmetry_useful
                && moves.moves().iter().all(|m| moves.cost(by.turn(order, m.turn)) == Some(m.cost))
                && goal.is_kept_by(definition, |sticker| by.sticker(sticker))
        };
        let symmetries = Vec::from_iter(definition.symmetries()[1..].iter().copied().filter(keeps));
        let coloured = |symmetry| Conjugation::coloured(definition, symmetry, |s| goal.colour(s));

        let costs = moves.moves().iter().flat_map(|each| [each.turn.index() as u8, each.cost]);
        let stickers = Kind::BOTH.into_iter().flat_map(|kind| definition.stickers(kind));
        let hash = xxh3_64(&Vec::from_iter(costs.chain(stickers.map(|s| goal.colour(s)))));
        let names = definition.names_of(faces, "_");
        Self {
            name: format!("{}-find-{names}-{hash:016x}", definition.name()),
            conjugations: symmetries.iter().map(coloured).collect(),
            skips_idle_turns: moves.merges_cheaply(order)
                && moves.moves().iter().any(|each| goal.holds(definition.turn(each.turn))),
            symmetries,
            ..Self::masked(definition, moves, goal)
        }
    }

    /// Runs a kernel that plays its moves and takes its keys, on vectors no wider than it needs.
    pub fn dispatch<K: Kernel>(&self, kernel: K) -> K::Output {
        if self.is_narrow { simd::dispatch_narrow(kernel) } else { simd::dispatch(kernel) }
    }

    /// The faces that stay in play.
    pub fn kept_faces(&self) -> Faces {
        self.kept & self.moves.faces()
    }

    /// How many positions share a pruning key, and so how many hashes one takes.
    pub fn images(&self) -> usize {
        1 + self.symmetries.len()
    }

    /// How many solutions have each cost, from 0.
    pub fn census(&self) -> impl Iterator<Item = f64> {
        self.moves.census(self.kept)
    }

    /// Whether a move leaves the position in its coset, so that no cheapest solution has it.
    #[inline(always)]
    pub fn is_idle<L: Lanes>(&self, lanes: L, position: L::Vector, next: &Move) -> bool {
        if !self.skips_idle_turns {
            return false;
        }
        let turned = lanes.shuffle(position, &next.after);
        let (before, after) =
            (self.goal.recolour(lanes, position), self.goal.recolour(lanes, turned));
        lanes.equal(before, after) == u64::MAX
    }

    /// The solution table's key, unless it goes by a [`Tracker`]: a hash of the position's colours.
    #[inline(always)]
    pub fn key<L: Lanes>(&self, lanes: L, position: L::Vector) -> u64 {
        mix(lanes.fold(self.goal.recolour(lanes, position)))
    }

    /// The pruning tables' key, unless they go by a [`Fan`] or a [`Tracker`]: a hash that the coset
    /// shares with its symmetric images, which are equally far from the goal.
    #[inline(always)]
    pub fn pruning_key<L: Lanes>(&self, lanes: L, position: L::Vector) -> u64 {
        let mut least = lanes.fold(self.goal.recolour(lanes, position));
        for conjugation in &self.conjugations {
            least = least.min(lanes.fold(conjugation.apply(lanes, position)));
        }
        mix(least)
    }

    /// From a tracker's word to the pruning tables' key, which it shares with its mirror image.
    #[inline(always)]
    pub fn pruning_key_of_words(&self) -> impl Fn(u64) -> u64 {
        let to_image = if self.symmetries.is_empty() { 0 } else { 32 };
        move |word| mix(word.min(word.rotate_left(to_image)))
    }

    /// How much further a pruning table sees than the solutions that fill it.
    #[inline(always)]
    pub fn foresight(&self) -> u8 {
        self.fan.as_ref().map_or(0, Fan::foresight)
    }

    /// Gives its tables names that begin like this.
    pub fn named(self, name: &str) -> Self {
        Self { name: name.into(), ..self }
    }
}

/// Spreads a hash's quality over all its bits, as tables use both its high and its low ones.
#[inline(always)]
pub(super) fn mix(hash: u64) -> u64 {
    let (high, low) = wide_product(hash, 0x9E37_79B9_7F4A_7C15);
    high ^ low
}

/// Scales a key to an index below `count`, by its high bits.
#[inline(always)]
pub fn slot(key: u64, count: usize) -> usize {
    wide_product(key, count as u64).0 as usize
}

/// A key with no pattern in its bits, on which a table's identity samples its layout.
pub const SAMPLE_KEY: u64 = 0xD1B5_4A32_D192_ED03;
