//! Taking the positions out of a table's rows.

use super::{
    Entry,
    ahead::{Ahead, Step},
    records::{DELIMITERS, Record, Records},
    syntax::Syntax,
};
use crate::notation::ReadError;

#[derive(Debug)]
pub struct Table {
    records: Records,
    header: Option<Record>,
    /// The columns that may hold the positions, or none if any may. A row narrows them to one.
    columns: Vec<usize>,
    /// Whether nothing but the look of its first rows says that this is a table.
    is_guessed: bool,
    /// A column whose cell goes before each position, with a comma.
    pub key: Option<usize>,
    /// The columns of a table of cases that hold their names and their algorithms.
    pub names: Option<usize>,
    pub algorithms: Option<usize>,
    is_first: bool,
}

impl Table {
    pub fn new(records: Records, header: Option<Record>, columns: Vec<usize>) -> Self {
        let is_guessed = header.is_none() && columns.is_empty();
        Self {
            records,
            header,
            columns,
            is_guessed,
            key: None,
            names: None,
            algorithms: None,
            is_first: true,
        }
    }

    /// The entry of the row on the next line. `None` if that row asks for nothing.
    pub fn entry(
        &mut self,
        ahead: &mut Ahead<'_>,
        syntax: &Syntax,
    ) -> Step<Option<Result<Entry, ReadError>>> {
        let line = ahead.line(0);
        // `#1` numbers a row, where anything else after `#` is a comment.
        let is_numbered = matches!(line.written().as_bytes(), [b'#', b'0'..=b'9', ..]);
        if line.text().is_empty() && !is_numbered {
            ahead.skip(1);
            return Ok(None);
        }
        if self.is_guessed && (syntax.is_position)(line.written()) && !syntax.is_row(line.text()) {
            return Ok(Some(Ok(Entry::new(line.number(), ahead.take(1)))));
        }
        let record = self.record(ahead)?;
        if record.width() == 0
            || self.header.as_ref().is_some_and(|it| it.cells().eq(record.cells()))
        {
            ahead.skip(record.lines);
            return Ok(None);
        }
        let lines = self.with_loose_rows(ahead, syntax, &record)?;
        let rivals = self.rivals(ahead, syntax, &record)?;
        let outcome = match self.column(&record, &rivals, syntax) {
            // A keyed row's answer needs its key, whatever becomes of the rest.
            _ if !record.is_closed && self.key.is_none() => {
                Err("a quote on this line is never closed".into())
            }
            Ok((column, is_news)) => self.cell(ahead, &record, column, lines)?.map(|mut entry| {
                if is_news {
                    entry.add_note(format!("the positions are read from {}", self.name(column)));
                }
                entry
            }),
            Err(message) => Err(message),
        };
        Ok(Some(match outcome {
            Ok(entry) => {
                ahead.skip(lines);
                Ok(entry)
            }
            Err(message) => Err(ahead.refuse(lines, message)),
        }))
    }

    fn record(&mut self, ahead: &mut Ahead<'_>) -> Step<Record> {
        let record = self.records.peek(ahead, 0)?;
        let width = self.header.as_ref().map_or(0, Record::len);
        // Twisty Timer writes commas in its header, and semicolons in its rows.
        if self.is_first && record.len() < width {
            for mut records in DELIMITERS.map(Records::new) {
                let other = records.peek(ahead, 0)?;
                if other.len() == width {
                    self.records = records;
                    return Ok(other);
                }
            }
        }
        self.is_first = false;
        Ok(record)
    }

    /// How many lines a record takes if it ends in a scramble's row, and more rows follow without
    /// the quotes that should hold them in its cell.
    fn with_loose_rows(
        &mut self,
        ahead: &mut Ahead<'_>,
        syntax: &Syntax,
        record: &Record,
    ) -> Step<usize> {
        let last = record.cell(record.len().saturating_sub(1));
        let Some(part) = (syntax.parts.of)(last).filter(|part| part.is_row && !part.is_irregular)
        else {
            return Ok(record.lines);
        };
        let mut lines = record.lines;
        while lines < part.whole && ahead.peek(lines)?.is_some_and(|line| !line.text().is_empty()) {
            let next = self.records.peek(ahead, lines)?;
            let first = next.cells().find(|cell| !cell.is_empty()).unwrap_or_default();
            if !syntax.is_row(first) && (next.len() > 1 || (syntax.is_position)(first)) {
                break;
            }
            lines += 1;
        }
        Ok(lines)
    }

    /// Other columns that may be the one meant, where a row's only position could be a comment or a
    /// column's name: those with a longer scramble that has a slip, or a position in the next row.
    fn rivals(
        &mut self,
        ahead: &mut Ahead<'_>,
        syntax: &Syntax,
        record: &Record,
    ) -> Step<Vec<usize>> {
        /// A cell of so few characters may read as a move by chance, as the name `B2` does.
        const ONE_MOVE: usize = 3;
        if !self.columns.is_empty() {
            return Ok(Vec::new());
        }
        let [found] = position_columns(record, syntax)[..] else { return Ok(Vec::new()) };
        let words = |column| record.cell(column).split_whitespace();
        let is_mistyped = |&column: &usize| {
            let moves = words(column).filter(|word| (syntax.is_moves)(word)).count();
            record.cell(column).len() > record.cell(found).len()
                && 2 * moves >= words(column).count()
        };
        let mut rivals: Vec<usize> = (0..record.len()).filter(is_mistyped).collect();
        if rivals.is_empty()
            && record.cell(found).len() <= ONE_MOVE
            && ahead.peek_at_hand(record.lines)?.is_some()
        {
            let next = self.records.peek(ahead, record.lines)?;
            if next.len() == record.len() {
                rivals = position_columns(&next, syntax);
            }
        }
        rivals.retain(|&column| column != found);
        Ok(rivals)
    }

    /// The column of the positions, and whether this row has just told it.
    fn column(
        &mut self,
        record: &Record,
        rivals: &[usize],
        syntax: &Syntax,
    ) -> Result<(usize, bool), String> {
        if let [column] = self.columns[..] {
            return Ok((column, false));
        }
        let mut found = position_columns(record, syntax);
        found.retain(|column| self.columns.is_empty() || self.columns.contains(column));
        match found[..] {
            [column] if !rivals.is_empty() => Err(format!(
                "the positions may be in {} or {}: choose one with --column",
                self.name(column),
                self.name(rivals[0])
            )),
            [column] => {
                self.columns = found;
                Ok((column, true))
            }
            [] => Err("no cell of this row is a position: choose its column with --column".into()),
            _ => {
                let names: Vec<String> = found.iter().take(4).map(|&it| self.name(it)).collect();
                Err(format!("{} hold positions: choose one with --column", names.join(" and ")))
            }
        }
    }

    fn cell(
        &mut self,
        ahead: &mut Ahead<'_>,
        record: &Record,
        column: usize,
        lines: usize,
    ) -> Step<Result<Entry, String>> {
        let mut text = record.cell(column).to_owned();
        if let Some(width) = self.header.as_ref().map(Record::len)
            && record.width() > width
        {
            if column + 1 < width && self.key.is_none() {
                return Ok(Err(format!(
                    "this row has {} cells, and the header {width}: put quotes round a cell that \
                     holds the delimiter",
                    record.width()
                )));
            }
            // The last column's commas, as in `[R, U]`, need no quotes to be understood.
            for more in column + 1..=column + record.width() - width {
                text.extend([",", record.cell(more)]);
            }
        }
        if text.is_empty() && self.key.is_none() {
            return Ok(Err(format!("this row has nothing in {}", self.name(column))));
        }
        for loose in record.lines..lines {
            let next = self.records.peek(ahead, loose)?;
            text.extend(["\n", next.cells().find(|cell| !cell.is_empty()).unwrap_or_default()]);
        }
        // Cells before this one may take lines of their own.
        let above: usize = record.cells().take(column).map(|it| it.matches('\n').count()).sum();
        let line = ahead.line(above.min(record.lines - 1));
        let start = record.cell(column).lines().next().unwrap_or_default();
        let offset = line.written().find(start).unwrap_or(0);
        let mut indent = line.written()[..offset].chars().count();
        if let Some(key) = self.key.map(|key| record.cell(key)) {
            text = format!("{key},{text}");
            indent = indent.saturating_sub(key.chars().count() + 1);
        }
        let cell = |at: usize| if at == column { text.clone() } else { record.cell(at).into() };
        let [name, algorithm] =
            [self.names, self.algorithms].map(|at| at.map(cell).filter(|it| !it.is_empty()));
        Ok(Ok(Entry { indent, name, algorithm, ..Entry::new(line.number(), text) }))
    }

    fn name(&self, column: usize) -> String {
        match self.header.as_ref().map(|header| header.cell(column)) {
            None | Some("") => format!("column {}", column + 1),
            Some(name) => format!("column `{}`", name.escape_debug()),
        }
    }
}

/// The columns in which a record has a position, or else a scramble's rows with a slip in them.
pub fn position_columns(record: &Record, syntax: &Syntax) -> Vec<usize> {
    let columns = |is_it: &dyn Fn(&str) -> bool| -> Vec<usize> {
        (0..record.len()).filter(|&column| is_it(record.cell(column))).collect()
    };
    let found = columns(&*syntax.is_position);
    if found.is_empty() {
        columns(&|cell| cell.lines().any(|line| syntax.is_row(line)))
    } else {
        found
    }
}
