use super::*;
use crate::{
    model::{Metric, MoveSet, Shape},
    puzzles::cube::Cube,
    store::{Check, Location, Recipe, Settings, file_bytes},
};

fn in_memory() -> Settings {
    Settings { location: Location::Memory, ..Settings::default() }
}

fn cube(faces: &str) -> MoveSet {
    Cube::solid().moves(Cube::solid().faces_named(faces), Metric::Turn)
}

/// Plays random cycles of each orbit on the whole puzzle, and returns the length of the longest.
fn longest_checked(moves: &MoveSet, survey: &Survey, recipes: &[CycleRecipe]) -> usize {
    let (model, mut random, mut longest) = (&moves.model, fastrand::Rng::with_seed(1), 0);
    for orbit in &survey.orbits {
        let recipe = &recipes[orbit.shape];
        let table = in_memory().load(&[Box::new(recipe.clone())], Check::Header).unwrap().remove(0);
        let (table, turns) = (CycleTable::new(recipe.clone(), table).unwrap(), orbit.turns(moves));
        for _ in 0..300 {
            let mut pieces = Vec::from_iter(0..orbit.pieces() as u16);
            random.shuffle(&mut pieces);
            let cycle = [0, 1, 2].map(|at| pieces[at] * orbit.twists + random.u16(..orbit.twists));
            let letters = table.letters(cycle).unwrap();
            let played = Vec::from_iter(letters.iter().map(|&letter| turns[usize::from(letter)]));
            let effect = model.play(&model.identity(), &played);
            let [a, b, c] = cycle.map(|sticker| orbit.stickers[usize::from(sticker)]);
            assert_eq!([a, b, c].map(|spot| effect.at(spot)), [b, c, a]);
            assert_eq!(effect.moved().count(), 3 * usize::from(orbit.twists));
            longest = longest.max(letters.len());
        }
    }
    longest
}

#[test]
fn every_cycle_moves_its_three_pieces_alone_by_triples_or_by_pairs() {
    let moves = cube("U R F D L B");
    let survey = Survey::load(&moves, &in_memory()).unwrap();
    assert_eq!(Vec::from_iter(survey.orbits.iter().map(CycleOrbit::pieces)), [12, 8]);

    let triples = survey.recipes(&moves, 1_000_000).unwrap();
    let least = (8_000..).step_by(100).find_map(|bytes| survey.recipes(&moves, bytes)).unwrap();
    assert!(least.iter().zip(&triples).all(|(a, b)| file_bytes(&[a]) < b.bytes()));
    assert!(longest_checked(&moves, &survey, &triples) < longest_checked(&moves, &survey, &least));
}

#[test]
fn an_orbit_that_lacks_some_cycles_is_left_out() {
    // Two faces can put their six corners in only 120 orders.
    let survey = Survey::load(&cube("U R"), &in_memory()).unwrap();
    assert!(survey.orbits.iter().all(|orbit| orbit.pieces() != 6));
}
