//! What each entry of an input asks.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use twistable::{
    Error, Result,
    notation::{Entries, Entry, InputError},
};

use crate::input::{Input, Origin};

/// What an entry asks about, after the id that its answer must carry. A header asks nothing.
pub type Asked<C> = Result<Option<(Option<u64>, C)>, InputError>;

/// How one puzzle's input is divided and read.
pub trait Format: Sync {
    /// What an entry is read as.
    type Case;

    /// The puzzle's.
    fn name(&self) -> &str;

    fn entries(&self, input: Input) -> Entries<'static>;

    fn read(&self, text: &str) -> Asked<Self::Case>;

    /// Finds the id that an entry's line of output must carry, even if the entry is refused.
    fn ids(&self) -> fn(&str) -> Option<u64> {
        |_| None
    }

    /// The line above the answers.
    fn header(&self) -> Option<&'static str> {
        None
    }

    /// Learns from an early entry how the input is written.
    fn learn(&mut self, _text: &str) {}

    /// What the user should know about how a text is read.
    fn caveat(&self, _text: &str) -> Option<&'static str> {
        None
    }
}

/// An entry that could be read.
pub struct Question<C> {
    pub entry: Entry,
    /// What the input calls the position, if its answer must say so too.
    pub id: Option<u64>,
    pub case: C,
    /// The moves that `--improve` has for it.
    pub earlier: Option<String>,
}

pub enum Reading<C> {
    Question(Question<C>),
    Refused {
        line: u64,
        id: Option<u64>,
        error: InputError,
    },
    /// It gets no row.
    Header,
}

pub struct Reader<F> {
    pub origin: Origin,
    pub format: F,
    /// The first position fixes how the input is written.
    is_settled: bool,
    /// One caveat is enough for a whole input.
    has_warned: AtomicBool,
}

impl<F: Format> Reader<F> {
    pub fn new(origin: Origin, format: F) -> Self {
        Self { origin, format, is_settled: false, has_warned: false.into() }
    }

    /// It must see every entry up to the first position, in order.
    pub fn settle(&mut self, entry: &Entry) {
        if !self.is_settled {
            self.format.learn(&entry.text);
            self.is_settled = self.is_position(entry);
        }
    }

    pub fn is_position(&self, entry: &Entry) -> bool {
        matches!(self.format.read(&entry.text), Ok(Some(_)))
    }

    /// An error is one that ends the whole run.
    pub fn read(&self, entry: Result<Entry>) -> Result<Reading<F::Case>> {
        let entry = match entry {
            Ok(entry) => entry,
            Err(Error::Input(error)) => {
                return Ok(Reading::Refused { line: error.line().unwrap_or(1), id: None, error });
            }
            Err(error) => return Err(error),
        };
        Ok(match self.format.read(&entry.text) {
            Ok(Some((id, case))) => Reading::Question(Question { entry, id, case, earlier: None }),
            Ok(None) => Reading::Header,
            Err(error) => Reading::Refused {
                line: entry.line,
                id: self.format.ids()(&entry.text),
                error: self.origin.locate_in(&entry, error),
            },
        })
    }

    /// What the user should know about how a position was read.
    pub fn notes<'a>(&self, entry: &'a Entry) -> impl Iterator<Item = &'a str> {
        entry.note.as_deref().into_iter().chain(self.first_caveat(&entry.text))
    }

    fn first_caveat(&self, text: &str) -> Option<&'static str> {
        if self.has_warned.load(Relaxed) {
            return None;
        }
        self.format.caveat(text).filter(|_| !self.has_warned.swap(true, Relaxed))
    }
}
