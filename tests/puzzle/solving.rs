//! Derived and given chains, insertions, `shorten` and the finder.

use twistable::{
    Cancel, Effort, Error, Metric, Options, Unsolved,
    find::Limits,
    puzzle::{Finder, Plan, Query, Rules, Solver},
};

use crate::{named, small, solve};

#[test]
fn a_derived_chain_fits_its_room_and_gives_short_answers() {
    let definition = named("kilominx");
    let plan = Plan::new(small().effort(Effort::Fast), &definition).unwrap();
    assert!(plan.table_bytes() <= 8_000_000 && !plan.subgroups().is_empty());
    let solver = Solver::with_plan(plan).unwrap();
    for seed in 0..5 {
        assert!(solve(&solver, &definition, &definition.random(seed)) <= 32);
    }
    let near = solver.solve(&definition.position("R U2 DL' F").unwrap()).unwrap();
    assert!(near.turns() == 4 && near.is_optimal());

    let position = definition.random(9);
    let several = solver.solve_with(&position, &Query::default().solutions(3)).unwrap();
    assert!(several.len() == 3 && several.iter().all(|each| position.after(each).is_solved()));
    let narrow = solver.solve_with(&position, &Query::default().memory(1000));
    assert!(narrow.unwrap_err().to_string().contains("the least is --memory 32M"));
    assert!(!several[0].is_cut_short());
    let too_short = solver.solve_with(&position, &Query::default().max_length(2));
    assert!(matches!(too_short, Err(Error::Unsolved(Unsolved::Impossible(_)))));
    let stopped = solver.solve_with(&position, &Query::default().cancel(Cancel::when(|| true)));
    assert!(stopped.unwrap()[0].is_cut_short());
}

#[test]
fn threads_do_not_change_a_derived_chains_answers() {
    let definition = named("kilominx").with_moves("U,F,R,L,BL").unwrap();
    let solver = Solver::open(small(), &definition).unwrap();
    let pool = rayon::ThreadPoolBuilder::new().num_threads(3).build().unwrap();
    for position in (0..2).map(|seed| definition.random(seed)) {
        let answers = |parallel| {
            let query = Query::default().solutions(3).parallel(parallel);
            pool.install(|| solver.solve_with(&position, &query)).unwrap()
        };
        assert_eq!(answers(true), answers(false));
    }
}

#[test]
fn insertions_solve_identical_pieces_and_finish_a_given_chain() {
    let definition = named("4x4x4");
    let plan = Plan::with_subgroups(
        small().effort(Effort::Fast),
        &definition,
        "U,D,R,L,F,B,Uw,Dw,Rw2,Lw2,Fw2,Bw2",
    );
    let plan = plan.unwrap();
    assert!(plan.to_string().ends_with("3-cycles inserted in every orbit, to solved"), "{plan}");
    let solver = Solver::with_plan(plan).unwrap();
    for seed in 0..3 {
        solve(&solver, &definition, &definition.random(seed));
    }
}

#[test]
fn a_given_chain_is_checked() {
    let refusal = |subgroups| {
        Plan::with_subgroups(small(), &named("kilominx"), subgroups).unwrap_err().to_string()
    };
    assert!(refusal("R").contains("subgroup 1 of the plan is too far"));
    assert!(refusal("U,F,L,BL,BR,R; D").contains("subgroup 2 of the plan has a move that"));
    assert!(refusal("R,Q").contains("`Q` is not a move"));
}

#[test]
fn a_small_puzzle_is_solved_optimally_in_either_metric_and_however_it_is_held() {
    let definition = named("2x2x2");
    let solver = Solver::open(small().metric(Metric::Step), &definition).unwrap();
    assert_eq!(solver.solve(&definition.position("L").unwrap()).unwrap().to_string(), "R'");
    let solutions =
        solver.solve_many(&Vec::from_iter((0..200).map(|seed| definition.random(seed))));
    assert!(solutions.unwrap().iter().all(|each| each.is_optimal() && each.steps() <= 14));
    assert_eq!(definition.solved().after(&solver.scramble(7).unwrap()), definition.random(7));
    assert!(Solver::open(small().metric(Metric::Axial), &definition).is_err());
    assert!(solver.solve(&named("skewb").solved()).is_err());
}

#[test]
fn shortening_keeps_the_effect_on_identical_pieces() {
    let definition = named("fto").with_moves("U,R").unwrap();
    let solver = Solver::open(small().effort(Effort::Fast), &definition).unwrap();
    let distinguished = definition.distinguished();
    for text in ["U U R R' U R", "(R U R' U')20", "R BL BL' R"] {
        let given = definition.solution(text).unwrap();
        let shorter = solver.shorten(&given, &Query::default()).unwrap();
        assert!(shorter.turns() < given.turns(), "{text}");
        assert_eq!(distinguished.position(&shorter.to_string()), distinguished.position(text));
    }
}

#[test]
fn the_finder_takes_goals_costs_and_free_turns() {
    let definition = named("2x2x2").with_moves("R,U").unwrap();
    let find = |rules: Rules, setup| {
        let finder = Finder::open(small(), &definition, &rules).unwrap();
        let found = finder.find(&definition.position(setup).unwrap(), &Limits::default()).unwrap();
        Vec::from_iter(found.map(Result::unwrap).map(|each| (each.to_string(), each.cost())))
    };
    assert_eq!(find(Rules::default(), "R2 U"), [("U' R2".into(), 2)]);
    assert_eq!(find(Rules::default().costs("R2=3").auf(true), "R U"), [("U' R'".into(), 1)]);
    assert_eq!(find(Rules::default().goal("CORNERS:4-7"), "U R"), [("R'".into(), 1)]);
    assert_eq!(find(Rules::default().goal("CORNERS:twists"), "R2 U"), [(String::new(), 0)]);

    let rules = Rules::default().goal("CORNERS:twists,CORNERS:4-7");
    assert_eq!(definition.set("R U R' U R U2 R'", &rules).unwrap().cases().len(), 7);
}

#[test]
#[ignore = "builds full-size tables"]
fn the_kilominx_is_solved_in_fewer_turns_than_by_a_solver_written_by_hand() {
    let definition = named("kilominx");
    let solver = Solver::open(Options::default().table_size(100_000_000), &definition).unwrap();
    let total: u32 =
        (0..10).map(|seed| solve(&solver, &definition, &definition.random(seed))).sum();
    assert!(total <= 250, "{total}");
}

#[test]
#[ignore = "builds full-size tables"]
fn the_4x4x4_gets_through_its_hardest_phase_even_at_fast() {
    let definition = named("4x4x4");
    let solver = Solver::open(Options::default().effort(Effort::Fast), &definition).unwrap();
    // With `fast`'s few candidates, the last of these is out of a later phase's reach.
    for seed in twistable::seeds(77).take(10) {
        assert!(solve(&solver, &definition, &definition.random(seed)) <= 60);
    }
}
