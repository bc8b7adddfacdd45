//! The `stickers` command: the stream of `solve`, with each position written out instead of solved.

use twistable::{
    Result,
    any::{Position, Puzzle},
    batch::Company,
};

use super::{
    earlier::Earlier,
    questions::{Asked, Job, Question},
    source::InputOutput,
    stream,
};
use crate::{
    choices::Subject,
    output::{Answers, Printer, Style},
    status::Status,
};

/// Print each position's stickers or, for a file's puzzle, its pattern: one line out for each position in.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  twistable cube scramble -n 100 | twistable cube stickers
  twistable skewb stickers \"R U R' U'\"
  twistable megaminx stickers -i scrambles.txt --labels")]
pub struct Args {
    #[command(flatten)]
    files: InputOutput,
    /// Print CayleyPy's labels instead, one for each sticker, separated by commas
    #[arg(long)]
    labels: bool,
    /// Print a named puzzle's pattern instead, as a KPattern's JSON
    #[arg(long, conflicts_with = "labels")]
    pattern: bool,
}

impl Args {
    pub fn run(self, subject: &Subject) -> Result<Status> {
        let input = self.files.source.open()?;
        let puzzle = subject.open(Some(&input))?;
        let style = Style { json: self.files.json, ..Style::default() };
        let printer =
            Printer::open(&input, subject.file().as_slice(), &self.files.destination, style)?;
        let job = Writing { as_labels: self.labels, as_pattern: self.pattern, style };
        stream::run(input, Earlier::default(), puzzle, printer, &job)
    }
}

struct Writing {
    as_labels: bool,
    as_pattern: bool,
    style: Style,
}

impl Writing {
    fn write(&self, position: &Position) -> String {
        if !self.as_labels {
            return if self.as_pattern { position.to_string() } else { position.stickers() };
        }
        Vec::from_iter(position.labels().iter().map(usize::to_string)).join(",")
    }
}

impl Job for Writing {
    type Case = Position;
    type Solver = ();

    fn read(&self, puzzle: &Puzzle, text: &str) -> Asked<Position> {
        Ok(Some((None, puzzle.position(text)?)))
    }

    fn open(&self, _: &Puzzle) -> Result<()> {
        Ok(())
    }

    fn answer(
        &self,
        (): &(),
        question: &Question<Position>,
        _: Company,
        answers: &mut Answers,
    ) -> Result<()> {
        answers.add_stickers(self.style, question.entry.line, &self.write(&question.case));
        Ok(())
    }

    fn accepts(&self, _: &Puzzle, position: &Position, answer: &str) -> bool {
        answer == self.write(position)
    }
}
