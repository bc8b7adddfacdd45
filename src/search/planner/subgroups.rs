//! A subgroup as the planner sees it: how large it is, and how well colours can tell who is in it.

use std::{
    cmp::max_by_key,
    collections::{BTreeMap, BTreeSet},
    ops::Range,
    sync::Arc,
};

use crate::{
    model::{Arrangement, Automorphism, Group, MoveSet, Packed, Structure},
    search::phased::Stage,
};

/// A stage with its sizes, which are logarithms to base ten.
#[derive(Clone)]
pub struct Measured {
    pub stage: Stage,
    pub structure: Arc<Structure>,
    /// Its order, as though it could rearrange the settled stickers in every way. A phase has about as
    /// many cosets as the ratio of two of these.
    pub size: f64,
    /// About how many positions it has that look different.
    pub looks: f64,
    /// How many times more positions show its colours and bonds than it has. Parities make a few; the
    /// cube's ⟨R, U⟩ also reaches only a third of the orders of its corners.
    pub slack: f64,
    /// Its moves' branching factor.
    pub branching: f64,
    /// For each place, its lowest colour, and whether that is settled.
    places: Vec<(u16, bool)>,
}

impl Measured {
    /// Whether a phase from here to there would achieve anything.
    pub fn is_above(&self, inner: &Self) -> bool {
        let has_more = self.stage.strides != inner.stage.strides && inner.is_within(self);
        !self.stage.is_solved && (inner.stage.is_solved || has_more)
    }

    /// Whether its moves are all another's.
    pub fn is_within(&self, outer: &Self) -> bool {
        let mut strides = self.stage.strides.iter().zip(&outer.stage.strides);
        strides.all(|(inner, outer)| inner.is_multiple_of(*outer))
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

/// Makes the subgroups of one set of moves.
pub struct Subgroups<'a> {
    pub moves: &'a MoveSet,
    pub symmetries: &'a [Automorphism],
    pub packed: Option<Arc<Packed>>,
    /// For each sticker, the lowest that looks like it and that it can meet.
    classes: Arrangement,
}

impl<'a> Subgroups<'a> {
    pub fn new(moves: &'a MoveSet, symmetries: &'a [Automorphism]) -> Self {
        let model = &moves.model;
        let (orbit_of, mut lowest) =
            (Structure::orbits(&model.layout, &moves.generators()), BTreeMap::new());
        let class = |sticker| {
            *lowest.entry((orbit_of.at(sticker), model.colours.at(sticker))).or_insert(sticker)
        };
        let classes = (0..model.layout.stickers() as u16).map(class).collect();
        Self { moves, symmetries, packed: Packed::new(model).map(Arc::new), classes }
    }

    /// The symmetries that a last phase's keys may use. Its few moves may have some that the whole
    /// puzzle's lack: two faces of a megaminx can change places, even if a third cannot follow.
    pub fn last_symmetries(&self, strides: &[u16]) -> Vec<Automorphism> {
        let moves = self.moves.within(strides);
        let inherited = self.symmetries.iter().filter(|by| by.keeps(&moves)).cloned().collect();
        max_by_key(Automorphism::all(&moves), inherited, Vec::len)
    }

    /// The group of some moves, as a phase needs to know it.
    pub fn stage(&self, strides: &[u16]) -> Stage {
        let (model, own) = (&self.moves.model, self.moves.within(strides));
        let (stickers, generators) = (0..model.layout.stickers() as u16, own.generators());
        let orbit_of = Structure::orbits(&model.layout, &generators);
        let class = |sticker: u16| self.classes.at(sticker);
        let is_stranger = |&sticker: &u16| class(sticker) != class(orbit_of.at(sticker));
        let mixed = BTreeSet::from_iter(
            stickers.clone().filter(is_stranger).map(|sticker| orbit_of.at(sticker)),
        );
        let in_mixed = stickers.clone().filter(|&sticker| mixed.contains(&orbit_of.at(sticker)));
        let unsettled = BTreeSet::from_iter(in_mixed.map(class));
        let is_named = |sticker: u16| unsettled.contains(&class(sticker));
        let colour = |each| if is_named(each) { orbit_of.at(each) } else { class(each) };
        Stage {
            strides: strides.to_vec(),
            detours: Vec::new(),
            colours: stickers.clone().map(colour).collect(),
            is_named: stickers.clone().map(is_named).collect(),
            is_group: stickers.clone().all(|each| class(each) == each || !is_named(each)),
            is_solved: generators.iter().all(|each| model.colours.then(each) == model.colours),
        }
    }

    /// The same with its sizes. Its strides have every other move that it can make as well.
    pub fn measured(&self, strides: &[u16]) -> Measured {
        let (model, own, mut stage) =
            (&self.moves.model, self.moves.within(strides), self.stage(strides));
        let (layout, generators) = (&model.layout, own.generators());
        let parts = Vec::from_iter(generators.iter().map(|each| stage.named_part(each)));
        let group = Group::probable(layout, &stage.colours, &Vec::from_iter(&parts));
        for of_face in self.moves.by_face() {
            let least = of_face.iter().map(|each| each.turn).find(|&turn| {
                let effect = model.effect(turn);
                model.named(turn).order().is_multiple_of(turn.amount)
                    && stage.colours.then(effect) == stage.colours
                    && group.contains(&stage.named_part(effect))
            });
            if let Some(turn) = least {
                stage.strides[usize::from(turn.face)] = turn.amount;
            }
        }

        let (stickers, colours) = (0..layout.stickers() as u16, &stage.colours);
        let is_named = |sticker: u16| stage.is_named[usize::from(sticker)];
        let structure = Structure::new(layout, &generators, is_named, None);
        let mut kinds = BTreeMap::<u16, (usize, BTreeSet<usize>)>::new();
        for sticker in stickers {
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
        let place = |spots: &Range<u16>| {
            (spots.clone().map(|spot| colours.at(spot)).min().unwrap_or(0), !is_named(spots.start))
        };
        let looks = match model.has_lookalikes() {
            true => Group::probable(layout, &model.colours, &generators).least_digits_of_looks(),
            false => group.digits(),
        };
        Measured {
            looks,
            places: layout.places.iter().map(place).collect(),
            size: group.digits() + orders[0],
            slack: orders[1] - group.digits(),
            branching: self.moves.within(&stage.strides).branching().log10(),
            structure: structure.into(),
            stage,
        }
    }
}
