//! Which positions some of the faces can solve, by the Schreier–Sims algorithm in Knuth's form.
//!
//! The group is held as a *stabiliser chain*, with one level for each place. For each sticker that
//! can come to its place without disturbing the earlier places, a level has one state that brings it
//! there. A position is in the group if undoing one of those at each level leaves nothing.

use std::collections::HashSet;

use super::{Definition, Faces, Goal, Kind, State, Sticker, Turn, lane};
use crate::simd::{self, Kernel, Lanes};

/// Bounds the time and memory that one question about a goal takes. The usual ones take dozens.
const MOST_TRIES: usize = 200_000;

/// Whether a group can bring a position to a goal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Way {
    /// This member does.
    By(State),
    /// It is proved that none does.
    None,
    Unknown,
}

/// All that turning some faces can do.
pub struct Group<'a> {
    definition: &'a Definition,
    levels: Vec<Level>,
    /// The order that the puzzle's invariants allow.
    most: f64,
    /// Whether the chain has reached that order, and so has nothing left to find.
    is_full: bool,
}

struct Level {
    lane: usize,
    generators: Vec<State>,
    /// The states that bring each sticker here, each with its inverse. The first is the identity.
    transversal: Vec<[State; 2]>,
    /// For each sticker, its index in the transversal.
    indices: [Option<u8>; 64],
}

impl<'a> Group<'a> {
    pub fn new(definition: &'a Definition, faces: Faces) -> Self {
        let moved = definition.all_places().filter(|&place| definition.touches(place, faces));
        let steps = faces.iter().map(|face| *definition.turn(Turn { face, amount: 1 }));
        Self::on_places(definition, faces, moved, steps)
    }

    /// The group of any `generators` that these faces can make. Its levels take the places in the
    /// order that suits a search for a [way to](Self::way_to) the goal: the fewest choices first.
    pub fn towards(
        definition: &'a Definition,
        faces: Faces,
        generators: impl IntoIterator<Item = State>,
        goal: &Goal,
    ) -> Self {
        let mut places = Vec::from_iter(definition.all_places());
        places.sort_by_cached_key(|&place| {
            (definition.touches(place, faces), goal.alike(definition, place).count())
        });
        Self::on_places(definition, faces, places.into_iter(), generators)
    }

    fn on_places(
        definition: &'a Definition,
        faces: Faces,
        places: impl Iterator<Item = Sticker>,
        generators: impl IntoIterator<Item = State>,
    ) -> Self {
        let level = |place: Sticker| {
            let mut indices = [None; 64];
            indices[usize::from(place.number)] = Some(0);
            let transversal = vec![[definition.solved(); 2]];
            Level {
                lane: lane(place.kind, place.number),
                generators: Vec::new(),
                transversal,
                indices,
            }
        };
        let most = definition.states_that_look_solvable_by(faces);
        let mut group =
            Self { definition, levels: places.map(level).collect(), most, is_full: false };
        group.is_full = group.is_told_by_colours();
        for generator in generators {
            group.add_generator(0, generator);
        }
        group
    }

    /// How many positions it has.
    pub fn order(&self) -> f64 {
        self.levels.iter().map(|level| level.transversal.len() as f64).product()
    }

    /// Whether it holds every position that looks solved under its [goal](super::Goal::subgroup).
    /// The cube's ⟨R, U⟩ does not: its corners reach only a third of the orders that the colours allow.
    pub fn is_told_by_colours(&self) -> bool {
        // The order divides the other count, so any difference is a factor of two or more.
        self.order() > 0.75 * self.most
    }

    /// Whether it holds every legal position, as any five faces of the cube do.
    pub fn is_everything(&self) -> bool {
        self.order() > 0.75 * self.definition.states_that_look_solvable_by(self.definition.faces())
    }

    pub fn contains(&self, position: &State) -> bool {
        self.sifts(0, position)
    }

    /// A member drawn uniformly.
    pub fn random(&self, random: &mut fastrand::Rng) -> State {
        self.levels.iter().fold(self.definition.solved(), |so_far, level| {
            let index = random.u8(..level.transversal.len() as u8);
            self.product(&so_far, &level.transversal[usize::from(index)][0])
        })
    }

    /// Roughly how many different [looks](Goal::look) its members have.
    pub fn looks(&self, goal: &Goal) -> f64 {
        let reached = goal.look(&self.definition.solved());
        let share = |Level { lane, transversal, .. }: &Level| {
            let fits = |[state, _]: &&[State; 2]| goal.look(state)[*lane] == reached[*lane];
            transversal.len() as f64 / transversal.iter().filter(fits).count() as f64
        };
        self.levels.iter().map(share).product()
    }

    /// Looks for a member that brings a position to a goal.
    ///
    /// Every member is a product of one state from each level, and the later ones leave a level's
    /// place alone. So it tries, level by level, each state that gives the place its goal's colour.
    pub fn way_to(&self, goal: &Goal, position: &State) -> Way {
        let (solved, definition) = (self.definition.solved(), self.definition);
        let reached = goal.look(&solved);
        let (mut open, mut seen) = (vec![(0, solved)], HashSet::new());
        while let Some((at, member)) = open.pop() {
            let here = self.product(position, &member);
            let look = goal.look(&here);
            if look == reached {
                return Way::By(member);
            }
            let Some(level) = self.levels.get(at).filter(|_| seen.insert((at, look))) else {
                continue;
            };
            if seen.len() > MOST_TRIES {
                return Way::Unknown;
            }
            let kind = Kind::BOTH[level.lane / 32];
            // The identity is pushed last and tried first, so that the member does little.
            for [state, _] in level.transversal.iter().rev() {
                let shown = here.at(definition, Sticker { kind, number: state[level.lane] });
                if goal.colour(shown) == reached[level.lane] {
                    open.push((at + 1, self.product(&member, state)));
                }
            }
        }
        Way::None
    }

    fn sifts(&self, first: usize, position: &State) -> bool {
        simd::dispatch(Sift {
            definition: self.definition,
            levels: &self.levels[first..],
            position,
        })
    }

    fn add_generator(&mut self, at: usize, generator: State) {
        if self.is_full || self.sifts(at, &generator) {
            return;
        }
        self.levels[at].generators.push(generator);
        let known = self.levels[at].transversal.iter();
        let mut products: Vec<State> =
            known.map(|[state, _]| self.product(&generator, state)).collect();
        // A product either brings a new sticker to the level's place, or differs from a known state
        // by something that the later levels must hold: a *Schreier generator*.
        let mut schreier_generators = Vec::new();
        while let Some(product) = products.pop() {
            let level = &mut self.levels[at];
            let sticker = usize::from(product[level.lane]);
            if let Some(index) = level.indices[sticker] {
                let [_, inverse] = level.transversal[usize::from(index)];
                schreier_generators.push(self.product(&inverse, &product));
            } else {
                level.indices[sticker] = Some(level.transversal.len() as u8);
                level.transversal.push([product, product.inverse(self.definition)]);
                let generators = self.levels[at].generators.iter();
                products.extend(generators.map(|generator| self.product(generator, &product)));
            }
        }
        self.is_full = self.is_told_by_colours();
        for generator in schreier_generators {
            self.add_generator(at + 1, generator);
        }
    }

    fn product(&self, first: &State, next: &State) -> State {
        struct Multiply<'a>(&'a Definition, &'a State, &'a State);

        impl Kernel for Multiply<'_> {
            type Output = State;

            #[inline(always)]
            fn run<L: Lanes>(self, lanes: L) -> State {
                State(lanes.store(self.0.product(lanes, lanes.load(self.1), lanes.load(self.2))))
            }
        }

        simd::dispatch(Multiply(self.definition, first, next))
    }
}

/// Solves the levels' places one after another, and tells whether that solves the position.
struct Sift<'a> {
    definition: &'a Definition,
    levels: &'a [Level],
    position: &'a State,
}

impl Kernel for Sift<'_> {
    type Output = bool;

    #[inline(always)]
    fn run<L: Lanes>(self, lanes: L) -> bool {
        let mut position = lanes.load(self.position);
        for level in self.levels {
            let sticker = lanes.store(position)[level.lane];
            let Some(index) = level.indices[usize::from(sticker)] else { return false };
            if index > 0 {
                let [_, inverse] = &level.transversal[usize::from(index)];
                position = self.definition.product(lanes, lanes.load(inverse), position);
            }
        }
        State(lanes.store(position)) == self.definition.solved()
    }
}
