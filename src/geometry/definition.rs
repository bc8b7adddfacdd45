//! A puzzle's model, from its shape alone.

use super::{Block, Surface};
use crate::model::{Arrangement, Layout, Model, NamedMove, Orbit, Piece, Role};

impl Surface {
    /// The puzzle whose moves are these blocks. Its centres of one colour are alike.
    ///
    /// Seeds fix positions by the order of its pieces, so that must never change.
    pub fn model(&self, name: &str, moves: &[(String, Block)]) -> Model {
        let mut orbits = self.orbits();
        // Corners come first, and then edges.
        orbits.sort_by_key(|places| usize::MAX - self.piece_of(places[0][0]).len());
        let (mut layout, mut pattern) = (Layout::default(), Vec::new());
        for places in &orbits {
            let (stickers, orientations) = (self.piece_of(places[0][0]).len(), places[0].len());
            let kind = match (stickers, orientations) {
                (1, _) => "CENTERS",
                (2, 1) => "WINGS",
                (2, _) => "EDGES",
                _ => "CORNERS",
            };
            let name = match layout.orbits.iter().filter(|it| it.name.starts_with(kind)).count() {
                0 => kind.into(),
                earlier => format!("{kind}{}", earlier + 1),
            };
            layout.push(Orbit { name, pieces: places.len(), orientations });
            for (number, place) in places.iter().enumerate() {
                let label = if stickers == 1 { self.face_of(place[0]) } else { number };
                pattern.push(Piece { label, twist: 0, modulus: orientations });
            }
        }
        let facelets = orbits.concat().concat();
        let spot_of = |facelet: u16| facelets.iter().position(|&it| it == usize::from(facelet));
        let mut model = Model::new(name.into(), layout, pattern);
        for (name, block) in moves {
            let sources = self.sources(block);
            let step = facelets.iter().filter_map(|&facelet| spot_of(sources[facelet]));
            let step = Arrangement::from_iter(step.map(|spot| spot as u16));
            model.push(NamedMove::new(name.clone(), Role::Searched, &step));
        }
        model
    }

    /// For each orbit and each of its places, the facelets that one sticker can come to. That is one of
    /// the two for a wing, which fits each place only one way round.
    fn orbits(&self) -> Vec<Vec<Vec<usize>>> {
        let mut orbits: Vec<Vec<Vec<usize>>> = Vec::new();
        for piece in &self.pieces {
            if orbits.iter().flatten().any(|place| piece.contains(&place[0])) {
                continue;
            }
            let reached = self.rotations().iter().map(|rotation| usize::from(rotation[piece[0]]));
            let reached = Vec::from_iter(reached);
            let place = |piece: &Vec<usize>| {
                Vec::from_iter(piece.iter().copied().filter(|facelet| reached.contains(facelet)))
            };
            orbits.push(self.pieces.iter().map(place).filter(|it| !it.is_empty()).collect());
        }
        orbits
    }
}
