//! One position's way through ever wider passes.
//!
//! The [finish](super::finish) gives a first answer at once, unless phases are about to. Each pass then tries
//! the exhaustive search, which ends it all for a position near the solved puzzle, and then the phases. With
//! no phases, the finish gets the pass's work.

use std::{cmp::Reverse, sync::Arc};

use super::{answer, finish::Finish, looks, out_of_reach, phases::Phases};
use crate::{
    base::random::generator,
    model::{Arrangement, Form, Group, Metric, MoveSet, Playable, Reduction, Turn, Way},
    prune::stored::Stored,
    search::{
        Answer, Effort, Engine, Failure, Proof, Task, Unsolved,
        driver::{Halt, Pass, Semaphore, Shortlist, Stop, widen},
        exhaustive::Shortest,
        insertion::Insertions,
        phased::{Chain, Finisher, Roots},
        projected,
    },
};

/// Where it is the only search, it gives up at a cost that takes this many: a minute or two.
const MOST_DIRECT_WORK: f64 = 2e10;
/// If insertions can stand in for it, it gets this many at least, and this many times a pass's scale.
const LEAST_DIRECT_WORK: f64 = 1e8;
const DIRECT_WORK: f64 = 1e3;
/// The look-ups that stored sequences take for one position, for the square of the puzzle's stickers.
const STORED_WORK: f64 = 2.0;
const MOST_STORED_TRIES: usize = 2_000;
/// The same for the quickest insertions.
const QUICK_INSERTION_WORK: f64 = 20.0;
/// Where there are no phases: the scales of `fast`, `normal` and `best`, and their work for each.
const INSERTION_SCALES: [f64; 3] = [1e4, 2e5, 4e6];
const INSERTION_WORK: f64 = 1e4;
/// Insertions take as long for a short window as for a whole position, and never shorten it.
const MOST_WINDOWED_TURNS: usize = 30;
/// How often a written plan starts again, with another opening, if a phase gives up before there is any answer.
const MOST_RETRIES: usize = 20;
/// How many random turns make another position of the same one.
const OPENING_TURNS: usize = 2;

/// The searches of a puzzle that has no complete table.
pub struct Searches<F: Form> {
    pub reduction: Arc<Reduction>,
    pub group: Arc<Group>,
    pub finish: Option<Finish>,
    /// Whether a table of that is damaged.
    pub is_damaged: bool,
    /// At every effort but `instant`.
    pub shortest: Option<Shortest>,
    /// Whether that search is expected to solve every position.
    pub is_direct: bool,
    /// Whether it must, however long that takes.
    pub is_optimal: bool,
    pub phases: Phases<F>,
    pub metric: Metric,
    pub effort: Effort,
    pub memory: Semaphore,
}

impl<F: Form> Engine<Arrangement> for Searches<F> {
    fn search(&self, task: &Task<'_, Arrangement>) -> Result<Answer, Failure> {
        let moves = &self.reduction.moves;
        if self.is_damaged {
            return Err(Failure::Damaged);
        }
        let mut looks = looks(&self.reduction, task);
        looks.sort_by_cached_key(|look| {
            Reverse(look.iter().zip(moves.model.colours.iter()).filter(|(a, b)| a == b).count())
        });
        // Insertions need no names for identical pieces, and on a large puzzle those take long to find.
        let (mut positions, mut has_every_look) = (Vec::new(), true);
        if self.sole_insertions().is_none() {
            (positions, has_every_look) = self.named(&looks)?;
            looks = positions.iter().map(|position| moves.model.colours.then(position)).collect();
        }
        let found =
            Shortlist::new(moves, [self.metric; 2], task.solutions).heard_by(task.on_shorter);
        let proof = Proof { lower_bound: 0, nodes: 0 };
        let mut passes = Passes {
            searches: self,
            task,
            looks,
            positions,
            found,
            proof,
            openings: 0,
            skeleton: None,
        };
        let outcome = passes.run();

        let Passes { looks, found, mut proof, .. } = passes;
        if found.is_empty() && outcome.is_ok() && self.sole_insertions().is_some() {
            self.named(&looks)?;
        }
        // The exhaustive search counts every turn, and so proves nothing about an axial metric.
        if !has_every_look || self.metric.is_axial() {
            proof.lower_bound = 0;
        }
        let least = found.best_length().unwrap_or(u32::MAX).min(proof.lower_bound);
        let mut answer = answer(found, (task, self.metric), least, outcome)?;
        if self.is_optimal {
            let best = moves.length(&answer.solutions[0], self.metric);
            answer.solutions.retain(|turns| moves.length(turns, self.metric) == best);
            answer.proof = Some(Proof { lower_bound: least, ..proof });
        }
        Ok(answer)
    }

    fn most_windowed_turns(&self) -> usize {
        if self.sole_insertions().is_some() { MOST_WINDOWED_TURNS } else { usize::MAX }
    }
}

impl<F: Form> Searches<F> {
    fn insertions(&self) -> Option<&Insertions> {
        let Some(Finish::Insertions(insertions)) = &self.finish else { return None };
        Some(insertions)
    }

    /// Its insertions, if no other search is expected to solve every position.
    fn sole_insertions(&self) -> Option<&Insertions> {
        self.insertions()
            .filter(|_| matches!(self.phases, Phases::None) && !self.is_direct && !self.is_optimal)
    }

    /// For each look that the moves can solve, a member of their group that looks so. Also whether that is
    /// surely all of them.
    fn named(&self, looks: &[Arrangement]) -> Result<(Vec<Arrangement>, bool), Failure> {
        let moves = &self.reduction.moves;
        let (mut positions, mut has_every_look) = (Vec::new(), true);
        for look in looks {
            match self.group.naming(look) {
                Way::By(position) => positions.push(position),
                Way::None => {}
                Way::Unknown => has_every_look = false,
            }
            // Stored sequences alone need only one.
            if self.shortest.is_none() && !positions.is_empty() {
                break;
            }
        }
        match positions[..] {
            [] if has_every_look => Err(out_of_reach(moves)),
            [] => Err(Failure::Unsolved(Unsolved::GaveUp(
                "whether it can be solved is too hard to prove: its identical pieces match in too many \
                 ways, or its group is very large".into(),
            ))),
            _ => Ok((positions, has_every_look)),
        }
    }
}

struct Passes<'a, F: Form> {
    searches: &'a Searches<F>,
    task: &'a Task<'a, Arrangement>,
    /// One for each way of holding the puzzle, the likeliest first.
    looks: Vec<Arrangement>,
    /// The same with their pieces named, if any search needs that.
    positions: Vec<Arrangement>,
    found: Shortlist<'a, MoveSet>,
    /// Every solution below its bound has been seen.
    proof: Proof,
    /// How many random openings have been drawn.
    openings: u64,
    /// That of the first look, for insertions, after the effort that its core has had.
    skeleton: Option<(Effort, Vec<Turn>)>,
}

impl<F: Form> Passes<'_, F> {
    fn run(&mut self) -> Result<(), Halt> {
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

    /// Returns whether there may be any answer.
    fn first_answer(&mut self) -> Result<bool, Halt> {
        let Some(insertions) = self.searches.sole_insertions() else {
            let moves = &self.searches.reduction.moves;
            self.found.extend(self.finished(&self.positions[0]).map(|turns| moves.merged(turns)));
            return Ok(true);
        };
        let effort = self.task.effort.min(Effort::Fast);
        let task = Task { stop: Stop::default(), effort, ..self.task.with(()) };
        for at in 0..self.looks.len() {
            let Some(skeleton) = insertions.skeleton(&task, &self.looks[at])? else { continue };
            self.found.extend(insertions.solve(&task, (&self.looks[at], &skeleton), (0.0, 0))?);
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
            return Ok(());
        }
        let effort = effort.max(Effort::Fast);
        let scales = match (&searches.phases, searches.insertions()) {
            (Phases::None, Some(_)) => INSERTION_SCALES,
            (phases, _) => phases.scales(),
        };
        let widest = scales[effort as usize - Effort::Fast as usize];
        let _permit = task.wait_for(searches.phases.bytes(task, widest), &searches.memory);
        if searches.is_optimal {
            self.pass(Pass::First(widest))?;
            return self.exhaust(f64::INFINITY);
        }
        widen((scales, false), effort, task.stop, |pass| self.pass(pass))
    }

    /// Returns whether a wider pass could still find anything better.
    fn pass(&mut self, pass: Pass) -> Result<bool, Halt> {
        let (Pass::First(scale) | Pass::Wider(scale) | Pass::Again(scale)) = pass;
        if self.searches.is_direct {
            if self.searches.insertions().is_none() || self.searches.is_optimal {
                return self.exhaust(MOST_DIRECT_WORK).map(|()| false);
            }
            self.exhaust(LEAST_DIRECT_WORK.max(DIRECT_WORK * scale))?;
            if self.is_open() {
                self.by_insertions(pass)?;
            }
            return Ok(self.is_open());
        }
        self.exhaust(self.searches.phases.exhaustive_work(scale))?;
        if !self.is_open() {
            return Ok(false);
        }
        let has_phases = !matches!(self.searches.phases, Phases::None);
        let opening =
            if has_phases && matches!(pass, Pass::Again(_)) { self.opening() } else { Vec::new() };
        match &self.searches.phases {
            Phases::None if self.searches.sole_insertions().is_some() => {
                self.by_insertions(pass)?
            }
            Phases::None => self.by_openings(scale)?,
            Phases::Subgroups(form, chain) => self.by_phases((form, chain), &opening, scale)?,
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
        Ok(self.is_open())
    }

    fn is_open(&self) -> bool {
        self.searches.metric.is_axial()
            || self.found.bound(self.task.max_length) >= self.proof.lower_bound
    }

    fn exhaust(&mut self, most_work: f64) -> Result<(), Halt> {
        let Self { searches, task, looks, found, proof, .. } = self;
        let Some(shortest) = &searches.shortest else { return Ok(()) };
        // Longer solutions than the shortest are not wanted from an optimal search.
        let only_optimal = searches.is_optimal;
        shortest.deepen((looks, task), (most_work, only_optimal), proof, found)
    }

    fn by_phases(
        &mut self,
        (form, chain): (&F, &Chain<F>),
        opening: &[Turn],
        scale: f64,
    ) -> Result<(), Halt> {
        // These phases count every turn, so an axial length is no bound for them.
        let (model, is_axial) = (form.model(), self.searches.metric.is_axial());
        let mut found = if is_axial { self.found.emptied() } else { self.found.clone() };
        let task =
            &Task { max_length: self.task.max_length.filter(|_| !is_axial), ..self.task.with(()) };
        let solve = |position: &Arrangement| self.finished(position);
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
        outcome
    }

    fn by_written(
        &mut self,
        chain: &projected::Chain,
        opening: &[Turn],
        pass: Pass,
    ) -> Result<(), Halt> {
        let Self { searches, task, .. } = *self;
        let (Pass::First(scale) | Pass::Wider(scale) | Pass::Again(scale)) = pass;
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

    fn by_insertions(&mut self, pass: Pass) -> Result<(), Halt> {
        let (Pass::First(scale) | Pass::Wider(scale) | Pass::Again(scale)) = pass;
        let Some(insertions) = self.searches.insertions() else { return Ok(()) };
        // The core is a small part of the solution, so its search gets one effort less.
        let effort = if scale > INSERTION_SCALES[1] { Effort::Normal } else { Effort::Fast };
        let (task, look) = (&Task { effort, ..self.task.with(()) }, &self.looks[0]);
        if self.skeleton.as_ref().is_none_or(|(known, _)| *known < effort) {
            self.skeleton = insertions.skeleton(task, look)?.map(|turns| (effort, turns));
        }
        let Some((_, skeleton)) = &self.skeleton else { return Ok(()) };
        self.openings += 1;
        self.found.extend(insertions.solve(
            task,
            (look, skeleton),
            (INSERTION_WORK * scale, self.openings),
        )?);
        Ok(())
    }

    /// With no phases, a few random turns first give the finish another position to try.
    fn by_openings(&mut self, scale: f64) -> Result<(), Halt> {
        let moves = &self.searches.reduction.moves;
        for _ in 0..self.finish_tries(scale) {
            let opening = self.opening();
            if let Some(rest) = self.finished(&moves.play(&self.positions[0], &opening)) {
                self.found.add(moves.merged([opening, rest].concat()));
            }
            self.task.stop.check()?;
        }
        Ok(())
    }

    fn opening(&mut self) -> Vec<Turn> {
        self.openings += 1;
        let (moves, mut random) = (self.searches.reduction.moves.moves(), generator(self.openings));
        // Later ones are longer, lest they repeat.
        let length = OPENING_TURNS + self.openings.ilog10() as usize;
        (0..length).map(|_| moves[random.u32(..moves.len() as u32) as usize].turn).collect()
    }

    /// How many positions the finish gets at this scale.
    fn finish_tries(&self, scale: f64) -> usize {
        let is_stored = matches!(self.searches.finish, Some(Finish::Stored(_)));
        let work = if is_stored { STORED_WORK } else { QUICK_INSERTION_WORK };
        let work = work * (self.positions[0].len() as f64).powi(2);
        ((scale / work) as usize).min(MOST_STORED_TRIES).max(self.task.solutions)
    }

    /// Turns that make a position look solved, at once.
    fn finished(&self, position: &Arrangement) -> Option<Vec<Turn>> {
        match self.searches.finish.as_ref()? {
            Finish::Stored(stored) => self.by_stored(stored, position),
            Finish::Insertions(insertions) => {
                let look = self.searches.reduction.moves.model.colours.then(position);
                // It may be the only answer of a search that has been stopped.
                let task = Task { stop: Stop::default(), solutions: 1, ..self.task.with(()) };
                let skeleton = insertions.skeleton(&task, &look).ok()??;
                insertions.solve(&task, (&look, &skeleton), (0.0, 0)).ok()?.pop()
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
