//! Puzzles that are given as permutations. Answers are replayed on the lists themselves.

use serde_json::json;
use twistable::{
    Effort, Error, Metric, Unsolved,
    puzzle::{Definition, Plan, Query, Solver},
};

use crate::small;

type Generators = Vec<(String, Vec<usize>)>;

fn with_inverses(mut generators: Generators) -> Generators {
    for (name, list) in generators.clone() {
        let mut inverse = Vec::from_iter(0..list.len());
        inverse.sort_by_key(|&point| list[point]);
        generators.push((format!("-{name}"), inverse));
    }
    generators
}

/// Every layer of a cube, on its stickers. Also their colours.
fn cube(side: i32) -> (Generators, Vec<usize>) {
    let along = || (0..side).map(|at| 2 * at + 1 - side);
    let (mut points, mut colours) = (Vec::new(), Vec::new());
    for face in 0..6 {
        for (a, b) in along().flat_map(|a| along().map(move |b| (a, b))) {
            let mut point = [if face < 3 { side } else { -side }, a, b];
            point.rotate_right(face % 3);
            points.push(point);
            colours.push(face);
        }
    }
    let turn = |axis: usize, layer: i32| {
        let source = |&point: &[i32; 3]| {
            let (mut from, [b, c]) = (point, [(axis + 1) % 3, (axis + 2) % 3]);
            if point[axis].clamp(1 - side, side - 1) == layer {
                (from[b], from[c]) = (point[c], -point[b]);
            }
            points.iter().position(|&it| it == from).unwrap()
        };
        points.iter().map(source).collect()
    };
    let layers = ["r", "d", "f"].into_iter().enumerate().flat_map(|axis| {
        along()
            .enumerate()
            .map(move |(number, layer)| (format!("{}{number}", axis.1), axis.0, layer))
    });
    (with_inverses(layers.map(|(name, axis, layer)| (name, turn(axis, layer))).collect()), colours)
}

/// A ring of points that turns, and whose first two can swap.
fn ring(points: usize) -> Generators {
    let turn = (0..points).map(|point| (point + 1) % points).collect();
    vec![("L".into(), turn), ("X".into(), [1, 0].into_iter().chain(2..points).collect())]
}

fn play(generators: &Generators, state: &[usize], name: &str) -> Vec<usize> {
    let (_, list) = generators.iter().find(|it| it.0 == name).expect("it is a generator");
    list.iter().map(|&source| state[source]).collect()
}

fn scrambled(generators: &Generators, goal: &[usize], seed: u64) -> Vec<usize> {
    let mut random = fastrand::Rng::with_seed(seed);
    (0..20 * goal.len() + seed as usize).fold(goal.to_vec(), |state, _| {
        play(generators, &state, &random.choice(generators).unwrap().0)
    })
}

/// The lengths of the answers to some random states.
fn lengths((generators, goal): &(Generators, Vec<usize>), effort: Effort, count: u64) -> Vec<u32> {
    let graph = Definition::from_permutations(generators.clone(), Some(goal)).unwrap();
    let solver = Solver::open(small().effort(effort), &graph).unwrap();
    let length = |seed| {
        let state = scrambled(generators, goal, seed);
        let position = graph.from_labels(&state).unwrap();
        assert_eq!(position.labels(), state);
        assert_eq!(graph.position(&position.to_string()).unwrap(), position);
        let solution = solver.solve(&position).unwrap();
        let text = solution.to_string();
        assert_eq!(
            &text.split_whitespace().fold(state, |it, name| play(generators, &it, name)),
            goal
        );
        assert_eq!(solution.steps() as usize, text.split_whitespace().count());
        solution.steps()
    };
    (0..count).map(length).collect()
}

#[test]
fn pieces_twists_and_identical_ones_are_recovered_from_stickers() {
    let orbits = |(generators, goal): (Generators, Vec<usize>)| {
        let graph = Definition::from_permutations(generators, Some(&goal)).unwrap();
        let mut orbits =
            Vec::from_iter(graph.orbits().iter().map(|it| (it.pieces, it.orientations, it.kinds)));
        orbits.sort_unstable();
        (orbits, graph.positions().unwrap())
    };
    assert_eq!(orbits(cube(2)), (vec![(8, 3, 8)], "88179840".into()));
    let (found, positions) = orbits(cube(4));
    assert_eq!(found, [(8, 3, 8), (24, 1, 6), (24, 1, 24)]);
    // 24 times the published number, for the ways to hold it.
    assert_eq!(positions, "177628724197557644876978255387965784064000000000");
}

#[test]
fn only_the_listed_generators_are_played_and_each_costs_one() {
    // With no way to turn the ring back, that takes four turns forwards.
    let graph = Definition::from_permutations(ring(5), None).unwrap();
    let solver = Solver::open(small(), &graph).unwrap();
    assert_eq!(solver.solve(&graph.position("L").unwrap()).unwrap().to_string(), "L L L L");

    let mut generators = ring(5);
    generators.push(("(2,x)".into(), vec![2, 3, 4, 0, 1]));
    let graph = Definition::from_permutations(generators, None).unwrap();
    assert_eq!(graph.with_moves(&graph.listed()).unwrap().listed(), graph.listed());
    let solver = Solver::open(small().metric(Metric::Step), &graph).unwrap();
    let solution = solver.solve(&graph.position("[1, 2, 3, 4, 0]").unwrap()).unwrap();
    assert_eq!((solution.to_string().as_str(), solution.steps()), ("(2,x) (2,x)", 2));
    assert_eq!(graph.solution("(2,x).(2,x)").unwrap(), solution);
}

#[test]
fn big_cubes_are_solved_by_insertions_with_colours_or_with_every_sticker_named() {
    for side in [6, 7] {
        let (generators, colours) = cube(side);
        let numbers = Vec::from_iter(0..colours.len());
        for goal in [colours, numbers] {
            let all = lengths(&(generators.clone(), goal), Effort::Instant, 3);
            assert!(all.iter().all(|&steps| steps < 800), "{all:?}");
        }
    }
}

/// Without the middle layers, some centres have no short cycles, and every inner layer disturbs those.
#[test]
fn parities_are_mended_where_no_move_spares_the_core() {
    let (mut generators, colours) = cube(13);
    generators.retain(|(name, _)| &name.trim_start_matches('-')[1..] != "6");
    lengths(&(generators, colours), Effort::Instant, 4);
}

#[test]
fn more_effort_gives_shorter_insertions_whatever_the_threads() {
    let puzzle = cube(6);
    let totals =
        [Effort::Instant, Effort::Fast].map(|it| lengths(&puzzle, it, 2).iter().sum::<u32>());
    assert!(totals[1] < 550 && 5 * totals[1] < 4 * totals[0], "{totals:?}");

    let graph = Definition::from_permutations(puzzle.0, Some(&puzzle.1)).unwrap();
    let plan = Plan::new(small().effort(Effort::Fast), &graph).unwrap();
    assert!(plan.to_string().starts_with("3-cycles inserted") && plan.table_bytes() <= 8_000_000);
    let solver = Solver::with_plan(plan).unwrap();
    let pool = rayon::ThreadPoolBuilder::new().num_threads(3).build().unwrap();
    let answers = |parallel| {
        let query = Query::default().solutions(2).parallel(parallel);
        pool.install(|| solver.solve_with(&graph.random(1), &query)).unwrap()
    };
    assert_eq!(answers(true), answers(false));
    let near = solver.solve(&graph.position("r1 -f4").unwrap()).unwrap();
    assert!(near.to_string() == "f4 -r1" && near.is_optimal());
}

#[test]
fn a_state_with_the_wrong_parity_is_refused_by_proof() {
    let (generators, colours) = cube(6);
    let graph = Definition::from_permutations(generators, None).unwrap();
    let mut state = Vec::from_iter(0..colours.len());
    // Two of the centres nearest the middle of a face.
    state.swap(14, 15);
    let solver = Solver::open(small().effort(Effort::Instant), &graph).unwrap();
    let refusal = solver.solve(&graph.from_labels(&state).unwrap()).unwrap_err();
    assert!(matches!(refusal, Error::Unsolved(Unsolved::Impossible(_))), "{refusal}");
}

#[test]
fn an_orbit_too_large_for_a_table_of_triples_is_solved() {
    lengths(&(with_inverses(ring(300)), (0..300).collect()), Effort::Instant, 1);
    lengths(&(ring(40), (0..40).map(|point| point / 10).collect()), Effort::Instant, 3);
}

#[test]
fn the_most_moves_are_read_and_one_more_refused() {
    let swap = |(a, b): (usize, usize)| {
        let mut list = Vec::from_iter(0..33);
        list.swap(a, b);
        (format!("({a},{b})"), list)
    };
    let all = Vec::from_iter((0..33).flat_map(|b| (0..b).map(move |a| (a, b))).map(swap));
    let steps = lengths(&(all[..512].to_vec(), (0..33).collect()), Effort::Instant, 2);
    // A 3-cycle is two swaps, with at most one more to set it up and one to undo that.
    assert!(steps.iter().all(|&steps| steps <= 1 + 4 * 16), "{steps:?}");
    let refusal = Definition::from_permutations(all[..513].to_vec(), None).unwrap_err();
    assert!(refusal.to_string().contains("limit of 512 moves"), "{refusal}");
}

#[test]
fn gap_files_keep_cayleypys_names_directions_and_labels() {
    let text = "# a comment\nM_M_x:=(1,2,3)(4,5);\nM_Fv := (3,\n 4);\nidle:=(1,5);\nGen:=[\nM_M_x,M_Fv\n];\nip:=[[2,4],[1]];\n";
    let graph: Definition = text.parse().unwrap();
    assert_eq!(graph.moves(), [("x".into(), 6), ("Fv".into(), 2)]);
    assert_eq!(graph.solved().labels(), [0, 1, 2, 1, 3]);
    assert_eq!(graph.position("x").unwrap().labels(), [1, 2, 0, 3, 1]);
    let plain: Definition = "G := Group((1,2,3,4), (1,2));".parse().unwrap();
    assert_eq!(plain.positions().as_deref(), Some("24"));
}

#[test]
fn labels_may_be_strings_and_states_are_read_in_every_usual_form() {
    let text = json!({"central_state": ["A", "A", "B"], "generators": [[1, 2, 0]]}).to_string();
    let graph: Definition = text.parse().unwrap();
    for state in ["A;B;A", "A,B,A", "A B A", "ABA", r#"["A", "B", "A"]"#, "g0"] {
        assert_eq!(graph.position(state).unwrap().to_string(), r#"["A","B","A"]"#, "{state}");
    }
}

#[test]
fn faults_are_named() {
    for (text, cause) in [
        (
            r#"{"generators": {"a": [0, 1, 1]}}"#,
            "`a` must list each of 0 to 2 once, and has 1 twice",
        ),
        (r#"{"generators": {"a": [1, 2, 3]}}"#, "has 3 as well"),
        (r#"{"generators": {"a": [1, 0], "b": [0]}}"#, "`b` has 1 points"),
        (r#"{"generators": {"a.b": [1, 0]}}"#, "cannot be a generator's name"),
        (r#"{"generators": {"a": [0, 1]}}"#, "no generator moves anything"),
        (r#"{"generators": {}}"#, "at least one generator"),
        (r#"{"generators": {"a": [1, 0]}, "central_state": [0]}"#, "the goal has 1 labels"),
        ("a := (0,1);", "they count from 1"),
        ("a := (1,2)(2,3);", "has the point 2 twice"),
        ("a := (1,9000);", "limit of 8192 stickers"),
        ("a := (1,2);\nGen := [a, b];", "`b` is no permutation"),
    ] {
        let refusal = text.parse::<Definition>().unwrap_err().to_string();
        assert!(refusal.contains(cause), "{text}: {refusal}");
    }
    let (generators, goal) = cube(2);
    let graph = Definition::from_permutations(generators, Some(&goal)).unwrap();
    let refusal = |state: &[usize]| graph.position(&format!("{state:?}")).unwrap_err().to_string();
    assert!(refusal(&goal[1..]).contains("there are 23 labels, not 24"));
    assert!(refusal(&[&[9], &goal[1..]].concat()).contains("`9`, at point 0"));
    assert!(refusal(&[&[1], &goal[1..]].concat()).contains("move as one piece"));
}

#[cfg(feature = "cli")]
#[test]
fn the_program_writes_resumes_and_improves_an_answer_file() {
    use std::fs;

    let mut generators = with_inverses(ring(6));
    generators[1].0 = "(0,1)".into();
    let (folder, goal) = (tempfile::tempdir().unwrap(), [0, 0, 1, 2, 3, 4]);
    let lists = serde_json::Map::from_iter(generators.iter().map(|it| (it.0.clone(), json!(it.1))));
    let info = json!({"central_state": goal, "generators": lists});
    fs::write(folder.path().join("puzzle_info.json"), info.to_string()).unwrap();
    let rows = "initial_state_id,initial_state\n3,\"0,0,1,2,3,4\"\n7,\"1,0,2,3,4,0\"\n";
    fs::write(folder.path().join("test.csv"), rows).unwrap();
    let run = |more: &[&str]| {
        let mut program = assert_cmd::Command::new(env!("CARGO_BIN_EXE_twistable"));
        program.current_dir(&folder).env("TWISTABLE_TABLES", folder.path());
        program.args([
            "puzzle",
            "puzzle_info.json",
            "solve",
            "-i",
            "test.csv",
            "--format",
            "cayleypy",
        ]);
        program.args(["-o", "out.csv"]).args(more).assert().success();
        fs::read_to_string(folder.path().join("out.csv")).unwrap()
    };
    let answers = run(&[]);
    assert_eq!(answers, "initial_state_id,path\n3,\n7,\"(0,1).-L\"\n");
    assert_eq!(run(&["--resume"]), answers);
    fs::write(folder.path().join("old.csv"), "initial_state_id,path\n7,\"(0,1).L.L.L.L.L\"\n")
        .unwrap();
    fs::remove_file(folder.path().join("out.csv")).unwrap();
    assert_eq!(run(&["--improve", "old.csv"]), answers);
}

/// Two rings of so many beads that cross at two of them. One has red beads and the other blue.
fn crossing_rings(beads: usize) -> (Generators, Vec<usize>) {
    let (left, mut right) = (Vec::from_iter(0..beads), Vec::from_iter(beads..2 * beads - 2));
    right.insert(0, 0);
    right.insert(beads - 5, 4);
    let turn = |ring: &[usize]| {
        let mut list = Vec::from_iter(0..2 * beads - 2);
        for (at, &point) in ring.iter().enumerate() {
            list[point] = ring[(at + 1) % beads];
        }
        list
    };
    let colour = |point| if point == 0 || point == 4 { 2 } else { usize::from(point >= beads) };
    let generators = vec![("l".into(), turn(&left)), ("r".into(), turn(&right))];
    (with_inverses(generators), (0..2 * beads - 2).map(colour).collect())
}

#[test]
fn crossing_rings_take_under_half_the_moves_of_stored_sequences() {
    let rings = crossing_rings(26);
    let [stored, searched]: [u32; 2] =
        [Effort::Instant, Effort::Fast].map(|effort| lengths(&rings, effort, 3).iter().sum());
    assert!(2 * searched < stored, "{searched} {stored}");
}
