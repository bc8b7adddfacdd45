//! Seeds, and the draws that a seed fixes on every machine.

use std::{fmt, iter, str::FromStr};

use rand_chacha::{
    ChaCha20Rng,
    rand_core::{Rng as _, SeedableRng},
};
use xxhash_rust::xxh3::xxh3_64;

/// What fixes a random position: a 64-bit number, or 256 bits.
///
/// A number is easy to type, but reaches only 2⁶⁴ positions, fewer than the cube has. 256 bits are
/// the key of a cryptographic generator, and are written as 64 hexadecimal digits.
///
/// ```
/// use twistable::{Seed, cube::Position};
///
/// let seed = Seed::from_system();
/// let again: Seed = seed.to_string().parse()?;
/// assert_eq!(Position::random(again), Position::random(seed));
/// assert_eq!("7".parse(), Ok(Seed::from(7)));
/// # Ok::<(), twistable::SeedError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Seed(Bits);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Bits {
    Number(u64),
    Key([u8; 32]),
}

/// Text that is not a [`Seed`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a seed is a whole number from 0 to 2⁶⁴ − 1, or 64 hexadecimal digits")]
#[non_exhaustive]
pub struct SeedError;

/// ChaCha gives one key many independent streams. These are the uses that they are put to.
enum Stream {
    Position,
    Padding,
    NextSeed,
    Redraw,
}

impl Seed {
    /// 256 bits from the operating system. In WebAssembly, pass the host's 32 bytes to [`Seed::from`].
    ///
    /// # Panics
    /// If the system has no source of randomness, as a `HashMap` would.
    #[cfg(not(target_family = "wasm"))]
    pub fn from_system() -> Self {
        let mut key = [0; 32];
        getrandom::fill(&mut key).expect("the system has a source of randomness");
        key.into()
    }

    /// The draws that make this seed's position.
    pub(crate) fn generator(self) -> Generator {
        match self.0 {
            Bits::Number(number) => Generator::Fast(generator(number)),
            Bits::Key(key) => Generator::Secure(Box::new(chacha(key, Stream::Position))),
        }
    }

    /// Draws that are independent of the position's, for the random moves that disguise a scramble.
    pub(crate) fn padding_generator(self) -> Generator {
        match self.0 {
            Bits::Number(number) => Generator::Fast(generator(!number)),
            Bits::Key(key) => Generator::Secure(Box::new(chacha(key, Stream::Padding))),
        }
    }

    fn next(self) -> Self {
        match self.0 {
            // 2⁶⁴ over the golden ratio: with this stride, the runs of nearby seeds stay far apart.
            Bits::Number(number) => number.wrapping_add(0x9E37_79B9_7F4A_7C15).into(),
            Bits::Key(key) => derived(key, Stream::NextSeed).into(),
        }
    }

    /// A seed to use in place of one whose position will not do. It is none of those that [`seeds`] lists.
    pub(crate) fn redrawn(self) -> Self {
        match self.0 {
            Bits::Number(number) => xxh3_64(&number.to_be_bytes()).into(),
            Bits::Key(key) => derived(key, Stream::Redraw).into(),
        }
    }
}

fn derived(key: [u8; 32], stream: Stream) -> [u8; 32] {
    let mut derived = [0; 32];
    chacha(key, stream).fill_bytes(&mut derived);
    derived
}

fn chacha(key: [u8; 32], stream: Stream) -> ChaCha20Rng {
    let mut random = ChaCha20Rng::from_seed(key);
    random.set_stream(stream as u64);
    random
}

impl From<u64> for Seed {
    fn from(number: u64) -> Self {
        Self(Bits::Number(number))
    }
}

impl From<[u8; 32]> for Seed {
    fn from(key: [u8; 32]) -> Self {
        Self(Bits::Key(key))
    }
}

impl FromStr for Seed {
    type Err = SeedError;

    fn from_str(text: &str) -> Result<Self, SeedError> {
        let (text, mut key) = (text.trim(), [0; 32]);
        if hex::decode_to_slice(text, &mut key).is_ok() {
            return Ok(key.into());
        }
        text.parse::<u64>().map(Self::from).map_err(|_| SeedError)
    }
}

impl fmt::Display for Seed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            Bits::Number(number) => number.fmt(f),
            Bits::Key(key) => hex::encode(key).fmt(f),
        }
    }
}

/// The seeds of the positions that the program draws for `--seed`, without end. The first is `seed`,
/// and the others have as many bits as it has.
///
/// ```
/// use twistable::cube::Position;
///
/// let positions: Vec<_> = twistable::seeds(7).take(100).map(Position::random).collect();
/// assert_eq!(positions[0], Position::random(7));
/// ```
pub fn seeds(seed: impl Into<Seed>) -> impl Iterator<Item = Seed> + Clone {
    iter::successors(Some(seed.into()), |seed| Some(seed.next()))
}

/// Uniform draws. None is a `usize`, which would differ between 32-bit and 64-bit machines.
pub trait Random {
    /// A number from 0 to `bound` − 1.
    fn below(&mut self, bound: u32) -> u32;
    fn bool(&mut self) -> bool;

    /// One of some items, of which there must be at least one.
    fn one_of<'a, T>(&mut self, items: &'a [T]) -> &'a T {
        &items[self.below(items.len() as u32) as usize]
    }
}

/// The generator of a [`Seed`].
pub enum Generator {
    Fast(fastrand::Rng),
    Secure(Box<ChaCha20Rng>),
}

impl Random for Generator {
    fn below(&mut self, bound: u32) -> u32 {
        match self {
            Self::Fast(random) => random.below(bound),
            Self::Secure(random) => loop {
                // Drawing again, rather than taking a remainder, favours no number.
                let number = random.next_u32() & (bound.next_power_of_two() - 1);
                if number < bound {
                    return number;
                }
            },
        }
    }

    fn bool(&mut self) -> bool {
        match self {
            Self::Fast(random) => random.bool(),
            Self::Secure(_) => self.below(2) == 1,
        }
    }
}

impl Random for fastrand::Rng {
    fn below(&mut self, bound: u32) -> u32 {
        self.u32(..bound)
    }

    fn bool(&mut self) -> bool {
        fastrand::Rng::bool(self)
    }
}

/// A quick generator. Unhashed, the seeds 0, 1, 2… give draws that are measurably alike.
pub fn generator(seed: u64) -> fastrand::Rng {
    fastrand::Rng::with_seed(xxh3_64(&seed.to_le_bytes()))
}

pub fn shuffle(pieces: &mut [u8], random: &mut impl Random) {
    for place in 1..pieces.len() {
        pieces.swap(place, random.below(place as u32 + 1) as usize);
    }
}
