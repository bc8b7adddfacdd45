//! Lists of moves that a search may use, such as `R,U,F`, `U,D,R2,L2` or `R2=3,F=2`.

use super::{Written, text::ascii};
use crate::model::{Face, Faces, Turn};

/// A face, a slice or a wide move, by the number of its grip.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Listed {
    pub grip: Face,
    /// `None` for a bare name, which stands for every amount.
    pub amount: Option<u8>,
}

impl Listed {
    pub fn covers(self, turn: Turn) -> bool {
        self.grip == turn.face && self.amount.is_none_or(|amount| turn.amount == u16::from(amount))
    }
}

/// The words of a list. It may be written as a group is, in angle brackets.
pub(crate) fn list_words(text: &str) -> impl Iterator<Item = &str> {
    let is_separator = |symbol: char| symbol.is_whitespace() || ",;<>⟨⟩".contains(symbol);
    text.split(is_separator).filter(|word| !word.is_empty())
}

/// What one word names: one move, or several faces run together as in `RUF`.
pub(crate) fn listed<P: Written>(choices: P::Choices, word: &str) -> Result<Vec<Listed>, String> {
    let is_bare = word.chars().all(char::is_alphabetic);
    let read = |text: &str| P::read_moves(choices, &ascii(text)).ok();
    let spaced = || word.chars().flat_map(|letter| [letter, ' ']).collect::<String>();
    match read(word).or_else(|| is_bare.then(spaced).and_then(|text| read(&text))) {
        Some(motions) if is_bare || matches!(motions[..], [one] if one.steps() > 0) => {
            let amount = |steps| (!is_bare).then_some(steps);
            Ok(motions
                .iter()
                .map(|m| Listed { grip: m.grip(), amount: amount(m.steps()) })
                .collect())
        }
        _ => {
            Err(format!("`{word}` is no move: the faces are {}", P::face_names(choices).join(", ")))
        }
    }
}

/// A list of whole faces, in either case.
pub(crate) fn listed_faces<P: Written>(choices: P::Choices, text: &str) -> Result<Faces, String> {
    let capitals = text.to_uppercase();
    let choices = P::detect(choices, &capitals);
    let refusal = |cause: &str| format!("`{text}` is not a set of faces: {cause}");
    let mut faces = Faces::NONE;
    for word in list_words(&capitals) {
        for Listed { grip, amount } in listed::<P>(choices, word).map_err(|why| refusal(&why))? {
            if amount.is_some() || usize::from(grip) >= P::solid().faces().count() {
                return Err(refusal(&format!("`{word}` is no face")));
            }
            faces = faces | Faces::one(grip);
        }
    }
    if faces == Faces::NONE { Err(refusal("it is empty")) } else { Ok(faces) }
}
