//! Where an exhaustive search may end, and the starts that this gives a position.

use std::collections::HashSet;

use rustc_hash::FxHashMap;

use super::Route;
use crate::{
    model::{Arrangement, Face, Model, Turn},
    search::Unsuitable,
};

/// Some colours that the puzzle is to show.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Target {
    pub colours: Arrangement,
    /// A position is there if any of these makes it show the colours. Each says which of the puzzle's
    /// stickers stand for which colours: for a pattern to make, or for a way of holding the puzzle.
    pub recolourings: Vec<Arrangement>,
}

/// A look whose solutions, between these free turns, solve a case.
#[derive(Clone)]
pub struct Start {
    pub look: Arrangement,
    before: Option<Turn>,
    after: Option<Turn>,
}

impl Start {
    pub(super) fn route(&self, turns: Vec<Turn>, cost: u32) -> Route {
        Route { before: self.before, turns, after: self.after, cost }
    }
}

impl Target {
    /// A colouring of the stickers, with each under its own name.
    pub fn at_home(colours: Arrangement) -> Self {
        Self { recolourings: vec![colours.clone()], colours }
    }

    /// The same, for positions whose stickers first take other names in any of these ways.
    pub fn named(colours: Arrangement, namings: impl IntoIterator<Item = Arrangement>) -> Self {
        Self { recolourings: namings.into_iter().map(|it| colours.then(&it)).collect(), colours }
    }

    pub fn is_reached(&self, position: &Arrangement) -> bool {
        self.recolourings.iter().any(|recolouring| recolouring.then(position) == self.colours)
    }

    /// The same, with its colours named so that equal targets compare equal.
    pub fn normalised(&self, model: &Model) -> Self {
        self.merged(&self.colours.lowest_alike(|spot| spot), model)
    }

    /// A looser target, whose `colours` join some of this one's.
    pub fn merged(&self, colours: &Arrangement, model: &Model) -> Self {
        let joining = self.colours.recolouring_to(colours).expect("it splits no colour");
        let seen = self.seen(model).map(|seen| joining.then(&seen));
        Self::of_seen(colours.clone(), seen, model)
    }

    /// The same pieces in the same order, in the places that a permutation of the spots gives them.
    pub fn moved(&self, spots: &Arrangement) -> Self {
        Self { colours: self.colours.then(spots), recolourings: self.recolourings.clone() }
    }

    /// The same goal on another side of a solid: a rotation takes both its places and its pieces there.
    pub fn rotated(&self, rotation: &Arrangement) -> Self {
        let recolourings = self.recolourings.iter().map(|it| it.then(rotation)).collect();
        Self { recolourings, ..self.moved(rotation) }
    }

    /// Where both are reached. `None` if they ask for different pieces in one place.
    pub fn and(&self, other: &Self, model: &Model) -> Option<Self> {
        let colours = paired(&self.colours, &other.colours);
        let pairs = self.colours.iter().zip(other.colours.iter());
        let colour_of = FxHashMap::from_iter(pairs.zip(colours.iter().copied()));
        let sorted = |colours: &Arrangement| {
            let mut sorted = colours.to_vec();
            sorted.sort_unstable();
            sorted
        };
        let (wanted, others) = (sorted(&colours), Vec::from_iter(other.seen(model)));
        let mut seen = Vec::new();
        for own in self.seen(model) {
            let both = |other: &Arrangement| -> Option<Arrangement> {
                own.iter().zip(other.iter()).map(|pair| colour_of.get(&pair).copied()).collect()
            };
            seen.extend(others.iter().filter_map(both).filter(|it| sorted(it) == wanted));
        }
        (!seen.is_empty()).then(|| Self::of_seen(colours, seen.into_iter(), model))
    }

    /// Whether a move leaves every position at the target there.
    pub fn is_kept_by(&self, effect: &Arrangement, model: &Model) -> bool {
        let Some(exchange) = self.colours.then(effect).recolouring_to(&self.colours) else {
            return false;
        };
        let all = HashSet::<Arrangement>::from_iter(self.seen(model));
        all.iter().all(|seen| all.contains(&exchange.then(seen)))
    }

    /// The logarithm of how many positions there are for each one at the target, if the pieces could
    /// lie anyhow.
    pub fn digits(&self, model: &Model) -> f64 {
        let (layout, mut digits) = (&model.layout, -(self.recolourings.len() as f64).log10());
        for (_, places) in layout.spans() {
            let mut labels = Vec::new();
            for place in &layout.places[places] {
                let piece = layout.piece(&self.colours, place.start);
                labels.push(piece.label);
                let alike = labels.iter().filter(|&&label| label == piece.label).count();
                digits += ((labels.len() * piece.modulus) as f64 / alike as f64).log10();
            }
        }
        digits
    }

    /// For each recolouring, the colour that it gives each sticker.
    fn seen(&self, model: &Model) -> impl Iterator<Item = Arrangement> {
        self.recolourings.iter().map(|recolouring| recolouring.then(&model.colours))
    }

    fn of_seen(
        colours: Arrangement,
        seen: impl Iterator<Item = Arrangement>,
        model: &Model,
    ) -> Self {
        let mut recolourings =
            Vec::from_iter(seen.filter_map(|it| model.colours.recolouring_to(&it)));
        recolourings.sort_unstable();
        recolourings.dedup();
        Self { colours, recolourings }
    }

    /// No turn, and then each turn of the `free` face, with the recolouring that stands for making it
    /// last. There is one if the turn only exchanges colours, as it can then go to the front of the product.
    pub fn free_turns(
        &self,
        model: &Model,
        free: Option<Face>,
    ) -> Result<Vec<(Option<Turn>, Arrangement)>, Unsuitable> {
        let mut turns = vec![(None, model.identity())];
        for turn in free.into_iter().flat_map(|face| model.turns(face.into())) {
            let before = self.colours.then(model.effect(model.inverse(turn)));
            let Some(recolouring) = before.recolouring_to(&self.colours) else {
                let name = &model.named(turn).name;
                return Err(Unsuitable(format!(
                    "free turns of {name} need a goal that asks the same of all its pieces of one kind"
                )));
            };
            turns.push((Some(turn), recolouring));
        }
        Ok(turns)
    }

    /// A start for each recolouring and each pair of [free turns](Self::free_turns), but only one of
    /// those that look alike.
    pub fn starts(
        model: &Model,
        recolourings: &[Arrangement],
        free_turns: &[(Option<Turn>, Arrangement)],
        position: &Arrangement,
    ) -> Vec<Start> {
        let (mut starts, mut looks) = (Vec::new(), HashSet::new());
        for recolouring in recolourings {
            for &(before, _) in free_turns {
                let turned = model.play(&recolouring.then(position), before.as_slice());
                for (after, as_last) in free_turns {
                    let look = as_last.then(&turned);
                    if looks.insert(look.clone()) {
                        starts.push(Start { look, before, after: *after });
                    }
                }
            }
        }
        starts
    }
}

/// The colouring that tells apart all that either of two does.
pub(super) fn paired(one: &Arrangement, other: &Arrangement) -> Arrangement {
    let (pairs, mut lowest) = (one.iter().zip(other.iter()), FxHashMap::default());
    pairs.zip(0..).map(|(pair, spot)| *lowest.entry(pair).or_insert(spot)).collect()
}

/// The tightest colouring under which all these looks are at the goal.
pub(super) fn widened<'a>(
    colours: &Arrangement,
    looks: impl Iterator<Item = &'a Arrangement>,
) -> Arrangement {
    // For each colour, the lowest that has become one with it.
    let mut joined = Vec::from_iter(0..colours.len() as u16);
    for look in looks {
        for (&own, &shown) in colours.iter().zip(look.iter()) {
            let [a, b] = [own, shown].map(|colour| joined[usize::from(colour)]);
            if a != b {
                joined.iter_mut().filter(|it| **it == a.max(b)).for_each(|it| *it = a.min(b));
            }
        }
    }
    Arrangement::from_iter(joined).then(colours)
}
