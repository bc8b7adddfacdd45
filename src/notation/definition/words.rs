//! A definition's move names, in the one grammar.

use std::{collections::HashMap, fmt, sync::Arc};

use crate::{
    model::{Model, MoveIndex, NamedMove, Strides, Turn},
    notation::{
        Amount, InputError, Listed, MAX_LINE_BYTES, Words, ascii, content, list_words, move_set,
        parse, text::too_long,
    },
};

/// How many of the names a refusal lists.
const NAMES_SHOWN: usize = 24;

impl Words for Model {
    type Motion = Turn;

    fn read(&self, text: &[u8], motions: &mut Vec<Turn>) -> Result<usize, String> {
        let ends_a_word = |rest: &[u8]| rest.first().is_none_or(|byte| b" .'()[],:".contains(byte));
        let is_next = |(name, _): &&(String, Turn)| {
            text.strip_prefix(name.as_bytes()).is_some_and(ends_a_word)
        };
        if let Some((name, turn)) = self.words.iter().filter(is_next).max_by_key(|it| it.0.len()) {
            let amount = Amount::read(&text[name.len()..]);
            motions.extend(self.repeated(*turn, &amount));
            return Ok(name.len() + amount.length);
        }
        let is_letter = |byte: &u8| byte.is_ascii_alphabetic() || *byte == b'_';
        let starts = |(_, each): &(MoveIndex, &NamedMove)| {
            each.name.as_bytes()[0] == text[0] && text.starts_with(each.name.as_bytes())
        };
        // `BL` is never `B L`, and `M12` is never `M1` twice: either may be a move that is not defined.
        let ends = |(_, named): &(MoveIndex, &NamedMove)| match &text[named.name.len()..] {
            [b'0'..=b'9', ..] => takes_digits(&named.name),
            [b'i', rest @ ..] | rest => !rest.first().is_some_and(is_letter),
        };
        let candidates = (0..).zip(&self.moves).filter(starts).filter(ends);
        if let Some((face, named)) = candidates.max_by_key(|(_, each)| each.name.len()) {
            let amount = Amount::read(&text[named.name.len()..]);
            motions.push(Turn { face, amount: amount.steps_of_any(named.order().into()) as u16 });
            return Ok(named.name.len() + amount.length);
        }
        // A pause, as cubing.js writes it. Its clock defines the pins as that.
        if text[0] == b'.' {
            return Ok(1);
        }
        let is_inside = |byte: &&u8| byte.is_ascii_graphic() && !b"()[],:".contains(byte);
        let word = &text[..text.iter().take(20).take_while(is_inside).count()];
        Err(unknown(self, &String::from_utf8_lossy(word)))
    }

    fn repeated(&self, turn: Turn, amount: &Amount<'_>) -> Option<Turn> {
        let order = u32::from(self.named(turn).order());
        let steps = u32::from(turn.amount) * amount.steps_of_any(order) % order;
        Some(Turn { amount: steps as u16, ..turn })
    }

    fn inverse(&self, turn: Turn) -> Turn {
        self.inverse(turn)
    }
}

/// Whether a number can follow a name. One such as `M1` or `R'` needs brackets first, as in `(M1)2`.
pub fn takes_digits(name: &str) -> bool {
    !name.ends_with(|last: char| last.is_ascii_digit() || last == '\'')
}

/// A name and a number of steps, which is written even if it is 1.
fn with_steps(name: &str, steps: u32) -> String {
    if takes_digits(name) { format!("{name}{steps}") } else { format!("({name}){steps}") }
}

/// Whether a move's name is read as that move wherever it stands. Some would be taken for a comment,
/// a line's number or a quote.
pub fn can_be_spelled(model: &Model, face: MoveIndex) -> bool {
    let name = &model.moves[usize::from(face)].name;
    let is_read = |(text, count): (String, usize)| {
        let turns = parse(&ascii(&content(&text)), model);
        turns.is_ok_and(|turns| turns.len() == count)
    };
    let trials =
        [(name.clone(), 1), (format!("{name}'"), 1), (format!("{name} ({name}) {name}"), 3)];
    trials.into_iter().all(is_read)
}

fn unknown(model: &Model, word: &str) -> String {
    let mut names = Vec::from_iter(model.words.iter().map(|(name, _)| &**name));
    if names.is_empty() {
        names.extend(model.moves.iter().map(|each| &*each.name));
    }
    if names.len() > NAMES_SHOWN {
        names.splice(NAMES_SHOWN.., ["…"]);
    }
    let word = if word.is_empty() { "this character".into() } else { format!("`{word}`") };
    format!("{word} is not a move: the moves are {}, with spaces between them", names.join(" "))
}

/// A text that has only the model's [words](Model::words), with spaces or dots between them. Those may have
/// brackets or commas, which would mean something else in a scramble.
pub fn read_words(model: &Model, text: &str) -> Option<Vec<Turn>> {
    if model.words.is_empty() {
        return None;
    }
    let turns = HashMap::<&str, Turn>::from_iter(model.words.iter().map(|it| (&*it.0, it.1)));
    let words = text.split(|it: char| it.is_whitespace() || it == '.').filter(|it| !it.is_empty());
    let mut read: Vec<Turn> = words.map(|word| turns.get(word).copied()).collect::<Option<_>>()?;
    read.retain(|turn| turn.amount > 0);
    Some(read)
}

/// Moves in the model's own names.
pub fn read_moves(model: &Model, text: &str) -> Result<Vec<Turn>, InputError> {
    if text.len() > MAX_LINE_BYTES {
        return Err(InputError::new(too_long()));
    }
    if let Some(turns) = read_words(model, text) {
        return Ok(turns);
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
        if let Some(word) = model.word(turn) {
            f.write_str(word)?;
            continue;
        }
        let name = &model.named(turn).name;
        match steps.unsigned_abs() {
            0 | 1 => f.write_str(name)?,
            count => f.write_str(&with_steps(name, count))?,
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
        _ => Some(with_steps(&named.name, stride.into())),
    };
    Vec::from_iter(model.moves.iter().zip(strides).filter_map(word)).join(",")
}

impl Listed {
    pub fn written(self, model: &Model) -> String {
        let name = &model.moves[usize::from(self.face)].name;
        let Some(amount) = self.amount else { return name.clone() };
        if let Some(word) = model.word(Turn { face: self.face, amount }) {
            return word.into();
        }
        let mut word = String::new();
        let _ = write_moves(model, &[Turn { face: self.face, amount }], &mut word);
        // The bare name would stand for every amount.
        if amount == 1 { with_steps(name, 1) } else { word }
    }
}

/// A plan's subgroups: a list of moves for each, with `;` between them.
pub fn read_subgroups(model: &Arc<Model>, text: &str) -> Result<Vec<Strides>, String> {
    let strides = |list: &str| {
        let listed = listed(model, list).map_err(|why| format!("in the plan, {why}"))?;
        Ok(move_set(model, &listed, |_| 1).strides())
    };
    text.split([';', '\n']).filter(|list| !list.trim().is_empty()).map(strides).collect()
}

/// A list of the model's [words](Model::words), each of which stands for one amount.
fn listed_words(model: &Model, mut text: &str) -> Option<Vec<Listed>> {
    let is_separator = |symbol: char| symbol == ',' || symbol.is_whitespace();
    let mut all = Vec::new();
    loop {
        text = text.trim_start_matches(is_separator);
        if text.is_empty() {
            return Some(all);
        }
        let rest_after = |(name, turn): &(String, Turn)| {
            let rest = text.strip_prefix(&**name)?;
            (rest.is_empty() || rest.starts_with(is_separator)).then_some((rest, *turn))
        };
        let (rest, turn) = model.words.iter().filter_map(rest_after).min_by_key(|it| it.0.len())?;
        all.push(Listed { face: turn.face, amount: Some(turn.amount) });
        text = rest;
    }
}

/// A list such as `R,U,F2`. Names of one letter may be run together, as in `RUF`.
pub fn listed(model: &Model, text: &str) -> Result<Vec<Listed>, String> {
    if let Some(all) = listed_words(model, text) {
        return Ok(all);
    }
    let named = |name: &str| {
        let index = model.moves.iter().position(|each| each.name == name)?;
        Some(Listed { face: index as MoveIndex, amount: None })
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
