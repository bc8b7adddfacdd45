//! The target that is exactly all that some moves can make.
//!
//! Give one colour to the stickers that the moves carry onto each other. For a domino reduction that is
//! enough, but half turns make only a sixth of the positions that then look solved. So some pieces get
//! colours of their own, and the target has a recolouring for each way in which the moves can arrange
//! those: 96 for the corners under half turns. Counting shows when nothing else is let in.

use std::collections::HashSet;

use num_bigint::BigUint;

use super::{
    Target,
    target::{paired, widened},
};
use crate::model::{Arrangement, Group, Model};

/// Each recolouring costs a search of its own.
const MOST_RECOLOURINGS: u32 = 50_000;

impl Target {
    /// `None` if it would take too many recolourings, or depend on which of some identical pieces is which.
    pub fn subgroup(model: &Model, generators: &[&Arrangement]) -> Option<Self> {
        let Model { layout, colours: own, moves, .. } = model;
        let steps = Vec::from_iter(moves.iter().map(|each| each.step()));
        let (whole, part) =
            (Group::exact(layout, own, &steps), Group::exact(layout, own, generators));
        let (positions, members) = (whole.looks()?, part.looks()?);
        // How many positions a colouring lets in, if it has so many recolourings.
        let admitted = |colours: &Arrangement, recolourings: &BigUint| {
            Some(&positions * recolourings / whole.recoloured(colours).looks()?)
        };

        let turned = Vec::from_iter(generators.iter().map(|each| own.then(each)));
        let mut colours = widened(own, turned.iter());
        let (marks, mut count) = (marks(model, &colours), admitted(&colours, &1_u8.into())?);
        while count != members {
            let counted = |finer: Arrangement| Some((part.recoloured(&finer).looks()?, finer));
            let finer = marks.iter().map(|mark| paired(&colours, mark));
            let mut finer = Vec::from_iter(finer.filter(|it| *it != colours).filter_map(counted));
            finer.retain(|(recolourings, _)| *recolourings <= MOST_RECOLOURINGS.into());
            finer.sort();
            finer.dedup();
            (count, colours) = finer.into_iter().find_map(|(recolourings, finer)| {
                Some((admitted(&finer, &recolourings).filter(|fewer| *fewer < count)?, finer))
            })?;
        }

        let (mut all, mut open) = (HashSet::from([colours.clone()]), vec![colours.clone()]);
        while let Some(known) = open.pop() {
            let next = generators.iter().map(|generator| known.then(generator));
            open.extend(next.filter(|next| all.insert(next.clone())));
        }
        let recolourings = all.iter().map(|it| own.recolouring_to(it)).collect::<Option<_>>()?;
        Some(Self { colours, recolourings }.normalised(model))
    }
}

/// Colourings that tell apart the pieces, or also the stickers, of up to two orbits of the puzzle or one of the
/// subgroup that has these `colours`.
fn marks(model: &Model, colours: &Arrangement) -> Vec<Arrangement> {
    let (layout, own) = (&model.layout, &model.colours);
    let label = |colours, spot| {
        layout.piece(colours, layout.places[layout.place_of(spot)].start).label as u16
    };
    let spots = 0..layout.stickers() as u16;
    let mut sets: Vec<Vec<bool>> = Vec::new();
    // One orbit may only follow another, as a pyraminx's tips follow its corners.
    for (_, one) in layout.spans() {
        for (_, other) in layout.spans() {
            let is_in = |place| one.contains(&place) || other.contains(&place);
            sets.push(spots.clone().map(|spot| is_in(layout.place_of(spot))).collect());
        }
    }
    for first in layout.first_spots() {
        sets.push(
            spots.clone().map(|spot| label(colours, spot) == label(colours, first)).collect(),
        );
    }
    sets.sort();
    sets.dedup();
    let mark = |set: &[bool], name: &dyn Fn(u16) -> u16| {
        spots
            .clone()
            .zip(set)
            .map(|(spot, &is_in)| if is_in { name(spot) } else { u16::MAX })
            .collect()
    };
    let both =
        |set: &Vec<bool>| [mark(set, &|spot| label(own, spot)), mark(set, &|spot| own.at(spot))];
    sets.iter().flat_map(both).collect()
}
