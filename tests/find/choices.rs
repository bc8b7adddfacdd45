//! Goals that may be in several places, and goals that are subgroups.

use std::collections::HashSet;

use twistable::{
    Goal, Position, Puzzle, any,
    cube::{self, Cube},
    find::{Finder, Limits, Rules, Set},
    megaminx::Megaminx,
};

use crate::{find, small};

fn reaches<P: Puzzle>(goal: &str, setup: &str) -> bool {
    goal.parse::<Goal<P>>().unwrap().is_reached(&setup.parse().unwrap())
}

#[test]
fn each_new_name_heeds_just_its_pieces() {
    for (goal, inside, outside) in [
        ("cross:any", "R", "R L"),
        ("cross:white", "D", "U"),
        ("cross:U|cross:D", "U", "R"),
        ("xcross", "R U R' L' U L", "R U R' L' U L R' U R L U L'"),
        ("xcross:any", "R", "R L"),
        ("eo", "F U", "F U R"),
        ("eo:F", "R U L D F2", "F"),
        ("eo:UD", "R F", "U"),
        ("eoline:D-F", "R U L", "D"),
        ("dr", "R U2", "R U"),
        ("dr:U", "U R2 D", "R"),
        ("htr", "R2 U2 F2 L2 D2", "R2 U"),
        ("block:2x2x2:D-B-L", "R U F", "D"),
        ("block:2x2x3:D-L", "R U", "F"),
        ("block:roux:L-D", "R U L", "F"),
        ("block:roux2:L-D", "U L R'", "U L R"),
        ("group:R,U", "R U R' U2", "R U R' U' R' F R2 U' R' U' R U R' F'"),
    ] {
        assert!(reaches::<Cube>(goal, inside) && !reaches::<Cube>(goal, outside), "{goal}");
    }
    assert!(reaches::<Megaminx>("star:orange", "R") && !reaches::<Megaminx>("star:red", "R"));
    assert!(reaches::<Megaminx>("group:R,U", "R U2") && !reaches::<Megaminx>("group:R,U", "F"));
    for (goal, cause) in [
        ("cross:pink", "is no face"),
        ("block", "choose a block:2x2x2"),
        ("dr:U-R", "there is no dr at U-R"),
        ("group:", "name some moves"),
        ("group:M,U", "moves the centres"),
        ("cross|kross", "`kross` is not a goal"),
    ] {
        let message = goal.parse::<Goal<Cube>>().unwrap_err().to_string();
        assert!(message.contains(cause), "{goal}: {message}");
    }
    assert!("htr".parse::<Goal<Megaminx>>().unwrap_err().to_string().contains("of the cube"));
}

/// All that some moves make of the solved cube.
fn closure(moves: &str) -> HashSet<cube::Position> {
    let moves = Vec::from_iter(moves.split(',').map(|it| it.parse::<cube::Solution>().unwrap()));
    let (mut all, mut open) = (HashSet::new(), vec![cube::Position::solved()]);
    while let Some(position) = open.pop() {
        open.extend(moves.iter().map(|it| position.after(it)).filter(|&next| all.insert(next)));
    }
    all
}

#[test]
fn a_subgroup_is_exactly_what_its_moves_make() {
    for (moves, wider, order) in [
        ("U2,D2,R2,L2,F2,B2", "U,D,R2,L2,F2,B2", 663_552),
        ("R2,U", "R2,U,D,L2", 14_400),
        ("R2,U2,F2", "U,R2,F2", 2592),
        ("U,D", "U,D,R2,L2", 16),
    ] {
        let (members, goal) =
            (closure(moves), format!("group:{moves}").parse::<Goal<Cube>>().unwrap());
        assert_eq!(members.len(), order);
        assert!(members.iter().take(500).all(|member| goal.is_reached(member)), "{moves}");
        // Short walks in a wider group meet many positions that only look as if they belonged.
        let (wider, mut random) = (Vec::from_iter(wider.split(',')), fastrand::Rng::with_seed(1));
        for length in (0..20_000).map(|count| 4 + count % 12) {
            let walk = Vec::from_iter((0..length).map(|_| wider[random.usize(..wider.len())]));
            let position = walk.join(" ").parse().unwrap();
            assert_eq!(goal.is_reached(&position), members.contains(&position), "{walk:?}");
        }
    }
}

/// Each algorithm reaches the goal that it names, and its held moves reach the usual one.
fn check_labels<P: Puzzle>(moves: Option<&str>, any: &str, setup: &str) {
    let mut rules = Rules::<P>::default().goal(any.parse().unwrap());
    if let Some(moves) = moves {
        rules = rules.moves(moves);
    }
    let found = find(small(), &rules, setup, &Limits::default().slack(1));
    assert!(HashSet::<_>::from_iter(found.iter().map(|it| it.goal())).len() > 1, "{any}");
    for each in found {
        let is_named = reaches::<P>(each.goal().unwrap(), &format!("{setup} {each}"));
        assert!(reaches::<P>(any, &format!("{setup} {each}")) && (is_named || moves.is_some()));
    }
}

#[test]
fn an_algorithm_names_the_goal_that_it_reaches() {
    for any in
        ["cross:any", "xcross", "eo", "eoline", "block:roux", "block:2x2x3", "cross:R|cross:D"]
    {
        check_labels::<Cube>(None, any, if any == "eo" { "F U R D L" } else { "R L U D F B" });
    }
    check_labels::<Cube>(Some("R,U,F,M,r"), "block:roux", "M U R F");
    check_labels::<Megaminx>(None, "star:any", "U D R DL");
}

#[test]
fn held_moves_build_the_goal_at_the_bottom() {
    let holds = ["", "x", "x2", "x'", "z", "z'"]
        .map(|it| ["", "y", "y2", "y'"].map(|y| format!("{it} {y}")));
    for (any, usual) in
        [("xcross:any", "pair:F-R"), ("block:roux", "block:roux:L-D"), ("dr", "dr:U")]
    {
        let (rules, setup) = (Rules::<Cube>::default().goal(any.parse().unwrap()), "R L U D F2");
        for each in find(small(), &rules, setup, &Limits::default().slack(1).solutions(12)) {
            let is_held = |rotation: &&String| {
                // A finder tells which colours a rotation brings down and to the front.
                let probe = Rules::<Cube>::default().goal("cross:D|cross:D".parse().unwrap());
                let found = Finder::open(small(), &probe).unwrap();
                let mut found =
                    found.find_in(&Position::solved(), rotation, &Limits::default()).unwrap();
                found.next().unwrap().unwrap().hold() == each.hold()
            };
            let rotation = holds.iter().flatten().find(is_held).unwrap();
            let [held, plain] = [
                format!("{setup} {rotation} {}", each.held().unwrap()),
                format!("{setup} {each} {rotation}"),
            ];
            assert_eq!(held.parse::<cube::Position>().unwrap(), plain.parse().unwrap());
            assert!(any == "block:roux" || reaches::<Cube>(usual, &held), "{held}");
        }
    }
}

#[test]
fn a_colour_is_where_the_scramble_leaves_it() {
    let rules = Rules::<Megaminx>::default().goal("star:white".parse().unwrap());
    let (finder, setup) = (Finder::open(small(), &rules).unwrap(), "R++ D--");
    let first = finder.find_in(&setup.parse().unwrap(), setup, &Limits::default());
    let first = first.unwrap().next().unwrap().unwrap();
    assert_eq!(first.reached(), Some("white star"));
    assert_ne!(first.goal(), Some("star:U"));

    // Stickers may name any colours.
    let rules = Rules::<Cube>::default().goal("cross:any".parse().unwrap());
    let painted =
        ["purple ", "red ", "green ", "pink ", "orange ", "blue "].map(|it| it.repeat(9)).concat();
    let found = Finder::open(small(), &rules).unwrap().find_in(
        &Position::solved(),
        &painted,
        &Limits::default(),
    );
    assert_eq!(found.unwrap().next().unwrap().unwrap().reached(), Some("pink cross"));

    // With wide moves the yellow centre travels, and its cross with it.
    let rules = Rules::<Cube>::default().moves("r,U").goal("cross:yellow".parse().unwrap());
    assert_eq!(find(small(), &rules, "L", &Limits::default())[0].to_string(), "r'");
    assert!(Set::new("pll", &rules).unwrap_err().to_string().contains("such as cross:D"));
}

#[test]
fn a_definition_has_layers_and_groups() {
    let puzzle = any::Puzzle::named("2x2x2").unwrap();
    let first = |goal: &str, setup: &str| {
        let rules = any::Rules { goal: Some(puzzle.goal(goal).unwrap()), ..Default::default() };
        let finder = any::Finder::open(small(), &puzzle, &rules).unwrap();
        let found = finder.find(&puzzle.position(setup).unwrap(), &Limits::default());
        found.unwrap().next().unwrap().unwrap()
    };
    assert_eq!(first("layer:any", "R U").to_string(), "U'");
    assert_eq!(first("layer:U|layer:F", "F R").goal(), Some("layer:F"));
    assert_eq!(first("group:R,U", "R U R F").to_string(), "F'");

    let pyraminx = any::Puzzle::named("pyraminx").unwrap().definition().unwrap();
    let reaches =
        |setup| pyraminx.goal("group:R,U").unwrap().is_reached(&pyraminx.position(setup).unwrap());
    assert!(reaches("R U R'") && !reaches("R u") && !reaches("L"));
}

#[test]
fn ease_with_slack_ranks_across_lengths() {
    let rules = Rules::<Cube>::default().moves("R,U,B").goal("solved:UF".parse().unwrap());
    let limits = Limits::default().slack(2).easiest_first();
    let found = find(small(), &rules.clone().ease("U2=9"), "U2", &limits);
    assert!(found.is_sorted_by_key(|each| each.effort()) && found[0].turns() > 1);
    assert_eq!(find(small(), &rules.ease("U2=9"), "U2", &limits.solutions(1)), found[..1]);
}
