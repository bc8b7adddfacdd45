//! Chooses the cube's tables and search for a set of options, and says why a search found nothing.

use super::{
    Cube, NAMES,
    search::{self, Halt, Limits, Outcome, Rules},
    subgroup::Subgroup,
    tables::{LargeGuide, SmallGuide},
};
use crate::{
    Effort, Error, Options, Result, Unsolved,
    engine::{Engine, Failure, Solvable, Task},
    puzzle::{Face, Faces, Shape, Turn},
    table::{Recipe, Table},
};

/// The nodes after which a search that must succeed checks that its tables are intact.
const SUSPICIOUS_WORK: u64 = 50_000_000;

impl Solvable for Cube {
    fn recipes(options: &Options) -> Result<Vec<Box<dyn Recipe>>> {
        // A mistake in the options should not wait for tables to be built.
        permitted_faces(options)?;
        Ok(match options.effort {
            Effort::Instant => SmallGuide::recipes(options.metric),
            _ => LargeGuide::recipes(options.metric),
        })
    }

    fn engine(options: &Options, tables: Vec<Table>) -> Result<Box<dyn Engine>> {
        let faces = permitted_faces(options)?;
        // Any five faces can do all that six can.
        let subgroup = (faces.count() < 5).then(|| Subgroup::new(faces));
        let rules = Rules::new(options.metric);
        Ok(Box::new(TwoPhase { effort: options.effort, faces, subgroup, rules, tables }))
    }
}

/// Reads `--faces`: letters in either case, with or without commas or spaces between them.
fn permitted_faces(options: &Options) -> Result<Faces> {
    let Some(text) = &options.faces else { return Ok(Cube::solid().faces()) };
    let refusal = |cause: String| {
        Error::Options(format!("`{text}` is not a set of faces: {cause}; choose from URFDLB"))
    };
    let mut faces = Faces::NONE;
    for letter in text.chars().filter(|&letter| letter != ',' && !letter.is_whitespace()) {
        let face = NAMES.iter().position(|name| name.starts_with(letter.to_ascii_uppercase()));
        let face = face.ok_or_else(|| refusal(format!("`{letter}` is no face")))? as Face;
        if faces.contains(face) {
            return Err(refusal(format!("`{letter}` is there twice")));
        }
        faces = faces | Faces::one(face);
    }
    if faces == Faces::NONE { Err(refusal("it is empty".into())) } else { Ok(faces) }
}

struct TwoPhase {
    effort: Effort,
    faces: Faces,
    /// What the faces can solve, if that is not everything.
    subgroup: Option<Subgroup>,
    rules: Rules,
    tables: Vec<Table>,
}

impl Engine for TwoPhase {
    fn search(&self, task: &Task<'_>) -> Result<Vec<Vec<Turn>>, Failure> {
        if task.position == Cube::solid().solved() {
            return Ok(vec![Vec::new()]);
        }
        if self.subgroup.as_ref().is_some_and(|group| !group.contains(&task.position)) {
            let reason = format!("no turns of {} alone solve this position", self.face_names());
            return Err(Failure::Unsolved(Unsolved::Impossible(reason)));
        }
        let limits = Limits::new(self.effort, self.rules.metric, self.faces, task);
        let outcome = match limits.is_reachable && limits.patience < u64::MAX {
            true => self.persist(&limits, task),
            false => self.run(&limits, task),
        };
        match outcome.halt {
            Some(Halt::Damaged) => Err(Failure::Damaged),
            _ if !outcome.solutions.is_empty() => Ok(outcome.solutions),
            Some(Halt::Cancelled) => Err(Failure::Cancelled),
            halt => Err(Failure::Unsolved(self.explain(halt, &limits))),
        }
    }
}

impl TwoPhase {
    fn run(&self, limits: &Limits, task: &Task<'_>) -> Outcome {
        let Self { rules, faces, tables, .. } = self;
        if self.effort == Effort::Instant {
            search::solve(SmallGuide::new(rules.metric, tables), rules, *faces, limits, task)
        } else {
            search::solve(LargeGuide::new(rules.metric, tables), rules, *faces, limits, task)
        }
    }

    /// Searches without giving up, which is safe only with intact tables. Nearly every search ends
    /// long before it is worth checking them.
    fn persist(&self, limits: &Limits, task: &Task<'_>) -> Outcome {
        let outcome = self.run(&Limits { patience: SUSPICIOUS_WORK, ..limits.clone() }, task);
        if !outcome.solutions.is_empty() || outcome.halt != Some(Halt::OutOfWork) {
            outcome
        } else if self.tables.iter().all(Table::is_intact) {
            self.run(&Limits { patience: u64::MAX, ..limits.clone() }, task)
        } else {
            Outcome { halt: Some(Halt::Damaged), ..outcome }
        }
    }

    fn explain(&self, halt: Option<Halt>, limits: &Limits) -> Unsolved {
        let (length, metric) = (limits.max_length, self.rules.metric);
        let plural = if length == 1 { "" } else { "s" };
        let mut wanted = format!("solution of at most {length} {metric}{plural}");
        if self.faces.count() < NAMES.len() {
            wanted += &format!(" of {}", self.face_names());
        }
        match halt {
            None if length <= limits.phase_two_length => {
                Unsolved::Impossible(format!("there is no {wanted}"))
            }
            Some(Halt::OutOfTime) => Unsolved::GaveUp(format!(
                "the time ran out with no {wanted}; one may exist, so allow more time or more moves"
            )),
            _ => Unsolved::GaveUp(format!(
                "found no {wanted}; one may exist, so allow more moves or set a time to search for"
            )),
        }
    }

    fn face_names(&self) -> String {
        self.faces.iter().map(|face| Cube::solid().name(face)).collect()
    }
}
