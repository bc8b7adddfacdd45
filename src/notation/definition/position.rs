//! A defined puzzle's positions: moves, a KPattern's JSON, or a block of a `.scr` file.

use std::fmt;

use super::{
    draft::refusal,
    kpuzzle,
    tws::{Block, rows},
    words::read_moves,
};
use crate::{
    model::{Arrangement, Model, Piece},
    notation::InputError,
};

/// Whether a line opens a block of lines, which `End` closes.
pub fn starts_a_block(line: &str) -> bool {
    let first = line.split_whitespace().next();
    matches!(first, Some("Scramble" | "ScrambleState" | "ScrambleAlg" | "Solved" | "StartState"))
}

/// The pieces that a text lists, or `None` if it is moves.
pub fn read_pattern(model: &Model, text: &str) -> Result<Option<Vec<Piece>>, InputError> {
    let (layout, start) = (&model.layout, text.trim_start());
    if start.starts_with('{') {
        return kpuzzle::read_pattern(layout, model.pattern.clone(), text).map(Some);
    }
    if !starts_a_block(start) || start.starts_with("ScrambleAlg") {
        return Ok(None);
    }
    let mut rows = rows(text);
    let Some((line, words)) = rows.next() else { return Ok(None) };
    let block = Block { line, is_old: matches!(words[0], "Scramble" | "Solved"), is_move: false };
    let pieces = block.read(layout, model.pattern.clone(), &mut rows)?;
    match rows.next() {
        Some((line, _)) => Err(refusal(line, "one position is wanted, and this follows its `End`")),
        None => Ok(Some(pieces)),
    }
}

/// The look of a position in any form. It has the puzzle's pieces, but may be out of the moves' reach.
pub fn read_look(model: &Model, text: &str) -> Result<Arrangement, InputError> {
    let Some(pieces) = read_pattern(model, text)? else {
        let turns = match text.trim_start().strip_prefix("ScrambleAlg") {
            None => read_moves(model, text)?,
            Some(block) => {
                let body = block
                    .trim_end()
                    .strip_suffix("End")
                    .and_then(|body| body.find('\n').map(|at| &body[at..]));
                read_moves(model, body.ok_or_else(|| refusal(1, "this block has no `End`"))?)?
            }
        };
        return Ok(model.play(&model.colours, &turns));
    };
    let (layout, solved) = (&model.layout, &model.pattern);
    for (orbit, places) in layout.spans() {
        let (name, given, solved) = (&orbit.name, &pieces[places.clone()], &solved[places]);
        for (place, piece) in given.iter().enumerate() {
            let alike = |pieces: &[Piece]| {
                Vec::from_iter(pieces.iter().copied().filter(|p| p.label == piece.label))
            };
            let (found, expected) = (alike(given).len(), alike(solved));
            let cause = if found != expected.len() {
                format!("there are {found} like it, and {} in the solved pattern", expected.len())
            } else if expected.iter().all(|home| !piece.modulus.is_multiple_of(home.modulus)) {
                "its twist is left open, and matters in the solved pattern".into()
            } else {
                continue;
            };
            return Err(refusal(
                1,
                format!("the piece listed at place {} of `{name}` is wrong: {cause}", place + 1),
            ));
        }
    }
    layout.look(solved, &pieces).map_err(|_| refusal(1, "a piece is not one of the puzzle's"))
}

/// As a KPattern's data, on one line.
pub fn write_look(model: &Model, look: &Arrangement, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    let pattern = model.layout.pattern(&model.pattern, look);
    for (index, (orbit, places)) in model.layout.spans().enumerate() {
        let pieces = &pattern[places];
        let list =
            |part: &dyn Fn(&Piece) -> usize| serde_json::Value::from_iter(pieces.iter().map(part));
        let (opening, name) =
            (if index == 0 { '{' } else { ',' }, serde_json::Value::from(&*orbit.name));
        let [labels, twists] = [list(&|piece| piece.label), list(&|piece| piece.twist)];
        write!(f, "{opening}{name}:{{\"pieces\":{labels},\"orientation\":{twists}")?;
        if pieces.iter().any(|piece| piece.modulus < orbit.orientations) {
            write!(f, ",\"orientationMod\":{}", list(&|piece| piece.modulus % orbit.orientations))?;
        }
        f.write_str("}")?;
    }
    f.write_str("}")
}
