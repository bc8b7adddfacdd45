//! A search that is given positions while it runs, for `solve_iter`.
//!
//! The caller's own thread draws the positions from Python, since an iterator such as a database's
//! cursor may refuse any other.

use std::{
    collections::{HashMap, VecDeque},
    sync::{
        Arc, Mutex, PoisonError,
        mpsc::{self, Sender},
    },
    thread,
};

use pyo3::{prelude::*, pybacked::PyBackedStr, types::PyDict};

use crate::{
    entries::{Entry, Numbering},
    job::{Answer, Arrivals, Job, Report},
    pool::{self, Background},
    puzzle::Puzzle,
    settings::Settings,
    solution::{Origin, result},
};

/// Takes positions by `push`, and iterates over their answers in the same order.
#[pyclass(module = "twistable._native")]
pub struct Stream {
    job: Arc<Job>,
    origin: Arc<Origin>,
    keep_going: bool,
    numbering: Numbering,
    /// `None` once it is closed.
    positions: Option<Sender<(u64, String)>>,
    /// The mutex only makes it `Sync`, as a class must be.
    background: Mutex<Background<Report>>,
    /// The positions whose answers the caller has yet to get.
    owed: VecDeque<Entry>,
    /// The answers that have arrived for those, by their lines.
    ready: HashMap<u64, Answer>,
    /// How many may stay owed before iteration waits.
    slack: usize,
}

#[pymethods]
impl Stream {
    /// Opens the tables. The `samples` decide the notation, unless the options do.
    #[new]
    fn new(
        puzzle: &Bound<'_, Puzzle>,
        options: &Bound<'_, PyDict>,
        samples: Vec<PyBackedStr>,
        keep_going: bool,
    ) -> PyResult<Self> {
        let settings = Settings::read(puzzle.get(), options, samples.iter().map(|text| &**text))?;
        let (origin, pool) = (Origin::new(puzzle, &settings), pool::start(settings.threads)?);
        let job = Arc::new(Job::new(settings)?);
        let (positions, arrivals) = mpsc::channel();
        let (background, reports, cancel) = Background::new();
        let shared = Arc::clone(&job);
        thread::Builder::new().spawn(move || {
            pool.install(|| shared.stream(Arrivals(arrivals), reports, &cancel));
        })?;
        Ok(Self {
            job,
            origin,
            keep_going,
            numbering: Numbering::default(),
            positions: Some(positions),
            background: Mutex::new(background),
            owed: VecDeque::new(),
            ready: HashMap::new(),
            slack: 0,
        })
    }

    /// Adds a position, and returns any warning about how it is read.
    fn push(&mut self, text: PyBackedStr) -> Option<&'static str> {
        let line = self.numbering.line_of(&text);
        // If the search has failed, iteration raises the reason.
        self.positions.as_ref()?.send((line, text.to_string())).ok();
        let caveat = self.job.caveat(&text);
        self.owed.push_back((line, text));
        caveat
    }

    /// Iterates over the answers that are ready, and waits for more while over `slack` are owed.
    fn answers(mut this: PyRefMut<'_, Self>, slack: usize) -> PyRefMut<'_, Self> {
        this.slack = slack;
        this
    }

    /// Stops the search. No more answers come.
    fn close(&mut self, py: Python<'_>) {
        self.owed.clear();
        if self.positions.take().is_some() {
            self.background().stop(py);
        }
    }

    fn __iter__(this: Bound<'_, Self>) -> Bound<'_, Self> {
        this
    }

    fn __next__(&mut self, py: Python<'_>) -> PyResult<Option<Py<PyAny>>> {
        let Some(answer) = self.next_answer(py)? else { return Ok(None) };
        let (_, start) = self.owed.pop_front().expect("an answer is for an owed position");
        match answer {
            Err(refusal) if !self.keep_going => {
                self.close(py);
                Err(refusal)
            }
            answer => result(py, answer, start, Some(&self.origin)).map(Some),
        }
    }
}

impl Stream {
    /// That of the first owed position, unless it is not ready and need not be waited for.
    fn next_answer(&mut self, py: Python<'_>) -> PyResult<Option<Answer>> {
        while let Some((due, _)) = self.owed.front() {
            if let Some(answer) = self.ready.remove(due) {
                return Ok(Some(answer));
            }
            let report = match self.background().poll() {
                Some(report) => report,
                None if self.owed.len() > self.slack => self.background().wait(py)?,
                None => break,
            };
            let (line, answer) = report.inspect_err(|_| self.close(py))?;
            self.ready.insert(line, answer);
        }
        Ok(None)
    }

    fn background(&mut self) -> &mut Background<Report> {
        self.background.get_mut().unwrap_or_else(PoisonError::into_inner)
    }
}
