//! The events' scrambles, against the WCA's regulation 4b3 and the official scrambler's forms.

use std::collections::{HashMap, HashSet};

use twistable::{
    Effort, Options, Seed,
    any::{Puzzle, Solver},
    event::{Event, Scramble, Scrambler},
    seeds,
};

fn event(name: &str) -> Event {
    name.parse().unwrap()
}

fn drawn(event: Event, count: usize) -> Vec<Scramble> {
    let scrambler = Scrambler::open(Options::default(), event).unwrap();
    let seeds = seeds(Seed::from([29; 32])).take(count);
    seeds.map(|seed| scrambler.scramble(seed).unwrap()).collect()
}

/// A move without its amount.
fn name_of(word: &str) -> &str {
    word.trim_end_matches(['2', '\''])
}

fn cube_axis(word: &str) -> usize {
    ["UDy", "RLx", "FBz"].iter().position(|axis| word.contains(|it| axis.contains(it))).unwrap()
}

/// Whether no move comes twice in a run about one axis of a cube.
fn is_canonical(words: &[String]) -> bool {
    let mut runs = words.chunk_by(|a, b| cube_axis(a) == cube_axis(b));
    runs.all(|run| HashSet::<_>::from_iter(run.iter().map(|it| name_of(it))).len() == run.len())
}

/// Pearson's test, which a uniform draw fails about once in ten thousand seeds.
#[track_caller]
pub fn assert_in_proportion(counts: &[u64], weights: &[u64]) {
    let scale = counts.iter().sum::<u64>() as f64 / weights.iter().sum::<u64>() as f64;
    let (mut statistic, mut classes) = (0.0, 0.0);
    for (&count, &weight) in counts.iter().zip(weights) {
        let expected = weight as f64 * scale;
        // A class that is hardly ever drawn would upset the statistic.
        if expected < 5.0 {
            assert!(count as f64 <= 4.0 * expected.ceil(), "{counts:?} against {weights:?}");
        } else {
            statistic += (count as f64 - expected).powi(2) / expected;
            classes += 1.0;
        }
    }
    let most = classes + 6.0 * f64::sqrt(2.0 * classes) + 4.0;
    assert!(classes > 1.0 && statistic < most, "{statistic}: {counts:?} against {weights:?}");
}

#[test]
fn small_puzzles_are_uniform_beyond_their_least_distance_and_take_eleven_moves() {
    // The published numbers of positions at each distance. The pyraminx's are without its tips.
    let cube = [1, 9, 54, 321, 1847, 9992, 50136, 227536, 870072, 1887748, 623800, 2644];
    let pyraminx = [1, 8, 48, 288, 1728, 9896, 51808, 220111, 480467, 166276, 2457, 32];
    let skewb = [1, 8, 48, 288, 1728, 10248, 59304, 315198, 1225483, 1455856, 81028, 90];
    let events: [(_, _, _, &[u64], _); 3] = [
        ("222", "U,R,F", cube, &[1], 4),
        ("pyram", "U,L,R,B", pyraminx, &[1, 8, 24, 32, 16], 6),
        ("skewb", "R,U,L,B", skewb, &[1], 7),
    ];
    for (name, moves, depths, ways_to_turn_tips, least) in events {
        let puzzle = Puzzle::named(event(name).puzzle()).unwrap().with_moves(moves).unwrap();
        let solver = Solver::open(Options::default().table_size(32_000_000), &puzzle).unwrap();
        let (mut counts, mut weights) = ([0; 16], [0; 16]);
        for (tips, ways) in ways_to_turn_tips.iter().enumerate() {
            for (depth, positions) in depths.iter().enumerate() {
                weights[depth + tips] += if depth + tips < least { 0 } else { ways * positions };
            }
        }
        for scramble in drawn(event(name), 30_000) {
            let (body, tips) = scramble.moves().split_at(11);
            assert!(body.iter().all(|word| moves.contains(name_of(word))), "{scramble}");
            assert!(body.windows(2).all(|it| name_of(&it[0]) != name_of(&it[1])), "{scramble}");
            let places = tips.iter().map(|tip| "ulrb".find(name_of(tip)).unwrap());
            assert!(places.is_sorted_by(|a, b| a < b), "{scramble}");
            let solution = solver.solve(&puzzle.position(&body.join(" ")).unwrap()).unwrap();
            assert!(solution.is_optimal());
            counts[solution.turns() as usize + tips.len()] += 1;
        }
        assert_in_proportion(&counts, &weights);
    }
}

#[test]
fn a_scramble_makes_its_seeds_position_in_some_hold() {
    let events = [
        ("333", "U D R L F B", ""),
        ("222", "U R F", ""),
        ("444", "U D R L F B Uw Rw Fw", "x y"),
        ("fto", "U F R L D B BL BR", "Uv Fv"),
        ("kilominx", "U F L BL BR R D B DR FR FL DL", "Uv Fv"),
    ];
    for (name, moves, rotations) in events {
        let puzzle = Puzzle::named(event(name).puzzle()).unwrap();
        for scramble in drawn(event(name).effort(Effort::Fast), 4) {
            let (mut holds, mut done) = (vec![puzzle.random(scramble.seed())], 0);
            while let Some(hold) = holds.get(done).cloned() {
                for rotation in rotations.split_whitespace() {
                    let turned = puzzle.after(&hold, rotation).unwrap();
                    holds.extend((!holds.contains(&turned)).then_some(turned));
                }
                done += 1;
            }
            assert!(holds.contains(&puzzle.position(&scramble.to_string()).unwrap()), "{name}");
            let is_allowed = |word: &String| moves.split(' ').any(|it| it == name_of(word));
            assert!(scramble.moves().iter().all(is_allowed), "{scramble}");
        }
    }
}

#[test]
fn big_cubes_get_their_number_of_random_moves() {
    for (name, length, names) in [("555", 60, 12), ("666", 80, 15), ("777", 100, 18)] {
        let mut counts = HashMap::new();
        for scramble in drawn(event(name), 100) {
            assert_eq!(scramble.turns(), length);
            assert!(is_canonical(scramble.moves()), "{scramble}");
            for word in scramble.moves() {
                *counts.entry(word.clone()).or_default() += 1;
            }
        }
        assert_eq!(counts.len(), 3 * names);
        assert_in_proportion(&Vec::from_iter(counts.into_values()), &vec![1; 3 * names]);
    }
}

#[test]
fn the_megaminx_gets_seven_rows_in_pochmanns_notation() {
    let mut different = HashSet::new();
    for scramble in drawn(event("minx"), 20) {
        assert_eq!((scramble.turns(), scramble.rows().len()), (77, 7));
        for row in scramble.rows() {
            assert!(row.ends_with("D++ U") || row.ends_with("D-- U'"), "{row}");
            assert_eq!(row.replace(['+', '-', '\''], ""), "R D R D R D R D R D U");
            different.insert(row);
        }
    }
    assert!(different.len() > 110);
}

#[test]
fn random_state_draws_the_megaminxs_position() {
    let puzzle = Puzzle::named("megaminx").unwrap();
    for scramble in drawn(event("minx").random_state(true).effort(Effort::Instant), 3) {
        assert_eq!(puzzle.position(&scramble.to_string()).unwrap(), puzzle.random(scramble.seed()));
        assert_eq!(scramble.rows().len(), 1);
    }
}

#[test]
fn blindfolded_events_end_in_each_orientation_equally_often() {
    for (name, mark) in [("333bf", "w"), ("555bf", "3")] {
        let mut counts = HashMap::new();
        for scramble in drawn(event(name), 480) {
            let words = scramble.moves();
            let first = words.iter().position(|it| it.contains(mark)).unwrap_or(words.len());
            assert!(words[first..].iter().all(|it| it.contains(mark)), "{scramble}");
            assert!(
                first == words.len() || cube_axis(&words[first - 1]) != cube_axis(&words[first])
            );
            assert!(name == "333bf" || first == 60);
            *counts.entry(words[first..].join(" ")).or_default() += 1;
        }
        assert_in_proportion(&Vec::from_iter(counts.values().copied()), &[1; 24]);
        let cube = Puzzle::named("2x2x2").unwrap();
        let as_rotations = |words: &String| {
            words.replace('3', "").replace("Rw", "x").replace("Uw", "y").replace("Fw", "z")
        };
        let holds = counts.keys().map(|it| cube.after(&cube.solved(), &as_rotations(it)).unwrap());
        assert_eq!(HashSet::<_>::from_iter(holds).len(), 24);
    }
    let scrambles = drawn(event("444bf").effort(Effort::Fast), 3);
    assert!(scrambles.iter().any(|it| it.turns() < it.moves().len()));
}

#[test]
fn fewest_moves_is_framed_by_moves_that_never_cancel() {
    for scramble in drawn(event("333fm"), 100) {
        let (text, words) = (scramble.to_string(), scramble.moves());
        assert!(text.starts_with("R' U' F ") && text.ends_with(" R' U' F"), "{text}");
        assert!(cube_axis(&words[3]) != 2 && cube_axis(&words[words.len() - 4]) != 1, "{text}");
        assert!(is_canonical(words) && words.len() <= 30, "{text}");
    }
}

#[test]
fn what_is_no_event_is_refused_with_the_reason() {
    let reasons = [
        ("sq1", "changes its shape"),
        ("clock", "dials and pins"),
        ("333mbf", "`333bf` for each cube"),
        ("Megaminx", "that puzzle's is `minx`"),
        ("33", "choose from 222, 333,"),
    ];
    for (name, reason) in reasons {
        let refusal = name.parse::<Event>().unwrap_err().to_string();
        assert!(refusal.contains(reason), "{refusal}");
    }
    assert_eq!(event(" 333BF ").name(), "333bf");
}
