//! Which positions some of the faces can solve.

use super::{
    Definition, Faces, Goal, Kind, State, Sticker, Turn, Way,
    group::{
        MOST_TRIES,
        packed_chain::{Action, Chain, Colouring, Level},
    },
    lane,
};
use crate::base::random::Random;
use crate::simd::{self, Kernel, Lanes};

/// All that turning some faces can do.
pub struct Group<'a> {
    definition: &'a Definition,
    /// Its places are lanes.
    chain: Chain<State>,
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
        let lanes = places.map(|place| lane(place.kind, place.number));
        let mut chain =
            Chain::new(definition, lanes, definition.states_that_look_solvable_by(faces));
        for generator in generators {
            chain.add(definition, generator);
        }
        Self { definition, chain }
    }

    /// How many positions it has.
    pub fn order(&self) -> f64 {
        self.chain.order()
    }

    /// Whether it holds every position that looks solved under its [goal](super::Goal::subgroup).
    /// The cube's ⟨R, U⟩ does not: its corners reach only a third of the orders that the colours allow.
    pub fn is_told_by_colours(&self) -> bool {
        self.chain.has_reached_most()
    }

    /// Whether it holds every legal position, as any five faces of the cube do.
    pub fn is_everything(&self) -> bool {
        self.order() > 0.75 * self.definition.states_that_look_solvable_by(self.definition.faces())
    }

    pub fn contains(&self, position: &State) -> bool {
        self.definition.sifts(&self.chain.levels, position)
    }

    /// A member drawn uniformly.
    pub fn random(&self, random: &mut impl Random) -> State {
        self.chain.random(self.definition, |count| random.below(count as u32) as usize)
    }

    /// Roughly how many different [looks](Goal::look) its members have.
    pub fn looks(&self, goal: &Goal) -> f64 {
        let reached = goal.look(&self.definition.solved());
        let share = |Level { place, transversal, .. }: &Level<State>| {
            let fits = |[state, _]: &&[State; 2]| goal.look(state)[*place] == reached[*place];
            transversal.len() as f64 / transversal.iter().filter(fits).count() as f64
        };
        self.chain.levels.iter().map(share).product()
    }

    /// Looks for a member that brings a position to a goal.
    pub fn way_to(&self, goal: &Goal, position: &State) -> Way<State> {
        let definition = self.definition;
        let aim = Aim { definition, goal, reached: goal.look(&definition.solved()) };
        self.chain.way_to(definition, &aim, position, 0, MOST_TRIES)
    }
}

struct Aim<'a> {
    definition: &'a Definition,
    goal: &'a Goal,
    reached: State,
}

impl Colouring<State> for Aim<'_> {
    fn look_of(&self, position: &State) -> State {
        self.goal.look(position)
    }

    fn suits(&self, position: &State, spot: usize, lane: usize) -> bool {
        let spot = Sticker { kind: Kind::BOTH[lane / 32], number: spot as u8 };
        self.goal.colour(position.at(self.definition, spot)) == self.reached[lane]
    }

    fn is_goal(&self, look: &State) -> bool {
        *look == self.reached
    }
}

impl Action for Definition {
    type Element = State;

    fn points(&self) -> usize {
        64
    }

    fn identity(&self) -> State {
        self.solved()
    }

    fn times(&self, first: &State, next: &State) -> State {
        simd::dispatch(Multiply(self, first, next))
    }

    fn inverse_of(&self, element: &State) -> State {
        element.inverse(self)
    }

    fn shown(&self, element: &State, lane: usize) -> usize {
        element[lane].into()
    }

    fn sifts(&self, levels: &[Level<State>], position: &State) -> bool {
        simd::dispatch(Sift { definition: self, levels, position })
    }
}

struct Multiply<'a>(&'a Definition, &'a State, &'a State);

impl Kernel for Multiply<'_> {
    type Output = State;

    #[inline(always)]
    fn run<L: Lanes>(self, lanes: L) -> State {
        State(lanes.store(self.0.product(lanes, lanes.load(self.1), lanes.load(self.2))))
    }
}

/// [`Action::sifts`], with the position kept in registers.
struct Sift<'a> {
    definition: &'a Definition,
    levels: &'a [Level<State>],
    position: &'a State,
}

impl Kernel for Sift<'_> {
    type Output = bool;

    #[inline(always)]
    fn run<L: Lanes>(self, lanes: L) -> bool {
        let mut position = lanes.load(self.position);
        for level in self.levels {
            let sticker = lanes.store(position)[level.place];
            let Some(index) = level.indices[usize::from(sticker)] else { return false };
            if index > 0 {
                let [_, inverse] = &level.transversal[usize::from(index)];
                position = self.definition.product(lanes, lanes.load(inverse), position);
            }
        }
        State(lanes.store(position)) == self.definition.solved()
    }
}
