//! The `stickers` command: the stream of `solve`, with each position written out instead of solved.

use twistable::{
    Position, Puzzle, Result,
    batch::Company,
    megaminx::{self, cayleypy},
    notation::Dialect,
};

use super::{
    Ends, Layout,
    earlier::Earlier,
    layout::Case,
    preview,
    questions::Question,
    stream::{self, Job},
};
use crate::{
    flags::{CubeReading, Reading},
    input::Input,
    output::{Answers, Printer, Style},
    status::Status,
};

/// Print each position's sticker string: one line out for each position in.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  twistable megaminx stickers \"R++ D-- R++ D++ U'\"
  twistable megaminx stickers -i scrambles.txt --labels")]
pub struct MegaminxArgs {
    #[command(flatten)]
    ends: Ends,
    #[command(flatten)]
    reading: Reading,
    /// Print CayleyPy's 120 labels instead, separated by commas
    #[arg(long)]
    labels: bool,
}

/// Print each position's facelet string: one line out for each position in.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  twistable cube stickers \"R U R' U'\"
  twistable cube scramble -n 100 | twistable cube stickers")]
pub struct CubeArgs {
    #[command(flatten)]
    ends: Ends,
    #[command(flatten)]
    reading: CubeReading,
}

impl MegaminxArgs {
    pub fn run(mut self) -> Result<Status> {
        let input = self.ends.source.open()?;
        if self.reading.notation.is_none() {
            self.reading.notation = preview::notation(&input)?;
        }
        let write = if self.labels { labels } else { Position::to_string };
        run(&self.ends, input, self.reading.dialect()?, write)
    }
}

impl CubeArgs {
    pub fn run(self) -> Result<Status> {
        run(&self.ends, self.ends.source.open()?, self.reading.dialect()?, Position::to_string)
    }
}

fn labels(position: &megaminx::Position) -> String {
    cayleypy::labels(position).map(|label| label.to_string()).join(",")
}

fn run<P: Puzzle>(
    ends: &Ends,
    input: Input,
    dialect: Dialect<P>,
    write: fn(&Position<P>) -> String,
) -> Result<Status> {
    let style = Style { json: ends.json, ..Style::default() };
    let printer = Printer::open(&input, &[], &ends.destination, style)?;
    let job = Writing { write, style };
    stream::run((input, Earlier::default()), (Layout::PLAIN, dialect), printer, &job)
}

struct Writing<P: Puzzle> {
    write: fn(&Position<P>) -> String,
    style: Style,
}

impl<P: Puzzle> Job<Case<P>> for Writing<P> {
    type Tools = ();

    fn open(&self) -> Result<()> {
        Ok(())
    }

    fn answer(
        &self,
        (): &(),
        asked: &Question<Case<P>>,
        _: Company,
        rows: &mut Answers,
    ) -> Result<()> {
        rows.add_stickers(self.style, asked.entry.line, &(self.write)(&asked.case.position));
        Ok(())
    }

    fn accepts(&self, question: &Question<Case<P>>, answer: &str) -> bool {
        answer == (self.write)(&question.case.position)
    }
}
