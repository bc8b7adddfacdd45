//! How one input writes a definition's positions. These are the calls of [`Dialect`](crate::cube::Dialect).

use std::{fmt, sync::Arc};

use super::{Definition, Solution};
use crate::{
    api::{Error, Result},
    model::{Model, Turn},
    notation::{
        Assembler, FaceOrder, Fault, Format, Parts, Written, ascii, blank_extra, content,
        definition::{Numbering, Readable, read_stickers, write_moves},
        is_link, link_caveat, parse, rotation_caveat, without_extra,
    },
    puzzles::{
        megaminx::{
            Megaminx,
            text::{Choices, Notation, kilominx},
        },
        named::{Family, Named},
    },
};

impl Definition {
    /// The named puzzle that it is, whose shape is known.
    pub(crate) fn shape(&self) -> Option<&'static Named> {
        self.named.as_ref().map(|(named, _)| *named)
    }

    fn family(&self) -> Family {
        self.shape().map_or(Family::Other, |named| named.family)
    }

    /// The same puzzle, whose sticker strings list their faces in this order, as in `ULFRBD`.
    pub fn face_order(&self, faces: &str) -> Result<Self> {
        let no_shape =
            || format!("{} has no faces, since a definition gives no shape", self.name());
        let solid =
            self.shape().ok_or_else(no_shape).map_err(Error::Options)?.surface().polyhedron();
        let mut definition = self.clone();
        definition.face_order = FaceOrder::chosen(solid, faces).map_err(Error::Options)?;
        Ok(definition)
    }

    pub(crate) fn chosen_face_order(&self) -> FaceOrder {
        self.face_order
    }

    /// Whether a text is read as stickers.
    pub(crate) fn is_stickers(&self, text: &str) -> bool {
        read_stickers(self, text).is_some()
    }

    /// Whether its faces have other names in csTimer than in Twizzle, as the kilominx's do.
    pub fn has_notations(&self) -> bool {
        self.family() == Family::Minx
    }

    /// The same puzzle, with its faces read and written in this notation. Lists of moves are then in it too.
    ///
    /// ```
    /// use twistable::{megaminx::Notation, puzzle::Definition};
    ///
    /// let kilominx = Definition::open("kilominx")?;
    /// let moves = kilominx.solution("FR DR2")?;
    /// assert_eq!(kilominx.notation(Notation::CsTimer)?.display(&moves).to_string(), "DR DBR2");
    /// # Ok::<(), twistable::Error>(())
    /// ```
    pub fn notation(&self, notation: Notation) -> Result<Self> {
        if notation != Notation::Twizzle && (!self.has_notations() || notation != Notation::CsTimer)
        {
            return Err(Error::Options(format!("{} has no notation `{notation}`", self.name())));
        }
        Ok(if self.has_notations() { self.renamed(notation) } else { self.clone() })
    }

    /// The notation that was [chosen](Self::notation) or [detected](Self::detect). Until there is one, each
    /// text is read by what it gives away itself, and moves are written in Twizzle's.
    pub fn chosen_notation(&self) -> Option<Notation> {
        self.notation
    }

    /// Takes the notation that this text gives away, unless one is chosen or detected already.
    #[must_use]
    pub fn detect(&self, text: &str) -> Self {
        let is_open = self.has_notations() && self.notation.is_none();
        match is_open.then(|| Notation::detect(text)).flatten() {
            Some(notation) => self.renamed(notation),
            None => self.clone(),
        }
    }

    /// Its first moves are the megaminx's faces, in the same order.
    fn renamed(&self, notation: Notation) -> Self {
        let (mut renamed, mut model) = (self.clone(), Model::clone(&self.model));
        let names = Megaminx::face_names(Choices { notation: Some(notation), colors: None });
        for (named, name) in model.moves.iter_mut().zip(names) {
            named.name = name.to_string();
        }
        (renamed.model, renamed.notation) = (Arc::new(model), Some(notation));
        renamed
    }

    /// Writes moves in its notation. Those of another puzzle keep their own names.
    pub fn display<'a>(&'a self, solution: &'a Solution) -> impl fmt::Display {
        let model = if self.check_same_puzzle(&solution.model).is_ok() {
            &self.model
        } else {
            &solution.model
        };
        fmt::from_fn(move |f| write_moves(model, &solution.turns, f))
    }

    /// The same moves, which print in this definition's names.
    pub(crate) fn in_own_names(&self, solution: &Solution) -> Solution {
        match self.check_same_puzzle(&solution.model) {
            Ok(()) => Solution::new(self.model.clone(), solution.turns.clone()),
            Err(_) => solution.clone(),
        }
    }

    /// A note for the user, if this position is read by a rule that its writer may not expect.
    pub fn caveat(&self, text: &str) -> Option<&'static str> {
        let content = content(text);
        if is_link(&content) {
            return link_caveat(text);
        }
        if let Some(caveat) = self.format().and_then(|format| format.unreadable_caveat(text)) {
            return Some(caveat);
        }
        let folded = ascii(&content);
        let mut words = folded.split(|byte| b" ()[],:".contains(byte));
        let is_lower_case_face =
            |word: &[u8]| word.first().is_some_and(|it| b"urfdlb".contains(it));
        let caveat = match self.family() {
            _ if self.may_be_stickers(&content) => Some(
                "these letters are read as moves; if they are stickers, one is wrong or missing, and without the spaces they would be checked",
            ),
            Family::Minx => {
                Megaminx::caveat(Choices { notation: self.notation, colors: None }, text)
            }
            _ if self.named.is_some() && without_extra(content.trim_start()).is_some() => {
                Some("the first word is dropped, as the number of an extra scramble")
            }
            Family::BigCube if words.any(is_lower_case_face) => Some(
                "a name in lower case, such as r, is read as the wide move Rw; older sheets mean the inner slice, which is 2R",
            ),
            _ => rotation_caveat(text),
        };
        caveat.filter(|_| self.parse(&folded, false).is_ok() && !self.is_stickers(text))
    }

    /// Face letters alone are a legal scramble, even when they were meant as stickers with a mistake.
    fn may_be_stickers(&self, content: &str) -> bool {
        let words = Vec::from_iter(content.split_whitespace());
        self.format().is_some_and(|format| words.len().abs_diff(format.length()) <= 2)
            && words.iter().all(|word| word.len() == 1)
            && words.windows(2).any(|pair| pair[0] == pair[1])
    }

    /// The same puzzle, with each text read in whichever notation it gives away.
    pub(crate) fn in_any_notation(&self) -> Self {
        let mut definition = self.clone();
        definition.notation = None;
        definition
    }
}

impl Readable for Definition {
    fn model(&self) -> &Model {
        &self.model
    }

    fn numbering(&self) -> Option<&'static Numbering> {
        Some(&self.shape()?.numbering)
    }

    fn format(&self) -> Option<Format> {
        Some(self.shape()?.format())
    }

    /// Colours cannot say which piece is which on a [distinguished](Definition::distinguished) puzzle.
    fn assembler(&self) -> Option<(&'static Assembler, FaceOrder)> {
        let assembler = self.shape()?.assembler();
        (assembler.facelets.model.colours == self.model.colours)
            .then_some((assembler, self.face_order))
    }

    fn parts(&self) -> Parts {
        if self.has_notations() { kilominx::PARTS } else { Parts::NONE }
    }

    fn parse(&self, text: &[u8], is_linked: bool) -> Result<Vec<Turn>, Fault> {
        let Some((_, layers)) = &self.named else { return parse(text, &*self.model) };
        if self.has_notations() {
            let detected = || Notation::detect(&String::from_utf8_lossy(text));
            let notation = self.notation.or_else(detected).filter(|_| !is_linked);
            return kilominx::read_moves(layers, notation.unwrap_or_default(), text);
        }
        parse(&blank_extra(text), &**layers)
    }
}
