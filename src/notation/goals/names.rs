//! Reads a goal that is given by name, as in `--goal cross:white`, on the cube or the megaminx.
//!
//! A goal is one or more terms with `+` between them, all of which must hold. A term is a name, and perhaps
//! a colon and an argument. The names of cubers' steps are defined in [`steps`](super::steps).

use super::{
    Choice, Label,
    faces::FaceNames,
    pieces::{self, Demand},
};
use crate::search::exhaustive::{Alternative, Target};

/// The most ways in which goals may be joined, since each way costs a search of its own.
const MOST_ALTERNATIVES: usize = 2000;

const NAMES: &str = "solved place twist group cross star pair xcross layer f2l first-layers s2l eoll \
    oll ocll cll coll pll eo eoline dr htr block";

/// Whether a text starts with a goal's name.
pub fn is_known(text: &str) -> bool {
    let first = text.split([':', '+', '|']).next().unwrap_or_default().trim();
    NAMES.split(' ').any(|name| name.eq_ignore_ascii_case(first))
}

/// Whether a text is spelled as cubers name their steps, such as `dr`, `LSE` or `f2b`. Many of those
/// happen to be legal moves too.
pub fn is_like_a_name(text: &str) -> bool {
    is_one_word(text)
        && text.bytes().all(|symbol| symbol.is_ascii_alphanumeric())
        && text.bytes().filter(u8::is_ascii_alphabetic).count() > 1
        && text.ends_with(char::is_alphabetic)
}

/// Whether a text is too short for stickers, and has no spaces as a scramble would.
pub fn is_one_word(text: &str) -> bool {
    text.len() < 30 && !text.contains(char::is_whitespace)
}

/// The message for a name that is no goal's.
pub fn unknown(name: &str) -> String {
    format!(
        "`{}` is not a goal: choose from solved, cross:FACE, star:FACE, pair:FACE-FACE, xcross, layer:FACE, \
         f2l:FACE, first-layers, eoll, oll, cll, coll, eo, eoline, dr, htr, block:SIZE, group:MOVES, \
         solved:PIECES, place:PIECES and twist:PIECES, joined with + or |; or give moves with spaces \
         between them, or stickers with ? for those that do not matter",
        name.escape_debug()
    )
}

/// All that the meaning of a goal's name depends on.
pub struct Reader<'a> {
    pub names: FaceNames<'a>,
    /// Whether the goal follows another step. A name without a face may then be anywhere.
    pub follows: bool,
    /// Reads a list of moves, as the target of all the positions that they can make.
    pub subgroup: &'a dyn Fn(&str) -> Result<Target, String>,
}

impl Reader<'_> {
    pub fn read(&self, text: &str) -> Result<Choice, String> {
        let mut terms = text.split('+').map(str::trim);
        let mut choice = self.term(terms.next().unwrap_or_default())?;
        for term in terms {
            choice = self.both(&choice, &self.term(term)?)?;
        }
        Ok(Choice { names_colour: self.names.has_read_colour.get(), ..choice })
    }

    /// Joins each alternative of one goal with each of the other, where both can hold at once.
    fn both(&self, one: &Choice, other: &Choice) -> Result<Choice, String> {
        if one.labels.len() * other.labels.len() > MOST_ALTERNATIVES {
            return Err("these goals can be joined in too many ways: give some a face".into());
        }
        let mut both = Choice::any([]);
        for (first, first_label) in one.alternatives.iter().zip(&one.labels) {
            for (second, second_label) in other.alternatives.iter().zip(&other.labels) {
                let target = first.target.and(&second.target, self.names.solid.model());
                let Some(target) = target.filter(|new| both.targets().all(|it| it != new)) else {
                    continue;
                };
                both.alternatives.push(Alternative {
                    target,
                    base: first.base.or(second.base),
                    kind: 0,
                });
                both.labels.push(Label {
                    name: format!("{}+{}", first_label.name, second_label.name),
                    words: format!("{} + {}", first_label.words, second_label.words),
                    hold: first_label.hold.clone().or(second_label.hold.clone()),
                });
            }
        }
        if both.labels.is_empty() {
            Err("no position is at all these goals".into())
        } else {
            Ok(both)
        }
    }

    /// Reads one name and its argument.
    fn term(&self, term: &str) -> Result<Choice, String> {
        let (name, argument) = split(term);
        let target = match (&name[..], argument) {
            ("solved" | "place" | "twist", _) | ("pll", None) => {
                let demand = Demand { place: name != "twist", twist: name != "place" };
                pieces::read(&self.names, demand, argument.unwrap_or("all"))?
            }
            ("group", _) => (self.subgroup)(argument.unwrap_or_default())?,
            ("htr", None) => {
                let mut htr = Choice::one(self.cube_subgroup(&name, "U2,D2,R2,L2,F2,B2")?, &name);
                htr.labels[0].words = "HTR".into();
                return Ok(htr);
            }
            ("block", _) => {
                let (size, place) = split(argument.unwrap_or_default());
                let size = match &size.replace('×', "x")[..] {
                    "2x2x2" | "222" => "block:2x2x2",
                    "2x2x3" | "223" => "block:2x2x3",
                    "1x2x3" | "123" | "roux" => "block:roux",
                    "roux2" => "block:roux2",
                    _ => {
                        return Err(
                            "choose a block:2x2x2, block:2x2x3, block:roux or block:roux2".into()
                        );
                    }
                };
                return self.placed(size, place);
            }
            _ => return self.placed(&name, argument),
        };
        Ok(Choice::one(target, term))
    }

    /// The subgroup of some moves, for a goal that only the cube has. Its faces are those with four sides.
    pub(super) fn cube_subgroup(&self, name: &str, moves: &str) -> Result<Target, String> {
        match self.names.solid.order() {
            4 => (self.subgroup)(moves),
            _ => Err(format!(
                "`{name}` is a goal of the cube: give this puzzle's moves, as in group:R,U,F"
            )),
        }
    }
}

/// A name in lower case, and what follows its colon.
fn split(term: &str) -> (String, Option<&str>) {
    match term.split_once(':') {
        Some((name, argument)) => (name.trim().to_lowercase(), Some(argument.trim())),
        None => (term.trim().to_lowercase(), None),
    }
}
