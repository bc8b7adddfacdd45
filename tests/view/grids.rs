//! Pictures of a puzzle from a definition.

use twistable::{
    Options,
    any::{Case, Finder, Puzzle, Row, Rules, Set},
    find::Limits,
    megaminx::Notation,
    puzzle::Definition,
    view::Picture,
};

/// `A` takes three pieces round and twists two of them. The two `DOTS` are alike.
fn toy(puzzle: &str, orbit: &str) -> Puzzle {
    let part = |pieces: &str, twists: &str, dots: &str| {
        let key = if pieces == "[0,1,2,3]" { "pieces" } else { "permutation" };
        let twist = if key == "pieces" { "orientation" } else { "orientationDelta" };
        format!(
            r#"{{{orbit:?}:{{"{key}":{pieces},"{twist}":{twists}}},
                "DOTS":{{"{key}":{dots},"{twist}":[0,0]}}}}"#
        )
    };
    let (solved, a) =
        (part("[0,1,2,3]", "[0,0,0,0]", "[0,0]"), part("[1,2,0,3]", "[1,2,0,0]", "[1,0]"));
    let text = format!(
        r#"{{"name":{puzzle:?},"defaultPattern":{solved},"moves":{{"A":{a}}},"orbits":[
            {{"orbitName":{orbit:?},"numPieces":4,"numOrientations":3}},
            {{"orbitName":"DOTS","numPieces":2,"numOrientations":1}}]}}"#
    );
    text.parse().unwrap()
}

fn draw(puzzle: &Puzzle, scramble: &str, moves: Option<&str>) -> Picture {
    let moves = moves.map(|moves| puzzle.solution(moves).unwrap());
    puzzle.picture(&puzzle.position(scramble).unwrap(), moves.as_ref(), None).unwrap()
}

fn marks(picture: &Picture) -> usize {
    let letters = picture.letters();
    let rows = letters.lines().filter(|line| line.starts_with("piece"));
    rows.map(|row| row.matches('*').count()).sum()
}

#[test]
fn each_place_has_its_piece_and_twist_and_is_marked_unless_solved() {
    let picture = draw(&toy("toy", "TIPS"), "A", None);
    let expected = "TIPS\nplace 0    1    2    3\npiece 1+1* 2+2* 0*   3\n\n\
                    DOTS\nplace 0    1\npiece 0    0\n\n";
    assert!(picture.letters().starts_with(expected), "{}", picture.letters());
    assert_eq!(picture.ansi().matches("\x1b[0m").count(), 3);
    assert!([">1+1*<", ">0*<", ">3<", ">TIPS<"].iter().all(|part| picture.svg().contains(part)));
    assert_eq!(picture.twizzle_link(), None);
}

#[test]
fn a_puzzle_that_may_be_held_any_way_is_marked_as_it_is_held() {
    let cube = Puzzle::open("definitions/2x2x2.tws").unwrap().any_orientation().unwrap();
    let marked = |scramble| marks(&draw(&cube, scramble, None));
    assert_eq!([marked("x y"), marked("x R")], [0, 4]);
    for name in Definition::names() {
        let text = Definition::open(name).unwrap().text().split_once('\n').unwrap().1.to_owned();
        let puzzle: Puzzle = text.parse().unwrap();
        let letters = puzzle.picture(&puzzle.solved(), None, None).unwrap().letters();
        assert!(
            letters.contains("piece") && letters.lines().all(|it| it.chars().count() <= 80),
            "{name}"
        );
    }
}

#[test]
fn a_sheet_numbers_the_moves_to_follow() {
    let cube = Puzzle::open("2x2x2").unwrap();
    let svg = draw(&cube, "R U2", Some("U2 R'")).note("mind the gap").svg();
    assert!([">U2<", ">R'<", ">Mind the gap.<"].iter().all(|part| svg.contains(part)), "{svg}");
}

#[test]
fn a_definitions_names_stay_text_in_every_form() {
    let puzzle = toy("</title></script><evil>", "<evil>&");
    let picture = draw(&puzzle, "A", Some("A'")).note("<evil>\x1b[2J");
    let scrambles = puzzle.scramble_sheet("", &[puzzle.solution("A'").unwrap()]).unwrap();

    let options = Options::default().tables_in_memory();
    let finder = Finder::open(options.table_size(32_000_000), &puzzle, &Rules::default());
    let case = Case { name: "<evil>".into(), position: puzzle.position("A").unwrap() };
    let found = finder.unwrap().find(&case.position, &Limits::default()).unwrap();
    let rows = [Row { case, algorithms: Ok(found.map(Result::unwrap).collect()), own: None }];
    let algorithms = puzzle.algorithm_sheet("", None, &rows).unwrap();
    assert!(algorithms.contains(">1+1*<") && algorithms.contains("A' <small>1 turn,"));

    for document in [picture.svg(), picture.html(), scrambles, algorithms] {
        assert!(document.contains("evil") && !document.contains("<evil"));
    }
    assert!(!picture.letters().contains('\x1b'));
}

#[test]
fn a_kilominxs_moves_have_the_names_of_its_notation() {
    let twizzle = Puzzle::open("kilominx").unwrap();
    let cstimer = twizzle.clone().with_notation(Notation::CsTimer).unwrap();
    let (position, moves) = (twizzle.position("DR'").unwrap(), twizzle.solution("DR").unwrap());
    assert!(cstimer.picture(&position, Some(&moves), None).unwrap().svg().contains(">DBR<"));
    assert!(cstimer.scramble_sheet("", &[moves]).unwrap().contains("<td>DBR</td>"));
}

#[test]
fn a_case_is_marked_only_where_its_goal_is_unmet() {
    let toy = toy("toy", "TIPS");
    // Both cases move three pieces, and twist two of them.
    let case = Set::new("A", None, &toy, &Rules::default()).unwrap().cases()[0].clone();
    let rows = [Row { case, algorithms: Ok(Vec::new()), own: None }];
    for (goal, marks) in [("solved", 3), ("TIPS:twists", 2), ("DOTS", 0)] {
        let page = toy.algorithm_sheet("", Some(&toy.goal(goal).unwrap()), &rows).unwrap();
        assert_eq!(page.matches("*</text>").count(), marks, "{goal}");
    }
}
