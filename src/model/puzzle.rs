//! All that a definition says: the pieces, the solved pattern and the named moves.

use std::{iter, sync::Arc};

use super::{Arrangement, Labels, Layout, Metric, MoveIndex, Piece, Turn};

/// The most stickers that a puzzle may have.
pub const MAX_STICKERS: usize = 8192;
/// The most pieces in one orbit.
pub const MAX_PIECES: usize = 1024;
/// The most moves that a puzzle may name.
pub const MAX_NAMED_MOVES: usize = 512;
/// The most that the orders of those moves may add up to, since every amount is tabulated.
pub const MAX_AMOUNTS: usize = 8192;

/// Whether a search makes a move when it is not told which to make.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Searched,
    /// Only read.
    Alias,
    /// Only read, and it turns the whole puzzle.
    Rotation,
}

#[derive(Clone)]
pub struct NamedMove {
    pub name: String,
    pub role: Role,
    /// By amount, from 0.
    powers: Arc<[Arrangement]>,
    /// For each named move, whether it is another that commutes with this.
    commuting: Vec<bool>,
}

impl NamedMove {
    pub fn new(name: String, role: Role, step: &Arrangement) -> Self {
        let next = |power: &Arrangement| Some(power.then(step)).filter(|next| !next.is_identity());
        let powers = iter::successors(Some(Arrangement::identity(step.len())), next).collect();
        Self { name, role, powers, commuting: Vec::new() }
    }

    /// How many steps of it do nothing.
    pub fn order(&self) -> u16 {
        self.powers.len() as u16
    }

    pub fn step(&self) -> &Arrangement {
        &self.powers[1 % self.powers.len()]
    }

    pub fn powers(&self) -> &[Arrangement] {
        &self.powers
    }

    /// Whether that is another move, which commutes with this one.
    #[inline]
    pub fn commutes_with(&self, other: MoveIndex) -> bool {
        self.commuting.get(usize::from(other)) == Some(&true)
    }
}

#[derive(Clone)]
pub struct Model {
    pub name: String,
    pub layout: Layout,
    pub pattern: Vec<Piece>,
    /// The look of that pattern, and so the colour of each sticker.
    pub colours: Arrangement,
    pub moves: Vec<NamedMove>,
    /// If only some turns are moves, each with a name of its own and a cost of 1: those.
    pub words: Arc<[(String, Turn)]>,
    /// How its positions are written, if it was given as bare permutations.
    pub labels: Option<Arc<Labels>>,
}

impl Model {
    /// A puzzle that has no moves yet.
    pub fn new(name: String, layout: Layout, pattern: Vec<Piece>) -> Self {
        let colours = layout.look(&pattern, &pattern).expect("a pattern has its own pieces");
        Self { name, layout, pattern, colours, moves: Vec::new(), words: [].into(), labels: None }
    }

    pub fn push(&mut self, mut new: NamedMove) {
        let (step, moved) = (new.step().clone(), Vec::from_iter(new.step().moved()));
        new.commuting.clear();
        for old in &mut self.moves {
            let agrees = |&spot: &u16| old.step().at(step.at(spot)) == step.at(old.step().at(spot));
            let commutes = moved.iter().all(agrees);
            old.commuting.push(commutes);
            new.commuting.push(commutes);
        }
        new.commuting.push(false);
        self.moves.push(new);
    }

    /// The same moves, with another solved pattern.
    pub fn with_pattern(&self, pattern: Vec<Piece>) -> Self {
        Self {
            moves: self.moves.clone(),
            words: self.words.clone(),
            ..Self::new(self.name.clone(), self.layout.clone(), pattern)
        }
    }

    /// The same named moves on other pieces. A turn for which `effect` gives nothing moves none of them.
    pub fn mapped(
        &self,
        layout: Layout,
        pattern: Vec<Piece>,
        effect: impl Fn(Turn, &Arrangement) -> Option<Arrangement>,
    ) -> Self {
        let mut model = Self::new(self.name.clone(), layout, pattern);
        for (face, named) in (0..).zip(&self.moves) {
            let power = |(amount, whole)| {
                effect(Turn { face, amount }, whole).unwrap_or_else(|| model.identity())
            };
            let powers = (0..).zip(named.powers()).map(power).collect();
            model.moves.push(NamedMove { powers, ..named.clone() });
        }
        model
    }

    /// Whether some stickers cannot be told apart. The positions are then no group.
    pub fn has_lookalikes(&self) -> bool {
        self.pattern
            .iter()
            .zip(&self.layout.places)
            .any(|(piece, spots)| piece.modulus < spots.len())
            || self.layout.first_spots().any(|spot| {
                self.layout.place_of(self.colours.at(spot)) != self.layout.place_of(spot)
            })
    }

    pub fn identity(&self) -> Arrangement {
        Arrangement::identity(self.layout.stickers())
    }

    pub fn named(&self, turn: Turn) -> &NamedMove {
        &self.moves[usize::from(turn.face)]
    }

    /// Every amount of a named move.
    pub fn turns(&self, face: MoveIndex) -> impl Iterator<Item = Turn> + Clone + use<> {
        (1..self.moves[usize::from(face)].order()).map(move |amount| Turn { face, amount })
    }

    /// Whether two turns are of different moves that commute.
    pub fn commute(&self, a: Turn, b: Turn) -> bool {
        self.named(a).commutes_with(b.face)
    }

    pub fn effect(&self, turn: Turn) -> &Arrangement {
        &self.named(turn).powers[usize::from(turn.amount)]
    }

    pub fn inverse(&self, turn: Turn) -> Turn {
        let order = self.named(turn).order();
        Turn { amount: (order - turn.amount) % order, ..turn }
    }

    /// The steps the shorter way round, negative for backwards.
    pub fn signed_steps(&self, turn: Turn) -> i32 {
        let (amount, order) = (i32::from(turn.amount), i32::from(self.named(turn).order()));
        if amount * 2 > order { amount - order } else { amount }
    }

    /// How much a turn adds to a solution's length.
    pub fn cost(&self, turn: Turn, metric: Metric) -> u32 {
        match self.signed_steps(turn).unsigned_abs() {
            steps @ 0..=1 if metric.counts_steps() => steps,
            steps if metric.counts_steps() && self.word(turn).is_none() => steps,
            _ => 1,
        }
    }

    /// A turn's own name, if it is one of the [`words`](Self::words).
    pub fn word(&self, turn: Turn) -> Option<&str> {
        let names = self.words.iter().filter(|(_, own)| *own == turn).map(|(name, _)| &**name);
        // A move that undoes itself may be listed as `-F` too.
        names.min_by_key(|name| name.starts_with('-'))
    }

    /// The sum of some turns' costs. In an axial metric, a [group](Self::groups) costs as much as its dearest.
    pub fn length(&self, turns: &[Turn], metric: Metric, cost: impl Fn(Turn) -> u32) -> u32 {
        let dearest = |group: &[Turn]| group.iter().map(|&turn| cost(turn)).max();
        match metric.is_axial() {
            true => self.groups(turns).filter_map(dearest).sum(),
            false => turns.iter().map(|&turn| cost(turn)).sum(),
        }
    }

    /// The turns in runs that all commute, and so can be made at once.
    pub fn groups<'a>(&'a self, mut turns: &'a [Turn]) -> impl Iterator<Item = &'a [Turn]> {
        iter::from_fn(move || {
            let joins = |&at: &usize| turns[..at].iter().all(|&it| self.commute(it, turns[at]));
            turns.split_off(..1 + (1..turns.len()).take_while(joins).count())
        })
    }

    /// The least amount of each move of a subgroup.
    pub fn generators(&self, strides: &[u16]) -> Vec<&Arrangement> {
        let listed = self.moves.iter().zip(strides).filter(|&(_, &stride)| stride > 0);
        listed.map(|(named, &stride)| &named.powers[usize::from(stride)]).collect()
    }

    pub fn play(&self, start: &Arrangement, turns: &[Turn]) -> Arrangement {
        start.then_all(turns.iter().map(|&turn| self.effect(turn)))
    }

    pub fn undo(&self, turns: &[Turn]) -> Vec<Turn> {
        turns.iter().rev().map(|&turn| self.inverse(turn)).collect()
    }

    /// Joins turns of one move that nothing but commuting turns keep apart.
    pub fn merged(&self, turns: impl IntoIterator<Item = Turn>) -> Vec<Turn> {
        let mut merged = Vec::new();
        self.append(&mut merged, turns);
        merged
    }

    /// Adds turns to merged ones, and joins each to an earlier one of its move where it can.
    pub fn append(&self, turns: &mut Vec<Turn>, more: impl IntoIterator<Item = Turn>) {
        for turn in more.into_iter().filter(|turn| turn.amount > 0) {
            let named = self.named(turn);
            let blocker = turns.iter().rposition(|earlier| !named.commutes_with(earlier.face));
            match blocker.filter(|&at| turns[at].face == turn.face) {
                None => turns.push(turn),
                Some(at) => {
                    turns[at].amount = (turns[at].amount + turn.amount) % named.order();
                    if turns[at].amount == 0 {
                        turns.remove(at);
                    }
                }
            }
        }
    }

    /// Numbers that tell it from any other puzzle, for the identities of its tables.
    pub fn fingerprint(&self) -> Vec<u64> {
        let places = self.layout.first_spots().collect::<Arrangement>();
        let steps = self.moves.iter().map(|each| each.step().key());
        [places.key(), self.colours.key()].into_iter().chain(steps).collect()
    }
}
