//! One thread's part of a phase: some starts, searched for a while at a time.
//!
//! Tokens see only colours and bonds, and those may not name the subgroup's cosets exactly. So each
//! result is played, and counts only if the subgroup's stabiliser chain can finish it.

use super::{
    phase::{Candidate, NAMING_TRIES, Phase, START_WORK, Start},
    sweep::Sweep,
};
use crate::{
    model::{Arrangement, Way},
    prune::defined::Filter,
    search::driver::{Clock, Halt},
};

/// The work of playing a result, for each of the puzzle's stickers.
const RESULT_WORK: usize = 2;
const MOST_STARTS: usize = 1024;

/// What all the jobs of a round read.
#[derive(Clone, Copy)]
pub struct Round<'a> {
    pub phase: &'a Phase,
    pub candidates: &'a [Candidate],
    /// For each candidate, where each sticker is.
    pub spots: &'a [Arrangement],
    /// The total length of every result.
    pub length: u32,
    /// A job pauses once it has so many results, or has run this clock down.
    pub wanted: usize,
    pub clock: Clock<'a>,
}

/// What a job has done in one round.
pub struct Progress {
    /// Each after the key of its look.
    pub results: Vec<(u64, Candidate)>,
    pub work: u64,
    pub outcome: Result<(), Halt>,
}

#[derive(Default)]
pub struct Job {
    /// The next is the last.
    waiting: Vec<Start>,
    /// The one that the sweep is at.
    current: Option<Start>,
    sweep: Sweep,
    /// How many starts it takes at a time. A start may cost one look-up or millions, so this doubles
    /// for as long as they leave it idle.
    appetite: usize,
}

impl Job {
    pub fn is_idle(&self) -> bool {
        self.current.is_none() && self.waiting.is_empty()
    }

    pub fn take_from(&mut self, starts: &mut impl Iterator<Item = Start>) {
        self.waiting.extend(starts.take(self.appetite.max(1)));
        self.waiting.reverse();
    }

    pub fn advance(&mut self, round: &Round<'_>) -> Progress {
        let (mut results, mut clock) = (Vec::new(), round.clock);
        let outcome = self.search(round, &mut clock, &mut results);
        self.appetite = match outcome {
            Ok(()) => (2 * self.appetite).clamp(2, MOST_STARTS),
            Err(_) => self.appetite / 2,
        };
        let outcome = if outcome == Err(Halt::OutOfWork) { Ok(()) } else { outcome };
        Progress { results, work: clock.work(), outcome }
    }

    /// It can be taken up again after any halt.
    fn search(
        &mut self,
        round: &Round<'_>,
        clock: &mut Clock<'_>,
        results: &mut Vec<(u64, Candidate)>,
    ) -> Result<(), Halt> {
        let (recipe, filter) = (&round.phase.leg.recipe, Filter::new(&round.phase.table));
        while results.len() < round.wanted {
            if let Some(start) = self.current {
                if self.sweep.next(recipe, filter, clock)? {
                    let (result, work) = self.result(round, start);
                    results.extend(result);
                    clock.tick(work)?;
                } else {
                    self.current = None;
                }
            } else if let Some(start) = self.waiting.pop() {
                self.begin(round, filter, start);
                clock.tick(START_WORK)?;
            } else {
                break;
            }
        }
        Ok(())
    }

    fn begin(&mut self, round: &Round<'_>, filter: Filter<'_>, start: Start) {
        let Phase { leg, views, openings, .. } = round.phase;
        let (candidate, opening) = (&round.candidates[start.parent], &openings[start.opening]);
        let spots = if start.is_inverse { &candidate.position } else { &round.spots[start.parent] };
        let spot = |sticker| views[start.view].source_spot(spots, opening.inverse.at(sticker));
        let cost = round.length - candidate.length - opening.cost;
        self.sweep.begin(&leg.recipe, filter, leg.recipe.tokens.locate(spot), cost, 0);
        self.current = Some(start);
    }

    /// What the sweep has found, if it is in the subgroup, and the work of finding that out.
    fn result(&self, round: &Round<'_>, start: Start) -> (Option<(u64, Candidate)>, usize) {
        let Phase { leg, subgroup, views, openings, .. } = round.phase;
        let (moves, model) = (&leg.recipe.moves, &leg.recipe.moves.model);
        // The next phase can make such a turn itself.
        if self.sweep.endings(moves).any(|code| leg.target.code(moves.choices[code].turn).is_some())
        {
            return (None, 0);
        }
        let turns = Vec::from_iter(self.sweep.path.iter().map(|&code| moves.choices[code].turn));
        let Start { parent, view, is_inverse, opening } = start;
        let seen =
            if is_inverse { &round.spots[parent] } else { &round.candidates[parent].position };
        let played =
            model.play(&openings[opening].effect.then(&views[view].source_of(seen)), &turns);
        let look = model.colours.then(&played);
        let mut work = RESULT_WORK * model.layout.stickers();
        let position = if leg.is_last {
            (look == model.colours).then_some(played)
        } else if subgroup.contains(&played) {
            Some(played)
        } else {
            // Under other names, it may yet be in the subgroup.
            let tries = if model.has_lookalikes() { NAMING_TRIES } else { 0 };
            work += RESULT_WORK * tries;
            match subgroup.naming_within(&look, tries) {
                Way::By(renamed) => Some(renamed),
                Way::None | Way::Unknown => None,
            }
        };
        let result = |position| Candidate { position, length: round.length, start, turns };
        (position.map(|position| (look.key(), result(position))), work)
    }
}
