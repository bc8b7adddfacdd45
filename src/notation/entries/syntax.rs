//! What dividing an input needs to know of its puzzle.

use std::{fmt, sync::Arc};

use crate::notation::{
    FaceOrder, Parts, Written,
    definition::{self, Readable},
    is_position,
    stickers::{Format, Reader, pattern_of, words::Words},
    text::{ascii, content},
};

/// A question about a text, whose answer may take a definition.
type Test = Arc<dyn Fn(&str) -> bool + Send + Sync>;

#[derive(Clone)]
pub struct Syntax {
    pub parts: Parts,
    pub is_position: Test,
    pub is_moves: Test,
    /// Whether a position may be a JSON object, or a block of a `.scr` file.
    pub has_blocks: bool,
    /// `None` for a puzzle that has no sticker strings.
    pub format: Option<Format>,
    /// Whether a text is one position's stickers, though perhaps with a slip in them.
    pub is_stickers: Test,
    pub is_legal_stickers: Test,
    /// Whether a text lists pieces, though perhaps with a slip in them.
    pub is_pieces: fn(&str) -> bool,
    pub starts_pieces: fn(&str) -> bool,
}

impl Syntax {
    /// For lines that are not known to be positions.
    pub fn none() -> Self {
        Self {
            parts: Parts::NONE,
            is_position: Arc::new(|_| false),
            is_moves: Arc::new(|_| false),
            has_blocks: false,
            format: None,
            is_stickers: Arc::new(|_| false),
            is_legal_stickers: Arc::new(|_| false),
            is_pieces: |_| false,
            starts_pieces: |_| false,
        }
    }

    pub fn of_definition(puzzle: impl Readable + 'static) -> Self {
        let puzzle: Arc<dyn Readable> = Arc::new(puzzle);
        let test = |test: fn(&dyn Readable, &str) -> bool| -> Test {
            let puzzle = puzzle.clone();
            Arc::new(move |text| test(&*puzzle, text))
        };
        Self {
            parts: puzzle.parts(),
            is_position: test(definition::is_position),
            is_moves: test(|puzzle, text| puzzle.parse(&ascii(text), false).is_ok()),
            has_blocks: true,
            format: puzzle.format(),
            is_stickers: test(|puzzle, text| {
                puzzle.format().is_some_and(|format| is_nearly_balanced(format, text))
                    || matches!(definition::read_stickers(puzzle, text), Some(Ok(_)))
            }),
            is_legal_stickers: test(|puzzle, text| {
                matches!(definition::read_stickers(puzzle, text), Some(Ok(_)))
            }),
            ..Self::none()
        }
    }

    pub fn of<P: Written>() -> Self {
        let format = Format::of::<P>();
        Self {
            parts: P::PARTS,
            is_position: Arc::new(is_position::<P> as fn(&str) -> bool),
            is_moves: Arc::new(|text| P::read_moves(P::Choices::default(), &ascii(text)).is_ok()),
            has_blocks: false,
            format: Some(format),
            is_stickers: Arc::new(is_stickers::<P> as fn(&str) -> bool),
            is_legal_stickers: Arc::new(move |text| {
                format.is_certain(&content(text))
                    && P::read_pattern(P::Choices::default(), text).is_ok()
            }),
            is_pieces: |text| P::read_pieces(&Words::of(&content(text)).items).is_some(),
            starts_pieces: P::starts_pieces,
        }
    }

    /// How many faces its sticker strings have, or 0.
    pub fn faces(&self) -> usize {
        self.format.map_or(0, Format::faces)
    }

    pub fn stickers_per_face(&self) -> usize {
        self.format.map_or(0, Format::per_face)
    }

    /// Whether a text is read as stickers, however wrong they are.
    pub fn is_never_moves(&self, text: &str) -> bool {
        self.format.is_some_and(|format| format.is_certain(&content(text)))
    }

    pub fn is_row(&self, text: &str) -> bool {
        (self.parts.of)(text).is_some_and(|part| part.is_row)
    }
}

impl fmt::Debug for Syntax {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Syntax").finish_non_exhaustive()
    }
}

/// Whether the centres differ, and the colours are no more than a slip or two from even.
fn is_nearly_balanced(format: Format, text: &str) -> bool {
    format.excess(&content(text)).is_some_and(|excess| excess <= 2)
}

fn is_stickers<P: Written>(text: &str) -> bool {
    let format = Format::of::<P>();
    is_nearly_balanced(format, text) || {
        let words = Words::of(&content(text));
        let reader = Reader { format, order: FaceOrder::default(), identify: &pattern_of::<P> };
        P::read_pieces(&words.items)
            .or_else(|| reader.read_words(&words))
            .is_some_and(|it| it.is_ok())
    }
}
