//! The search with only some of the faces: each part by itself, one after another.

use crate::{
    base::Instant,
    model::{Faces, Goal, Group, Metric, State, Turn, Way},
    puzzles::megaminx::SOLID,
    search::{
        Answer, Effort, Engine, Failure, SearchOptions, Task, Unsolved,
        driver::{Halt, Shortlist, Tenants, View, growth},
        exhaustive::Shortest,
        phased::Chain,
    },
};

/// The scale of each effort's pass. Some of these chains have very dear phases, so the lowest is low.
const SCALES: [(Effort, f64); 3] =
    [(Effort::Fast, 20.0), (Effort::Normal, 1_700.0), (Effort::Best, 100_000.0)];

/// Connected faces, with their tables open.
pub struct OpenPart {
    pub faces: Faces,
    /// Among ten faces or more, some may add nothing to the others, and are not turned.
    pub turns_every_face: bool,
    /// How the tables have the puzzle held.
    pub view: View,
    pub shortest: Shortest,
    /// How far the exhaustive search goes.
    pub depth: u8,
    pub chain: Option<Chain>,
}

pub struct Restricted {
    metric: Metric,
    effort: Effort,
    faces: Faces,
    group: Group<'static>,
    parts: Vec<OpenPart>,
    tenants: Tenants,
}

impl Engine for Restricted {
    fn search(&self, task: &Task<'_>) -> Result<Answer, Failure> {
        let impossible = |reason| Err(Failure::Unsolved(Unsolved::Impossible(reason)));
        let names = || SOLID.names_of(self.faces, ", ");
        // With six colours, any position of the group that looks the same will do.
        let position = match task.twins {
            None => Some(task.position).filter(|position| self.group.contains(position)),
            Some(twins) => match self
                .group
                .way_to(&Goal::solved(&SOLID).widened(&SOLID, &[twins]), &task.position)
            {
                Way::By(solution) => Some(solution.inverse(&SOLID)),
                Way::None => None,
                Way::Unknown => return Err(Halt::OutOfWork.into()),
            },
        };
        let Some(position) = position else {
            return impossible(format!("no turns of {} alone solve this position", names()));
        };

        let (mut lists, mut least, mut is_cut_short) = (Vec::new(), 0, false);
        for part in &self.parts {
            let own = |spot| {
                if SOLID.touches(spot, part.faces) { position.at(&SOLID, spot) } else { spot }
            };
            let position = part.view.conjugation.of(&State::from_fn(&SOLID, own));
            let task = Task { position, twins: None, max_length: None, ..*task };
            let mut found = Shortlist::new(&SOLID, [self.metric; 2], task.solutions);
            match self.solve(part, &task, &mut found) {
                Err(Halt::Cancelled) if !found.is_empty() => is_cut_short = true,
                Err(Halt::OutOfTime) | Ok(()) => {}
                Err(halt) => return Err(halt.into()),
            }
            least += found.best_length().ok_or(Failure::Damaged)?.min(u32::from(part.depth) + 1);
            let back = |turns| part.view.bring_back(&SOLID, turns);
            lists.push(Vec::from_iter(found.into_solutions().into_iter().map(back)));
        }
        // Other look-alikes, or the faces that the parts leave out, could allow shorter solutions.
        let is_proof = task.twins.is_none() && self.parts.iter().all(|part| part.turns_every_face);
        if let Some(limit) = task.max_length.filter(|&limit| is_proof && limit < least) {
            return impossible(format!(
                "there is no solution of at most {limit} {}s of {}",
                self.metric,
                names()
            ));
        }
        let found = self.joined(&lists, task.solutions);
        let is_optimal = is_proof && found.best_length() == Some(least);
        Ok(Answer { solutions: found.into_solutions(), is_optimal, is_cut_short, proof: None })
    }
}

impl Restricted {
    pub fn new(options: &SearchOptions, faces: Faces, parts: Vec<OpenPart>) -> Self {
        let steps = faces.iter().map(|face| *SOLID.turn(Turn { face, amount: 1 }));
        let group = Group::towards(&SOLID, faces, steps, &Goal::solved(&SOLID));
        let (metric, effort) = (options.metric, options.effort);
        Self { metric, effort, faces, group, parts, tenants: Tenants::default() }
    }

    /// However short the time, it finds a solution.
    fn solve(
        &self,
        part: &OpenPart,
        task: &Task<'_>,
        found: &mut Shortlist<'_>,
    ) -> Result<(), Halt> {
        let untimed = Task { stop: task.stop.without_deadline(), ..*task };
        part.shortest.fill(&untimed, part.depth, found)?;
        let Some(chain) = part.chain.as_ref().filter(|_| !found.is_full()) else { return Ok(()) };
        let effort = self.effort.min(task.effort);
        let mut scales =
            SCALES[1..].iter().filter(|&&(of, _)| of <= effort).map(|&(_, scale)| scale);
        let widest = scales.clone().next_back().unwrap_or(SCALES[0].1);
        let _lease = task.wait_for(chain.bytes(task, widest), &self.tenants);
        let (mut scale, mut began) = (SCALES[0].1, Instant::now());
        chain.improve(&untimed, &[], scale, found)?;
        loop {
            let wider = match task.stop.deadline {
                Some(deadline) => {
                    let left = deadline.saturating_duration_since(Instant::now());
                    scale * growth(began.elapsed(), left)
                }
                None => scales.next().unwrap_or(scale),
            };
            if wider <= scale {
                return Ok(());
            }
            (scale, began) = (wider, Instant::now());
            chain.improve(task, &[], scale, found)?;
        }
    }

    /// The best solution of every part, and then those with another solution of one part.
    fn joined(&self, lists: &[Vec<Vec<Turn>>], wanted: usize) -> Shortlist<'static> {
        let mut found = Shortlist::new(&SOLID, [self.metric; 2], wanted);
        for (varied, list) in lists.iter().enumerate() {
            for solution in list {
                let of_part = |part: usize| if part == varied { solution } else { &lists[part][0] };
                found.add((0..lists.len()).flat_map(of_part).copied().collect());
            }
        }
        found
    }
}
