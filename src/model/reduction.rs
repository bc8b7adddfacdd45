//! A puzzle without what its search cannot see.
//!
//! A definition often has more than some moves and a goal need: centres that only spin, pieces that
//! never move, twists that do not matter. Without those, more puzzles fit the packed form, and fewer
//! have pieces that look alike.

use std::sync::Arc;

use super::{Arrangement, Layout, MoveSet, Orbit, Piece, Structure, arrangement::gcd};

pub struct Reduction {
    /// The same moves with the same codes, on the smaller puzzle. Its solved pattern is the goal.
    pub moves: MoveSet,
    /// The goal's colours, on the whole puzzle.
    colours: Arrangement,
    /// For each spot of the smaller puzzle, one of the whole.
    spots: Arrangement,
    /// The spots that were left out. No move changes their colours.
    dropped: Vec<u16>,
    /// For each of the goal's colours, the smaller puzzle's, if it has that one.
    recolouring: Vec<Option<u16>>,
    /// For each sticker of the smaller puzzle, the lowest that the moves can carry it onto.
    orbit_of: Arrangement,
    /// Whether no two of those stickers look alike.
    names_every_sticker: bool,
}

impl Reduction {
    pub fn new(moves: &MoveSet, colours: &Arrangement) -> Self {
        let (whole, generators) = (&moves.model.layout, moves.generators());
        let orbit_of = Structure::orbits(whole, &generators);
        let mut is_changing = vec![false; whole.stickers()];
        for (&lowest, &colour) in orbit_of.iter().zip(colours.iter()) {
            is_changing[usize::from(lowest)] |= colour != colours.at(lowest);
        }
        // A puzzle needs some piece, even if nothing can be seen to move.
        let keeps_all = !is_changing.contains(&true);
        let is_kept = |spot: &u16| keeps_all || is_changing[usize::from(orbit_of.at(*spot))];

        let (mut layout, mut pattern) = (Layout::default(), Vec::new());
        let (mut spots, mut dropped) = (Vec::new(), Vec::new());
        let mut renumbered = vec![0; whole.stickers()];
        for (orbit, places) in whole.spans() {
            let (kept, others): (Vec<_>, Vec<_>) =
                whole.places[places].iter().partition(|place| is_kept(&place.start));
            dropped.extend(others.into_iter().cloned().flatten());
            let pieces = Vec::from_iter(kept.iter().map(|place| whole.piece(colours, place.start)));
            let orientations = pieces.iter().fold(1, |so_far, piece: &Piece| {
                so_far * piece.modulus / gcd(so_far, piece.modulus)
            });
            for &place in &kept {
                for (twist, spot) in place.clone().enumerate() {
                    renumbered[usize::from(spot)] = (spots.len() + twist % orientations) as u16;
                }
                spots.extend(place.clone().take(orientations));
            }
            if !kept.is_empty() {
                layout.push(Orbit { name: orbit.name.clone(), pieces: kept.len(), orientations });
                pattern.extend(pieces);
            }
        }

        let spots: Arrangement = spots.into_iter().collect();
        let reduced = |effect: &Arrangement| {
            spots.iter().map(|&spot| renumbered[usize::from(effect.at(spot))]).collect()
        };
        let model = moves
            .model
            .mapped(layout, pattern, |turn, effect| moves.get(turn).map(|_| reduced(effect)));
        let mut recolouring = vec![None; whole.stickers()];
        for (&spot, &colour) in spots.iter().zip(model.colours.iter()) {
            recolouring[usize::from(colours.at(spot))] = Some(colour);
        }
        let moves = moves.on(&Arc::new(model));
        let orbit_of = Structure::orbits(&moves.model.layout, &moves.generators());
        let (colours, names_every_sticker) = (colours.clone(), !moves.model.has_lookalikes());
        Self { moves, colours, spots, dropped, recolouring, orbit_of, names_every_sticker }
    }

    /// How a position looks on the smaller puzzle, given how it looks in the goal's colours. `None`
    /// if what was left out is wrong, as no moves can mend that.
    pub fn look(&self, look: &Arrangement) -> Option<Arrangement> {
        self.showing(|spot| look.at(spot))
    }

    /// The same, for a look whose colours are first exchanged.
    pub fn recoloured_look(
        &self,
        recolouring: &Arrangement,
        look: &Arrangement,
    ) -> Option<Arrangement> {
        self.showing(|spot| recolouring.at(look.at(spot)))
    }

    fn showing(&self, colour: impl Fn(u16) -> u16) -> Option<Arrangement> {
        if self.dropped.iter().any(|&spot| colour(spot) != self.colours.at(spot)) {
            return None;
        }
        let shown = |&spot: &u16| self.recolouring[usize::from(colour(spot))];
        // Collecting options is several times slower, as the length is then unknown.
        let is_known = self.spots.iter().all(|spot| shown(spot).is_some());
        is_known.then(|| self.spots.iter().map(|spot| shown(spot).unwrap_or_default()).collect())
    }

    /// A permutation that looks so, with each piece where the moves could bring it by itself.
    pub fn position(&self, look: &Arrangement) -> Option<Arrangement> {
        let (model, look) = (&self.moves.model, self.look(look)?);
        if self.names_every_sticker {
            let position = model.colours.inverse().then(&look);
            return (self.orbit_of.then(&position) == self.orbit_of).then_some(position);
        }
        model.layout.matching(|spot, sticker| {
            model.colours.at(sticker) == look.at(spot)
                && self.orbit_of.at(sticker) == self.orbit_of.at(spot)
        })
    }
}
