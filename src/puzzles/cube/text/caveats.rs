//! Texts that are legal cubes, but may have been meant otherwise.

use super::reid;
use crate::{
    model::{Pattern, Shape},
    notation::{self, FaceOrder, Format, Written, ascii, content, rotation_caveat, without_extra},
    puzzles::cube::Cube,
};

pub fn of(order: FaceOrder, text: &str) -> Option<&'static str> {
    let format = Format::of::<Cube>();
    if let Some(caveat) = format.unreadable_caveat(text) {
        Some(caveat)
    } else if may_be_facelets(order, text) {
        Some(
            "these letters are read as moves; if they are facelets, write all 54 on one line without spaces",
        )
    } else if format.is_another_cube(text) {
        Some(
            "these letters are read as moves; if they are facelets, they are another cube's, such as a 2×2×2's",
        )
    } else if may_be_a_megaminx(text) {
        Some(
            "a word such as FL or DBR is read as several cube moves; is this a megaminx's scramble?",
        )
    } else if without_extra(text.trim_start_matches([' ', '\t', '"'])).is_some() {
        Some(
            "the first word is read as the slice move E; if it numbers an extra scramble, put a dot after it, as in E1.",
        )
    } else {
        rotation_caveat(text)
    }
}

/// Face letters alone are a legal scramble, even when they were meant as one face's stickers, or as
/// a whole cube's with a mistake.
fn may_be_facelets(order: FaceOrder, text: &str) -> bool {
    let is_plain = text.bytes().all(|symbol| b"URFDLB ".contains(&symbol));
    let letters = || text.bytes().filter(|&symbol| symbol != b' ').count();
    let played = |turns: Vec<_>| Pattern::new(Cube::solid().solved()).after(Cube::solid(), &turns);
    let is_played = |turns| Cube::read_pattern(order, text) == Ok(played(turns));
    is_plain
        && matches!(letters(), 9 | 50..=58)
        && notation::face_turns::<Cube>(order, text).is_ok_and(is_played)
}

/// Spaces between cube moves are optional, so a megaminx's face turns are legal here too.
fn may_be_a_megaminx(text: &str) -> bool {
    let is_its_face = |word: &str| {
        let name = word.trim_end_matches(['2', '\'']);
        ["BL", "BR", "FL", "FR", "DL", "DR", "DBL", "DBR"].contains(&name)
    };
    // Nearly every cube's scramble fails this first test, which needs no branch.
    let is_pair = |pair: &[u8]| pair[0].is_ascii_uppercase() & pair[1].is_ascii_uppercase();
    if !text.as_bytes().windows(2).fold(false, |any, pair| any | is_pair(pair)) {
        return false;
    }
    let content = content(text);
    content.trim().contains(' ')
        && content.split(' ').any(is_its_face)
        && !reid::is_written_so(&ascii(&content))
}
