//! What each goal means, and which cases are refused.

use twistable::{
    Error, Goal, Position, Puzzle, Unsolved,
    cube::Cube,
    find::{Finder, Limits, Rules},
    megaminx::Megaminx,
};

use crate::{find, small, texts};

const SUNE: &str = "R U R' U R U2 R'";
const T_PERM: &str = "R U R' U' R' F R2 U' R' U' R U R' F'";
/// Twists two corners of the last layer, and moves nothing.
const TWISTS: &str = "[R' D' R D R' D' R D, U]";

fn reaches<P: Puzzle>(goal: &str, setup: &str) -> bool {
    goal.parse::<Goal<P>>().unwrap().is_reached(&setup.parse().unwrap())
}

#[test]
fn a_name_heeds_just_its_pieces() {
    for (goal, inside, outside) in [
        ("cross:D", "R U R'", "D"),
        ("cross:F", "B", "U"),
        ("pair:FR", "L' U L", "R U R'"),
        ("pair:U-F-R", "L D L'", "R' D R"),
        ("layer:D", "U R U' R' U' F' U F", "R U R'"),
        ("F2L", "F R U R' U' F'", "R U R'"),
        ("eoll", SUNE, "F R U R' U' F'"),
        ("oll", T_PERM, SUNE),
        ("cll", "M' U M U2 M' U M", T_PERM),
        ("coll", "M2 U M2 U2 M2 U M2", "M' U M U2 M' U M"),
        ("twist:edges", "R U L D F2", "F"),
        ("twist:corners", "U R2 D F2", "R"),
        ("solved:edges + place:corners", TWISTS, T_PERM),
        ("solved:UF,D-F-R", "L B", "U"),
        ("R U", "R U", ""),
    ] {
        assert!(reaches::<Cube>(goal, inside) && !reaches::<Cube>(goal, outside), "{goal}");
    }
    for (goal, inside, outside) in [
        ("star:U", "R DR R'", "R"),
        ("pair:FR-FL", "U R", "FR F FR'"),
        ("f2l", "U", "FR F FR'"),
        ("first-layers", "R U R' U R U2' R'", "R U R'"),
    ] {
        assert!(reaches::<Megaminx>(goal, inside) && !reaches::<Megaminx>(goal, outside), "{goal}");
    }
}

#[test]
fn a_bad_goal_is_refused_with_its_cause() {
    let mask = |start: &str| format!("{start:?<54}");
    for (goal, cause) in [
        ("kross".into(), "choose from solved, cross:FACE"),
        ("ZBLL".into(), "choose from solved, cross:FACE"),
        ("cross:Q".into(), "`Q` is no face"),
        ("pair:F-B".into(), "they meet at no corner"),
        ("twist:U-D".into(), "is no piece"),
        ("UU?".into(), "has 3 stickers"),
        (mask("X"), "the colour of no centre"),
        (mask("?????U????D"), "no piece has the colours that are at U-R"),
        (mask("?????U?U??R????????R"), "they need a piece twice"),
    ] {
        let message = goal.parse::<Goal<Cube>>().unwrap_err().to_string();
        assert!(message.contains(cause), "{goal}: {message}");
    }
}

fn is_refused<P: Puzzle>(moves: &str, goal: &str, setup: &str) -> bool {
    let rules = Rules::<P>::default().moves(moves).goal(goal.parse().unwrap());
    let position: Position<P> = setup.parse().unwrap();
    match Finder::open(small(), &rules).unwrap().find(&position, &Limits::default()) {
        Err(Error::Unsolved(Unsolved::Impossible(_))) => true,
        outcome => outcome.map(|_| false).unwrap(),
    }
}

#[test]
fn a_case_outside_the_group_is_refused_before_any_search() {
    // Its stickers all lie where R and U can bring them, but two corners cannot be swapped.
    assert!(is_refused::<Cube>("R,U", "solved", T_PERM));
    assert!(is_refused::<Cube>("R,U", "place:corners", T_PERM));
    assert!(!is_refused::<Cube>("R,U", "solved:edges", T_PERM));
    assert!(is_refused::<Cube>("R,U,L,D", "twist:edges", "F"));
    assert!(is_refused::<Cube>("U,D,R2,L2,F2,B2", "twist:corners", "R"));
    assert!(is_refused::<Cube>("R2,U2", "solved", "U"));
    assert!(is_refused::<Cube>("M,U", "solved", SUNE));
    assert!(is_refused::<Megaminx>("R,U", "oll", "F R U R' U' F'"));
    assert!(!is_refused::<Megaminx>("R,U", "cll", "F R U R' U' F'"));
    assert!(is_refused::<Megaminx>("R,U,F", "star:D", "D"));
    assert!(!is_refused::<Megaminx>("R,U,F", "star:U", "D R"));
}

#[test]
fn a_search_of_few_moves_comes_to_an_end() {
    let rules = Rules::<Cube>::default().moves("U,D");
    assert_eq!(texts(&find(small(), &rules, "D U2", &Limits::default().slack(1000))), ["U2 D'"]);
    // These two never commute, and come round after twelve turns. So there is one way in each direction.
    let rules = Rules::<Cube>::default().moves("R2,U2");
    assert_eq!(find(small(), &rules, "R2", &Limits::default().max_length(1000)).len(), 2);
}

#[test]
fn equal_lengths_rank_by_the_model_of_ease() {
    let ranked = |ease: &str| {
        let rules = Rules::<Cube>::default().moves("R,L,U,D").goal("solved:UF".parse().unwrap());
        let (rules, limits) = (rules.ease(ease), Limits::default().max_length(6).ranked(true));
        let found = find(small(), &rules, "U'", &limits);
        assert!(found.len() > 20 && found.is_sorted_by_key(|each| (each.cost(), each.effort())));
        let finder = Finder::open(small(), &rules).unwrap();
        assert!(found.iter().all(|each| finder.measure(&each.to_string()).unwrap() == *each));
        move |text: &str| finder.measure(text).unwrap().effort()
    };
    let (usual, changed) = (ranked(""), ranked("D=4,D2=1,regrip=0"));
    assert_eq!([usual("U"), usual("U R2 D"), usual("U R D2 R D R")], [1.0, 4.0, 9.75]);
    assert_eq!([changed("U"), changed("U R2 D"), changed("U R D2 R D R")], [1.0, 6.5, 9.0]);
}
