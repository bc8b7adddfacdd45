//! What holds for every puzzle's commands.

#![cfg(feature = "cli")]

#[cfg(unix)]
#[path = "../common/ctrl_c.rs"]
mod ctrl_c;
mod events;
mod grammar;
#[cfg(unix)]
mod stopping;

use std::{fs, path::Path, process::Command};

use tempfile::TempDir;

const PROGRAM: &str = env!("CARGO_BIN_EXE_twistable");

/// A folder to run the program in.
struct Folder(TempDir);

#[derive(Debug)]
struct Run {
    status: i32,
    out: String,
    err: String,
}

impl Folder {
    fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    fn path(&self) -> &Path {
        self.0.path()
    }

    fn write(&self, name: &str, text: &str) {
        fs::write(self.path().join(name), text).unwrap();
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path().join(name)).unwrap()
    }

    fn names(&self) -> Vec<String> {
        let entries = fs::read_dir(self.path()).unwrap();
        let mut names =
            Vec::from_iter(entries.map(|it| it.unwrap().file_name().into_string().unwrap()));
        names.sort();
        names
    }

    /// The program with small tables. Arguments are split at spaces, and `_` is a space within one.
    fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(PROGRAM);
        command.args(arguments.split(' ').map(|word| word.replace('_', " ")));
        command.args(["--table-size", "32M"]).current_dir(self.path());
        command
    }

    fn run(&self, arguments: &str) -> Run {
        let output = self.command(arguments).output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        let status = output.status.code().unwrap();
        Run { status, out: text(output.stdout), err: text(output.stderr) }
    }

    /// The output of a run that must succeed.
    #[track_caller]
    fn answer(&self, arguments: &str) -> String {
        let run = self.run(arguments);
        assert_eq!(run.status, 0, "{arguments}: {run:?}");
        run.out
    }
}
