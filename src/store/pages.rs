//! The memory that holds a table: a map where the system has them, and otherwise part of the heap.

#[cfg(not(target_family = "wasm"))]
pub use memmap2::{Mmap, MmapMut};

#[cfg(target_family = "wasm")]
pub use heap::{Pages as Mmap, Pages as MmapMut};

#[cfg(target_family = "wasm")]
mod heap {
    use std::{
        io::{self, ErrorKind},
        ops::{Deref, DerefMut},
    };

    use bytemuck::{Pod, Zeroable};

    #[derive(Clone, Copy, Pod, Zeroable)]
    #[repr(C, align(4096))]
    struct Page([u8; 4096]);

    /// What the store uses of an anonymous map.
    pub struct Pages {
        pages: Vec<Page>,
        bytes: usize,
    }

    impl Pages {
        pub fn map_anon(bytes: usize) -> io::Result<Self> {
            let (mut pages, count) = (Vec::new(), bytes.div_ceil(size_of::<Page>()));
            pages.try_reserve_exact(count)?;
            pages.resize(count, Page::zeroed());
            Ok(Self { pages, bytes })
        }

        /// There are no files either. It is unsafe only to match the function that it stands for.
        pub unsafe fn map(_: &std::fs::File) -> io::Result<Self> {
            Err(ErrorKind::Unsupported.into())
        }

        pub fn make_read_only(self) -> io::Result<Self> {
            Ok(self)
        }
    }

    impl Deref for Pages {
        type Target = [u8];

        #[inline]
        fn deref(&self) -> &[u8] {
            &bytemuck::cast_slice(&self.pages)[..self.bytes]
        }
    }

    impl DerefMut for Pages {
        fn deref_mut(&mut self) -> &mut [u8] {
            &mut bytemuck::cast_slice_mut(&mut self.pages)[..self.bytes]
        }
    }
}
