//! Phase one: every way of a given cost into the group where phase two can finish.

use super::{TwoPhaseSearch, frontier::Frontier, node::CubeNode};
use crate::{
    puzzles::cube::{
        coordinates::Orientation,
        tables::{Pruning, TwoPhaseTables},
        trail::Trail,
    },
    search::driver::{Clock, Halt},
};

impl<G: TwoPhaseTables> TwoPhaseSearch<'_, G> {
    /// Expands the frontier until it is empty, or `reached` holds `enough` nodes that have `floor`
    /// left to spend. Those with 0 left have finished the phase.
    pub(super) fn advance(
        &self,
        frontier: &mut Frontier<Orientation, G::PhaseOneAddress>,
        floor: u8,
        enough: usize,
        reached: &mut Vec<CubeNode<Orientation>>,
        clock: &mut Clock<'_>,
    ) -> Result<(), Halt> {
        let (move_tables, is_axial) =
            (self.tables.move_tables(), self.successors.metric.is_axial());
        let read = |address, left| Pruning::<Orientation, _>::read(&self.tables, address, left);
        let is_free = |node: &CubeNode<Orientation>, code| {
            is_axial && self.successors.in_phase_one_after(node.trail).joining.contains(code)
        };
        // A node that is to be continued may yet come one nearer for nothing.
        let farthest = floor + u8::from(is_axial && floor > 0);
        let child = |node: &CubeNode<Orientation>, code| CubeNode {
            trail: node.trail.then(code),
            coordinates: move_tables.orientation_after(node.coordinates, code),
            left: node.left - u8::from(!is_free(node, code)),
            ..*node
        };
        reached.clear();
        while reached.len() < enough && !frontier.stack.is_empty() {
            let choose = |node: &CubeNode<Orientation>, address| {
                let estimate = read(address, node.left)?;
                if node.left == floor && estimate.distance <= farthest {
                    reached.push(*node);
                }
                // Two moves cannot leave the goal and come back, and to stay is phase two's work.
                let is_early = (estimate.distance == 0) & (node.left <= 2);
                let next = self.successors.in_phase_one_after(node.trail);
                let mut moves = (estimate.moves & next.paid).when((node.left > floor) & !is_early);
                if is_axial {
                    let joining = read(address, node.left + 1)?.moves & next.joining;
                    moves = moves | joining.when(node.left > floor || floor == 0);
                    moves = moves.when(node.trail.count() < Trail::CAPACITY.into());
                }
                Some(moves & self.root(node).moves)
            };
            let count = frontier.expand(&self.tables, choose, child)?;
            clock.tick(count)?;
        }
        Ok(())
    }
}
