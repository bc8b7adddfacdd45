//! Where a command's positions come from: an argument, a file or standard input.

mod one_position;
pub mod preview;

use std::{
    fs::File,
    io::{self, Read, Seek},
    path::{Path, PathBuf},
};

pub use one_position::OnePosition;
use twistable::{
    Error, Result,
    any::Puzzle,
    notation::{Entries, Entry, InputError, Lines},
};

use crate::interrupt::Blocking;

const FILE_ENDINGS: [&str; 6] = ["in", "txt", "csv", "tsv", "json", "scr"];

/// An open input.
pub struct Input {
    pub origin: Origin,
    content: Content,
    /// The column of a table that holds the positions, if the user chose it.
    pub column: Option<String>,
}

/// What messages call an input.
#[derive(Clone, Default)]
pub struct Origin {
    /// An argument and standard input have none.
    pub path: Option<PathBuf>,
}

impl Origin {
    /// Places the refusal of a text that starts on `line`.
    pub fn locate(&self, line: u64, error: InputError) -> InputError {
        self.name(error.on_line(line))
    }

    /// Places the refusal of an entry's text.
    pub fn locate_in(&self, entry: &Entry, error: InputError) -> InputError {
        self.name(entry.locate(error))
    }

    fn name(&self, error: InputError) -> InputError {
        match &self.path {
            Some(path) => error.in_file(path.display()),
            None => error,
        }
    }

    pub fn place(&self, line: u64) -> String {
        match &self.path {
            Some(path) => format!("{}, line {line}", path.display()),
            None => format!("line {line}"),
        }
    }
}

enum Content {
    Argument(String),
    /// A file that can be read twice, where its input starts, and how many bytes follow.
    Regular {
        file: File,
        start: u64,
        bytes: u64,
    },
    Stream(Box<dyn Read + Send>),
}

impl Input {
    /// The input of a command that takes `[POSITION] [-i FILE]`.
    pub fn open(position: Option<&str>, file: Option<&Path>) -> Result<Self> {
        let path = match position {
            Some(text) if names_a_file(text) => Some(Path::new(text)),
            Some(text) if is_a_path(text) => return Err(misplaced(Path::new(text))),
            Some(text) => return Ok(Self::new(None, Content::Argument(text.into()))),
            None => file,
        };
        let Some(path) = path.filter(|&path| path != "-") else {
            let content = standard_input().and_then(|file| Content::of(file).ok());
            return Ok(Self::new(None, content.unwrap_or(Content::Stream(Box::new(io::stdin())))));
        };
        let content = File::open(path).and_then(Content::of);
        let content = content.map_err(|source| Error::File { path: path.into(), source })?;
        Ok(Self::new(Some(path.into()), content))
    }

    fn new(path: Option<PathBuf>, content: Content) -> Self {
        Self { origin: Origin { path }, content, column: None }
    }

    /// The text, if it was given on the command line.
    pub fn argument(&self) -> Option<&str> {
        if let Content::Argument(text) = &self.content { Some(text) } else { None }
    }

    /// The size, unless it is a stream.
    pub fn bytes(&self) -> Option<u64> {
        match &self.content {
            Content::Argument(text) => Some(text.len() as u64),
            Content::Regular { bytes, .. } => Some(*bytes),
            Content::Stream(_) => None,
        }
    }

    /// What `look` makes of the whole input, unless it is a stream and can be read only once.
    pub fn preview<T>(&self, look: impl FnOnce(&mut (dyn Read + Send)) -> T) -> Result<Option<T>> {
        match &self.content {
            Content::Argument(text) => Ok(Some(look(&mut text.as_bytes()))),
            Content::Regular { file, start, .. } => {
                let mut file: &File = file;
                let seen = look(&mut file);
                let path = || self.origin.path.clone().unwrap_or_else(|| "standard input".into());
                let rewound = file.seek(io::SeekFrom::Start(*start));
                rewound.map(|_| Some(seen)).map_err(|source| Error::File { path: path(), source })
            }
            Content::Stream(_) => Ok(None),
        }
    }

    /// The texts of its positions.
    pub fn entries(mut self, puzzle: &Puzzle) -> Entries<'static> {
        let column = self.column.take();
        match self.argument() {
            Some(text) => with_column(puzzle.pasted(text), column.as_deref()),
            None => puzzle.entries(self.lines(), column.as_deref()),
        }
    }

    /// The file that it reads, where `-` is standard input.
    pub fn file(&self) -> Option<&Path> {
        self.argument().is_none().then(|| self.origin.path.as_deref().unwrap_or(Path::new("-")))
    }

    pub fn lines(self) -> Lines<'static> {
        let lines = match self.content {
            Content::Argument(text) => Lines::new(io::Cursor::new(text)),
            Content::Regular { file, .. } => Lines::new(file),
            Content::Stream(reader) => Lines::new(Blocking(reader)),
        };
        match self.origin.path {
            Some(path) => lines.named(path),
            None => lines,
        }
    }
}

pub fn with_column<'a>(entries: Entries<'a>, column: Option<&str>) -> Entries<'a> {
    match column {
        Some(column) => entries.column(column),
        None => entries,
    }
}

impl Content {
    fn of(mut file: File) -> io::Result<Self> {
        let metadata = file.metadata()?;
        if !metadata.is_file() {
            return Ok(Self::Stream(Box::new(file)));
        }
        let start = file.stream_position()?;
        Ok(Self::Regular { file, start, bytes: metadata.len().saturating_sub(start) })
    }
}

/// Standard input as a file, so that `< FILE` is read as `-i FILE` is.
#[cfg(unix)]
fn standard_input() -> Option<File> {
    std::os::fd::AsFd::as_fd(&io::stdin()).try_clone_to_owned().ok().map(File::from)
}

#[cfg(not(unix))]
fn standard_input() -> Option<File> {
    None
}

/// No position ends like these files, so the meaning of an argument never depends on the disk.
fn names_a_file(argument: &str) -> bool {
    let extension = Path::new(argument).extension().unwrap_or_default();
    argument == "-"
        || (FILE_ENDINGS.iter().any(|known| extension.eq_ignore_ascii_case(known))
            && !argument.contains("://"))
}

/// Whether an argument that would be refused as a position is better explained as a path.
fn is_a_path(argument: &str) -> bool {
    argument.contains(std::path::is_separator)
        && !argument.starts_with("//")
        && Path::new(argument).exists()
}

fn misplaced(path: &Path) -> Error {
    let kind = if path.is_dir() { "folder" } else { "file" };
    let message = format!(
        "this names a {kind}, and a position is wanted: give a file with -i, or by a name that ends in .txt"
    );
    Error::File { path: path.into(), source: io::Error::other(message) }
}
