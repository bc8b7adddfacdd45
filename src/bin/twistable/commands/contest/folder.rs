//! The files of a contest folder, under whichever case and numbering they have.

use std::{
    collections::HashMap,
    ffi::OsStr,
    fs,
    io::{self, Write},
    ops::Range,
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
    /// Each input file's case and name, in that order.
    inputs: Vec<(usize, String)>,
    /// The names of each case's old output files.
    outputs: HashMap<usize, Vec<String>>,
}

impl Folder {
    pub fn open(path: &Path) -> Result<Self> {
        let (mut inputs, mut outputs) = (Vec::new(), HashMap::<_, Vec<_>>::new());
        let mut count_file = String::from("input.txt");
        for entry in fs::read_dir(path).map_err(failure(path))? {
            let Ok(name) = entry.map_err(failure(path))?.file_name().into_string() else {
                continue;
            };
            if let Some((_, number)) = numbered(&name, "megaminx", ".in") {
                inputs.push((number, name));
            } else if let Some((_, number)) = numbered(&name, "rotations", ".txt") {
                outputs.entry(number).or_default().push(name);
            } else if name.eq_ignore_ascii_case("input.txt") && !path.join(&count_file).exists() {
                count_file = name;
            }
        }
        inputs.sort_unstable();
        let count = read_count(&path.join(count_file), inputs.is_empty())?;
        Ok(Self { path: path.into(), count, inputs, outputs })
    }

    /// How many input files the count leaves out.
    pub fn uncounted(&self) -> usize {
        self.inputs.len() - self.inputs_of(1..self.count + 1).len()
    }

    /// Whether a case is missing and so is the one before, whose refusal then speaks for both.
    pub fn continues_a_gap(&self, case: usize) -> bool {
        case > 1 && self.inputs_of(case - 1..case + 1).is_empty()
    }

    fn inputs_of(&self, cases: Range<usize>) -> &[(usize, String)] {
        let place = |case| self.inputs.partition_point(|&(number, _)| number < case);
        &self.inputs[place(cases.start)..place(cases.end)]
    }

    /// A case's input file, and the output file that is numbered as it is.
    pub fn files(&self, case: usize) -> Result<(PathBuf, PathBuf), InputError> {
        match self.inputs_of(case..case + 1) {
            [(_, name)] if let Some((digits, _)) = numbered(name, "megaminx", ".in") => {
                Ok((self.file(&[name]), self.file(&["rotations", digits, ".txt"])))
            }
            [(_, one), (_, another), ..] => {
                let message = format!("both {one} and {another} are case {case}: remove one");
                Err(InputError::new(message).in_file(self.path.display()))
            }
            _ => {
                let next = self.inputs_of(case..self.count + 1).first();
                let last = next.map_or(self.count, |(next, _)| next - 1);
                let message = if last == case {
                    format!("case {case} of {} is missing", self.count)
                } else {
                    format!("cases {case} to {last} of {} are missing", self.count)
                };
                let expected = self.path.join(format!("megaminx{case:02}.in"));
                Err(InputError::new(message).in_file(expected.display()))
            }
        }
    }

    /// The path of the file whose name has these parts. Unlike `join`, it allocates once.
    fn file(&self, parts: &[&str]) -> PathBuf {
        let mut path = PathBuf::with_capacity(self.path.as_os_str().len() + 32);
        path.extend([self.path.as_path(), Path::new(parts[0])]);
        path.as_mut_os_string().extend(parts[1..].iter().map(OsStr::new));
        path
    }

    /// Writes a case's output, in place of whatever an earlier run wrote for it.
    pub fn write_output(&self, case: usize, path: &Path, text: &str) -> Result<()> {
        let is_new = !self.outputs.contains_key(&case);
        self.old_outputs(case).filter(|old| old != path).try_for_each(|old| remove(&old))?;
        // Emptying an old file first would make some file systems write it to disk when it closes.
        let file = fs::OpenOptions::new().write(true).create(true).truncate(is_new).open(path);
        let written = file.and_then(|mut file| {
            file.write_all(text.as_bytes())?;
            if is_new { Ok(()) } else { file.set_len(text.len() as u64) }
        });
        // Half a solution is as stale as an old one.
        written.map_err(failure(path)).inspect_err(|_| drop(remove(path)))
    }

    /// Removes what an earlier run wrote for a case.
    pub fn remove_outputs(&self, case: usize) -> Result<()> {
        self.old_outputs(case).try_for_each(|old| remove(&old))
    }

    fn old_outputs(&self, case: usize) -> impl Iterator<Item = PathBuf> {
        self.outputs.get(&case).into_iter().flatten().map(|name| self.path.join(name))
    }
}

fn remove(path: &Path) -> Result<()> {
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
