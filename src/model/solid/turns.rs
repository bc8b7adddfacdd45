//! A solid's lists of turns: playing them, their length, their inverse, and their one
//! [canonical](Playable::canonical) spelling.

use super::Solid;
use crate::{
    model::{Face, Faces, Metric, Playable, State, Turn},
    simd::{self, Kernel, Lanes, Shuffle},
};

impl Solid {
    /// Every turn of some faces, face by face.
    pub fn turns(&self, faces: Faces) -> impl Iterator<Item = Turn> + Clone + use<> {
        let order = self.order;
        faces.iter().flat_map(move |face| (1..order).map(move |amount| Turn::new(face, amount)))
    }

    /// What one turn makes of the solved puzzle.
    pub fn turn(&self, turn: Turn) -> &State {
        &self.states[turn.index()]
    }

    /// The same turn, ready for vector registers.
    #[inline]
    pub fn shuffle(&self, turn: Turn) -> &Shuffle {
        &self.shuffles[turn.index()]
    }

    /// As [`State::then`], in vector registers.
    #[inline(always)]
    pub fn product<L: Lanes>(&self, lanes: L, first: L::Vector, next: L::Vector) -> L::Vector {
        self.product.of(lanes, first, next)
    }

    /// A state after some turns.
    pub fn play(&self, state: &State, turns: &[Turn]) -> State {
        simd::dispatch(Play { solid: self, state, turns })
    }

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
            let is_pair = matches!(turns, [a, b, ..] if self.commuting(a.solid_face()).contains(b.solid_face()));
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
    solid: &'a Solid,
    turns: Vec<Turn>,
    /// The faces whose last turn has only commuting turns after it.
    exposed: Faces,
}

impl<'a> Merger<'a> {
    #[inline]
    pub fn new(solid: &'a Solid, capacity: usize) -> Self {
        Self { solid, turns: Vec::with_capacity(capacity), exposed: Faces::NONE }
    }

    #[inline(always)]
    pub fn push(&mut self, turn: Turn) {
        if self.exposed.contains(turn.solid_face()) {
            let length;
            (length, self.exposed) = join(self.solid, &mut self.turns, turn, self.exposed);
            self.turns.truncate(length);
        } else {
            self.turns.push(turn);
            self.exposed = (self.exposed & self.solid.commuting(turn.solid_face()))
                | Faces::one(turn.solid_face());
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
fn join(solid: &Solid, turns: &mut [Turn], turn: Turn, exposed: Faces) -> (usize, Faces) {
    let at = turns
        .iter()
        .rposition(|earlier| earlier.solid_face() == turn.solid_face())
        .expect("it is exposed");
    turns[at].amount = (turns[at].amount + turn.amount) % u16::from(solid.order());
    if turns[at].amount != 0 {
        return (turns.len(), exposed);
    }
    // The two cancel, which may expose earlier turns.
    turns.copy_within(at + 1.., at);
    let length = turns.len() - 1;
    let (mut exposed, mut unblocked) = (Faces::NONE, solid.faces());
    for earlier in turns[..length].iter().rev() {
        exposed = exposed | (unblocked & Faces::one(earlier.solid_face()));
        unblocked = unblocked & solid.commuting(earlier.solid_face());
        if unblocked == Faces::NONE {
            break;
        }
    }
    (length, exposed)
}

struct Play<'a> {
    solid: &'a Solid,
    state: &'a State,
    turns: &'a [Turn],
}

impl Kernel for Play<'_> {
    type Output = State;

    #[inline(always)]
    fn run<L: Lanes>(self, lanes: L) -> State {
        let Self { solid, state, mut turns } = self;
        let mut position = lanes.load(state);
        // Each turn waits for the one before, so long runs go faster as four parts side by side.
        if let length @ 8.. = turns.len() / 4 {
            let solved = lanes.load(&solid.solved);
            let mut parts = [position, solved, solved, solved];
            for at in 0..length {
                for (index, part) in parts.iter_mut().enumerate() {
                    *part = lanes.shuffle(*part, solid.shuffle(turns[index * length + at]));
                }
            }
            (position, turns) = (parts[0], &turns[4 * length..]);
            for &part in &parts[1..] {
                position = solid.product(lanes, position, part);
            }
        }
        for &turn in turns {
            position = lanes.shuffle(position, solid.shuffle(turn));
        }
        State(lanes.store(position))
    }
}

impl Playable for Solid {
    type State = State;

    fn solved(&self) -> State {
        self.solved()
    }

    fn play(&self, state: &State, turns: &[Turn]) -> State {
        self.play(state, turns)
    }

    fn length(&self, turns: &[Turn], metric: Metric) -> u32 {
        self.length(turns, metric)
    }

    fn undo(&self, turns: Vec<Turn>) -> Vec<Turn> {
        self.undo(turns)
    }

    fn merged(&self, turns: Vec<Turn>) -> Vec<Turn> {
        self.merged(turns)
    }

    #[inline]
    fn commute(&self, a: Turn, b: Turn) -> bool {
        self.commuting(a.solid_face()).contains(b.solid_face())
    }
}
