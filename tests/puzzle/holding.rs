//! A named puzzle is solved however it is held, and "optimal" and "impossible" hold over every way.

use twistable::{
    Effort,
    puzzle::{Plan, Query, Solver},
};

use crate::{named, small};

#[test]
fn a_rotation_costs_no_turns() {
    for (name, scramble) in [("kilominx", "Uv R"), ("4x4x4", "x R")] {
        let definition = named(name);
        let plan = Plan::with_subgroups(small().effort(Effort::Fast), &definition, "").unwrap();
        let (solver, position) =
            (Solver::with_plan(plan).unwrap(), definition.position(scramble).unwrap());
        for query in [Query::default(), Query::default().max_length(2)] {
            let solution = solver.solve_with(&position, &query).unwrap().remove(0);
            assert_eq!(solution.to_string(), "R'", "{name}");
            assert!(solution.is_optimal() && position.after(&solution).is_solved());
        }
    }
}

#[test]
fn moves_that_leave_the_puzzle_held_another_way_are_shortened() {
    let definition = named("2x2x2");
    let text = "R D L B D2 L' F U B2 D' R F' L2 B D R2 U' B' L D2 \
                F L' B U2 D L F2 B' D' R U L2 B D F' L U B2 R' D";
    let solver = Solver::open(small(), &definition).unwrap();
    let shorter = solver.shorten(&definition.solution(text).unwrap(), &Query::default()).unwrap();
    assert!(shorter.turns() <= 11, "{shorter}");
    // The rotation by which the two differ may come before the moves, or after them.
    let undone = [format!("{text} {}", shorter.inverse()), format!("{} {text}", shorter.inverse())];
    assert!(
        undone.iter().any(|moves| definition.position(moves).unwrap().is_solved()),
        "{shorter}"
    );
}

#[test]
fn a_goal_of_whole_orbits_is_reached_however_the_puzzle_is_held() {
    for (name, scramble, goal, right) in [
        ("skewb", "y R", "CENTERS", "R'"),
        ("skewb", "F", "CENTERS", "B'"),
        ("skewb", "y", "CORNERS,CENTERS", ""),
        ("pyraminx", "D", "EDGES", "U'"),
        ("fto", "Uv", "CENTERS", ""),
        ("kilominx", "Uv", "CORNERS:places", ""),
        ("2x2x2", "R U", "CORNERS", "U' R'"),
    ] {
        let definition = named(name);
        let position = definition.position(scramble).unwrap();
        let solver = Solver::open(small().effort(Effort::Instant), &definition).unwrap();
        let query = Query::default().towards(definition.partial_goal(goal).unwrap().unwrap());
        let solution = solver.solve_with(&position, &query).unwrap().remove(0);
        assert_eq!(solution.to_string(), right, "{name} {scramble} to {goal}");
    }
}

#[test]
fn a_goal_of_some_pieces_is_not_reached_by_others_in_their_places() {
    let definition = named("2x2x2");
    let scrambled = definition.position("R U F").unwrap();
    let corner = |place| definition.goal(&format!("CORNERS:{place}")).unwrap();
    // Only the corner that no move touches is at home.
    assert_eq!((0..8).filter(|&place| corner(place).is_reached(&scrambled)).count(), 1);
}

#[test]
fn the_phases_leave_out_a_face_that_is_another_with_a_rotation() {
    // With its centres told apart it contains no cube, and so gets phases through subgroups.
    let (definition, options) = (named("4x4x4").distinguished(), small().table_size(32_000_000));
    let subgroups = Plan::new(options, &definition).unwrap().subgroups();
    assert!(subgroups.contains("Rw") && !subgroups.contains("Lw"), "{subgroups}");
}
