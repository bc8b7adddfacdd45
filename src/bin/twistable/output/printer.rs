//! Writes a batch's answers, with their notes, the progress bar and the closing summary.

use std::{
    io::{self, IsTerminal},
    mem,
    path::Path,
    time::{Duration, Instant},
};

use indicatif::ProgressBar;
use twistable::{Error, Result};

use super::{
    Answers, Destination, Gallery, Kept, Row, Style,
    answers::{Remark, Tally},
    destination::OutputFile,
    print, progress, remark,
    resume::{Resumed, resume},
};
use crate::{input::Input, status::Status};

/// A batch that is over sooner shows no progress bar.
const BAR_AFTER: Duration = Duration::from_millis(300);

/// The one writer of a run's output.
pub struct Printer {
    pub style: Style,
    /// `None` for standard output.
    file: Option<OutputFile>,
    start: Instant,
    tally: Tally,
    /// That of the rows which an earlier run wrote.
    kept: Tally,
    gallery: Gallery,
    bar: Option<ProgressBar>,
    input_bytes: Option<u64>,
    wants_bar: bool,
    wants_summary: bool,
    /// Both streams go to a terminal, where a refusal should not appear twice.
    is_one_screen: bool,
}

impl Printer {
    /// `other_inputs` are any more files that the command reads, and so must not write.
    pub fn open(
        input: &Input,
        other_inputs: &[&Path],
        destination: &Destination,
        style: Style,
    ) -> Result<Self> {
        let inputs = Vec::from_iter(other_inputs.iter().copied().chain(input.file()));
        let file = destination.open(&inputs)?;
        let is_watched = io::stderr().is_terminal();
        let is_typed = input.origin.path.is_none() && io::stdin().is_terminal();
        Ok(Self {
            style,
            start: Instant::now(),
            tally: Tally::default(),
            kept: Tally::default(),
            gallery: Gallery::default(),
            bar: None,
            input_bytes: input.bytes(),
            wants_bar: is_watched && !is_typed,
            wants_summary: is_watched || input.argument().is_none(),
            is_one_screen: is_watched && file.is_none() && io::stdout().is_terminal(),
            file,
        })
    }

    /// Whether a later run may take up this one's rows.
    pub fn is_resumable(&self) -> bool {
        self.file.as_ref().is_some_and(|file| file.is_plain)
    }

    /// Gets ready for the first new row, under `header`. With `--resume`, each row that is there
    /// already goes to `compare`, which takes the next entry, or gives `None` if there is none.
    pub fn begin(
        &mut self,
        header: Option<&str>,
        compare: impl FnMut(&Row) -> Result<Option<Kept>>,
    ) -> Result<()> {
        let resumed = match &mut self.file {
            Some(file) => resume(file, self.style, header, compare)?,
            None => Resumed::default(),
        };
        self.kept = resumed.tally;
        // The bar is for what is left, so that its estimate of the time is right.
        self.input_bytes = self.input_bytes.map(|all| all.saturating_sub(self.kept.input_bytes));
        match header {
            Some(header) if !resumed.has_header => self.write_rows(&format!("{header}\n")),
            _ => Ok(()),
        }
    }

    /// The file of `-o`, if what it had before this run is still there.
    pub fn untouched_file(&self) -> Option<&Path> {
        self.file.as_ref().filter(|file| file.is_untouched()).map(|file| &*file.path)
    }

    /// For when the flags have proved right and the tables are open: gives up what the file had, and
    /// starts the summary's clock.
    pub fn start(&mut self) -> Result<()> {
        self.start = Instant::now();
        self.file.as_mut().map_or(Ok(()), OutputFile::replace)
    }

    /// Prints answers, and leaves them empty.
    pub fn print(&mut self, answers: &mut Answers) -> Result<()> {
        match self.bar.clone() {
            Some(bar) if self.is_one_screen || !answers.remarks.is_empty() => {
                bar.suspend(|| self.write(answers))
            }
            _ => self.write(answers),
        }?;
        answers.text.clear();
        answers.remarks.clear();
        self.gallery.append(&mut answers.gallery);
        self.tally += mem::take(&mut answers.tally);

        if self.wants_bar && self.tally.solved > 1 && self.start.elapsed() > BAR_AFTER {
            let bar = self.bar.get_or_insert_with(|| progress::input_bar(self.input_bytes));
            bar.set_message(format!("{} solved", self.tally.solved));
            bar.set_position(self.tally.input_bytes);
        }
        Ok(())
    }

    fn write(&mut self, answers: &Answers) -> Result<()> {
        let mut written = 0;
        for Remark { after, text, repeats } in &answers.remarks {
            self.write_rows(&answers.text[mem::replace(&mut written, *after)..*after])?;
            match text.split_once('\n') {
                _ if !(*repeats && self.is_one_screen) => remark(text),
                Some((_, excerpt)) => remark(excerpt),
                None => {}
            }
        }
        self.write_rows(&answers.text[written..])
    }

    fn write_rows(&mut self, text: &str) -> Result<()> {
        match &mut self.file {
            Some(file) => file.write(text),
            None => print(text),
        }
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
        Ok(if refused + self.kept.refused == 0 { Status::Answered } else { Status::Refused })
    }
}
