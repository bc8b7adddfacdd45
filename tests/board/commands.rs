use std::{
    collections::HashSet,
    io::{BufRead, BufReader, Write},
    process::{Command, Stdio},
};

use serde_json::Value;

use crate::run;

#[test]
fn solve_takes_any_start_and_any_target() {
    assert_eq!(run(&["solve", "58764123"], "").1, "AB\n");
    assert_eq!(run(&["solve", "5 8 7 6\n4 1 2 3"], "").1, "AB\n");
    assert_eq!(run(&["solve", "12348765"], "").1, "\n");
    assert_eq!(run(&["solve", "12348765", "--from", "58764123"], "").1, "ABBB\n");
    let (status, _, errors) = run(&["solve", "12348765", "--from", "123"], "");
    assert_eq!(status, 1);
    assert!(errors.contains("--from"), "{errors}");
}

#[test]
fn a_batch_goes_on_after_a_bad_line() {
    let input = "58764123\n\n# a comment\n58764125\n87651234\n";
    let (status, output, _) = run(&["solve"], input);
    let lines: Vec<_> = output.lines().collect();
    assert_eq!((status, lines.len(), lines[0], lines[2]), (1, 3, "AB", "A"));
    assert!(lines[1].starts_with("error: line 4, column 8: tile 5"), "{output}");

    let output = run(&["solve", "--json"], input).1;
    let objects: Vec<Value> = output.lines().map(|line| line.parse().unwrap()).collect();
    assert_eq!((&objects[0]["solution"], &objects[0]["turns"]), (&"AB".into(), &2.into()));
    assert!(objects[0]["micros"].is_u64() && objects[1]["error"].is_string());
    assert_eq!((&objects[1]["line"], &objects[2]["line"]), (&4.into(), &5.into()));
}

#[test]
fn each_answer_comes_before_the_next_question() {
    for (command, question, answer) in
        [("solve", "58764123\n", "AB"), ("judge", "4\n5876\n4123\n", "2 AB")]
    {
        let mut child = Command::new(env!("CARGO_BIN_EXE_twistable"))
            .args(["board", command])
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
        for _ in 0..3 {
            child.stdin.as_ref().unwrap().write_all(question.as_bytes()).unwrap();
            assert_eq!(answers.next().unwrap().unwrap(), answer);
        }
        assert!(child.wait().unwrap().success());
    }
}

#[test]
fn scrambles_follow_their_seed_and_spread_over_all_boards() {
    let scramble = |count, seed| run(&["scramble", "-n", count, "--seed", seed], "").1;
    assert_eq!(scramble("5", "1"), scramble("5", "1"));
    assert_ne!(scramble("5", "1"), scramble("5", "2"));
    // As many uniform draws as there are boards hit 1 - 1/e of them: 25,487, give or take 63.
    let boards = scramble("40320", "3");
    let distinct = boards.lines().collect::<HashSet<_>>().len();
    assert!((25_200..25_800).contains(&distinct), "{distinct}");
    let (status, solutions, _) = run(&["solve"], boards);
    assert_eq!((status, solutions.lines().count()), (0, 40_320));
}
