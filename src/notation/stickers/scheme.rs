//! Which symbol of a sticker string is which colour.

use std::cmp::Reverse;

use super::Format;
use crate::notation::InputError;

/// A symbol for each sticker, and how a refusal refers to them.
pub struct Stickers<'a> {
    pub symbols: &'a [char],
    pub name: &'a dyn Fn(char) -> String,
    /// Places a refusal at the symbol with an index.
    pub point_at: &'a dyn Fn(InputError, usize) -> InputError,
    /// Whether they are one guess of many, whose refusal nobody reads.
    pub is_trial: bool,
}

impl<'a> Stickers<'a> {
    pub fn new(symbols: &'a [char], name: &'a dyn Fn(char) -> String) -> Self {
        Self { symbols, name, point_at: &|error, _| error, is_trial: false }
    }

    /// The refusal of a symbol that is not in the scheme.
    #[cold]
    pub fn stranger(&self, format: Format, scheme: &Scheme, index: usize) -> InputError {
        let known: Vec<String> = scheme.centres.iter().copied().map(self.name).collect();
        let are_words = known.iter().any(|name| name.chars().count() > 1);
        let fault = match format.surface.centre {
            Some(_) => "the colour of no centre: the centres are",
            None => "one colour too many: the others are",
        };
        let message = format!(
            "`{}` on face {} is {fault} {}; write `?` for an unreadable sticker",
            (self.name)(self.symbols[index]),
            format.face_name(index / format.per_face()),
            known.join(if are_words { " " } else { "" }),
        );
        let strangers =
            (0..self.symbols.len()).filter(|&at| scheme.colour(self.symbols[at]).is_none());
        (self.point_at)(InputError::new(message), index).blaming(strangers.collect())
    }
}

pub struct Scheme {
    /// One symbol for each colour. Where the puzzle has fixed centres, they are in the order of the faces.
    pub centres: Vec<char>,
}

impl Scheme {
    pub fn of(
        format: Format,
        symbols: &[char],
        name: &dyn Fn(char) -> String,
    ) -> Result<Self, InputError> {
        let Some(middle) = format.surface.centre else { return Self::commonest(format, symbols) };
        let each = format.per_face();
        let mut centres: Vec<char> = symbols.iter().copied().skip(middle).step_by(each).collect();
        let half = centres.len() / 2;
        if format.may_have_twins && centres[..half] == centres[half..] {
            centres.truncate(half);
        }
        for (second, &symbol) in centres.iter().enumerate() {
            if let Some(first) = centres[..second].iter().position(|&other| other == symbol) {
                let twins = ", or else the same as the opposite one on all faces";
                let message = format!(
                    "the centres of {} and {} are both `{}`: each must have a colour of its own{}",
                    format.face_name(first),
                    format.face_name(second),
                    name(symbol),
                    if format.may_have_twins { twins } else { "" },
                );
                let stickers = vec![first * each + middle, second * each + middle];
                return Err(InputError::new(message).blaming(stickers));
            }
        }
        Ok(Self { centres })
    }

    /// With no centres to go by, the colours are the symbols that most stickers have.
    fn commonest(format: Format, symbols: &[char]) -> Result<Self, InputError> {
        let count = |symbol: char| symbols.iter().filter(|&&other| other == symbol).count();
        let mut exact = Vec::new();
        for &symbol in symbols {
            exact.extend((!exact.contains(&symbol)).then_some(symbol));
        }
        exact.sort_by_cached_key(|&symbol| Reverse(count(symbol)));
        let mut folded = Self { centres: Vec::new() };
        for &symbol in &exact {
            folded.centres.extend(folded.colour(symbol).is_none().then_some(symbol));
        }
        let faces = format.faces();
        let mut centres = if folded.centres.len() < faces { exact } else { folded.centres };
        if centres.len() < faces {
            let (count, puzzle) = (centres.len(), format.a_puzzle());
            let message = format!("{puzzle} has {faces} colours, and these stickers have {count}");
            return Err(InputError::new(message));
        }
        centres.truncate(faces);
        Ok(Self { centres })
    }

    /// Case matters only where the centres tell two colours apart by it.
    pub fn colour(&self, symbol: char) -> Option<u8> {
        let exact = self.centres.iter().position(|&centre| centre == symbol);
        let is_alike = |centre: &char| centre.to_lowercase().eq(symbol.to_lowercase());
        exact.or_else(|| self.centres.iter().position(is_alike)).map(|colour| colour as u8)
    }

    /// How many stickers must change for all colours to have as many.
    pub fn excess(&self, symbols: &[char]) -> usize {
        let count = |colour| symbols.iter().filter(|&&s| self.colour(s) == Some(colour)).count();
        let share = symbols.len() / self.centres.len();
        (0..self.centres.len() as u8).map(|colour| share.saturating_sub(count(colour))).sum()
    }
}
