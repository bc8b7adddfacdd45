//! A defined puzzle's rotations and mirrors, found from its moves alone.
//!
//! A symmetry is a renumbering of the stickers that turns each move into another, or into another's
//! inverse. The moves are matched first, by the cycles of their products two at a time. One sticker's
//! image then decides those of its whole orbit.

use std::collections::HashMap;

use super::{Arrangement, Moves, Structure, Turn};

/// Bounds the matchings that are tried, where many moves look alike.
const MOST_TRIES: usize = 20_000;
/// As many as a dodecahedron has.
const MOST_FOUND: usize = 120;

#[derive(Clone)]
pub struct Automorphism {
    /// Each sticker's new number, and the reverse.
    images: [Arrangement; 2],
    /// For each named move, what a step of it becomes.
    steps: Vec<Turn>,
}

impl Automorphism {
    /// Those that keep the moves, their costs, and which stickers look alike. The first is the identity,
    /// and the only one unless others are `wanted`.
    pub fn all(moves: &Moves, wanted: bool) -> Vec<Self> {
        let model = &moves.model;
        let steps =
            Vec::from_iter((0..model.moves.len()).map(|face| Turn { face: face as u8, amount: 1 }));
        let identity = Self { images: [model.identity(), model.identity()], steps };
        if !wanted {
            return vec![identity];
        }
        let sources = Vec::from_iter(
            moves
                .spans
                .iter()
                .map(|(_, codes)| Turn { amount: 1, ..moves.choices[codes.start].turn }),
        );
        let mut targets = sources.clone();
        targets.extend(sources.iter().map(|&step| model.inverse(step)).filter(|t| t.amount > 1));
        let shape = |a: Turn, b: Turn| {
            let cycles = model.effect(a).then(model.effect(b)).cycles();
            cycles.iter().map(|cycle| (cycle.len() as u64).pow(3)).sum::<u64>()
        };
        let shapes = Vec::from_iter(
            targets.iter().map(|&a| Vec::from_iter(targets.iter().map(|&b| shape(a, b)))),
        );

        let (mut found, mut open) = (vec![identity], vec![Vec::<usize>::new()]);
        for _ in 0..MOST_TRIES {
            let Some(matched) = open.pop().filter(|_| found.len() < MOST_FOUND) else { break };
            let at = matched.len();
            if at == sources.len() {
                let mut steps = found[0].steps.clone();
                for (source, &target) in sources.iter().zip(&matched) {
                    steps[usize::from(source.face)] = targets[target];
                }
                if steps != found[0].steps {
                    found.extend(Self::realised(moves, &sources, steps));
                }
                continue;
            }
            for target in
                (0..targets.len()).filter(|&target| shapes[target][target] == shapes[at][at])
            {
                let agrees = |(source, &image): (usize, &usize)| {
                    targets[image].face != targets[target].face
                        && shapes[image][target] == shapes[source][at]
                };
                if matched.iter().enumerate().all(agrees) {
                    open.push([&matched[..], &[target]].concat());
                }
            }
        }
        found
    }

    /// The renumbering that matches the moves in this way, if there is one.
    fn realised(moves: &Moves, sources: &[Turn], steps: Vec<Turn>) -> Option<Self> {
        let model = &moves.model;
        let (colours, stickers) = (&model.colours, model.layout.stickers() as u16);
        let pair = |&step: &Turn| [step, steps[usize::from(step.face)]].map(|t| model.effect(t));
        let pairs = Vec::from_iter(sources.iter().map(pair));
        let orbit_of =
            Structure::orbits(&model.layout, &Vec::from_iter(pairs.iter().map(|p| p[0])));
        let mut images: Vec<Option<u16>> = vec![None; stickers.into()];
        let follow = |images: &[Option<u16>], first: u16, image: u16| {
            let (mut images, mut open) = (images.to_vec(), vec![(first, image)]);
            while let Some((sticker, image)) = open.pop() {
                match images[usize::from(sticker)] {
                    Some(known) if known == image => continue,
                    Some(_) => return None,
                    None => images[usize::from(sticker)] = Some(image),
                }
                open.extend(pairs.iter().map(|[from, to]| (from.at(sticker), to.at(image))));
            }
            let mut taken = Vec::from_iter(images.iter().flatten());
            taken.sort_unstable();
            taken.windows(2).all(|two| two[0] != two[1]).then_some(images)
        };
        for first in (0..stickers).filter(|&each| orbit_of.at(each) == each) {
            let mut free = (0..stickers).filter(|&image| !images.contains(&Some(image)));
            images = free.find_map(|image| follow(&images, first, image))?;
        }
        let image: Arrangement = images.into_iter().flatten().collect();
        let symmetry = Self { images: [image.clone(), image.inverse()], steps };

        // Stickers of different orbits never meet, so it does not matter whether they look alike.
        let mut seen = HashMap::new();
        let keeps_colours = (0..stickers).all(|sticker| {
            let colour = colours.at(image.at(sticker));
            *seen.entry((orbit_of.at(sticker), colours.at(sticker))).or_insert(colour) == colour
        });
        (keeps_colours && symmetry.keeps(moves)).then_some(symmetry)
    }

    /// Whether it takes each of these turns to one of them that costs the same.
    pub fn keeps(&self, moves: &Moves) -> bool {
        moves.choices.iter().all(|choice| {
            let image = moves.code(self.turn(moves, choice.turn));
            image.is_some_and(|code| moves.choices[code].cost == choice.cost)
        })
    }

    pub fn turn(&self, moves: &Moves, turn: Turn) -> Turn {
        let step = self.steps[usize::from(turn.face)];
        let image = Turn { face: step.face, amount: turn.amount };
        if step.amount == 1 { image } else { moves.model.inverse(image) }
    }

    /// The position that is solved by the turns whose [images](Self::turn) solve this one.
    pub fn source_of(&self, position: &Arrangement) -> Arrangement {
        self.images[1].then(position).then(&self.images[0])
    }

    /// Where that position has a sticker, given where this one has each.
    #[inline]
    pub fn source_spot(&self, spots: &Arrangement, sticker: u16) -> u16 {
        self.images[1].at(spots.at(self.images[0].at(sticker)))
    }
}
