//! The output of a command that prints lines, and may write a sheet of them at its end.

use std::{fs, io, path::Path};

use twistable::{Error, Result};

use super::{files, note, overlap, print};

pub struct Output<'a> {
    sheet: Option<&'a Path>,
    /// Why standard output takes no more lines.
    failure: Option<Error>,
}

impl<'a> Output<'a> {
    /// Fails now, before long work, if the sheet could not be saved or is one of the `inputs`.
    pub fn open(sheet: Option<&'a Path>, inputs: &[&Path]) -> Result<Self> {
        overlap::refuse(inputs, None)?;
        if let Some(file) = sheet {
            overlap::refuse(inputs, Some(file))?;
            files::check_writable(file)?;
        }
        Ok(Self { sheet, failure: None })
    }

    pub fn has_sheet(&self) -> bool {
        self.sheet.is_some()
    }

    pub fn is_table(&self) -> bool {
        self.sheet.is_some_and(|file| files::has_extension(file, "csv"))
    }

    /// With a sheet to finish, the work goes on even if nobody reads these lines.
    pub fn print(&mut self, text: &str) -> Result<()> {
        if self.sheet.is_none() {
            return print(text);
        }
        if self.failure.is_none() {
            self.failure = print(text).err();
        }
        Ok(())
    }

    /// Writes the sheet. An unfinished one, which says what it `lacks`, replaces no file.
    pub fn save(&self, content: &str, lacks: Option<&str>) -> Result<()> {
        let Some(file) = self.sheet else { return Ok(()) };
        let Some(lacks) = lacks else { return files::save(file, content) };
        let mut path = file.to_owned();
        if fs::metadata(file).is_ok_and(|old| old.len() > 0) {
            note(file.display(), "left as it was, since this run did not finish");
            path = files::partial_name(file);
        }
        files::save(&path, content)?;
        note(path.display(), &format!("this sheet is unfinished: {lacks}"));
        Ok(())
    }

    /// Reports lines that were lost, unless their reader had merely seen enough.
    pub fn finish(self) -> Result<()> {
        match self.failure {
            Some(Error::File { source, .. }) if source.kind() == io::ErrorKind::BrokenPipe => {
                Ok(())
            }
            Some(error) => Err(error),
            None => Ok(()),
        }
    }
}
