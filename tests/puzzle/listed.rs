//! Answers make only the moves that are listed, and reach the goal that is given.

use twistable::{
    Effort, Error, Unsolved,
    find::Limits,
    megaminx,
    puzzle::{Definition, Finder, Query, Rules, Solver},
};

use crate::{named, small};

#[test]
fn a_move_that_is_listed_one_way_is_never_undone() {
    let definition = named("2x2x2").with_moves("R1,U1").unwrap();
    let solver = Solver::open(small(), &definition).unwrap();
    let solution = solver.solve(&definition.position("R U").unwrap()).unwrap();
    assert!(solution.to_string() == "U U U R R R" && solution.is_optimal(), "{solution}");

    let scramble = solver.scramble(1).unwrap();
    assert!(scramble.moves().all(|(_, steps)| steps == 1), "{scramble}");
    assert_eq!(definition.solved().after(&scramble), definition.random(1));

    let depths = definition.depths(&small()).unwrap();
    assert_eq!((&depths[..4], depths.iter().sum()), (&[1, 2, 4, 8][..], 29_160_u64));
}

#[test]
fn moves_that_the_listed_ones_cannot_make_are_not_shortened() {
    let definition = named("2x2x2").with_moves("R,U").unwrap();
    let solver = Solver::open(small(), &definition).unwrap();
    let outcome = solver.shorten(&definition.solution("F").unwrap(), &Query::default());
    assert!(matches!(outcome, Err(Error::Unsolved(Unsolved::Impossible(_)))), "{outcome:?}");
}

#[test]
fn a_position_is_at_its_own_goal_where_only_one_of_two_identical_pieces_has_a_twist() {
    let text = "Set P 3 3\nSolved\nP\n1 2 2\n0 ? 0\nEnd\nMove A\nP\n2 3 1\nEnd\nMove B\nP\n1 3 2\n0 1 2\nEnd";
    let definition: Definition = text.parse().unwrap();
    for moves in ["A'", "A", "B", "A B", "B A' B"] {
        let finder = Finder::open(small(), &definition, &Rules::default().goal(moves)).unwrap();
        let found = finder.find(&definition.position(moves).unwrap(), &Limits::default()).unwrap();
        assert_eq!(Vec::from_iter(found.map(|each| each.unwrap().to_string())), [""], "{moves}");
    }
}

#[test]
fn the_megaminx_is_solved_with_a_ring_of_five_faces() {
    let ring = ["F", "L", "BL", "BR", "R"];
    let options = small().table_size(32_000_000).effort(Effort::Fast).faces(ring.join(","));
    let solver = megaminx::Solver::open(options).unwrap();
    let mut random = fastrand::Rng::with_seed(1);
    let turn = |_| format!("{}{} ", ring[random.usize(..5)], random.u8(1..5));
    let position: megaminx::Position = String::from_iter((0..100).map(turn)).parse().unwrap();
    let solution = solver.solve(&position).unwrap();
    assert!(position.after(&solution).is_solved());
    assert!(solution.moves().all(|each| ring.contains(&each.face())), "{solution}");

    let refusal = solver.solve(&"D".parse().unwrap());
    assert!(matches!(refusal, Err(Error::Unsolved(Unsolved::Impossible(_)))), "{refusal:?}");
}
