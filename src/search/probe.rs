//! The inner loop: a depth-first search from a run of candidates, with its look-ups batched.
//!
//! A table probe waits a hundred nanoseconds for memory, unless it was prefetched. So a node never
//! reads a table at once: it prefetches and joins a queue, and queues are emptied hundreds at a time.

use std::ops::Range;

use super::{
    alphabet::Word,
    ball::Ball,
    candidates::{Candidates, Start, Step},
    endings::{Endings, Entry},
    phase::Phase,
    quota::Quota,
};
use crate::{
    engine::Failure,
    puzzle::{Faces, Pieces},
    simd::{Kernel, Lanes, prefetch},
};

const BATCH: usize = 128;
/// How many nodes are expanded between two looks at the clock.
const POLL_INTERVAL: u32 = 1 << 13;

/// Some candidates of one length, in some of their views.
#[derive(Clone)]
pub struct Job<'a> {
    pub members: &'a [u32],
    pub length: u8,
    pub views: Range<usize>,
    /// The dearest lead to try.
    pub lead_cost: u8,
}

#[derive(Clone, Copy)]
struct Node {
    position: Pieces,
    /// The key under which it is queued.
    key: u64,
    path: Word,
    start: Start,
    /// The index of its start's partner.
    partner: u32,
    length: u8,
    /// A shorter ending would have been found whole, by an ancestor.
    shortest_ending: u8,
    /// Which ball it is queued for.
    ball: u8,
    barred: Faces,
    /// The faces whose turns could be put last in its path.
    last: Faces,
}

/// Memory that one job leaves to the next.
#[derive(Default)]
pub struct Scratch {
    pub found: Candidates,
    open: Vec<Node>,
    ball_queue: Vec<Node>,
    ending_queue: Vec<Node>,
    partners: Vec<Pieces>,
}

/// A job being done.
pub struct Probe<'a> {
    pub phase: &'a Phase,
    pub endings: Endings<'a>,
    pub balls: &'a [Ball<'a>],
    pub candidates: &'a Candidates,
    pub job: Job<'a>,
    pub quota: Quota,
    pub must_stop: &'a (dyn Fn() -> bool + Sync),
    pub scratch: &'a mut Scratch,
}

impl Kernel for Probe<'_> {
    type Output = Result<(), Failure>;

    #[inline(always)]
    fn run<L: Lanes>(mut self, lanes: L) -> Self::Output {
        let Scratch { found, open, ball_queue, ending_queue, partners } = self.scratch;
        found.clear();
        partners.clear();
        [open, ball_queue, ending_queue].into_iter().for_each(Vec::clear);

        let (mut members, mut namings) = (self.job.members.iter(), Vec::new());
        let leads = self.phase.leads_within(self.job.lead_cost);
        let mut expanded = 0;
        while !self.quota.is_closed() {
            if self.scratch.ending_queue.len() >= BATCH {
                self.read_endings(lanes)?;
            } else if self.scratch.ball_queue.len() >= BATCH {
                self.read_balls();
            } else if let Some(node) = self.scratch.open.pop() {
                self.expand(lanes, node);
                expanded += 1;
                if expanded % POLL_INTERVAL == 0 && (self.must_stop)() {
                    return Err(Failure::Cancelled);
                }
            } else if let Some(&member) = members.next() {
                self.start(lanes, member, leads, &mut namings);
            } else if !self.scratch.ball_queue.is_empty() {
                self.read_balls();
            } else {
                return self.read_endings(lanes);
            }
        }
        Ok(())
    }
}

impl Probe<'_> {
    /// Offers a candidate in each of the job's views, namings and leads.
    #[inline(always)]
    fn start<L: Lanes>(
        &mut self,
        lanes: L,
        parent: u32,
        leads: &[(Word, u8)],
        namings: &mut Vec<[Pieces; 2]>,
    ) {
        let Phase { views, twins, .. } = self.phase;
        let sides = self.both_sides(lanes, &self.candidates.positions[parent as usize]);
        let partner_sides = match self.candidates.partners.get(parent as usize) {
            Some(partner) => Some(self.both_sides(lanes, partner)),
            None => None,
        };
        for index in self.job.views.clone() {
            let view = &views.distinct[index];
            let position = view.frame.apply(lanes, sides[usize::from(view.inverted)]);
            for (lead, &(word, cost)) in (0..).zip(leads) {
                let (start, length) =
                    (Start { parent, lead, view: index as u8 }, self.job.length + cost);
                if length >= self.quota.bound() {
                    break;
                }
                let position = self.play_before(lanes, word, position);
                let Some(partner_sides) = partner_sides else {
                    self.offer(lanes, position, Node::root(start, length, 0));
                    continue;
                };
                let partner = view.frame.apply(lanes, partner_sides[usize::from(view.inverted)]);
                let partner = self.play_before(lanes, word, partner);
                twins.namings(lanes.store(position), lanes.store(partner), namings);
                for [position, partner] in namings.iter() {
                    let root = Node::root(start, length, self.scratch.partners.len() as u32);
                    self.scratch.partners.push(*partner);
                    self.offer(lanes, lanes.load(position), root);
                }
            }
        }
    }

    /// A position and, if any view needs it, its inverse.
    #[inline(always)]
    fn both_sides<L: Lanes>(&self, lanes: L, position: &Pieces) -> [L::Vector; 2] {
        let (views, position) = (&self.phase.views, lanes.load(position));
        [position, if views.distinct.len() > 1 { views.inverse(lanes, position) } else { position }]
    }

    /// Sends a node on by how far it may still go: to the endings, to a ball, or out to expand.
    #[inline(always)]
    fn offer<L: Lanes>(&mut self, lanes: L, position: L::Vector, mut node: Node) {
        node.position = lanes.store(position);
        let beyond_endings = node.length + self.phase.plan.ending_radius + 2;
        let Some(ball) = self.quota.bound().checked_sub(beyond_endings) else {
            return self.queue_for_endings(lanes, position, node);
        };
        match self.balls.get(usize::from(ball)) {
            Some(filter) => {
                let key = self.phase.goal.symmetric_key(lanes, position);
                filter.prefetch(key);
                self.scratch.ball_queue.push(Node { key, ball, ..node });
            }
            None => self.scratch.open.push(node),
        }
    }

    #[inline(always)]
    fn queue_for_endings<L: Lanes>(&mut self, lanes: L, position: L::Vector, node: Node) {
        let key = self.phase.goal.key(lanes, position);
        self.endings.prefetch(key);
        self.scratch.ending_queue.push(Node { key, ..node });
    }

    #[inline(always)]
    fn expand<L: Lanes>(&mut self, lanes: L, node: Node) {
        let (alphabet, radius) = (&self.phase.goal.alphabet, self.phase.plan.ending_radius);
        let position = lanes.load(&node.position);
        if node.length + radius >= self.quota.floor() {
            self.queue_for_endings(lanes, position, node);
        }
        if node.length + radius + 1 >= self.quota.bound() || alphabet.is_full(node.path) {
            return;
        }
        for letters in alphabet.allowed(node.barred) {
            let barred = letters[0].barred_after(node.barred);
            let last = Faces::one(letters[0].turn.face) | node.last & letters[0].commuting;
            for letter in letters {
                let child = Node {
                    path: alphabet.push(node.path, letter.code),
                    length: node.length + letter.cost,
                    shortest_ending: radius + 1 - letter.cost,
                    barred,
                    last,
                    ..node
                };
                self.offer(lanes, lanes.shuffle(position, &letter.after), child);
            }
        }
    }

    #[inline(always)]
    fn read_balls(&mut self) {
        for node in self.scratch.ball_queue.drain(..) {
            if self.balls[usize::from(node.ball)].may_hold(node.key) {
                self.scratch.open.push(node);
            }
        }
    }

    #[inline(always)]
    fn read_endings<L: Lanes>(&mut self, lanes: L) -> Result<(), Failure> {
        let mut queue = std::mem::take(&mut self.scratch.ending_queue);
        for nodes in queue.chunks(2 * BATCH) {
            // Whether a key passes is a coin toss, so collect the indices without a branch.
            let (mut passed, mut count) = ([0_u8; 2 * BATCH], 0);
            for (index, node) in nodes.iter().enumerate() {
                passed[count] = index as u8;
                count += usize::from(self.endings.may_hold(node.key));
            }
            for &index in &passed[..count] {
                prefetch(
                    self.endings.bucket(nodes[usize::from(index)].key).ok_or(Failure::Damaged)?,
                    0,
                );
            }
            for &index in &passed[..count] {
                let node = &nodes[usize::from(index)];
                self.read_bucket(lanes, node, self.endings.bucket(node.key).unwrap_or_default());
            }
        }
        queue.clear();
        self.scratch.ending_queue = queue;
        Ok(())
    }

    #[inline(always)]
    fn read_bucket<L: Lanes>(&mut self, lanes: L, node: &Node, bucket: &[Entry]) {
        let shortest = node.shortest_ending.max(self.quota.floor().saturating_sub(node.length));
        for entry in bucket {
            let (ending, length) = (entry.word(), node.length.saturating_add(entry.cost()));
            if length >= self.quota.bound() {
                break;
            }
            if !entry.may_solve(node.key) || entry.cost() < shortest || !self.joins(node, ending) {
                continue;
            }
            let position = self.play_after(lanes, lanes.load(&node.position), ending);
            if !self.phase.goal.is_reached(lanes, position) {
                continue;
            }
            if let Some(partner) = self.scratch.partners.get(node.partner as usize) {
                let path = self.phase.goal.alphabet.reversed(node.path);
                let partner = self.play_after(lanes, lanes.load(partner), path);
                let partner = self.play_after(lanes, partner, ending);
                self.scratch.found.partners.push(lanes.store(partner));
            }
            self.scratch.found.positions.push(lanes.store(position));
            self.scratch.found.lengths.push(length);
            self.scratch.found.steps.push(Step { start: node.start, path: node.path, ending });
            self.quota.record(length);
        }
    }

    /// Whether the node's path and the ending are together an ending in its canonical spelling,
    /// which is canonical when read backwards. Any other spelling would be a duplicate.
    #[inline(always)]
    fn joins(&self, node: &Node, ending: Word) -> bool {
        let mut last = node.last;
        for letter in self.phase.goal.alphabet.pop_all(ending) {
            if last == Faces::NONE || last.meets(letter.bars) {
                return last == Faces::NONE;
            }
            last = last & letter.commuting;
        }
        !last.meets(self.phase.plan.kept)
    }

    #[inline(always)]
    fn play_after<L: Lanes>(&self, lanes: L, mut position: L::Vector, word: Word) -> L::Vector {
        for letter in self.phase.goal.alphabet.pop_all(word) {
            position = lanes.shuffle(position, &letter.after);
        }
        position
    }

    #[inline(always)]
    fn play_before<L: Lanes>(&self, lanes: L, lead: Word, mut position: L::Vector) -> L::Vector {
        for letter in self.phase.goal.alphabet.pop_all(lead) {
            position = lanes.relabel(position, &letter.before);
        }
        position
    }
}

impl Node {
    #[inline(always)]
    fn root(start: Start, length: u8, partner: u32) -> Self {
        Self {
            position: Pieces([0; 64]),
            key: 0,
            path: Word::EMPTY,
            start,
            partner,
            length,
            shortest_ending: 0,
            ball: 0,
            barred: Faces::NONE,
            last: Faces::NONE,
        }
    }
}
