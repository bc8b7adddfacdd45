//! A folder that several hosts share, where a lock is missing or holds on one host only.

use std::{
    fs::{self, File},
    time::{Duration, SystemTime},
};

use crate::{Folder, SOLVE};

/// The other host gets past the lock by removing its file, which only Unix is sure to allow.
#[test]
#[cfg(unix)]
fn a_builder_leaves_alone_a_table_that_another_host_has_put_in_place() {
    use std::{
        sync::{Arc, Barrier},
        thread,
    };

    use twistable::{
        Options,
        table::{Event, Progress, Store},
    };

    let (folder, pause) = (Folder::empty(), Arc::new(Barrier::new(2)));
    let inside = Arc::clone(&pause);
    let options = Options::default().tables(folder.path()).progress(Progress::new(move |event| {
        if let Event::Starting { .. } = event {
            inside.wait();
            inside.wait();
        }
    }));
    let build = thread::spawn(move || Store::new(&options)?.build_board());
    pause.wait();
    // Without its file, the lock keeps nobody out.
    fs::remove_file(folder.file("twistable.lock")).unwrap();
    let other = folder.run(&["tables", "build", "board"]);
    let published = folder.identity("board.table");
    pause.wait();
    other.expect_status(0);
    build.join().unwrap().unwrap();
    assert_eq!(folder.identity("board.table"), published);
    assert_eq!(folder.names(), ["board.table"]);
}

#[test]
fn a_partial_file_goes_only_when_it_is_of_no_use() {
    let folder = Folder::complete();
    let names = folder.names();
    fs::remove_file(folder.file(&names[0])).unwrap();
    let partial = |table: &str| format!("twistable.{table}.0123456789abcdef.partial");
    let (live, old) = (partial("board"), partial("other"));
    let overtaken = partial(names[0].strip_suffix(".table").unwrap());
    let theirs = "twistable.my.notes.partial";
    for name in [&*live, &*overtaken, "twistable.partial"] {
        fs::write(folder.file(name), "half").unwrap();
    }
    for name in [&*old, theirs] {
        let yesterday = SystemTime::now() - Duration::from_secs(24 * 3600);
        File::create(folder.file(name)).unwrap().set_modified(yesterday).unwrap();
    }
    folder.run(SOLVE).expect_solution();
    assert_eq!(folder.names()[names.len()..], [&*live, theirs]);
    folder.run(&["tables", "clean"]).expect_status(0);
    assert_eq!(folder.names(), [theirs]);
}

/// The system's calls are replaced by way of the C compiler, which Rust needs for linking anyway.
#[cfg(all(target_os = "linux", target_env = "gnu"))]
mod simulated {
    use std::process::Command;

    use crate::{Ended, Folder, PROGRAM};

    #[test]
    fn builders_all_succeed_whatever_the_lock_does() {
        let missing = ["ENOLCK", "ENOSYS", "EOPNOTSUPP"].map(|code| format!("errno = {code}, -1"));
        for outcome in missing.iter().map(String::as_str).chain(["0"]) {
            let (tools, folder) = (Folder::empty(), Folder::empty());
            let source =
                format!("#include <errno.h>\nint flock(int f, int o) {{ return {outcome}; }}");
            std::fs::write(tools.file("flock.c"), source).unwrap();
            let mut compiler = Command::new("cc");
            compiler.args(["-shared", "-fPIC", "flock.c", "-o", "flock.so"]);
            assert!(compiler.current_dir(tools.path()).status().unwrap().success());

            let start = |args: &[&str]| {
                folder.start(
                    Command::new(PROGRAM).env("LD_PRELOAD", tools.file("flock.so")).args(args),
                )
            };
            for builder in [(); 12].map(|()| start(&["tables", "build", "board"])) {
                Ended::from(builder).expect_status(0);
            }
            assert_eq!(folder.names(), ["board.table"], "{outcome}");
            folder.run(&["tables", "verify"]).expect_status(0);

            let answers = tools.file("answers");
            let solve = ["board", "solve", "58764123", "-o", answers.to_str().unwrap()];
            Ended::from(start(&solve)).expect_status(0);
            Ended::from(start(&["tables", "clean"])).expect_status(0);
            assert_eq!(folder.names(), [""; 0]);
        }
    }
}
