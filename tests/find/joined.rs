//! Goals that are joined with `+`, and words that could be goals or moves.

use twistable::{
    Goal,
    cube::{self, Cube, Position},
    megaminx,
};

#[test]
fn a_joined_goal_is_both_goals() {
    let parts = ["twist:U-edges", "twist:D-edges", "twist:R", "place:U-corners", "cross:D", "oll"];
    let goal = |text: &str| text.parse::<Goal<Cube>>().unwrap();
    let moves = ["", "U", "R", "R2", "F2", "D", "L2", "M2", "E", "U2"];
    let scrambles = moves.iter().flat_map(|a| moves.map(|b| format!("{a} {b} {a}")));
    let positions = Vec::from_iter(scrambles.map(|text| text.parse::<Position>().unwrap()));
    for first in parts {
        for second in parts {
            let (one, other) = (goal(first), goal(second));
            let joined = goal(&format!("{first}+{second}"));
            for position in &positions {
                let both = one.is_reached(position) && other.is_reached(position);
                assert_eq!(joined.is_reached(position), both, "{joined} at {position}");
            }
        }
    }
    assert!(!goal("twist:U-edges+twist:D-edges").is_reached(&"R2".parse().unwrap()));
    assert!(goal("twist:U-edges,D-edges").is_reached(&"M2".parse().unwrap()));
}

#[test]
fn a_word_like_a_goals_name_is_never_moves() {
    let (cube, megaminx) = (cube::Dialect::default(), megaminx::Dialect::default());
    for word in ["ur", "UR", "fb", "ll", "f2b", "LSE"] {
        for refusal in [cube.goal(word).unwrap_err(), cube.partial_goal(word).unwrap_err()] {
            assert!(refusal.message().contains("choose from solved, cross"), "{refusal}");
        }
    }
    assert!(megaminx.partial_goal("dr").is_err());
    assert!(cube.partial_goal("f2l").unwrap().is_some());
    for moves in ["d r", "r", "Rw", "R2", "RUR'"] {
        assert!(cube.partial_goal(moves).unwrap().is_none() && cube.goal(moves).is_ok());
    }
    assert!(megaminx.partial_goal("DR").unwrap().is_none());
    assert!(cube.partial_goal("DR").unwrap().is_some());
}
