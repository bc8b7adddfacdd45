//! A table's entry: a distance, and what each move does to it.
//!
//! With the moves in the entry, a search reads one entry for each node that it keeps, instead of
//! one for each child that it might have kept.

use bytemuck::{Pod, Zeroable};

use super::Estimate;
use crate::{
    model::{Faces, Metric},
    puzzles::cube::moves::MoveMask,
};

/// What a phase's tables keep for each position.
pub trait PhaseEntry: Pod + Send + Sync {
    /// The moves that the phase's search makes.
    fn moves(metric: Metric) -> MoveMask;

    /// A move leads nearer if it shortens the distance by its whole cost. In an axial metric a turn
    /// counts as leading nearer, or no farther, if any stroke that it is part of does.
    fn new(metric: Metric, distance: u8, nearer: MoveMask, no_farther: MoveMask) -> Self;
}

/// Phase one's entry. The distance is in the top 8 bits, and the other 24 say whether each move of
/// cost 1 leads nearer to the goal, farther from it, or neither.
///
/// In steps there are 12 such moves, and each gets two bits. In turns there are 18, but a face's
/// three turns lead to positions one turn apart, so they cannot lead both nearer and farther. One
/// bit for each face says which it may be, and one for each move whether it is the better kind.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(transparent)]
pub struct OrientationEntry(u32);

impl PhaseEntry for OrientationEntry {
    fn moves(metric: Metric) -> MoveMask {
        MoveMask::costing(1, metric)
    }

    #[inline(always)]
    fn new(metric: Metric, distance: u8, nearer: MoveMask, no_farther: MoveMask) -> Self {
        let moves = match metric {
            Metric::Turn | Metric::Axial => {
                let faces = nearer.faces();
                (nearer | (no_farther - MoveMask::of_faces(faces))).0 | (faces.0 << 18)
            }
            Metric::Step | Metric::AxialStep => nearer.0 | (no_farther.0 << 6),
        };
        Self((u32::from(distance) << 24) | moves)
    }
}

impl OrientationEntry {
    /// No orientation is farther from the goal than this, in any metric.
    const FARTHEST: u8 = 15;

    /// What a table says to a search with `left` to spend, unless the entry is plainly damaged.
    /// Moves that cost more than 1 may be in the set, and mean nothing.
    #[inline(always)]
    pub fn read(table: &[Self], number: usize, metric: Metric, left: u8) -> Option<Estimate> {
        let Self(bits) = *table.get(number)?;
        let distance = plausible((bits >> 24) as u8, number, Self::FARTHEST)?;
        let better = MoveMask(bits) & MoveMask::ALL;
        let (nearer, no_farther) = match metric {
            Metric::Turn | Metric::Axial => {
                let approaching = MoveMask::of_faces(Faces((bits >> 18) & 0b11_1111));
                (better & approaching, better | approaching)
            }
            Metric::Step | Metric::AxialStep => (better, MoveMask(bits >> 6) & MoveMask::ALL),
        };
        let moves = nearer.when(distance <= left)
            | no_farther.when(distance < left)
            | MoveMask::ALL.when(distance + 1 < left);
        Some(Estimate { distance, moves })
    }
}

/// Phase two's entry. The distance is in the top 6 bits, and the other 10 say which of the phase's
/// moves lead nearer.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(transparent)]
pub struct OrderEntry(u16);

impl PhaseEntry for OrderEntry {
    fn moves(_: Metric) -> MoveMask {
        MoveMask::PHASE_TWO
    }

    #[inline(always)]
    fn new(_: Metric, distance: u8, nearer: MoveMask, _: MoveMask) -> Self {
        Self((u16::from(distance) << 10) | nearer.phase_two_bits())
    }
}

impl OrderEntry {
    /// No order is farther from the goal than this, in any metric.
    const FARTHEST: u8 = 31;

    /// What a table says to a search with `left` to spend, unless the entry is plainly damaged.
    #[inline(always)]
    pub fn read(table: &[Self], number: usize, left: u8) -> Option<Estimate> {
        let Self(bits) = *table.get(number)?;
        let distance = plausible((bits >> 10) as u8, number, Self::FARTHEST)?;
        let nearer = MoveMask::from_phase_two_bits(bits);
        let moves = nearer.when(distance <= left) | MoveMask::PHASE_TWO.when(distance < left);
        Some(Estimate { distance, moves })
    }
}

/// Entry 0 is the goal, and no other is. This catches the usual damage: zeros, ones or noise.
#[inline(always)]
fn plausible(distance: u8, number: usize, farthest: u8) -> Option<u8> {
    ((distance == 0) == (number == 0) && distance <= farthest).then_some(distance)
}
