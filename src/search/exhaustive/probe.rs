//! The inner loop: all the ways to finish one opening.

use std::sync::Arc;

use crate::{
    model::{Arrangement, Code, Faces, Form, Move, MoveSet, Playable, Sequence, Turn},
    prune::hashed::{
        Keys, Marked, PruningRecipe, PruningTable, Sample, SolutionRecipe, SolutionTable,
    },
    search::driver::Halt,
    simd::{Kernel, Lanes},
    store::Recipe,
};

/// Enough look-ups at once to hide the memory's latency.
const BATCH: usize = 128;
/// A job with more solutions than this is better split, so that memory stays small.
const MOST_SOLUTIONS: usize = 4096;

/// What a job reads.
pub struct Lookups<'a> {
    pub moves: &'a MoveSet,
    /// Solutions up to this cost are stored whole.
    pub radius: u8,
    pub solutions: SolutionTable<'a>,
    /// One for each cost beyond the radius.
    pub pruning: Vec<PruningTable<'a>>,
    pub skips_idle_turns: bool,
}

/// Where a job begins.
pub struct Root {
    pub position: Arrangement,
    /// What a solution must cost from there, exactly.
    pub left: u8,
    pub barred: Faces,
}

/// What a job has found.
pub struct Endings {
    /// The canonical sequences that take its root to the goal, or `None` if they are too many.
    pub all: Option<Vec<Vec<Turn>>>,
    pub look_ups: u64,
}

/// All that the search does with its keys. One call is a whole job, so it costs nothing to be dynamic.
pub trait Prober: Send + Sync {
    fn solution_recipe(&self, radius: u8) -> Box<dyn Recipe>;
    fn pruning_recipe(&self, radius: u8, kibibytes: u32) -> Box<dyn Recipe>;
    fn sample(&self, radius: u8) -> Sample;
    fn probe(&self, tables: &Lookups<'_>, root: &Root) -> Result<Endings, Halt>;
}

impl<K: Keys> Prober for Arc<K> {
    fn solution_recipe(&self, radius: u8) -> Box<dyn Recipe> {
        Box::new(SolutionRecipe::new(self.clone(), radius, None))
    }

    fn pruning_recipe(&self, radius: u8, kibibytes: u32) -> Box<dyn Recipe> {
        Box::new(PruningRecipe { keys: self.clone(), radius, kibibytes })
    }

    fn sample(&self, radius: u8) -> Sample {
        Sample::new(&**self, radius)
    }

    fn probe(&self, tables: &Lookups<'_>, root: &Root) -> Result<Endings, Halt> {
        let (position, path) = (self.cosets().form.state(&root.position), Sequence::EMPTY);
        let root = Node { position, path, left: root.left, barred: root.barred };
        self.cosets().dispatch(Probe { keys: &**self, tables, root })
    }
}

/// A position on the way forwards.
struct Node<F: Form> {
    position: F::State,
    /// The moves since its job began.
    path: Sequence,
    left: u8,
    barred: Faces,
}

/// A look-up in waiting. Few pass, so it only says how to make its node again.
#[derive(Clone, Copy)]
struct Ticket {
    key: u64,
    parent: u32,
    code: Code,
    left: u8,
}

struct Probe<'a, K: Keys> {
    keys: &'a K,
    tables: &'a Lookups<'a>,
    root: Node<K::Form>,
}

impl<F: Form, K: Keys<Form = F>> Kernel for Probe<'_, K> {
    type Output = Result<Endings, Halt>;

    #[inline(always)]
    fn run<L: Lanes>(self, lanes: L) -> Self::Output {
        let Self { keys, tables, root } = self;
        let &Lookups { radius, solutions, ref pruning, skips_idle_turns, .. } = tables;
        let (moves, horizon) = (&keys.cosets().moves, radius + pruning.len() as u8);
        let (mut found, mut read, mut look_ups) = (Vec::new(), K::Scratch::default(), 0);
        if root.left <= radius {
            let source = keys.source(lanes, F::load(lanes, &root.position));
            let key = keys.key(lanes, keys.read(lanes, &source, &mut read));
            finish(lanes, keys, tables, (&root, key), &mut found)?;
            return Ok(Endings { all: Some(found), look_ups: 1 });
        }
        let (mut open, mut parents) = (vec![root], Vec::new());
        let mut tickets = Vec::with_capacity(2 * BATCH);
        while !open.is_empty() {
            parents.clear();
            tickets.clear();
            while tickets.len() < BATCH
                && let Some(node) = open.pop()
            {
                let source = keys.source(lanes, F::load(lanes, &node.position));
                let here = keys.read(lanes, &source, &mut read);
                let (parent, waiting) = (parents.len() as u32, tickets.len());
                for face in moves.allowed(node.barred) {
                    let children = keys.children(lanes, &source, &mut read, face);
                    if skips_idle_turns
                        && keys.is_same_coset(
                            lanes,
                            here,
                            keys.child(lanes, &children, &read, &face[0]),
                        )
                    {
                        continue;
                    }
                    for next in face {
                        let Some(left) = node.left.checked_sub(next.cost) else { continue };
                        if left > horizon {
                            open.push(node.child(lanes, moves, next));
                            continue;
                        }
                        let (digest, key) = (keys.child(lanes, &children, &read, next), 0);
                        let mut ticket = Ticket { key, parent, code: next.code, left };
                        if left > radius {
                            ticket.key = keys.symmetric_key(lanes, digest);
                            pruning[usize::from(left - radius - 1)].prefetch(ticket.key);
                        } else {
                            ticket.key = keys.key(lanes, digest);
                            solutions.prefetch(ticket.key);
                        }
                        tickets.push(ticket);
                    }
                }
                if tickets.len() > waiting {
                    parents.push(node);
                }
            }
            look_ups += tickets.len() as u64;
            for &Ticket { key, parent, code, left } in &tickets {
                let (parent, next) = (&parents[parent as usize], &moves.moves()[usize::from(code)]);
                if left > radius {
                    if pruning[usize::from(left - radius - 1)].may_hold(key) {
                        open.push(parent.child(lanes, moves, next));
                    }
                } else if solutions.may_hold(key) {
                    finish(
                        lanes,
                        keys,
                        tables,
                        (&parent.child(lanes, moves, next), key),
                        &mut found,
                    )?;
                    if found.len() > MOST_SOLUTIONS {
                        return Ok(Endings { all: None, look_ups });
                    }
                }
            }
        }
        Ok(Endings { all: Some(found), look_ups })
    }
}

impl<F: Form> Node<F> {
    #[inline(always)]
    fn child<L: Lanes>(&self, lanes: L, moves: &MoveSet<F>, next: &Move<F>) -> Self {
        let position = F::shuffle(lanes, &F::load(lanes, &self.position), &next.after);
        Self {
            position: F::store(lanes, position),
            path: moves.push(self.path, next.code),
            left: self.left - next.cost,
            barred: next.barred_after(self.barred),
        }
    }
}

/// Adds the node's path, with each stored solution that ends it.
#[inline(always)]
fn finish<F: Form, L: Lanes>(
    lanes: L,
    keys: &impl Keys<Form = F>,
    tables: &Lookups<'_>,
    (node, key): (&Node<F>, u64),
    found: &mut Vec<Vec<Turn>>,
) -> Result<(), Halt> {
    let (cosets, plain) = (keys.cosets(), tables.moves);
    let bucket = tables.solutions.bucket(key).ok_or(Halt::Damaged)?;
    let first = bucket.partition_point(|stored| stored.cost() < node.left);
    for stored in bucket[first..].iter().take_while(|stored| stored.cost() == node.left) {
        if !stored.may_solve(key) {
            continue;
        }
        let end = cosets.moves.play_after(lanes, F::load(lanes, &node.position), stored.sequence());
        if cosets.goal.is_reached(lanes, &end) {
            let ending = plain.canonical(plain.turns(stored.sequence()).rev().collect());
            // Unless the whole is canonical, another path spells the same solution.
            if may_follow(plain, node.barred, &ending) {
                found.push(plain.turns(node.path).chain(ending).collect());
            }
        }
    }
    Ok(())
}

fn may_follow(moves: &MoveSet, mut barred: Faces, turns: &[Turn]) -> bool {
    for next in turns.iter().filter_map(|&turn| moves.get(turn)) {
        if barred.meets(next.bit) {
            return false;
        }
        barred = next.barred_after(barred);
    }
    true
}
