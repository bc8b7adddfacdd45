//! The positions that one phase tells apart, and the keys by which its tables know them.

use xxhash_rust::xxh3::xxh3_64;

use super::fan::Fan;
use crate::{
    base::wide_product,
    model::{Conjugation, Definition, Faces, Goal, Kind, Metric, Move, MoveSet, State, Symmetry},
    simd::{self, Kernel, Lanes},
};

/// The way from the group of some faces down into that of the faces which are `kept` in play.
///
/// A *solution* here is a canonical sequence that reaches the goal, and none of whose turns of a
/// kept face could be put last, where the next phase would play it just as well.
pub struct Cosets {
    pub definition: &'static Definition,
    pub moves: MoveSet,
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
    /// How its tables' names begin.
    pub(super) name: String,
}

impl Cosets {
    pub fn new(definition: &'static Definition, faces: Faces, kept: Faces, metric: Metric) -> Self {
        let goal = Goal::subgroup(definition, kept);
        let keeps =
            |symmetry: &Symmetry| symmetry.faces(faces) == faces && symmetry.faces(kept) == kept;
        let symmetries = Vec::from_iter(definition.symmetries()[1..].iter().copied().filter(keeps));
        let coloured = |symmetry| Conjugation::coloured(definition, symmetry, |s| goal.colour(s));
        let spelled = |faces: Faces| match faces {
            Faces::NONE => "solved".into(),
            _ if faces == definition.faces() => "all".into(),
            _ => definition.names_of(faces, "_"),
        };
        Self {
            name: format!("{}-{metric}-{}-to-{}", definition.name(), spelled(faces), spelled(kept)),
            moves: MoveSet::new(definition, faces, metric),
            conjugations: symmetries.iter().map(coloured).collect(),
            fan: if kept == Faces::NONE { Fan::new(definition, faces) } else { None },
            skips_idle_turns: true,
            definition,
            kept,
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

    /// The pruning tables' key: a hash that the coset shares with its symmetric images, which are
    /// equally far from the goal.
    #[inline(always)]
    pub fn pruning_key<L: Lanes>(&self, lanes: L, position: L::Vector, barred: Faces) -> u64 {
        if let Some(fan) = &self.fan {
            return mix(fan.hash(lanes, position, barred));
        }
        let mut least = lanes.fold(self.goal.recolour(lanes, position));
        for conjugation in &self.conjugations {
            least = least.min(lanes.fold(conjugation.apply(lanes, position)));
        }
        mix(least)
    }

    /// How much further a pruning table sees than the solutions that fill it.
    pub fn foresight(&self) -> u8 {
        self.fan.is_some().into()
    }

    /// The faces to bar at a start, with one start for each item. A [`Fan`]'s key depends on which
    /// of its two faces turns next, so there a position starts twice: once for each.
    pub fn first_bars(&self) -> Vec<Faces> {
        match self.fan {
            Some(_) => self.moves.faces().iter().map(Faces::one).collect(),
            None => vec![Faces::NONE],
        }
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
                [self.0.key(lanes, position), self.0.pruning_key(lanes, position, self.2)]
            }
        }

        let (mut identity, mut position) = (vec![self.kept.0.into()], self.definition.solved());
        for next in self.moves.moves() {
            position = self.definition.play(&position, &[next.turn]);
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
