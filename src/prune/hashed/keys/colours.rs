//! Keys from a hash of the whole recoloured position, in vector registers.

use std::sync::Arc;

use super::{Keys, fan::Fan, mix};
use crate::{
    model::{Automorphism, Conjugation, Faces, Form, Move, Packed, State},
    prune::hashed::Cosets,
    simd::Lanes,
};

pub struct Colours {
    cosets: Arc<Cosets<Packed>>,
    /// Each of the cosets' symmetries, and then the goal's colouring.
    conjugations: Vec<Conjugation>,
    fan: Option<Fan>,
}

impl Colours {
    pub fn new(cosets: Arc<Cosets<Packed>>) -> Self {
        let (form, labels) = (&*cosets.form, cosets.form.labels(&cosets.colours));
        let coloured = |by: &Automorphism| Conjugation::labelled(form, by, &labels, cosets.lanes);
        Self { conjugations: cosets.symmetries.iter().map(coloured).collect(), fan: None, cosets }
    }

    /// The same, with pruning keys that see further if the moves and the goal allow a [`Fan`].
    pub fn with_fan(self) -> Self {
        Self { fan: Fan::new(&self.cosets), ..self }
    }
}

impl Keys for Colours {
    type Form = Packed;
    /// The position itself.
    type Digest<L: Lanes> = L::Vector;
    /// Their parent.
    type Children<L: Lanes> = L::Vector;
    type Scratch = ();

    const READS_INVERSE: bool = false;

    #[inline(always)]
    fn cosets(&self) -> &Cosets<Packed> {
        &self.cosets
    }

    #[inline(always)]
    fn read<L: Lanes>(&self, lanes: L, position: &State, (): &mut ()) -> L::Vector {
        lanes.load(position)
    }

    #[inline(always)]
    fn children<L: Lanes>(
        &self,
        lanes: L,
        of: &State,
        (): &mut (),
        _: &[Move<Packed>],
    ) -> L::Vector {
        lanes.load(of)
    }

    #[inline(always)]
    fn child<L: Lanes>(&self, lanes: L, of: &L::Vector, (): &(), next: &Move<Packed>) -> L::Vector {
        lanes.shuffle(*of, &next.after)
    }

    #[inline(always)]
    fn is_same_coset<L: Lanes>(&self, lanes: L, a: L::Vector, b: L::Vector) -> bool {
        let goal = &self.cosets.goal;
        lanes.equal(goal.recolour(lanes, &a), goal.recolour(lanes, &b)) == u64::MAX
    }

    #[inline(always)]
    fn key<L: Lanes>(&self, lanes: L, position: L::Vector) -> u64 {
        mix(lanes.fold(self.cosets.goal.recolour(lanes, &position)))
    }

    #[inline(always)]
    fn symmetric_key<L: Lanes>(&self, lanes: L, position: L::Vector) -> u64 {
        let mut least = lanes.fold(self.cosets.goal.recolour(lanes, &position));
        for conjugation in &self.conjugations {
            least = least.min(lanes.fold(conjugation.apply(lanes, &position)));
        }
        mix(least)
    }

    /// A fan's key depends on which of its two faces turns next, so where either may, there are two.
    #[inline(always)]
    fn pruning_keys<L: Lanes>(
        &self,
        lanes: L,
        position: L::Vector,
        (barred, radius): (Faces, u8),
        mut take: impl FnMut(u64),
    ) {
        let Some(fan) = &self.fan else { return take(self.symmetric_key(lanes, position)) };
        for &next in fan.next_faces(barred) {
            take(mix(fan.hash(lanes, position, next, radius)));
        }
    }

    #[inline(always)]
    fn foresight(&self) -> u8 {
        self.fan.as_ref().map_or(0, Fan::foresight)
    }
}
