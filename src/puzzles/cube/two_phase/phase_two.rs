//! Phase two: the shortest ways to finish from a batch of phase one's ends.

use std::sync::atomic::Ordering::Relaxed;

use super::{
    Limits, TwoPhaseSearch, found::Solutions, frontier::Frontier, node::CubeNode, roots::Root,
};
use crate::{
    model::{Shape, State},
    puzzles::cube::{
        Cube,
        coordinates::{Order, Orientation},
        cubies::{Cubies, LABELLING},
        moves::{MoveCode, MoveMask},
        tables::{Address, Pruning, TwoPhaseTables},
        trail::Trail,
    },
    search::driver::{Clock, Halt},
    simd::{self, Kernel, Lanes},
};

/// A trail also holds phase one's last move.
const LONGEST: u8 = Trail::CAPACITY - 1;

/// Buffers that one batch after another reuses.
#[derive(Default)]
pub struct Finisher {
    frontier: Frontier<Order>,
    starts: Vec<CubeNode<Order>>,
    positions: Vec<State>,
    addresses: Vec<Address>,
}

impl<G: TwoPhaseTables> TwoPhaseSearch<'_, G> {
    /// Adds the solutions that continue these ends of phase one, which all cost `spent`.
    ///
    /// The ends deepen together, so a long phase two is tried only when no end has a short one.
    pub(super) fn finish(
        &self,
        ends: &[CubeNode<Orientation>],
        spent: u8,
        finisher: &mut Finisher,
        found: &mut Solutions<'_>,
        clock: &mut Clock<'_>,
    ) -> Result<(), Halt> {
        let longest = |found: &Solutions<'_>| found.bound().saturating_sub(spent).min(LONGEST);
        self.find_starts(ends, longest(found), finisher)?;
        clock.tick(ends.len())?;

        let Finisher { frontier, starts, .. } = finisher;
        let (metric, move_tables) = (self.successors.metric, self.tables.move_tables());
        let read = |address, left| Pruning::<Order>::read(&self.tables, address, left);
        let cost = |node: &CubeNode<Order>, code: MoveCode| {
            let joins = metric.is_axial()
                && self.successors.in_phase_two_after(node.trail).joining.contains(code);
            code.cost(metric).saturating_sub(if joins { node.trail.last().cost(metric) } else { 0 })
        };
        let child = |node: &CubeNode<Order>, code: MoveCode| CubeNode {
            trail: node.trail.then(code),
            coordinates: move_tables.order_after(node.coordinates, code),
            left: node.left - cost(node, code),
            ..*node
        };
        let Some(mut length) = starts.iter().map(|start| start.left).min() else { return Ok(()) };
        while length <= longest(found) {
            let work_before = clock.work();
            let near = starts.iter().filter(|start| start.left <= length);
            frontier.stack.clear();
            frontier.stack.extend(near.map(|start| CubeNode { left: length, ..*start }));
            while length <= longest(found) && !frontier.stack.is_empty() {
                let choose = |node: &CubeNode<Order>, address| {
                    let estimate = read(address, node.left)?;
                    if estimate.distance == 0 && node.left == 0 {
                        self.record(&ends[node.start as usize], node.trail, found);
                    }
                    let affordable = |left: u8| {
                        MoveMask::costing(1, metric).when(left > 0) | MoveMask::ALL.when(left > 1)
                    };
                    let next = self.successors.in_phase_two_after(node.trail);
                    let mut moves = estimate.moves & next.paid & affordable(node.left);
                    if metric.is_axial() {
                        let left = node.left + node.trail.last().cost(metric);
                        moves =
                            moves | (read(address, left)?.moves & next.joining & affordable(left));
                        moves = moves.when(node.trail.count() < Trail::CAPACITY.into());
                    }
                    Some((moves & self.root(node).moves).when(estimate.distance > 0))
                };
                let count = frontier.expand(&self.tables, choose, child)?;
                clock.tick(count)?;
            }
            let is_slow = clock.work() - work_before > self.limits.slow_length;
            if is_slow
                && found.bound() > Limits::exhaustive(metric)
                && spent + length >= self.limits.optimal_within
            {
                found.skip_from(spent + length + 1);
                break;
            }
            length += self.successors.stride();
        }
        Ok(())
    }

    /// Finds the ends that may finish within `longest`. Each one's `left` is the least it needs.
    fn find_starts(
        &self,
        ends: &[CubeNode<Orientation>],
        longest: u8,
        Finisher { starts, positions, addresses, .. }: &mut Finisher,
    ) -> Result<(), Halt> {
        simd::dispatch(Replay { roots: &self.roots, ends, positions });
        starts.clear();
        starts.extend(ends.iter().zip(&*positions).zip(0..).map(|((end, position), start)| {
            let coordinates = Order::new(&Cubies::from_labels(position));
            CubeNode { trail: end.trail.tail(), coordinates, left: 0, view: end.view, start }
        }));
        addresses.clear();
        addresses.extend(starts.iter().map(|start| self.tables.locate(start.coordinates)));
        addresses.iter().for_each(|&address| Pruning::<Order>::prefetch(&self.tables, address));
        for (start, &address) in starts.iter_mut().zip(&*addresses) {
            start.left =
                Pruning::<Order>::read(&self.tables, address, 0).ok_or(Halt::Damaged)?.distance;
        }
        starts.retain(|start| start.left <= longest);
        Ok(())
    }

    #[cold]
    fn record(&self, end: &CubeNode<Orientation>, finish: Trail, found: &mut Solutions<'_>) {
        // Phase two's trail begins with phase one's last move.
        let turns = end.trail.turns().chain(finish.turns().skip(end.trail.tail().count()));
        let solution = self.root(end).restore(turns);
        self.has_answer.store(true, Relaxed);
        found.add(solution);
    }
}

/// Phase one does not follow the order of the pieces, so its ends are played again in full.
struct Replay<'a> {
    roots: &'a [Root],
    ends: &'a [CubeNode<Orientation>],
    /// The results, ready for [`Cubies::from_labels`].
    positions: &'a mut Vec<State>,
}

impl Kernel for Replay<'_> {
    type Output = ();

    #[inline(always)]
    fn run<L: Lanes>(self, lanes: L) {
        let (solid, labelling) = (Cube::solid(), &*LABELLING);
        self.positions.clear();
        for end in self.ends {
            let mut position = lanes.load(&self.roots[usize::from(end.view)].position);
            for turn in end.trail.turns() {
                position = lanes.shuffle(position, solid.shuffle(turn));
            }
            self.positions.push(State(lanes.store(labelling.apply(lanes, &position))));
        }
    }
}
