use std::collections::HashSet;

use super::{
    pyraminx::{PUBLISHED_DEPTHS, PYRAMINX},
    *,
};
use crate::{
    puzzles::{cube::Cube, megaminx::Megaminx},
    simd::{Kernel, Lanes, Path},
};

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
        let turns: Vec<Turn> = solid.faces().iter().map(|face| Turn { face, amount: 1 }).collect();
        let position = solid.play(&solid.solved(), &turns);
        assert_eq!(position.then(solid, &position.inverse(solid)), solid.solved());
        assert_eq!(solid.symmetries().len(), count);
        for symmetry in solid.symmetries() {
            let images =
                Vec::from_iter(turns.iter().map(|&turn| symmetry.turn(solid.order(), turn)));
            let image = solid.play(&solid.solved(), &images);
            assert_eq!(Conjugation::by_symmetry(solid, symmetry).of(&position), image);
            assert_eq!(symmetry.then(&symmetry.inverse()), Symmetry::identity());
        }
    }
}

#[test]
fn every_vector_path_multiplies_as_the_model_does() {
    struct Products<'a>(&'a Definition, State, State);

    impl Kernel for Products<'_> {
        type Output = [State; 3];

        #[inline(always)]
        fn run<L: Lanes>(self, lanes: L) -> [State; 3] {
            let Self(definition, first, next) = self;
            [
                State(
                    lanes.store(lanes.shuffle(lanes.load(&first), &next.played_after(definition))),
                ),
                State(
                    lanes.store(lanes.relabel(lanes.load(&next), &first.played_before(definition))),
                ),
                State(lanes.store(definition.product(
                    lanes,
                    lanes.load(&first),
                    lanes.load(&next),
                ))),
            ]
        }
    }

    let mut random = fastrand::Rng::with_seed(1);
    for definition in [Megaminx::solid(), Cube::solid(), &*PYRAMINX] as [&Definition; 3] {
        for _ in 0..200 {
            let [first, next] =
                [0; 2].map(|_| definition.scrambled(definition.faces(), 99, &mut random));
            for path in Path::available() {
                let products = path.run(Products(definition, first, next));
                assert_eq!(products, [first.then(definition, &next); 3], "{}", path.name());
            }
        }
    }
}

#[test]
fn the_pyraminx_has_its_published_counts() {
    let (mut seen, mut level) = (HashSet::from([PYRAMINX.solved()]), vec![PYRAMINX.solved()]);
    for count in &PUBLISHED_DEPTHS[1..8] {
        let children = |parent| {
            PYRAMINX.turns(PYRAMINX.faces()).map(move |turn| PYRAMINX.play(parent, &[turn]))
        };
        level = level.iter().flat_map(children).filter(|&child| seen.insert(child)).collect();
        assert_eq!(level.len() as u64, *count);
    }
}

#[test]
fn groups_have_their_published_orders() {
    let (cube, megaminx): (&Definition, &Definition) = (Cube::solid(), Megaminx::solid());
    let published = [
        (cube, "U D", 16.0, false),
        (cube, "R U", 73_483_200.0, false),
        (cube, "R U F", 170_659_735_142_400.0, true),
        (cube, "R U D", 159_993_501_696_000.0, true),
        (cube, "U R F D L", 43_252_003_274_489_856_000.0, true),
        (megaminx, "", 1.0, true),
        (megaminx, "U", 5.0, false),
        (megaminx, "R U", 7_999_675_084_800.0, true),
        (megaminx, "R U F", 17_517_061_326_168_391_680_000.0, true),
        (megaminx, "U F L BL BR R D B DR FR FL DL", 1.006_696_165_535_233_5e68, true),
        (&PYRAMINX, "U L R B", 933_120.0, true),
    ];
    for (definition, names, order, is_told) in published {
        let group = Group::new(definition, definition.faces_named(names));
        assert!((group.order() / order - 1.0).abs() < 1e-12, "{names}: {}", group.order());
        assert_eq!(group.is_told_by_colours(), is_told, "{names}");
    }
}

#[test]
fn a_group_holds_just_what_its_faces_can_make() {
    let mut random = fastrand::Rng::with_seed(2);
    for solid in [Megaminx::solid(), Cube::solid()] {
        let group = Group::new(solid, solid.faces_named("R U"));
        for _ in 0..50 {
            let inside = solid.scrambled(solid.faces_named("R U"), 60, &mut random);
            assert!(group.contains(&inside));
            for outsider in ["F", "D"] {
                let step = solid.scrambled(solid.faces_named(outsider), 1, &mut random);
                assert!(!group.contains(&inside.then(solid, &step)));
            }
        }
    }
}

#[test]
fn a_census_counts_the_canonical_sequences_at_any_costs() {
    let solid = Megaminx::solid();
    let costs: [fn(Turn) -> u8; 3] =
        [|_| 1, |turn| turn.amount as u8, |turn| 1 + 2 * (turn.face % 2)];
    for cost in costs {
        let moves = MoveSet::with_costs(solid, solid.faces_named("U F D BR"), cost);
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
    let moves = MoveSet::new(Megaminx::solid(), Faces::one(0), Metric::Step);
    assert!(moves.census(Faces::NONE).eq([1.0, 2.0, 2.0]));
}

#[test]
fn the_cube_has_its_published_count_of_canonical_sequences() {
    let moves = MoveSet::new(Cube::solid(), Cube::solid().faces(), Metric::Turn);
    assert!(moves.census(Faces::NONE).take(6).eq([1.0, 18.0, 243.0, 3240.0, 43254.0, 577_368.0]));
}
