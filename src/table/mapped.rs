//! A table in use.

/// A table's entries. Cheap to clone.
#[derive(Clone)]
pub struct Table(std::sync::Arc<memmap2::Mmap>);

impl Table {
    /// Page-aligned, and exactly as long as the recipe says. Any byte may be damaged.
    pub fn bytes(&self) -> &[u8] {
        &self.0
    }

    /// Builds a table in memory, without a file.
    pub fn in_memory(recipe: &dyn super::Recipe) -> Self {
        let mut map = memmap2::MmapMut::map_anon(recipe.bytes() as usize).unwrap();
        map.advise(memmap2::Advice::HugePage).ok();
        recipe.fill(&mut map, &super::Meter {}).unwrap();
        Self(map.make_read_only().unwrap().into())
    }
}
