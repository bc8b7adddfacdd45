//! What tells a phase's tables from those of another version.

use super::{Cosets, Family};
use crate::{
    model::{Faces, State},
    simd::{self, Kernel, Lanes},
};

impl Cosets {
    /// What decides the entries of all the phase's tables: its moves, and both keys of some
    /// positions. Between them the keys depend on the goal, the symmetries and the hash.
    pub(super) fn identity(&self) -> Vec<u64> {
        struct Keys<'a>(&'a Cosets, State, Faces);

        impl Kernel for Keys<'_> {
            type Output = [u64; 2];

            #[inline(always)]
            fn run<L: Lanes>(self, lanes: L) -> [u64; 2] {
                let (Self(cosets, position, barred), mut pruning) = (self, 0);
                let clue = Family::new(lanes, cosets, lanes.load(&position)).parent(lanes, cosets);
                clue.pruning_keys(lanes, cosets, (barred, 0), |key| pruning ^= key);
                [clue.key(lanes, cosets), pruning]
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
