//! The nets and sheets of the named puzzles.

use twistable::{
    any::{Case, Puzzle, Row},
    view::Picture,
};

fn draw(name: &str, scramble: &str, moves: Option<&str>) -> Picture {
    let puzzle = Puzzle::named(name).unwrap();
    let moves = moves.map(|moves| puzzle.solution(moves).unwrap());
    puzzle.picture(&puzzle.position(scramble).unwrap(), moves.as_ref(), Some(scramble)).unwrap()
}

fn words(picture: &Picture) -> String {
    let svg = picture.svg();
    let lines = svg.lines().filter_map(|line| line.strip_suffix("</text>")?.split_once('>'));
    Vec::from_iter(lines.map(|(_, text)| text)).join(" ")
}

#[test]
fn every_net_shows_every_sticker_and_fits_a_terminal() {
    for name in Puzzle::names() {
        let picture = draw(name, "R U", None);
        let count = Puzzle::named(name).unwrap().solved().stickers().len();
        assert_eq!(picture.letters().matches(char::is_uppercase).count(), count, "{name}");
        let ansi = picture.ansi();
        let visible =
            String::from_iter(ansi.split('\x1b').filter_map(|it| Some(it.split_once('m')?.1)));
        for net in [visible, picture.letters()] {
            assert!(net.lines().all(|line| line.chars().count() <= 80), "{name}");
        }
        assert!(picture.svg().matches("<path").count() > count, "{name}");
    }
}

#[test]
fn a_small_cubes_net_is_the_usual_cross() {
    let expected = "      W G\n      W G\n\nO O   G Y   R R   W B\nO O   G Y   R R   W B\n\n      Y B\n      Y B\n";
    assert_eq!(draw("2x2x2", "R", None).letters(), expected);
}

#[test]
fn a_sheet_says_how_to_hold_the_puzzle_and_what_each_move_turns() {
    for (name, scramble, moves, expected) in [
        (
            "2x2x2",
            "R",
            "R'",
            "the green–red–yellow corner at the upper front right, and its green side on top",
        ),
        ("4x4x4", "Rw", "Rw'", "Rw turns the right face and the layer behind it."),
        ("7x7x7", "3Uw", "3Uw'", "3Uw turns the top face and the 2 layers behind it."),
        ("5x5x5", "x", "2R", "Hold it with green (U) on top, yellow (F) in front."),
        ("pyraminx", "b L", "L' b'", "b turns only the back tip."),
        ("skewb", "R", "R'", "R turns the half with the lower back right corner."),
        (
            "2x2x2",
            "111122223333444455556666",
            "U",
            "Hold it as it was given: U on top, F in front.",
        ),
    ] {
        let words = words(&draw(name, scramble, Some(moves)));
        assert!(words.contains(expected), "{words}");
    }
}

#[test]
fn a_picture_has_the_colours_that_stickers_name_or_that_a_scheme_gives() {
    let own = "KKKKRRRRGGGGYYYYOOOOBBBB";
    let letters = |picture: Picture| String::from_iter(picture.letters().split_whitespace());
    assert_eq!(letters(draw("2x2x2", own, None)), "KKKKOOGGRRBBOOGGRRBBYYYY");
    let schemed =
        draw("2x2x2", "", None).scheme("pink, red, green, yellow, orange, #0000ff").unwrap();
    assert_eq!(schemed.svg().matches("#0000ff").count(), 4);
    assert_eq!(letters(schemed), "KKKKOOGGRRBBOOGGRRBBYYYY");
    for (scheme, cause) in [("red,green", "has 2 colours"), ("<b>,r,g,y,o,b", "`<b>` is no colour")]
    {
        assert!(draw("2x2x2", "", None).scheme(scheme).unwrap_err().to_string().contains(cause));
    }
}

#[test]
fn twizzle_plays_a_named_puzzle() {
    let link = draw("skewb", "R U", Some("U' R'")).twizzle_link().unwrap();
    assert!(link.ends_with("?puzzle=skewb&setup-alg=R+U&alg=U%27+R%27"), "{link}");
}

#[test]
fn a_case_is_drawn_from_above_if_only_its_last_layer_is_unsolved() {
    let sheet = |name, case, goal: &str| {
        let puzzle = Puzzle::named(name).unwrap();
        let case = Case { name: String::new(), position: puzzle.position(case).unwrap() };
        let rows = [Row { case, algorithms: Ok(Vec::new()), own: None }];
        puzzle.algorithm_sheet("", Some(&puzzle.goal(goal).unwrap()), &rows).unwrap()
    };
    let swap = sheet("2x2x2", "R U R' U' R' F R2 U' R' U' R U R' F'", "solved");
    assert_eq!((swap.matches("<path").count(), swap.matches("class=\"arrow\"").count()), (14, 2));
    assert!(sheet("2x2x2", "R", "solved").contains("class=\"net\""));
    assert_eq!(sheet("pyraminx", "R", "EDGES").matches("#4a4f59").count(), 24);
}
