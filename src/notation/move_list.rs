//! Lists of moves that a search may use, such as `R,U,F`, `U,D,R2,L2` or `R2=3,F=2`.

use std::{collections::BTreeMap, sync::Arc};

use super::{Written, text::ascii};
use std::{cmp::Reverse, collections::BTreeSet};

use crate::model::{Model, MoveIndex, MoveSet, Role, Turn};

/// An item of a list of moves. For a solid, the face may be the grip of a slice or a wide move.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Listed {
    pub face: MoveIndex,
    /// `None` for a bare name, which stands for every amount.
    pub amount: Option<u16>,
}

impl Listed {
    pub fn covers(self, turn: Turn) -> bool {
        self.face == turn.face && self.amount.is_none_or(|amount| amount == turn.amount)
    }
}

/// The listed turns, each at its cost, and the amounts that only repeating those can turn. So with `R'`
/// alone, a search may turn `R2` at twice the cost, and writes `R' R'`.
pub fn move_set(model: &Arc<Model>, listed: &[Listed], cost: impl Fn(Turn) -> u32) -> MoveSet {
    let turns =
        listed.iter().flat_map(|item| model.turns(item.face).filter(|&turn| item.covers(turn)));
    MoveSet::new(model, &BTreeMap::from_iter(turns.map(|turn| (turn, cost(turn)))))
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
                .map(|m| Listed { face: m.grip().into(), amount: amount(m.steps().into()) })
                .collect())
        }
        _ => {
            Err(format!("`{word}` is no move: the faces are {}", P::face_names(choices).join(", ")))
        }
    }
}

/// A list of faces, or of single amounts of them, in either case. It comes back in the puzzle's order.
pub(crate) fn listed_turns<P: Written>(
    choices: P::Choices,
    text: &str,
) -> Result<Vec<Listed>, String> {
    let capitals = text.to_uppercase();
    let choices = P::detect(choices, &capitals);
    let refusal = |cause: &str| format!("`{text}` is not a set of faces: {cause}");
    let mut all = Vec::new();
    for word in list_words(&capitals) {
        for each in listed::<P>(choices, word).map_err(|why| refusal(&why))? {
            if usize::from(each.face) >= P::solid().faces().count() {
                return Err(refusal(&format!("`{word}` is no face")));
            }
            all.push(each);
        }
    }
    all.sort_unstable();
    all.dedup();
    if all.is_empty() { Err(refusal("it is empty")) } else { Ok(all) }
}

/// The moves that solutions use if no list is given.
///
/// For a puzzle given as permutations, those are its generators. For any other, they are all the moves but
/// the rotations, the aliases, and those that only repeat another move.
pub fn usual_moves(model: &Model) -> Vec<Listed> {
    if !model.words.is_empty() {
        let turns = model.words.iter().map(|&(_, turn)| turn);
        let turns = BTreeSet::from_iter(turns.filter(|turn| turn.amount > 0));
        return turns.iter().map(|it| Listed { face: it.face, amount: Some(it.amount) }).collect();
    }
    let mut all =
        Vec::from_iter((0..).zip(&model.moves).filter(|(_, named)| named.role == Role::Searched));
    // A move of high order goes first, so that its repeats are then left out.
    all.sort_by_key(|(_, named)| Reverse(named.order()));
    let mut listed: Vec<Listed> = Vec::new();
    for (face, named) in all {
        let includes =
            |known: &Listed| model.moves[usize::from(known.face)].powers().contains(named.step());
        if !listed.iter().any(includes) {
            listed.push(Listed { face, amount: None });
        }
    }
    listed
}
