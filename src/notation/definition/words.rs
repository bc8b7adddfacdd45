//! A defined puzzle's move names, in the one grammar.

use std::fmt;

use crate::{
    model::{Model, NamedMove, Turn},
    notation::{
        Amount, InputError, MAX_LINE_BYTES, Words, ascii, content, list_words, parse,
        text::too_long,
    },
};

/// How many of the names a refusal lists.
const NAMES_SHOWN: usize = 24;

impl Words for Model {
    type Motion = Turn;

    fn read(&self, text: &[u8], motions: &mut Vec<Turn>) -> Result<usize, String> {
        let is_letter = |byte: &u8| byte.is_ascii_alphabetic() || *byte == b'_';
        let starts = |(_, each): &(u8, &NamedMove)| {
            each.name.as_bytes()[0] == text[0] && text.starts_with(each.name.as_bytes())
        };
        if let Some((face, named)) =
            (0..).zip(&self.moves).filter(starts).max_by_key(|(_, each)| each.name.len())
        {
            let rest = &text[named.name.len()..];
            let amount = Amount::read(rest);
            // `BL` is never `B L`, and `R22` is never `R2` twice: either may be a move that is not defined.
            let runs_on = match rest.first() {
                Some(byte) if byte.is_ascii_digit() => !named.is_written_whole(),
                Some(b'i') => rest.get(1).is_some_and(is_letter),
                next => next.is_some_and(is_letter),
            };
            if !runs_on {
                motions
                    .push(Turn { face, amount: amount.steps_of_any(named.order().into()) as u16 });
                return Ok(named.name.len() + amount.length);
            }
        }
        // A pause, as cubing.js writes it. Its clock defines the pins as that.
        if text[0] == b'.' {
            return Ok(1);
        }
        let is_inside = |byte: &&u8| byte.is_ascii_graphic() && !b"()[],:".contains(byte);
        let word = &text[..text.iter().take(20).take_while(is_inside).count()];
        Err(unknown(self, &String::from_utf8_lossy(word)))
    }

    fn inverse(&self, turn: Turn) -> Turn {
        self.inverse(turn)
    }
}

fn unknown(model: &Model, word: &str) -> String {
    let mut names = Vec::from_iter(model.moves.iter().map(|each| &*each.name));
    if names.len() > NAMES_SHOWN {
        names.splice(NAMES_SHOWN.., ["…"]);
    }
    let word = if word.is_empty() { "this character".into() } else { format!("`{word}`") };
    format!("{word} is not a move: the moves are {}, with spaces between them", names.join(" "))
}

pub fn read_moves(model: &Model, text: &str) -> Result<Vec<Turn>, InputError> {
    if text.len() > MAX_LINE_BYTES {
        return Err(InputError::new(too_long()));
    }
    let mut turns = parse(&ascii(&content(text)), model).map_err(|fault| fault.shown_in(text))?;
    turns.retain(|turn| turn.amount > 0);
    Ok(turns)
}

/// Each the shorter way round, with single spaces.
pub fn write_moves(model: &Model, turns: &[Turn], f: &mut impl fmt::Write) -> fmt::Result {
    for (index, &turn) in turns.iter().enumerate() {
        let steps = model.signed_steps(turn);
        f.write_str(if index > 0 { " " } else { "" })?;
        f.write_str(&model.named(turn).name)?;
        if steps.abs() > 1 {
            write!(f, "{}", steps.abs())?;
        }
        f.write_str(if steps < 0 { "'" } else { "" })?;
    }
    Ok(())
}

/// A subgroup, as a list that [`listed`] reads.
pub fn write_list(model: &Model, strides: &[u16]) -> String {
    let word = |(named, &stride): (&NamedMove, &u16)| match stride {
        0 => None,
        1 => Some(named.name.clone()),
        _ => Some(format!("{}{stride}", named.name)),
    };
    Vec::from_iter(model.moves.iter().zip(strides).filter_map(word)).join(",")
}

/// An item of a list of moves.
#[derive(Clone, Copy)]
pub struct Listed {
    pub face: u8,
    /// `None` for a bare name, which stands for every amount.
    pub amount: Option<u16>,
}

impl Listed {
    pub fn written(self, model: &Model) -> String {
        let Some(amount) = self.amount else {
            return model.moves[usize::from(self.face)].name.clone();
        };
        let mut word = String::new();
        let _ = write_moves(model, &[Turn { face: self.face, amount }], &mut word);
        // The bare name would stand for every amount.
        if amount == 1 { word + "1" } else { word }
    }

    pub fn covers(self, turn: Turn) -> bool {
        self.face == turn.face && self.amount.is_none_or(|amount| amount == turn.amount)
    }
}

/// A list such as `R,U,F2`. Names of one letter may be run together, as in `RUF`.
pub fn listed(model: &Model, text: &str) -> Result<Vec<Listed>, String> {
    let named = |name: &str| {
        let index = model.moves.iter().position(|each| each.name == name)?;
        Some(Listed { face: index as u8, amount: None })
    };
    let mut all = Vec::new();
    for word in list_words(text) {
        let letters = || word.matches(|_| true).map(named).collect::<Option<Vec<_>>>();
        if let Some(whole) = named(word) {
            all.push(whole);
        } else if let Ok([turn]) = read_moves(model, word).as_deref() {
            all.push(Listed { face: turn.face, amount: Some(turn.amount) });
        } else {
            all.extend(letters().ok_or_else(|| unknown(model, word))?);
        }
    }
    Ok(all)
}
