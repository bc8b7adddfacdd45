//! Drawing an event's scrambles.

use std::fmt;

use super::{
    Event, Scramble, moves,
    named::Prepared,
    rules::{Body, Extra},
};
use crate::{
    api::{
        Options, Result,
        any::{Budget, Position, Puzzle, Query, Solver},
    },
    base::{
        Cancel,
        random::{Generator, Seed},
    },
    search::SearchOptions,
};

/// How many times one number of random moves is tried, before one more is.
const TRIES_OF_A_PADDING: usize = 8;

/// A scramble for an event, such as `333`, from a seed that the system draws. The first call for a
/// puzzle opens its tables, or builds them in a few seconds, and later calls share them.
///
/// ```
/// let scramble = twistable::scramble("222")?;
/// println!("{scramble}\n{}", scramble.svg());
/// # Ok::<(), twistable::Error>(())
/// ```
#[cfg(not(target_family = "wasm"))]
pub fn scramble(event: &str) -> Result<Scramble> {
    use crate::api::any::Solvers;
    static SOLVERS: std::sync::LazyLock<Solvers> = std::sync::LazyLock::new(Solvers::default);
    let open = |options, puzzle: &Puzzle| SOLVERS.open_for(options, puzzle);
    Scrambler::open_by(Options::default(), event.parse()?, open)?.scramble(Seed::from_system())
}

/// Draws an event's scrambles. It is `Send` and `Sync`, and its clones share the tables.
#[derive(Clone)]
pub struct Scrambler {
    event: Event,
    prepared: &'static Prepared,
    /// Random moves need none.
    solver: Option<Solver>,
    query: Query,
}

/// The moves that stand before a scramble's body, and those after it.
struct Frame {
    before: Vec<String>,
    after: Vec<String>,
}

impl Scrambler {
    /// Opens the tables that the event needs, if any. Of the options it takes the callbacks, and the
    /// tables' place and size, but no event's tables take more than 32 MB.
    pub fn open(options: Options, event: Event) -> Result<Self> {
        Self::open_by(options, event, Solver::open)
    }

    /// The same, with any solver from `open`, such as one that [`Solvers`](crate::Solvers) has kept.
    pub fn open_by(
        options: Options,
        event: Event,
        open: impl FnOnce(Options, &Puzzle) -> Result<Solver>,
    ) -> Result<Self> {
        let prepared = event.prepared()?;
        let search = SearchOptions {
            effort: event.chosen_effort(),
            table_size: Some(options.search.table_limit().min(event.rules().table_size)),
            ..SearchOptions::default()
        };
        let solver = match event.body() {
            Body::RandomMoves(_) | Body::Pochmann(_) => None,
            _ => Some(open(Options { search, ..options }, &prepared.puzzle)?),
        };
        let query = Query::new(&prepared.puzzle, Budget::default());
        Ok(Self { event, prepared, solver, query })
    }

    /// Whether a long search may spread over the current rayon pool, as it does by default.
    #[must_use]
    pub fn parallel(self, parallel: bool) -> Self {
        Self { query: self.query.parallel(parallel), ..self }
    }

    /// Stops its searches.
    #[must_use]
    pub fn cancel(self, cancel: Cancel) -> Self {
        Self { query: self.query.cancel(cancel), ..self }
    }

    /// The scramble for a seed, which is the same on every machine. The effort and the table size change
    /// its moves, and perhaps the hold in which they leave the puzzle, but never its position.
    pub fn scramble(&self, seed: impl Into<Seed>) -> Result<Scramble> {
        let (event, puzzle, seed) = (self.event, &self.prepared.puzzle, seed.into());
        let mut drawn_from = seed;
        loop {
            if let Some(words) = self.attempt(drawn_from)? {
                let position = puzzle.position(&words.join(" "))?;
                if !self.prepared.is_within_one_move(&position) {
                    return Ok(Scramble { event, seed, words, position });
                }
            }
            drawn_from = drawn_from.redrawn();
        }
    }

    /// `None` if the seed's position is found to be too near the solved puzzle.
    fn attempt(&self, seed: Seed) -> Result<Option<Vec<String>>> {
        let random = &mut seed.padding_generator();
        let frame = self.frame(random);
        let body = match (self.event.body(), &self.solver) {
            (Body::Pochmann(rows), _) => Some(moves::pochmann(rows, random)),
            (Body::RandomMoves(count), _) => Some(self.random_moves(count, &frame, random)),
            (_, solver) => {
                let solver = solver.as_ref().expect("a random position has a solver");
                self.solved_body(solver, &self.prepared.puzzle.random(seed), &frame, random)?
            }
        };
        Ok(body.map(|body| [frame.before, body, frame.after].concat()))
    }

    fn frame(&self, random: &mut Generator) -> Frame {
        let (before, after) = match self.event.rules().extra {
            Extra::None => (Vec::new(), Vec::new()),
            Extra::Tips(names) => (Vec::new(), moves::tips(names, random)),
            Extra::Orientation(names) => (Vec::new(), moves::orientation(names, random)),
            Extra::Around(words) => {
                let words = Vec::from_iter(words.iter().map(|&word| word.to_owned()));
                (words.clone(), words)
            }
        };
        Frame { before, after }
    }

    /// Such as could not merge with the moves after them.
    fn random_moves(&self, count: usize, frame: &Frame, random: &mut Generator) -> Vec<String> {
        loop {
            let words = self.event.rules().moves.random(count, random);
            if !self.could_merge(&words, &frame.after) {
                return words;
            }
        }
    }

    /// Moves that make a position and fit the frame, unless a shortest solution is too short.
    ///
    /// If the solver's own moves will not do, it tries again with some random ones at the end.
    fn solved_body(
        &self,
        solver: &Solver,
        position: &Position,
        frame: &Frame,
        random: &mut Generator,
    ) -> Result<Option<Vec<String>>> {
        let (rules, puzzle) = (self.event.rules(), &self.prepared.puzzle);
        let making = |position: &Position| -> Result<Vec<String>> {
            let text = solver.scramble_for(position, &self.query)?.to_string();
            Ok(text.split_whitespace().map(String::from).collect())
        };
        let mut body = making(position)?;
        let tips = if let Extra::Tips(_) = rules.extra { frame.after.len() } else { 0 };
        let length = if let Body::Padded(length) = self.event.body() { Some(length) } else { None };
        if length.is_some() && body.len() + tips < rules.least_distance {
            return Ok(None);
        }
        let (mut padding, mut tries, mut is_merging) = (0, 0, false);
        while is_merging || !self.fits(&body, frame) {
            padding = match length {
                // One more random move makes the whole about one longer.
                Some(length) => (padding + length).saturating_sub(body.len()).min(length),
                // The solver may undo any one move, where it knows a very short way.
                None => 1 + tries / TRIES_OF_A_PADDING,
            };
            tries += 1;
            let last = self.random_moves(padding, frame, random);
            let first = making(&position.after(&puzzle.solution(&last.join(" "))?.inverse()))?;
            is_merging = self.could_merge(&first, &last);
            body = [first, last].concat();
        }
        Ok(Some(body))
    }

    fn fits(&self, body: &[String], frame: &Frame) -> bool {
        let has_length = !matches!(self.event.body(), Body::Padded(length) if length != body.len());
        has_length
            && !self.could_merge(&frame.before, body)
            && !self.could_merge(body, &frame.after)
    }

    fn could_merge(&self, first: &[String], second: &[String]) -> bool {
        let meeting = first.last().zip(second.first());
        meeting.is_some_and(|(one, other)| self.event.rules().moves.share_an_axis(one, other))
    }
}

impl fmt::Debug for Scrambler {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Scrambler").field("event", &self.event).finish_non_exhaustive()
    }
}
