use super::*;
use crate::{
    cube::Cube,
    megaminx::Megaminx,
    puzzle::{Puzzle, Solid},
};

/// Every operation, on two positions.
#[derive(Clone, Copy)]
struct Everything<'a>(&'a Solid, &'a Pieces, &'a Pieces);

impl Kernel for Everything<'_> {
    type Output = ([Pieces; 4], [u64; 2]);

    #[inline(always)]
    fn run<L: Lanes>(self, lanes: L) -> Self::Output {
        let Self(solid, a, b) = self;
        let after = lanes.shuffle(lanes.load(a), &Shuffle::new(solid, b));
        let before = lanes.relabel(lanes.load(a), &Relabel::new(solid, |s| b.at(solid, s).number));
        let gathered = lanes.gather(lanes.load(a), b);
        let product = Product::new(solid).of(lanes, lanes.load(a), lanes.load(b));
        let vectors =
            [lanes.store(after), lanes.store(before), lanes.store(product), lanes.store(gathered)];
        (vectors, [lanes.equal(after, before), lanes.fold(after)])
    }
}

fn paths_agree<P: Puzzle>() {
    let solid = P::solid();
    for seed in 0..500 {
        let [a, b] = [seed, !seed].map(|seed| crate::Position::<P>::random(seed).pieces);
        let expected = Path::Portable.run(Everything(solid, &a, &b));
        assert_eq!(expected.0[..3], [a.then(solid, &b), b.then(solid, &a), a.then(solid, &b)]);
        for path in Path::available() {
            assert_eq!(path.run(Everything(solid, &a, &b)), expected, "{}", path.name());
        }
    }
}

#[test]
fn every_path_multiplies_as_the_model_does_and_gives_the_same_bits() {
    paths_agree::<Megaminx>();
    paths_agree::<Cube>();
}
