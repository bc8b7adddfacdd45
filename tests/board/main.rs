//! The magic board, against a separate and simple search.

#![cfg(feature = "cli")]

mod commands;
mod judges;
mod library;

use std::collections::HashSet;

/// A board's text after an operation, from the same text before it.
type Rule = fn([char; 8]) -> [char; 8];

const USUAL: [Rule; 3] = [
    |[a, b, c, d, e, f, g, h]| [e, f, g, h, a, b, c, d],
    |[a, b, c, d, e, f, g, h]| [d, a, b, c, h, e, f, g],
    |[a, b, c, d, e, f, g, h]| [a, f, b, d, e, g, c, h],
];

/// Every board with its first shortest solution, nearest first.
fn all_answers(start: &str, rules: [Rule; 3]) -> Vec<(String, String)> {
    let mut answers = vec![(start.to_owned(), String::new())];
    let mut seen = HashSet::from([start.to_owned()]);
    let mut next = 0;
    while let Some((board, path)) = answers.get(next).cloned() {
        for (rule, letter) in rules.iter().zip(['A', 'B', 'C']) {
            let after = String::from_iter(rule(Vec::from_iter(board.chars()).try_into().unwrap()));
            if seen.insert(after.clone()) {
                answers.push((after, format!("{path}{letter}")));
            }
        }
        next += 1;
    }
    answers
}

/// The exit status, standard output and standard error of `twistable board`.
fn run(args: &[&str], input: impl Into<Vec<u8>>) -> (i32, String, String) {
    let mut command = assert_cmd::Command::new(env!("CARGO_BIN_EXE_twistable"));
    let output = command.arg("board").args(args).write_stdin(input).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}
