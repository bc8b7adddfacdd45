//! The algorithm finder: iterators that search, without the interpreter's lock, as they are advanced.

use std::{
    collections::HashSet,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

use pyo3::{prelude::*, types::PyDict};
use twistable::{
    Cancel, Error, Result, Unsolved,
    any::{self, Finder, Row, Rows, Rules, Set},
    find::{Algorithm, Algorithms, Limits},
    table::Progress,
};

use crate::{
    errors::{Place, exception},
    pool,
    puzzle::Puzzle,
    settings::Settings,
    solvers,
};

/// An algorithm's text, turns, steps, cost and effort; its goal, what it reaches, its hold and its moves in
/// that; and its stages.
type Measured = (String, u32, u32, u32, f64, Text, Text, Text, Text, Vec<Staged>);
/// A stage's text, turns, goal, what it reaches, and its moves in the hold.
type Staged = (String, u32, String, String, Text);
type Text = Option<String>;

#[derive(IntoPyObject)]
enum Item {
    Algorithm(Measured),
    /// A case's name, stickers, algorithms, and the reason why it has none.
    Case((String, String, Vec<Measured>, Option<String>)),
}

enum Search {
    Position(Box<Algorithms>),
    Set(Box<SetSearch>),
}

struct SetSearch {
    puzzle: any::Puzzle,
    set: Set,
    rows: Rows,
    given: Vec<Row>,
}

/// Iterates over a position's algorithms, or over a set's cases.
#[pyclass(module = "twistable._native", frozen)]
pub struct Finding {
    search: Arc<Mutex<Search>>,
    /// That of the call in progress, which the search polls.
    cancel: Arc<Mutex<Cancel>>,
    threads: Option<usize>,
    /// A warning about how the text was read.
    #[pyo3(get)]
    caveat: Option<&'static str>,
}

#[pymethods]
impl Finding {
    /// Reads the rules, and refuses a position that the moves cannot solve. It builds no table.
    #[new]
    fn new(
        puzzle: &Puzzle,
        options: &Bound<'_, PyDict>,
        text: String,
        is_set: bool,
        case: Option<String>,
    ) -> PyResult<Self> {
        let mut settings = Settings::read(puzzle, options, [&*text])?;
        let caveat = settings.puzzle.caveat(&text);
        let (cancel, threads) = (Arc::<Mutex<Cancel>>::default(), settings.threads);
        let (polled, current) = (cancel.clone(), cancel.clone());
        settings.options = settings
            .options
            .progress(Progress::new(solvers::tell))
            .cancel(Cancel::when(move || locked(&polled).is_requested()));
        let search = pool::run(options.py(), threads, move |cancel| {
            *locked(&current) = cancel.clone();
            Search::open(settings, &text, is_set, case.as_deref())
                .map_err(|it| Place::ONLY.fail(it))
        })?;
        Ok(Self { search: Mutex::new(search).into(), cancel, threads, caveat })
    }

    fn __iter__(this: Bound<'_, Self>) -> Bound<'_, Self> {
        this
    }

    fn __next__(&self, py: Python<'_>) -> PyResult<Option<Item>> {
        let (search, current) = (self.search.clone(), self.cancel.clone());
        pool::run(py, self.threads, move |cancel| {
            *locked(&current) = cancel.clone();
            locked(&search).next_item().transpose().map_err(|error| Place::ONLY.fail(error))
        })
    }

    /// A set's sheet, and whether it is complete. A single position has none.
    fn sheet(&self, py: Python<'_>, title: &str, is_csv: bool) -> PyResult<Option<(String, bool)>> {
        py.detach(|| match &*locked(&self.search) {
            Search::Position(_) => Ok(None),
            Search::Set(search) => search.sheet(title, is_csv).map(Some).map_err(exception),
        })
    }
}

impl Search {
    fn open(settings: Settings, text: &str, is_set: bool, case: Option<&str>) -> Result<Self> {
        let Settings { puzzle, options, budget, choices, .. } = settings;
        let mut limits =
            Limits::default().given(choices.slack, budget.max_length, budget.solutions);
        if choices.ease.is_some() {
            limits = limits.easiest_first();
        }
        if let Some(time) = budget.time {
            limits = limits.time(time);
        }
        let read = |name: &str, text: &str| {
            puzzle.goal(text).map_err(|error| Error::Options(format!("{name}: {error}")))
        };
        let goal = choices.goal.map(|text| read("goal", &text)).transpose()?;
        let then = choices.then.iter().map(|text| read("then", text)).collect::<Result<_>>()?;
        let rules = Rules { costs: choices.cost, ease: choices.ease, goal, then, auf: choices.auf };
        let finder = Finder::open(options, &puzzle, &rules)?;
        if !is_set {
            return Ok(Self::Position(
                finder.find_in(&finder.position(text)?, text, &limits)?.into(),
            ));
        }
        let set = Set::new(text, case, &puzzle, &rules)?;
        let rows = finder.find_set(&set, &limits)?;
        Ok(Self::Set(Box::new(SetSearch { puzzle, set, rows, given: Vec::new() })))
    }

    fn next_item(&mut self) -> Option<Result<Item>> {
        Some(match self {
            Self::Position(algorithms) => {
                algorithms.next()?.map(|it| Item::Algorithm(measured(&it)))
            }
            Self::Set(search) => search.rows.next()?.map(|row| search.give(row)),
        })
    }
}

impl SetSearch {
    fn give(&mut self, row: Row) -> Item {
        let algorithms = row.algorithms.iter().flatten().map(measured).collect();
        let error = row.algorithms.as_ref().err().map(ToString::to_string);
        let item = (row.case.name.clone(), row.case.position.to_string(), algorithms, error);
        self.given.push(row);
        Item::Case(item)
    }

    /// A case that the search has not reached gets a row that says so.
    fn sheet(&self, title: &str, is_csv: bool) -> Result<(String, bool)> {
        let done = HashSet::<&str>::from_iter(self.given.iter().map(|row| &*row.case.name));
        let mut rows = self.given.clone();
        for case in self.set.cases().into_iter().filter(|case| !done.contains(&*case.name)) {
            let why = Unsolved::GaveUp("the search was stopped before this case".into());
            rows.push(Row { case, algorithms: Err(why), own: None });
        }
        self.set.sort(&mut rows);
        let text = if is_csv {
            self.puzzle.algorithm_table(&rows)
        } else {
            self.puzzle.algorithm_sheet(title, Some(self.set.goal()), &rows)?
        };
        Ok((text, rows.len() == self.given.len()))
    }
}

fn measured(each: &Algorithm) -> Measured {
    let [goal, reached, hold, held] =
        [each.goal(), each.reached(), each.hold(), each.held()].map(|it| it.map(String::from));
    let stages = each.stages().iter().cloned();
    let stages = stages.map(|it| (it.solution, it.turns, it.goal, it.reached, it.held)).collect();
    (
        each.to_string(),
        each.turns(),
        each.steps(),
        each.cost(),
        each.effort(),
        goal,
        reached,
        hold,
        held,
        stages,
    )
}

fn locked<T>(shared: &Mutex<T>) -> MutexGuard<'_, T> {
    shared.lock().unwrap_or_else(PoisonError::into_inner)
}
