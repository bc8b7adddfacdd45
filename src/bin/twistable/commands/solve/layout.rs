//! How a built-in puzzle's positions are laid out, and what its answers need round them.

use twistable::{
    Position, Puzzle,
    megaminx::{Megaminx, cayleypy},
    notation::{Dialect, Entries},
};

use super::questions::{Asked, Format};
use crate::input::{Input, with_column};

pub struct Layout<P: Puzzle> {
    pub entries: fn(Input) -> Entries<'static>,
    pub case: fn(Dialect<P>, &str) -> Asked<Position<P>>,
    pub id: fn(&str) -> Option<u64>,
    pub header: Option<&'static str>,
}

/// A position, and how the input is written, which is how to write its answer.
pub struct Case<P: Puzzle> {
    pub position: Position<P>,
    pub dialect: Dialect<P>,
}

impl<P: Puzzle> Format for (Layout<P>, Dialect<P>) {
    type Case = Case<P>;

    fn name(&self) -> &str {
        P::NAME
    }

    fn entries(&self, input: Input) -> Entries<'static> {
        (self.0.entries)(input)
    }

    fn read(&self, text: &str) -> Asked<Case<P>> {
        let &(Layout { case, .. }, dialect) = self;
        Ok(case(dialect, text)?.map(|(id, position)| (id, Case { position, dialect })))
    }

    fn ids(&self) -> fn(&str) -> Option<u64> {
        self.0.id
    }

    fn header(&self) -> Option<&'static str> {
        self.0.header
    }

    fn learn(&mut self, text: &str) {
        self.1 = self.1.detect(text);
    }

    fn caveat(&self, text: &str) -> Option<&'static str> {
        self.1.caveat(text)
    }
}

impl<P: Puzzle> Layout<P> {
    /// Positions and nothing else.
    pub const PLAIN: Self = Self {
        entries: Input::entries::<P>,
        case: |dialect, text| Ok(Some((None, dialect.position(text)?))),
        id: |_| None,
        header: None,
    };
}

impl Layout<Megaminx> {
    /// That of `shorten --format cayleypy`: an answer file.
    pub const ANSWERS: Self = Self {
        entries: |input| Entries::one_a_line(input.lines()),
        case: |_, text| {
            Ok(cayleypy::read_answer(text)?
                .map(|(id, moves)| (Some(id), Position::solved().after(&moves))))
        },
        ..Self::COMPETITION
    };

    /// That of `--format cayleypy`.
    pub const COMPETITION: Self = Self {
        entries: |mut input| {
            let column = input.column.take();
            with_column(cayleypy::rows(input.lines()), column.as_deref())
        },
        case: |_, text| Ok(cayleypy::read_row(text)?.map(|(id, position)| (Some(id), position))),
        id: cayleypy::row_id,
        header: Some(cayleypy::ANSWER_HEADER),
    };
}
