//! The inner loop: every solution of one length that continues some openings.
//!
//! A node stays only if the table allows both its position and its inverse, which is just as far from
//! solved. The inverse is asked first, because a move played after a position comes *before* its
//! inverse, where a half turn changes no key. So one probe answers for both quarter turns of a face,
//! and for its half turn the parent's own probe does.
//!
//! Nodes are expanded in batches, and each stage starts all its reads before the next uses any.

use super::{
    key::{Change, Key},
    openings::Opening,
    table::{Probe, Reader},
};
use crate::{
    model::{Faces, Metric, Shape, State, Turn},
    puzzles::cube::{
        Cube,
        moves::{MoveCode, MoveMask},
        sequences::Nearby,
        trail::Trail,
    },
    search::{
        Task,
        driver::{Clock, Halt},
    },
    simd::{Kernel, Lanes},
};

/// How many nodes are expanded together. More hide the memory's delay better, until they outgrow the cache.
const BATCH: usize = 64;

#[derive(Clone, Copy)]
struct Node {
    position: State,
    trail: Trail,
    key: Key,
    inverse: Located,
    /// The faces that may turn next.
    next: Faces,
    /// The opening that its trail continues.
    opening: usize,
}

/// A key, and where the table has it.
#[derive(Clone, Copy, Default)]
struct Located {
    key: Key,
    probe: Probe,
}

/// One thread's buffers.
#[derive(Default)]
pub struct Worker {
    /// The nodes that wait, by the length that they have left.
    levels: Vec<Vec<Node>>,
    batch: Vec<Node>,
    /// The inverses after a quarter turn of each face.
    by_face: [Candidates; 6],
    /// The positions after each move.
    by_move: [Candidates; MoveCode::COUNT],
}

/// Some nodes of a batch, by their places in it.
#[derive(Clone, Copy)]
struct Places {
    places: [u8; BATCH],
    count: usize,
}

impl Places {
    /// Chooses without a branch, since no processor could guess.
    #[inline(always)]
    fn among(places: impl Iterator<Item = usize>, is_chosen: impl Fn(usize) -> bool) -> Self {
        let mut chosen = Self { places: [0; BATCH], count: 0 };
        for place in places {
            chosen.places[chosen.count % BATCH] = place as u8;
            chosen.count += usize::from(is_chosen(place));
        }
        chosen
    }

    #[inline(always)]
    fn iter(&self) -> impl Iterator<Item = usize> {
        self.places[..self.count].iter().map(|&place| usize::from(place) % BATCH)
    }
}

/// What one move makes of the keys of some nodes of a batch.
struct Candidates {
    parents: Places,
    /// By the parent's place.
    keys: [Located; BATCH],
}

impl Default for Candidates {
    fn default() -> Self {
        Self { parents: Places::among(0..0, |_| false), keys: [Located::default(); BATCH] }
    }
}

impl Candidates {
    /// Works out each parent's new key, and starts its probe.
    #[inline(always)]
    fn ask(&mut self, filter: &Reader<'_>, parents: Places, key_of: impl Fn(usize) -> Key) {
        for parent in parents.iter() {
            self.keys[parent].key = key_of(parent);
            filter.prepare(self.keys[parent].key);
        }
        for parent in parents.iter() {
            self.keys[parent].probe = filter.locate(self.keys[parent].key);
        }
        // A prefetch that misses the TLB holds up all behind it, so only those in a short loop overlap.
        for parent in parents.iter() {
            filter.prefetch(self.keys[parent].probe);
        }
        self.parents = parents;
    }

    /// The parents whose new keys may be within a distance.
    #[inline(always)]
    fn within(&self, filter: &Reader<'_>, distance: u8) -> Places {
        let is_near = filter.within(distance);
        Places::among(self.parents.iter(), |parent| is_near(self.keys[parent].probe))
    }
}

/// The search below some openings. It stops once it has as many solutions as the task wants.
pub struct Descent<'a, 'b> {
    pub filter: Reader<'a>,
    pub metric: Metric,
    pub faces: Faces,
    pub task: &'a Task<'a>,
    pub openings: &'a [Opening],
    pub length: u8,
    pub solutions: &'a mut Vec<Vec<Turn>>,
    pub worker: &'a mut Worker,
    pub clock: &'a mut Clock<'b>,
}

impl Kernel for Descent<'_, '_> {
    type Output = Result<(), Halt>;

    #[inline(always)]
    fn run<L: Lanes>(mut self, lanes: L) -> Self::Output {
        self.clock.poll()?;
        self.begin()?;
        let (near, mut arrivals) = (Nearby::radius(self.metric), 0);
        while self.solutions.len() < self.task.solutions
            && let Some(left) = self.take_batch()
        {
            let batch = &mut self.worker.batch;
            if left <= near {
                arrivals += batch.len();
                if arrivals > Nearby::CROWD {
                    batch.retain(|node| Nearby::get(self.metric).may_hold(&node.position));
                }
            }
            if left == 0 {
                let solved = batch.iter().filter(|node| node.position == Cube::solid().solved());
                let turns = |node: &Node| {
                    self.openings[node.opening].trail.turns().chain(node.trail.turns())
                };
                self.solutions.extend(solved.map(|node| Cube::solid().merged(turns(node))));
            } else {
                let probes = self.ask_inverses() + self.ask_positions(left);
                self.add_children(lanes, left);
                self.clock.tick(probes)?;
            }
        }
        Ok(())
    }
}

impl Descent<'_, '_> {
    fn begin(&mut self) -> Result<(), Halt> {
        let (solid, levels) = (Cube::solid(), &mut self.worker.levels);
        levels.iter_mut().for_each(Vec::clear);
        levels.resize_with(usize::from(self.length) + 1, Vec::new);
        // The most promising goes on top.
        for (opening, &Opening { trail, next, .. }) in self.openings.iter().enumerate().rev() {
            let turns = Vec::from_iter(trail.turns());
            let left = self.length - solid.length(&turns, self.metric) as u8;
            if left > Trail::CAPACITY {
                return Err(Halt::OutOfWork);
            }
            let position = solid.play(&self.task.position, &turns);
            let [key, inverse] = Key::both(&position);
            let inverse = Located { key: inverse, probe: self.filter.locate(inverse) };
            let root = Node { position, trail: Trail::EMPTY, key, inverse, next, opening };
            levels[usize::from(left)].push(root);
        }
        Ok(())
    }

    /// Takes nodes of the deepest level that has a whole batch, or else of the highest that has any.
    /// Returns the length that they have left.
    fn take_batch(&mut self) -> Option<u8> {
        let Worker { levels, batch, .. } = self.worker;
        let full = levels.iter().position(|level| level.len() >= BATCH);
        let left = full.or_else(|| levels.iter().rposition(|level| !level.is_empty()))?;
        let rest = levels[left].len().saturating_sub(BATCH);
        batch.clear();
        batch.extend_from_slice(&levels[left][rest..]);
        levels[left].truncate(rest);
        Some(left as u8)
    }

    /// Starts a probe for the inverse after a quarter turn of each face. Returns how many.
    #[inline(always)]
    fn ask_inverses(&mut self) -> usize {
        let Worker { batch, by_face, .. } = self.worker;
        for ((face, candidates), [_, change]) in (0..).zip(&mut *by_face).zip(Change::all()) {
            let parents = Places::among(0..batch.len(), |place| batch[place].next.contains(face));
            candidates.ask(&self.filter, parents, |place| {
                change.apply(batch[place].inverse.key, &batch[place].position)
            });
        }
        by_face.iter().map(|candidates| candidates.parents.count).sum()
    }

    /// Starts a probe for the position after each move whose inverse may be near enough. Returns how many.
    #[inline(always)]
    fn ask_positions(&mut self, left: u8) -> usize {
        let (filter, Worker { batch, by_face, by_move, .. }) = (&self.filter, &mut *self.worker);
        let after_half_turn = left.checked_sub(if self.metric == Metric::Step { 2 } else { 1 });
        let is_near = filter.within(after_half_turn.unwrap_or(0));
        let may_half_turn = Places::among(0..batch.len(), |place| {
            after_half_turn.is_some() & is_near(batch[place].inverse.probe)
        });
        for (face, inverses) in (0..).zip(by_face) {
            let quarter = inverses.within(filter, left - 1);
            let half =
                Places::among(may_half_turn.iter(), |place| batch[place].next.contains(face));
            for (amount, parents) in (1..).zip([quarter, half, quarter]) {
                let code = MoveCode::new(Turn { face: face.into(), amount });
                let ([change, _], candidates) =
                    (&Change::all()[code.index()], &mut by_move[code.index()]);
                let key_of = |place: usize| change.apply(batch[place].key, &batch[place].position);
                if left.saturating_sub(code.cost(self.metric)) <= filter.radius {
                    candidates.ask(filter, parents, key_of);
                } else {
                    // The table has nothing to say so far out, and any probe will do.
                    for parent in parents.iter() {
                        candidates.keys[parent] =
                            Located { key: key_of(parent), ..Located::default() };
                    }
                    candidates.parents = parents;
                }
            }
        }
        by_move.iter().map(|candidates| candidates.parents.count).sum()
    }

    #[inline(always)]
    fn add_children<L: Lanes>(&mut self, lanes: L, left: u8) {
        let (solid, Worker { levels, batch, by_face, by_move }) =
            (Cube::solid(), &mut *self.worker);
        for (code, candidates) in MoveMask::ALL.zip(by_move) {
            let left = left.saturating_sub(code.cost(self.metric));
            let (shuffle, next) =
                (solid.shuffle(code.turn()), self.faces - solid.bars(code.face()));
            let inverses = &by_face[usize::from(code.face())].keys;
            for parent in candidates.within(&self.filter, left).iter() {
                let Node { ref position, trail, inverse, opening, .. } = batch[parent];
                levels[usize::from(left)].push(Node {
                    position: State(lanes.store(lanes.shuffle(lanes.load(position), shuffle))),
                    trail: trail.then(code),
                    key: candidates.keys[parent].key,
                    inverse: if MoveMask::HALF_TURNS.contains(code) {
                        inverse
                    } else {
                        inverses[parent]
                    },
                    next,
                    opening,
                });
            }
        }
    }
}
