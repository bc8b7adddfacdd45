//! Optimal solutions for nearly solved positions: IDA* over all twelve faces.
//!
//! Far from the end of a sequence it is pruned by broken [bonds](super::bonds). Those say little about
//! a position such as two flipped edges, so the last few turns have pruning tables too.

use std::{
    borrow::Cow,
    sync::{Arc, OnceLock},
};

use super::{
    SOLID,
    bonds::{self, Bonds},
};
use crate::{
    model::{Faces, Metric, Packed, Sequence, State},
    prune::hashed::{Colours, Cosets, Keys, Marked, PruningRecipe, PruningTable},
    search::{
        Task,
        driver::{Clock, Halt, Shortlist},
    },
    simd::{self, Kernel, Lanes},
    store::{Recipe, Table},
};

/// The radius of the smallest pruning table. Nearer than that, bonds prune well enough.
const FIRST_RADIUS: u8 = 3;

pub struct OptimalPlan {
    /// The tables do not tell twins apart, so they serve six colours as well as twelve.
    keys: Arc<Colours>,
    /// The size in KiB of the table for each radius.
    pruning: &'static [u32],
}

impl OptimalPlan {
    pub fn new(pruning: &'static [u32]) -> Self {
        let (moves, twins) = (SOLID.moves(SOLID.faces(), Metric::Turn), SOLID.twin_swaps());
        let (colours, name) =
            (SOLID.colours_with(&twins), "megaminx-turn-all-to-six-colours".into());
        let cosets = Cosets::<Packed>::new(SOLID.form(), &moves, &colours, name);
        Self { keys: Arc::new(Colours::new(cosets.into())), pruning }
    }

    pub fn recipes(&self) -> impl ExactSizeIterator<Item = Box<dyn Recipe>> {
        self.pruning.iter().enumerate().map(|(index, &kibibytes)| {
            let (keys, radius) = (self.keys.clone(), FIRST_RADIUS + index as u8);
            Box::new(PruningRecipe { keys, radius, kibibytes }) as _
        })
    }

    pub fn open(&self, tables: Vec<Table>) -> Optimal {
        let tables = tables.into_iter().map(|table| (table, OnceLock::new())).collect();
        let twin_swaps = SOLID.twin_swaps();
        let bonds = [None, Some(&twin_swaps)].map(Bonds::new);
        Optimal { keys: self.keys.clone(), tables, twin_swaps, bonds }
    }
}

pub struct Optimal {
    keys: Arc<Colours>,
    /// A proof rests on these, so each is verified before its first use.
    tables: Vec<(Table, OnceLock<bool>)>,
    twin_swaps: State,
    /// With twelve colours, and with six.
    bonds: [Bonds; 2],
}

impl Optimal {
    /// The bonds as the task's colours show them.
    pub fn bonds(&self, task: &Task<'_>) -> Cow<'_, Bonds> {
        match &task.twins {
            None => Cow::Borrowed(&self.bonds[0]),
            Some(twins) if *twins == self.twin_swaps => Cow::Borrowed(&self.bonds[1]),
            Some(twins) => Cow::Owned(Bonds::new(Some(twins))),
        }
    }

    /// Adds every solution of exactly that many turns which the list has room for.
    pub fn exhaust(
        &self,
        task: &Task<'_>,
        turns: u8,
        metric: Metric,
        found: &mut Shortlist<'_>,
    ) -> Result<(), Halt> {
        let bonds = &*self.bonds(task);
        if bonds.count(&task.position) + bonds::PER_TURN * u32::from(turns) < bonds::ALL {
            return Ok(());
        }
        // On the way to a pattern of six colours, other edges are twins than the tables take for such.
        let may_prune = task.twins.is_none_or(|twins| twins == self.twin_swaps);
        let mut pruning = Vec::new();
        for ((table, is_intact), radius) in self.tables.iter().zip(FIRST_RADIUS..) {
            // A table is not worth verifying for a search that would ask it little.
            if may_prune && radius + 2 <= turns {
                if !is_intact.get_or_init(|| table.is_intact()) {
                    return Err(Halt::Damaged);
                }
                pruning.push(PruningTable::new(table.bytes()));
            }
        }
        let (keys, pruning) = (&*self.keys, &pruning[..]);
        simd::dispatch(Exhaust { keys, pruning, bonds, task, turns, metric, found })
    }
}

struct Exhaust<'a, 'f> {
    keys: &'a Colours,
    pruning: &'a [PruningTable<'a>],
    bonds: &'a Bonds,
    task: &'a Task<'a>,
    turns: u8,
    metric: Metric,
    found: &'a mut Shortlist<'f>,
}

/// The first turns of a sequence, and where they lead.
#[derive(Clone, Copy)]
struct Prefix {
    position: State,
    sequence: Sequence,
    length: u8,
    turns_left: u8,
    barred: Faces,
}

impl Kernel for Exhaust<'_, '_> {
    type Output = Result<(), Halt>;

    #[inline(always)]
    fn run<L: Lanes>(self, lanes: L) -> Self::Output {
        let Self { keys, pruning, bonds, task, turns, metric, found } = self;
        let (moves, order) = (&keys.cosets().moves, SOLID.order());
        let mut open = vec![Prefix {
            position: task.position,
            sequence: Sequence::EMPTY,
            length: 0,
            turns_left: turns,
            barred: Faces::NONE,
        }];
        let (mut clock, mut bound) =
            (Clock::new(task.stop, u64::MAX), found.bound(task.max_length));
        let mut children = Vec::new();
        while let Some(prefix) = open.pop() {
            clock.tick(1)?;
            let position = lanes.load(&prefix.position);
            let mendable = bonds::PER_TURN * u32::from(prefix.turns_left);
            if u32::from(prefix.length + prefix.turns_left) > bound
                || bonds.intact(lanes, position) + mendable < bonds::ALL
            {
                continue;
            }
            let Some(turns_left) = prefix.turns_left.checked_sub(1) else {
                if bonds.solved.is_reached(lanes, &position) {
                    found.add(moves.turns(prefix.sequence).collect());
                    bound = found.bound(task.max_length);
                }
                continue;
            };
            let table = pruning.get(usize::from(turns_left.wrapping_sub(FIRST_RADIUS)));
            children.clear();
            for of_face in moves.allowed(prefix.barred) {
                for next in of_face {
                    let child = lanes.shuffle(position, &next.after);
                    children.push((
                        next,
                        if table.is_some() { keys.symmetric_key(lanes, child) } else { 0 },
                    ));
                }
            }
            if let Some(table) = table {
                children.iter().for_each(|&(_, key)| table.prefetch(key));
                children.retain(|&(_, key)| table.may_hold(key));
            }
            for &(next, _) in &children {
                open.push(Prefix {
                    position: State(lanes.store(lanes.shuffle(position, &next.after))),
                    sequence: moves.push(prefix.sequence, next.code),
                    length: prefix.length + next.turn.cost(order, metric),
                    turns_left,
                    barred: next.barred_after(prefix.barred),
                });
            }
        }
        Ok(())
    }
}
