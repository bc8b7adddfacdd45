//! The pieces that are not left to cycles, as a puzzle of their own.

use std::{cmp::Reverse, collections::HashSet, sync::Arc};

use crate::model::{Arrangement, MoveIndex, MoveSet, Piece, Structure, Turn, follow};

#[derive(Clone)]
pub struct Core {
    pub moves: MoveSet,
    /// For each of its named moves, the whole puzzle's.
    faces: Vec<MoveIndex>,
    /// Each of its spots that matters, and the whole puzzle's.
    spots: Vec<(u16, u16)>,
}

impl Core {
    /// Some places of a puzzle, on a model in which no other pieces show.
    pub(super) fn of_places(whole: &MoveSet, is_in_core: &[bool]) -> Self {
        let model = &*whole.model;
        let hidden = Piece { label: usize::MAX, twist: 0, modulus: 1 };
        let pattern = model
            .pattern
            .iter()
            .zip(is_in_core)
            .map(|(&it, &shows)| if shows { it } else { hidden });
        let masked = Arc::new(model.with_pattern(pattern.collect()));
        let spots =
            (0..masked.colours.len() as u16).filter(|&it| is_in_core[model.layout.place_of(it)]);
        let spots: Arrangement = spots.collect();

        // Of the moves that do the same to the core, as `R` and `Rw` may, it keeps the one that does least else.
        let mut faces = Vec::from_iter(whole.by_face());
        faces.sort_by_key(|it| (Reverse(it.len()), model.effect(it[0].turn).moved().count()));
        let (mut strides, mut known) = (whole.strides(), HashSet::from([spots.clone()]));
        for amounts in faces {
            let effects = amounts.iter().map(|each| model.effect(each.turn).then(&spots));
            if effects.filter(|effect| known.insert(effect.clone())).count() == 0 {
                strides[usize::from(amounts[0].turn.face)] = 0;
            }
        }
        Self {
            moves: whole.within(&strides).on(&masked),
            faces: (0..model.moves.len() as MoveIndex).collect(),
            spots: spots.iter().map(|&spot| (spot, spot)).collect(),
        }
    }

    /// Another puzzle that lies within the whole, if each of its named moves does what one of the `faces` does
    /// there. Where several orbits would do, it takes the one that the other moves disturb least.
    pub fn of_puzzle(whole: &MoveSet, moves: &MoveSet, faces: &[MoveIndex]) -> Option<Self> {
        let (model, small) = (&*whole.model, &*moves.model);
        let mut core = Self { moves: moves.clone(), faces: faces.into(), spots: Vec::new() };
        let firsts = Vec::from_iter(moves.by_face().map(|amounts| amounts[0].turn));
        let step = |&turn: &Turn| whole.get(core.turn(turn)).map(|each| model.effect(each.turn));
        let steps: Vec<_> = firsts.iter().map(step).collect::<Option<_>>()?;
        let (own_steps, generators) = (moves.generators(), whole.generators());
        let orbit_of = Structure::orbits(&small.layout, &own_steps);
        let disturbance = |pairs: &Vec<(u16, u16)>| -> usize {
            pairs
                .iter()
                .map(|&(_, spot)| generators.iter().filter(|it| it.at(spot) != spot).count())
                .sum()
        };
        for first in (0..orbit_of.len() as u16).filter(|&spot| orbit_of.at(spot) == spot) {
            let mut own = (0..orbit_of.len() as u16).filter(|&spot| orbit_of.at(spot) == first);
            if own.any(|spot| small.colours.at(spot) != small.colours.at(first)) {
                let free = (0..model.colours.len() as u16)
                    .filter(|&it| core.spots.iter().all(|pair| pair.1 != it));
                let images = free.filter_map(|spot| follow([&own_steps, &steps], (first, spot)));
                core.spots.extend(images.min_by_key(disturbance)?);
            }
        }
        Some(core)
    }

    /// Whether it has one of the whole puzzle's spots.
    pub(super) fn has(&self, spot: u16) -> bool {
        self.spots.iter().any(|&(_, own)| own == spot)
    }

    /// Its part of a look of the whole puzzle, which has these colours. `None` if that has other pieces.
    pub(super) fn look(&self, colours: &Arrangement, look: &Arrangement) -> Option<Arrangement> {
        let (own_colours, mut recolouring) = (&self.moves.model.colours, vec![None; colours.len()]);
        for &(own, spot) in &self.spots {
            recolouring[usize::from(colours.at(spot))] = Some(own_colours.at(own));
        }
        let mut shown = own_colours.to_vec();
        for &(own, spot) in &self.spots {
            shown[usize::from(own)] = recolouring[usize::from(look.at(spot))]?;
        }
        Some(shown.into_iter().collect())
    }

    /// One of its turns, as the whole puzzle's.
    pub(super) fn turn(&self, turn: Turn) -> Turn {
        Turn { face: self.faces[usize::from(turn.face)], ..turn }
    }
}
