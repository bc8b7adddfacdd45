//! The library's errors as the exceptions of `twistable/_errors.py`.

use std::io;

use pyo3::{import_exception, prelude::*};
use twistable::{Error, Unsolved, notation};

import_exception!(twistable._errors, InputError);
import_exception!(twistable._errors, OptionsError);
import_exception!(twistable._errors, TableError);
import_exception!(twistable._errors, UnsolvedError);

mod base {
    pyo3::import_exception!(twistable._errors, Error);
}

/// Where in the input a position starts.
#[derive(Clone, Copy)]
pub struct Place<'a> {
    pub file: Option<&'a str>,
    pub line: u64,
}

impl Place<'_> {
    /// That of a call's only position.
    pub const ONLY: Self = Self { file: None, line: 1 };

    pub fn refuse(self, error: notation::InputError) -> PyErr {
        refusal(self.locate(error))
    }

    pub fn give_up(self, why: &Unsolved) -> PyErr {
        let message = self.locate(notation::InputError::new(why.to_string())).to_string();
        UnsolvedError::new_err((message, self.line, matches!(why, Unsolved::Impossible(_))))
    }

    /// Any error, which is given this place if it is the position's.
    pub fn fail(self, error: Error) -> PyErr {
        match error {
            Error::Unsolved(why) => self.give_up(&why),
            Error::Input(error) => self.refuse(error),
            error => exception(error),
        }
    }

    fn locate(self, error: notation::InputError) -> notation::InputError {
        let error = error.on_line(self.line);
        match self.file {
            Some(file) => error.in_file(file),
            None => error,
        }
    }
}

pub fn refusal(error: notation::InputError) -> PyErr {
    InputError::new_err((
        error.to_string(),
        error.line(),
        error.column(),
        error.stickers().to_vec(),
    ))
}

pub fn exception(error: Error) -> PyErr {
    let message = error.to_string();
    match error {
        Error::Input(error) => refusal(error),
        Error::Unsolved(why) => Place::ONLY.give_up(&why),
        Error::Options(_) => OptionsError::new_err(message),
        Error::Table(_) => TableError::new_err(message),
        Error::File { source, .. } => io::Error::new(source.kind(), message).into(),
        _ => base::Error::new_err(message),
    }
}
