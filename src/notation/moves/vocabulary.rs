//! The words of a puzzle that is a solid.

use super::{Motion, amount::Amount, grammar::Words};

/// The names of a puzzle's moves.
pub trait Vocabulary {
    /// How many steps bring a face back round.
    const ORDER: u8;

    /// The word that `text` starts with, or why there is none. `text` is never empty.
    fn word(&self, text: &[u8]) -> Result<Word, String>;

    /// A shortcut past [`word`](Self::word) for a whole move as programs write it: its motion, and
    /// its length without the space that must follow.
    #[inline(always)]
    fn clean_move(&self, _text: &[u8]) -> Option<(Motion, usize)> {
        None
    }

    /// The rotation that a letter names when it stands alone in square brackets, as in `[u]`.
    fn rotation(&self, _letter: u8) -> Option<Grips> {
        None
    }
}

/// A word, and how many bytes it takes.
pub enum Word {
    /// The name of a grip, which an amount may follow.
    Grip(u8, usize),
    /// The name of layers that have no grip of their own. An amount may follow it too.
    Grips(Grips, usize),
    /// A motion that is complete as written, such as `R++`.
    Motion(Motion, usize),
    /// Two of those in one word.
    Pair([Motion; 2], usize),
}

/// Layers that turn as one grip does forwards and another on its axis backwards. A slice, say, is a
/// wide move with its face turned back.
#[derive(Clone, Copy)]
pub struct Grips {
    pub forwards: Option<u8>,
    pub backwards: u8,
}

impl Grips {
    fn turned(self, steps: u8, order: u8) -> impl Iterator<Item = Motion> {
        let forwards = self.forwards.map(|grip| Motion::new(grip, steps));
        forwards.into_iter().chain([Motion::new(self.backwards, steps).inverse(order)])
    }
}

impl<V: Vocabulary> Words for V {
    type Motion = Motion;

    #[inline(always)]
    fn read(&self, text: &[u8], motions: &mut Vec<Motion>) -> Result<usize, String> {
        if let Some((motion, length)) = self.clean_move(text) {
            motions.push(motion);
            return Ok(length + 1);
        }
        Ok(match self.word(text)? {
            Word::Grip(grip, length) if text.get(length) == Some(&b' ') => {
                motions.push(Motion::new(grip, 1));
                length + 1
            }
            Word::Grip(grip, length) => {
                let amount = Amount::read(&text[length..]);
                motions.push(Motion::new(grip, amount.steps(V::ORDER)));
                length + amount.length
            }
            Word::Grips(grips, length) => {
                let amount = Amount::read(&text[length..]);
                motions.extend(grips.turned(amount.steps(V::ORDER), V::ORDER));
                length + amount.length
            }
            Word::Motion(motion, length) => {
                motions.push(motion);
                length
            }
            Word::Pair(pair, length) => {
                motions.extend(pair);
                length
            }
        })
    }

    fn read_rotation(&self, text: &[u8], motions: &mut Vec<Motion>) -> Option<usize> {
        let [b'[', letter, rest @ ..] = text else { return None };
        let (grips, amount) = (self.rotation(*letter)?, Amount::read(rest));
        (rest.get(amount.length) == Some(&b']')).then(|| {
            motions.extend(grips.turned(amount.steps(V::ORDER), V::ORDER));
            2 + amount.length
        })
    }

    fn inverse(&self, motion: Motion) -> Motion {
        motion.inverse(V::ORDER)
    }
}
