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
