//! Answers as text or JSON, with their notes, the progress bar and the closing summary.

use std::{
    fmt::{Display, Write},
    io::{self, IsTerminal},
    mem,
    time::{Duration, Instant},
};

use indicatif::{ProgressBar, ProgressStyle};
use serde::Serialize;
use twistable::{Error, Position, Puzzle, Result, Solution, notation::InputError, view::Picture};

use super::dialect::Dialect;
use crate::{
    session::{self, Status, input::Input, remark},
    show::Gallery,
};

/// A batch that is over sooner shows no progress bar.
const BAR_AFTER: Duration = Duration::from_millis(300);

#[derive(Clone, Copy)]
pub struct Style {
    pub json: bool,
    /// Several solutions were asked for.
    pub lists: bool,
    pub show: bool,
}

pub fn note(place: impl Display, text: &str) {
    remark(format_args!("note: {place}: {text}"));
}

/// One position's result.
pub struct Solved<'a, P: Puzzle> {
    pub line: u64,
    pub text: &'a str,
    pub id: Option<u64>,
    pub position: Position<P>,
    /// At least one, shortest first.
    pub solutions: Vec<Solution<P>>,
    pub time: Option<Duration>,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Json {
    Solved {
        line: u64,
        #[serde(skip_serializing_if = "Option::is_none")]
        id: Option<u64>,
        solution: String,
        turns: u32,
        steps: u32,
        micros: u128,
        #[serde(skip_serializing_if = "Option::is_none")]
        solutions: Option<Vec<String>>,
    },
    Refused {
        line: u64,
        error: String,
    },
}

#[derive(Default)]
struct Tally {
    solved: u64,
    refused: u64,
    turns: u64,
    steps: u64,
    input_bytes: u64,
}

/// The output of consecutive entries.
#[derive(Default)]
pub struct Answers {
    text: String,
    remarks: Vec<Remark>,
    tally: Tally,
    gallery: Gallery,
}

/// Something for standard error.
struct Remark {
    /// How much of the text comes before it.
    after: usize,
    text: String,
    /// Its first line is the last line of that text too.
    repeats: bool,
}

impl Answers {
    pub fn add<D: Dialect>(&mut self, style: Style, dialect: &D, solved: Solved<'_, D::Puzzle>) {
        let Solved { line, text, id, position, solutions, time } = solved;
        let (turns, steps) = (solutions[0].turns(), solutions[0].steps());
        if style.json {
            let spell = |solution| dialect.spell(solution).to_string();
            let (solution, micros) = (spell(&solutions[0]), time.unwrap_or_default().as_micros());
            let solutions = style.lists.then(|| solutions.iter().map(spell).collect());
            self.add_json(&Json::Solved { line, id, solution, turns, steps, micros, solutions });
        } else {
            id.iter().for_each(|id| self.write(format_args!("{id},")));
            for (index, solution) in solutions.iter().enumerate() {
                self.text.push_str(if index > 0 { " | " } else { "" });
                self.write(dialect.spell(solution));
            }
            self.text.push('\n');
        }
        self.tally.solved += 1;
        self.tally.turns += u64::from(turns);
        self.tally.steps += u64::from(steps);
        if style.show {
            let picture = || Picture::solving(&position, &solutions[0]).read_from(text);
            self.gallery.add(|| dialect.label(picture()).title(format!("line {line}")));
        }
    }

    pub fn refuse(&mut self, style: Style, line: u64, error: &InputError) {
        if style.json {
            self.add_json(&Json::Refused { line, error: error.headline() });
        } else {
            self.write(format_args!("error: {}\n", error.headline()));
        }
        let text = format!("error: {error}");
        self.remarks.push(Remark { after: self.text.len(), text, repeats: !style.json });
        self.tally.refused += 1;
    }

    pub fn note(&mut self, place: String, note: &str) {
        let text = format!("note: {place}: {note}");
        self.remarks.push(Remark { after: self.text.len(), text, repeats: false });
    }

    pub fn count_input(&mut self, bytes: usize) {
        self.tally.input_bytes += bytes as u64;
    }

    fn add_json(&mut self, object: &Json) {
        let object = serde_json::to_string(object).expect("numbers and strings always serialise");
        self.text.extend([&object, "\n"]);
    }

    fn write(&mut self, text: impl Display) {
        write!(self.text, "{text}").expect("a string takes any text");
    }
}

/// The one writer of a run's output.
pub struct Printer {
    start: Instant,
    tally: Tally,
    gallery: Gallery,
    bar: Option<ProgressBar>,
    input_bytes: Option<u64>,
    wants_bar: bool,
    wants_summary: bool,
    /// Both streams go to a terminal, where a refusal should not appear twice.
    is_one_screen: bool,
}

impl Printer {
    pub fn new(input: &Input) -> Self {
        let is_watched = io::stderr().is_terminal();
        let is_typed = input.path.is_none() && io::stdin().is_terminal();
        Self {
            start: Instant::now(),
            tally: Tally::default(),
            gallery: Gallery::default(),
            bar: None,
            input_bytes: input.bytes(),
            wants_bar: is_watched && !is_typed,
            wants_summary: is_watched || input.argument().is_none(),
            is_one_screen: is_watched && io::stdout().is_terminal(),
        }
    }

    /// Keeps the opening of tables out of the summary's rate.
    pub fn start_clock(&mut self) {
        self.start = Instant::now();
    }

    /// Prints answers, and leaves them empty.
    pub fn print(&mut self, answers: &mut Answers) -> Result<()> {
        match &self.bar {
            Some(bar) if self.is_one_screen || !answers.remarks.is_empty() => {
                bar.suspend(|| self.write(answers))
            }
            _ => self.write(answers),
        }?;
        answers.text.clear();
        answers.remarks.clear();
        self.gallery.append(&mut answers.gallery);
        let Tally { solved, refused, turns, steps, input_bytes } = mem::take(&mut answers.tally);
        self.tally.solved += solved;
        self.tally.refused += refused;
        self.tally.turns += turns;
        self.tally.steps += steps;
        self.tally.input_bytes += input_bytes;

        if self.wants_bar && self.tally.solved > 1 && self.start.elapsed() > BAR_AFTER {
            let bar = self.bar.get_or_insert_with(|| progress_bar(self.input_bytes));
            bar.set_message(format!("{} solved", self.tally.solved));
            bar.set_position(self.tally.input_bytes);
        }
        Ok(())
    }

    fn write(&self, answers: &Answers) -> Result<()> {
        let mut written = 0;
        for Remark { after, text, repeats } in &answers.remarks {
            session::print(&answers.text[mem::replace(&mut written, *after)..*after])?;
            match text.split_once('\n') {
                _ if !(*repeats && self.is_one_screen) => remark(text),
                Some((_, excerpt)) => remark(excerpt),
                None => {}
            }
        }
        session::print(&answers.text[written..])
    }

    /// Sums up a run that ended with `outcome`.
    pub fn finish(self, puzzle: &str, outcome: Result<()>) -> Result<Status> {
        self.bar.iter().for_each(ProgressBar::finish_and_clear);
        let Tally { solved, refused, turns, steps, .. } = self.tally;
        if self.wants_summary && solved > 0 && matches!(outcome, Ok(()) | Err(Error::Cancelled)) {
            let (time, mean) = (self.start.elapsed(), |total: u64| total as f64 / solved as f64);
            let rate = solved as f64 / time.as_secs_f64();
            remark(format_args!(
                "solved {solved} of {} in {time:.1?}: mean {:.2} turns, {:.2} steps, {rate:.decimals$} a second",
                solved + refused,
                mean(turns),
                mean(steps),
                decimals = if rate < 100.0 { 2 } else { 0 },
            ));
        }
        outcome?;
        self.gallery.present(puzzle)?;
        Ok(if refused == 0 { Status::Answered } else { Status::Refused })
    }
}

/// A bar over the input's bytes, or a spinner for a stream.
fn progress_bar(bytes: Option<u64>) -> ProgressBar {
    let layout = match bytes {
        Some(_) => "{bar:24.cyan/blue} {msg}, {eta} left",
        None => "{spinner:.cyan} {msg} in {elapsed}",
    };
    let style = ProgressStyle::with_template(layout).expect("the layout is well formed");
    bytes
        .map_or_else(ProgressBar::no_length, ProgressBar::new)
        .with_style(style.progress_chars("━╸─"))
}
