use std::collections::{HashMap, VecDeque};

use fastrand::Rng;

use super::{covering::Choices, *};
use crate::{
    model::{
        Layout, Orbit, Piece,
        samples::{group_of, moves_of},
    },
    store::{Check, Location, Settings},
};

/// Two orbits, with some identical pieces and ignored twists, whose moves turn only one step forwards.
fn one_way_puzzle(random: &mut Rng) -> MoveSet {
    let mut layout = Layout::default();
    let first = random.choice([(6, 1), (4, 2), (4, 3), (3, 4)]).unwrap();
    for (pieces, orientations) in [first, (3, random.usize(1..=2))] {
        layout.push(Orbit { name: String::new(), pieces, orientations });
    }
    let (mut pattern, lookalikes) = (layout.distinct(), random.usize(..first.0));
    let modulus = random.choice([1, 2 - first.1 % 2, first.1]).unwrap();
    pattern[..lookalikes].fill(Piece { label: 0, twist: 0, modulus });
    let mut step = || {
        let mut pieces = layout.distinct();
        for (orbit, places) in layout.spans() {
            random.shuffle(&mut pieces[places.clone()]);
            let [one, other] = [(); 2].map(|()| random.usize(places.clone()));
            pieces[one].twist = 1;
            pieces[other].twist = orbit.orientations - 1;
        }
        layout.permutation(&pieces)
    };
    let steps = [step(), step()];
    moves_of(layout, pattern, &steps, |turn| turn.amount == 1)
}

/// Each look's distance to the solved one.
fn distances(moves: &MoveSet) -> HashMap<Arrangement, u32> {
    let backwards = Vec::from_iter(moves.generators().into_iter().map(Arrangement::inverse));
    let mut distances = HashMap::from([(moves.model.colours.clone(), 0)]);
    let mut open = VecDeque::from([(moves.model.colours.clone(), 0)]);
    while let Some((look, distance)) = open.pop_front() {
        for before in backwards.iter().map(|step| look.then(step)) {
            distances.entry(before.clone()).or_insert_with(|| {
                open.push_back((before, distance + 1));
                distance + 1
            });
        }
    }
    distances
}

#[test]
fn every_covering_holds_the_cost_of_going_to_the_goal() {
    let settings = Settings { location: Location::Memory, ..Settings::default() };
    let mut random = Rng::with_seed(1);
    for _ in 0..20 {
        let moves = one_way_puzzle(&mut random);
        let (model, group, distances) = (&moves.model, group_of(&moves), distances(&moves));
        for is_ranked in [[false, false], [true, false], [false, true], [true, true]] {
            let covering = Choices::new(&moves, &group).covering(&is_ranked).unwrap().into();
            let recipe = CompleteRecipe {
                moves: moves.clone().into(),
                covering,
                positions: distances.len() as u64,
            };
            let table =
                settings.load(&[Box::new(recipe.clone())], Check::Header).unwrap().remove(0);
            let complete = Complete::new(recipe, table).unwrap();
            for (look, &distance) in &distances {
                assert_eq!(complete.entry(look).unwrap().distance, distance);
            }
            for (look, &distance) in distances.iter().take(20) {
                let outcome = complete.entry(look).unwrap().solutions(distance, &mut |turns| {
                    assert_eq!(model.play(look, turns), model.colours);
                    ControlFlow::Break(())
                });
                assert!(outcome.is_break());
            }
        }
    }
}

#[test]
fn a_ranking_wastes_nothing_on_parity_or_total_twist() {
    let mut layout = Layout::default();
    layout.push(Orbit { name: String::new(), pieces: 5, orientations: 3 });
    let step = |pieces: [(usize, usize); 5]| {
        layout.permutation(&pieces.map(|(label, twist)| Piece { label, twist, modulus: 3 }))
    };
    let steps = [
        step([(1, 0), (2, 0), (3, 0), (4, 0), (0, 0)]),
        step([(1, 1), (2, 2), (0, 0), (3, 0), (4, 0)]),
    ];
    let [swapped, twisted] = [
        step([(1, 0), (0, 0), (2, 0), (3, 0), (4, 0)]),
        step([(0, 1), (1, 0), (2, 0), (3, 0), (4, 0)]),
    ];
    let moves = moves_of(layout.clone(), layout.distinct(), &steps, |_| true);
    let ranking = ranking::Ranking::new(&moves, &[0, 1, 2, 3, 4], u64::MAX).unwrap();
    assert_eq!(ranking.values, 60 * 81);
    assert_eq!([swapped, twisted].map(|look| ranking.rank(&look)), [None; 2]);
}
