//! Puzzles for unit tests, from their permutations.

use std::collections::HashMap;

use super::{Arrangement, Group, Layout, Model, MoveSet, NamedMove, Orbit, Piece, Role, Turn};

/// A move for each step. Each of the turns that are listed costs 1.
pub fn moves_of(
    layout: Layout,
    pattern: Vec<Piece>,
    steps: &[Arrangement],
    is_listed: impl Fn(Turn) -> bool,
) -> MoveSet {
    let (mut model, mut turns) = (Model::new("sample".into(), layout, pattern), Vec::new());
    for (face, step) in (0..).zip(steps) {
        let named = NamedMove::new(char::from(b'A' + face).into(), Role::Searched, step);
        turns.extend((1..named.order()).map(|amount| Turn { face: face.into(), amount }));
        model.push(named);
    }
    let costs = turns.into_iter().filter(|&turn| is_listed(turn)).map(|turn| (turn, 1)).collect();
    MoveSet::new(&model.into(), &costs)
}

pub fn group_of(moves: &MoveSet) -> Group {
    Group::exact(&moves.model.layout, &moves.model.colours, &moves.generators())
}

/// How many of the [`pyraminx`]'s 933,120 positions lie at each distance, as published.
pub const PYRAMINX_DEPTHS: [usize; 12] =
    [1, 8, 48, 288, 1728, 9896, 51808, 220_111, 480_467, 166_276, 2457, 32];

/// The pyraminx without its tips. Its four moves are `A` to `D`.
pub fn pyraminx() -> MoveSet {
    const EDGES: [[u16; 2]; 6] = [[0, 1], [0, 2], [0, 3], [1, 2], [1, 3], [2, 3]];
    /// The other corners, clockwise round each.
    const RINGS: [[u16; 3]; 4] = [[1, 3, 2], [0, 2, 3], [0, 3, 1], [0, 1, 2]];

    let mut layout = Layout::default();
    layout.push(Orbit { name: "EDGES".into(), pieces: 6, orientations: 2 });
    layout.push(Orbit { name: "CORNERS".into(), pieces: 4, orientations: 3 });
    // An edge's sticker is named by the order of its two ends.
    let stickers = Vec::from_iter(EDGES.iter().flat_map(|&[a, b]| [[a, b], [b, a]]));
    let step = |(corner, ring): (u16, [u16; 3])| {
        let before =
            |end| ring.iter().position(|&it| it == end).map_or(end, |at| ring[(at + 2) % 3]);
        let edges = stickers.iter().map(|&ends| {
            let ends = if ends.contains(&corner) { ends.map(before) } else { ends };
            stickers.iter().position(|&it| it == ends).unwrap() as u16
        });
        let corners =
            (0..12).map(|at| 12 + if at / 3 == corner { at / 3 * 3 + (at + 1) % 3 } else { at });
        edges.chain(corners).collect()
    };
    let pattern = layout.distinct();
    moves_of(layout, pattern, &Vec::from_iter((0..).zip(RINGS).map(step)), |_| true)
}

/// What so many random moves do.
pub fn scrambled(moves: &MoveSet, length: usize, random: &mut fastrand::Rng) -> Arrangement {
    let turns = Vec::from_iter((0..length).map(|_| random.choice(moves.moves()).unwrap().turn));
    moves.model.play(&moves.model.identity(), &turns)
}

/// Every look within so many moves of solved, by plain breadth-first search.
pub fn distances(moves: &MoveSet, radius: usize) -> HashMap<Arrangement, usize> {
    let mut level = vec![moves.model.colours.clone()];
    let mut distances = HashMap::from([(level[0].clone(), 0)]);
    for distance in 1..=radius {
        for parent in std::mem::take(&mut level) {
            for code in 0..moves.moves().len() {
                distances.entry(parent.then(moves.effect(code))).or_insert_with_key(|child| {
                    level.push(child.clone());
                    distance
                });
            }
        }
    }
    distances
}
