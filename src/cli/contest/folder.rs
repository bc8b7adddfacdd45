//! The files of a contest folder, under whichever case and numbering they have.

use std::{
    collections::HashMap,
    fs, io,
    path::{Path, PathBuf},
};

use twistable::{
    Error, Result,
    batch::Source,
    notation::{InputError, Lines},
};

/// The most cases that `input.txt` may announce.
const MAX_CASES: usize = 1_000_000;

pub struct Folder {
    pub path: PathBuf,
    /// What `input.txt` says.
    pub count: usize,
    /// The names of each case's input files, and of its old output files.
    inputs: HashMap<usize, Vec<String>>,
    outputs: HashMap<usize, Vec<String>>,
}

impl Folder {
    pub fn open(path: &Path) -> Result<Self> {
        let (mut inputs, mut outputs) = (HashMap::<_, Vec<_>>::new(), HashMap::<_, Vec<_>>::new());
        let mut count_file = String::from("input.txt");
        for entry in fs::read_dir(path).map_err(failure(path))? {
            let Ok(name) = entry.map_err(failure(path))?.file_name().into_string() else {
                continue;
            };
            if let Some((_, number)) = numbered(&name, "megaminx", ".in") {
                inputs.entry(number).or_default().push(name);
            } else if let Some((_, number)) = numbered(&name, "rotations", ".txt") {
                outputs.entry(number).or_default().push(name);
            } else if name.eq_ignore_ascii_case("input.txt") && !path.join(&count_file).exists() {
                count_file = name;
            }
        }
        let count = read_count(&path.join(count_file), inputs.is_empty())?;
        Ok(Self { path: path.into(), count, inputs, outputs })
    }

    /// How many input files the count leaves out.
    pub fn uncounted(&self) -> usize {
        self.inputs.keys().filter(|number| !(1..=self.count).contains(number)).count()
    }

    /// A case's input file, and the output file that is numbered as it is.
    pub fn files(&self, case: usize) -> Result<(PathBuf, PathBuf), InputError> {
        let names = self.inputs.get(&case).map_or(&[][..], Vec::as_slice);
        match names {
            [name] if let Some((digits, _)) = numbered(name, "megaminx", ".in") => {
                Ok((self.path.join(name), self.path.join(format!("rotations{digits}.txt"))))
            }
            [one, another, ..] => {
                let message = format!("both {one} and {another} are case {case}: remove one");
                Err(InputError::new(message).in_file(self.path.display()))
            }
            _ => {
                let message = format!("case {case} of {} is missing", self.count);
                let expected = self.path.join(format!("megaminx{case:02}.in"));
                Err(InputError::new(message).in_file(expected.display()))
            }
        }
    }

    /// Removes what an earlier run wrote for a case, under any name but `kept`.
    pub fn remove_outputs(&self, case: usize, kept: Option<&Path>) -> Result<()> {
        let paths = self.outputs.get(&case).into_iter().flatten().map(|name| self.path.join(name));
        paths.filter(|path| Some(&**path) != kept).try_for_each(|path| remove(&path))
    }
}

pub fn remove(path: &Path) -> Result<()> {
    match fs::remove_file(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(()),
        removed => removed.map_err(failure(path)),
    }
}

pub fn failure(path: &Path) -> impl FnOnce(io::Error) -> Error {
    move |source| Error::File { path: path.into(), source }
}

/// The digits between a prefix and a suffix, and their value.
fn numbered<'a>(name: &'a str, prefix: &str, suffix: &str) -> Option<(&'a str, usize)> {
    let (start, rest) = name.split_at_checked(prefix.len())?;
    let (digits, end) = rest.split_at_checked(rest.len().checked_sub(suffix.len())?)?;
    let fits = start.eq_ignore_ascii_case(prefix) && end.eq_ignore_ascii_case(suffix);
    let number = digits.parse().ok().filter(|_| fits && !digits.starts_with('+'))?;
    Some((digits, number))
}

fn read_count(path: &Path, may_be_empty: bool) -> Result<usize> {
    let mut lines = Lines::open(Some(path))?;
    let expected = format!("expected only the number of cases, at most {MAX_CASES}");
    let (first, second) = (lines.pull(true).transpose()?, lines.pull(true).transpose()?);
    let refusal = match (first, second) {
        (None, _) if may_be_empty => return Ok(0),
        (None, _) => InputError::new(expected),
        (Some(line), second) => match (line.text().parse(), second) {
            (Ok(count @ ..=MAX_CASES), None) => return Ok(count),
            (Ok(..=MAX_CASES), Some(second)) => second.error(0, expected),
            _ => line.error(0, expected),
        },
    };
    Err(lines.locate(refusal).into())
}
