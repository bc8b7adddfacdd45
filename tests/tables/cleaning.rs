//! The tables of definitions and of the finder, which only the search that needs them can build.

use std::{
    fs::{self, File, FileTimes},
    time::{Duration, SystemTime},
};

use crate::Folder;

const POCKET: &[&str] = &["tables", "build", "2x2x2", "--moves", "R,U"];
const SKEWB: &[&str] = &["tables", "build", "puzzle", "skewb", "--moves", "R,U"];
const FINDER: &[&str] = &["tables", "build", "cube", "--moves", "R,U", "--table-size", "1M"];
const BOARD: &[&str] = &["tables", "build", "board"];

/// Runs a build, and returns the files that it added.
fn build(folder: &Folder, command: &[&str]) -> Vec<String> {
    let before = folder.names();
    folder.run(command).expect_status(0);
    let added = Vec::from_iter(folder.names().into_iter().filter(|name| !before.contains(name)));
    assert!(!added.is_empty(), "{command:?}");
    added
}

fn age(folder: &Folder, days: u64) {
    let then = SystemTime::now() - Duration::from_secs(days * 24 * 60 * 60);
    for name in folder.names() {
        let file = File::options().write(true).open(folder.file(&name)).unwrap();
        file.set_times(FileTimes::new().set_accessed(then).set_modified(then)).unwrap();
    }
}

#[test]
fn a_repair_says_what_it_removed_and_when_that_comes_back() {
    for command in [POCKET, FINDER] {
        let folder = Folder::empty();
        let name = build(&folder, command).remove(0);
        let sound = fs::read(folder.file(&name)).unwrap();
        let mut damaged = sound.clone();
        *damaged.last_mut().unwrap() ^= 1;
        fs::write(folder.file(&name), damaged).unwrap();

        folder.run(&["tables", "verify"]).expect_status(3).expect_said("--repair` removes it");
        let repaired = folder.run(&["tables", "verify", "--repair"]);
        repaired.expect_status(0).expect_said("removed").expect_said(&name);
        repaired.expect_said("The next search that needs it builds it again");
        assert_eq!(build(&folder, command), std::slice::from_ref(&name));
        assert!(fs::read(folder.file(&name)).unwrap() == sound);
    }
}

#[test]
fn tables_that_no_search_has_opened_for_a_month_are_unused() {
    let folder = Folder::empty();
    let kept = [build(&folder, BOARD), build(&folder, POCKET)].concat();
    build(&folder, SKEWB);
    build(&folder, FINDER);
    let all = folder.names();
    age(&folder, 29);
    folder.run(&["tables", "clean", "--unused"]).expect_status(0);
    assert_eq!(folder.names(), all);

    age(&folder, 31);
    folder.run(&["tables", "verify"]).expect_status(0);
    folder.run(&["tables", "clean", "--unused", "--days", "40"]).expect_status(0);
    assert_eq!(folder.names(), all);
    folder.run(POCKET).expect_status(0);
    folder.run(&["tables", "clean", "--unused"]).expect_status(0);
    assert_eq!(folder.names(), kept);
}

#[test]
fn one_puzzle_s_tables_are_removed_alone() {
    let folder = Folder::empty();
    let source = tempfile::tempdir().unwrap();
    let file = source.path().join("ring.tws");
    let path = file.to_str().unwrap();
    let define = |name: &str, turn: &str| {
        let moves = format!("Move A\nP\n{turn}\nEnd\nMove B\nP\n2 1 3 4 5 6\nEnd\n");
        let text = format!("Name {name}\nSet P 6 1\nSolved\nP\n1 2 3 4 5 6\nEnd\n{moves}");
        fs::write(&file, text).unwrap();
        build(&folder, &["tables", "build", path])
    };
    let owners = [
        ("gone", define("Gone", "2 3 4 5 6 1")),
        (path, [define("Ring", "2 3 4 5 6 1"), define("Ring", "1 3 4 5 6 2")].concat()),
        ("2x2x2", build(&folder, POCKET)),
        ("3x3x3", build(&folder, FINDER)),
        ("board", build(&folder, BOARD)),
    ];
    folder.run(&["tables", "clean", "megamix"]).expect_status(2).expect_said("megamix");
    for (owner, files) in owners {
        let mut left = folder.names();
        left.retain(|name| !files.contains(name));
        folder.run(&["tables", "clean", owner]).expect_status(0);
        assert_eq!(folder.names(), left, "{owner}");
    }
}
