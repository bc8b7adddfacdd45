//! Folders that cannot be written, and machines that are too small.

use std::{
    fs::{self, Permissions},
    os::unix::{
        fs::{MetadataExt, PermissionsExt},
        process::CommandExt,
    },
    path::Path,
    process::Command,
};

use crate::{BUILD, Ended, Folder, PROGRAM, SOLVE};

const NOBODY: u32 = 65534;

fn set_mode(path: impl AsRef<Path>, mode: u32) {
    fs::set_permissions(path, Permissions::from_mode(mode)).unwrap();
}

/// Runs with the folder in this mode. Root ignores modes, so it hands the run to another user.
fn run_with_mode(folder: &Folder, mode: u32, args: &[&str]) -> Ended {
    let (home, mut command) = (tempfile::tempdir().unwrap(), Command::new(PROGRAM));
    if fs::metadata(&home).unwrap().uid() == 0 {
        // That user may have no way into the build folder.
        let copy = home.path().join("twistable");
        assert!(Command::new("cp").arg(PROGRAM).arg(&copy).status().unwrap().success());
        set_mode(&home, 0o755);
        set_mode(&copy, 0o755);
        command = Command::new(copy);
        command.uid(NOBODY).gid(NOBODY).current_dir(&home);
    }
    set_mode(folder.path(), mode);
    let ended = Ended::from(folder.start(command.args(args)));
    set_mode(folder.path(), 0o700);
    ended
}

#[test]
fn complete_tables_of_another_user_in_a_read_only_folder_just_work() {
    let folder = Folder::empty();
    folder.run_after("umask 022", BUILD).expect_status(0);
    assert_eq!(run_with_mode(&folder, 0o555, SOLVE).expect_solution().errors, "");
    run_with_mode(&folder, 0o555, BUILD).expect_status(0);
    run_with_mode(&folder, 0o555, &["tables", "verify"]).expect_status(0);
    run_with_mode(&folder, 0o555, &["tables", "clean"]).expect_status(3);
}

#[test]
fn a_read_only_folder_gets_the_need_and_the_remedy() {
    let folder = Folder::empty();
    let ended = run_with_mode(&folder, 0o555, SOLVE);
    ended.expect_status(3).expect_said("B of tables must be built").expect_said("--tables");
    ended.expect_said(&format!("{} cannot be written", folder.path().display()));
}

#[test]
fn another_users_leftovers_in_a_shared_folder_are_cleared() {
    let folder = Folder::empty();
    for name in ["twistable.lock", "twistable.partial"] {
        fs::write(folder.file(name), "").unwrap();
        set_mode(folder.file(name), 0o444);
    }
    run_with_mode(&folder, 0o777, SOLVE).expect_solution();
    assert_eq!(folder.names(), Folder::complete().names());
}

#[test]
fn a_write_that_fails_half_way_leaves_nothing_behind() {
    let folder = Folder::empty();
    let ended = folder.run_after("trap '' XFSZ && ulimit -f 4", SOLVE);
    ended.expect_status(3).expect_said("cannot be written").expect_said("--tables");
    assert_eq!(folder.names(), [""; 0]);
}

/// Writes to the stream itself, since the test harness hides what a passing test prints by macro.
#[cfg(target_os = "linux")]
fn say_skipped(reason: &str) {
    use std::io::Write;

    let test = std::thread::current().name().unwrap_or("a test").to_owned();
    std::io::stderr().write_all(format!("SKIPPED {test}: {reason}\n").as_bytes()).unwrap();
}

/// Builds the board's table on a disk that no other process sees, if the system allows that.
#[cfg(target_os = "linux")]
fn build_on_own_disk(folder: &Folder, kind: &str) -> Option<Ended> {
    let script = format!("mount {kind} none \"$TWISTABLE_TABLES\" && exec \"$0\" \"$@\"");
    let on_disk = |program: &str| {
        let mut command = Command::new("env");
        command.args(["unshare", "--map-root-user", "--mount", "sh", "-c", &script, program]);
        Ended::from(folder.start(command.args(["tables", "build", "board"])))
    };
    if on_disk("true").status != Some(0) {
        say_skipped("this system lets no user mount a disk");
        return None;
    }
    Some(on_disk(PROGRAM))
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_gets_the_need_and_the_remedy() {
    // Without a mount, the store's unit tests still ask a real disk for more than it has.
    if let Some(ended) = build_on_own_disk(&Folder::empty(), "-t tmpfs -o size=64k") {
        ended.expect_status(3).expect_said("need 327 kB of disk space").expect_said("make room");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_disk_that_reports_no_blocks_is_not_full() {
    let folder = Folder::empty();
    if let Some(ended) = build_on_own_disk(&folder, "-t ramfs") {
        ended.expect_status(0);
    }
}

#[test]
#[cfg(target_os = "linux")]
fn the_cache_variable_needs_no_home_folder() {
    // A user whom the system does not know has no home folder.
    let as_stranger = |program: &str, cache: &str| {
        let mut command = Command::new("env");
        command.args(["-u", "HOME", "-u", "TWISTABLE_TABLES", &format!("XDG_CACHE_HOME={cache}")]);
        command.args(["unshare", "--map-user=54321", program, "tables", "path"]);
        Ended::from(Folder::empty().start(&mut command))
    };
    if as_stranger("true", "").status != Some(0) {
        return say_skipped("this system lets no user take another number");
    }
    assert_eq!(as_stranger(PROGRAM, "/cache").expect_status(0).output, "/cache/twistable\n");
    as_stranger(PROGRAM, "relative").expect_status(3).expect_said("no home folder");
}

#[test]
#[cfg(target_os = "linux")]
fn too_little_memory_gets_the_need_and_the_remedy() {
    let folder = Folder::empty();
    // While glibc tries for a thread's own arena, it holds all the addresses that are left.
    let limits = "export MALLOC_ARENA_MAX=1 && ulimit -v 100000";
    let ended = folder.run_after(limits, &["tables", "build", "cube", "--threads", "1"]);
    ended.expect_status(3).expect_said("909.7 MB of memory").expect_said("--effort instant");
    assert!(folder.names().iter().all(|name| name.ends_with(".table")));
}
