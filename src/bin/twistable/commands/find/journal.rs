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
    /// It is opened only once this run has something to add.
    file: Option<File>,
    has_failed: bool,
}

impl Journal {
    /// If it `resumes`, it reads what an earlier run has left, which must be for the same question.
    pub fn open(sheet: &Path, question: String, resumes: bool) -> Result<Self> {
        let path = sheet.with_added_extension("resume");
        let mut journal =
            Self { path, question, earlier: Vec::new(), file: None, has_failed: false };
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
        journal.earlier = lines.filter_map(|line| serde_json::from_str(line).ok()).collect();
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
    /// If the file cannot be written, the search goes on without it.
    pub fn add(&mut self, row: &Row) {
        let (Ok(algorithms), false) = (&row.algorithms, self.has_failed) else { return };
        let line = serde_json::to_string(&(&row.case.name, algorithms));
        if let Err(error) = self.append(&line.expect("numbers and strings always serialise")) {
            note(self.path.display(), &format!("keeps no more cases for --resume: {error}"));
            self.has_failed = true;
            if self.earlier.is_empty() && self.file.take().is_some() {
                fs::remove_file(&self.path).ok();
            }
        }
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

    /// Each line begins with its line break, so that one which was cut short spoils no other.
    fn append(&mut self, line: &str) -> io::Result<()> {
        let file = match &mut self.file {
            Some(file) => file,
            None if self.earlier.is_empty() => {
                let file = self.file.insert(File::create(&self.path)?);
                file.write_all(self.question.as_bytes())?;
                file
            }
            None => self.file.insert(File::options().append(true).open(&self.path)?),
        };
        file.write_all(format!("\n{line}").as_bytes())
    }

    fn failure(&self, source: io::Error) -> Error {
        Error::File { path: self.path.clone(), source }
    }
}
