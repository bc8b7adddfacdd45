//! Telling a table from a list by its first lines, and finding the column of its positions.

use super::{
    ahead::{Ahead, Step},
    headings::is_prose,
    records::{DELIMITERS, Record, Records},
    syntax::Syntax,
    table::{Table, position_columns},
};
use crate::notation::text::{is_space, json, without_number};

/// What the column of positions may be called, or the plural of that, best first.
const NAMES: [&[&str]; 2] = [
    &["scramble", "position", "facelet", "initialstate"],
    &["state", "sticker", "cube", "megaminx"],
];

/// The same for a table of cases that has none of those, and for the column of their names.
const SETUP_NAMES: &[&str] = &["setup"];
const ALGORITHM_NAMES: &[&str] = &["algorithm", "alg"];
const CASE_NAMES: &[&str] = &["name", "case"];

/// What is known of an input before its form is.
#[derive(Debug, Default)]
pub struct Opening {
    /// The name or number of the column that the user chose.
    pub column: Option<String>,
    /// Whether a table's rows are cases, which may have names and algorithms.
    pub has_cases: bool,
    /// The name of a column that the header must have, and that goes with each position.
    key: Option<&'static str>,
    needs_key: bool,
    delimiter: Option<u8>,
}

/// What a line says of the input's form.
pub enum Verdict {
    /// It names the delimiter.
    Delimiter,
    /// It heads a table, or a list if there is none, and takes this many lines.
    Header(Option<Table>, usize),
    FirstRow(Table),
    /// It should have named the chosen column.
    Missing(String),
    Nothing,
}

impl Opening {
    pub fn only_keyed_tables(key: Option<&'static str>) -> Self {
        Self { key, needs_key: true, ..Self::default() }
    }

    /// Judges the next line, which has been peeked at.
    pub fn judge(&mut self, ahead: &mut Ahead<'_>, syntax: &Syntax) -> Step<Verdict> {
        let line = ahead.line(0);
        if let [b's' | b'S', b'e' | b'E', b'p' | b'P', b'=', delimiter @ 1..=127, ..] =
            *line.written().trim_start_matches('"').as_bytes()
        {
            self.delimiter = Some(delimiter);
            return Ok(Verdict::Delimiter);
        }
        // A first column may be called `#`.
        let is_comment = !["#,", "#;", "#\t"].iter().any(|start| line.written().starts_with(start));
        let is_json = line.text().starts_with('{') || json::is_whole(line.written());
        let is_blank = without_number(line.text()).unwrap_or(line.text()).is_empty();
        if is_json || (is_blank && is_comment) {
            return Ok(Verdict::Nothing);
        }
        // A definition may call a move `state`.
        let is_header = !self.named([line.text()].into_iter()).is_empty();
        if is_header && self.has_cases && is_called(line.text(), ALGORITHM_NAMES) {
            let mut records = Records::new(b'\t');
            let header = records.peek(ahead, 0)?;
            return Ok(Verdict::Header(Some(self.table(records, header, vec![0])), 1));
        } else if is_header && (self.column.is_some() || !(syntax.is_position)(line.text())) {
            return Ok(Verdict::Header(None, 1));
        }
        let candidates = self.delimiter.as_ref().map_or(&DELIMITERS[..], std::slice::from_ref);
        // After a cell of several lines, the first delimiter is on a later one.
        let occurs = |delimiter: &&u8| {
            line.text().starts_with('"') || line.written().as_bytes().contains(delimiter)
        };
        let delimiters: Vec<u8> = candidates.iter().filter(occurs).copied().collect();
        let is_position = || (syntax.is_position)(ahead.line(0).written());
        if self.column.is_none() && (delimiters.is_empty() || is_position()) {
            return Ok(Verdict::Nothing);
        }
        let mut readings = Vec::new();
        for mut records in delimiters.into_iter().map(Records::new) {
            let record = records.peek_doubtful(ahead, syntax)?;
            let columns = self.named(record.cells());
            let key = record
                .cells()
                .position(|cell| self.key.is_some_and(|key| plain(cell) == plain(key)));
            if !columns.is_empty() && (key.is_some() || !self.needs_key) {
                let lines = record.lines;
                let mut table = self.table(records, record, columns);
                table.key = key;
                return Ok(Verdict::Header(Some(table), lines));
            }
            if record.len() > 1 && record.is_closed && !ahead.line(0).text().is_empty() {
                readings.push((records, record));
            }
        }
        match &self.column {
            _ if self.needs_key => Ok(Verdict::Nothing),
            Some(column) => Ok(chosen(column, readings, ahead, syntax)),
            None => guessed(readings, ahead, syntax),
        }
    }

    fn table(&self, records: Records, header: Record, columns: Vec<usize>) -> Table {
        let called =
            |names| header.cells().position(|cell| self.has_cases && is_called(cell, names));
        let (name, mut algorithm) = (called(CASE_NAMES), called(ALGORITHM_NAMES));
        // A column that the user has chosen holds positions, whatever it is called.
        algorithm = algorithm.filter(|at| self.column.is_none() || !columns.contains(at));
        let mut table = Table::new(records, Some(header), columns);
        (table.names, table.algorithms) = (name, algorithm);
        table
    }

    /// The columns whose names say that they hold the positions.
    fn named<'a>(&self, cells: impl Iterator<Item = &'a str>) -> Vec<usize> {
        const LONGEST_NAME: usize = 200;
        let names: Vec<String> = cells
            .map(|cell| if cell.len() > LONGEST_NAME { String::new() } else { plain(cell) })
            .collect();
        let columns = |is_it: &dyn Fn(&str) -> bool| -> Vec<usize> {
            (0..names.len()).filter(|&column| is_it(&names[column])).collect()
        };
        match &self.column {
            Some(column) if number(column).is_some() => Vec::new(),
            Some(column) => columns(&|name| name == plain(column)),
            None => NAMES
                .iter()
                .chain(if self.has_cases { &[SETUP_NAMES, ALGORITHM_NAMES][..] } else { &[] })
                .map(|known| columns(&|name| is_called(name, known)))
                .find(|found| !found.is_empty())
                .unwrap_or_default(),
        }
    }
}

/// Whether a cell is one of some names, or the plural of that.
fn is_called(cell: &str, names: &[&str]) -> bool {
    let name = plain(cell);
    names.contains(&name.strip_suffix('s').unwrap_or(&name))
}

/// A name without its case, spaces, underscores and quotes.
fn plain(name: &str) -> String {
    name.replace(|symbol| is_space(symbol) || matches!(symbol, '_' | '"'), "").to_lowercase()
}

/// The index of a column that is chosen by its number from 1.
fn number(column: &str) -> Option<usize> {
    column.parse::<usize>().ok()?.checked_sub(1)
}

/// The verdict on a line that has no cell called `column`.
fn chosen(
    column: &str,
    mut readings: Vec<(Records, Record)>,
    ahead: &Ahead<'_>,
    syntax: &Syntax,
) -> Verdict {
    let is_position = (syntax.is_position)(ahead.line(0).written());
    if let Some(index) = number(column) {
        readings.retain(|(_, record)| record.len() > index);
        let holds = |(_, record): &(Records, Record)| (syntax.is_position)(record.cell(index));
        let best = readings.iter().position(holds);
        if let Some((records, record)) = readings.into_iter().nth(best.unwrap_or(0)) {
            let is_header = best.is_none() && is_header(&record, syntax);
            return match record.lines {
                lines if is_header => {
                    Verdict::Header(Some(Table::new(records, Some(record), vec![index])), lines)
                }
                _ => Verdict::FirstRow(Table::new(records, None, vec![index])),
            };
        }
        return if index > 0 && is_position {
            Verdict::Missing(format!("there is no column {column}"))
        } else {
            Verdict::Nothing
        };
    }
    let missing = format!("there is no column `{}`", column.escape_debug());
    match readings.into_iter().map(|(_, record)| record).max_by_key(Record::len) {
        Some(record) if is_header(&record, syntax) => {
            let names: Vec<String> =
                record.cells().take(20).map(|name| name.escape_debug().to_string()).collect();
            Verdict::Missing(format!("{missing}: give --column one of {}", names.join(", ")))
        }
        None if !is_position => Verdict::Nothing,
        _ => Verdict::Missing(format!("{missing}, and no header: give --column a number from 1")),
    }
}

/// The verdict on a line with no known name in it, from what its cells and the next row's hold.
fn guessed(
    readings: Vec<(Records, Record)>,
    ahead: &mut Ahead<'_>,
    syntax: &Syntax,
) -> Step<Verdict> {
    let mut doubtful = Vec::new();
    for (records, record) in readings {
        if is_row(&record, syntax) {
            return Ok(Verdict::FirstRow(Table::new(records, None, Vec::new())));
        }
        if record.cells().any(|cell| is_other_data(cell, syntax)) {
            doubtful.push((records, record));
        }
    }
    for (mut records, record) in doubtful {
        let is_header = is_header(&record, syntax);
        let next =
            if is_header { ahead.peek(record.lines)? } else { ahead.peek_at_hand(record.lines)? };
        if next.is_none_or(|line| line.text().is_empty()) {
            continue;
        }
        let next = records.peek(ahead, record.lines)?;
        if next.len() != record.len() || (syntax.is_position)(ahead.line(record.lines).written()) {
            continue;
        }
        let (columns, lines) = (position_columns(&next, syntax), record.lines);
        if is_header && !columns.is_empty() {
            return Ok(Verdict::Header(Some(Table::new(records, Some(record), Vec::new())), lines));
        }
        // The first row's position has a slip in it, which its refusal should name.
        if is_row(&next, syntax) {
            return Ok(Verdict::FirstRow(Table::new(records, None, columns)));
        }
    }
    Ok(Verdict::Nothing)
}

fn is_header(record: &Record, syntax: &Syntax) -> bool {
    let is_value = |cell: &str| {
        let is_number = cell.starts_with(|first: char| first.is_ascii_digit()) && cell != "0";
        is_number || (cell.len() > 3 && (syntax.is_position)(cell))
    };
    record.cells().any(is_prose) && !record.cells().any(is_value)
}

/// Whether a record has a position, and something that shows it to be more than a mistyped scramble.
fn is_row(record: &Record, syntax: &Syntax) -> bool {
    record.cells().any(|cell| is_other_data(cell, syntax))
        && !position_columns(record, syntax).is_empty()
}

/// Whether a cell is a number, a date or a name: no position, and no piece of one.
fn is_other_data(cell: &str, syntax: &Syntax) -> bool {
    let is_like_a_move = |word: &str| {
        let name = word.trim_end_matches(['2', '+', '-']);
        word.contains(['[', ']'])
            || word.ends_with(['\'', '’'])
            || (name.len() == 1 && name.starts_with(|first: char| first.is_ascii_uppercase()))
    };
    !cell.is_empty() && !cell.split_whitespace().any(is_like_a_move) && !(syntax.is_position)(cell)
}
