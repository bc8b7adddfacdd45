//! An argument that is one position or goal, whatever its length.

use std::io::Cursor;

use twistable::{
    Result,
    any::Puzzle,
    notation::{Entries, Entry, InputError, Lines},
};

use super::Input;
use crate::output;

/// A position's text, from an argument or from the file that it names.
pub struct OnePosition {
    entry: Entry,
    /// What messages call it: its file, or else its flag.
    name: String,
}

impl OnePosition {
    /// Several positions are refused. The puzzle takes any notation that the text gives away.
    pub fn load(puzzle: &mut Puzzle, flag: &str, input: Input) -> Result<Self> {
        let name =
            input.origin.path.as_ref().map_or(flag.into(), |path| path.display().to_string());
        let entry = match input.argument().filter(|text| is_named_goal(text)) {
            Some(goal) => Entries::one_a_line(Lines::new(Cursor::new(goal.to_owned()))).only()?,
            None => input.entries(puzzle).only()?,
        };
        puzzle.detect(&entry.text);
        Ok(Self { entry, name })
    }

    pub fn text(&self) -> &str {
        &self.entry.text
    }

    /// Places a refusal of the text.
    pub fn locate(&self, error: InputError) -> InputError {
        self.entry.locate(error).in_file(&self.name)
    }

    /// Tells the user how the text was read, if that may be a surprise. A goal's name is none.
    pub fn print_notes(&self, puzzle: &Puzzle) {
        let caveat = puzzle.caveat(self.text()).filter(|_| puzzle.position(self.text()).is_ok());
        for note in self.entry.note.as_deref().into_iter().chain(caveat) {
            output::note(&self.name, note);
        }
    }
}

/// Whether it is like `group:U,R,F`, whose commas make no table.
fn is_named_goal(text: &str) -> bool {
    text.split_once(':').is_some_and(|(name, list)| {
        name.starts_with(char::is_alphabetic)
            && !name.contains([',', ';', '['])
            && !text.contains('\n')
            && list.starts_with(char::is_alphanumeric)
    })
}
