//! 64 bytes in vector registers, with the instruction set chosen at run time.
//!
//! The bytes are two halves of 32 *lanes*, and each half holds one orbit of a position's pieces.
//!
//! A hot loop is written once, as a [`Kernel`] over [`Lanes`], and [`dispatch`] runs the copy
//! compiled for this processor. Every path computes the same bytes and the same hashes.

#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(target_arch = "x86_64")]
mod avx2_narrow;
#[cfg(target_arch = "x86_64")]
mod avx512;
#[cfg(all(target_arch = "aarch64", target_feature = "neon"))]
mod neon;
mod operands;
// A WebAssembly module cannot ask what its host supports, so its one path is fixed when it is compiled.
#[cfg_attr(target_feature = "simd128", path = "wasm.rs")]
mod portable;
mod words;

use std::sync::LazyLock;

pub use operands::{Bytes, NARROW_LANES, Relabel, Shuffle};
pub use words::Words;

/// The operations on a position. Holding a value of the type proves that the processor has them.
pub trait Lanes: Copy + Send + Sync {
    type Vector: Copy;

    fn load(self, bytes: &Bytes) -> Self::Vector;
    fn store(self, vector: Self::Vector) -> Bytes;
    /// Moves pieces between places: multiplies the position on the right.
    fn shuffle(self, vector: Self::Vector, by: &Shuffle) -> Self::Vector;
    /// Renames stickers wherever they are: multiplies the position on the left, or recolours it.
    fn relabel(self, vector: Self::Vector, by: &Relabel) -> Self::Vector;
    /// Each lane `i` becomes lane `indices[i] % 64`, from either half.
    fn gather(self, vector: Self::Vector, indices: &Bytes) -> Self::Vector;
    /// One bit for each lane in which the two agree.
    fn equal(self, a: Self::Vector, b: Self::Vector) -> u64;
    /// The NH hash: the sum over eight pairs of 32-bit words of `(a + key) * (b + key)`.
    fn fold(self, vector: Self::Vector) -> u64;
}

/// Arbitrary bits for [`Lanes::fold`]. Changing them changes the identity of every hashed table.
const FOLD_KEYS: [u32; 16] = {
    let (mut keys, mut state, mut i) = ([0; 16], 0x9E37_79B9_7F4A_7C15_u64, 0);
    while i < 16 {
        state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        keys[i] = (state >> 32) as u32;
        i += 1;
    }
    keys
};

/// Work to compile once for each instruction set. Mark `run`, and whatever it calls with `lanes`,
/// `#[inline(always)]`: only inlined code gets the dispatcher's target features.
pub trait Kernel {
    type Output;

    fn run<L: Lanes>(self, lanes: L) -> Self::Output;
}

/// An instruction set that this processor has.
#[derive(Clone, Copy, Debug)]
pub enum Path {
    #[cfg(target_arch = "x86_64")]
    Avx512(avx512::Avx512),
    #[cfg(target_arch = "x86_64")]
    Avx2(avx2::Avx2),
    #[cfg(all(target_arch = "aarch64", target_feature = "neon"))]
    Neon,
    Portable,
}

impl Path {
    /// Every path that some processor has.
    #[cfg(test)]
    pub const NAMES: [&str; 4] = ["avx512", "avx2", "neon", "portable"];

    /// Those that work here, fastest first.
    pub fn available() -> impl Iterator<Item = Self> {
        let paths = [
            #[cfg(target_arch = "x86_64")]
            avx512::Avx512::detect().map(Self::Avx512),
            #[cfg(target_arch = "x86_64")]
            avx2::Avx2::detect().map(Self::Avx2),
            #[cfg(all(target_arch = "aarch64", target_feature = "neon"))]
            Some(Self::Neon),
            Some(Self::Portable),
        ];
        paths.into_iter().flatten()
    }

    /// The one that `TWISTABLE_SIMD` names, if it works here, and otherwise the fastest.
    pub fn chosen() -> Self {
        static CHOSEN: LazyLock<Path> = LazyLock::new(|| {
            let wanted = std::env::var("TWISTABLE_SIMD").unwrap_or_default();
            let named = Path::available().find(|path| path.name() == wanted);
            named.or_else(|| Path::available().next()).unwrap_or(Path::Portable)
        });
        *CHOSEN
    }

    pub fn name(self) -> &'static str {
        match self {
            #[cfg(target_arch = "x86_64")]
            Self::Avx512(_) => "avx512",
            #[cfg(target_arch = "x86_64")]
            Self::Avx2(_) => "avx2",
            #[cfg(all(target_arch = "aarch64", target_feature = "neon"))]
            Self::Neon => "neon",
            Self::Portable => "portable",
        }
    }

    pub fn run<K: Kernel>(self, kernel: K) -> K::Output {
        match self {
            #[cfg(target_arch = "x86_64")]
            Self::Avx512(lanes) => lanes.run(kernel),
            #[cfg(target_arch = "x86_64")]
            Self::Avx2(lanes) => lanes.run(kernel),
            #[cfg(all(target_arch = "aarch64", target_feature = "neon"))]
            Self::Neon => kernel.run(neon::Neon),
            Self::Portable => kernel.run(portable::Portable),
        }
    }

    /// See [`dispatch_narrow`].
    pub fn run_narrow<K: Kernel>(self, kernel: K) -> K::Output {
        match self {
            #[cfg(target_arch = "x86_64")]
            Self::Avx2(lanes) => lanes.run(avx2_narrow::Narrowed(lanes, kernel)),
            _ => self.run(kernel),
        }
    }
}

/// The vector instructions that searches use in this process, such as `avx2`, `neon` or `portable`.
pub fn vector_path() -> &'static str {
    Path::chosen().name()
}

/// Runs a kernel on the chosen path.
pub fn dispatch<K: Kernel>(kernel: K) -> K::Output {
    Path::chosen().run(kernel)
}

/// Runs a kernel whose pieces never leave the [`NARROW_LANES`], in half as many registers where that
/// helps. Any other lane may come out as anything, so what it hashes or compares must be zero there.
pub fn dispatch_narrow<K: Kernel>(kernel: K) -> K::Output {
    Path::chosen().run_narrow(kernel)
}

/// Runs a kernel that gains nothing from vectors, so that it is compiled only once.
pub fn run_portably<K: Kernel>(kernel: K) -> K::Output {
    kernel.run(portable::Portable)
}

/// Whether [`prefetch`] is only a hint. Where it is a load, a processor overlaps those that stand close
/// together, so they belong in a loop of their own.
pub const HAS_PREFETCH: bool = !cfg!(target_family = "wasm");

/// Starts loading `items[index]` into the cache. An index out of range is harmless.
#[inline(always)]
pub fn prefetch<T>(items: &[T], index: usize) {
    // WebAssembly has no such hint, but the processor overlaps loads whose values nothing waits for.
    #[cfg(all(target_family = "wasm", not(target_feature = "atomics")))]
    if let Some(item) = items.get(index).filter(|_| size_of::<T>() > 0) {
        // SAFETY: the item has a first byte, which may be padding, and there is no other thread.
        unsafe { (&raw const *item).cast::<std::mem::MaybeUninit<u8>>().read_volatile() };
    }
    let address = items.as_ptr().wrapping_add(index);
    #[cfg(target_arch = "x86_64")]
    // SAFETY: a prefetch is a hint that never faults, whatever the address, and SSE is baseline.
    unsafe {
        std::arch::x86_64::_mm_prefetch::<{ std::arch::x86_64::_MM_HINT_T0 }>(address.cast());
    }
    #[cfg(target_arch = "aarch64")]
    // SAFETY: a prefetch is a hint that never faults, whatever the address. Its intrinsic is unstable.
    unsafe {
        std::arch::asm!("prfm pldl1keep, [{}]", in(reg) address, options(nostack, preserves_flags, readonly));
    }
    #[cfg(not(any(target_arch = "x86_64", target_arch = "aarch64")))]
    let _ = address;
}

#[cfg(test)]
mod tests;
