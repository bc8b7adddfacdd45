//! A group as a *stabiliser chain*, by the Schreier–Sims algorithm in Knuth's form.
//!
//! The chain has one level for each place. For each sticker that can come to its place without
//! disturbing the earlier places, a level has one member that brings it there. A position is in the
//! group if undoing one of those at each level leaves nothing.

use std::{collections::HashSet, hash::Hash};

use super::Way;

/// How one kind of permutation is multiplied and read.
pub trait Action {
    type Element: Clone + Eq + Hash;

    /// A bound on the numbers of the stickers.
    fn points(&self) -> usize;

    fn identity(&self) -> Self::Element;

    /// `first`, and then the moves that make `next`.
    fn times(&self, first: &Self::Element, next: &Self::Element) -> Self::Element;

    fn inverse_of(&self, element: &Self::Element) -> Self::Element;

    /// The sticker that shows at a place.
    fn shown(&self, element: &Self::Element, place: usize) -> usize;

    /// Solves the levels' places one after another, and tells whether that solves the element.
    fn sifts(&self, levels: &[Level<Self::Element>], element: &Self::Element) -> bool {
        self.residue(levels, element).1 == self.identity()
    }

    /// How many of the levels an element passes, and what is then left of it.
    fn residue(
        &self,
        levels: &[Level<Self::Element>],
        element: &Self::Element,
    ) -> (usize, Self::Element) {
        let mut rest = element.clone();
        for (at, level) in levels.iter().enumerate() {
            match level.indices[self.shown(&rest, level.place)] {
                None => return (at, rest),
                Some(0) => {}
                Some(index) => rest = self.times(&level.transversal[usize::from(index)][1], &rest),
            }
        }
        (levels.len(), rest)
    }
}

/// A goal that gives the stickers colours.
pub trait Colouring<E> {
    /// The same sequences bring all positions of one look to the goal.
    fn look_of(&self, position: &E) -> E;

    /// Whether what a position shows at `spot` has the colour that the goal wants at `place`.
    fn suits(&self, position: &E, spot: usize, place: usize) -> bool;

    fn is_goal(&self, look: &E) -> bool;
}

pub struct Level<E> {
    pub place: usize,
    generators: Vec<E>,
    /// The members that bring each sticker here, each with its inverse. The first is the identity.
    pub transversal: Vec<[E; 2]>,
    /// For each sticker, its index in the transversal.
    pub indices: Vec<Option<u16>>,
}

pub struct Chain<E> {
    pub levels: Vec<Level<E>>,
    /// A multiple of the order, if one is known. A chain that reaches it has nothing left to find.
    most: f64,
    is_full: bool,
}

impl<E: Clone + Eq + Hash> Chain<E> {
    /// The trivial group, on every place that a member will move.
    pub fn new(
        action: &impl Action<Element = E>,
        places: impl IntoIterator<Item = usize>,
        most: f64,
    ) -> Self {
        let identity = action.identity();
        let level = |place: usize| {
            let mut indices = vec![None; action.points()];
            indices[action.shown(&identity, place)] = Some(0);
            let transversal = vec![[identity.clone(), identity.clone()]];
            Level { place, generators: Vec::new(), transversal, indices }
        };
        let mut chain =
            Self { levels: places.into_iter().map(level).collect(), most, is_full: false };
        chain.is_full = chain.has_reached_most();
        chain
    }

    pub fn order(&self) -> f64 {
        self.levels.iter().map(|level| level.transversal.len() as f64).product()
    }

    pub fn has_reached_most(&self) -> bool {
        // The order divides the other count, so any difference is a factor of two or more.
        self.order() > 0.75 * self.most
    }

    /// Widens the group by a generator, and all that follows from it.
    pub fn add(&mut self, action: &impl Action<Element = E>, generator: E) {
        self.add_at(action, 0, generator);
    }

    /// A member drawn uniformly, if `below` draws numbers so.
    pub fn random(
        &self,
        action: &impl Action<Element = E>,
        mut below: impl FnMut(usize) -> usize,
    ) -> E {
        self.levels.iter().fold(action.identity(), |so_far, level| {
            action.times(&so_far, &level.transversal[below(level.transversal.len())][0])
        })
    }

    /// Looks for a member of the levels from `first` on that brings a position to a goal, and gives
    /// up after so many `tries`.
    ///
    /// Every member is a product of one from each level, and the later ones leave a level's place
    /// alone. So it tries, level by level, each that gives the place its goal's colour.
    pub fn way_to(
        &self,
        action: &impl Action<Element = E>,
        goal: &impl Colouring<E>,
        position: &E,
        first: usize,
        tries: usize,
    ) -> Way<E> {
        let (mut open, mut seen) = (vec![(first, action.identity())], HashSet::new());
        while let Some((at, member)) = open.pop() {
            let here = action.times(position, &member);
            let look = goal.look_of(&here);
            if goal.is_goal(&look) {
                return Way::By(member);
            }
            let Some(level) = self.levels.get(at).filter(|_| seen.insert((at, look))) else {
                continue;
            };
            if seen.len() > tries {
                return Way::Unknown;
            }
            // The identity is pushed last and tried first, so that the member does little.
            for [next, _] in level.transversal.iter().rev() {
                if goal.suits(&here, action.shown(next, level.place), level.place) {
                    open.push((at + 1, action.times(&member, next)));
                }
            }
        }
        Way::None
    }

    fn add_at(&mut self, action: &impl Action<Element = E>, at: usize, generator: E) {
        if self.is_full || action.sifts(&self.levels[at..], &generator) {
            return;
        }
        let mut schreier_generators = Vec::new();
        self.extend(action, at, generator, |inverse, product| {
            schreier_generators.push(action.times(inverse, product));
        });
        self.is_full = self.has_reached_most();
        for generator in schreier_generators {
            self.add_at(action, at + 1, generator);
        }
    }

    /// A product either brings a new sticker to the level's place, or differs from a known member by
    /// something that the later levels must hold: a *Schreier generator*. `repeated` is given that
    /// member's inverse, and the product.
    fn extend(
        &mut self,
        action: &impl Action<Element = E>,
        at: usize,
        generator: E,
        mut repeated: impl FnMut(&E, &E),
    ) {
        let level = &mut self.levels[at];
        let known = level.transversal.iter();
        let mut products: Vec<E> = known.map(|[each, _]| action.times(&generator, each)).collect();
        level.generators.push(generator);
        while let Some(product) = products.pop() {
            let sticker = action.shown(&product, level.place);
            if let Some(index) = level.indices[sticker] {
                repeated(&level.transversal[usize::from(index)][1], &product);
            } else {
                level.indices[sticker] = Some(level.transversal.len() as u16);
                products.extend(level.generators.iter().map(|each| action.times(each, &product)));
                let inverse = action.inverse_of(&product);
                level.transversal.push([product, inverse]);
            }
        }
    }
}
