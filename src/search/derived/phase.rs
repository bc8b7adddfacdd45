//! One phase: from many starts, under one rising bound on the total length, into a subgroup.
//!
//! Tokens see only colours and bonds, and those may not name the subgroup's cosets exactly. So each
//! result is played, and counts only if the subgroup's stabiliser chain can finish it.

use std::f64::consts::LOG2_10;

use super::{leg::Leg, sweep::Sweep};
use crate::{
    base::{Seen, random::generator},
    model::{
        Way,
        defined::{Arrangement, Automorphism, Power, Subgroup},
    },
    prune::defined::{Filter, FilterRecipe},
    search::driver::{Clock, Halt},
    store::Table,
};

const MOST_PREMOVES: usize = 2_000;
const MOST_NAMINGS: usize = 256;
/// A result whose lookalikes take more tries to name is passed over.
const NAMING_TRIES: usize = 400;
/// The work of making a start, and of playing a result for each of the puzzle's stickers.
const START_WORK: usize = 12;
const RESULT_WORK: usize = 2;
/// Premoves leave at least so many turns that one start in this many has a result.
const LUCK: f64 = 100.0;
/// A phase gives up after this many more digits of work than its forecast has, within these limits.
const PATIENCE: f64 = 2.7;
const LEAST_PATIENCE: f64 = 8.3;
const MOST_PATIENCE: f64 = 11.0;

/// What is put before a position to make another start of it: premoves, or other names for lookalikes.
struct Opening {
    turns: Vec<Power>,
    cost: u32,
    effect: Arrangement,
    inverse: Arrangement,
}

/// A position on the way down the chain, and the turns that led to it.
pub struct Candidate {
    pub position: Arrangement,
    pub length: u32,
    /// Among the candidates of the phase before.
    pub parent: usize,
    view: usize,
    is_inverse: bool,
    opening: usize,
    turns: Vec<Power>,
}

impl Candidate {
    pub fn first(position: Arrangement) -> Self {
        Self {
            position,
            length: 0,
            parent: 0,
            view: 0,
            is_inverse: false,
            opening: 0,
            turns: Vec::new(),
        }
    }
}

/// When a phase has done enough.
pub struct Quota {
    pub results: usize,
    /// With this much work done, any result is enough.
    pub work: u64,
    /// No result may be longer.
    pub length: u32,
}

pub struct Phase {
    pub leg: Leg,
    /// The work after which it gives up, if it has no result.
    pub patience: u64,
    table: Table,
    subgroup: Subgroup,
    /// One for each subgroup that is an image of the target.
    views: Vec<Automorphism>,
    /// Cheapest first. The first does nothing.
    openings: Vec<Opening>,
}

impl Phase {
    /// `symmetries` are the whole puzzle's, and the first is the identity.
    pub fn new(leg: Leg, table: Table, symmetries: &[Automorphism]) -> Self {
        let (moves, target) = (&leg.recipe.moves, &leg.target);
        let mechanism = &moves.mechanism;
        let subgroup =
            Subgroup::probable(&mechanism.layout, &mechanism.colours, &target.generators());
        let mut images = Vec::new();
        let is_news = |view: &&Automorphism| {
            let mut image =
                Vec::from_iter(target.choices.iter().map(|choice| view.turn(moves, choice.turn)));
            image.sort_unstable();
            let is_news = view.keeps(moves) && !images.contains(&image);
            images.extend(is_news.then_some(image));
            is_news
        };
        let views = symmetries.iter().filter(is_news).cloned().collect();
        let digits = (leg.forecast().hardness + PATIENCE).clamp(LEAST_PATIENCE, MOST_PATIENCE);
        let patience = 1 << (digits * LOG2_10).round() as u32;
        Self { openings: openings(&leg), patience, leg, table, subgroup, views }
    }

    /// Adds the shortest results from some candidates, which are sorted by length. Returns the least
    /// total length that it has not searched to the end.
    pub fn run(
        &self,
        candidates: &[Candidate],
        quota: &Quota,
        clock: &mut Clock<'_>,
        results: &mut Vec<Candidate>,
    ) -> (u32, Result<(), Halt>) {
        let spots = candidates.iter().map(|each| each.position.inverse()).collect();
        // Namings multiply the starts, so they must leave work for the searches.
        let starts = candidates.len() * self.views.len() * START_WORK * 16;
        let namings = (quota.work as usize / starts).max(1);
        let (sweep, seen) = Default::default();
        let mut run =
            Run { phase: self, candidates, spots, namings, quota, clock, results, sweep, seen };
        for total in candidates[0].length..=quota.length {
            match run.iteration(total) {
                Ok(false) => {}
                outcome => return (total, outcome.map(|_| ())),
            }
        }
        (quota.length.saturating_add(1), Ok(()))
    }

    /// Makes a solution of a result's position into one of its parent's.
    pub fn bring_back(&self, result: &Candidate, rest: &[Power]) -> Vec<Power> {
        let moves = &self.leg.recipe.moves;
        let all = result.turns.iter().chain(rest).chain(&self.openings[result.opening].turns);
        let turns = Vec::from_iter(all.map(|&turn| self.views[result.view].turn(moves, turn)));
        if result.is_inverse { moves.mechanism.undo(&turns) } else { turns }
    }
}

/// Premoves need positions that have inverses. Where there are lookalikes, renaming those does as well.
/// Either way, openings that leave the tokens alike are one.
fn openings(Leg { recipe, is_last, is_group, .. }: &Leg) -> Vec<Opening> {
    let FilterRecipe { moves, tokens, .. } = recipe;
    let (mechanism, mut seen) = (&moves.mechanism, Seen::default());
    let mut opening = |turns: Vec<Power>, cost, effect: Arrangement| {
        let inverse = effect.inverse();
        let key = tokens.key(&Vec::from_iter(tokens.locate(|sticker| inverse.at(sticker))));
        seen.insert(key).then_some(Opening { turns, cost, effect, inverse })
    };
    let mut openings = Vec::from_iter(opening(Vec::new(), 0, mechanism.identity()));
    if !is_last && *is_group {
        let mut done = 0;
        while done < openings.len() && openings.len() < MOST_PREMOVES {
            for choice in &moves.choices {
                let Opening { turns, cost, effect, .. } = &openings[done];
                let effect = effect.then(mechanism.effect(choice.turn));
                openings.extend(opening(
                    [turns, &[choice.turn][..]].concat(),
                    cost + choice.cost,
                    effect,
                ));
            }
            done += 1;
        }
        openings.sort_by_key(|opening| opening.cost);
    } else if !is_last {
        let group = Subgroup::probable(&mechanism.layout, &mechanism.colours, &moves.generators());
        let mut random = generator(0);
        for _ in 0..MOST_NAMINGS {
            let member = group.random(&mut random);
            if let Way::By(other) =
                group.naming_within(&mechanism.colours.then(&member), NAMING_TRIES)
            {
                openings.extend(opening(Vec::new(), 0, member.then(&other.inverse())));
            }
        }
    }
    openings
}

struct Run<'a, 'b> {
    phase: &'a Phase,
    candidates: &'a [Candidate],
    /// For each candidate, where each sticker is.
    spots: Vec<Arrangement>,
    namings: usize,
    quota: &'a Quota,
    clock: &'a mut Clock<'b>,
    results: &'a mut Vec<Candidate>,
    sweep: Sweep,
    seen: Seen,
}

impl Run<'_, '_> {
    /// Finds the results of one total length, and tells whether the quota is then met.
    fn iteration(&mut self, total: u32) -> Result<bool, Halt> {
        let Phase { leg, table, views, openings, .. } = self.phase;
        let filter = Filter::new(table);
        let sides: &[bool] = if leg.is_group && !leg.is_last { &[false, true] } else { &[false] };
        let least_forwards =
            (((leg.digits - LUCK.log10()) / leg.reach).max(0.0) as u32).min(filter.radius);
        for (parent, candidate) in self.candidates.iter().enumerate() {
            let Some(cost) = total.checked_sub(candidate.length) else { break };
            // The inverse has the starts whose premoves are the longer part.
            let most_before = (cost / 2).min(cost.saturating_sub(least_forwards));
            let count = if leg.is_group {
                openings.partition_point(|each| each.cost <= most_before)
            } else {
                self.namings
            };
            for (index, opening) in openings.iter().enumerate().take(count) {
                for (view, symmetry) in views.iter().enumerate() {
                    for &is_inverse in sides {
                        let spots =
                            if is_inverse { &candidate.position } else { &self.spots[parent] };
                        let locations = leg.recipe.tokens.locate(|sticker| {
                            symmetry.source_spot(spots, opening.inverse.at(sticker))
                        });
                        self.sweep.begin(&leg.recipe, filter, locations, cost - opening.cost, 0);
                        self.clock.tick(START_WORK)?;
                        while !self.is_done() && self.sweep.next(&leg.recipe, filter, self.clock)? {
                            self.consider(parent, view, is_inverse, index, total)?;
                        }
                        if self.is_done() {
                            return Ok(true);
                        }
                    }
                }
            }
        }
        Ok(false)
    }

    fn is_done(&self) -> bool {
        self.results.len() >= self.quota.results
            || (!self.results.is_empty() && self.clock.work() >= self.quota.work)
    }

    /// Keeps what the sweep has found, if it is new and in the subgroup.
    fn consider(
        &mut self,
        parent: usize,
        view: usize,
        is_inverse: bool,
        opening: usize,
        length: u32,
    ) -> Result<(), Halt> {
        let Phase { leg, subgroup, views, openings, .. } = self.phase;
        let (moves, mechanism) = (&leg.recipe.moves, &leg.recipe.moves.mechanism);
        // The next phase can make such a turn itself.
        if self.sweep.endings(moves).any(|code| leg.target.code(moves.choices[code].turn).is_some())
        {
            return Ok(());
        }
        self.clock.tick(RESULT_WORK * mechanism.layout.stickers())?;
        let turns = Vec::from_iter(self.sweep.path.iter().map(|&code| moves.choices[code].turn));
        let seen = if is_inverse { &self.spots[parent] } else { &self.candidates[parent].position };
        let mut position =
            mechanism.play(&openings[opening].effect.then(&views[view].source_of(seen)), &turns);
        let look = mechanism.colours.then(&position);
        if leg.is_last {
            if look != mechanism.colours {
                return Ok(());
            }
        } else if !self.seen.insert(look.key()) {
            return Ok(());
        } else if !subgroup.contains(&position) {
            // Under other names, it may yet be in the subgroup.
            let tries = if mechanism.has_lookalikes() { NAMING_TRIES } else { 0 };
            self.clock.tick(RESULT_WORK * tries)?;
            let Way::By(renamed) = subgroup.naming_within(&look, tries) else { return Ok(()) };
            position = renamed;
        }
        self.results.push(Candidate { position, length, parent, view, is_inverse, opening, turns });
        Ok(())
    }
}
