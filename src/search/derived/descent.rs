//! One position's way down a derived chain: ever wider passes, and stored sequences where those stop short.

use super::{
    deepening::{Quota, deepen},
    phase::{Candidate, Phase},
};
use crate::{
    base::{Instant, random::generator},
    model::{Arrangement, Moves, Playable, Subgroup, Turn, Way},
    prune::defined::Stored,
    search::{
        Effort,
        driver::{Halt, Shortlist, Stop, Tenants, growth, room},
    },
};

/// The work of each phase, in look-ups.
const FAST_WORK: u64 = 100_000;
const NORMAL_WORK: u64 = 10_000_000;
const BEST_WORK: u64 = 300_000_000;
/// A phase keeps one result for so much of its work, which is about what the next spends on a start.
const WORK_PER_RESULT: u64 = 1_500;
/// More results gain next to nothing, and these take some tens of megabytes.
const MOST_RESULTS: u64 = 50_000;
/// The bytes of a result, beside its position and that position's inverse.
const RESULT_BYTES: u64 = 200;
/// A deadline widens the phases no further.
const MOST_WORK: u64 = 10_000_000_000;
/// A phase that has no result may take at least this many times its work.
const OVERRUN: u64 = 8;
/// The work of solving one position by stored sequences, for the square of the puzzle's stickers.
const STORED_WORK: u64 = 8;
const MOST_STORED_TRIES: usize = 2_000;

/// One position to solve.
#[derive(Clone, Copy)]
pub struct Request<'a> {
    pub look: &'a Arrangement,
    pub solutions: usize,
    pub max_length: Option<u32>,
    pub effort: Effort,
    /// The most bytes that all searches at once may take, if the caller has said.
    pub memory: Option<u64>,
    /// Whether it has the pool's threads to itself.
    pub parallel: bool,
    /// With a deadline, the search widens until then instead of spending its effort.
    pub stop: Stop<'a>,
}

/// A chain with its tables open.
pub struct Phased {
    /// For the optimal solutions of a position near the solved puzzle.
    pub near: Option<Phase>,
    pub phases: Vec<Phase>,
    pub stored: Stored,
    pub tenants: Tenants,
}

pub struct Descent<'a, 'b> {
    moves: &'a Moves,
    group: &'a Subgroup,
    phased: &'a Phased,
    request: &'a Request<'a>,
    position: Arrangement,
    list: &'a mut Shortlist<'b, Moves>,
    /// It is proved that no solution is shorter than this.
    pub least: u32,
    /// The work with which the first phase has found nothing, and would again.
    wasted: u64,
    /// Whether a later phase has found nothing.
    wants_candidates: bool,
    /// Whether a phase has kept fewer results for want of memory.
    pub is_narrowed: bool,
    /// The bytes that the phases' results may take.
    room: u64,
}

impl<'a, 'b> Descent<'a, 'b> {
    /// `position` is the request's look, with names for its identical pieces.
    pub fn new(
        (moves, group): (&'a Moves, &'a Subgroup),
        phased: &'a Phased,
        request: &'a Request<'a>,
        position: Arrangement,
        list: &'a mut Shortlist<'b, Moves>,
    ) -> Self {
        let room = room(request.memory, request.stop.deadline.is_some(), request.parallel);
        Self {
            moves,
            group,
            phased,
            request,
            position,
            list,
            least: 0,
            wasted: 0,
            wants_candidates: false,
            is_narrowed: false,
            room,
        }
    }

    /// Each effort runs the lower ones first, so that more never gives a longer answer.
    pub fn run(&mut self) -> Result<(), Halt> {
        let Request { effort, stop, parallel, .. } = *self.request;
        let takes_turns = !parallel && stop.deadline.is_none();
        let _lease = takes_turns.then(|| self.phased.tenants.admit(self.bytes(), self.room));
        self.add(self.stored(&self.position));
        if effort == Effort::Instant {
            return Ok(());
        }
        let mut began = Instant::now();
        let mut work = self.first_pass(stop.without_deadline())?;
        let Some(deadline) = stop.deadline else {
            let wider = |&more: &u64| work < more && more <= work_of(effort);
            let mut passes = [NORMAL_WORK, BEST_WORK].into_iter().filter(wider);
            return passes.try_for_each(|more| self.pass(more, stop));
        };
        while !self.is_settled() && work < MOST_WORK {
            let factor =
                growth(began.elapsed(), deadline.saturating_duration_since(Instant::now()));
            if factor <= 1.0 {
                break;
            }
            (work, began) = (((work as f64 * factor) as u64).min(MOST_WORK), Instant::now());
            self.pass(work, stop)?;
        }
        Ok(())
    }

    /// The lowest effort, and the work that it came to. A phase that finds nothing from a few
    /// candidates gets through sooner with more of them than by searching those few more deeply.
    fn first_pass(&mut self, stop: Stop<'_>) -> Result<u64, Halt> {
        self.pass(FAST_WORK, stop)?;
        if !self.wants_candidates {
            return Ok(FAST_WORK);
        }
        self.pass(NORMAL_WORK, stop).map(|()| NORMAL_WORK)
    }

    fn is_settled(&self) -> bool {
        self.list.bound(self.request.max_length) < self.least || self.list.best_length() == Some(0)
    }

    fn add(&mut self, turns: Option<Vec<Turn>>) {
        self.list.extend(turns.map(|turns| self.moves.merged(turns)));
    }

    fn pass(&mut self, work: u64, stop: Stop<'_>) -> Result<(), Halt> {
        let Phased { near, phases, .. } = self.phased;
        if let Some(near) = near.as_ref().filter(|_| !self.is_settled()) {
            self.descend(std::slice::from_ref(near), work, stop, false)?;
        }
        match phases[..] {
            _ if self.is_settled() => Ok(()),
            [] => self.set_up(self.stored_tries(work), stop),
            _ => self.descend(phases, work, stop, true),
        }
    }

    /// How many results a phase keeps for the next.
    fn width(&mut self, work: u64) -> usize {
        let (width, fitting) = (full_width(work), self.room / self.bytes_per_width());
        self.is_narrowed |= fitting < width;
        width.min(fitting) as usize
    }

    fn bytes_per_width(&self) -> u64 {
        (4 * self.position.len() as u64 + RESULT_BYTES) * self.phased.phases.len() as u64
    }

    /// What the results of its effort take.
    fn bytes(&self) -> u64 {
        full_width(work_of(self.request.effort)) * self.bytes_per_width()
    }

    /// How many positions the stored sequences get for so much work.
    fn stored_tries(&self, work: u64) -> usize {
        let stickers = self.position.len() as u64;
        ((work / (STORED_WORK * stickers * stickers)) as usize)
            .min(MOST_STORED_TRIES)
            .max(self.request.solutions)
    }

    /// Carries the position through some phases. If they do not end at the solved puzzle, or one of them
    /// runs out of patience, the stored sequences take over.
    fn descend(
        &mut self,
        phases: &[Phase],
        work: u64,
        stop: Stop<'_>,
        is_patient: bool,
    ) -> Result<(), Halt> {
        let (wanted, length) = (self.request.solutions, self.list.bound(self.request.max_length));
        let mut levels = vec![vec![Candidate::first(self.position.clone())]];
        for (number, phase) in (1..).zip(phases) {
            let most = match is_patient {
                false => work,
                true if number > 1 && work == FAST_WORK => OVERRUN * NORMAL_WORK,
                true => phase.patience.max(OVERRUN * work),
            };
            if is_patient && number == 1 && most <= self.wasted {
                break;
            }
            let (results, work) = match phase.leg.is_last {
                true => (wanted, most),
                false if number == phases.len() => (self.stored_tries(work), work),
                false => (wanted.max(self.width(work)), work),
            };
            let (quota, mut found) = (Quota { results, work, most_work: most, length }, Vec::new());
            let (unsearched, outcome) = deepen(
                phase,
                &levels[number - 1],
                &quota,
                (stop, self.request.parallel),
                &mut found,
            );
            if phase.leg.is_last && number == 1 {
                self.least = self.least.max(found.first().map_or(unsearched, |first| first.length));
            }
            match outcome {
                // Whatever else there is would be too long.
                Ok(()) if found.is_empty() => return Ok(()),
                Err(Halt::OutOfWork) if found.is_empty() => {
                    if is_patient && number == 1 {
                        self.wasted = most;
                    }
                    self.wants_candidates |= number > 1;
                    break;
                }
                Ok(()) | Err(Halt::OutOfWork) => levels.push(found),
                Err(halt) => return Err(halt),
            }
        }
        let ends = levels.pop().unwrap_or_default();
        let Some(last) = phases[..levels.len()].last() else { return Ok(()) };
        for end in ends.iter().take(self.stored_tries(work)) {
            let rest = if last.leg.is_last { Some(Vec::new()) } else { self.stored(&end.position) };
            let Some(mut turns) = rest else { continue };
            let mut result = end;
            for (phase, parents) in phases.iter().zip(&levels).rev() {
                (turns, result) = (phase.bring_back(result, &turns), &parents[result.start.parent]);
            }
            self.add(Some(turns));
            stop.check()?;
        }
        Ok(())
    }

    /// With no phases, a few random turns first give the stored sequences another position to try.
    fn set_up(&mut self, count: usize, stop: Stop<'_>) -> Result<(), Halt> {
        let (moves, mut random) = (self.moves, generator(count as u64));
        for _ in 0..count {
            let setup = [(); 3]
                .map(|()| moves.choices[random.u32(..moves.choices.len() as u32) as usize].turn);
            let rest = self.stored(&moves.play(&self.position, &setup));
            self.add(rest.map(|rest| [&setup[..], &rest].concat()));
            stop.check()?;
        }
        Ok(())
    }

    fn stored(&self, position: &Arrangement) -> Option<Vec<Turn>> {
        let (stored, group) = (&self.phased.stored, self.group);
        let (turns, look) = stored.solve_by_colour(position);
        match group.naming(&look) {
            Way::By(rest) => Some([turns, stored.solve(&rest)?].concat()),
            Way::None | Way::Unknown => stored.solve(position),
        }
    }
}

fn work_of(effort: Effort) -> u64 {
    match effort {
        Effort::Instant => 0,
        Effort::Fast => FAST_WORK,
        Effort::Normal => NORMAL_WORK,
        Effort::Best => BEST_WORK,
    }
}

fn full_width(work: u64) -> u64 {
    (work / WORK_PER_RESULT).min(MOST_RESULTS)
}
