//! What a search must reach, as a colouring of the stickers.

use std::array::from_fn;

use super::{Definition, Faces, Kind, Orbits, State, Sticker, Turn};
use crate::simd::{self, Kernel, Lanes, Relabel};

/// A goal gives each sticker a colour, and is reached when the puzzle shows the colours that it
/// shows when solved. Stickers of one colour may then stand in for each other.
#[derive(Clone)]
pub struct Goal {
    colours: Relabel,
    reached: State,
}

impl Goal {
    /// The goal of any colouring, also called a *mask*. Only one spot of each place is looked at, so
    /// a sticker's colour must decide the colour of the next sticker round its piece.
    pub fn mask(definition: &Definition, colour: impl Fn(Sticker) -> u8) -> Self {
        Self {
            reached: State::from_fn(definition, |spot| Sticker { number: colour(spot), ..spot }),
            colours: definition.relabel(colour),
        }
    }

    /// The goal of a position that these faces alone can solve.
    ///
    /// The faces generate a subgroup `H`. Give one colour to all stickers that `H` can carry onto
    /// each other. Positions of one coset of `H` then look alike, and the same sequences bring them
    /// all into `H`. So the recoloured position can stand for its coset, and no phase needs
    /// coordinates. That needs different cosets to look different, which
    /// [`Group::is_told_by_colours`](super::Group::is_told_by_colours) checks.
    pub fn subgroup(definition: &Definition, faces: Faces) -> Self {
        let steps: Vec<&State> =
            faces.iter().map(|face| definition.turn(Turn { face, amount: 1 })).collect();
        Self::linking(definition, |from| steps.iter().map(move |step| step.at(definition, from)))
    }

    /// The goal that only the solved puzzle reaches.
    pub fn solved(definition: &Definition) -> Self {
        Self::mask(definition, |sticker| sticker.number)
    }

    /// The tightest goal that holds all that this one does, and every product of the `generators`.
    pub fn widened(&self, definition: &Definition, generators: &[State]) -> Self {
        Self::linking(definition, |from| {
            let carried = generators.iter().map(move |generator| generator.at(definition, from));
            self.alike(definition, from).chain(carried)
        })
    }

    fn linking<I: Iterator<Item = Sticker>>(
        definition: &Definition,
        links: impl Fn(Sticker) -> I,
    ) -> Self {
        let lowest = Kind::BOTH.map(|kind| lowest_linked(definition, kind, &links));
        Self::mask(definition, |sticker| lowest[sticker.kind as usize][usize::from(sticker.number)])
    }

    /// The same goal for positions that are solved outside these lanes, which it does not look at.
    pub fn within(&self, lanes: u64) -> Self {
        let reached = from_fn(|lane| if (lanes >> lane) & 1 == 1 { self.reached[lane] } else { 0 });
        Self { colours: self.colours.within(lanes), reached: State(reached) }
    }

    /// The stickers that have this one's colour.
    pub fn alike(&self, orbits: &Orbits, sticker: Sticker) -> impl Iterator<Item = Sticker> {
        let colour = self.colour(sticker);
        orbits.stickers(sticker.kind).filter(move |&other| self.colour(other) == colour)
    }

    /// Whether a permutation takes stickers of one colour to stickers of one colour.
    pub fn is_kept_by(&self, orbits: &Orbits, image: impl Fn(Sticker) -> Sticker) -> bool {
        Kind::BOTH.into_iter().all(|kind| {
            let mut images = [None; 256];
            orbits.stickers(kind).all(|sticker| {
                let colour = self.colour(image(sticker));
                *images[usize::from(self.colour(sticker))].get_or_insert(colour) == colour
            })
        })
    }

    /// As [`recolour`](Self::recolour), outside a kernel. The same sequences bring all positions
    /// of one look to the goal.
    pub fn look(&self, position: &State) -> State {
        struct Look<'a>(&'a Goal, &'a State);

        impl Kernel for Look<'_> {
            type Output = State;

            #[inline(always)]
            fn run<L: Lanes>(self, lanes: L) -> State {
                State(lanes.store(self.0.recolour(lanes, lanes.load(self.1))))
            }
        }

        simd::dispatch(Look(self, position))
    }

    /// As [`is_reached`](Self::is_reached), outside a kernel.
    pub fn holds(&self, position: &State) -> bool {
        self.look(position) == self.reached
    }

    pub fn colour(&self, sticker: Sticker) -> u8 {
        self.colours.labels[sticker.kind as usize][usize::from(sticker.number)]
    }

    /// A position with each sticker replaced by its colour.
    #[inline(always)]
    pub fn recolour<L: Lanes>(&self, lanes: L, position: L::Vector) -> L::Vector {
        lanes.relabel(position, &self.colours)
    }

    /// One bit for each lane that shows its goal's colour, or is unused.
    #[inline(always)]
    pub fn lanes_reached<L: Lanes>(&self, lanes: L, position: L::Vector) -> u64 {
        lanes.equal(self.recolour(lanes, position), lanes.load(&self.reached))
    }

    #[inline(always)]
    pub fn is_reached<L: Lanes>(&self, lanes: L, position: L::Vector) -> bool {
        self.lanes_reached(lanes, position) == u64::MAX
    }
}

/// For each sticker, the lowest one that any number of `links` lead to from it.
fn lowest_linked<I: Iterator<Item = Sticker>>(
    definition: &Definition,
    kind: Kind,
    links: impl Fn(Sticker) -> I,
) -> Vec<u8> {
    let mut lowest = vec![u8::MAX; definition.sticker_count(kind).into()];
    let mut open = Vec::new();
    for first in definition.stickers(kind) {
        open.push(first);
        while let Some(sticker) = open.pop() {
            if lowest[usize::from(sticker.number)] == u8::MAX {
                lowest[usize::from(sticker.number)] = first.number;
                open.extend(links(sticker));
            }
        }
    }
    lowest
}
