//! Where a command's rows go: standard output, or the file of `-o`.

use std::{
    fs::{self, File, OpenOptions},
    io::{self, Seek, SeekFrom, Write},
    path::{Path, PathBuf},
};

use tempfile::TempPath;
use twistable::{Error, Result};

use super::{files, note, overlap, rows::Rows};

#[derive(clap::Args)]
pub struct Destination {
    /// Write the answers to a file, each as soon as it is known
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Keep the whole rows that the same command has left in that file, and go on after them
    #[arg(long, requires = "output")]
    resume: bool,
}

impl Destination {
    /// `None` for standard output. `inputs` are the files that the command reads, where `-` is
    /// standard input. The output may be none of them.
    pub(super) fn open(&self, inputs: &[&Path]) -> Result<Option<OutputFile>> {
        let path = self.output.as_deref().filter(|&path| path != "-");
        overlap::refuse(inputs, path)?;
        // A device or a pipe takes rows, but cannot give them back.
        let is_plain = path.is_some_and(|path| fs::metadata(path).map_or(true, |it| it.is_file()));
        if self.resume && !is_plain {
            return Err(Error::Options("--resume needs a plain file after -o".into()));
        }
        let Some(path) = path else { return Ok(None) };

        let mut options = File::options();
        options.read(self.resume).write(true).create(true).truncate(false);
        // Two runs would mix their rows.
        let file = if is_plain { open_alone(&mut options, path) } else { options.open(path) };
        let file = file.map_err(|source| Error::File { path: path.into(), source })?;
        let (path, resumes) = (path.into(), self.resume);
        let mut output = OutputFile { file, path, is_plain, resumes, held: None, old: None };
        if is_plain && !self.resume && output.file.metadata().is_ok_and(|old| old.len() > 0) {
            output.held = Some(String::new());
        }
        Ok(Some(output))
    }
}

/// Keeps out other runs, but no reader. Where there are no locks, we go on without.
#[cfg(not(windows))]
fn open_alone(options: &mut OpenOptions, path: &Path) -> io::Result<File> {
    let file = options.open(path)?;
    match file.try_lock() {
        Err(fs::TryLockError::WouldBlock) => {
            Err(io::Error::other("another run is still writing it"))
        }
        _ => Ok(file),
    }
}

/// Here a lock would keep out readers too, so the file is opened as shared with them alone.
#[cfg(windows)]
fn open_alone(options: &mut OpenOptions, path: &Path) -> io::Result<File> {
    const FILE_SHARE_READ: u32 = 1;
    std::os::windows::fs::OpenOptionsExt::share_mode(options, FILE_SHARE_READ).open(path)
}

/// Rows are only ever appended to it, so a kill leaves whole rows and at most the start of one more.
pub(super) struct OutputFile {
    file: File,
    pub path: PathBuf,
    pub is_plain: bool,
    resumes: bool,
    /// The new rows so far, while the file still has what it had. Wrong flags then lose nothing.
    held: Option<String>,
    /// What the file had, under a temporary name until the run ends, and the path that it came from.
    old: Option<(TempPath, PathBuf)>,
}

impl OutputFile {
    /// What an earlier run wrote, if this one is to go on after it.
    pub fn earlier_rows(&self) -> Option<Rows<'_>> {
        self.resumes.then(|| Rows::new(&self.file, &self.path))
    }

    /// Drops all but the first `bytes`, and goes on from there.
    pub fn cut_to(&mut self, bytes: u64) -> Result<()> {
        self.file.set_len(bytes).map_err(|source| self.failure(source))?;
        self.file.seek(SeekFrom::Start(bytes)).map_err(|source| self.failure(source))?;
        Ok(())
    }

    /// Whether it still has what it had, and is waiting to [`replace`](Self::replace) that.
    pub fn is_untouched(&self) -> bool {
        self.held.is_some()
    }

    pub fn replace(&mut self) -> Result<()> {
        let Some(rows) = self.held.take() else { return Ok(()) };
        // Some folders allow no second name, and then the file is emptied in place.
        if self.set_old_aside().is_err() {
            self.cut_to(0)?;
        }
        self.write(&rows)
    }

    fn set_old_aside(&mut self) -> io::Result<()> {
        let (new, target) = files::replacement(&self.path)?;
        let link = |name: &Path| fs::hard_link(&target, name);
        let old = tempfile::Builder::new().make_in(target.parent().unwrap_or(&target), link)?;
        new.as_file().try_lock().ok();
        self.file = new.persist(&target)?;
        self.old = Some((old.into_temp_path(), target));
        Ok(())
    }

    /// After a failed write, gives the file its old rows back, and keeps the new ones beside it.
    fn restore_old(&mut self) -> io::Result<()> {
        let Some((old, target)) = self.old.take() else { return Ok(()) };
        let partial = files::partial_name(&target);
        if fs::rename(&target, &partial).is_ok() {
            note(partial.display(), "this run's rows so far, which --resume can take up");
        }
        old.persist(&target)?;
        note(self.path.display(), "left as it was, since this run did not finish");
        Ok(())
    }

    pub fn write(&mut self, text: &str) -> Result<()> {
        if let Some(held) = &mut self.held {
            held.push_str(text);
            return Ok(());
        }
        let Err(source) = self.file.write_all(text.as_bytes()) else { return Ok(()) };
        self.restore_old().map_err(|source| self.failure(source))?;
        Err(self.failure(source))
    }

    fn failure(&self, source: io::Error) -> Error {
        Error::File { path: self.path.clone(), source }
    }
}
