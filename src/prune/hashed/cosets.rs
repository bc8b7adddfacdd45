//! The positions that one phase tells apart, and the keys by which its tables know them.

use xxhash_rust::xxh3::xxh3_64;

use super::{InPlay, fan::Fan};
use crate::{
    base::wide_product,
    model::{Conjugation, Definition, Faces, Goal, Kind, Metric, Move, MoveSet, State, Symmetry},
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
    fan: Option<Fan>,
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
        let symmetries = Vec::from_iter(definition.symmetries()[1..].iter().copied().filter(keeps));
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

    /// The solution table's key: a hash of the position's coset.
    #[inline(always)]
    pub fn key<L: Lanes>(&self, lanes: L, position: L::Vector) -> u64 {
        mix(lanes.fold(self.goal.recolour(lanes, position)))
    }

    /// The pruning tables' key, unless they go by a [`Fan`]: a hash that the coset shares with its
    /// symmetric images, which are equally far from the goal.
    #[inline(always)]
    pub fn pruning_key<L: Lanes>(&self, lanes: L, position: L::Vector) -> u64 {
        let mut least = lanes.fold(self.goal.recolour(lanes, position));
        for conjugation in &self.conjugations {
            least = least.min(lanes.fold(conjugation.apply(lanes, position)));
        }
        mix(least)
    }

    /// Gives `take` each key by which the pruning table of this radius may know a position. A
    /// [`Fan`]'s key depends on which of its two faces turns next, so where either may, there are two.
    #[inline(always)]
    pub fn pruning_keys<L: Lanes>(
        &self,
        lanes: L,
        position: L::Vector,
        (barred, radius): (Faces, u8),
        mut take: impl FnMut(u64),
    ) {
        let Some(fan) = &self.fan else { return take(self.pruning_key(lanes, position)) };
        let bars = [barred, Faces::one(0)];
        for &barred in &bars[..if barred.meets(self.moves.faces()) { 1 } else { 2 }] {
            take(mix(fan.hash(lanes, position, barred, radius)));
        }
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

    /// What decides the entries of all the phase's tables: its moves, and both keys of some
    /// positions. Between them the keys depend on the goal, the symmetries and the hash.
    pub(super) fn identity(&self) -> Vec<u64> {
        struct Keys<'a>(&'a Cosets, State, Faces);

        impl Kernel for Keys<'_> {
            type Output = [u64; 2];

            #[inline(always)]
            fn run<L: Lanes>(self, lanes: L) -> [u64; 2] {
                let position = lanes.load(&self.1);
                let mut pruning = 0;
                self.0.pruning_keys(lanes, position, (self.2, 0), |key| pruning ^= key);
                [self.0.key(lanes, position), pruning]
            }
        }

        let (mut identity, mut position) = (vec![self.kept.0.into()], self.definition.solved());
        for next in self.moves.moves() {
            position = self.definition.play(&position, &self.moves.spelled(next));
            let (words, _) = position.as_chunks();
            identity.extend(words.iter().copied().map(u64::from_le_bytes));
            identity.extend([next.cost.into(), u64::from(next.bars.0)]);
            identity.extend(simd::dispatch(Keys(self, position, next.bars)));
        }
        identity
    }
}

/// Spreads a hash's quality over all its bits, as tables use both its high and its low ones.
#[inline(always)]
fn mix(hash: u64) -> u64 {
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
