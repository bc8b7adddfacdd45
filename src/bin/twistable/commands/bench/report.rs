//! What `bench` prints: a table under two lines that say what was measured, or JSON Lines.

use std::time::Duration;

use serde::Serialize;
use twistable::{Effort, table::Size};

use super::{machine::Machine, measure::Figures};

/// What all the rows of a run have in common.
#[derive(Serialize)]
pub struct Conditions {
    pub puzzle: String,
    pub metric: &'static str,
    pub threads: usize,
    /// `None` for random positions.
    pub input: Option<String>,
    #[serde(flatten)]
    pub machine: Machine,
}

#[derive(Serialize)]
pub struct Row<'a> {
    effort: &'static str,
    #[serde(flatten)]
    figures: Figures,
    table_bytes: u64,
    #[serde(flatten)]
    conditions: &'a Conditions,
}

impl Conditions {
    pub fn heading(&self) -> String {
        let Self { puzzle, metric, threads, input, machine } = self;
        let plural = if *threads == 1 { "" } else { "s" };
        let positions = input.as_deref().unwrap_or("random positions");
        format!(
            "# {machine}\n\
             # {puzzle}, {positions}, {metric} metric, {threads} thread{plural}; ± is one standard error\n\
             effort   positions    turns    steps   time a solve   ±turns   ±steps      ±time   solves/s     tables\n"
        )
    }

    pub fn row(&self, effort: Effort, table_bytes: u64, figures: Figures) -> Row<'_> {
        Row { effort: effort.name(), figures, table_bytes, conditions: self }
    }
}

impl Row<'_> {
    pub fn json(&self) -> String {
        serde_json::to_string(self).expect("numbers and strings always serialise") + "\n"
    }

    pub fn line(&self) -> String {
        let Figures { positions, turns, steps, solves_a_second, .. } = self.figures;
        let length = |length: f64| format!("{length:.2}");
        let time = |micros: f64| format!("{:.2?}", Duration::from_secs_f64(micros / 1e6));
        let [turns_error, steps_error, time_error] = [
            self.figures.turns_error.map(length),
            self.figures.steps_error.map(length),
            self.figures.micros_error.map(time),
        ]
        .map(|error| error.unwrap_or_else(|| "-".into()));
        let (effort, time) = (self.effort, time(self.figures.micros));
        let tables = Size(self.table_bytes).to_string();
        format!(
            "{effort:<8} {positions:>9} {turns:>8.1} {steps:>8.1} {time:>14} \
             {turns_error:>8} {steps_error:>8} {time_error:>10} {solves_a_second:>10.1} {tables:>10}\n"
        )
    }
}
