//! The answers that `--improve` starts from, each found for its entry.

use std::{collections::HashMap, path::Path};

use twistable::{
    Result,
    any::Puzzle,
    batch::Source,
    megaminx::cayleypy,
    notation::{Entries, Entry, InputError, Line, Lines},
};

use crate::output::{Row, Style, note};

/// An earlier output for the same input, in any of the formats.
#[derive(Default)]
pub struct Earlier {
    /// Rows without ids answer the entries in order, and are read as those are.
    in_order: Option<Lines<'static>>,
    by_id: HashMap<u64, String>,
}

impl Earlier {
    /// With a puzzle, the file is CayleyPy's, whose rows have ids.
    pub fn open(path: &Path, by_id: Option<&Puzzle>) -> Result<Self> {
        let (mut lines, mut earlier) = (Lines::open(Some(path))?, Self::default());
        let Some(puzzle) = by_id else { return Ok(Self { in_order: Some(lines), ..earlier }) };
        while let Some(line) = lines.next_line() {
            let line = line?.into_owned();
            let (id, moves) = match line.text() {
                // A row whose own id could not be read is a lone comma, which leaves no text.
                "" => continue,
                text if text.starts_with('{') => read_row(&lines, &line)?.into_answer(),
                _ => match puzzle.cayleypy_answer(line.written()) {
                    Ok(Some((id, moves))) => (Some(id), Some(moves.cayleypy_path().to_string())),
                    Ok(None) => continue,
                    Err(error) => return Err(lines.locate(error.on_line(line.number())).into()),
                },
            };
            earlier.by_id.extend(id.zip(moves.filter(|moves| !moves.is_empty())));
        }
        Ok(earlier)
    }

    /// The moves for the next entry, which has this id. A row that was refused has none.
    fn next(&mut self, id: Option<u64>) -> Result<Option<String>> {
        let Some(lines) = &mut self.in_order else {
            return Ok(id.and_then(|id| self.by_id.get(&id).cloned()));
        };
        let Some(line) = lines.next_line().transpose()? else {
            note("--improve", "its file ends before the input, so the rest is solved afresh");
            self.in_order = None;
            return Ok(None);
        };
        let line = line.into_owned();
        Ok(read_row(lines, &line)?.into_answer().1)
    }
}

fn read_row(lines: &Lines<'_>, line: &Line<'_>) -> Result<Row> {
    let (text, number) = (line.written().trim(), line.number());
    let json = text.starts_with('{');
    let in_style = |lists| Row::read(text, Style { json, lists, ..Style::default() });
    let refusal = || lines.locate(InputError::new("this is no answer of `solve`").on_line(number));
    Ok(in_style(false).or_else(|| in_style(true)).ok_or_else(refusal)?)
}

/// An input's entries, each with its earlier answer.
pub struct Paired {
    pub entries: Entries<'static>,
    pub earlier: Earlier,
    pub has_ids: bool,
}

pub struct Item {
    pub entry: Result<Entry>,
    pub earlier: Option<String>,
}

impl Source for Paired {
    type Item = Item;

    fn pull(&mut self, may_wait: bool) -> Option<Item> {
        let entry = self.entries.pull(may_wait)?;
        let id =
            entry.as_ref().ok().filter(|_| self.has_ids).and_then(|it| cayleypy::row_id(&it.text));
        Some(match self.earlier.next(id) {
            Ok(earlier) => Item { entry, earlier },
            Err(error) => Item { entry: Err(error), earlier: None },
        })
    }
}
