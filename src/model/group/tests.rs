use fastrand::Rng;
use num_bigint::BigUint;

use super::*;
use crate::model::{Orbit, Piece};

fn layout(orbits: &[(usize, usize)]) -> Layout {
    let mut layout = Layout::default();
    for &(pieces, orientations) in orbits {
        layout.push(Orbit { name: String::new(), pieces, orientations });
    }
    layout
}

/// Any order and any twists, in each orbit.
fn shuffled(layout: &Layout, random: &mut Rng) -> Vec<Piece> {
    let mut pieces = layout.distinct();
    for (orbit, places) in layout.spans() {
        random.shuffle(&mut pieces[places.clone()]);
        for piece in &mut pieces[places] {
            piece.twist = random.usize(..orbit.orientations);
        }
    }
    pieces
}

fn factorial(count: u32) -> BigUint {
    (1..=count).product()
}

/// Small groups, most of them with giants, whose orbits are tied to each other in several ways.
fn samples() -> impl Iterator<Item = (Layout, Vec<Arrangement>)> {
    let mut random = Rng::with_seed(1);
    (0..60).map(move |number| {
        let twists = [(); 2].map(|()| random.choice([1, 2, 3, 4, 6]).unwrap());
        let layout = layout(&[(9, twists[0]), (9, twists[1]), (3, 2)]);
        let mut generator = || {
            let mut pieces = shuffled(&layout, &mut random);
            for at in 0..9 {
                match number % 5 {
                    0 => pieces[at + 9] = Piece { twist: 0, ..pieces[at] },
                    1 => pieces[at + 9].label = pieces[at].label,
                    2 => pieces[at].twist = pieces[0].twist,
                    3 => pieces[at].twist = 2 * pieces[at].twist % twists[0],
                    _ => {}
                }
            }
            layout.permutation(&pieces)
        };
        let generators = vec![generator(), generator()];
        (layout, generators)
    })
}

#[test]
fn a_chain_with_giants_is_the_same_group_as_one_without() {
    let (mut random, mut found) = (Rng::with_seed(2), 0);
    for (layout, generators) in samples() {
        let (generators, mut base) =
            (Vec::from_iter(&generators), Vec::from_iter(layout.first_spots()));
        random.shuffle(&mut base);
        let giants = Giant::all(&layout, &generators);
        found += giants.len();
        let [plain, quick] = [&[][..], &giants].map(|giants| {
            let mut chain = Chain::new(layout.stickers(), &base, giants);
            chain.generate(&generators, f64::INFINITY);
            chain
        });
        let sizes = |chain: &Chain| Vec::from_iter(chain.levels.iter().map(|it| it.stickers.len()));
        assert_eq!(sizes(&quick), sizes(&plain));
        for _ in 0..10 {
            assert!(plain.contains(&quick.random(&mut random)));
            assert!(quick.contains(&plain.random(&mut random)));
            let any = layout.permutation(&shuffled(&layout, &mut random));
            assert_eq!(quick.contains(&any), plain.contains(&any));
        }
    }
    assert!(found > 50, "{found}");
}

#[test]
fn the_bound_is_never_below_the_order() {
    for (layout, generators) in samples() {
        let (generators, colours) =
            (Vec::from_iter(&generators), Arrangement::identity(layout.stickers()));
        let mut whole = Chain::new(layout.stickers(), &base(&layout, &colours), &[]);
        whole.generate(&generators, f64::INFINITY);
        let mut part = Chain::new(layout.stickers(), &whole.base(), &[]);
        for member in random_members(&generators).take(60) {
            part.absorb(&member);
            if part.digits() < whole.digits() - ROUNDING {
                assert!(!reaches_bound(&layout, &generators, &part));
            }
        }
    }
}

#[test]
fn the_largest_orbits_are_counted_named_and_drawn_with_identical_pieces() {
    let (layout, mut random) = (layout(&[(256, 3), (256, 1)]), Rng::with_seed(3));
    let generators = [(); 12].map(|()| layout.permutation(&shuffled(&layout, &mut random)));
    let mut pattern = layout.distinct();
    for piece in &mut pattern[256..] {
        piece.label %= 2;
    }
    let colours = layout.look(&pattern, &pattern).unwrap();
    let group = Group::exact(&layout, &colours, &Vec::from_iter(&generators));
    let halves = factorial(256) / factorial(128).pow(2);
    assert_eq!(group.looks(), Some(factorial(256) * BigUint::from(3_u8).pow(256) * halves));

    let look = colours.then(&group.random(&mut random));
    let Way::By(member) = group.naming(&look) else { panic!("a member's look has a naming") };
    assert!(group.contains(&member) && colours.then(&member) == look);
}
