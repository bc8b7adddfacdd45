//! All that a search knows of a puzzle.

use std::{array::from_fn, iter, ops::Deref};

use super::{Face, Faces, Orbits, State, Sticker, Symmetry, Turn, lane, state::Product};
use crate::simd::{self, Kernel, Lanes, Shuffle};

/// A puzzle's pieces, the faces that turn them, and its symmetries. Which faces commute, and how
/// often a face turns before it comes back round, follow from those.
///
/// Every thread reads its small lists all the time, so they lie inline. On the heap they could share
/// a cache line with something that one of those threads keeps writing.
pub struct Definition {
    name: &'static str,
    orbits: Orbits,
    face_names: &'static [&'static str],
    order: u8,
    commuting: [Faces; 16],
    /// For each lane, the faces that move its piece.
    movers: [Faces; 64],
    solved: State,
    /// What each turn makes of the solved puzzle, by [`Turn::index`].
    states: Vec<State>,
    shuffles: Vec<Shuffle>,
    product: Product,
    symmetries: Vec<Symmetry>,
}

/// A definition answers every question about its pieces too.
impl Deref for Definition {
    type Target = Orbits;

    fn deref(&self) -> &Orbits {
        &self.orbits
    }
}

impl Definition {
    /// `steps` are what one clockwise step of each face makes of the solved puzzle. There may be 15
    /// faces, all of one order up to 8. The first symmetry must be the identity.
    pub fn new(
        name: &'static str,
        orbits: Orbits,
        face_names: &'static [&'static str],
        steps: &[State],
        symmetries: Vec<Symmetry>,
    ) -> Self {
        assert!(steps.len() < 16 && steps.len() == face_names.len());
        assert!(symmetries.first() == Some(&Symmetry::identity()));
        let solved = State::from_fn(&orbits, |spot| spot);
        let powers = |step: State| {
            iter::successors(Some(solved), move |power| Some(power.then(&orbits, &step)))
        };
        let order_of =
            |&step: &State| 1 + powers(step).skip(1).take_while(|&p| p != solved).count();
        let order = order_of(&steps[0]);
        assert!(order <= Turn::AMOUNTS.into() && steps.iter().all(|step| order_of(step) == order));

        let faces_where = |holds: &dyn Fn(&State) -> bool| -> Faces {
            (0..).zip(steps).filter(|(_, step)| holds(step)).map(|(face, _)| face).collect()
        };
        let movers: [Faces; 64] = from_fn(|lane| faces_where(&|step| step[lane] != solved[lane]));
        // Faces that share no piece commute, and so do a wide move and the layers inside it.
        let commuting = from_fn(|face| {
            let shared = movers.iter().filter(|faces| faces.contains(face as Face));
            let apart = shared.fold(Faces::first(steps.len() as u8), |rest, &faces| rest - faces);
            let commutes = |a: &State, b: &State| {
                let shown = |x: &State, y: &State, spot| x.at(&orbits, y.at(&orbits, spot));
                orbits.all_places().all(|spot| shown(a, b, spot) == shown(b, a, spot))
            };
            let overlapping = (0..).zip(steps).filter(|&(other, step)| {
                usize::from(other) != face && !apart.contains(other) && commutes(&steps[face], step)
            });
            apart | overlapping.map(|(other, _)| other).collect()
        });
        let states: Vec<State> =
            steps.iter().flat_map(|&step| powers(step).take(Turn::AMOUNTS.into())).collect();
        Self {
            shuffles: states.iter().map(|state| state.played_after(&orbits)).collect(),
            product: Product::new(&orbits),
            order: order as u8,
            name,
            orbits,
            face_names,
            commuting,
            movers,
            solved,
            states,
            symmetries,
        }
    }

    /// The puzzle's name on the command line and in its tables' names.
    pub fn name(&self) -> &'static str {
        self.name
    }

    pub fn faces(&self) -> Faces {
        Faces::first(self.face_names.len() as u8)
    }

    /// The face's name in the default notation.
    pub fn face_name(&self, face: Face) -> &'static str {
        self.face_names[usize::from(face)]
    }

    /// The faces that a text of the program's own names, such as `U F BL` or `U-F-L`.
    pub fn faces_named(&self, names: &str) -> Faces {
        let face = |name| self.face_names.iter().position(|&known| known == name);
        let names = names.split([' ', '-']).filter(|name| !name.is_empty());
        names.map(|name| face(name).expect("the puzzle has such a face") as Face).collect()
    }

    /// The faces' names, with a separator between them.
    pub fn names_of(&self, faces: Faces, separator: &str) -> String {
        Vec::from_iter(faces.iter().map(|face| self.face_name(face))).join(separator)
    }

    /// How many steps bring a face back round.
    pub fn order(&self) -> u8 {
        self.order
    }

    /// The other faces whose turns commute with this one's.
    #[inline]
    pub fn commuting(&self, face: Face) -> Faces {
        self.commuting[usize::from(face % 16)]
    }

    /// The faces whose turns move the sticker's piece.
    pub fn movers(&self, sticker: Sticker) -> Faces {
        self.movers[lane(sticker.kind, self.piece_and_twist(sticker).0)]
    }

    /// Whether turning any of these faces moves the sticker's piece.
    pub fn touches(&self, sticker: Sticker, faces: Faces) -> bool {
        self.movers(sticker).meets(faces)
    }

    /// One bit for the lane of each piece that these faces move.
    pub fn lanes_of(&self, faces: Faces) -> u64 {
        (0..64).filter(|&lane| self.movers[lane].meets(faces)).map(|lane| 1 << lane).sum()
    }

    pub fn solved(&self) -> State {
        self.solved
    }

    /// Every symmetry, the identity first.
    pub fn symmetries(&self) -> &[Symmetry] {
        &self.symmetries
    }

    /// Every turn of some faces, face by face.
    pub fn turns(&self, faces: Faces) -> impl Iterator<Item = Turn> + Clone + use<> {
        let order = self.order;
        faces.iter().flat_map(move |face| (1..order).map(move |amount| Turn::new(face, amount)))
    }

    /// What one turn makes of the solved puzzle.
    pub fn turn(&self, turn: Turn) -> &State {
        &self.states[turn.index()]
    }

    /// The same turn, ready for vector registers.
    #[inline]
    pub fn shuffle(&self, turn: Turn) -> &Shuffle {
        &self.shuffles[turn.index()]
    }

    /// As [`State::then`], in vector registers.
    #[inline(always)]
    pub fn product<L: Lanes>(&self, lanes: L, first: L::Vector, next: L::Vector) -> L::Vector {
        self.product.of(lanes, first, next)
    }

    /// A state after some turns.
    pub fn play(&self, state: &State, turns: &[Turn]) -> State {
        simd::dispatch(Play { definition: self, state, turns })
    }
}

struct Play<'a> {
    definition: &'a Definition,
    state: &'a State,
    turns: &'a [Turn],
}

impl Kernel for Play<'_> {
    type Output = State;

    #[inline(always)]
    fn run<L: Lanes>(self, lanes: L) -> State {
        let Self { definition, state, mut turns } = self;
        let mut position = lanes.load(state);
        // Each turn waits for the one before, so long runs go faster as four parts side by side.
        if let length @ 8.. = turns.len() / 4 {
            let solved = lanes.load(&definition.solved);
            let mut parts = [position, solved, solved, solved];
            for at in 0..length {
                for (index, part) in parts.iter_mut().enumerate() {
                    *part = lanes.shuffle(*part, definition.shuffle(turns[index * length + at]));
                }
            }
            (position, turns) = (parts[0], &turns[4 * length..]);
            for &part in &parts[1..] {
                position = definition.product(lanes, position, part);
            }
        }
        for &turn in turns {
            position = lanes.shuffle(position, definition.shuffle(turn));
        }
        State(lanes.store(position))
    }
}
