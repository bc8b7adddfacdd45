use std::collections::HashMap;

use super::*;
use crate::{
    model::{Arrangement, Automorphism, Metric, MoveSet, Shape, samples::pyraminx},
    puzzles::cube::Cube,
    simd::{Kernel, Lanes, Path},
    store::{Check, Location, Recipe, Settings, Table},
};

fn set(members: impl IntoIterator<Item = Vec<u16>>) -> PieceSet {
    PieceSet { name: "set".into(), members: members.into_iter().collect(), is_parity: false }
}

fn recipe(moves: &MoveSet, sets: &[PieceSet], is_symmetric: bool, bytes: u64) -> DistanceRecipe {
    let strokes = moves.strokes(false);
    let projection =
        Projection::new(sets.to_vec(), &strokes, &[]).unwrap().with_goals(&[]).unwrap();
    let all = Automorphism::all(moves);
    let keeping =
        all[1..].iter().filter(|by| is_symmetric && projection.mirrored(&by.images).is_some());
    let group = Automorphism::subgroup(&moves.model, &Vec::from_iter(keeping), Keys::MOST_IMAGES);
    assert_eq!(group.is_empty(), !is_symmetric);
    let images = Vec::from_iter(group.iter().map(|by| projection.mirrored(&by.images).unwrap()));
    let (keys, costs) =
        (Keys::new(projection, strokes.len(), &images), strokes.iter().map(|it| it.cost));
    DistanceRecipe { family: "test".into(), keys: keys.into(), costs: costs.collect(), bytes }
}

fn built(recipe: &DistanceRecipe) -> Table {
    let in_memory = Settings { location: Location::Memory, ..Settings::default() };
    in_memory.load(&[Box::new(recipe.clone()) as Box<dyn Recipe>], Check::Header).unwrap().remove(0)
}

/// A position for each way in which the sets can lie, with its distance, by a search on whole positions.
fn distances(moves: &MoveSet, sets: &[PieceSet]) -> Vec<(Arrangement, u8)> {
    let seen = |spots: &Arrangement| Vec::from_iter(sets.iter().map(|set| set.image(spots)));
    let solved = moves.model.identity();
    let mut known = HashMap::from([(seen(&solved), (solved.clone(), 0))]);
    let mut levels = vec![vec![solved]; 1];
    for distance in 1..20 {
        let mut level = Vec::new();
        for stroke in moves.strokes(false).iter().filter(|it| it.cost <= distance) {
            for spots in &levels[usize::from(distance - stroke.cost)] {
                let next = stroke.carries.then(spots);
                known.entry(seen(&next)).or_insert_with(|| {
                    level.push(next.clone());
                    (next, distance)
                });
            }
        }
        levels.push(level);
    }
    known.into_values().collect()
}

/// The part of all positions whose distance the table has exactly. It never has more.
fn exact_part(moves: &MoveSet, sets: &[PieceSet], recipe: &DistanceRecipe) -> f64 {
    let (table, all) = (DistanceTable::new(built(recipe)), distances(moves, sets));
    let is_exact = |(spots, distance): &&(Arrangement, u8)| {
        let mut tokens = Vec::new();
        recipe.keys.projection.read(sets, |sticker| spots.at(sticker), &mut tokens).unwrap();
        let entry = table.distances().get(recipe.keys.of(&tokens));
        assert!(entry <= *distance);
        entry == *distance
    };
    all.iter().filter(is_exact).count() as f64 / all.len() as f64
}

/// The four edges round the cube's first face, each by its sticker there.
fn cross(moves: &MoveSet) -> PieceSet {
    let face = moves.model.moves[0].step();
    let mut cross = set([vec![face.moved().next().unwrap()]]);
    cross.close_under(&[face]);
    assert_eq!(cross.members.len(), 4);
    cross
}

#[test]
fn a_roomy_table_has_the_distances_of_a_plain_search() {
    let (pyraminx, edges) = (pyraminx(), Vec::from_iter((0..6).map(|edge| set([vec![2 * edge]]))));
    assert!(exact_part(&pyraminx, &edges, &recipe(&pyraminx, &edges, false, 1 << 20)) > 0.99);

    for &metric in Metric::ALL {
        let cube = Cube::solid().moves(Cube::solid().faces(), metric);
        let members = cross(&cube).members;
        let pairs = set([0, 1].map(|at| [&members[2 * at][..], &members[2 * at + 1]].concat()));
        for (sets, is_symmetric) in
            [([cross(&cube)], false), ([cross(&cube)], true), ([pairs], true)]
        {
            assert!(exact_part(&cube, &sets, &recipe(&cube, &sets, is_symmetric, 1 << 20)) > 0.99);
        }
    }
}

#[test]
fn a_small_table_stops_early_and_stays_a_lower_bound() {
    let (pyraminx, edges) = (pyraminx(), Vec::from_iter((0..6).map(|edge| set([vec![2 * edge]]))));
    let small = recipe(&pyraminx, &edges, false, 1000);
    assert!(exact_part(&pyraminx, &edges, &small) < 0.9);
    assert_ne!(built(&small).histogram().last(), Some(&0));
}

#[test]
fn a_table_is_the_same_with_any_number_of_threads() {
    let pyraminx = pyraminx();
    let all = Vec::from_iter(pyraminx.model.layout.first_spots().map(|spot| set([vec![spot]])));
    let recipe = recipe(&pyraminx, &all, false, 300_000);
    let [one, many] = [1, 5].map(|threads| {
        rayon::ThreadPoolBuilder::new()
            .num_threads(threads)
            .build()
            .unwrap()
            .install(|| built(&recipe))
    });
    assert!(one.bytes() == many.bytes() && one.histogram() == many.histogram());
}

struct Children<'a>(&'a Keys, &'a [Token]);

impl Kernel for Children<'_> {
    type Output = Vec<u32>;

    #[inline(always)]
    fn run<L: Lanes>(self, _: L) -> Vec<u32> {
        let mut keys = Vec::new();
        self.0.of_children(self.1, 0..18, |key| keys.push(key));
        keys
    }
}

#[test]
fn every_path_gives_the_keys_of_the_children_themselves() {
    let cube = Cube::solid().moves(Cube::solid().faces(), Metric::Turn);
    for is_symmetric in [false, true] {
        let keys = recipe(&cube, &[cross(&cube)], is_symmetric, 1000).keys;
        let tokens = [3, 7, 12, 20];
        let child =
            |stroke| keys.of(&tokens.map(|it| keys.projection.next(stroke)[usize::from(it)]));
        for path in Path::available() {
            assert_eq!(path.run(Children(&keys, &tokens)), Vec::from_iter((0..18).map(child)));
        }
    }
}
