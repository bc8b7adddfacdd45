//! A table file's bytes, built in memory.

use std::{fs::File, io, io::Write};

use super::{
    Header, Meter, Recipe, TableError,
    error::Result,
    header::HEADER_BYTES,
    pages::{Mmap, MmapMut},
};

/// The page cache holds a file in huge pages only if it was written in large, aligned pieces.
const CHUNK_BYTES: usize = 4 << 20;

/// The header's page and then the entries, in anonymous memory.
///
/// Building straight into a mapped file would save the copy, but the system would write its pages
/// back all through the search, and a full disk would end the process with a signal.
pub struct Image {
    map: MmapMut,
}

impl Image {
    fn zeroed(recipe: &dyn Recipe) -> Result<Self> {
        let needed = recipe.bytes() + HEADER_BYTES as u64;
        let map = usize::try_from(needed).ok().and_then(|bytes| MmapMut::map_anon(bytes).ok());
        let map = map.ok_or(TableError::Memory { needed, available: None })?;
        #[cfg(target_os = "linux")]
        map.advise(memmap2::Advice::HugePage).ok();
        Ok(Self { map })
    }

    pub fn build(recipe: &dyn Recipe, meter: &Meter) -> Result<Self> {
        let mut image = Self::zeroed(recipe)?;
        let (page, entries) = image.map.split_at_mut(HEADER_BYTES);
        let histogram = recipe.fill(entries, meter)?;
        let header = Header::new(&recipe.name(), &recipe.identity(), entries, histogram);
        page.copy_from_slice(&header.to_page());
        Ok(image)
    }

    /// A file of the recipe's size, with whatever `copy` puts in it.
    pub fn read(recipe: &dyn Recipe, copy: impl FnOnce(&mut [u8])) -> Result<Self> {
        let mut image = Self::zeroed(recipe)?;
        copy(&mut image.map);
        Ok(image)
    }

    pub fn bytes(&self) -> &[u8] {
        &self.map
    }

    /// Gives each piece's memory back once it is written. The page cache takes it for the next
    /// piece, so the table is never in memory twice.
    pub fn write_to(self, file: &mut File) -> io::Result<()> {
        for start in (0..self.map.len()).step_by(CHUNK_BYTES) {
            let bytes = CHUNK_BYTES.min(self.map.len() - start);
            file.write_all(&self.map[start..][..bytes])?;
            #[cfg(target_os = "linux")]
            // SAFETY: the range lies in a private map that this function owns, nothing borrows it,
            // and it is never read again.
            unsafe {
                let advice = memmap2::UncheckedAdvice::DontNeed;
                self.map.unchecked_advise_range(advice, start, bytes).ok();
            }
        }
        file.sync_all()
    }

    pub fn into_map(self) -> Mmap {
        self.map.make_read_only().expect("a private map can be protected")
    }
}
