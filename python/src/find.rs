//! The algorithm finder: iterators that search, without the interpreter's lock, as they are advanced.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use pyo3::{prelude::*, types::PyDict};
use twistable::{
    Cancel, Error, Puzzle, Unsolved,
    find::{Algorithm, Finder, Limits, Row, Rows, Rules, Set},
    notation::Dialect,
    table::Progress,
    view::AlgorithmSheet,
};

use crate::{
    errors::{Place, exception, refusal},
    pool,
    reading::PuzzleName,
    settings::Settings,
    solvers,
};

/// The options that only the finder has.
#[derive(FromPyObject)]
#[pyo3(from_item_all)]
pub struct Choices {
    pub moves: Option<String>,
    pub goal: Option<String>,
    pub cost: Option<String>,
    pub ease: Option<String>,
    pub auf: Option<bool>,
    slack: Option<u32>,
    pub case: Option<String>,
}

/// An algorithm's text, turns, steps, cost and effort.
type Measured = (String, u32, u32, u32, f64);

#[derive(IntoPyObject)]
pub enum Item {
    Algorithm(Measured),
    /// A case's name, stickers, algorithms, and the reason why it has none.
    Case((String, String, Vec<Measured>, Option<String>)),
}

impl Item {
    pub fn case(name: &str, position: String, found: &Result<Vec<Algorithm>, Unsolved>) -> Self {
        let algorithms = found.iter().flatten().map(measured).collect();
        let error = found.as_ref().err().map(ToString::to_string);
        Self::Case((name.into(), position, algorithms, error))
    }
}

pub trait Search: Send {
    fn next_item(&mut self) -> Option<twistable::Result<Item>>;

    /// The sheet of the cases so far. Only a set has one.
    fn sheet(&mut self, _title: &str, _is_csv: bool) -> Option<String> {
        None
    }
}

/// Iterates over a position's algorithms, or over a set's cases.
#[pyclass(module = "twistable._native", frozen)]
pub struct Finding {
    search: Arc<Mutex<Box<dyn Search>>>,
    /// That of the call in progress, which the search polls.
    cancel: Arc<Mutex<Cancel>>,
    threads: Option<usize>,
}

#[pymethods]
impl Finding {
    /// Reads the rules, and refuses a position that the moves cannot solve. It builds no table.
    #[new]
    fn new(
        puzzle: &str,
        options: &Bound<'_, PyDict>,
        choices: Choices,
        text: &str,
        is_set: bool,
    ) -> PyResult<Self> {
        let mut settings = Settings::read(puzzle, options)?;
        let texts = [&choices.moves, &choices.cost, &choices.goal].into_iter().flatten();
        settings.reading.detect(texts.map(String::as_str).chain([text]));
        match settings.reading.puzzle {
            PuzzleName::Megaminx => {
                let dialect = settings.reading.megaminx()?;
                Self::start(settings, |it| choices.search(dialect, it, text, is_set))
            }
            PuzzleName::Cube => {
                Self::start(settings, |it| choices.search(it.reading.cube, it, text, is_set))
            }
            PuzzleName::Board => Err(exception(Error::Options("the board has no finder".into()))),
        }
    }

    fn __iter__(this: Bound<'_, Self>) -> Bound<'_, Self> {
        this
    }

    fn __next__(&self, py: Python<'_>) -> PyResult<Option<Item>> {
        let (search, current) = (self.search.clone(), self.cancel.clone());
        pool::run(py, self.threads, move |cancel| {
            *locked(&current) = cancel.clone();
            locked(&search).next_item().transpose().map_err(failure)
        })
    }

    /// The sheet of a set's cases so far.
    fn sheet(&self, py: Python<'_>, title: &str, is_csv: bool) -> Option<String> {
        py.detach(|| locked(&self.search).sheet(title, is_csv))
    }
}

impl Finding {
    /// `open` is given settings that tell of table builds, and that each later call can cancel.
    pub fn start(
        mut settings: Settings,
        open: impl FnOnce(&Settings) -> twistable::Result<Box<dyn Search>>,
    ) -> PyResult<Self> {
        let cancel = Arc::<Mutex<Cancel>>::default();
        let current = cancel.clone();
        let options = settings.options.clone().progress(Progress::new(solvers::tell));
        settings.options = options.cancel(Cancel::when(move || locked(&current).is_requested()));
        let search = Mutex::new(open(&settings).map_err(failure)?).into();
        Ok(Self { search, cancel, threads: settings.threads })
    }
}

impl Choices {
    pub fn limits(&self, settings: &Settings) -> Limits {
        let mut limits = Limits::default().ranked(self.ease.is_some());
        limits = self.slack.into_iter().fold(limits, Limits::slack);
        limits = settings.max_length.into_iter().fold(limits, Limits::max_length);
        settings.solutions.into_iter().fold(limits, Limits::solutions)
    }

    fn search<P: Puzzle>(
        &self,
        dialect: Dialect<P>,
        settings: &Settings,
        text: &str,
        is_set: bool,
    ) -> twistable::Result<Box<dyn Search>> {
        let mut rules = Rules::default().dialect(dialect).auf(self.auf == Some(true));
        rules = self.moves.iter().fold(rules, Rules::moves);
        rules = self.cost.iter().fold(rules, Rules::costs);
        rules = self.ease.iter().fold(rules, Rules::ease);
        if let Some(goal) = &self.goal {
            rules = rules.goal(
                dialect.goal(goal).map_err(|error| Error::Options(format!("goal: {error}")))?,
            );
        }
        let limits = self.limits(settings);
        let finder = Finder::open(settings.options.clone(), &rules)?;
        if !is_set {
            return Ok(Box::new(finder.find(&dialect.position(text)?, &limits)?));
        }
        let set = self.case.iter().try_fold(Set::new(text, &rules)?, |set, case| set.only(case))?;
        Ok(Box::new(SetSearch { rows: finder.find_set(&set, &limits)?, set, given: Vec::new() }))
    }
}

impl Search for twistable::find::Algorithms {
    fn next_item(&mut self) -> Option<twistable::Result<Item>> {
        Some(self.next()?.map(|algorithm| Item::Algorithm(measured(&algorithm))))
    }
}

struct SetSearch<P: Puzzle> {
    set: Set<P>,
    rows: Rows<P>,
    given: Vec<Row<P>>,
}

impl<P: Puzzle> Search for SetSearch<P> {
    fn next_item(&mut self) -> Option<twistable::Result<Item>> {
        Some(self.rows.next()?.map(|row| {
            let stickers = row.case.position().to_string();
            let item = Item::case(row.case.name(), stickers, &row.algorithms);
            self.given.push(row);
            item
        }))
    }

    fn sheet(&mut self, title: &str, is_csv: bool) -> Option<String> {
        self.set.sort(&mut self.given);
        let sheet = AlgorithmSheet { title, goal: self.set.goal(), rows: &self.given };
        Some(if is_csv { sheet.csv() } else { sheet.html() })
    }
}

fn measured(each: &Algorithm) -> Measured {
    (each.to_string(), each.turns(), each.steps(), each.cost(), each.effort())
}

fn failure(error: Error) -> PyErr {
    match error {
        Error::Unsolved(why) => Place { file: None, line: 1 }.give_up(&why),
        Error::Input(error) => refusal(error.on_line(1)),
        error => exception(error),
    }
}

fn locked<T>(shared: &Mutex<T>) -> MutexGuard<'_, T> {
    shared.lock().unwrap_or_else(PoisonError::into_inner)
}
