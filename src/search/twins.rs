//! The freedom of a puzzle whose edges come in look-alike pairs.
//!
//! Beside each position travels its *partner*: the same position with every edge named as its
//! twin. Views and turns apply to both alike, which keeps the pairs right even after an inversion.
//! Renaming one pair is then just taking its two lanes from the partner.

use crate::puzzle::{Faces, Kind, Pieces, Solid};

/// Which edges a phase can still rename, and which it cares about.
pub struct Twins {
    /// For each edge sticker, its piece.
    pieces: [u8; 64],
    in_play: Vec<u8>,
    /// One bit for each edge that the phase solves.
    wanted: u32,
}

impl Twins {
    pub fn new(solid: &Solid, faces: Faces, kept: Faces) -> Self {
        let in_play = solid.places(Kind::Edge).filter(|&edge| solid.touches(edge, faces));
        let wanted = in_play.clone().filter(|&edge| !solid.touches(edge, kept));
        Self {
            pieces: std::array::from_fn(|sticker| sticker as u8 % solid.piece_count(Kind::Edge)),
            in_play: in_play.map(|edge| edge.number).collect(),
            wanted: wanted.fold(0, |bits, edge| bits | 1 << edge.number),
        }
    }

    /// Lists each naming of the edges that this phase solves, as a position and its partner.
    pub fn namings(&self, position: Pieces, partner: Pieces, namings: &mut Vec<[Pieces; 2]>) {
        namings.clear();
        namings.push([position, partner]);
        let piece = |pieces: &Pieces, lane: u8| {
            usize::from(self.pieces[usize::from(pieces.0[usize::from(lane)])])
        };
        let mut lane_of = [None; 32];
        for &lane in &self.in_play {
            lane_of[piece(&position, lane)] = Some(lane);
        }
        // A pair is free while neither of its edges has been solved by an earlier phase.
        let free = self.in_play.iter().filter_map(|&lane| {
            let (edge, twin) = (piece(&position, lane), piece(&partner, lane));
            let twin_lane = lane_of[twin].filter(|&twin_lane| twin_lane > lane)?;
            Some(([lane, twin_lane], self.wanted & (1 << edge | 1 << twin) != 0))
        });
        // One swap alone is an odd permutation, so a second pair goes with it: if possible, one
        // that this phase does not care about.
        let Some((spare, _)) = free.clone().min_by_key(|&(_, is_wanted)| is_wanted) else { return };
        for (pair, _) in free.filter(|&(pair, is_wanted)| is_wanted && pair != spare) {
            for index in 0..namings.len() {
                let [mut position, mut partner] = namings[index];
                for lane in pair.into_iter().chain(spare).map(usize::from) {
                    std::mem::swap(&mut position.0[lane], &mut partner.0[lane]);
                }
                namings.push([position, partner]);
            }
        }
    }
}
