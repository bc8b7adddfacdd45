//! How one input writes its positions, and so how its answers are written.

use std::{
    fmt::Display,
    io::Read,
    sync::atomic::{AtomicBool, Ordering::Relaxed},
};

use twistable::{
    Error, Position, Puzzle, Result, Solution,
    cube::Cube,
    megaminx::{Megaminx, Notation, cayleypy},
    notation::{Entries, InputError, Lines},
    view::Picture,
};

use crate::session::input::{Input, OnePosition};

/// A position, and the id that its answer must carry.
pub type Case<P> = (Option<u64>, Position<P>);

pub trait Dialect: Sync {
    type Puzzle: Puzzle;

    fn position(&self, text: &str) -> Result<Position<Self::Puzzle>, InputError>;

    fn spell(&self, solution: &Solution<Self::Puzzle>) -> impl Display;

    /// Gives a picture the same names of faces as the answers have.
    fn label(&self, picture: Picture) -> Picture {
        picture
    }

    fn entries(&self, lines: Lines<'static>) -> Entries<'static> {
        Entries::of::<Self::Puzzle>(lines)
    }

    /// What an entry asks for. A header asks for nothing.
    fn case(&self, text: &str) -> Result<Option<Case<Self::Puzzle>>, InputError> {
        Ok(Some((None, self.position(text)?)))
    }

    /// The line above the answers.
    fn header(&self) -> Option<&'static str> {
        None
    }

    /// Sees each entry up to the first position, after which the dialect is fixed.
    fn learn(&mut self, _text: &str) {}

    /// A note, given once, if a position was read by a rule that its writer may not expect.
    fn caveat(&self, _text: &str) -> Option<&'static str> {
        None
    }
}

#[derive(Default)]
pub struct CubeDialect {
    /// The caveat has been given.
    is_clear: AtomicBool,
}

impl Dialect for CubeDialect {
    type Puzzle = Cube;

    fn position(&self, text: &str) -> Result<Position<Cube>, InputError> {
        text.parse()
    }

    fn spell(&self, solution: &Solution<Cube>) -> impl Display {
        solution
    }

    /// Face letters alone are a legal scramble, even when they were meant as one face's stickers,
    /// or as a whole cube's with a mistake.
    fn caveat(&self, text: &str) -> Option<&'static str> {
        let is_plain = text.bytes().all(|symbol| b"URFDLB ".contains(&symbol));
        let letters = || text.bytes().filter(|&symbol| symbol != b' ').count();
        let is_doubtful = is_plain
            && matches!(letters(), 9 | 50..=58)
            && text
                .parse::<Solution<Cube>>()
                .is_ok_and(|moves| text.parse() == Ok(Position::solved().after(&moves)));
        (is_doubtful && !self.is_clear.swap(true, Relaxed)).then_some(
            "these letters are read as moves; if they are facelets, write all 54 on one line without spaces",
        )
    }
}

#[derive(Default)]
pub struct MegaminxDialect {
    /// `None` while nothing has told, which reads as the default.
    notation: Option<Notation>,
    colors: Option<u8>,
    is_competition: bool,
    /// The caveat has been given, or is not needed any more.
    is_clear: AtomicBool,
}

impl MegaminxDialect {
    pub fn new(
        mut notation: Option<Notation>,
        colors: Option<u8>,
        input: &Input,
        target: Option<&OnePosition>,
    ) -> Result<Self> {
        if notation.is_none() && input.preview(may_name_faces)? == Some(true) {
            notation = input.preview(first_to_tell)?.flatten();
        }
        let notation = notation.or_else(|| Notation::detect(&target?.text));
        Ok(Self { notation, colors, ..Self::default() })
    }

    /// The dialect of `--format cayleypy`.
    pub fn competition(notation: Option<Notation>) -> Result<Self> {
        if let Some(other) = notation.filter(|&notation| notation != Notation::CayleyPy) {
            return Err(Error::Options(format!(
                "--format cayleypy cannot be written in {other} notation"
            )));
        }
        let notation = Some(Notation::CayleyPy);
        Ok(Self { notation, is_competition: true, is_clear: true.into(), colors: None })
    }
}

/// Every name that tells has an `F` or a `B`. A file of WCA scrambles is ruled out at the speed of
/// reading, which matters because no other thread can start until then.
fn may_name_faces(reader: &mut (dyn Read + Send)) -> bool {
    let mut buffer = vec![0; 64 << 10];
    while let Ok(count @ 1..) = reader.read(&mut buffer) {
        if memchr::memchr3(b'F', b'B', 0, &buffer[..count]).is_some() {
            return true;
        }
    }
    false
}

fn first_to_tell(reader: &mut (dyn Read + Send)) -> Option<Notation> {
    let mut lines = Lines::new(reader);
    loop {
        if let Ok(line) = lines.next_line()?
            && let Some(notation) = Notation::detect(line.text())
        {
            return Some(notation);
        }
    }
}

impl Dialect for MegaminxDialect {
    type Puzzle = Megaminx;

    fn position(&self, text: &str) -> Result<Position<Megaminx>, InputError> {
        self.notation.unwrap_or_default().position(text)?.with_colors(self.colors)
    }

    fn label(&self, picture: Picture) -> Picture {
        picture.notation(self.notation.unwrap_or_default())
    }

    fn spell(&self, solution: &Solution<Megaminx>) -> impl Display {
        solution.display(self.notation.unwrap_or_default())
    }

    fn entries(&self, lines: Lines<'static>) -> Entries<'static> {
        if self.is_competition {
            Entries::one_a_line(lines)
        } else {
            Entries::of::<Megaminx>(lines)
        }
    }

    fn case(&self, text: &str) -> Result<Option<Case<Megaminx>>, InputError> {
        if self.is_competition {
            return Ok(cayleypy::read_row(text)?.map(|(id, position)| (Some(id), position)));
        }
        Ok(Some((None, self.position(text)?)))
    }

    fn header(&self) -> Option<&'static str> {
        self.is_competition.then_some(cayleypy::ANSWER_HEADER)
    }

    fn learn(&mut self, text: &str) {
        self.notation = self.notation.or_else(|| Notation::detect(text));
    }

    fn caveat(&self, text: &str) -> Option<&'static str> {
        let note = match self.notation {
            _ if self.is_clear.load(Relaxed) => return None,
            None if Notation::matters_to(text) && Notation::detect(text).is_none() => {
                "DR and DL are read as Twizzle's faces; if they are csTimer's, add --notation cstimer"
            }
            Some(Notation::CayleyPy) if is_spaced(text) => {
                "moves with spaces or primes are read as Twizzle's; only the answer is CayleyPy's"
            }
            _ => return None,
        };
        (!self.is_clear.swap(true, Relaxed)).then_some(note)
    }
}

/// Whether face turns mean what they do in Twizzle although CayleyPy's notation was chosen.
fn is_spaced(text: &str) -> bool {
    let usual = Notation::Twizzle.solution(text);
    usual.is_ok_and(|usual| !usual.is_empty() && Notation::CayleyPy.solution(text) == Ok(usual))
}
