use std::{
    array::from_fn,
    io::{self, Write},
};

use super::*;

/// Every operation, on random operands.
struct Everything(fastrand::Rng);

impl Kernel for Everything {
    type Output = ([Bytes; 3], [u64; 2]);

    #[inline(always)]
    fn run<L: Lanes>(mut self, lanes: L) -> Self::Output {
        let moduli = [self.0.u8(1..=64), self.0.u8(1..=64)];
        let used = [self.0.u32(..=32), self.0.u32(..=32)].map(|count| (1_u64 << count) - 1);
        let mut below = |limits: [u8; 2]| from_fn(|lane| self.0.u8(..limits[lane / 32]));
        let vector = lanes.load(&below(moduli));
        let in_half: Bytes = below([32; 2]);
        let source = from_fn(|lane| in_half[lane] + (lane as u8 & 32));
        let shuffle = Shuffle::new(source, below(moduli), from_fn(|lane| moduli[lane / 32]));
        let labels = [below([255; 2]), below([255; 2])];
        let relabel = Relabel::new(labels, used[0] | (used[1] << 32));

        let shuffled = lanes.shuffle(vector, &shuffle);
        let relabelled = lanes.relabel(vector, &relabel);
        let gathered = lanes.gather(vector, &below([64; 2]));
        (
            [lanes.store(shuffled), lanes.store(relabelled), lanes.store(gathered)],
            [lanes.equal(shuffled, gathered), lanes.fold(relabelled)],
        )
    }
}

/// A shuffle that keeps to the narrow lanes, and a relabelling that clears the others.
struct WithinNarrowLanes(fastrand::Rng);

impl Kernel for WithinNarrowLanes {
    type Output = (Bytes, [u64; 2]);

    #[inline(always)]
    fn run<L: Lanes>(mut self, lanes: L) -> Self::Output {
        let used = self.0.u64(..) & NARROW_LANES;
        let mut below = |limit: u8| -> Bytes { from_fn(|_| self.0.u8(..limit)) };
        let (vector, in_quarter) = (lanes.load(&below(60)), below(16));
        let source = from_fn(|lane| in_quarter[lane] + (lane as u8 & 48));
        let shuffled = lanes.shuffle(vector, &Shuffle::new(source, below(60), [60; 64]));
        let relabel = Relabel::new([below(3), below(3)], used);
        let (before, after) = (lanes.relabel(vector, &relabel), lanes.relabel(shuffled, &relabel));
        (lanes.store(after), [lanes.equal(before, after), lanes.fold(after)])
    }
}

#[test]
fn narrow_vectors_give_the_same_bits_as_whole_ones() {
    for seed in 0..1000 {
        let operations = || WithinNarrowLanes(fastrand::Rng::with_seed(seed));
        let expected = Path::Portable.run(operations());
        for path in Path::available() {
            assert_eq!(path.run_narrow(operations()), expected, "{}", path.name());
        }
    }
}

#[test]
fn every_path_gives_the_same_bits() {
    for seed in 0..1000 {
        let operations = || Everything(fastrand::Rng::with_seed(seed));
        let expected = Path::Portable.run(operations());
        for path in Path::available() {
            assert_eq!(path.run(operations()), expected, "{}", path.name());
        }
    }
    for name in Path::NAMES {
        if Path::available().all(|path| path.name() != name) {
            // The test harness hides what `eprintln!` writes.
            writeln!(io::stderr(), "NOT TESTED: this processor cannot run the {name} path")
                .unwrap();
        }
    }
}
