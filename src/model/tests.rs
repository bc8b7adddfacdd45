use std::sync::Arc;

use super::{
    samples::{PYRAMINX_DEPTHS, distances, group_of, pyraminx, scrambled},
    *,
};
use crate::{
    puzzles::{cube::Cube, megaminx::Megaminx},
    simd::{Kernel, Lanes, Path},
};

fn moves(solid: &Solid, faces: &str) -> MoveSet {
    solid.moves(solid.faces_named(faces), Metric::Turn)
}

/// The corners that a face's steps carry one corner through, in the contest's face numbers.
fn tour(face: Face, next: Face) -> Vec<Vec<Face>> {
    let solid = Megaminx::solid();
    let sticker = solid.sticker(Kind::Corner, face - 1, next - 1).unwrap();
    let spot = |turn| solid.turn(turn).inverse(solid).at(solid, sticker);
    let numbered = |turn| solid.faces_of(spot(turn)).iter().map(|face| face + 1).collect();
    solid.turns(Faces::one(face - 1)).map(numbered).collect()
}

#[test]
fn corners_move_as_the_contest_says() {
    assert_eq!(tour(1, 2), [[1, 3, 4], [1, 4, 5], [1, 5, 6], [1, 6, 2]]);
    assert_eq!(tour(2, 3), [[2, 1, 6], [2, 6, 10], [2, 10, 11], [2, 11, 3]]);
}

#[test]
fn a_symmetry_of_a_scramble_is_the_scramble_of_its_images() {
    for (solid, count) in [(Megaminx::solid(), 120), (Cube::solid(), 48)] {
        let turns: Vec<Turn> = solid.faces().iter().map(|face| Turn::new(face, 1)).collect();
        let position = solid.play(&solid.solved(), &turns);
        assert_eq!(position.then(solid, &position.inverse(solid)), solid.solved());
        assert_eq!(solid.symmetries().len(), count);
        for symmetry in solid.symmetries() {
            let images =
                Vec::from_iter(turns.iter().map(|&turn| symmetry.turn(solid.order(), turn)));
            let image = solid.play(&solid.solved(), &images);
            assert_eq!(solid.conjugation(symmetry).of(&position), image);
            assert_eq!(symmetry.then(&symmetry.inverse()), Symmetry::identity());
        }
    }
}

#[test]
fn a_puzzles_symmetries_are_found_from_its_moves() {
    let solids = [Megaminx::solid(), Cube::solid()].map(|it| it.moves(it.faces(), Metric::Turn));
    for (moves, count) in [(&solids[0], 120), (&solids[1], 48), (&pyraminx(), 24)] {
        let symmetries = Automorphism::all(moves);
        assert_eq!(symmetries.len(), count);
        for (by, each) in
            symmetries.iter().flat_map(|by| moves.moves().iter().map(move |it| (by, it)))
        {
            let image = by.images.then(moves.model.effect(each.turn)).then(&by.sources);
            assert_eq!(&image, moves.model.effect(by.turn(&moves.model, each.turn)));
        }
    }
}

#[test]
fn both_forms_multiply_as_the_model_does_on_every_vector_path() {
    struct Products<'a, F>(&'a F, [&'a Arrangement; 2]);

    impl<F: Form> Kernel for Products<'_, F> {
        type Output = [Arrangement; 3];

        #[inline(always)]
        fn run<L: Lanes>(self, lanes: L) -> Self::Output {
            let Self(form, [first, next]) = self;
            let [left, right] = [first, next].map(|it| F::load(lanes, &form.state(it)));
            [
                F::store(lanes, F::shuffle(lanes, &left, &form.shuffle_by(next))),
                F::store(lanes, F::relabel(lanes, &right, &form.relabel_by(first, u64::MAX))),
                F::inverse(lanes, &form.inverter(u64::MAX), &left),
            ]
            .map(|state| form.arrangement(&state))
        }
    }

    let mut random = fastrand::Rng::with_seed(1);
    let [megaminx, cube] =
        [Megaminx::solid(), Cube::solid()].map(|it| it.moves(it.faces(), Metric::Turn));
    for moves in [megaminx, cube, pyraminx()] {
        let (packed, wide) = (Packed::new(&moves.model).unwrap(), Wide(Arc::clone(&moves.model)));
        for _ in 0..100 {
            let [first, next] = [0; 2].map(|_| scrambled(&moves, 99, &mut random));
            let expected = [first.then(&next), first.then(&next), first.inverse()];
            for path in Path::available() {
                assert_eq!(
                    path.run(Products(&packed, [&first, &next])),
                    expected,
                    "{}",
                    path.name()
                );
                assert_eq!(path.run(Products(&wide, [&first, &next])), expected);
            }
        }
    }
}

#[test]
fn every_vector_path_multiplies_two_states_alike() {
    struct Product<'a>(&'a Solid, State, State);

    impl Kernel for Product<'_> {
        type Output = State;

        #[inline(always)]
        fn run<L: Lanes>(self, lanes: L) -> State {
            State(lanes.store(self.0.product(lanes, lanes.load(&self.1), lanes.load(&self.2))))
        }
    }

    for (solid, seed) in
        (0..200).flat_map(|seed| [(Megaminx::solid(), seed), (Cube::solid(), seed)])
    {
        let [first, next] = [seed, seed + 200].map(|seed: u64| solid.random_state(seed));
        for path in Path::available() {
            assert_eq!(
                path.run(Product(solid, first, next)),
                first.then(solid, &next),
                "{}",
                path.name()
            );
        }
    }
}

#[test]
fn the_pyraminx_has_its_published_counts() {
    let distances = distances(&pyraminx(), 6);
    let count = |depth| distances.values().filter(|&&it| it == depth).count();
    assert_eq!(Vec::from_iter((0..=6).map(count)), PYRAMINX_DEPTHS[..=6]);
}

#[test]
fn groups_have_their_published_orders() {
    let (cube, megaminx) = (Cube::solid(), Megaminx::solid());
    let published = [
        (moves(cube, "U D"), 16.0),
        (moves(cube, "R U"), 73_483_200.0),
        (moves(cube, "R U F"), 170_659_735_142_400.0),
        (moves(cube, "R U D"), 159_993_501_696_000.0),
        (moves(cube, "U R F D L"), 43_252_003_274_489_856_000.0),
        (moves(megaminx, ""), 1.0),
        (moves(megaminx, "U"), 5.0),
        (moves(megaminx, "R U"), 7_999_675_084_800.0),
        (moves(megaminx, "R U F"), 17_517_061_326_168_391_680_000.0),
        (moves(megaminx, "U F L BL BR R D B DR FR FL DL"), 1.006_696_165_535_233_5e68),
        (pyraminx(), 933_120.0_f64),
    ];
    for (moves, order) in published {
        assert!((group_of(&moves).digits() - order.log10()).abs() < 1e-12, "{}", moves.names());
    }
}

#[test]
fn a_group_holds_just_what_its_faces_can_make() {
    let mut random = fastrand::Rng::with_seed(2);
    for solid in [Megaminx::solid(), Cube::solid()] {
        let group = solid.group(&moves(solid, "R U"));
        for _ in 0..50 {
            let inside = scrambled(&moves(solid, "R U"), 60, &mut random);
            assert!(group.contains(&inside));
            for outsider in ["F", "D"] {
                assert!(!group.contains(&inside.then(&scrambled(
                    &moves(solid, outsider),
                    1,
                    &mut random
                ))));
            }
        }
    }
}

#[test]
fn a_census_counts_the_canonical_sequences_at_any_costs() {
    let solid = Megaminx::solid();
    let costs: [fn(Turn) -> u32; 3] =
        [|_| 1, |turn| turn.amount.into(), |turn| (1 + 2 * (turn.face % 2)).into()];
    for cost in costs {
        let listed = solid.turns(solid.faces_named("U F D BR")).map(|turn| (turn, cost(turn)));
        let moves = MoveSet::new(solid.model(), &listed.collect());
        let sequences = moves.sequences(Faces::NONE, 5);
        let with_cost =
            |wanted| sequences.iter().filter(|&&(_, cost)| cost == wanted).count() as f64;
        assert!(moves.census(Faces::NONE).take(6).eq((0..6).map(with_cost)));
        for (sequence, _) in sequences {
            let turns = Vec::from_iter(moves.turns(sequence));
            assert_eq!(solid.canonical(solid.merged(turns.clone())), turns);
        }
    }
}

#[test]
fn the_census_of_one_face_ends() {
    let moves = Megaminx::solid().moves(Faces::one(0), Metric::Step);
    assert!(moves.census(Faces::NONE).eq([1.0, 2.0, 2.0]));
}

#[test]
fn the_cube_has_its_published_count_of_canonical_sequences() {
    let moves = Cube::solid().moves(Cube::solid().faces(), Metric::Turn);
    assert!(moves.census(Faces::NONE).take(6).eq([1.0, 18.0, 243.0, 3240.0, 43254.0, 577_368.0]));
}
