//! The inner loop: all the ways to finish one opening.

use super::Tables;
use crate::{
    model::{Faces, Move, MoveSet, Sequence, State, Turn},
    prune::hashed::Marked,
    search::driver::Halt,
    simd::{Kernel, Lanes},
};

/// Enough look-ups at once to hide the memory's latency.
const BATCH: usize = 128;
/// A job with more solutions than this is better split, so that memory stays small.
const MOST_SOLUTIONS: usize = 4096;

/// A position on the way forwards.
#[derive(Clone, Copy)]
pub struct Node {
    pub position: State,
    /// The moves since its job began.
    pub path: Sequence,
    /// What the rest of a solution must cost, exactly.
    pub left: u8,
    pub barred: Faces,
}

/// A look-up in waiting. Few pass, so it only says how to make its node again.
#[derive(Clone, Copy)]
struct Ticket {
    key: u64,
    parent: u32,
    code: u8,
    left: u8,
}

/// The memory that a job works in.
#[derive(Default)]
pub struct Scratch {
    open: Vec<Node>,
    parents: Vec<Node>,
    tickets: Vec<Ticket>,
}

/// Gives the canonical sequences that take a node to the goal, or `None` if they are too many.
pub struct Probe<'a> {
    pub tables: &'a Tables,
    pub root: Node,
    pub skips_idle_turns: bool,
    pub scratch: &'a mut Scratch,
}

impl Kernel for Probe<'_> {
    type Output = Result<Option<Vec<Vec<Turn>>>, Halt>;

    #[inline(always)]
    fn run<L: Lanes>(self, lanes: L) -> Self::Output {
        let Self { tables, root, skips_idle_turns, scratch: Scratch { open, parents, tickets } } =
            self;
        let (cosets, radius, horizon) = (&*tables.ladder.cosets, tables.radius, tables.horizon);
        let (moves, solutions, pruning) = (&cosets.moves, tables.solutions(), tables.pruning());
        let mut found = Vec::new();
        if root.left <= radius {
            finish(lanes, tables, &root, &mut found)?;
            return Ok(Some(found));
        }
        open.clear();
        open.push(root);
        while !open.is_empty() {
            parents.clear();
            tickets.clear();
            while tickets.len() < BATCH
                && let Some(node) = open.pop()
            {
                let (position, parent) = (lanes.load(&node.position), parents.len() as u32);
                let waiting = tickets.len();
                for face in moves.allowed(node.barred) {
                    if skips_idle_turns && cosets.is_idle(lanes, position, &face[0]) {
                        continue;
                    }
                    for next in face {
                        let Some(left) = node.left.checked_sub(next.cost) else { continue };
                        if left > horizon {
                            open.push(node.child(lanes, moves, next));
                            continue;
                        }
                        let turned = lanes.shuffle(position, &next.after);
                        let key;
                        if left > radius {
                            key = cosets.pruning_key(lanes, turned);
                            pruning[usize::from(left - radius - 1)].prefetch(key);
                        } else {
                            key = cosets.key(lanes, turned);
                            solutions.prefetch(key);
                        }
                        tickets.push(Ticket { key, parent, code: next.code, left });
                    }
                }
                if tickets.len() > waiting {
                    parents.push(node);
                }
            }
            for &Ticket { key, parent, code, left } in tickets.iter() {
                let (parent, next) = (&parents[parent as usize], &moves.moves()[usize::from(code)]);
                if left > radius {
                    if pruning[usize::from(left - radius - 1)].may_hold(key) {
                        open.push(parent.child(lanes, moves, next));
                    }
                } else if solutions.may_hold(key) {
                    finish(lanes, tables, &parent.child(lanes, moves, next), &mut found)?;
                    if found.len() > MOST_SOLUTIONS {
                        return Ok(None);
                    }
                }
            }
        }
        Ok(Some(found))
    }
}

impl Node {
    #[inline(always)]
    fn child<L: Lanes>(&self, lanes: L, moves: &MoveSet, next: &Move) -> Self {
        Self {
            position: State(lanes.store(lanes.shuffle(lanes.load(&self.position), &next.after))),
            path: moves.push(self.path, next.code),
            left: self.left - next.cost,
            barred: next.barred_after(self.barred),
        }
    }
}

/// Adds the node's path, with each stored solution that ends it.
#[inline(always)]
fn finish<L: Lanes>(
    lanes: L,
    tables: &Tables,
    node: &Node,
    found: &mut Vec<Vec<Turn>>,
) -> Result<(), Halt> {
    let (cosets, position) = (&*tables.ladder.cosets, lanes.load(&node.position));
    let (moves, key) = (&cosets.moves, cosets.key(lanes, position));
    let bucket = tables.solutions().bucket(key).ok_or(Halt::Damaged)?;
    let first = bucket.partition_point(|stored| stored.cost() < node.left);
    for stored in bucket[first..].iter().take_while(|stored| stored.cost() == node.left) {
        let sequence = stored.sequence();
        if stored.may_solve(key)
            && cosets.goal.is_reached(lanes, moves.play_after(lanes, position, sequence))
        {
            let ending = cosets.definition.canonical(moves.turns(sequence).rev().collect());
            // Unless the whole is canonical, another path spells the same solution.
            if may_follow(moves, node.barred, &ending) {
                found.push(moves.turns(node.path).chain(ending).collect());
            }
        }
    }
    Ok(())
}

fn may_follow(moves: &MoveSet, mut barred: Faces, turns: &[Turn]) -> bool {
    for &turn in turns {
        if barred.contains(turn.face) {
            return false;
        }
        barred = moves.moves()[usize::from(moves.code(turn))].barred_after(barred);
    }
    true
}
