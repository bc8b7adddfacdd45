//! Solves one position by ever wider passes, until the effort or the time is spent.
//!
//! The [finish](super::finish) gives a first answer at once, unless the phases will soon give a better one.
//! Each pass then tries the exhaustive search, which is enough for a position near the solved puzzle, and
//! after it the phases. If the puzzle has no phases, the finish gets the pass's work.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use super::{finish::Finish, phases::Phases, searches::Searches};
use crate::{
    base::random::generator,
    model::{Arrangement, Form, MoveSet, Playable, Turn, Way},
    prune::stored::Stored,
    search::{
        Effort, Proof, Task,
        driver::{Halt, Pass, Shortlist, Stop, widen},
        greedy,
        phased::{Chain, Finisher, Roots},
        projected,
    },
};

/// Where the exhaustive search is the only one, it gives up before a depth that would take this many
/// look-ups: a minute or two.
const MOST_DIRECT_WORK: f64 = 2e10;
/// Where insertions can take over from it, it gets the larger of these numbers of look-ups.
const LEAST_DIRECT_WORK: f64 = 1e8;
const DIRECT_WORK_PER_SCALE: f64 = 1e3;
/// Solving one position takes about this many look-ups, times the square of the number of stickers: by
/// stored sequences, and by the quickest insertions.
const STORED_WORK: f64 = 2.0;
const QUICK_INSERTION_WORK: f64 = 20.0;
/// The most positions that one pass gives to the finish.
const MOST_FINISH_TRIES: usize = 2_000;
/// The scales of `fast`, `normal` and `best` where insertions or the greedy beam get all the work, and the
/// nanoseconds that those get for each unit.
const FINISH_SCALES: [f64; 3] = [1e4, 2e5, 4e6];
const FINISH_WORK_PER_SCALE: f64 = 1e4;
/// The work and the seed with which insertions give their quickest answer.
const AT_ONCE: (f64, u64) = (0.0, 0);
/// How often a written plan starts again, with another opening, if a phase gives up before there is any answer.
const MOST_RETRIES: usize = 20;
/// An *opening* is this many random turns that are played first, so that a repeated search starts elsewhere.
const OPENING_TURNS: usize = 2;

/// The state of one position's search.
pub struct Passes<'a, F: Form> {
    searches: &'a Searches<F>,
    task: &'a Task<'a, Arrangement>,
    /// One for each way of holding the puzzle, the likeliest first.
    pub looks: Vec<Arrangement>,
    /// The same with their pieces named, if any search needs that.
    positions: Vec<Arrangement>,
    pub found: Shortlist<'a, MoveSet>,
    /// Every solution that is shorter than its `lower_bound` has been seen.
    pub proof: Proof,
    /// How many seeds have been used, for openings and for insertions.
    seeds_drawn: u64,
    /// The first look's skeleton for insertions, and the effort with which its core was solved.
    skeleton: Option<(Effort, Vec<Turn>)>,
    /// The planner misjudges some puzzles, on which its phases hardly ever get through. Once they have
    /// given up, any insertions get the later passes.
    have_phases_failed: bool,
}

impl<'a, F: Form> Passes<'a, F> {
    pub fn new(
        searches: &'a Searches<F>,
        task: &'a Task<'a, Arrangement>,
        looks: Vec<Arrangement>,
        positions: Vec<Arrangement>,
    ) -> Self {
        let found = Shortlist::new(&searches.reduction.moves, [searches.metric; 2], task.solutions)
            .heard_by(task.on_shorter);
        let proof = Proof { lower_bound: 0, nodes: 0 };
        Self {
            searches,
            task,
            looks,
            positions,
            found,
            proof,
            seeds_drawn: 0,
            skeleton: None,
            have_phases_failed: false,
        }
    }

    pub fn run(&mut self) -> Result<(), Halt> {
        let searches = self.searches;
        // Even the quickest insertions take as long as narrow phases, so they wait to see if those fail.
        let may_wait = searches.insertions().is_some()
            && (searches.is_direct || matches!(searches.phases, Phases::Subgroups(..)))
            && self.task.effort > Effort::Instant;
        if !may_wait && !self.first_answer()? {
            return Ok(());
        }
        let outcome = self.search();
        if may_wait && self.found.is_empty() {
            self.first_answer()?;
        }
        outcome
    }

    /// Gets a quick answer from the finish. Returns false if the position seems to have no solution.
    fn first_answer(&mut self) -> Result<bool, Halt> {
        let Some(insertions) = self.searches.sole_insertions() else {
            let moves = &self.searches.reduction.moves;
            self.found.extend(self.by_finish(&self.positions[0]).map(|turns| moves.merged(turns)));
            return Ok(true);
        };
        let effort = self.task.effort.min(Effort::Fast);
        let task = Task { stop: Stop::default(), effort, ..self.task.with(()) };
        for at in 0..self.looks.len() {
            let Some(skeleton) = insertions.skeleton(&task, &self.looks[at])? else { continue };
            self.found.extend(insertions.solve(&task, (&self.looks[at], &skeleton), AT_ONCE)?);
            if !self.found.is_empty() {
                self.skeleton = Some((effort, skeleton));
                self.looks[..=at].rotate_right(1);
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn search(&mut self) -> Result<(), Halt> {
        let (searches, task) = (self.searches, self.task);
        let effort =
            if searches.is_optimal { Effort::Fast } else { searches.effort.min(task.effort) };
        if searches.shortest.is_none() || (effort == Effort::Instant && !self.found.is_empty()) {
            // The few turns that a core is from solved may be the ones that mended a parity.
            if !searches.is_core {
                let moves = &searches.reduction.moves;
                self.found.extend(greedy::undo_few_turns(moves, &self.looks[0]));
            }
            return Ok(());
        }
        let effort = effort.max(Effort::Fast);
        let has_steps = || !greedy::steps(&searches.reduction.moves).is_empty();
        let scales = match &searches.phases {
            Phases::None if searches.insertions().is_some() || has_steps() => FINISH_SCALES,
            phases => phases.scales(),
        };
        let widest = scales[effort as usize - Effort::Fast as usize];
        let _permit = task.wait_for(searches.phases.bytes(task, widest), &searches.memory);
        if searches.is_optimal {
            self.pass(Pass::First(widest))?;
            return self.search_exhaustively(f64::INFINITY);
        }
        let are_streamed = false;
        widen((scales, are_streamed), effort, task.stop, |pass| self.pass(pass))
    }

    /// Returns whether a wider pass could still find anything better.
    fn pass(&mut self, pass: Pass) -> Result<bool, Halt> {
        let scale = pass.scale();
        let searches = self.searches;
        let exhaustive_work = if !searches.is_direct {
            searches.phases.exhaustive_work(scale)
        } else if searches.insertions().is_none() || searches.is_optimal {
            MOST_DIRECT_WORK
        } else {
            LEAST_DIRECT_WORK.max(DIRECT_WORK_PER_SCALE * scale)
        };
        self.search_exhaustively(exhaustive_work)?;
        // For an optimal search, the rest is only to have some answer if it is stopped.
        let is_proved = self.found.best_length().is_some_and(|best| best < self.proof.lower_bound);
        if !self.may_improve() || (searches.is_optimal && (searches.is_direct || is_proved)) {
            return Ok(false);
        }
        let has_phases = !matches!(searches.phases, Phases::None);
        let opening =
            if has_phases && matches!(pass, Pass::Again(_)) { self.opening() } else { Vec::new() };
        match &searches.phases {
            Phases::None if searches.insertions().is_some() && !searches.is_optimal => {
                self.by_insertions(scale)?
            }
            Phases::None => {
                self.by_greedy_beam(scale)?;
                self.by_openings(scale)?;
            }
            Phases::Subgroups(form, chain) => {
                if !self.have_phases_failed || searches.insertions().is_none() {
                    self.have_phases_failed = self.by_phases((form, chain), &opening, scale)?;
                }
                if self.have_phases_failed {
                    self.by_insertions(FINISH_SCALES[1] * scale / searches.phases.scales()[1])?;
                }
            }
            Phases::Written(chain) => {
                self.by_written(chain, &opening, pass)?;
                for _ in 0..MOST_RETRIES {
                    if self.found.is_empty() && self.task.max_length.is_none() {
                        let opening = self.opening();
                        self.by_written(chain, &opening, pass)?;
                    }
                }
            }
        }
        Ok(self.may_improve())
    }

    /// Whether a solution may exist that is shorter than those found.
    fn may_improve(&self) -> bool {
        self.searches.metric.is_axial()
            || self.found.bound(self.task.max_length) >= self.proof.lower_bound
    }

    fn search_exhaustively(&mut self, most_work: f64) -> Result<(), Halt> {
        let Self { searches, task, looks, found, proof, .. } = self;
        let Some(shortest) = &searches.shortest else { return Ok(()) };
        // Longer solutions than the shortest are not wanted from an optimal search.
        let only_optimal = searches.is_optimal;
        shortest.deepen((looks, task), (most_work, only_optimal), proof, found)
    }

    /// Returns whether the finish had to take over from them.
    fn by_phases(
        &mut self,
        (form, chain): (&F, &Chain<F>),
        opening: &[Turn],
        scale: f64,
    ) -> Result<bool, Halt> {
        // These phases count every turn, so an axial length is no bound for them.
        let (model, is_axial) = (form.model(), self.searches.metric.is_axial());
        let mut found = if is_axial { self.found.emptied() } else { self.found.clone() };
        let task =
            &Task { max_length: self.task.max_length.filter(|_| !is_axial), ..self.task.with(()) };
        let has_finished = AtomicBool::new(false);
        let solve = |position: &Arrangement| {
            has_finished.store(true, Relaxed);
            self.by_finish(position)
        };
        let roots = || Roots {
            positions: self
                .positions
                .iter()
                .map(|it| form.state(&model.play(it, opening)))
                .collect(),
            partners: Vec::new(),
            finisher: Some(Finisher { solve: &solve, tries: self.finish_tries(scale) }),
        };
        let outcome = chain.improve(task, (opening, roots), scale, &mut found);
        self.found.extend(found.into_solutions());
        outcome.map(|()| has_finished.into_inner())
    }

    fn by_written(
        &mut self,
        chain: &projected::Chain,
        opening: &[Turn],
        pass: Pass,
    ) -> Result<(), Halt> {
        let Self { searches, task, .. } = *self;
        let scale = pass.scale();
        // A pass that is cut off has nothing to show, so the first always runs to its end.
        let stop =
            if matches!(pass, Pass::First(_)) { task.stop.without_deadline() } else { task.stop };
        let reduced = searches.reduction.moves.model.colours.then(&self.positions[0]);
        let mut held = task.orientations.iter().map(|orientation| orientation.then(&task.position));
        let look = held.find(|look| searches.reduction.look(look).as_ref() == Some(&reduced));
        let start = (look.as_ref().unwrap_or(&task.position), opening);
        chain.improve(
            &Task { stop, ..task.with(()) },
            start,
            scale,
            (&mut self.found, searches.metric),
        )
    }

    fn by_insertions(&mut self, scale: f64) -> Result<(), Halt> {
        let Some(insertions) = self.searches.insertions() else { return Ok(()) };
        // The core is a small part of the solution, so its search gets one effort less.
        let effort = if scale > FINISH_SCALES[1] { Effort::Normal } else { Effort::Fast };
        let (task, look) = (&Task { effort, ..self.task.with(()) }, &self.looks[0]);
        if self.skeleton.as_ref().is_none_or(|(known, _)| *known < effort) {
            self.skeleton = insertions.skeleton(task, look)?.map(|turns| (effort, turns));
        }
        let Some((_, skeleton)) = &self.skeleton else { return Ok(()) };
        self.seeds_drawn += 1;
        self.found.extend(insertions.solve(
            task,
            (look, skeleton),
            (FINISH_WORK_PER_SCALE * scale, self.seeds_drawn),
        )?);
        Ok(())
    }

    /// On a puzzle that suits it, the greedy beam leaves the finish little or nothing to do.
    fn by_greedy_beam(&mut self, scale: f64) -> Result<(), Halt> {
        let (moves, look) = (&self.searches.reduction.moves, &self.looks[0]);
        let (model, steps) = (&*moves.model, greedy::steps(moves));
        if steps.is_empty() {
            return Ok(());
        }
        // Stored sequences are long: for one sticker, they take about as many turns as there are stickers.
        let penalty = |look: &Arrangement| {
            (look.len() * greedy::wrong_stickers(model, look.iter().copied())) as f32
        };
        self.seeds_drawn += 1;
        let work = (FINISH_WORK_PER_SCALE * scale, self.seeds_drawn);
        let turns = greedy::approach(&self.task.with(()), (model, &steps), (look, &penalty), work)?;
        let rest = self.by_finish(&moves.play(&self.positions[0], &turns));
        self.found.extend(rest.map(|rest| moves.merged([turns, rest].concat())));
        Ok(())
    }

    /// With no phases, a few random turns first give the finish another position to try.
    fn by_openings(&mut self, scale: f64) -> Result<(), Halt> {
        let moves = &self.searches.reduction.moves;
        for _ in 0..self.finish_tries(scale) {
            let opening = self.opening();
            if let Some(rest) = self.by_finish(&moves.play(&self.positions[0], &opening)) {
                self.found.add(moves.merged([opening, rest].concat()));
            }
            self.task.stop.check()?;
        }
        Ok(())
    }

    fn opening(&mut self) -> Vec<Turn> {
        self.seeds_drawn += 1;
        let (moves, mut random) =
            (self.searches.reduction.moves.moves(), generator(self.seeds_drawn));
        // Later ones are longer, lest they repeat.
        let length = OPENING_TURNS + self.seeds_drawn.ilog10() as usize;
        (0..length).map(|_| moves[random.u32(..moves.len() as u32) as usize].turn).collect()
    }

    /// How many positions the finish gets at this scale.
    fn finish_tries(&self, scale: f64) -> usize {
        let is_stored = matches!(self.searches.finish, Some(Finish::Stored(_)));
        let work = if is_stored { STORED_WORK } else { QUICK_INSERTION_WORK };
        let work = work * (self.positions[0].len() as f64).powi(2);
        let least = if self.searches.is_optimal { 1 } else { self.task.solutions };
        ((scale / work) as usize).min(MOST_FINISH_TRIES).max(least)
    }

    /// Turns that make a position look solved, at once.
    fn by_finish(&self, position: &Arrangement) -> Option<Vec<Turn>> {
        match self.searches.finish.as_ref()? {
            Finish::Stored(stored) => self.by_stored(stored, position),
            Finish::Insertions(insertions) => {
                let look = self.searches.reduction.moves.model.colours.then(position);
                // It may be the only answer of a search that has been stopped.
                let task = Task { stop: Stop::default(), solutions: 1, ..self.task.with(()) };
                let skeleton = insertions.skeleton(&task, &look).ok()??;
                insertions.solve(&task, (&look, &skeleton), AT_ONCE).ok()?.pop()
            }
        }
    }

    /// Each place takes the nearest piece of its colour, and
    /// any parity that this leaves is then solved by name.
    fn by_stored(&self, stored: &Stored, position: &Arrangement) -> Option<Vec<Turn>> {
        let (mut turns, look) = stored.solve_by_colour(position);
        match self.searches.group.naming(&look) {
            Way::By(rest) => turns.extend(stored.solve(&rest)?),
            Way::None | Way::Unknown => return stored.solve(position),
        }
        Some(turns)
    }
}
