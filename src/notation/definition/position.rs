//! A definition's positions: moves, a link, stickers, a KPattern's JSON, or a block of a `.scr` file.

use std::fmt;

use super::{
    Numbering, Readable,
    draft::refusal,
    keywords::{first_word, opens_a_position, unsupported},
    kpuzzle,
    labels::{read_labels, write_labels},
    tws::{Block, rows},
    words::read_words,
};
use crate::{
    model::{Arrangement, Model, Piece, Turn},
    notation::{
        InputError, ascii, content, is_link, sequence,
        stickers::Reader,
        text::{split_lines, unwrapped},
    },
};

/// The orbits as a pattern lists them: each one's name, and the model's places in its order.
pub fn listed_orbits(puzzle: &dyn Readable) -> Vec<(&str, Vec<usize>)> {
    let model = puzzle.model();
    match puzzle.numbering() {
        Some(numbering) => numbering.orbits(model),
        None => model.layout.spans().map(|(it, places)| (&*it.name, places.collect())).collect(),
    }
}

/// A scramble or a link, in any of the puzzle's names.
pub fn read_scramble(puzzle: &dyn Readable, text: &str) -> Result<Vec<Turn>, InputError> {
    if let Some(turns) = read_words(puzzle.model(), text) {
        return Ok(turns);
    }
    let text = match first_word(&content(text)) {
        "ScrambleAlg" => &body(text)?,
        _ => text,
    };
    let parse = |moves: &[u8], is_linked| puzzle.parse(moves, is_linked);
    let mut turns = sequence(text, &puzzle.model().name, parse).map_err(|error| {
        unsupported(first_word(&content(text))).map_or(error, |message| refusal(1, message))
    })?;
    turns.retain(|turn| turn.amount > 0);
    Ok(turns)
}

/// A block, with its first line and its `End` left blank.
fn body(block: &str) -> Result<String, InputError> {
    let mut rows = rows(block);
    let first = rows.next().map_or(1, |(line, _)| line);
    let Some((end, _)) = rows.find(|(_, words)| words[..] == ["End"]) else {
        return Err(refusal(first, "this block has no `End`"));
    };
    if let Some((line, _)) = rows.next() {
        return Err(refusal(line, AFTER_THE_END));
    }
    let lines = (1..).zip(split_lines(block));
    let kept = lines.map(|(line, text)| if first < line && line < end { text } else { "" });
    Ok(Vec::from_iter(kept).join("\n"))
}

const AFTER_THE_END: &str = "one position is wanted, and this follows its `End`";

/// The pieces that a text lists, numbered as it numbers them, or `None` if it is moves.
fn read_listed(puzzle: &dyn Readable, text: &str) -> Result<Option<Vec<Piece>>, InputError> {
    let (model, content) = (puzzle.model(), content(text));
    if let Some(look) = read_labels(model, &content) {
        return Ok(Some(model.layout.pattern(&model.pattern, &look?)));
    }
    let word = first_word(&content);
    let is_json = word.starts_with('{');
    if !is_json && (!opens_a_position(word) || word == "ScrambleAlg") {
        return Ok(None);
    }
    let (layout, mut pieces) = match puzzle.numbering() {
        Some(numbering) => (&numbering.layout(), numbering.export(model, &model.pattern)),
        None => (&model.layout, model.pattern.clone()),
    };
    let text = &unwrapped(text);
    let given = if is_json {
        kpuzzle::read_pattern(layout, &mut pieces, text)?
    } else {
        let mut rows = rows(text);
        let line = rows.next().map_or(1, |(line, _)| line);
        let block = Block { line, is_old: matches!(word, "Scramble" | "Solved"), is_move: false };
        let given = block.read(layout, &mut pieces, &mut rows)?;
        if let Some((line, _)) = rows.next() {
            return Err(refusal(line, AFTER_THE_END));
        }
        given
    };
    let names = Vec::from_iter(listed_orbits(puzzle).into_iter().map(|(name, _)| name));
    if given.iter().all(|orbit| !names.contains(&&*orbit.name)) {
        let names = names.join(", ");
        return Err(refusal(1, format!("this pattern is empty: list the pieces of {names}")));
    }
    Ok(Some(pieces))
}

/// The pieces that a text lists, in the model's numbering, or `None` if it is moves. It may be masked.
pub fn read_pattern(puzzle: &dyn Readable, text: &str) -> Result<Option<Vec<Piece>>, InputError> {
    Ok(read_listed(puzzle, text)?.map(|pieces| match puzzle.numbering() {
        Some(numbering) => numbering.import(puzzle.model(), &pieces, true),
        None => pieces,
    }))
}

/// The look that a text's stickers show or their refusal, unless it is not stickers at all.
pub fn read_stickers(puzzle: &dyn Readable, text: &str) -> Option<Result<Arrangement, InputError>> {
    let (format, content) = (puzzle.format()?, content(text));
    let word = first_word(&content);
    let is_keyword = opens_a_position(word) || unsupported(word).is_some();
    if word.starts_with('{') || is_keyword || is_link(&content) {
        return None;
    }
    // Moves have spaces between them, so they are taken for stickers only if the colours come out even.
    if format.excess(&content) != Some(0) && puzzle.parse(&ascii(&content), false).is_ok() {
        return None;
    }
    let (assembler, order) = puzzle.assembler()?;
    let reader = Reader { format, order, identify: &|stickers| assembler.look(format, stickers) };
    reader.read([text, &content], format.is_certain(&content), |_| None)
}

/// Whether a text is a position, or a masked one.
pub fn is_position(puzzle: &dyn Readable, text: &str) -> bool {
    match read_listed(puzzle, text) {
        Ok(None) if content(text).trim().is_empty() => false,
        Ok(None) => {
            read_scramble(puzzle, text).is_ok()
                || puzzle.format().is_some_and(|format| format.has_shape(&content(text)))
                || matches!(read_stickers(puzzle, text), Some(Ok(_)))
        }
        pattern => pattern.is_ok(),
    }
}

/// The look of a position in any form. It has the puzzle's pieces, but may be out of the moves' reach.
pub fn read_look(puzzle: &dyn Readable, text: &str) -> Result<Arrangement, InputError> {
    let (model, numbering) = (puzzle.model(), puzzle.numbering());
    let Some(listed) = read_listed(puzzle, text)? else {
        return read_stickers(puzzle, text)
            .unwrap_or_else(|| Ok(model.play(&model.colours, &read_scramble(puzzle, text)?)));
    };
    let wrong = |name: &str, place: usize, cause: &str| {
        let place = place + 1;
        refusal(1, format!("the piece listed at place {place} of `{name}` is wrong: {cause}"))
    };
    let pieces = match numbering {
        Some(numbering) => &numbering.import(model, &listed, false),
        None => &listed,
    };
    for (name, places) in listed_orbits(puzzle) {
        for (index, &place) in places.iter().enumerate() {
            let piece = pieces[place];
            let alike = |all: &[Piece]| {
                Vec::from_iter(
                    places.iter().map(|&at| all[at]).filter(|it| it.label == piece.label),
                )
            };
            let (found, expected) = (alike(pieces).len(), alike(&model.pattern));
            if found != expected.len() {
                let cause = format!(
                    "there are {found} like it, and {} in the solved pattern",
                    expected.len()
                );
                return Err(wrong(name, index, &cause));
            }
            if expected.iter().all(|home| !piece.modulus.is_multiple_of(home.modulus)) {
                let cause = "its twist is left open, and matters in the solved pattern";
                return Err(wrong(name, index, cause));
            }
        }
    }
    if let Some((name, place)) = numbering.and_then(|it| it.misfit(model, &listed, pieces)) {
        return Err(wrong(name, place, "it does not fit there with that orientation"));
    }
    let look = model.layout.look(&model.pattern, pieces);
    look.map_err(|_| refusal(1, "a piece is not one of the puzzle's"))
}

/// As a KPattern's data or as a list of labels, on one line.
pub fn write_look(
    model: &Model,
    numbering: Option<&Numbering>,
    look: &Arrangement,
    f: &mut fmt::Formatter<'_>,
) -> fmt::Result {
    if let Some(labels) = &model.labels {
        return write_labels(labels, look, f);
    }
    let own = model.layout.pattern(&model.pattern, look);
    let (layout, pattern) = match numbering {
        Some(numbering) => (&numbering.layout(), numbering.export(model, &own)),
        None => (&model.layout, own),
    };
    for (index, (orbit, places)) in layout.spans().enumerate() {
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
