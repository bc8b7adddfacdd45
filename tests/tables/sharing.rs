//! Processes that meet in one folder, or die in it.

use std::{
    io::{BufRead, BufReader, Write},
    sync::{Arc, Barrier},
    thread,
};

use twistable::{
    Options,
    table::{Event, Progress, Store},
};

use crate::{Ended, Folder, SCRAMBLE, SOLVE, next_remark, solves};

/// Runs `meanwhile` while a build of the board's table holds the folder.
pub fn during_a_build<T>(folder: &Folder, meanwhile: impl FnOnce() -> T) -> T {
    let (pause, options) = (Arc::new(Barrier::new(2)), Options::default().tables(folder.path()));
    let inside = Arc::clone(&pause);
    let options = options.progress(Progress::new(move |event| {
        if let Event::Starting { .. } = event {
            inside.wait();
            inside.wait();
        }
    }));
    let build = thread::spawn(move || Store::new(&options)?.build_board());
    pause.wait();
    let result = meanwhile();
    pause.wait();
    build.join().unwrap().unwrap();
    result
}

#[test]
fn of_several_processes_one_builds_and_the_others_say_that_they_wait() {
    let folder = Folder::empty();
    let children = during_a_build(&folder, || {
        [(); 4].map(|()| folder.spawn(SOLVE)).map(|mut child| {
            assert!(next_remark(&mut child).contains("waiting for another process"));
            child
        })
    });
    let ended = children.map(Ended::from);
    let builders = ended.iter().filter(|ended| ended.expect_solution().errors.contains("building"));
    assert_eq!(builders.count(), 1);
    assert_eq!(folder.names()[1..], Folder::complete().names());
}

#[test]
fn a_killed_builder_frees_those_who_wait_for_it() {
    let folder = Folder::empty();
    let mut builder = folder.spawn(&["tables", "build", "cube"]);
    assert!(next_remark(&mut builder).contains("building"));
    let mut waiter = folder.spawn(SOLVE);
    let remark = next_remark(&mut waiter);
    builder.kill().unwrap();
    assert_eq!(Ended::from(builder).status, cfg!(windows).then_some(1));
    assert!(remark.contains("waiting"), "{remark}");
    Ended::from(waiter).expect_solution();
    assert!(folder.names().iter().all(|name| name.ends_with(".table")));
    folder.run(&["tables", "verify"]).expect_status(0);
}

#[test]
fn cleaning_is_safe_while_another_process_solves() {
    let folder = Folder::complete();
    let mut solver = folder.spawn(&SOLVE[..4]);
    let mut answers = BufReader::new(solver.stdout.take().unwrap()).lines();
    for _ in 0..3 {
        writeln!(solver.stdin.as_ref().unwrap(), "{SCRAMBLE}").unwrap();
        assert!(solves(SCRAMBLE, &answers.next().unwrap().unwrap()));
        folder.run(&["tables", "clean"]).expect_status(0);
        // Windows keeps a mapped file, under another name, until its last user has gone.
        assert!(folder.names().iter().all(|name| cfg!(windows) && name.ends_with(".partial")));
    }
    Ended::from(solver).expect_status(0);
    folder.run(&["tables", "clean"]).expect_status(0);
    assert_eq!(folder.names(), [""; 0]);
}

#[test]
fn cleaning_waits_for_a_build() {
    let folder = Folder::empty();
    let cleaner = during_a_build(&folder, || {
        let mut cleaner = folder.spawn(&["tables", "clean"]);
        assert!(next_remark(&mut cleaner).contains("waiting"));
        cleaner
    });
    assert!(Ended::from(cleaner).expect_status(0).output.contains("removed 1 table"));
}
