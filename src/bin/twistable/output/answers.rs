//! The output of consecutive positions, which one thread gathers and the printer writes.

use std::{
    fmt::{Display, Write},
    ops::AddAssign,
    time::Instant,
};

use serde::Serialize;
use twistable::notation::InputError;

use super::{
    Gallery, Style,
    answer::{Answer, Spelled},
};
use crate::interrupt;

#[derive(Default)]
pub struct Answers {
    pub(super) text: String,
    pub(super) remarks: Vec<Remark>,
    pub(super) tally: Tally,
    pub gallery: Gallery,
}

/// Something for standard error.
pub struct Remark {
    /// How much of the text comes before it.
    pub after: usize,
    pub text: String,
    /// Its first line is the last line of that text too.
    pub repeats: bool,
}

#[derive(Clone, Copy, Default)]
pub struct Tally {
    pub solved: u64,
    pub refused: u64,
    pub turns: u64,
    pub steps: u64,
    pub input_bytes: u64,
}

impl AddAssign for Tally {
    fn add_assign(&mut self, other: Self) {
        self.solved += other.solved;
        self.refused += other.refused;
        self.turns += other.turns;
        self.steps += other.steps;
        self.input_bytes += other.input_bytes;
    }
}

#[derive(Serialize)]
struct Refusal {
    line: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    id: Option<u64>,
    error: String,
}

/// How far some [`Answers`] had come.
pub struct Mark {
    text: usize,
    remarks: usize,
    tally: Tally,
}

impl Answers {
    /// `clock` is from [`Style::clock`].
    pub fn add(&mut self, style: Style, answer: &Answer<impl Spelled>, clock: Option<Instant>) {
        match clock {
            Some(clock) => self.add_json(&answer.json(clock.elapsed(), style.lists)),
            None => self.add_line(answer),
        }
        if let Some(proof) = answer.proof.filter(|_| !answer.is_optimal) {
            let least = proof.lower_bound;
            let note = format!(
                "the search was stopped, so this is only the best known; none is shorter than {least}"
            );
            self.note(format!("line {}", answer.line), &note);
        } else if answer.is_cut_short && answer.proof.is_some() {
            let note = "the search was stopped, so there may be other optimal solutions";
            self.note(format!("line {}", answer.line), note);
        } else if answer.is_cut_short {
            let note = if interrupt::check().is_err() {
                "the search was cut short, so this is only the best so far"
            } else {
                "the search was cut short for lack of memory; --table-size 256M or fewer --threads leave it more"
            };
            self.note(format!("line {}", answer.line), note);
        }
        self.tally.solved += 1;
        self.tally.turns += u64::from(answer.turns);
        self.tally.steps += u64::from(answer.steps);
    }

    /// Adds a row that writes a position out. It is no solve, so the tally leaves it out.
    pub fn add_stickers(&mut self, style: Style, line: u64, stickers: &str) {
        if style.json {
            self.add_json(&serde_json::json!({ "line": line, "stickers": stickers }));
        } else {
            self.add_line(stickers);
        }
    }

    /// `line` is where the position starts, which may be above the fault.
    pub fn refuse(&mut self, style: Style, line: u64, id: Option<u64>, error: &InputError) {
        if style.json {
            self.add_json(&Refusal { line, id, error: error.headline() });
        } else if style.csv {
            self.add_line(id.map_or(",".into(), |id| format!("{id},")));
        } else {
            self.add_line(format_args!("error: {}", error.headline()));
        }
        let text = format!("error: {error}");
        let repeats = !(style.json || style.csv);
        self.remarks.push(Remark { after: self.text.len(), text, repeats });
        self.tally.refused += 1;
    }

    pub fn note(&mut self, place: String, note: &str) {
        let text = format!("note: {place}: {note}");
        self.remarks.push(Remark { after: self.text.len(), text, repeats: false });
    }

    pub fn mark(&self) -> Mark {
        Mark { text: self.text.len(), remarks: self.remarks.len(), tally: self.tally }
    }

    /// Removes the row that was added since `mark`, and returns it.
    pub fn take_back(&mut self, mark: Mark) -> String {
        self.remarks.truncate(mark.remarks);
        self.tally = mark.tally;
        self.text.split_off(mark.text).trim_end().into()
    }

    /// Moves the progress bar past a position's text and its line end.
    pub fn count_input(&mut self, text: &str) {
        self.tally.input_bytes += text.len() as u64 + 1;
    }

    fn add_json(&mut self, object: &impl Serialize) {
        self.add_line(serde_json::to_string(object).expect("numbers and strings always serialise"));
    }

    fn add_line(&mut self, line: impl Display) {
        writeln!(self.text, "{line}").expect("a string takes any text");
    }
}
