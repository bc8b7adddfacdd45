//! Lists of turns: their length, their inverse, and their one canonical spelling.
//!
//! Turns of faces that do not meet commute, so one sequence has many spellings. The *canonical* one
//! never repeats a face, and never lets a face follow a higher one that it could have preceded. A
//! search that makes only canonical sequences visits each once.

use super::{Definition, Face, Faces, Metric, Playable, State, Turn};

impl Definition {
    pub fn length(&self, turns: &[Turn], metric: Metric) -> u32 {
        let cost = |turn: &Turn| u32::from(turn.cost(self.order(), metric));
        if metric.is_axial() {
            self.groups(turns).filter_map(|group| group.iter().map(cost).max()).sum()
        } else {
            turns.iter().map(cost).sum()
        }
    }

    /// The turns alone or, where two neighbours' faces do not meet, in pairs that can be made at once.
    pub fn groups<'a>(&'a self, mut turns: &'a [Turn]) -> impl Iterator<Item = &'a [Turn]> {
        std::iter::from_fn(move || {
            let is_pair = matches!(turns, [a, b, ..] if self.commuting(a.face).contains(b.face));
            turns.split_off(..1 + usize::from(is_pair))
        })
    }

    /// The turns that undo these.
    pub fn undo(&self, mut turns: Vec<Turn>) -> Vec<Turn> {
        turns.reverse();
        turns.iter_mut().for_each(|turn| *turn = turn.inverse(self.order()));
        turns
    }

    /// The solved puzzle after some random turns of these faces.
    pub fn scrambled(&self, faces: Faces, length: usize, random: &mut fastrand::Rng) -> State {
        let choices: Vec<Turn> = self.turns(faces).collect();
        let turn = |_| choices[usize::from(random.u8(..choices.len() as u8))];
        self.play(&self.solved(), &Vec::from_iter((0..length).map(turn)))
    }

    /// The faces that may not follow a turn of `face` in a canonical sequence: itself, and the lower
    /// ones that commute with it. They stay barred for as long as the turns after it commute with them.
    pub fn bars(&self, face: Face) -> Faces {
        Faces::one(face) | (self.commuting(face) & Faces::first(face))
    }

    /// The canonical spelling of turns that are already [merged](Self::merged).
    pub fn canonical(&self, turns: Vec<Turn>) -> Vec<Turn> {
        Playable::canonical(self, turns)
    }

    /// Joins turns of one face that nothing but commuting turns keep apart.
    pub fn merged(&self, turns: impl IntoIterator<Item = Turn>) -> Vec<Turn> {
        let turns = turns.into_iter();
        let mut merger = Merger::new(self, turns.size_hint().0);
        turns.for_each(|turn| merger.push(turn));
        merger.finish()
    }
}

/// Collects turns, and joins each to an earlier one of its face where it can.
pub struct Merger<'a> {
    definition: &'a Definition,
    turns: Vec<Turn>,
    /// The faces whose last turn has only commuting turns after it.
    exposed: Faces,
}

impl<'a> Merger<'a> {
    #[inline]
    pub fn new(definition: &'a Definition, capacity: usize) -> Self {
        Self { definition, turns: Vec::with_capacity(capacity), exposed: Faces::NONE }
    }

    #[inline(always)]
    pub fn push(&mut self, turn: Turn) {
        if self.exposed.contains(turn.face) {
            let length;
            (length, self.exposed) = join(self.definition, &mut self.turns, turn, self.exposed);
            self.turns.truncate(length);
        } else {
            self.turns.push(turn);
            self.exposed =
                (self.exposed & self.definition.commuting(turn.face)) | Faces::one(turn.face);
        }
    }

    #[inline]
    pub fn finish(self) -> Vec<Turn> {
        self.turns
    }
}

/// Joins a turn to the last one of its face. Returns how many turns are left, and the faces that are
/// then exposed.
#[cold]
fn join(definition: &Definition, turns: &mut [Turn], turn: Turn, exposed: Faces) -> (usize, Faces) {
    let at = turns.iter().rposition(|earlier| earlier.face == turn.face).expect("it is exposed");
    turns[at].amount = (turns[at].amount + turn.amount) % u16::from(definition.order());
    if turns[at].amount != 0 {
        return (turns.len(), exposed);
    }
    // The two cancel, which may expose earlier turns.
    turns.copy_within(at + 1.., at);
    let length = turns.len() - 1;
    let (mut exposed, mut unblocked) = (Faces::NONE, definition.faces());
    for earlier in turns[..length].iter().rev() {
        exposed = exposed | (unblocked & Faces::one(earlier.face));
        unblocked = unblocked & definition.commuting(earlier.face);
        if unblocked == Faces::NONE {
            break;
        }
    }
    (length, exposed)
}
