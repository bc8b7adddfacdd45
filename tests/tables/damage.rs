//! Files that are not what they should be.

use std::{fs, io::Write};

use crate::{Ended, Folder, SOLVE, solves};

const HEADER_BYTES: usize = 4096;

fn edit(folder: &Folder, name: &str, change: impl FnOnce(&mut Vec<u8>)) {
    let mut bytes = fs::read(folder.file(name)).unwrap();
    change(&mut bytes);
    fs::write(folder.file(name), bytes).unwrap();
}

#[test]
fn an_unfit_file_is_named_and_rebuilt_and_the_run_goes_on() {
    let folder = Folder::complete();
    let names = folder.names();
    let (name, other) = (&names[0], &names[1]);
    let [sound, foreign] = [name, other].map(|name| fs::read(folder.file(name)).unwrap());
    let flipped = |at: usize| [&sound[..at], &[!sound[at]], &sound[at + 1..]].concat();
    let faults = [
        (Vec::new(), "truncated to 0 bytes"),
        (sound[..100].to_vec(), "truncated to 100 bytes"),
        (sound[..sound.len() - 1].to_vec(), "truncated"),
        ([&sound[..], b"more"].concat(), "bytes, not"),
        (flipped(0), "header is not a table's"),
        (flipped(16), "another version"),
        (flipped(30), "header is damaged"),
        (flipped(4000), "header is damaged"),
        (foreign, "another table"),
    ];
    let untouched = folder.identity(other);
    for (bytes, cause) in faults {
        fs::write(folder.file(name), bytes).unwrap();
        assert!(folder.run(&["tables", "verify"]).expect_status(3).output.contains(cause));
        folder.run(SOLVE).expect_solution().expect_said(name).expect_said(cause);
        assert!(fs::read(folder.file(name)).unwrap() == sound, "{cause}");
    }
    assert_eq!((folder.identity(other), folder.names()), (untouched, names));
}

#[test]
fn damaged_entries_give_no_wrong_answer_in_a_batch() {
    let folder = Folder::complete();
    let scrambles =
        folder.run(&["cube", "scramble", "-n", "20", "--seed", "1", "--effort", "instant"]);
    let mut random = fastrand::Rng::with_seed(1);
    let mut repairs = 0;
    for name in folder.names() {
        for fill in [Some(0x00), Some(0xFF), None] {
            let sound = fs::read(folder.file(&name)).unwrap();
            edit(&folder, &name, |bytes| {
                bytes[HEADER_BYTES..].fill_with(|| fill.unwrap_or_else(|| random.u8(..)));
            });
            let child = folder.spawn(&["cube", "solve", "--effort", "instant", "--threads", "4"]);
            child.stdin.as_ref().unwrap().write_all(scrambles.output.as_bytes()).unwrap();
            let ended = Ended::from(child);
            assert_eq!(ended.expect_status(0).output.lines().count(), 20);
            assert!(scrambles.output.lines().zip(ended.output.lines()).all(|(a, b)| solves(a, b)));
            if ended.errors.contains("rebuilding") {
                ended.expect_said(&format!("{name}: its entries are damaged"));
                assert_eq!(ended.errors.matches("rebuilding").count(), 1);
                assert!(fs::read(folder.file(&name)).unwrap() == sound);
                repairs += 1;
            }
            fs::write(folder.file(&name), sound).unwrap();
        }
    }
    assert!(repairs >= folder.names().len(), "{repairs} repairs");
}

#[test]
fn verify_finds_one_flipped_bit_in_any_table() {
    let folder = Folder::complete();
    folder.run(&["tables", "build", "board"]).expect_status(0);
    for name in folder.names() {
        edit(&folder, &name, |bytes| *bytes.last_mut().unwrap() ^= 1);
        let ended = folder.run(&["tables", "verify"]);
        ended.expect_status(3).expect_said(&name);
        assert_eq!(ended.output.matches("entries are damaged").count(), 1);
        folder.run(&["tables", "verify", "--repair"]).expect_status(0).expect_said(&name);
    }
}

#[test]
fn the_board_repairs_its_file_before_answering() {
    let folder = Folder::empty();
    folder.run(&["tables", "build", "board"]).expect_status(0);
    edit(&folder, "board.table", |bytes| bytes[HEADER_BYTES..].fill(1));
    let ended =
        folder.run(&["board", "solve", "58764123", "--tables", folder.path().to_str().unwrap()]);
    assert_eq!(ended.expect_status(0).expect_said("board.table").output, "AB\n");
    folder.run(&["tables", "verify"]).expect_status(0);
}

#[test]
#[cfg(unix)]
fn things_that_are_not_files_hang_nothing() {
    use std::{os::unix::fs::symlink, process::Command};

    let folder = Folder::complete();
    let name = folder.names().remove(0);
    let table = folder.file(&name);
    let make_pipe = |path| assert!(Command::new("mkfifo").arg(path).status().unwrap().success());

    fs::remove_file(&table).unwrap();
    make_pipe(table.clone());
    make_pipe(folder.file("twistable.partial"));
    folder.run(SOLVE).expect_solution().expect_said(&name);

    fs::remove_file(&table).unwrap();
    symlink(&table, &table).unwrap();
    folder.run(SOLVE).expect_solution().expect_said(&name);

    fs::remove_file(&table).unwrap();
    fs::create_dir(&table).unwrap();
    folder.run(SOLVE).expect_status(3).expect_said(&format!("{name} cannot be written"));

    fs::remove_dir(&table).unwrap();
    make_pipe(folder.file("twistable.lock"));
    folder.run(SOLVE).expect_status(3).expect_said("twistable.lock: not a plain file");
}
