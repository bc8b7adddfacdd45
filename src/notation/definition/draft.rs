//! What all formats say, and the checks that they share.

use super::{
    keywords::opens_a_block,
    rotations::mark_rotations,
    words::{can_be_spelled, read_moves, takes_digits},
};
use crate::{
    model::{
        Arrangement, Layout, MAX_AMOUNTS, MAX_NAMED_MOVES, MAX_PIECES, MAX_STICKERS, Model,
        MoveIndex, NamedMove, Orbit, Piece, Role,
    },
    notation::{Amount, InputError, printable},
};

/// These have a meaning of their own in a sequence or a list of moves.
const PUNCTUATION: &str = "()[],:;<>=|\"#{}";

pub enum Effect {
    Given(Arrangement),
    /// A sequence of other moves.
    Derived(String),
}

pub struct DraftMove {
    pub line: u64,
    pub name: String,
    pub effect: Effect,
    pub is_alias: bool,
}

#[derive(Default)]
pub struct Draft {
    pub name: Option<String>,
    pub layout: Layout,
    pub pattern: Vec<Piece>,
    /// Whether every move is searched, whatever its name.
    pub has_no_rotations: bool,
    moves: Vec<DraftMove>,
}

pub fn refusal(line: u64, message: impl AsRef<str>) -> InputError {
    InputError::new(String::from_iter(message.as_ref().chars().map(printable))).on_line(line)
}

impl Draft {
    pub fn add_orbit(&mut self, orbit: Orbit) -> Result<(), String> {
        let Orbit { name, pieces, orientations } = &orbit;
        if self.layout.orbits.iter().any(|known| known.name == *name) {
            return Err(format!("there are two orbits called `{name}`"));
        }
        if *pieces == 0 || *orientations == 0 {
            return Err(format!("`{name}` needs at least one piece and one orientation"));
        }
        if *pieces > MAX_PIECES {
            return Err(format!(
                "`{name}` has {pieces} pieces, over the limit of {MAX_PIECES} for an orbit"
            ));
        }
        if pieces.saturating_mul(*orientations) > MAX_STICKERS - self.layout.stickers() {
            return Err(format!(
                "with `{name}`, the puzzle is over the limit of {MAX_STICKERS} stickers (pieces times their orientations)"
            ));
        }
        self.layout.push(orbit);
        Ok(())
    }

    pub fn has_move(&self, name: &str) -> bool {
        self.moves.iter().any(|known| known.name == name)
    }

    pub fn add_move(&mut self, new: DraftMove) -> Result<(), InputError> {
        let name = &new.name;
        let is_plain = |symbol: char| symbol.is_ascii_graphic() && !PUNCTUATION.contains(symbol);
        let message = if name.is_empty() || !name.chars().all(is_plain) {
            format!(
                "`{name}` cannot be a move's name, which is ASCII without spaces or any of {PUNCTUATION}"
            )
        } else if self.has_move(name) {
            format!("there are two moves called `{name}`")
        } else if self.moves.len() == MAX_NAMED_MOVES {
            format!("with `{name}`, the puzzle is over the limit of {MAX_NAMED_MOVES} moves")
        } else {
            self.moves.push(new);
            return Ok(());
        };
        Err(refusal(new.line, message))
    }

    pub fn finish(self) -> Result<Model, InputError> {
        let name = self.name.map_or("unnamed".into(), |name| name.chars().map(printable).collect());
        let mut model = Model::new(name, self.layout, self.pattern);
        let (mut waiting, mut lines) = (self.moves, Vec::new());
        // A derived move may use those that come after it.
        while !waiting.is_empty() {
            let effect = |each: &DraftMove| match &each.effect {
                Effect::Given(step) => Ok(step.clone()),
                Effect::Derived(text) => {
                    read_moves(&model, text).map(|turns| model.play(&model.identity(), &turns))
                }
            };
            let mut effects = waiting.iter().map(effect).enumerate();
            let Some((index, step)) = effects.find_map(|(at, step)| Some((at, step.ok()?))) else {
                let DraftMove { line, name, .. } = &waiting[0];
                let cause = effect(&waiting[0]).err().map(|error| error.message().to_owned());
                let cause = cause.unwrap_or_default();
                return Err(refusal(*line, format!("`{name}` cannot be derived: {cause}")));
            };
            let DraftMove { line, name, is_alias, .. } = waiting.remove(index);
            check_amounts(&model, &name, &step).map_err(|message| refusal(line, message))?;
            let role = if is_alias { Role::Alias } else { Role::Searched };
            model.push(NamedMove::new(name, role, &step));
            lines.push(line);
        }
        if !self.has_no_rotations {
            mark_rotations(&mut model);
        }
        for (face, line) in (0..).zip(lines) {
            check_name(&mut model, face).map_err(|message| refusal(line, message))?;
        }
        Ok(model)
    }
}

/// Checks that a model has room for every amount of one more move.
pub fn check_amounts(model: &Model, name: &str, step: &Arrangement) -> Result<(), String> {
    let amounts: usize = model.moves.iter().map(|each| usize::from(each.order())).sum();
    if step.order() > MAX_AMOUNTS - amounts {
        return Err(format!(
            "with `{name}`, the moves' orders add up to over the limit of {MAX_AMOUNTS}"
        ));
    }
    Ok(())
}

/// Refuses a name that input could not spell. One that spells an amount of another move, as `R2`
/// does, is only another name for that amount.
fn check_name(model: &mut Model, face: MoveIndex) -> Result<(), String> {
    let named = &model.moves[usize::from(face)];
    let name = &named.name;
    if opens_a_block(name) || ["End", "CPOS"].contains(&&**name) || !can_be_spelled(model, face) {
        return Err(format!(
            "`{name}` cannot be a move's name: in a scramble it would be taken for a comment, a line's number, a quote or a keyword"
        ));
    }
    let mut is_alias = false;
    for other in &model.moves {
        let Some(effect) = amount_spelled(name, other) else { continue };
        if effect != named.step() {
            return Err(format!(
                "`{name}` is also an amount of `{}`, which does something else",
                other.name
            ));
        }
        is_alias |= named.role == Role::Searched && other.role != Role::Alias;
    }
    if is_alias {
        model.moves[usize::from(face)].role = Role::Alias;
    }
    Ok(())
}

/// The amount of a move that a longer name spells, if it spells one.
fn amount_spelled<'a>(name: &str, named: &'a NamedMove) -> Option<&'a Arrangement> {
    let rest = name.strip_prefix(&named.name).filter(|rest| !rest.is_empty())?;
    let amount = Amount::read(rest.as_bytes());
    let is_amount = (takes_digits(&named.name) || rest == "'")
        && amount.length == rest.len()
        && !rest.ends_with('i');
    is_amount.then(|| &named.powers()[amount.steps_of_any(named.order().into()) as usize])
}

/// Checks that a move brings each of an orbit's pieces to one place. `first` is the lowest number.
pub fn check_permutation(pieces: &[Piece], first: usize) -> Result<(), String> {
    match (0..pieces.len()).find(|&from| pieces.iter().all(|piece| piece.label != from)) {
        None => Ok(()),
        Some(missing) => Err(format!(
            "a move must list each of {first} to {} once, and {} is missing",
            first + pieces.len() - 1,
            first + missing
        )),
    }
}

pub fn check_length(orbit: &Orbit, found: usize) -> Result<(), String> {
    let Orbit { name, pieces, .. } = orbit;
    if found == *pieces {
        Ok(())
    } else {
        Err(format!("`{name}` has {pieces} pieces, but here are {found} numbers"))
    }
}
