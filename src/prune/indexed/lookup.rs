//! Tables that are plain structs of arrays, indexed by coordinates.

use std::{marker::PhantomData, ops::Index};

use bytemuck::{Pod, Zeroable};

use crate::{
    base::Cancelled,
    store::{Meter, Recipe},
};

/// An item for each value of a coordinate.
///
/// An index out of range gives the last item. Only a damaged table holds such a value, and its
/// answers are caught when they are replayed.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(transparent)]
pub struct Rows<T, const SIZE: usize>(pub [T; SIZE]);

impl<T, const SIZE: usize> Index<u16> for Rows<T, SIZE> {
    type Output = T;

    #[inline(always)]
    fn index(&self, value: u16) -> &T {
        &self.0[usize::from(value).min(SIZE - 1)]
    }
}

impl<T, const SIZE: usize> Rows<T, SIZE> {
    /// Computes each row from its value.
    pub fn tabulate(&mut self, row: impl Fn(u16) -> T) {
        for (slot, value) in self.0.iter_mut().zip(0..) {
            *slot = row(value);
        }
    }
}

/// A struct of [`Rows`] of `u16` that is stored as it lies in memory.
pub trait Lookup: Pod + Send + Sync {
    const NAME: &str;

    /// See [`Recipe::identity`].
    fn identity() -> Vec<u64>;

    fn compute(&mut self);

    /// A copy computed once in this process, for building other tables.
    fn computed() -> &'static Self;

    /// A new copy that is never freed. It is too large for the stack.
    fn leaked() -> &'static Self {
        let zeros = vec![0_u16; size_of::<Self>() / 2].leak();
        let lookup: &mut Self = bytemuck::from_bytes_mut(bytemuck::cast_slice_mut(zeros));
        lookup.compute();
        lookup
    }

    fn recipe() -> Box<dyn Recipe> {
        Box::new(LookupRecipe::<Self>(PhantomData))
    }
}

struct LookupRecipe<L>(PhantomData<L>);

impl<L: Lookup> Recipe for LookupRecipe<L> {
    fn name(&self) -> String {
        L::NAME.into()
    }

    fn identity(&self) -> Vec<u64> {
        L::identity()
    }

    fn bytes(&self) -> u64 {
        size_of::<L>() as u64
    }

    fn fill(&self, entries: &mut [u8], meter: &Meter) -> Result<Vec<u64>, Cancelled> {
        entries.copy_from_slice(bytemuck::bytes_of(L::computed()));
        meter.advance(1.0)?;
        Ok(Vec::new())
    }
}
