//! A subgroup as a plan sees it: how large it is, and how well colours can tell who is in it.

use std::{
    collections::{BTreeMap, BTreeSet},
    ops::Range,
};

use crate::model::{Arrangement, Moves, Strides, Structure, Subgroup};

/// Sizes are logarithms to base ten.
pub struct Stage {
    pub strides: Strides,
    pub structure: Structure,
    /// A colour for each orbit of stickers, but one for each *settled* class of lookalikes: those that
    /// the subgroup mixes with no others. A phase must give every other piece a name.
    pub colours: Arrangement,
    /// Whether all lookalikes are settled. The positions are then a group again, and have inverses.
    pub is_group: bool,
    /// Its order, as though it could rearrange the settled stickers in every way. A phase has about as
    /// many cosets as the ratio of two of these.
    pub size: f64,
    /// About how many positions it has that look different.
    pub looks: f64,
    /// Whether all those look solved.
    pub is_solved: bool,
    /// How many times more positions show its colours and bonds than it has. Parities make a few; the
    /// cube's ⟨R, U⟩ also reaches only a third of the orders of its corners.
    pub slack: f64,
    /// How many digits of sequences a unit of cost buys.
    pub reach: f64,
    /// For each place, its lowest colour, and whether that is settled.
    places: Vec<(u16, bool)>,
}

impl Stage {
    /// Whether a phase from here to there would achieve anything.
    pub fn is_above(&self, inner: &Self) -> bool {
        let has_more = self.strides != inner.strides && is_within(&inner.strides, &self.strides);
        !self.is_solved && (inner.is_solved || has_more)
    }

    /// The digits of the cosets of a subgroup. It is more than the difference in size if lookalikes that
    /// settle there are kept apart here, and so cannot stand in for each other.
    pub fn digits_to(&self, inner: &Self) -> f64 {
        let (mut classes, mut parts) = (BTreeMap::new(), BTreeMap::new());
        let mut digits = self.size - inner.size;
        for (&(outer, _), &(colour, is_settled)) in self.places.iter().zip(&inner.places) {
            if is_settled {
                // Each further piece multiplies the orders of its class, and of its part of that.
                let in_class = classes.entry(colour).and_modify(|count| *count += 1).or_insert(1);
                let in_part =
                    parts.entry((colour, outer)).and_modify(|count| *count += 1).or_insert(1);
                digits += (f64::from(*in_class) / f64::from(*in_part)).log10();
            }
        }
        digits.max(self.looks - inner.looks)
    }
}

/// Whether one subgroup's moves are all another's.
pub fn is_within(inner: &[u16], outer: &[u16]) -> bool {
    inner.iter().zip(outer).all(|(inner, outer)| inner.is_multiple_of(*outer))
}

/// Makes the stages of one set of moves.
pub struct Stages<'a> {
    pub moves: &'a Moves,
    /// For each sticker, the lowest that looks like it and that it can meet.
    classes: Arrangement,
}

impl<'a> Stages<'a> {
    pub fn new(moves: &'a Moves) -> Self {
        let model = &moves.model;
        let (orbit_of, mut lowest) =
            (Structure::orbits(&model.layout, &moves.generators()), BTreeMap::new());
        let class = |sticker| {
            *lowest.entry((orbit_of.at(sticker), model.colours.at(sticker))).or_insert(sticker)
        };
        Self { moves, classes: (0..model.layout.stickers() as u16).map(class).collect() }
    }

    /// The group of some moves. Its strides have every other move that it can make as well.
    pub fn of(&self, strides: &[u16]) -> Stage {
        let (model, own) = (&self.moves.model, self.moves.within(strides));
        let (layout, generators) = (&model.layout, own.generators());
        let (stickers, orbit_of) =
            (0..layout.stickers() as u16, Structure::orbits(layout, &generators));
        let class = |sticker: u16| self.classes.at(sticker);
        let is_stranger = |&sticker: &u16| class(sticker) != class(orbit_of.at(sticker));
        let mixed = BTreeSet::from_iter(
            stickers.clone().filter(is_stranger).map(|sticker| orbit_of.at(sticker)),
        );
        let in_mixed = stickers.clone().filter(|&sticker| mixed.contains(&orbit_of.at(sticker)));
        let unsettled = BTreeSet::from_iter(in_mixed.map(class));
        let is_named = |sticker: u16| unsettled.contains(&class(sticker));
        let colours: Arrangement = stickers
            .clone()
            .map(|each| if is_named(each) { orbit_of.at(each) } else { class(each) })
            .collect();

        let named_part = |effect: &Arrangement| -> Arrangement {
            stickers
                .clone()
                .map(|each| if is_named(each) { effect.at(each) } else { each })
                .collect()
        };
        let parts = Vec::from_iter(generators.iter().map(|each| named_part(each)));
        let group = Subgroup::probable(layout, &colours, &Vec::from_iter(&parts));
        let mut strides = strides.to_vec();
        for (_, codes) in &self.moves.spans {
            let turn = |code: usize| self.moves.choices[code].turn;
            let order = model.named(turn(codes.start)).order();
            let is_held = |&code: &usize| {
                let effect = self.moves.effect(code);
                order.is_multiple_of(turn(code).amount)
                    && colours.then(effect) == colours
                    && group.contains(&named_part(effect))
            };
            if let Some(least) = codes.clone().find(is_held) {
                strides[usize::from(turn(least).face)] = turn(least).amount;
            }
        }

        let structure = Structure::new(layout, &generators, is_named, None);
        let mut kinds = BTreeMap::<u16, (usize, BTreeSet<usize>)>::new();
        for sticker in stickers.clone() {
            let (count, bodies) = kinds.entry(colours.at(sticker)).or_default();
            *count += 1;
            bodies.insert(structure.body_of[layout.place_of(sticker)]);
        }
        // Bodies of one kind may lie in any order, each in any of the ways that show the colour.
        let (mut counted, mut orders) = (BTreeSet::new(), [0.0; 2]);
        for (&colour, (count, bodies)) in &kinds {
            if counted.insert(bodies.first()) {
                let twists = *count as f64 / bodies.len() as f64;
                let digits = (1..=bodies.len()).map(|choices| (choices as f64 * twists).log10());
                orders[usize::from(is_named(colour))] += digits.sum::<f64>();
            }
        }
        let is_lookalike = |sticker: u16| class(sticker) != sticker;
        let place = |spots: &Range<u16>| {
            (spots.clone().map(|spot| colours.at(spot)).min().unwrap_or(0), !is_named(spots.start))
        };
        let looks = match model.has_lookalikes() {
            true => Subgroup::probable(layout, &model.colours, &generators).least_digits_of_looks(),
            false => group.digits(),
        };
        Stage {
            looks,
            is_solved: generators.iter().all(|each| model.colours.then(each) == model.colours),
            places: layout.places.iter().map(place).collect(),
            is_group: !stickers.clone().any(|sticker| is_lookalike(sticker) && is_named(sticker)),
            size: group.digits() + orders[0],
            slack: orders[1] - group.digits(),
            reach: self.moves.within(&strides).branching().log10(),
            strides,
            structure,
            colours,
        }
    }
}
