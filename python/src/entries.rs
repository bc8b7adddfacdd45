//! Positions as texts, each with its line.

use pyo3::{prelude::*, pybacked::PyBackedStr, types::PyList};

use crate::memory;

/// A position's text, which stays in its Python string, after the line on which it starts.
pub type Entry = (u64, PyBackedStr);

/// Each position with the line on which it would start in a file of them all. There must be memory
/// for their answers, whose moves take about `answer_bytes` each.
pub fn numbered(texts: &Bound<'_, PyList>, answer_bytes: usize) -> PyResult<Vec<Entry>> {
    memory::check(texts.len(), memory::ITEM_BYTES + answer_bytes)?;
    let mut numbering = Numbering::default();
    let mut entries = Vec::with_capacity(texts.len());
    for text in texts {
        let text: PyBackedStr = text.extract()?;
        entries.push((numbering.line_of(&text), text));
    }
    Ok(entries)
}

/// Counts the lines of texts that follow each other.
#[derive(Default)]
pub struct Numbering {
    lines_before: u64,
}

impl Numbering {
    pub fn line_of(&mut self, next: &str) -> u64 {
        let line = self.lines_before + 1;
        self.lines_before += next.lines().count().max(1) as u64;
        line
    }
}
