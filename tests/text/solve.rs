//! The flags of `solve` and `scramble`.

use serde_json::Value;
use twistable::megaminx::{self, Notation, cayleypy};

use crate::{
    dialect,
    model::{Model, wca},
    program::{CUBE, MEGAMINX, assert_says, run},
};

#[test]
fn each_position_gets_one_line_and_a_refusal_stops_nothing() {
    let run = run(&MEGAMINX, &[], format!("{}\n\nR Q\nU U'\nF2\n", wca(1)));
    let [first, refused, solved, last] = run.lines()[..] else { panic!("{run:?}") };
    assert!(Model::megaminx().after(&wca(1)).after(first).is_solved());
    assert!(Model::megaminx().after("F2").after(last).is_solved());
    assert!(refused.starts_with("error: line 3, column 3: `Q`"));
    assert_eq!((solved, run.status), ("", 1));
    assert_says(&run.err, &["  R Q\n    ^\n", "solved 3 of 4", "turns"]);
}

#[test]
fn json_has_one_object_for_each_position() {
    let run = run(&CUBE, &["--json", "--solutions", "2"], "# cubes\nR2 U\nQ\n");
    let objects: Vec<Value> = run.out.lines().map(|line| line.parse().unwrap()).collect();
    let [solved, refused] = &objects[..] else { panic!("{run:?}") };
    assert_eq!(
        [&solved["line"], &solved["turns"], &solved["steps"], &refused["line"]],
        [2, 2, 3, 3]
    );
    assert_eq!([&solved["solution"], &solved["solutions"][0]], ["U' R2"; 2]);
    assert!(solved["micros"].is_u64());
    assert_says(&refused["error"], &["line 3, column 1"]);
}

#[test]
fn an_argument_is_a_position_whatever_it_starts_with() {
    let same = |more: &[&str], input: &str| {
        assert_eq!(run(&MEGAMINX, more, "").answer(), run(&MEGAMINX, &[], input).answer());
    };
    same(&["-- ++ U"], "R-- D-- R++ D++ U");
    same(&["-+"], "R-- D++");
    same(&[""], "U U'");
    let stickers = Model::megaminx().after("R U").stickers("ABCDEFGHIJKL");
    let faces: Vec<&str> = (0..12).map(|face| &stickers[face * 11..][..11]).collect();
    same(&[&faces.join("\n")], "R U");
}

#[test]
fn an_argument_that_is_wrapped_over_lines_is_one_position() {
    let scramble = wca(1);
    let (start, end) = scramble.split_at(scramble[..80].rfind(' ').unwrap());
    for (command, whole, wrapped) in
        [(MEGAMINX, &*scramble, &*format!("{start}\n{end}")), (CUBE, "R U F D", "R U\r\nF D")]
    {
        let read = run(&command, &[wrapped], "");
        assert_says(&read.err, &["one position"]);
        assert_eq!(read.answer(), run(&command, &[whole], "").answer());
    }
    assert_eq!(run(&CUBE, &["1. R U\n2. F"], "").answer(), "U' R'\nF'\n");
    assert_says(run(&MEGAMINX, &["+- ++ -- +- ++ U"], "").err, &["1 of the usual 7 rows"]);
}

#[test]
fn wrong_usage_exits_with_2() {
    for more in [
        &["--bogus"][..],
        &["R", "--time", "soon"],
        &["R", "--time", "0s"],
        &["R", "--threads", "0"],
        &["R", "--solutions", "0"],
        &["R", "--colors", "7"],
        &["R", "-i", "-"],
        &["R", "--format", "cayleypy", "--notation", "cstimer"],
    ] {
        let run = run(&MEGAMINX, more, "");
        assert_eq!((run.status, &*run.out), (2, ""), "{more:?}");
    }
}

#[test]
fn a_target_is_reached_or_refused_by_name() {
    let solution = run(&MEGAMINX, &[&wca(1), "--to", "[R, U]"], "").answer();
    let reached: megaminx::Position = format!("{} {solution}", wca(1)).parse().unwrap();
    assert_eq!(Ok(reached), "[R, U]".parse());
    let refused = run(&CUBE, &["R", "--to", "U Q"], "");
    assert_eq!(refused.status, 1);
    assert_says(refused.err, &["--to, line 1, column 3"]);
}

#[test]
fn several_solutions_share_a_line() {
    let scramble = "R U2 F' L D B2 R' U F2 D' L2 B U'";
    let line = run(&CUBE, &[scramble, "--solutions", "3"], "").answer();
    assert_eq!(line.split(" | ").count(), 3);
    assert!(line.split(" | ").all(|moves| Model::cube().after(scramble).after(moves).is_solved()));
}

const OPTIMAL: [&str; 5] = ["cube", "solve", "--optimal", "--table-size", "30M"];

#[test]
fn only_the_optimal_search_lists_all_solutions() {
    let checkerboard = ["M2 E2 S2", "--solutions", "all"];
    let line = run(&OPTIMAL, &checkerboard, "").answer();
    assert_eq!(Vec::from_iter(line.split(" | ").map(|moves| moves.split(' ').count())), [6; 6]);
    assert_eq!(run(&CUBE, &checkerboard, "").status, 2);
}

#[test]
fn an_optimal_search_that_runs_out_of_time_tells_its_lower_bound() {
    let superflip = "U R2 F B R B2 R U2 L B2 R U' D' R2 F R' L B2 U2 F2";
    let run = run(&OPTIMAL, &[superflip, "--json", "--time", "20ms"], "");
    let answer: Value = run.out.parse().unwrap();
    assert_eq!((run.status, &answer["optimal"]), (0, &false.into()));
    assert_says(&run.err, &[&format!("none is shorter than {}", answer["lower_bound"])]);
}

#[test]
fn an_axial_metric_groups_the_pairs_in_json() {
    let run = run(&CUBE, &["F R L' U2", "--json", "--metric", "axial-step"], "");
    let answer: Value = run.out.parse().unwrap();
    assert_eq!(answer["groups"], serde_json::json!([["U2"], ["R'", "L"], ["F'"]]));
    assert_eq!(answer["length"], 4);
}

#[test]
fn a_limit_that_cannot_be_met_is_that_position_s_refusal() {
    let run = run(&CUBE, &["--max-length", "2"], "R U F\nR\n");
    assert_eq!((run.status, run.lines()[1]), (1, "R'"));
    assert_says(run.lines()[0], &["error: line 1", "impossible"]);
}

#[test]
fn six_colours_answer_what_is_seen() {
    let six = Model::megaminx().after(&wca(2)).six_colours();
    let solution = run(&MEGAMINX, &[&wca(2), "--colors", "6"], "").answer();
    assert_eq!(run(&MEGAMINX, &[&six.stickers("wgpybr")], "").answer(), solution);
    assert_eq!(run(&MEGAMINX, &[&six.stickers("wgpybr"), "--colors", "12"], "").status, 1);
    assert!(six.after(&solution).is_solved());
}

/// The competition's `U`, as cycles of labels: each spot takes the label of the next.
const CAYLEYPY_U: [[usize; 5]; 5] = [
    [0, 3, 18, 21, 6],
    [1, 4, 19, 22, 7],
    [2, 5, 20, 23, 8],
    [60, 62, 74, 72, 76],
    [61, 63, 75, 73, 77],
];

#[test]
fn the_cayleypy_format_answers_each_row_under_its_id() {
    let row = |id: u32, cycles: &[&[usize]]| {
        let mut labels: Vec<usize> = (0..120).collect();
        cycles
            .iter()
            .flat_map(|cycle| cycle.windows(2))
            .for_each(|pair| labels.swap(pair[0], pair[1]));
        format!("{id},\"{}\"\n", labels.iter().map(usize::to_string).collect::<Vec<_>>().join(","))
    };
    let turned = row(7, &CAYLEYPY_U.each_ref().map(|cycle| &cycle[..]));
    let rows = [row(0, &[]), turned, row(8, &[&[60, 61]]), row(9, &[&[0, 3]]), "10,\"1,2\"".into()];
    let input = format!("initial_state_id,initial_state\n{}\nx,1", rows.concat());
    let limited = run(&MEGAMINX, &["--format", "cayleypy", "--max-length", "0"], &input);
    let json = run(&MEGAMINX, &["--format", "cayleypy", "--json"], &input);
    let run = run(&MEGAMINX, &["--format", "cayleypy"], input);
    let [header, solved, turned, flipped, foreign, short, nameless] = run.lines()[..] else {
        panic!("{run:?}")
    };
    assert_eq!([header, solved], ["initial_state_id,path", "0,"]);
    let path = turned.strip_prefix("7,").unwrap();
    assert!(dialect(Notation::CayleyPy).position(&format!("U.{path}")).unwrap().is_solved());
    assert_eq!(([flipped, foreign, short, nameless], run.status), (["8,", "9,", "10,", ","], 1));
    let reasons = Vec::from_iter(run.err.lines().filter(|line| line.starts_with("error: ")));
    assert_says(reasons[0], &["error: line 4", "flipped"]);
    assert_says(reasons[1], &["error: line 5", "another piece"]);
    assert_says(reasons[2], &["error: line 6", "2 labels"]);
    assert_says(reasons[3], &["error: line 7", "id"]);
    assert_eq!(limited.lines()[1..4], ["0,", "7,", "8,"]);
    assert_says(limited.err, &["error: line 3", "gave up"]);
    let refused: Value = json.lines()[2].parse().unwrap();
    assert_eq!([&refused["line"], &refused["id"]], [4, 8]);
    assert_says(cayleypy::read_row("\"0,1,2\",7").unwrap_err(), &["first column"]);
    assert_eq!(cayleypy::read_row("Initial State Id;Initial State"), Ok(None));
}

#[test]
fn face_letters_that_may_be_facelets_get_a_note() {
    let solved = "URFDLB".chars().flat_map(|face| [face; 9]).collect::<String>();
    let spaced = |text: &str| text.chars().flat_map(|letter| [letter, ' ']).collect::<String>();
    let notes = |input: &str| run(&CUBE, &[], input).err.matches("read as moves").count();
    assert_eq!(notes("UUUUUUUUU\nRRRRRRRRR\n"), 1);
    assert_eq!(notes(&spaced(&solved.replacen('R', "U", 1))), 1);
    assert_eq!(notes(&spaced(&solved[1..])), 1);
    assert_eq!(notes(&format!("{solved}\n{}\nR U F\n", spaced(&solved))), 0);
}

#[test]
fn a_megaminx_given_to_the_cube_is_pointed_out() {
    let notes = |input: &str| run(&CUBE, &[], input).err.matches("megaminx").count();
    assert_eq!(notes("R FL2' U\nDBR U\n"), 1);
    assert_eq!(notes("FRUR'U'F'\nFR\nR U # FL\nRU RU\n"), 0);
    assert_says(run(&CUBE, &["R++ D-- U"], "").out, &["error: ", "column 2", "megaminx"]);
}

#[test]
fn a_slip_on_the_command_line_is_named() {
    for (words, advice) in [
        (&["cube", "solve", "--verbose", "R U"][..], "'--verbose'"),
        (&["cube", "solve", "-i", "in", "-x", "out"], "'-x'"),
        (&["cube", "solve", "R U", "--resume"], "--output"),
        (&["megaminx", "solve", "--efort", "fast", "R U"], "'--effort'"),
        (&["megaminx", "solve", "-+ ++ U", "--effort", "most"], "'most'"),
        (&["cube", "solve", "R", "U"], "in quotes"),
        (&["solve", "R U"], "twistable megaminx solve"),
    ] {
        let run = run(words, &[], "");
        assert_eq!(run.status, 2, "{words:?}");
        assert_says(run.err, &[advice]);
    }
    assert_says(run(&MEGAMINX, &["R", "--time", "1s"], "").err, &["note: ", "does not search"]);
}
