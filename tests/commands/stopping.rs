//! A closed pipe, a full disk and Ctrl-C lose no work, and pass for no answer.

use std::{
    fs,
    io::{self, BufRead, BufReader, Write},
    os::unix::{self, fs::PermissionsExt, process::ExitStatusExt},
    process::{Child, Command, Output, Stdio},
    thread,
    time::Duration,
};

use crate::{
    Folder, PROGRAM,
    ctrl_c::{self, SIGINT},
};

const SHEETS: [(&str, &str); 4] = [
    ("cube find --set ocll --moves R,U --solutions 20 --slack 4 -o", "sheet.csv"),
    ("2x2x2 find R_U --slack 8 -o", "sheet.html"),
    ("cube scramble -n 20 --seed 1 --effort instant -o", "sheet.html"),
    ("skewb scramble -n 20 --seed 1 -o", "sheet.html"),
];

#[test]
fn a_sheet_is_finished_though_nobody_reads_the_lines() {
    for (command, sheet) in SHEETS {
        let (folder, command) = (Folder::new(), format!("{command} {sheet}"));
        folder.answer(&command);
        let whole = folder.read(sheet);
        folder.write(sheet, "old");
        let closed = io::pipe().unwrap().1;
        assert!(folder.command(&command).stdout(closed).output().unwrap().status.success());
        assert_eq!(folder.read(sheet), whole, "{command}");
    }
}

/// Runs where no file can grow past 512 bytes.
fn on_a_full_disk(folder: &Folder, command: &str) -> Output {
    let mut shell = Command::new("sh");
    shell.args(["-c", "trap '' XFSZ; ulimit -f 1; exec \"$0\" \"$@\"", PROGRAM]);
    shell.args(folder.command(command).get_args()).current_dir(folder.path()).output().unwrap()
}

#[test]
fn a_full_disk_leaves_the_old_file() {
    let player = ("cube show R --solve --effort instant -o", "player.html");
    for (command, file) in SHEETS.into_iter().chain([player]) {
        let (folder, command) = (Folder::new(), format!("{command} {file}"));
        // The first run builds the tables.
        folder.answer(&command);
        folder.write(file, "old");
        assert_eq!(on_a_full_disk(&folder, &command).status.code(), Some(3), "{command}");
        assert_eq!((folder.read(file), folder.names()), ("old".into(), vec![file.into()]));
    }
}

#[test]
fn a_full_disk_leaves_the_old_answers_and_the_new_ones_can_be_resumed() {
    let folder = Folder::new();
    folder.write("in.txt", &"R U\n".repeat(100));
    folder.write("out.txt", "old\n");
    let ended = on_a_full_disk(&folder, "cube stickers -i in.txt -o out.txt");
    assert_eq!((ended.status.code(), &*folder.read("out.txt")), (Some(3), "old\n"));
    folder.answer("cube stickers -i in.txt -o out.partial.txt --resume");
    folder.answer("cube stickers -i in.txt -o out.txt");
    assert_eq!(folder.read("out.partial.txt"), folder.read("out.txt"));
    assert_eq!(folder.names(), ["in.txt", "out.partial.txt", "out.txt"]);
}

#[test]
fn a_file_is_replaced_through_its_link_and_keeps_its_permissions() {
    for command in ["cube show R -o link.svg", "cube stickers R -o link.svg"] {
        let folder = Folder::new();
        let real = folder.path().join("real.svg");
        folder.write("real.svg", "old");
        fs::set_permissions(&real, PermissionsExt::from_mode(0o640)).unwrap();
        unix::fs::symlink("real.svg", folder.path().join("link.svg")).unwrap();
        folder.answer(command);
        assert_ne!(folder.read("real.svg"), "old");
        assert_eq!(real.metadata().unwrap().permissions().mode() & 0o777, 0o640);
    }
}

#[test]
fn a_wrong_column_leaves_the_old_sheet() {
    let folder = Folder::new();
    folder.write("cases.csv", "name,scramble\nsune,R U\n");
    folder.write("sheet.csv", "old");
    for (puzzle, column) in [("cube", "name"), ("cube", "nmae"), ("2x2x2", "name")] {
        let run = folder.run(&format!("{puzzle} find -i cases.csv --column {column} -o sheet.csv"));
        assert_ne!(run.status, 0);
        assert_eq!(folder.read("sheet.csv"), "old");
    }
}

/// Presses Ctrl-C once a first line has been printed, and the next search has had time to begin.
fn interrupted(mut child: Child, pause: Duration) -> Output {
    let mut lines = BufReader::new(child.stdout.take().unwrap());
    let mut printed = String::new();
    lines.read_line(&mut printed).unwrap();
    thread::sleep(pause);
    ctrl_c::interrupt(&child);
    io::Read::read_to_string(&mut lines, &mut printed).unwrap();
    let ended = child.wait_with_output().unwrap();
    assert_eq!(ended.status.signal(), Some(SIGINT), "{printed}: {ended:?}");
    Output { stdout: printed.into(), ..ended }
}

fn start(folder: &Folder, command: &str, input: &str) -> Child {
    ctrl_c::stop_ignoring();
    let mut command = folder.command(command);
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    child
}

#[test]
fn a_sheet_that_is_stopped_says_what_it_lacks_and_replaces_nothing() {
    // Its longest cases would take hours.
    let command = "megaminx find --set pll --moves R,U,F,L --solutions 1 --threads 1 -o sheet.csv";
    let folder = Folder::new();
    folder.write("sheet.csv", "old");
    let ended = interrupted(start(&folder, command, ""), Duration::ZERO);
    assert_eq!(folder.read("sheet.csv"), "old");
    let partial = folder.read("sheet.partial.csv");
    for number in 1..=151 {
        assert!(partial.contains(&format!("\npll-{number},")), "{partial}");
    }
    let missing = partial.lines().rfind(|row| row.contains("stopped")).unwrap();
    let said = String::from_utf8(ended.stderr).unwrap();
    assert!(said.contains(missing.split(',').next().unwrap()), "{said}");
}

#[test]
fn scrambles_that_are_stopped_replace_no_sheet() {
    let folder = Folder::new();
    folder.write("sheet.html", "old");
    let command = "megaminx scramble -n 1000000 --effort fast --threads 1 -o sheet.html";
    interrupted(start(&folder, command, ""), Duration::ZERO);
    assert_eq!(folder.read("sheet.html"), "old");
    assert!(folder.read("sheet.partial.html").contains("of 1000000 scrambles"));
}

#[test]
fn ctrl_c_is_neither_a_proof_nor_a_failure_to_find_one() {
    let superflip = "U R2 F B R B2 R U2 L B2 R U' D' R2 F R' L B2 U2 F2";
    let far = "(R U2 F' R2 U F2 R' U2 F)20";
    let searches = [
        ("cube solve --optimal", superflip),
        ("megaminx solve --faces R,U,F --max-length 16 --time 1h", far),
        ("kilominx solve --max-length 12 --time 1h", "(R U2 F' L2 D BR2 DL' B FR)20"),
    ];
    thread::scope(|scope| {
        for (command, scramble) in searches {
            scope.spawn(move || {
                let (folder, command) = (Folder::new(), format!("{command} --threads 1"));
                let child = start(&folder, &command, &format!("U U'\n{scramble}\n"));
                let ended = interrupted(child, Duration::from_secs(3));
                assert_eq!(ended.stdout, b"\n", "{command}: {ended:?}");
                assert!(!String::from_utf8_lossy(&ended.stderr).contains("gave up"));
            });
        }
    });
}
