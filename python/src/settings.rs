//! A call's keyword arguments, checked.

use std::{
    ops::RangeInclusive,
    path::{self, PathBuf},
    str::FromStr,
    time::Duration,
};

use pyo3::{exceptions::PyTypeError, prelude::*, types::PyDict};
use twistable::{
    Error, Options,
    table::{Size, Store},
};

use crate::{
    entries::Entry,
    errors::{OptionsError, exception},
    reading::{PuzzleName, Reading},
};

pub struct Settings {
    pub options: Options,
    pub reading: Reading,
    pub to: Option<String>,
    /// An earlier solution of the call's one position.
    pub improve: Option<String>,
    /// As written, which on the megaminx is in the reading's notation.
    pub faces: Option<String>,
    pub solutions: Option<usize>,
    pub max_length: Option<u32>,
    pub time: Option<Duration>,
    pub memory: Option<u64>,
    pub threads: Option<usize>,
    pub tables_in_memory: bool,
}

impl Settings {
    /// `None` stands for an option's default.
    pub fn read(puzzle: &str, options: &Bound<'_, PyDict>) -> PyResult<Self> {
        let mut settings = Self {
            options: Options::default(),
            reading: Reading::plain(PuzzleName::read(puzzle)?),
            to: None,
            improve: None,
            faces: None,
            solutions: None,
            max_length: None,
            time: None,
            memory: None,
            threads: None,
            tables_in_memory: false,
        };
        for (name, value) in options.iter().filter(|(_, value)| !value.is_none()) {
            settings.set(&Argument { name: name.extract()?, value })?;
        }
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

    /// A defined puzzle has its own notation, so its `reading` is never used.
    pub fn of_defined(options: &Bound<'_, PyDict>) -> PyResult<Self> {
        Self::read(PuzzleName::Cube.name(), options)
    }

    /// Unless a notation is chosen, takes the first that these entries or the options give away.
    pub fn detecting(mut self, entries: &[Entry]) -> Self {
        let options = [&self.to, &self.improve, &self.faces].into_iter().flatten();
        let texts = entries.iter().map(|(_, text)| &**text);
        self.reading.detect(texts.chain(options.map(String::as_str)));
        self
    }

    /// Gives the options the megaminx's faces by the library's names, once the notation is known.
    pub fn with_faces_named(mut self) -> PyResult<Self> {
        if let (PuzzleName::Megaminx, Some(faces)) = (self.reading.puzzle, &self.faces) {
            let faces = self.reading.megaminx()?.faces(faces).map_err(exception)?;
            self.options = self.options.faces(faces);
        }
        Ok(self)
    }

    fn set(&mut self, argument: &Argument<'_>) -> PyResult<()> {
        let options = self.options.clone();
        match argument.name.as_str() {
            "effort" => self.options = options.effort(argument.word()?),
            "metric" => self.options = options.metric(argument.word()?),
            "optimal" => self.options = options.optimal(argument.get("True or False")?),
            "faces" => self.options = options.faces(&*self.faces.insert(argument.get("a string")?)),
            "tables" => self.options = options.tables(argument.get::<PathBuf>("a path")?),
            "table_size" => self.options = options.table_size(argument.bytes()?),
            "memory" => self.memory = Some(argument.bytes()?),
            "tables_in_memory" => self.tables_in_memory = argument.get("True or False")?,
            "colors" => self.reading.colors = Some(argument.colors()?),
            "face_order" => {
                let faces: String = argument.get("a string")?;
                self.reading.cube = self.reading.cube.face_order(&faces).map_err(exception)?;
            }
            "notation" => self.reading.notation = Some(argument.word()?),
            "to" => self.to = Some(argument.get("a string")?),
            "improve" => self.improve = Some(argument.get("a string")?),
            "solutions" => self.solutions = Some(argument.within(1..=u16::MAX.into())? as usize),
            "max_length" => self.max_length = Some(argument.within(0..=u32::MAX)?),
            "time" => self.time = Some(argument.seconds()?),
            "threads" => self.threads = Some(argument.within(1..=1024)? as usize),
            name => return Err(PyTypeError::new_err(format!("there is no option `{name}`"))),
        }
        Ok(())
    }
}

struct Argument<'py> {
    name: String,
    value: Bound<'py, PyAny>,
}

impl<'py> Argument<'py> {
    fn get<T: FromPyObjectOwned<'py>>(&self, kind: &str) -> PyResult<T> {
        self.value.extract().map_err(|_| PyTypeError::new_err(self.must_be(kind)))
    }

    fn word<T: FromStr<Err = Error>>(&self) -> PyResult<T> {
        self.get::<String>("a string")?.parse().map_err(exception)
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
