//! Builders and waiters that a signal stops.

use std::{fs, os::unix::process::ExitStatusExt};

use crate::{
    BUILD, Folder, SOLVE,
    ctrl_c::{SIGINT, interrupt},
    next_remark,
    sharing::during_a_build,
};

#[test]
fn waiting_can_be_interrupted() {
    let folder = Folder::empty();
    during_a_build(&folder, || {
        let mut child = folder.spawn(BUILD);
        assert!(next_remark(&mut child).contains("waiting"));
        interrupt(&child);
        assert_eq!(child.wait().unwrap().signal(), Some(SIGINT));
    });
    assert_eq!(folder.names(), ["board.table"]);
}

#[test]
fn after_a_death_in_mid_write_the_next_run_finishes_the_job() {
    let (folder, complete) = (Folder::complete(), Folder::complete().names());
    fs::remove_file(folder.file(&complete[0])).unwrap();
    let finished = folder.identity(&complete[1]);

    // The system kills a process that writes past this limit.
    assert_eq!(folder.run_after("ulimit -c 0 && ulimit -f 4", BUILD).status, None);
    let partial = folder.names().into_iter().find(|name| name.ends_with(".partial")).unwrap();
    assert!(fs::metadata(folder.file(&partial)).unwrap().len() > 0);
    assert!(!folder.file(&complete[0]).exists());

    folder.run(SOLVE).expect_solution().expect_said("building 1 table (");
    assert_eq!((folder.identity(&complete[1]), folder.names()), (finished, complete));
}

#[test]
fn an_interrupted_build_leaves_only_whole_tables() {
    let folder = Folder::empty();
    let mut builder = folder.spawn(&["tables", "build", "megaminx"]);
    assert!(next_remark(&mut builder).contains("building"));
    interrupt(&builder);
    assert_eq!(builder.wait().unwrap().signal(), Some(SIGINT));
    assert!(folder.names().iter().all(|name| name.ends_with(".table")));
    folder.run(&["tables", "verify"]).expect_status(0);
}
