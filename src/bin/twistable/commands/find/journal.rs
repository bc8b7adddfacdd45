//! The finished cases of a set, kept beside its sheet until that is complete.
//!
//! A sheet is written whole and last, so a run that is killed would leave nothing for `--resume`.

use std::{
    collections::HashMap,
    fs::{self, File},
    io::{self, Write},
    path::{Path, PathBuf},
};

use twistable::{
    Error, Result,
    any::{Case, Row},
    find::Algorithm,
};

use crate::output::note;

/// A file whose first line is the question. Each further line is a case's name and its algorithms, in JSON.
pub struct Journal {
    path: PathBuf,
    question: String,
    earlier: Vec<(String, Vec<Algorithm>)>,
    /// It is replaced only once this run has something to add.
    file: Option<File>,
}

impl Journal {
    /// If it `resumes`, it reads what an earlier run has left, which must be for the same question.
    pub fn open(sheet: &Path, question: String, resumes: bool) -> Result<Self> {
        let path = sheet.with_added_extension("resume");
        let mut journal = Self { path, question, earlier: Vec::new(), file: None };
        let text = match resumes.then(|| fs::read(&journal.path)) {
            None => return Ok(journal),
            Some(Err(error)) if error.kind() == io::ErrorKind::NotFound => return Ok(journal),
            Some(bytes) => bytes.map_err(|source| journal.failure(source))?,
        };
        let text = String::from_utf8_lossy(&text);
        let mut lines = text.lines();
        if lines.next().is_some_and(|first| first != journal.question) {
            return Err(Error::Options(format!(
                "{}: this is of another search. Resume with the same set and flags, or leave out --resume to start again",
                journal.path.display()
            )));
        }
        // A kill may leave the start of one more line.
        journal.earlier = lines.map_while(|line| serde_json::from_str(line).ok()).collect();
        note(
            journal.path.display(),
            &format!("kept its finished cases: {}", journal.earlier.len()),
        );
        Ok(journal)
    }

    /// Those that an earlier run has finished, in the order in which it did.
    pub fn rows(&self, cases: &[Case]) -> Vec<Row> {
        let mut cases = HashMap::<&str, &Case>::from_iter(cases.iter().map(|it| (&*it.name, it)));
        let row = |(name, algorithms): &(String, Vec<Algorithm>)| {
            let case = cases.remove(&**name)?.clone();
            Some(Row { case, algorithms: Ok(algorithms.clone()), own: None })
        };
        self.earlier.iter().filter_map(row).collect()
    }

    /// A case without algorithms is not kept. It is refused at once, or is among the last to finish.
    pub fn add(&mut self, row: &Row) -> Result<()> {
        let Ok(algorithms) = &row.algorithms else { return Ok(()) };
        self.append(&line(&row.case.name, algorithms)).map_err(|source| self.failure(source))
    }

    /// Removes it if the sheet is complete, and otherwise says what it is for.
    pub fn close(self, is_complete: bool) {
        if is_complete {
            fs::remove_file(&self.path).ok();
        } else if self.file.is_some() || !self.earlier.is_empty() {
            note(
                self.path.display(),
                "holds the finished cases: add --resume to search only the rest",
            );
        }
    }

    fn append(&mut self, text: &str) -> io::Result<()> {
        let file = match &mut self.file {
            Some(file) => file,
            None => {
                let earlier = self.earlier.iter().map(|(name, algorithms)| line(name, algorithms));
                let mut file = File::create(&self.path)?;
                file.write_all(
                    format!("{}\n{}", self.question, String::from_iter(earlier)).as_bytes(),
                )?;
                self.file.insert(file)
            }
        };
        file.write_all(text.as_bytes())
    }

    fn failure(&self, source: io::Error) -> Error {
        Error::File { path: self.path.clone(), source }
    }
}

fn line(name: &str, algorithms: &[Algorithm]) -> String {
    serde_json::to_string(&(name, algorithms)).expect("numbers and strings always serialise") + "\n"
}
