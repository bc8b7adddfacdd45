//! Lengths at each effort. An effort is a budget of work, so these are the same on every machine.

use twistable::Query;

use super::*;

fn mean(count: u32, length: impl Fn(Position) -> u32) -> f64 {
    let total: u32 = (0..count).map(|seed| length(Position::random(u64::from(seed)))).sum();
    f64::from(total) / f64::from(count)
}

#[test]
fn small_tables_give_short_solutions_too() {
    let twelve = mean(40, |position| solve(&FAST, &position).turns());
    let six = mean(40, |position| solve(&FAST, &position.with_six_colors()).turns());
    assert!(twelve < 72.0 && six < twelve, "{twelve} and {six}");
    assert!(mean(3, |position| solve(&NORMAL, &position).turns()) < 68.0);
    let by_steps = open(Effort::Fast, Metric::Step);
    assert!(mean(10, |position| solve(&by_steps, &position).steps()) < 102.0);
}

#[test]
fn tables_need_no_folder_and_too_little_room_names_the_least() {
    let folder = tempfile::tempdir().unwrap();
    let in_memory = options(Effort::Fast).tables(folder.path()).tables_in_memory();
    let position = Position::random(1);
    assert_eq!(solve(&Solver::open(in_memory).unwrap(), &position), solve(&FAST, &position));
    assert_eq!(folder.path().read_dir().unwrap().count(), 0);

    let message = Solver::open(Options::default().table_size(1_000_000)).unwrap_err().to_string();
    let least = message.split("--table-size ").nth(1).unwrap().parse::<twistable::table::Size>();
    assert!(Solver::open(Options::default().table_size(least.unwrap().0)).is_ok(), "{message}");
}

#[test]
#[ignore = "builds full-size tables"]
fn fast_takes_under_70_turns() {
    let fast = full_size(Effort::Fast, Metric::Turn);
    assert!(mean(500, |position| solve(&fast, &position).turns()) < 70.0);
}

#[test]
#[ignore = "builds full-size tables"]
fn normal_takes_under_65_turns_and_six_colours_save_two_more() {
    let normal = full_size(Effort::Normal, Metric::Turn);
    let twelve = mean(100, |position| solve(&normal, &position).turns());
    let six = mean(100, |position| solve(&normal, &position.with_six_colors()).turns());
    assert!(twelve < 65.0 && six < twelve - 2.0, "{twelve} and {six}");
}

#[test]
#[ignore = "builds full-size tables"]
fn counting_steps_saves_steps() {
    let steps = |metric| {
        let solver = full_size(Effort::Normal, metric);
        mean(40, |position| solve(&solver, &position).steps())
    };
    let by_steps = steps(Metric::Step);
    assert!(by_steps < 89.0 && by_steps + 5.0 < steps(Metric::Turn), "{by_steps}");
}

#[test]
#[ignore = "builds full-size tables"]
fn best_takes_about_77_steps_by_its_wide_ending() {
    let best = full_size(Effort::Best, Metric::Step);
    let by_steps = mean(6, |position| solve(&best, &position).steps());
    assert!(by_steps < 79.0, "{by_steps}");
}

#[test]
#[ignore = "builds full-size tables"]
fn scrambles_keep_to_the_faces_at_hand() {
    let normal = full_size(Effort::Normal, Metric::Turn);
    let [all, lower, at_hand] = turns_of_scrambles(&normal, 60);
    assert!(all <= 70.0 && lower <= 14.0 && at_hand > 36.0, "{all}, {lower} and {at_hand}");
}

#[test]
fn quick_scrambles_do_too() {
    let [all, lower, at_hand] = turns_of_scrambles(&FAST, 30);
    assert!(lower < all / 5.0 && at_hand > all / 2.0, "{all}, {lower} and {at_hand}");
}

/// The mean turns of all faces, of the lower six, and of R, U and F.
fn turns_of_scrambles(solver: &Solver, count: u32) -> [f64; 3] {
    let scramble = |seed: u32| {
        let moves = solver.scramble(u64::from(seed)).unwrap();
        assert_eq!(Position::solved().after(&moves), Position::random(u64::from(seed)));
        moves
    };
    let scrambles = Vec::from_iter((0..count).map(scramble));
    [&FACES[..], &FACES[6..], &["R", "U", "F"]].map(|faces| {
        let turns = scrambles.iter().flat_map(|scramble| scramble.moves());
        turns.filter(|each| faces.contains(&each.face())).count() as f64 / f64::from(count)
    })
}

#[test]
#[ignore = "builds full-size tables"]
fn best_is_shorter_still_and_the_same_on_any_number_of_threads() {
    let best = full_size(Effort::Best, Metric::Turn);
    let pool = rayon::ThreadPoolBuilder::new().num_threads(5).build().unwrap();
    let length = |position: Position| {
        let alone = best.solve_with(&position, &Query::default().parallel(false)).unwrap();
        assert_eq!(alone, [pool.install(|| solve(&best, &position))]);
        alone[0].turns()
    };
    assert!(mean(4, length) < 62.0);
    assert!(length(walk(32, 1)) <= 32);
}

#[test]
#[ignore = "builds full-size tables"]
fn positions_that_skip_phases_are_solved_without_the_turns_of_those_phases() {
    let [fast, normal] =
        [Effort::Fast, Effort::Normal].map(|effort| full_size(effort, Metric::Turn));
    for seed in 0..5 {
        assert!(solve(&normal, &scrambled(200, 2, seed)).turns() <= 26);
        assert!(solve(&normal, &scrambled(200, 3, seed)).turns() <= 36);
        assert!(solve(&fast, &scrambled(200, 6, seed)).turns() <= 60);
    }
}

/// Their estimates are far beyond those that the phases learned from.
#[test]
#[ignore = "builds full-size tables"]
fn last_layers_take_under_20_turns_at_fast() {
    let (fast, mut random) = (full_size(Effort::Fast, Metric::Turn), fastrand::Rng::with_seed(1));
    let algorithms = ["U ", "U2 ", "R U R' U R U2' R' ", "F R U R' U' F' ", "R U R' U' R' F R F' "];
    let mut length = |_| {
        let text = String::from_iter((0..100).map(|_| algorithms[random.usize(..5)]));
        solve(&fast, &text.parse().unwrap()).turns()
    };
    assert!((0..50).map(&mut length).sum::<u32>() < 50 * 20);
}

#[test]
fn more_effort_never_gives_a_longer_answer() {
    let solvers = [&open(Effort::Instant, Metric::Turn), &FAST, &NORMAL];
    let twisted_corners = "R' FR' R FR R' FR' R FR U FR' R' FR R FR' R' FR R U'";
    let last_layer = "(R U R' U R U2' R' U F R U R' U' F')2 U2";
    for text in [twisted_corners, FLIPPED_EDGES, last_layer] {
        let lengths = solvers.map(|solver| solve(solver, &text.parse().unwrap()).turns());
        assert!(lengths.is_sorted_by(|a, b| a >= b), "{text}: {lengths:?}");
    }
}

#[test]
fn the_superflip_is_solved_though_all_its_views_are_the_same() {
    // Every edge sticker shows the neighbour's colour, and every other sticker its own.
    let face = |(ring, own): (&str, char)| {
        format!("{own}{}", ring.chars().flat_map(|next| [next, own]).collect::<String>())
    };
    let stickers: String = RINGS.into_iter().zip('a'..).map(face).collect();
    let superflip: Position = stickers.parse().unwrap();
    assert!(!superflip.is_solved());
    assert!(solve(&NORMAL, &superflip).turns() <= 75);
}

/// Each face's neighbours, clockwise, with the faces lettered in order.
const RINGS: [&str; 12] = [
    "bcdef", "afjkc", "abkld", "aclhe", "adhif", "aeijb", "hlkji", "dlgie", "ehgjf", "bfigk",
    "bjglc", "ckghd",
];
