//! The `tables` command on a sound folder.

use std::{env, fs, process::Command};

use crate::{BUILD, Folder, PROGRAM, SOLVE};

#[test]
fn the_folder_is_the_flag_or_the_variable_or_the_cache() {
    let path = |variable: &str, flag: &[&str]| {
        let mut command = Command::new(PROGRAM);
        command.env("XDG_CACHE_HOME", "/cache").env("TWISTABLE_TABLES", variable);
        String::from_utf8(command.args(["tables", "path"]).args(flag).output().unwrap().stdout)
            .unwrap()
    };
    assert_eq!(path("/variable", &["--tables", "/flag"]), "/flag\n");
    assert_eq!(path("/variable", &[]), "/variable\n");
    if cfg!(windows) {
        assert_eq!(path("", &[]), format!("{}\\twistable\n", env::var("LOCALAPPDATA").unwrap()));
    } else {
        assert_eq!(path("", &[]), "/cache/twistable\n");
    }
}

#[test]
fn a_missing_table_is_built_on_first_use_after_saying_its_size() {
    let folder = Folder::empty();
    let first = folder.run(SOLVE);
    first.expect_solution().expect_said("note: building").expect_said("B) in");
    let second = folder.run(SOLVE);
    assert_eq!((second.output, second.errors.as_str()), (first.output, ""));

    let listed = folder.run(&["tables", "list"]).output;
    let files = listed.lines().map(|line| format!("{}.table", line.split(' ').next().unwrap()));
    let mut files = Vec::from_iter(files);
    files.sort();
    assert_eq!(files, folder.names());
    assert!(folder.run(BUILD).expect_status(0).errors.is_empty());
}

#[test]
fn what_needs_no_table_creates_no_folder() {
    let folder = Folder::empty();
    let missing = folder.file("missing");
    let commands: [&[&str]; 6] = [
        &["tables", "list"],
        &["tables", "clean"],
        &["tables", "clean", "--unused"],
        &["tables", "build", "megaminx", "--effort", "instant"],
        &["megaminx", "solve", "--effort", "instant", "R U"],
        &["board", "solve", "58764123"],
    ];
    for command in commands {
        folder.run(&[command, &["--tables", missing.to_str().unwrap()]].concat()).expect_status(0);
        assert!(!missing.exists(), "{command:?}");
    }
}

#[test]
fn verify_fails_on_a_folder_that_is_not_there() {
    let folder = Folder::empty();
    fs::write(folder.file("a-file"), "").unwrap();
    for name in ["missing", "a-file"] {
        let path = folder.file(name);
        for verify in [&["tables", "verify"][..], &["tables", "verify", "--repair"]] {
            let ended = folder.run(&[verify, &["--tables", path.to_str().unwrap()]].concat());
            ended.expect_status(3).expect_said(name);
        }
    }
    assert_eq!(folder.names(), ["a-file"]);
}

#[test]
fn another_version_s_tables_are_pointed_out_by_a_build_and_cleaned_alone() {
    let folder = Folder::complete();
    let names = folder.names();
    // A sound table under a name that is no longer in use, and one in another format.
    let mut retired = fs::read(folder.file(&names[0])).unwrap();
    let old_name = names[0].replacen("cube", "once", 1);
    retired[21..25].copy_from_slice(b"once");
    let seal = xxhash_rust::xxh3::xxh3_64(&retired[..4088]);
    retired[4088..4096].copy_from_slice(&seal.to_le_bytes());
    fs::write(folder.file(&old_name), &retired).unwrap();
    retired[16] += 1;
    fs::write(folder.file("other-format.table"), retired).unwrap();
    assert_eq!(folder.run(SOLVE).expect_solution().errors, "");

    let built = folder.run(&["tables", "build", "board"]);
    built.expect_said("does not use 2 tables").expect_said("tables clean --unused");
    assert!(folder.file(&old_name).exists());
    let cleaned = folder.run(&["tables", "clean", "--unused"]);
    assert!(cleaned.expect_status(0).output.contains("removed 2 tables"));
    assert_eq!(folder.names()[0], "board.table");
    assert_eq!(folder.names()[1..], names);
}

#[test]
fn clean_removes_only_our_own_files() {
    let folder = Folder::complete();
    let names = folder.names();
    let theirs =
        ["backup.table", "cube-notes.txt", "dinner.table", "manifest", "my.lock", "my.partial"];
    for name in theirs.iter().chain(&["twistable.lock", "twistable.partial"]) {
        fs::write(folder.file(name), "some text").unwrap();
    }
    fs::copy(folder.file(&names[0]), folder.file("backup.table")).unwrap();
    fs::write(folder.file(&names[1]), "ruined, and still ours").unwrap();
    let mut other_version = fs::read(folder.file(&names[0])).unwrap();
    other_version[16] += 1;
    fs::write(folder.file("cube-from-the-future.table"), other_version).unwrap();

    folder.run(&["tables", "clean"]).expect_status(0);
    assert_eq!(folder.names(), theirs);
}

#[test]
fn tables_are_the_same_with_any_number_of_threads() {
    let folder = Folder::empty();
    folder.run(&[BUILD, &["--threads", "3"]].concat()).expect_status(0);
    let manifest = |folder: Folder| folder.run(&["tables", "manifest"]).output;
    assert_eq!(manifest(folder), manifest(Folder::complete()));
}
