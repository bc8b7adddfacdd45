//! Which of a model's stickers lies at which facelet.
//!
//! A model holds only what a search needs. It has one sticker for a piece that cannot be twisted in its
//! place, though a big cube's wing and an FTO's edge show two. Which of those two shows at a facelet
//! follows from the facelet's *track*: the facelets among which the turns of layers move its sticker.

use std::sync::Arc;

use super::{Block, Surface};
use crate::model::{Arrangement, Model};

pub struct Facelets {
    pub surface: &'static Surface,
    pub model: Arc<Model>,
    /// What each of the model's moves turns.
    pub blocks: Vec<Block>,
    /// The model's spot at each facelet.
    spots: Vec<u16>,
    /// The facelets at each spot.
    facelets: Vec<Vec<usize>>,
    /// The lowest facelet of each facelet's track.
    tracks: Vec<usize>,
}

impl Facelets {
    /// `turn` gives the model's step for some layers, counted from a grip, if it has a name for them.
    ///
    /// # Panics
    ///
    /// If the model is not of this surface.
    pub fn new(
        surface: &'static Surface,
        model: Arc<Model>,
        turn: &dyn Fn(&str, [usize; 2]) -> Option<Arrangement>,
    ) -> Self {
        let blocks = blocks(surface, &model, turn);
        let sources = Vec::from_iter(blocks.iter().map(|block| surface.sources(block)));
        let steps = Vec::from_iter(sources.iter().zip(model.moves.iter().map(|it| it.step())));
        let mut spots = vec![None; surface.facelets()];
        // The facelets of a piece come together, so that they are given the spots of one place.
        for piece in &surface.pieces {
            for &facelet in piece {
                if spots[facelet].is_some() {
                    continue;
                }
                let own = spots[piece[0]].into_iter();
                let free = (0..model.colours.len() as u16).filter(|&it| !spots.contains(&Some(it)));
                let fitting =
                    own.chain(free).find_map(|spot| spread(&spots, facelet, spot, &steps));
                spots = fitting.expect("the model has a sticker that moves as this one does");
            }
        }
        let spots = Vec::from_iter(spots.into_iter().flatten());
        let mut facelets = vec![Vec::new(); model.colours.len()];
        for (facelet, &spot) in spots.iter().enumerate() {
            facelets[usize::from(spot)].push(facelet);
        }
        let turns = sources.iter().zip(&blocks).filter(|(_, block)| block.layer_count() > 1);
        let tracks = tracks(surface.facelets(), &Vec::from_iter(turns.map(|(turn, _)| turn)));
        Self { surface, model, blocks, spots, facelets, tracks }
    }

    pub fn spot(&self, facelet: usize) -> u16 {
        self.spots[facelet]
    }

    pub fn track(&self, facelet: usize) -> usize {
        self.tracks[facelet]
    }

    /// For each facelet, the one where the sticker that a look shows there belongs. Centres that are alike
    /// all belong at the first of them.
    pub fn homes(&self, look: &Arrangement) -> Vec<usize> {
        let candidates = |facelet: usize| &self.facelets[usize::from(look.at(self.spots[facelet]))];
        // A corner tells how the puzzle is held, and so which track's stickers lie on which.
        let corner = self.surface.pieces.iter().max_by_key(|it| it.len()).map_or(0, |it| it[0]);
        let track = self.tracks[candidates(corner)[0]];
        let rotations = self.surface.rotations();
        let hold = rotations.iter().find(|it| self.tracks[usize::from(it[corner])] == track);
        let home = |facelet: usize| {
            let track = self.tracks[usize::from(hold.unwrap_or(&rotations[0])[facelet])];
            let all = candidates(facelet);
            *all.iter().find(|&&home| self.tracks[home] == track).unwrap_or(&all[0])
        };
        (0..self.spots.len()).map(home).collect()
    }

    /// For each facelet, the face whose colour it shows.
    pub fn colours(&self, look: &Arrangement) -> Vec<u8> {
        self.homes(look).into_iter().map(|home| self.surface.face_of(home) as u8).collect()
    }
}

/// A move is some layers of a grip, or else the rotation that carries the grips as it does.
fn blocks(
    surface: &Surface,
    model: &Model,
    turn: &dyn Fn(&str, [usize; 2]) -> Option<Arrangement>,
) -> Vec<Block> {
    let count = surface.grips[0].block.layer_count();
    let ranges = (1..count).flat_map(|last| (1..=last).map(move |first| [first, last]));
    let mut known = Vec::new();
    for [first, last] in ranges {
        for grip in &surface.grips {
            let step = turn(grip.name, [first, last]);
            known.extend(step.map(|step| (step, grip.block.with_layers(first, last))));
        }
    }
    let outermost = known[..surface.grips.len()].iter();
    let outermost = Vec::from_iter(outermost.map(|(step, block)| (step, surface.sources(block))));
    let pivots = Vec::from_iter(surface.pivots().into_iter().map(|it| (surface.sources(&it), it)));
    let rotation = |step: &Arrangement| {
        let carried = |by: &Arrangement, turn: &Arrangement| by.then(turn).then(&by.inverse());
        let carries_alike = |sources: &Arrangement| {
            outermost.iter().all(|(turn, in_space)| {
                let images = (carried(step, turn), carried(sources, in_space));
                outermost.iter().any(|(a, b)| (*a, b) == (&images.0, &images.1))
            })
        };
        pivots.iter().find(|(sources, _)| carries_alike(sources))
    };
    let block = |step: &Arrangement| {
        let found = known.iter().find(|(known, _)| known == step).or_else(|| rotation(step));
        found.expect("each move turns some layers, or all").1.clone()
    };
    model.moves.iter().map(|named| block(named.step())).collect()
}

/// Gives a facelet a spot, and so every facelet that moves can take it to. `None` if some move contradicts that.
fn spread(
    spots: &[Option<u16>],
    facelet: usize,
    spot: u16,
    steps: &[(&Arrangement, &Arrangement)],
) -> Option<Vec<Option<u16>>> {
    let (mut spots, mut waiting) = (spots.to_vec(), vec![(facelet, spot)]);
    while let Some((facelet, spot)) = waiting.pop() {
        match spots[facelet].replace(spot) {
            Some(known) if known != spot => return None,
            Some(_) => {}
            None => waiting.extend(
                steps
                    .iter()
                    .map(|(in_space, step)| (usize::from(in_space[facelet]), step.at(spot))),
            ),
        }
    }
    Some(spots)
}

fn tracks(facelets: usize, steps: &[&Arrangement]) -> Vec<usize> {
    let mut tracks = vec![None; facelets];
    for lowest in 0..facelets {
        let mut waiting = vec![lowest];
        while let Some(facelet) = waiting.pop() {
            if tracks[facelet].is_none() {
                tracks[facelet] = Some(lowest);
                waiting.extend(steps.iter().map(|step| usize::from(step[facelet])));
            }
        }
    }
    tracks.into_iter().flatten().collect()
}
