//! What `find` prints, and what it keeps for a sheet.

use serde::Serialize;
use twistable::{
    Puzzle, Result,
    find::{Algorithm, Row},
    notation::InputError,
};

use crate::{
    output::{print, remark},
    status::Status,
};

/// What the output calls a case.
#[derive(Clone, Copy, Serialize)]
#[serde(untagged)]
pub enum Label<'a> {
    Line(u64),
    Name(&'a str),
}

#[derive(Serialize)]
#[serde(untagged)]
enum Json<'a> {
    Found { case: Label<'a>, solution: String, turns: u32, steps: u32, cost: u32, effort: f64 },
    Refused { case: Label<'a>, error: String },
}

/// `R` is a row of the sheet.
pub struct Listing<R> {
    json: bool,
    has_sheet: bool,
    /// There are several cases, so a `#` line heads each.
    pub has_headings: bool,
    pub rows: Vec<R>,
    pub status: Status,
}

impl<R> Listing<R> {
    pub fn new(json: bool, has_sheet: bool) -> Self {
        Self { json, has_sheet, has_headings: false, rows: Vec::new(), status: Status::Answered }
    }

    pub fn begin(&self, case: Label<'_>) -> Result<()> {
        match case {
            _ if self.json || !self.has_headings => Ok(()),
            Label::Line(line) => print(&format!("# line {line}\n")),
            Label::Name(name) => print(&format!("# {name}\n")),
        }
    }

    pub fn algorithm(&self, case: Label<'_>, algorithm: &Algorithm) -> Result<()> {
        if !self.json {
            return print(&format!("{algorithm}\n"));
        }
        print_json(&Json::Found {
            case,
            solution: algorithm.to_string(),
            turns: algorithm.turns(),
            steps: algorithm.steps(),
            cost: algorithm.cost(),
            effort: algorithm.effort(),
        })
    }

    pub fn refuse(&mut self, case: Label<'_>, error: &InputError) -> Result<()> {
        self.status = Status::Refused;
        if self.json {
            print_json(&Json::Refused { case, error: error.headline() })?;
        } else {
            print(&format!("error: {}\n", error.headline()))?;
        }
        // What follows the headline points at the fault.
        if error.to_string() != error.headline() {
            remark(format_args!("error: {error}"));
        }
        Ok(())
    }

    pub fn keep(&mut self, row: R) {
        if self.has_sheet {
            self.rows.push(row);
        }
    }
}

impl<P: Puzzle> Listing<Row<P>> {
    /// Prints a whole case of a set, and keeps it.
    pub fn row(&mut self, row: Row<P>) -> Result<()> {
        let case = Label::Name(row.case.name());
        self.begin(case)?;
        match &row.algorithms {
            Ok(algorithms) => algorithms.iter().try_for_each(|each| self.algorithm(case, each))?,
            Err(why) => self.refuse(case, &InputError::new(why.to_string()))?,
        }
        self.keep(row);
        Ok(())
    }
}

fn print_json(object: &Json<'_>) -> Result<()> {
    print(&(serde_json::to_string(object).expect("numbers and strings always serialise") + "\n"))
}
