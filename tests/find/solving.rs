//! What `solve` takes from the finder: some of the megaminx's faces, and goals with open stickers.

use twistable::{
    Effort, Error, Goal, Metric, Query, Unsolved,
    cube::{self, Cube},
    megaminx::{Megaminx, Position, Solution, Solver},
};

use crate::small;

fn open(faces: &str, metric: Metric) -> Solver {
    Solver::open(small().effort(Effort::Fast).metric(metric).faces(faces)).unwrap()
}

fn scrambled(faces: &str, seed: u64) -> Position {
    let (names, mut random) = (Vec::from_iter(faces.split(',')), fastrand::Rng::with_seed(seed));
    let turn = |_| format!("{}{} ", names[random.usize(..names.len())], random.u8(1..5));
    (0..500).map(turn).collect::<String>().parse().unwrap()
}

fn solve(solver: &Solver, faces: &str, position: &Position) -> Solution {
    let solution = solver.solve(position).unwrap();
    assert!(position.after(&solution).is_solved());
    assert!(solution.moves().all(|turn| faces.split(',').any(|face| face == turn.face())));
    solution
}

fn is_impossible<T>(outcome: Result<T, Error>) -> bool {
    matches!(outcome, Err(Error::Unsolved(Unsolved::Impossible(_))))
}

#[test]
#[ignore = "builds large tables"]
fn two_faces_are_solved_optimally() {
    let solver = open("R,U", Metric::Turn);
    let case = "R' U' R' U' R U' R' U2 R U R U2 R U R' U R U2' R'".parse().unwrap();
    let found = solver.solve_with(&case, &Query::default().solutions(4)).unwrap();
    let lengths = Vec::from_iter(found.iter().map(|each| (each.turns(), each.is_optimal())));
    assert_eq!(lengths, [(19, true), (19, true), (19, true), (20, false)]);
    assert!(is_impossible(solver.solve_with(&case, &Query::default().max_length(18))));
    assert!(is_impossible(solver.solve(&"F R U R' U' F'".parse().unwrap())));
    assert!(solve(&solver, "R,U", &scrambled("R,U", 1)).is_optimal());
    solve(&solver, "R,U", &scrambled("R,U", 2).with_six_colors());
    assert!(solve(&open("D,B", Metric::Step), "D,B", &scrambled("D,B", 3)).is_optimal());
}

#[test]
#[ignore = "builds large tables"]
fn any_faces_solve_what_they_scramble() {
    for faces in [
        "R,U,F",
        "R,U,L",
        "U",
        "R,U,DL,D",
        "R,U,F,L,D",
        "F,L,BL,BR,R",
        "U,F,L,BL,B",
        "U,F,L,BL,BR,R,DL,FL,FR,B,D",
    ] {
        let solver = open(faces, Metric::Turn);
        solve(&solver, faces, &scrambled(faces, 1));
        solve(&solver, faces, &scrambled(faces, 2).with_six_colors());
    }
    let solver = open("R,U,F", Metric::Turn);
    assert!(solve(&solver, "R,U,F", &"F R U R' U' F' R2".parse().unwrap()).is_optimal());
    assert!(is_impossible(solver.solve(&"L".parse().unwrap())));
    assert!(matches!(Solver::open(small().faces("R,Q")), Err(Error::Options(_))));
}

#[test]
fn a_near_goal_is_reached_optimally_and_a_far_one_somehow() {
    let solver = cube::Solver::open(small().effort(Effort::Fast)).unwrap();
    let top = "UUUUUUUUU".to_owned() + &"?".repeat(45);
    for (goal, is_near) in [("cross", true), (&top, true), ("first-layers", false), ("oll", false)]
    {
        let (goal, position): (Goal<Cube>, _) = (goal.parse().unwrap(), cube::Position::random(1));
        let query = Query::default().towards(goal.clone());
        let solution = solver.solve_with(&position, &query).unwrap().remove(0);
        assert!(goal.is_reached(&position.after(&solution)), "{goal}");
        assert_eq!(solution.is_optimal(), is_near, "{goal}");
        assert!(is_impossible(solver.solve_with(&position, &query.max_length(2))));
    }

    let (solver, goal) =
        (open("R,U,F", Metric::Turn), "first-layers".parse::<Goal<Megaminx>>().unwrap());
    let (query, position) = (Query::default().towards(goal), scrambled("R,U,F", 1));
    assert!(query.is_goal(&position.after(&solver.solve_with(&position, &query).unwrap()[0])));
    assert!(is_impossible(solver.solve_with(&"D".parse().unwrap(), &query)));
}
