//! What each entry of an input asks, and what a command must provide to answer it.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use twistable::{
    Error, Result,
    any::Puzzle,
    batch::Company,
    megaminx::cayleypy,
    notation::{Entry, InputError},
};

use crate::{input::Origin, output::Answers};

/// What an entry asks about, after the id that its answer must carry. A header asks nothing.
pub type Asked<C> = Result<Option<(Option<u64>, C)>, InputError>;

/// What a command does with one entry.
pub trait Job: Sync {
    /// What an entry is read as.
    type Case;
    /// What answers it. That may build tables, so it is opened only when there is something to answer.
    type Solver: Sync;

    /// Whether its CayleyPy input is an answer file, and not one of states.
    const READS_PATHS: bool = false;

    fn read(&self, puzzle: &Puzzle, text: &str) -> Asked<Self::Case>;

    fn open(&self, puzzle: &Puzzle) -> Result<Self::Solver>;

    /// Adds one row. An [`Error::Input`] or [`Error::Unsolved`] refuses this position alone, and
    /// any other error ends the run.
    fn answer(
        &self,
        solver: &Self::Solver,
        question: &Question<Self::Case>,
        company: Company,
        answers: &mut Answers,
    ) -> Result<()>;

    /// Whether an earlier run of this job could have given this text as its answer.
    fn accepts(&self, puzzle: &Puzzle, case: &Self::Case, answer: &str) -> bool;
}

/// An entry that could be read.
pub struct Question<C> {
    pub entry: Entry,
    /// What the input calls the position, if its answer must say so too.
    pub id: Option<u64>,
    pub case: C,
    /// The moves that `--improve` has for it.
    pub earlier: Option<String>,
}

pub enum Reading<C> {
    Question(Question<C>),
    Refused {
        line: u64,
        id: Option<u64>,
        error: InputError,
    },
    /// It gets no row.
    Header,
}

pub struct Reader<'a, J> {
    pub origin: Origin,
    pub puzzle: Puzzle,
    pub job: &'a J,
    /// Each row of the output carries its entry's id, even if the entry is refused.
    has_ids: bool,
    /// The first position fixes how the input is written.
    is_settled: bool,
    /// One caveat is enough for a whole input.
    has_warned: AtomicBool,
}

impl<'j, J: Job> Reader<'j, J> {
    pub fn new(origin: Origin, puzzle: Puzzle, job: &'j J, has_ids: bool) -> Self {
        Self { origin, puzzle, job, has_ids, is_settled: false, has_warned: false.into() }
    }

    /// It must see every entry up to the first position, in order.
    pub fn settle(&mut self, entry: &Entry) {
        if !self.is_settled {
            self.puzzle.detect(&entry.text);
            self.is_settled = self.is_position(entry);
        }
    }

    pub fn is_position(&self, entry: &Entry) -> bool {
        matches!(self.job.read(&self.puzzle, &entry.text), Ok(Some(_)))
    }

    /// An error is one that ends the whole run.
    pub fn read(&self, entry: Result<Entry>) -> Result<Reading<J::Case>> {
        let entry = match entry {
            Ok(entry) => entry,
            Err(Error::Input(error)) => {
                return Ok(Reading::Refused { line: error.line().unwrap_or(1), id: None, error });
            }
            Err(error) => return Err(error),
        };
        Ok(match self.job.read(&self.puzzle, &entry.text) {
            Ok(Some((id, case))) => Reading::Question(Question { entry, id, case, earlier: None }),
            Ok(None) => Reading::Header,
            Err(error) => Reading::Refused {
                line: entry.line,
                id: cayleypy::row_id(&entry.text).filter(|_| self.has_ids),
                error: self.origin.locate_in(&entry, error),
            },
        })
    }

    /// What the user should know about how a position was read.
    pub fn notes<'a>(&self, entry: &'a Entry) -> impl Iterator<Item = &'a str> {
        entry.note.as_deref().into_iter().chain(self.first_caveat(&entry.text))
    }

    fn first_caveat(&self, text: &str) -> Option<&'static str> {
        if self.has_warned.load(Relaxed) {
            return None;
        }
        self.puzzle.caveat(text).filter(|_| !self.has_warned.swap(true, Relaxed))
    }
}
