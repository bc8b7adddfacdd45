//! Sifts out the candidates that are views of earlier ones.
//!
//! Canonical sequences leave few duplicates, except among the shortest candidates and for special
//! positions, which have floods of them. So the sifting goes on only while it finds some.

use rayon::prelude::*;

use super::{candidates::Level, phase::Phase, views::Views};
use crate::{
    model::Form,
    search::driver::Seen,
    simd::{Kernel, Lanes},
};

/// It looks at this many candidates, at one more for each `SIFTED_PART` of them, and at a few more for
/// each duplicate that it finds.
const LEAST_SIFTED: usize = 16;
const SIFTED_PART: usize = 256;
const SIFTED_PER_DUPLICATE: usize = 8;
/// How many hashes are worth a thread.
const BLOCK: usize = 512;

/// The same levels of some positions, without the duplicates that it finds.
pub fn sift<F: Form>(
    phase: &Phase<F>,
    positions: &[F::State],
    mut levels: Vec<Level>,
    parallel: bool,
) -> Vec<Level> {
    let hashes =
        |members: &[u32]| phase.cosets.dispatch(Hashes { views: &phase.views, positions, members });
    let (mut seen, mut patience) = (Seen::default(), LEAST_SIFTED + positions.len() / SIFTED_PART);
    for Level { members, .. } in &mut levels {
        let (mut kept, mut read) = (0, 0);
        while read < members.len() && patience > 0 {
            let next = &members[read..members.len().min(read + patience)];
            let hashes = if parallel && next.len() > BLOCK {
                next.par_chunks(BLOCK).flat_map_iter(hashes).collect()
            } else {
                hashes(next)
            };
            for hash in hashes {
                if seen.insert(hash) {
                    members[kept] = members[read];
                    kept += 1;
                    patience -= 1;
                } else {
                    patience += SIFTED_PER_DUPLICATE;
                }
                read += 1;
            }
        }
        members.drain(kept..read);
    }
    levels.retain(|level| !level.members.is_empty());
    levels
}

struct Hashes<'a, F: Form> {
    views: &'a Views<F>,
    positions: &'a [F::State],
    members: &'a [u32],
}

impl<F: Form> Kernel for Hashes<'_, F> {
    type Output = Vec<u64>;

    #[inline(always)]
    fn run<L: Lanes>(self, lanes: L) -> Vec<u64> {
        let mut hashes = Vec::with_capacity(self.members.len());
        for &member in self.members {
            hashes.push(self.views.shared_hash(lanes, &self.positions[member as usize]));
        }
        hashes
    }
}
