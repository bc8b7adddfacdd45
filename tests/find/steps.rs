//! Goals in a row.

use twistable::{
    Effort, Goal, Options, Puzzle, Query, any,
    cube::Cube,
    find::{Algorithm, Limits, Rules},
    megaminx::{self, Megaminx},
};

use crate::{find, small, texts};

const SCRAMBLE: &str = "D2 F' L2 U R' B D' F2 R U2 L' B2 D R2 F U' L";

fn rules<P: Puzzle>(goals: &str) -> Rules<P> {
    let mut goals = goals.split(' ').map(|goal| goal.parse::<Goal<P>>().unwrap());
    let first = Rules::default().goal(goals.next().unwrap());
    goals.fold(first, Rules::then)
}

/// After each stage, its goal holds and so do all before it.
fn check_kept<P: Puzzle>(setup: &str, algorithm: &Algorithm) {
    let (mut moves, mut goals) = (setup.to_owned(), Vec::new());
    for stage in algorithm.stages() {
        moves += &format!(" {}", stage.solution);
        goals.push(stage.goal.parse::<Goal<P>>().unwrap());
        assert!(goals.iter().all(|goal| goal.is_reached(&moves.parse().unwrap())), "{algorithm:?}");
    }
    assert_eq!(algorithm.stages().iter().map(|it| it.turns).sum::<u32>(), algorithm.turns());
}

#[test]
fn pairs_fill_the_slots_of_the_cross_before_them() {
    let best = &find(
        small(),
        &rules::<Cube>("cross:any pair pair pair pair"),
        SCRAMBLE,
        &Limits::default(),
    )[0];
    check_kept::<Cube>(SCRAMBLE, best);
    let f2l: Goal<Cube> = best.stages()[0].goal.replace("cross", "f2l").parse().unwrap();
    assert!(f2l.is_reached(&format!("{SCRAMBLE} {best}").parse().unwrap()));
}

#[test]
fn a_dearer_first_step_wins_by_its_total() {
    let [both, cross] = ["xcross", "cross"]
        .map(|goal| find(small(), &rules::<Cube>(goal), SCRAMBLE, &Limits::default()));
    let limits = Limits::default().slack(1);
    let found = find(small(), &rules::<Cube>("cross pair"), SCRAMBLE, &limits);
    assert!(found.is_sorted_by_key(Algorithm::turns) && found[0].turns() >= both[0].turns());
    assert!(found.iter().any(|each| each.stages()[0].turns > cross[0].turns()));
    found.iter().for_each(|each| check_kept::<Cube>(SCRAMBLE, each));
    // Neither tables nor threads change the list.
    let tiny = Options::default().tables_in_memory().table_size(1_000_000);
    let again = find(tiny, &rules::<Cube>("cross pair"), SCRAMBLE, &limits.parallel(false));
    assert_eq!(texts(&again), texts(&found));
}

#[test]
fn steps_through_subgroups_keep_to_their_moves() {
    let best = &find(
        small(),
        &rules::<Cube>("eo dr htr solved"),
        SCRAMBLE,
        &Limits::default().solutions(1),
    )[0];
    check_kept::<Cube>(SCRAMBLE, best);
    assert!(best.stages()[3].solution.split_whitespace().all(|word| word.ends_with('2')));
    assert!(best.turns() <= 28, "{best}");
}

#[test]
fn a_step_may_have_nothing_to_do() {
    let found = find(small(), &rules::<Cube>("cross pair solved"), "U", &Limits::default());
    assert_eq!(found[0].staged(), " /  / U'");
}

#[test]
fn a_definition_takes_steps_too() {
    let puzzle = any::Puzzle::named("2x2x2").unwrap();
    let [goal, then] = ["layer:any", "solved"].map(|text| puzzle.goal(text).unwrap());
    let rules = any::Rules { goal: Some(goal), then: vec![then], ..Default::default() };
    let (finder, position) =
        (any::Finder::open(small(), &puzzle, &rules).unwrap(), puzzle.random(1.into()));
    let best = finder.find(&position, &Limits::default()).unwrap().next().unwrap().unwrap();
    assert!(best.stages().len() == 2 && finder.is_solved_by(&position, &best));
}

#[test]
fn solve_comes_near_a_far_goal_in_steps() {
    let solver = megaminx::Solver::open(small().effort(Effort::Instant)).unwrap();
    let (goal, position): (Goal<Megaminx>, _) =
        ("pair:FR-FL".parse().unwrap(), megaminx::Position::random(1));
    let solution =
        solver.solve_with(&position, &Query::default().towards(goal.clone())).unwrap().remove(0);
    assert!(goal.is_reached(&position.after(&solution)) && solution.turns() <= 20, "{solution}");
}
