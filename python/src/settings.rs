//! A call's keyword arguments, checked. `twistable/_options.py` knows which names each call takes.

use std::{
    ops::RangeInclusive,
    path::{self, PathBuf},
    str::FromStr,
    time::Duration,
};

use pyo3::{exceptions::PyTypeError, prelude::*, types::PyDict};
use twistable::{
    Error, Options, Seed,
    any::{self, Budget},
    megaminx::Notation,
    table::{Size, Store},
};

use crate::{
    errors::{OptionsError, exception},
    puzzle::Puzzle,
};

pub struct Settings {
    /// With the call's notation, moves and plan.
    pub puzzle: any::Puzzle,
    pub options: Options,
    pub budget: Budget,
    pub threads: Option<usize>,
    pub tables_in_memory: bool,
    pub choices: Choices,
}

/// The options that are read by the puzzle, or only by the finder.
#[derive(Default)]
pub struct Choices {
    notation: Option<Notation>,
    pub colors: Option<u8>,
    pub face_order: Option<String>,
    moves: Option<String>,
    faces: Option<String>,
    plan: Option<String>,
    pub to: Option<String>,
    /// Moves that the caller brings: an earlier solution, or those to shorten.
    pub given: Option<String>,
    /// That of the given moves, if they came as a `Solution`.
    pub given_notation: Option<Notation>,
    pub goal: Option<String>,
    pub then: Vec<String>,
    pub cost: Option<String>,
    pub ease: Option<String>,
    pub auf: bool,
    pub slack: Option<u32>,
}

impl Settings {
    /// `None` stands for an option's default. Unless a notation is chosen, it is the first that the
    /// call's `texts` or its options give away.
    pub fn read<'a>(
        puzzle: &Puzzle,
        options: &Bound<'_, PyDict>,
        texts: impl IntoIterator<Item = &'a str>,
    ) -> PyResult<Self> {
        let mut settings = Self::parse(puzzle, options)?;
        settings.puzzle = settings.choices.apply(settings.puzzle, texts).map_err(exception)?;
        if settings.tables_in_memory {
            if options.get_item("tables")?.is_some_and(|folder| !folder.is_none()) {
                return Err(OptionsError::new_err("choose tables or tables_in_memory, not both"));
            }
            settings.options = settings.options.tables_in_memory();
        } else if let Ok(store) = Store::new(&settings.options) {
            // Resolved now, since a solver outlives changes of the environment and working folder.
            settings.options = settings.options.tables(path::absolute(store.folder())?);
        }
        Ok(settings)
    }

    /// Only the puzzle, for a call that needs no tables.
    pub fn reading<'a>(
        puzzle: &Puzzle,
        options: &Bound<'_, PyDict>,
        texts: impl IntoIterator<Item = &'a str>,
    ) -> PyResult<any::Puzzle> {
        let Self { puzzle, choices, .. } = Self::parse(puzzle, options)?;
        choices.apply(puzzle, texts).map_err(exception)
    }

    /// The puzzle that reads the given moves, whose notation may differ from the call's.
    pub fn reader_of_given(&self) -> PyResult<any::Puzzle> {
        match self.choices.given_notation {
            Some(notation) => self.puzzle.clone().with_notation(notation).map_err(exception),
            None => Ok(self.puzzle.clone()),
        }
    }

    fn parse(puzzle: &Puzzle, options: &Bound<'_, PyDict>) -> PyResult<Self> {
        let mut settings = Self {
            puzzle: puzzle.any.clone(),
            options: Options::default(),
            budget: Budget::default(),
            threads: None,
            tables_in_memory: false,
            choices: Choices::default(),
        };
        for (name, value) in options.iter().filter(|(_, value)| !value.is_none()) {
            settings.set(&Argument { name: name.extract()?, value })?;
        }
        Ok(settings)
    }

    fn set(&mut self, argument: &Argument<'_>) -> PyResult<()> {
        let (options, budget, choices) =
            (self.options.clone(), &mut self.budget, &mut self.choices);
        match argument.name.as_str() {
            "effort" => self.options = options.effort(argument.word()?),
            "metric" => self.options = options.metric(argument.word()?),
            "optimal" => self.options = options.optimal(argument.flag()?),
            "tables" => self.options = options.tables(argument.get::<PathBuf>("a path")?),
            "table_size" => self.options = options.table_size(argument.bytes()?),
            "tables_in_memory" => self.tables_in_memory = argument.flag()?,
            "threads" => self.threads = Some(argument.within(1..=1024)? as usize),
            "solutions" => budget.solutions = Some(argument.within(1..=u16::MAX.into())? as usize),
            "max_length" => budget.max_length = Some(argument.within(0..=u32::MAX)?),
            "time" => budget.time = Some(argument.seconds()?),
            "memory" => budget.memory = Some(argument.bytes()?),
            "notation" => choices.notation = Some(argument.word()?),
            "colors" => choices.colors = Some(argument.colors()?),
            "face_order" => choices.face_order = Some(argument.text()?),
            "moves" => choices.moves = Some(argument.text()?),
            "faces" => choices.faces = Some(argument.text()?),
            "plan" => choices.plan = Some(argument.text()?),
            "to" => choices.to = Some(argument.text()?),
            "given" => choices.given = Some(argument.text()?),
            "given_notation" => choices.given_notation = Some(argument.word()?),
            "goal" => choices.goal = Some(argument.text()?),
            "then" => {
                choices.then = argument
                    .get("a goal or a list of goals")
                    .or_else(|_| argument.text().map(|it| vec![it]))?;
            }
            "cost" => choices.cost = Some(argument.text()?),
            "ease" => choices.ease = Some(argument.text()?),
            "auf" => choices.auf = argument.flag()?,
            "slack" => choices.slack = Some(argument.within(0..=u32::MAX)?),
            name => return Err(PyTypeError::new_err(format!("there is no option `{name}`"))),
        }
        Ok(())
    }
}

impl Choices {
    fn apply<'a>(
        &self,
        mut puzzle: any::Puzzle,
        texts: impl IntoIterator<Item = &'a str>,
    ) -> twistable::Result<any::Puzzle> {
        if let Some(notation) = self.notation {
            puzzle = puzzle.with_notation(notation)?;
        }
        if puzzle.may_detect() {
            texts.into_iter().for_each(|text| puzzle.detect(text));
            let given = if self.given_notation.is_none() { &self.given } else { &None };
            let own = [&self.to, &self.goal, given, &self.moves, &self.faces, &self.cost];
            own.into_iter().flatten().for_each(|text| puzzle.detect(text));
        }
        if let Some(notation) = self.given_notation.filter(|_| puzzle.may_detect()) {
            puzzle = puzzle.with_notation(notation)?;
        }
        if let Some(count) = self.colors {
            puzzle = puzzle.with_colors(count)?;
        }
        if let Some(faces) = &self.face_order {
            puzzle = puzzle.with_face_order(faces)?;
        }
        puzzle = match (&self.moves, &self.faces) {
            (Some(_), Some(_)) => Err(Error::Options("choose moves or faces, not both".into()))?,
            (Some(moves), None) => puzzle.with_moves(moves)?,
            (None, Some(faces)) => puzzle.with_faces(faces)?,
            (None, None) => puzzle,
        };
        match &self.plan {
            Some(subgroups) => Ok(puzzle.with_plan(subgroups)),
            None => Ok(puzzle),
        }
    }
}

/// The seed that a text gives, or else a new one from the system.
pub fn read_seed(text: Option<&str>) -> PyResult<Seed> {
    let Some(text) = text else { return Ok(Seed::from_system()) };
    text.parse().map_err(|_| {
        let expected = "from 0 to 2**64 - 1, or a string of 64 hexadecimal digits";
        OptionsError::new_err(format!("seed must be {expected}, not {text}"))
    })
}

struct Argument<'py> {
    name: String,
    value: Bound<'py, PyAny>,
}

impl<'py> Argument<'py> {
    fn get<T: FromPyObjectOwned<'py>>(&self, kind: &str) -> PyResult<T> {
        self.value.extract().map_err(|_| PyTypeError::new_err(self.must_be(kind)))
    }

    fn text(&self) -> PyResult<String> {
        self.get("a string")
    }

    fn flag(&self) -> PyResult<bool> {
        self.get("True or False")
    }

    fn word<T: FromStr<Err = Error>>(&self) -> PyResult<T> {
        self.text()?.parse().map_err(exception)
    }

    fn within(&self, range: RangeInclusive<u32>) -> PyResult<u32> {
        let number = u32::try_from(self.get::<i64>("a whole number")?).ok();
        let refusal = || self.refuse(&format!("from {} to {}", range.start(), range.end()));
        number.filter(|number| range.contains(number)).ok_or_else(refusal)
    }

    fn colors(&self) -> PyResult<u8> {
        match self.get::<i64>("a whole number")? {
            count @ (6 | 12) => Ok(count as u8),
            _ => Err(self.refuse("6 or 12")),
        }
    }

    fn bytes(&self) -> PyResult<u64> {
        let text = match self.value.extract::<f64>() {
            Ok(count) => count.to_string(),
            Err(_) => self.get("a number of bytes, or a string such as '32M'")?,
        };
        text.parse().map(|Size(bytes)| bytes).map_err(exception)
    }

    fn seconds(&self) -> PyResult<Duration> {
        let time = Duration::try_from_secs_f64(self.get("a number of seconds")?).ok();
        time.filter(|time| !time.is_zero()).ok_or_else(|| self.refuse("finite and above zero"))
    }

    fn refuse(&self, expected: &str) -> PyErr {
        OptionsError::new_err(self.must_be(expected))
    }

    fn must_be(&self, expected: &str) -> String {
        format!("{} must be {expected}, not {:?}", self.name, self.value)
    }
}
