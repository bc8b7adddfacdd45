//! Starting from given moves.

use twistable::cube::Dialect;

use super::*;

#[test]
fn shortened_moves_do_the_same_and_are_never_longer() {
    for (effort, metric) in [(Effort::Instant, Metric::Step), (Effort::Fast, Metric::Turn)] {
        let solver = open(effort, metric);
        for turns in [0, 1, 7, 12, 15, 30, 2000] {
            let moves = scramble("URFDLB", turns, turns as u64);
            let shorter = solver.shorten(&moves, &Query::default()).unwrap();
            assert_eq!(Position::solved().after(&shorter), Position::solved().after(&moves));
            assert!(shorter.length(metric) <= moves.length(metric).min(32), "{moves}");
        }
    }
}

#[test]
fn a_wasteful_part_is_found_in_moves_that_the_whole_search_cannot_beat() {
    let moves = "B L2 D F' L D2 (R U R' U')5 B2 D' L F2 D";
    let fast = open(Effort::Fast, Metric::Turn);
    assert!(solve(&fast, &position(moves)).turns() > 15);
    assert!(fast.shorten(&moves.parse().unwrap(), &Query::default()).unwrap().turns() <= 15);
}

#[test]
fn an_earlier_answer_must_solve_its_position_and_may_meet_a_limit() {
    let (instant, moves) = (open(Effort::Instant, Metric::Turn), scramble("URFDLB", 11, 1));
    let (position, query) =
        (Position::solved().after(&moves), Query::default().improve(moves.inverse()));
    assert!(solve_all(&instant, &position, &query.clone().max_length(11))[0].turns() <= 11);
    assert!(matches!(instant.solve_with(&Position::random(1), &query), Err(Error::Input(_))));
}

#[test]
fn any_moves_become_the_face_turns_that_make_their_position() {
    let words = ["R", "U'", "F2", "Rw", "d'", "M", "E2", "S'", "x", "y2", "z'", "l2"];
    let mut random = fastrand::Rng::with_seed(1);
    for _ in 0..200 {
        let text = Vec::from_iter((0..12).map(|_| words[random.usize(..words.len())])).join(" ");
        let moves = Dialect::default().moves_as_held(&text).unwrap();
        assert_eq!(Position::solved().after(&moves), position(&text), "{text}");
    }
    assert!(Dialect::default().moves_as_held(&Position::random(1).to_string()).is_err());
}
