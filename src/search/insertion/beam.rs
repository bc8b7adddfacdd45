//! The beam search that inserts cycles, one more into each sequence at every level.

use std::{cmp::Reverse, sync::Arc};

use rayon::prelude::*;

use super::{
    Insertions, Orbit,
    choices::{CYCLE, Choice, PIECE},
};
use crate::{
    base::{Seen, random::generator},
    model::{Arrangement, Turn},
    prune::cycles::{Cycle, Word},
    search::{Task, driver::Halt},
};

/// The most cycles that are tried for one sequence, and the least if work is short.
const MOST_CHOICES: usize = 300;
const LEAST_CHOICES: usize = 24;
/// However little work there is, so many cycles and points are tried together.
const LEAST_TRIALS: usize = 3_000;
/// The work of trying one cycle at one point, and of seeing how one word cancels there.
const TRIAL_WORK: usize = 25;
const WORD_WORK: usize = 50;
/// The work of listing one choice.
const CHOICE_WORK: usize = 200;
/// What a piece that is not yet home is expected to add, as a multiple of its orbit's [price](Orbit::price).
const PIECE_PRICE: f32 = 2.0;
/// One sequence has at most so many children in a level.
const MOST_CHILDREN: usize = 24;

/// A sequence, and what it leaves unsolved.
#[derive(Clone)]
struct Node {
    turns: Vec<Turn>,
    length: i32,
    /// What each orbit shows at the end. Nodes share those that they have not changed.
    shown: Vec<Arc<[u16]>>,
    /// By orbit.
    distances: Vec<i32>,
    /// The sum of a hash for each orbit.
    key: u64,
}

/// One cycle at its best point in a node's sequence.
#[derive(Clone, Copy)]
struct Insertion<'a> {
    parent: usize,
    orbit: usize,
    /// As it changes the look at the end, and as it is made at its point.
    cycle: Cycle,
    made: Cycle,
    point: usize,
    /// With none, the table gives a sequence.
    word: Option<&'a Word>,
    added: i32,
    /// About how long the solution will be.
    estimate: f32,
}

impl Insertions {
    /// The shortest solutions that so much work makes of some skeletons.
    pub(super) fn insert(
        &self,
        task: &Task<'_, ()>,
        (look, skeletons): (&Arrangement, Vec<Vec<Turn>>),
        (mut work, seed): (f64, u64),
    ) -> Result<Vec<Vec<Turn>>, Halt> {
        let mut level = Vec::from_iter(skeletons.into_iter().map(|turns| self.root(look, turns)));
        let mut solved = Vec::<Node>::new();
        // Any two levels bring some piece home, so this limit is never reached.
        for depth in 0..2 * look.len() as u64 + 2 {
            solved.extend(level.extract_if(.., |node| node.distances.iter().all(|&it| it == 0)));
            solved.sort_by_key(|node| node.length);
            solved.truncate(task.solutions);
            let Some(best) = level.first() else { break };
            // The last cycles of an orbit have the fewest choices, so they wait for the longest sequence.
            let orbit = best.farthest_orbit();
            let levels = best.distances.iter().map(|&it| (it + CYCLE - 1) / CYCLE).sum::<i32>();
            let allowance = work.max(0.0) / f64::from(levels);

            // One node may take twice its part, as others take less.
            let each = (allowance / level.len() as f64 * 2.0) as usize;
            let expand = |(index, node): (usize, &Node)| {
                let orbit = if node.distances[orbit] > 0 { orbit } else { node.farthest_orbit() };
                let seed = seed ^ (depth << 40) ^ ((index as u64) << 16);
                task.stop.check().map(|()| self.insertions((index, node), orbit, (each, seed)))
            };
            let found: Vec<_> = match task.parallel && level.len() > 1 {
                true => level.par_iter().enumerate().map(expand).collect::<Result<_, _>>()?,
                false => level.iter().enumerate().map(expand).collect::<Result<_, _>>()?,
            };
            let spent = found.iter().map(|(_, work)| *work as f64).sum::<f64>();
            work -= spent;
            let affordable = (allowance * level.len() as f64 / spent) as u64;
            let in_memory = task.free_bytes() / (2 * best.bytes());
            let width = (affordable.min(in_memory) as usize).max(task.solutions);
            let insertions = found.into_iter().flat_map(|(insertions, _)| insertions);
            level = self.children(&level, insertions.collect(), width);
        }
        Ok(solved.into_iter().map(|node| node.turns).collect())
    }

    fn root(&self, look: &Arrangement, turns: Vec<Turn>) -> Node {
        let end = self.moves.model.play(look, &turns);
        let shown = Vec::from_iter(self.orbits.iter().map(|orbit| orbit.shown(&end).into()));
        let distances = self
            .orbits
            .iter()
            .zip(&shown)
            .map(|(orbit, shown): (_, &Arc<[u16]>)| orbit.distance(shown))
            .collect();
        let key =
            (0..).zip(&shown).map(|(orbit, shown)| key(orbit, shown)).fold(0, u64::wrapping_add);
        Node { length: self.costs.of_all(&turns), turns, shown, distances, key }
    }

    /// The best few insertions into one sequence, for one orbit, and the work that they took to find.
    fn insertions(
        &self,
        (parent, node): (usize, &Node),
        number: usize,
        (allowance, seed): (usize, u64),
    ) -> (Vec<Insertion<'_>>, usize) {
        let (orbit, random) = (&self.orbits[number], &mut generator(seed));
        let trials = LEAST_TRIALS.max(allowance / (2 * TRIAL_WORK));
        let most = (trials / LEAST_CHOICES).clamp(LEAST_CHOICES, MOST_CHOICES);
        let choices = orbit.choices(&node.shown[number], most, random);
        let price = |orbit: &Orbit| PIECE_PRICE * orbit.price() / PIECE as f32;
        let to_come: f32 =
            self.orbits.iter().zip(&node.distances).map(|(it, &far)| price(it) * far as f32).sum();
        let start = |&(cycle, gain): &Choice| Insertion {
            parent,
            orbit: number,
            cycle,
            made: cycle,
            point: node.turns.len(),
            word: None,
            added: i32::MAX,
            estimate: node.length as f32 + to_come - price(orbit) * gain as f32,
        };
        let mut best = Vec::from_iter(choices.iter().map(start));
        let mut work = CHOICE_WORK * best.len() + 4 * node.turns.len() + 8 * self.orbits.len();

        // For each of the orbit's places at the end, where the piece that is bound for it lies at this point.
        let mut lies_at = Vec::from_iter(0..orbit.colours.len() as u16);
        let mut points_left = trials / best.len().max(1);
        for point in (0..=node.turns.len()).rev() {
            let effect = point.checked_sub(1).map(|last| orbit.effect(node.turns[last]));
            if let Some(None) = effect {
                continue;
            }
            work += self.try_at((orbit, &lies_at), node.turns.split_at(point), &mut best);
            let Some(Some(effect)) = effect.filter(|_| points_left > 0) else { break };
            lies_at.iter_mut().for_each(|spot| *spot = effect.at(*spot));
            (points_left, work) = (points_left - 1, work + lies_at.len());
        }
        best.iter_mut().for_each(|it| it.estimate += it.added as f32);
        best.sort_by(|a, b| a.estimate.total_cmp(&b.estimate));
        best.truncate(MOST_CHILDREN);
        (best, work)
    }

    /// Tries each cycle between some turns and the rest, and returns the work.
    fn try_at<'a>(
        &self,
        (orbit, lies_at): (&'a Orbit, &[u16]),
        (before, after): (&[Turn], &[Turn]),
        best: &mut [Insertion<'a>],
    ) -> usize {
        // A word that cancels on its right is another, begun elsewhere, that cancels on its left.
        let model = &*self.moves.model;
        let commutes = |turn: &&Turn| {
            before.last().is_some_and(|last| last == *turn || model.commute(*last, **turn))
        };
        let exposed = before.iter().rev().take_while(commutes);
        let exposed = exposed.fold(0, |bits, turn| bits | orbit.faces[usize::from(turn.face)].0);
        let mut work = TRIAL_WORK * best.len();
        for known in best {
            let made = known.cycle.map(|sticker| lies_at[usize::from(sticker)]);
            let (cost, words) = orbit.table.look_up(made);
            if (cost as i32) < known.added {
                *known = Insertion {
                    made,
                    point: before.len(),
                    word: None,
                    added: cost as i32,
                    ..*known
                };
            }
            for word in words.iter().filter(|word| word.heads & exposed != 0) {
                let turn = |&letter: &u16| orbit.turns[usize::from(letter)];
                let (left, joined) =
                    self.costs.saving(word.letters.iter().map(turn), before.iter().rev());
                let (right, _) =
                    self.costs.saving(word.letters[joined..].iter().rev().map(turn), after.iter());
                let added = word.cost as i32 - left - right;
                if added < known.added {
                    *known =
                        Insertion { made, point: before.len(), word: Some(word), added, ..*known };
                }
                work += WORD_WORK;
            }
        }
        work
    }

    /// The next level: the best so many that leave different looks.
    fn children(
        &self,
        level: &[Node],
        mut insertions: Vec<Insertion<'_>>,
        width: usize,
    ) -> Vec<Node> {
        insertions.sort_by(|a, b| a.estimate.total_cmp(&b.estimate));
        let (model, mut seen) = (&*self.moves.model, Seen::default());
        let child =
            |&Insertion { parent, orbit: number, cycle, made, point, word, .. }: &Insertion<'_>| {
                let (parent, orbit) = (&level[parent], &self.orbits[number]);
                let mut shown = parent.shown[number].to_vec();
                orbit.play(&mut shown, cycle);
                let key = parent
                    .key
                    .wrapping_sub(key(number, &parent.shown[number]))
                    .wrapping_add(key(number, &shown));
                let distance = orbit.distance(&shown);
                // Solutions all leave the same look, and so do the sequences just before them. Those may all stay.
                let left =
                    parent.distances.iter().sum::<i32>() - parent.distances[number] + distance;
                if left > 2 * CYCLE && !seen.insert(key) {
                    return None;
                }
                let letters =
                    word.map(|word| word.letters.to_vec()).or_else(|| orbit.table.letters(made))?;
                let mut turns = Vec::with_capacity(parent.turns.len() + letters.len());
                turns.extend_from_slice(&parent.turns[..point]);
                model.append(
                    &mut turns,
                    letters.iter().map(|&letter| orbit.turns[usize::from(letter)]),
                );
                model.append(&mut turns, parent.turns[point..].iter().copied());
                let (all, distances) = (parent.shown.clone(), parent.distances.clone());
                let mut node =
                    Node { length: self.costs.of_all(&turns), turns, shown: all, distances, key };
                (node.shown[number], node.distances[number]) = (shown.into(), distance);
                Some(node)
            };
        insertions.iter().filter_map(child).take(width).collect()
    }
}

impl Node {
    fn farthest_orbit(&self) -> usize {
        (0..self.distances.len()).min_by_key(|&orbit| Reverse(self.distances[orbit])).unwrap_or(0)
    }

    /// With its children's insertions. It counts the same on every machine.
    fn bytes(&self) -> u64 {
        (4 * self.turns.len() + 24 * self.shown.len() + 64 * MOST_CHILDREN) as u64
    }
}

fn key(orbit: usize, shown: &[u16]) -> u64 {
    Arrangement::from_iter([orbit as u16].iter().chain(shown).copied()).key()
}
