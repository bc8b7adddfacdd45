//! Stickers or pieces on several lines, each of which could be read as moves.

use super::{
    ahead::{Ahead, Step},
    syntax::Syntax,
};
use crate::notation::stickers::{is_separator, symbols};

/// Whether a line has only letters. A scramble fails this at its first prime or amount.
#[inline]
pub fn is_letters(line: &str) -> bool {
    !line.is_empty()
        && line.chars().all(|symbol| symbol.is_ascii_alphabetic() || is_separator(symbol))
}

/// Whether some line has a letter twice running, as stickers do and scrambles do not.
pub fn has_a_repeat(text: &str) -> bool {
    text.lines().any(|line| symbols(line).zip(symbols(line).skip(1)).any(|(one, next)| one == next))
}

/// How many lines a position takes, if the next line is only its start.
pub fn lines(ahead: &mut Ahead<'_>, syntax: &Syntax) -> Step<Option<usize>> {
    let first = ahead.line(0).text();
    let length = syntax.faces() * syntax.stickers_per_face();
    // Single letters are moves, and a whole sticker string needs no more lines.
    if !(2..length).contains(&first.split(is_separator).next().unwrap_or_default().len()) {
        return Ok(None);
    }
    let is_patient = (syntax.starts_pieces)(first);
    let (mut lines, mut count, mut pieces) = (1, symbols(first).count(), None);
    while count < length {
        // Whoever sends a scramble may be waiting for its answer.
        let may_wait = is_patient && lines == 1;
        let line = if may_wait { ahead.peek(lines)? } else { ahead.peek_at_hand(lines)? };
        let Some(text) = line.map(|line| line.text()) else { break };
        lines += 1;
        if text.is_empty() {
            continue;
        }
        if !is_letters(text) {
            break;
        }
        count += symbols(text).count();
        let text = ahead.joined(lines);
        if (syntax.is_pieces)(&text) {
            pieces = Some(lines);
            if (syntax.is_stickers)(&text) {
                break;
            }
        } else if count == length
            && (syntax.is_stickers)(&text)
            && (has_a_repeat(&text) || (syntax.is_legal_stickers)(&text))
        {
            return Ok(Some(lines));
        }
    }
    // A line that is a position in itself takes no others with it.
    Ok(pieces.filter(|_| !(syntax.is_stickers)(ahead.line(0).text())))
}

/// The refusal of the next lines, if they hold a face each and one has a sticker too many or few.
pub fn miscounted_face(ahead: &mut Ahead<'_>, syntax: &Syntax) -> Step<Option<String>> {
    let (faces, each) = (syntax.faces(), syntax.stickers_per_face());
    let (mut stickers, mut wrong) = (Vec::new(), Vec::new());
    for face in 0..faces {
        let text = ahead.peek_at_hand(face)?.map_or("", |line| line.text());
        let count = symbols(text).count();
        if count.abs_diff(each) > 1 || !is_letters(text) {
            return Ok(None);
        }
        stickers.extend(symbols(text));
        if count != each {
            wrong.push((face, count));
        }
    }
    let [(face, count)] = wrong[..] else { return Ok(None) };
    // Scrambles seldom have their letters in such even numbers.
    let times = |colour| stickers.iter().filter(|&other| other == colour).count();
    let is_even = stickers.iter().all(|colour| times(colour).abs_diff(each) <= 1);
    Ok((is_even && has_a_repeat(&ahead.joined(faces))).then(|| {
        let face = syntax.format.map_or("", |format| format.face_name(face));
        format!(
            "these {faces} lines look like facelets, {each} a face, but face {face} has {count}"
        )
    }))
}
