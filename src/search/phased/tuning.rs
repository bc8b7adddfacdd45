//! One phase, as data.

use serde::{Deserialize, Serialize};

use super::Stage;
use crate::model::Automorphism;

/// One phase. It may make the moves that the earlier ones left in play.
#[derive(Clone)]
pub struct PhasePlan {
    /// How its tables' names begin.
    pub name: String,
    /// Where it ends.
    pub to: Stage,
    /// Pairs of stickers that it must join, because the next stage never parts them.
    pub pairs: Vec<[u16; 2]>,
    /// Those that its keys may use, with the identity first, if they are not the chain's.
    pub symmetries: Option<Vec<Automorphism>>,
    /// Whether it [ranks](super::ranking) its starts, with a learned estimate if the puzzle allows. That
    /// needs a phase whose results come about as often as the count of its cosets says.
    pub ranks: bool,
    pub long_detours: Option<LongDetours>,
    pub tuning: Tuning,
}

/// The [long detours](crate::model::LongDetour) that a phase's stored solutions may take.
#[derive(Clone, Copy, Debug)]
pub struct LongDetours {
    /// The most that one may cost.
    pub dearest: u8,
    /// At least as many solutions as there then are to store. It tells the table's size without the
    /// search for the detours, which a program that does not use the phase need not wait for.
    pub room: usize,
}

/// The numbers of one phase, from a person's trials or from the planner.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Tuning {
    /// How many cosets there are.
    pub cosets: f64,
    /// Whether some positions show the goal's colours without being in its subgroup, as a parity can
    /// make them. Each result must then be sifted through that subgroup.
    pub sifts: bool,
    /// Whether its keys follow a few pieces, instead of hashing all.
    pub tracks_pieces: bool,
    /// The most positions that share a pruning key by symmetry.
    pub most_images: usize,
    /// Solutions up to this cost are stored whole.
    pub solution_radius: u8,
    /// The size in KiB of the pruning table for each further radius. It needs a byte or two for each
    /// coset inside; a smaller one lets more positions through, which costs only time. For a size of 0
    /// the next table stands in, which suits a phase in which hardly anything passes.
    pub pruning: Vec<u32>,
    /// How many results it keeps at scale 1.
    pub width: f64,
    /// About how many look-ups a result takes. If that is given, the phase cuts up its work by it, and
    /// gives up when it takes far more.
    pub look_ups: Option<f64>,
}

impl Tuning {
    /// The radius and the size of each.
    pub(super) fn pruning_tables(&self) -> impl Iterator<Item = (u8, u32)> {
        (self.solution_radius + 1..).zip(self.pruning.iter().copied()).filter(|&(_, size)| size > 0)
    }
}
