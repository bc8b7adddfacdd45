//! Ctrl-C.

use std::{
    fs,
    io::{BufRead, BufReader, Write},
    os::unix::process::ExitStatusExt,
    process::{Command, Stdio},
    thread,
    time::Duration,
};

use crate::{
    ctrl_c::{SIGINT, interrupt},
    model::{Model, wca},
    program::{MEGAMINX, PROGRAM, assert_says},
    streams::start,
};

/// No search proves its answer to this soon.
const SCRAMBLE: &str = "R U2 F' L D B2 R' U F2 D' L2 B U' R2 F D2 L' B' U R";
const ENDLESS: [&str; 8] =
    ["cube", "solve", "--effort", "instant", "--threads", "1", "--time", "1h"];

/// Nothing outside shows that the next search has begun.
fn let_it_search() {
    thread::sleep(Duration::from_secs(3));
}

#[test]
fn it_ends_a_wait_for_input() {
    let (mut child, mut input, mut output) = start(&MEGAMINX);
    writeln!(input, "U U'").unwrap();
    assert_eq!(output.next().unwrap().unwrap(), "");
    interrupt(&child);
    assert_eq!(child.wait().unwrap().signal(), Some(SIGINT));
}

#[test]
fn it_prints_the_best_found() {
    let (mut child, mut input, mut output) =
        start(&["megaminx", "solve", "--table-size", "32M", "--time", "1h"]);
    // Its answer shows that the tables are open, so that the signal meets the search.
    writeln!(input, "U U'").unwrap();
    assert_eq!(output.next().unwrap().unwrap(), "");
    writeln!(input, "{}", wca(1)).unwrap();
    drop(input);
    let_it_search();
    interrupt(&child);
    let best = output.next().unwrap().unwrap();
    assert!(Model::megaminx().after(&wca(1)).after(&best).is_solved());
    assert!(child.wait().unwrap().success());
}

#[test]
fn with_positions_left_the_program_prints_what_it_has_and_dies_of_the_signal() {
    // Times too long for the clock must search on as well, and not end as if there were none.
    for time in ["1h", "10000000000000000000", "1e300h"] {
        let (mut child, mut input, mut output) = start(&[&ENDLESS[..7], &[time]].concat());
        write!(input, "U U'\n{SCRAMBLE}\nR\n").unwrap();
        drop(input);
        assert_eq!(output.next().unwrap().unwrap(), "");
        let_it_search();
        interrupt(&child);
        let rest = Vec::from_iter(output.map(Result::unwrap));
        let [best] = &rest[..] else { panic!("--time {time}: {rest:?}") };
        assert!(Model::cube().after(SCRAMBLE).after(best).is_solved());
        assert_eq!(child.wait().unwrap().signal(), Some(SIGINT));
    }
}

#[test]
fn a_row_that_it_cuts_short_stays_out_of_the_file() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("answers");
    let (child, mut input, _) = start(&[&ENDLESS[..], &["-o", path.to_str().unwrap()]].concat());
    write!(input, "U U'\n{SCRAMBLE}\n").unwrap();
    drop(input);
    while fs::read(&path).unwrap_or_default().is_empty() {
        thread::sleep(Duration::from_millis(10));
    }
    let_it_search();
    interrupt(&child);
    let ended = child.wait_with_output().unwrap();
    assert_eq!(ended.status.signal(), Some(SIGINT));
    assert_eq!(fs::read_to_string(&path).unwrap(), "\n");
    let said = String::from_utf8(ended.stderr).unwrap();
    assert_says(&said, &["line 2", "--resume"]);
    let best = said.lines().find_map(|line| line.split_once("so far: ")).unwrap().1;
    assert!(Model::cube().after(SCRAMBLE).after(best).is_solved());
}

#[test]
fn an_ignored_signal_stays_ignored() {
    let mut shell = Command::new("sh");
    shell.args(["-c", "trap '' INT && exec \"$0\" \"$@\"", PROGRAM]).args(MEGAMINX);
    let mut child = shell.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let mut output = BufReader::new(child.stdout.take().unwrap()).lines();
    for _ in 0..3 {
        writeln!(child.stdin.as_ref().unwrap(), "U U'").unwrap();
        assert_eq!(output.next().unwrap().unwrap(), "");
        interrupt(&child);
    }
    assert!(child.wait().unwrap().success());
}
