//! A table in use: usually a file mapped into memory, one copy for all processes.

use std::{
    fs, io,
    path::Path,
    sync::{Arc, Weak},
};

use super::{
    Fault, Header, Recipe,
    header::{HEADER_BYTES, hash, hash_of_identity},
    image::Image,
    pages::Mmap,
};

/// How closely to look at a file before using it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Check {
    /// The header and the length, which takes microseconds.
    Header,
    /// Every byte.
    Entries,
}

/// A table's entries. Cheap to clone.
#[derive(Clone)]
pub struct Table {
    /// The header's page, then the entries.
    file: Arc<Mmap>,
    header: Arc<Header>,
}

/// A table that is forgotten once no search uses it.
pub(super) struct WeakTable(Weak<Mmap>);

impl WeakTable {
    pub fn upgrade(&self) -> Option<Table> {
        let file = self.0.upgrade()?;
        Some(Table { header: Header::parse(&file).ok()?.into(), file })
    }
}

impl Table {
    /// Page-aligned, and exactly as long as the recipe says. Any byte may be damaged.
    #[inline]
    pub fn bytes(&self) -> &[u8] {
        &self.file[HEADER_BYTES..]
    }

    /// How many entries lie at each depth, as its recipe counted them.
    pub fn histogram(&self) -> &[u64] {
        &self.header.histogram
    }

    /// A table that has no file.
    pub(super) fn in_memory(image: Image) -> Self {
        Self::new(image.into_map()).expect("an image has its own header")
    }

    /// Maps a file and checks its header and length, which reads one page. The outer error is the
    /// system's, and the inner one the file's.
    pub(super) fn map(path: &Path) -> io::Result<Result<Self, Fault>> {
        // Opening a named pipe would wait for ever.
        if !fs::metadata(path)?.is_file() {
            return Ok(Err(Fault::NotATable));
        }
        let file = fs::File::open(path)?;
        // SAFETY: the store never changes a published file: it only renames over it or unlinks it,
        // and both leave a map as it was. The bytes are read as plain integers, for which any
        // value is valid. Another program truncating the file, or writing it in place, is outside the
        // manual's promise.
        let map = unsafe { Mmap::map(&file) }?;
        // Before the first read, so that a cold file enters the page cache in huge pages. A search
        // then takes one fault, and one TLB entry, for each 2 MiB. It is only a hint.
        #[cfg(target_os = "linux")]
        map.advise(memmap2::Advice::HugePage).ok();
        Ok(Self::new(map))
    }

    pub(super) fn new(file: Mmap) -> Result<Self, Fault> {
        let header = Header::parse(&file)?;
        let (found, expected) =
            (file.len() as u64, header.bytes.saturating_add(HEADER_BYTES as u64));
        if found != expected {
            return Err(Fault::Length { found, expected });
        }
        Ok(Self { file: file.into(), header: header.into() })
    }

    pub(super) fn downgrade(&self) -> WeakTable {
        WeakTable(Arc::downgrade(&self.file))
    }

    pub(super) fn header(&self) -> &Header {
        &self.header
    }

    /// Passes the table on if it is the one that the recipe makes.
    pub(super) fn made_by(self, recipe: &dyn Recipe) -> Result<Self, Fault> {
        let Header { name, definition, bytes, .. } = self.header();
        if *name != recipe.name() {
            Err(Fault::OtherTable(name.clone()))
        } else if (*definition, *bytes) != (hash_of_identity(&recipe.identity()), recipe.bytes()) {
            Err(Fault::OtherVersion)
        } else {
            Ok(self)
        }
    }

    /// Passes the table on if its entries are intact, or are not to be checked.
    pub(super) fn checked(self, check: Check) -> Result<Self, Fault> {
        if check == Check::Header || self.is_intact() { Ok(self) } else { Err(Fault::Entries) }
    }

    /// Whether the entries match their checksum. It reads them all.
    pub fn is_intact(&self) -> bool {
        hash(self.bytes()) == self.header.checksum
    }

    /// Brings every page in now, instead of one fault at a time.
    pub fn populate(&self) {
        #[cfg(target_os = "linux")]
        if self.file.advise(memmap2::Advice::PopulateRead).is_ok() {
            return;
        }
        #[cfg(unix)]
        self.file.advise(memmap2::Advice::WillNeed).ok();
    }
}
