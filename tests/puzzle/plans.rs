//! Written plans: the named puzzles' own, the planner's, and a user's.

use twistable::{
    Effort, Metric, Options,
    puzzle::{Definition, Plan, Query, Solver},
};

use crate::{named, small, solve};

/// The 2×2×2 as people solve it: any one face, and then the rest.
const ONE_FACE_FIRST: &str = "\
pieces bottom = CORNERS 4-7
pieces top = CORNERS 0-3
pieces a = CORNERS 0
pieces b = CORNERS 1
pieces c = CORNERS 2
pieces d = CORNERS 4
pieces e = CORNERS 5
pieces f = CORNERS 6

phase U,R,F
  goal U,R2,F2
  table 10K bottom top
  keep 50 within 1e5

phase U,R2,F2
  table 10K a b c
  table 10K d e f
";

fn at_32m(effort: Effort) -> Options {
    small().table_size(32_000_000).effort(effort)
}

fn total(solver: &Solver, definition: &Definition, count: u64) -> u32 {
    (0..count).map(|seed| solve(solver, definition, &definition.random(seed))).sum()
}

fn following(definition: &Definition, text: &str) -> twistable::Result<Solver> {
    Solver::with_plan(Plan::with_subgroups(small(), definition, text)?)
}

#[test]
fn a_users_plan_comes_near_the_optimal_lengths() {
    let definition = named("2x2x2");
    let optimal = total(&Solver::open(small(), &definition).unwrap(), &definition, 30);
    let planned = total(&following(&definition, ONE_FACE_FIRST).unwrap(), &definition, 30);
    assert!((optimal..optimal + 60).contains(&planned), "{planned} against {optimal}");
}

#[test]
fn a_plan_as_people_type_it_is_the_same_plan() {
    let definition = named("2x2x2");
    let typed = format!("\u{feff}# Mine\n{ONE_FACE_FIRST}")
        .replace('\n', " \t# a note\r\n")
        .replace("phase U,R,F", "Phase\tU, R, F")
        .replace("CORNERS 4-7", "corners 4, 5,6 7");
    let [clean, typed] = [ONE_FACE_FIRST, &typed].map(|text| following(&definition, text).unwrap());
    for position in (0..5).map(|seed| definition.random(seed)) {
        assert_eq!(clean.solve(&position).unwrap(), typed.solve(&position).unwrap());
    }
}

#[test]
fn a_faulty_plan_is_refused_with_its_place_and_cause() {
    let definition = named("2x2x2");
    for (right, wrong, refusal) in [
        ("CORNERS 4-7", "CORNERS 4-8", "line 1 of the plan, `4-8` is no piece of CORNERS"),
        ("CORNERS 4-7", "CORNERS 4.3", "line 1 of the plan, `4.3` is no piece"),
        ("CORNERS 4-7", "EDGES 4", "line 1 of the plan, `EDGES` is none of the orbits CORNERS"),
        ("CORNERS 4-7", "CORNERS (4 5", "line 1 of the plan, its brackets do not match"),
        ("CORNERS 4-7", "CORNERS ()", "line 1 of the plan, this lists no pieces"),
        ("CORNERS 4-7", "CORNERS 4 4", "line 1 of the plan, this has the same sticker twice"),
        ("CORNERS 4-7", "CORNERS (4 5) 6", "line 1 of the plan, all its members must have"),
        ("pieces top", "pieces bottom", "line 2 of the plan, `bottom` is already the name"),
        ("phase U,R,F\n", "\n", "line 11 of the plan, this line belongs after a `phase`"),
        ("goal U,R2", "goal Q,R2", "line 11 of the plan, `Q` is not a move"),
        ("goal", "aim", "line 11 of the plan, `aim` is none of pieces,"),
        ("10K bottom", "10K base", "line 12 of the plan, `base` is not the name"),
        ("10K bottom", "bottom", "line 12 of the plan, `bottom` is not a size"),
        ("10K bottom", "0 bottom", "line 12 of the plan, a table may have from 1K to 2G"),
        ("  table 10K bottom top\n", "\n", "line 10 of the plan, this phase has no `table`"),
        ("keep 50", "keep 0", "line 13 of the plan, `0` is not a number above 0"),
        (" within 1e5", "", "line 13 of the plan, write this line as in `keep 300 within 1e7`"),
        ("phase U,R,F", "phase U,R,D", "phase 1 of the plan has a move that solutions may not use"),
        ("a b c", "a b c | d e f", "phase 2 of the plan has the sets `d e f`, which do not have"),
        ("10K bottom", "100M bottom", "the plan's tables take 100.0 MB: raise --table-size"),
        ("d e f\n", "d e f\nend cube within 1e6", "cannot end in `cube`: no moves turn the"),
        ("d e f\n", "d e f\nend skewb within 1e6", "it may end in cube or megaminx"),
    ] {
        let error = following(&definition, &ONE_FACE_FIRST.replace(right, wrong)).unwrap_err();
        assert!(error.to_string().contains(refusal), "{error}");
    }
}

#[test]
fn the_ftos_plan_solves_it_in_any_hold_and_in_one() {
    let definition = named("fto");
    let solver = Solver::open(at_32m(Effort::Normal), &definition).unwrap();
    assert!(total(&solver, &definition, 10) <= 272);
    for seed in 0..5 {
        let scramble = solver.scramble(seed).unwrap();
        assert!(scramble.turns() <= 31, "{scramble}");
        assert_eq!(definition.solved().after(&scramble), definition.random(seed));
    }
    let near = solver.solve(&definition.position("R U BL' F").unwrap()).unwrap();
    assert_eq!((near.to_string().as_str(), near.is_optimal()), ("F' BL U' R'", true));
}

#[test]
fn the_4x4x4s_plan_ends_in_the_cube() {
    let definition = named("4x4x4");
    let solver = Solver::open(at_32m(Effort::Normal), &definition).unwrap();
    assert!(total(&solver, &definition, 6) <= 273);

    // A scramble leaves the puzzle held just so.
    for seed in 0..8 {
        let scramble = solver.scramble(seed).unwrap();
        assert!(scramble.turns() <= 50, "{scramble}");
        assert_eq!(definition.solved().after(&scramble), definition.random(seed));
    }
    let faces_only = "R U2 F' L D B2 R' U F2 D' L2 B U' R2 F D2 L' B' U R y";
    assert!(solve(&solver, &definition, &definition.position(faces_only).unwrap()) <= 20);

    let position = definition.random(9);
    let answers = |query: Query| solver.solve_with(&position, &query.solutions(3)).unwrap();
    let alone = answers(Query::default().parallel(false));
    assert_eq!(alone, answers(Query::default().parallel(true)));
    assert!(alone.len() == 3 && alone.iter().all(|it| position.after(it).is_solved()));
    let too_short = solver.solve_with(&position, &Query::default().max_length(30)).unwrap_err();
    assert!(too_short.to_string().starts_with("gave up"), "{too_short}");
}

#[test]
fn a_big_cube_counts_all_turns_about_one_axis_as_one() {
    let definition = named("4x4x4");
    let moves = definition.solution("R Lw2 L' U2 Dw F").unwrap();
    assert_eq!([Metric::Axial, Metric::AxialStep].map(|it| moves.length(it)), [3, 5]);
    assert!(moves.groups().map(|it| it.to_string()).eq(["R Lw2 L'", "U2 Dw", "F"]));

    let solver = Solver::open(at_32m(Effort::Fast).metric(Metric::Axial), &definition).unwrap();
    for position in (0..3).map(|seed| definition.random(seed)) {
        let solution = solver.solve(&position).unwrap();
        assert!(position.after(&solution).is_solved() && solution.length(Metric::Axial) <= 37);
    }
    let near = solver.solve(&definition.position("R L U").unwrap()).unwrap();
    assert_eq!((near.length(Metric::Axial), near.is_optimal()), (2, false));
    let refusal = Solver::open(small().metric(Metric::Axial), &named("fto")).unwrap_err();
    assert!(refusal.to_string().contains("counts turns or steps"), "{refusal}");
}

#[test]
fn the_planner_writes_a_plan_that_reads_back_for_a_file_that_contains_the_cube() {
    let definition: Definition = include_str!("../../definitions/4x4x4.tws").parse().unwrap();
    let plan = Plan::new(at_32m(Effort::Normal), &definition).unwrap();
    let text = plan.subgroups();
    assert!(text.contains("end cube") && text.contains("check") && text.contains("skip"), "{text}");
    let read = Plan::with_subgroups(at_32m(Effort::Normal), &definition, &text).unwrap();
    assert_eq!(read.table_bytes(), plan.table_bytes());
    assert!(total(&Solver::with_plan(read).unwrap(), &definition, 4) <= 190);
}

#[test]
#[ignore = "builds full-size tables"]
fn the_5x5x5_takes_about_seventy_turns() {
    let definition = named("5x5x5");
    let solver = Solver::open(Options::default(), &definition).unwrap();
    assert!(total(&solver, &definition, 3) <= 216);
    let turned = definition.position("3Rw U M2 Fw' x").unwrap();
    assert!(solve(&solver, &definition, &turned) <= 5);
    let small = Solver::open(at_32m(Effort::Fast), &definition).unwrap();
    assert!(total(&small, &definition, 1) <= 85);
}
