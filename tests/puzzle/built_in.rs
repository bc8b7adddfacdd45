//! The megaminx and the cube, written as definitions from which faces meet, against the built-in ones.

use std::collections::HashSet;

use serde_json::{Map, Value, json};
use twistable::{
    Effort, Error, Metric, Puzzle, Unsolved,
    cube::Cube,
    find::{self, Algorithm, Algorithms, Limits},
    megaminx::Megaminx,
    puzzle::{Definition, Finder, Plan, Rules, Solver},
};

use crate::small;

/// A face's name, and its neighbours, clockwise.
type Face = (&'static str, Vec<&'static str>);

pub fn cube() -> Definition {
    let ring = ["F", "L", "B", "R"];
    let side = |at: usize| (ring[at], vec!["U", ring[(at + 3) % 4], "D", ring[(at + 1) % 4]]);
    let poles = [("U", ring.into()), ("D", ring.into_iter().rev().collect())];
    definition(&Vec::from_iter(poles.into_iter().chain((0..4).map(side))))
}

fn megaminx() -> Definition {
    let (upper, lower) = (["F", "L", "BL", "BR", "R"], ["FL", "DL", "B", "DR", "FR"]);
    let mut faces = vec![("U", upper.into()), ("D", lower.into_iter().rev().collect())];
    for at in 0..5 {
        let (before, after) = ((at + 4) % 5, (at + 1) % 5);
        faces.push((upper[at], vec!["U", upper[before], lower[before], lower[at], upper[after]]));
        faces.push((lower[at], vec![upper[after], upper[at], lower[before], "D", lower[after]]));
    }
    definition(&faces)
}

fn definition(faces: &[Face]) -> Definition {
    let orbits = [("EDGES", places(faces, 2)), ("CORNERS", places(faces, 3))];
    let step = |face: &Face| -> (String, Value) {
        (face.0.into(), orbits.iter().map(|(name, places)| (*name, turn(face, places))).collect())
    };
    let (mut sizes, mut solved) = (Vec::new(), Map::new());
    for (name, places) in &orbits {
        let count = places.len();
        sizes.push(
            json!({"orbitName": name, "numPieces": count, "numOrientations": places[0].len()}),
        );
        let pattern = json!({"pieces": Vec::from_iter(0..count), "orientation": vec![0; count]});
        solved.insert(name.to_string(), pattern);
    }
    let moves = Map::from_iter(faces.iter().map(step));
    json!({"orbits": sizes, "defaultPattern": solved, "moves": moves}).to_string().parse().unwrap()
}

/// The faces of each edge or corner, clockwise from the first in the alphabet.
fn places(faces: &[Face], sides: usize) -> Vec<Vec<&'static str>> {
    let mut places = Vec::new();
    for (name, ring) in faces {
        for at in 0..ring.len() {
            places.push([*name, ring[at], ring[(at + 1) % ring.len()]][..sides].to_vec());
        }
    }
    places.retain(|place| place.iter().min() == place.first());
    places.sort();
    places
}

fn turn((name, ring): &Face, places: &[Vec<&'static str>]) -> Value {
    let before = |face: &&'static str| match ring.iter().position(|each| each == face) {
        Some(at) => ring[(at + ring.len() - 1) % ring.len()],
        None => face,
    };
    let source = |place: &Vec<&'static str>| {
        let faces =
            if place.contains(name) { place.iter().map(before).collect() } else { place.clone() };
        let from =
            places.iter().position(|other| faces.iter().all(|face| other.contains(face))).unwrap();
        (from, places[from].iter().position(|face| *face == faces[0]).unwrap())
    };
    let (from, twists): (Vec<_>, Vec<_>) = places.iter().map(source).unzip();
    json!({"permutation": from, "orientationDelta": twists})
}

#[test]
fn their_groups_have_the_published_orders() {
    let megaminxes = "100669616553523347122516032313645505168688116411019768627200000000000";
    assert_eq!(megaminx().positions().unwrap(), megaminxes);
    assert_eq!(cube().positions().unwrap(), "43252003274489856000");
    assert_eq!(megaminx().with_moves("R,U").unwrap().positions().unwrap(), "7999675084800");
    assert_eq!(cube().with_moves("R,U").unwrap().positions().unwrap(), "73483200");
}

fn compare_depths<P: Puzzle>(definition: &Definition, turns: &str) {
    let solutions = Vec::from_iter(turns.split(',').map(|turn| turn.parse().unwrap()));
    let mut frontier = vec![twistable::Position::<P>::solved()];
    let (mut seen, mut depths) = (HashSet::<_>::from_iter(frontier.clone()), Vec::new());
    while !frontier.is_empty() {
        depths.push(frontier.len() as u64);
        let next = frontier.iter().flat_map(|from| solutions.iter().map(|turn| from.after(turn)));
        frontier = next.filter(|&position| seen.insert(position)).collect();
    }
    let definition = definition.with_moves(turns).unwrap();
    assert_eq!(definition.depths(&small()).unwrap(), depths, "{turns}");
    assert_eq!(definition.positions().unwrap(), seen.len().to_string());
}

#[test]
fn their_subgroups_have_the_same_depths() {
    compare_depths::<Cube>(&cube(), "R2,U2,F2");
    compare_depths::<Cube>(&cube(), "U1,U2,U',R2");
    compare_depths::<Megaminx>(&megaminx(), "U1,U',FR1,FR',B1,B'");
}

/// A finder's list, or `None` if it proves that there is none. Unless it `keeps_order`, each
/// algorithm's turns are sorted, since two finders need not agree on the order of turns that commute.
fn list(found: Result<Algorithms, Error>, keeps_order: bool) -> Option<Vec<(u32, Vec<String>)>> {
    let algorithms: Vec<Algorithm> = match found.and_then(Iterator::collect) {
        Err(Error::Unsolved(Unsolved::Impossible(_))) => return None,
        other => other.unwrap(),
    };
    let row = |algorithm: &Algorithm| {
        let mut words = Vec::from_iter(algorithm.to_string().split(' ').map(String::from));
        if !keeps_order {
            words.sort();
        }
        (algorithm.cost(), words)
    };
    let mut rows = Vec::from_iter(algorithms.iter().map(row));
    rows.sort();
    Some(rows)
}

/// Returns how many algorithms each case has.
fn compare_finders<P: Puzzle>(
    definition: &Definition,
    moves: &str,
    metric: Metric,
    slack: u32,
    cases: &[&str],
) -> Vec<usize> {
    let (options, limits) =
        (small().table_size(2_000_000).metric(metric), Limits::default().slack(slack));
    let built_in =
        find::Finder::<P>::open(options.clone(), &find::Rules::default().moves(moves)).unwrap();
    let finder =
        Finder::open(options, &definition.with_moves(moves).unwrap(), &Rules::default()).unwrap();
    let keeps_order = "R,U,F".starts_with(moves);
    let compare = |case: &&str| {
        let expected = list(built_in.find(&case.parse().unwrap(), &limits), keeps_order);
        let found = list(finder.find(&definition.position(case).unwrap(), &limits), keeps_order);
        assert_eq!(found, expected, "{case}");
        found.unwrap_or_default().len()
    };
    cases.iter().map(compare).collect()
}

#[test]
fn their_finders_list_the_same_algorithms() {
    // No turns of R and U make the last, though it moves only their pieces.
    let cases =
        ["R U R' U R U2 R'", "R2 U2 R2 U2 R2 U2", "F", "R U R' U' R' F R2 U' R' U' R U R' F'"];
    let counts = compare_finders::<Cube>(&cube(), "R,U", Metric::Turn, 6, &cases);
    assert!(counts[0] > 0 && counts[1] > 1 && counts[2..] == [0, 0], "{counts:?}");
    let counts = compare_finders::<Cube>(&cube(), "R,U,F", Metric::Step, 2, &["R U2 F' R2 U"]);
    assert!(counts[0] > 0);
    let counts =
        compare_finders::<Cube>(&cube(), "U,D,R,L,F,B", Metric::Turn, 1, &["R2 L2 U2 D2 F2 B2"]);
    assert!(counts[0] > 1);

    let cases = ["R U2 R' U' R U' R'", "F R U R' U' F'", "L"];
    let counts = compare_finders::<Megaminx>(&megaminx(), "R,U,F", Metric::Turn, 2, &cases);
    assert!(counts[0] > 0 && counts[1] > 0 && counts[2] == 0, "{counts:?}");
    let counts = compare_finders::<Megaminx>(
        &megaminx(),
        "U,F,L,R,FR,DL",
        Metric::Step,
        1,
        &["U FR2' DL F L' R"],
    );
    assert!(counts[0] > 0);
}

fn compare_optimal_lengths<P: Puzzle>(definition: &Definition, scrambles: &[&str]) {
    let options = small().table_size(16_000_000).effort(Effort::Fast);
    let built_in =
        find::Finder::<P>::open(small().table_size(2_000_000), &find::Rules::default()).unwrap();
    let solver = Solver::with_plan(Plan::with_subgroups(options, definition, "").unwrap()).unwrap();
    for scramble in scrambles {
        let position: twistable::Position<P> = scramble.parse().unwrap();
        let shortest =
            built_in.find(&position, &Limits::default()).unwrap().next().unwrap().unwrap();
        let solution = solver.solve(&definition.position(scramble).unwrap()).unwrap();
        assert!(solution.is_optimal() && solution.turns() == shortest.turns(), "{scramble}");
        assert!(position.after(&solution.to_string().parse().unwrap()).is_solved());
    }
}

#[test]
fn their_optimal_lengths_are_the_same() {
    compare_optimal_lengths::<Cube>(
        &cube(),
        &["R U2 F' L D", "R2 U2 R2 U2 R2 U2 R2 U2", "B L R' L' D2"],
    );
    compare_optimal_lengths::<Megaminx>(&megaminx(), &["BL DR2 B' D", "U FL U' DL2' BR FR"]);
}
