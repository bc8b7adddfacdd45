//! Every fault of a table folder, met by real processes. Most use the cube's smallest tables.

#![cfg(feature = "cli")]

mod cleaning;
mod commands;
#[cfg(unix)]
#[path = "../common/ctrl_c.rs"]
mod ctrl_c;
mod damage;
mod hosts;
#[cfg(unix)]
mod limits;
mod manifest;
mod sharing;
#[cfg(unix)]
mod signals;

use std::{
    fs,
    io::{BufRead, BufReader},
    path::{Path, PathBuf},
    process::{Child, Command, Stdio},
    sync::LazyLock,
    time::SystemTime,
};

use tempfile::TempDir;
use twistable::cube::Position;

const PROGRAM: &str = env!("CARGO_BIN_EXE_twistable");
/// Longer than its solution, so that no note points to `shorten`.
const SCRAMBLE: &str = "R U2 F' L D B2 R' U F2 D' L2 B U' R2 F D2 L' B' U R F D2 L B' R2 U";
const SOLVE: &[&str] = &["cube", "solve", "--effort", "instant", SCRAMBLE];
const BUILD: &[&str] = &["tables", "build", "cube", "--effort", "instant"];

/// A table folder of one test's own.
struct Folder(TempDir);

impl Folder {
    fn empty() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    /// With the tables that [`SOLVE`] needs, which are built once and copied.
    fn complete() -> Self {
        static FILES: LazyLock<Vec<(String, Vec<u8>)>> = LazyLock::new(|| {
            let folder = Folder::empty();
            folder.run(BUILD).expect_status(0);
            let with_bytes = |name: String| (name.clone(), fs::read(folder.file(&name)).unwrap());
            folder.names().into_iter().map(with_bytes).collect()
        });
        let folder = Self::empty();
        FILES.iter().for_each(|(name, bytes)| fs::write(folder.file(name), bytes).unwrap());
        folder
    }

    fn path(&self) -> &Path {
        self.0.path()
    }

    fn file(&self, name: &str) -> PathBuf {
        self.path().join(name)
    }

    /// Of all its files, sorted. On Windows the lock's file is never removed, and does not count.
    fn names(&self) -> Vec<String> {
        let entries = fs::read_dir(self.path()).unwrap();
        let mut names: Vec<_> =
            entries.map(|e| e.unwrap().file_name().into_string().unwrap()).collect();
        names.retain(|name| cfg!(unix) || name != "twistable.lock");
        names.sort();
        names
    }

    /// Changes when the file is built again.
    fn identity(&self, name: &str) -> (u64, SystemTime) {
        let metadata = fs::metadata(self.file(name)).unwrap();
        #[cfg(unix)]
        let number = std::os::unix::fs::MetadataExt::ino(&metadata);
        #[cfg(windows)]
        let number = std::os::windows::fs::MetadataExt::creation_time(&metadata);
        (number, metadata.modified().unwrap())
    }

    /// Makes a command use this folder, with all its streams piped.
    fn start(&self, command: &mut Command) -> Child {
        #[cfg(unix)]
        ctrl_c::stop_ignoring();
        command.env("TWISTABLE_TABLES", self.path());
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
    }

    fn spawn(&self, args: &[&str]) -> Child {
        self.start(Command::new(PROGRAM).args(args))
    }

    fn run(&self, args: &[&str]) -> Ended {
        Ended::from(self.spawn(args))
    }

    /// Runs the program from a shell that has run `prelude`.
    #[cfg(unix)]
    fn run_after(&self, prelude: &str, args: &[&str]) -> Ended {
        let script = format!("{prelude} && exec \"$0\" \"$@\"");
        Ended::from(self.start(Command::new("sh").args(["-c", &script, PROGRAM]).args(args)))
    }
}

#[derive(Debug)]
struct Ended {
    /// `None` after a signal.
    status: Option<i32>,
    output: String,
    errors: String,
}

impl From<Child> for Ended {
    fn from(child: Child) -> Self {
        let (ended, text) =
            (child.wait_with_output().unwrap(), |bytes| String::from_utf8(bytes).unwrap());
        Self { status: ended.status.code(), output: text(ended.stdout), errors: text(ended.stderr) }
    }
}

impl Ended {
    #[track_caller]
    fn expect_status(&self, status: i32) -> &Self {
        assert_eq!(self.status, Some(status), "{self:#?}");
        self
    }

    /// The output solves [`SCRAMBLE`].
    #[track_caller]
    fn expect_solution(&self) -> &Self {
        assert!(solves(SCRAMBLE, &self.expect_status(0).output), "{self:#?}");
        self
    }

    #[track_caller]
    fn expect_said(&self, words: &str) -> &Self {
        assert!(self.errors.contains(words), "no `{words}` in {self:#?}");
        self
    }
}

fn solves(scramble: &str, solution: &str) -> bool {
    scramble.parse::<Position>().unwrap().after(&solution.parse().unwrap()).is_solved()
}

/// Waits for a running program's next line on standard error, and reads no further.
fn next_remark(child: &mut Child) -> String {
    let mut line = String::new();
    BufReader::with_capacity(1, child.stderr.as_mut().unwrap()).read_line(&mut line).unwrap();
    line
}
