//! Flags and values that several commands take.

use std::{num::NonZero, path::PathBuf, str::FromStr, thread, time::Duration};

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use rayon::{ThreadPoolBuildError, ThreadPoolBuilder};
use twistable::{
    Effort, Error, Metric, Options, Result, board::Format, megaminx::Notation, table::Size,
};

use crate::output;

/// So many threads are started on request even with fewer cores. Idle threads look to one another
/// for work, so hundreds of them cost seconds and gain nothing.
const HARMLESS_THREADS: usize = 16;
/// A century, which stands for any longer time. A clock may overflow with more.
const LONGEST_SECONDS: f64 = 100.0 * 365.0 * 24.0 * 3600.0;

/// Flags that every command takes.
#[derive(clap::Args)]
pub struct Globals {
    /// The table folder [default: $TWISTABLE_TABLES, else your cache folder]
    #[arg(long, global = true, value_name = "DIR")]
    tables: Option<PathBuf>,
    /// The most disk and memory that the tables may take, as in 32M; smaller ones search more slowly
    /// [default: 1G, or 2G with --optimal]
    #[arg(long, global = true, value_name = "SIZE")]
    pub table_size: Option<Size>,
    /// Build the tables in memory for this run, and use no folder
    #[arg(long, global = true, conflicts_with = "tables")]
    tables_in_memory: bool,
}

impl Globals {
    /// Solver options with the tables' place and size, and the progress bar, filled in.
    pub fn options(&self) -> Options {
        let mut options = Options::default().progress(output::table_progress());
        if let Some(Size(bytes)) = self.table_size {
            options = options.table_size(bytes);
        }
        match &self.tables {
            Some(folder) => options.tables(folder),
            None if self.tables_in_memory => options.tables_in_memory(),
            None => options,
        }
    }
}

#[derive(clap::Args)]
pub struct Column {
    /// A table's column of positions, by name or by number from 1
    /// [default: scramble, position, facelets or initial_state]
    #[arg(id = "column", long = "column", value_name = "NAME")]
    pub name: Option<String>,
}

#[derive(clap::Args)]
pub struct Threads {
    /// How many cores to use [default: all]
    #[arg(long, value_name = "N", value_parser = thread_count())]
    threads: Option<u16>,
}

impl Threads {
    /// Sizes the pool that batches, searches and table builds all run on.
    pub fn apply(&self) -> Result<()> {
        match self.threads {
            Some(threads) => pool(threads, ThreadPoolBuilder::build_global),
            None => Ok(()),
        }
    }
}

/// Has `start` build a pool of so many threads, or of as many as are of use.
pub fn pool<T>(
    threads: u16,
    start: impl FnOnce(ThreadPoolBuilder) -> Result<T, ThreadPoolBuildError>,
) -> Result<T> {
    let cores = thread::available_parallelism().map_or(1, NonZero::get);
    let threads = usize::from(threads).min(cores.max(HARMLESS_THREADS));
    let pool = start(ThreadPoolBuilder::new().num_threads(threads));
    pool.map_err(|error| Error::Options(format!("cannot start {threads} threads: {error}")))
}

pub fn thread_count() -> impl TypedValueParser<Value = u16> {
    clap::value_parser!(u16).range(1..=1024)
}

pub fn effort() -> impl TypedValueParser<Value = Effort> {
    one_of(Effort::ALL.iter().map(|effort| effort.name()))
}

pub fn metric() -> impl TypedValueParser<Value = Metric> {
    one_of(Metric::OF_CUBE.iter().map(metric_word))
}

/// The same for the finder. Its help leaves out the axial metrics, which it refuses with the reason.
pub fn finder_metric() -> impl TypedValueParser<Value = Metric> {
    one_of(Metric::OF_CUBE.iter().map(|metric| metric_word(metric).hide(metric.is_axial())))
}

fn metric_word(metric: &Metric) -> PossibleValue {
    PossibleValue::new(metric.name()).aliases(metric.aliases())
}

pub fn notation() -> impl TypedValueParser<Value = Notation> {
    one_of(Notation::ALL.iter().map(|notation| notation.name()))
}

pub fn judge_format() -> impl TypedValueParser<Value = Format> {
    one_of(Format::ALL.iter().map(|format| format.name()))
}

pub fn colors() -> impl TypedValueParser<Value = u8> {
    PossibleValuesParser::new(["6", "12"]).try_map(|word| word.parse())
}

/// A value whose words `--help` and the shell completions can list.
fn one_of<T>(
    words: impl Iterator<Item = impl Into<PossibleValue>>,
) -> impl TypedValueParser<Value = T>
where
    T: FromStr<Err = Error> + Clone + Send + Sync + 'static,
{
    PossibleValuesParser::new(words).try_map(|word| word.parse())
}

/// `2s`, `500ms`, `1.5m` or `1h`. A bare number is seconds.
pub fn duration(text: &str) -> Result<Duration, &'static str> {
    let number = text.trim_end_matches(|symbol: char| symbol.is_ascii_alphabetic());
    let unit = match &text[number.len()..] {
        "ms" => Some(0.001),
        "" | "s" | "sec" => Some(1.0),
        "m" | "min" => Some(60.0),
        "h" => Some(3600.0),
        _ => None,
    };
    let seconds = number.trim().parse::<f64>().ok().zip(unit).map(|(number, unit)| number * unit);
    let seconds = seconds.map(|seconds| seconds.clamp(0.0, LONGEST_SECONDS));
    let duration = seconds.and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    duration
        .filter(|time| !time.is_zero())
        .ok_or("expected a time above zero, such as 500ms, 2s or 1.5m")
}

/// A position may start with `-`, as Carrot's and CayleyPy's moves do, but a mistyped flag is none.
pub fn position(text: &str) -> Result<String, &'static str> {
    if looks_like_a_flag(text) { Err("there is no such flag") } else { Ok(text.into()) }
}

pub fn looks_like_a_flag(word: &str) -> bool {
    let name = word.trim_start_matches('-');
    name.len() < word.len() && name.starts_with(|first: char| first.is_ascii_lowercase())
}
