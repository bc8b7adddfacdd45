//! What `find` prints, and what it keeps for a sheet.

use serde::Serialize;
use twistable::{
    Result, Unsolved,
    any::{Case, Row},
    find::Algorithm,
    notation::InputError,
};

use crate::{
    output::{Output, remark},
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
    Found {
        case: Label<'a>,
        #[serde(flatten)]
        algorithm: &'a Algorithm,
        #[serde(skip_serializing_if = "Option::is_none")]
        own: Option<&'a Algorithm>,
    },
    Refused {
        case: Label<'a>,
        error: String,
    },
}

pub struct Listing<'a> {
    pub json: bool,
    pub output: Output<'a>,
    /// There are several cases, so a `#` line heads each.
    pub has_headings: bool,
    /// Those of the sheet, if there is one.
    pub rows: Vec<Row>,
    /// The names of the cases whose search was stopped. Each has a row that says so.
    pub unfinished: Vec<String>,
    status: Status,
}

impl<'a> Listing<'a> {
    pub fn new(json: bool, output: Output<'a>) -> Self {
        let (rows, unfinished) = Default::default();
        Self { json, output, has_headings: false, rows, unfinished, status: Status::Answered }
    }

    pub fn begin(&mut self, case: Label<'_>) -> Result<()> {
        match case {
            _ if self.json || !self.has_headings => Ok(()),
            Label::Line(line) => self.output.print(&format!("# line {line}\n")),
            Label::Name(name) => {
                self.output.print(&format!("# {}\n", name.replace(char::is_control, " ")))
            }
        }
    }

    /// Shows the user's own algorithm, above those that are found. In JSON it is beside each.
    pub fn own(&mut self, own: &Algorithm) -> Result<()> {
        if self.json {
            Ok(())
        } else {
            self.output.print(&format!("# yours: {own}  // {}\n", measures(own)))
        }
    }

    pub fn algorithm(
        &mut self,
        case: Label<'_>,
        algorithm: &Algorithm,
        own: Option<&Algorithm>,
    ) -> Result<()> {
        if self.json {
            return self.print_json(&Json::Found { case, algorithm, own });
        }
        let remarks =
            Vec::from_iter(own.map(|_| measures(algorithm)).into_iter().chain(algorithm.remark()));
        self.output.print(&match &remarks[..] {
            [] => format!("{algorithm}\n"),
            _ => format!("{}  // {}\n", algorithm.staged(), remarks.join("; ")),
        })
    }

    pub fn refuse(&mut self, case: Label<'_>, error: &InputError) -> Result<()> {
        self.status = Status::Refused;
        if self.json {
            self.print_json(&Json::Refused { case, error: error.headline() })?;
        } else {
            self.output.print(&format!("error: {}\n", error.headline()))?;
        }
        // What follows the headline points at the fault.
        if error.to_string() != error.headline() {
            remark(format_args!("error: {error}"));
        }
        Ok(())
    }

    pub fn keep(&mut self, row: Row) {
        if self.output.has_sheet() {
            self.rows.push(row);
        }
    }

    pub fn keep_unfinished(&mut self, case: Case, own: Option<Algorithm>) {
        self.unfinished.push(case.name.clone());
        let reason = "the search was stopped, so algorithms of this case are missing";
        self.keep(Row { case, algorithms: Err(Unsolved::GaveUp(reason.into())), own });
    }

    /// Whether a sheet would say more than that the search was stopped.
    pub fn has_findings(&self) -> bool {
        self.rows.len() > self.unfinished.len()
    }

    pub fn finish(self) -> Result<Status> {
        self.output.finish()?;
        Ok(self.status)
    }

    /// Prints a whole case of a set, and keeps it.
    pub fn row(&mut self, row: Row) -> Result<()> {
        let case = Label::Name(&row.case.name);
        self.begin(case)?;
        match &row.algorithms {
            Ok(algorithms) => {
                algorithms.iter().try_for_each(|each| self.algorithm(case, each, None))?
            }
            Err(why) => self.refuse(case, &InputError::new(why.to_string()))?,
        }
        self.keep(row);
        Ok(())
    }

    fn print_json(&mut self, object: &Json<'_>) -> Result<()> {
        let line = serde_json::to_string(object).expect("numbers and strings always serialise");
        self.output.print(&(line + "\n"))
    }
}

fn measures(algorithm: &Algorithm) -> String {
    let (turns, effort) = (algorithm.turns(), algorithm.effort());
    format!("{turns} turn{}, effort {effort}", if turns == 1 { "" } else { "s" })
}
