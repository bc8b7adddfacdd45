//! What dividing an input needs to know of its puzzle.

use std::{fmt, sync::Arc};

use crate::notation::{
    Parts, Written,
    definition::{self, Readable},
    is_position,
    stickers::{self, words::Words},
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
    /// 0 for a puzzle that has no sticker strings.
    pub faces: usize,
    pub stickers_per_face: usize,
    /// Whether a text is one position's stickers, though perhaps with a slip in them.
    pub is_stickers: fn(&str) -> bool,
    pub is_legal_stickers: fn(&str) -> bool,
    /// Whether a text is read as stickers, however wrong they are.
    pub is_never_moves: fn(&str) -> bool,
    /// Whether a text lists pieces, though perhaps with a slip in them.
    pub is_pieces: fn(&str) -> bool,
    pub starts_pieces: fn(&str) -> bool,
    pub face_name: fn(usize) -> &'static str,
}

impl Syntax {
    /// For lines that are not known to be positions.
    pub fn none() -> Self {
        Self {
            parts: Parts::NONE,
            is_position: Arc::new(|_| false),
            is_moves: Arc::new(|_| false),
            has_blocks: false,
            faces: 0,
            stickers_per_face: 0,
            is_stickers: |_| false,
            is_legal_stickers: |_| false,
            is_never_moves: |_| false,
            is_pieces: |_| false,
            starts_pieces: |_| false,
            face_name: |_| "",
        }
    }

    pub fn of_definition(puzzle: impl Readable + Clone + 'static) -> Self {
        let other = puzzle.clone();
        Self {
            parts: puzzle.parts(),
            is_position: Arc::new(move |text| definition::is_position(&puzzle, text)),
            is_moves: Arc::new(move |text| other.parse(&ascii(text), false).is_ok()),
            has_blocks: true,
            ..Self::none()
        }
    }

    pub fn of<P: Written>() -> Self {
        Self {
            parts: P::PARTS,
            is_position: Arc::new(is_position::<P> as fn(&str) -> bool),
            is_moves: Arc::new(|text| P::read_moves(P::Choices::default(), &ascii(text)).is_ok()),
            has_blocks: false,
            faces: P::SYMBOLS.len(),
            stickers_per_face: P::FACE_LAYOUT.len(),
            is_stickers: is_stickers::<P>,
            is_legal_stickers: |text| {
                stickers::is_certain::<P>(&content(text))
                    && P::read_pattern(P::Choices::default(), text).is_ok()
            },
            is_never_moves: |text| stickers::is_certain::<P>(&content(text)),
            is_pieces: |text| P::read_pieces(&Words::of(&content(text)).items).is_some(),
            starts_pieces: P::starts_pieces,
            face_name: |face| P::face_names(P::Choices::default())[face],
        }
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

fn is_stickers<P: Written>(text: &str) -> bool {
    let content = content(text);
    stickers::is_nearly_balanced::<P>(&content) || {
        let words = Words::of(&content);
        let read = P::read_pieces(&words.items).or_else(|| words.read::<P>(Default::default()));
        read.is_some_and(|outcome| outcome.is_ok())
    }
}
