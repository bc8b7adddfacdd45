//! The named puzzles, against published counts.

use std::collections::HashMap;

use twistable::{Options, puzzle::Definition};

use crate::{named, small};

#[test]
fn depths_are_the_published_ones() {
    let depths = |name, moves| named(name).with_moves(moves).unwrap().depths(&small()).unwrap();
    assert_eq!(
        depths("2x2x2", "U,R,F"),
        [1, 9, 54, 321, 1847, 9992, 50136, 227536, 870072, 1887748, 623800, 2644]
    );
    assert_eq!(
        depths("pyraminx", "U,L,R,B"),
        [1, 8, 48, 288, 1728, 9896, 51808, 220111, 480467, 166276, 2457, 32]
    );
    assert_eq!(
        depths("skewb", "R,U,L,B"),
        [1, 8, 48, 288, 1728, 10248, 59304, 315198, 1225483, 1455856, 81028, 90]
    );
}

#[test]
#[ignore = "builds a table of 46 MB"]
fn the_kilominxs_two_faces_have_the_published_depths() {
    let definition = named("kilominx").with_moves("R,U").unwrap();
    assert_eq!(
        definition.depths(&Options::default().tables_in_memory()).unwrap(),
        [
            1, 8, 32, 128, 512, 2048, 8176, 32344, 126790, 487031, 1806241, 6063944, 15239815,
            17234317, 3079244, 9276, 12, 1
        ]
    );
}

/// The kilominx, the FTO and the even cubes have no fixed piece, so each published position is here once for
/// each way to hold it.
#[test]
fn positions_are_counted_exactly() {
    let counts = [
        "3674160",
        "75582720",
        "3149280",
        "1413834128545313800765440000",
        "376897600550338560000000",
        "177628724197557644876978255387965784064000000000",
        "282870942277741856536180333107150328293127731985672134721536000000000000000",
        "3771668601624577518744335028467610516204258967535249816272672435908063117292045762610583306240000000000000000000000000",
        "19500551183731307835329126754019748794904992692043434567152132912323232706135469180065278712755853360682328551719137311299993600000000000000000000000000000000000",
        "364790115307330759863081610372318101265506588175570326142504636524420418052012591965833824494002983141195363719832622599859321673282378258285548922759556475267223939167970310584246376631322981975599093194264275595527530658078092007833600000000000000000000000000000",
    ];
    let found = Vec::from_iter(Definition::names().map(|name| named(name).positions().unwrap()));
    assert_eq!(found, counts);
}

#[test]
fn moves_turn_as_their_notations_say() {
    for (name, one, other) in [
        ("2x2x2", "R L'", "x"),
        ("2x2x2", "[x: U]", "F"),
        ("2x2x2", "(R U R' U')6", ""),
        ("4x4x4", "Rw Lw'", "x"),
        ("4x4x4", "[y: R]", "B"),
        ("4x4x4", "r R'", "2R"),
        ("kilominx", "[y: F]", "R"),
        ("pyraminx", "[y: L]", "R"),
        ("skewb", "(R U R' U')6", ""),
    ] {
        let definition = named(name);
        assert_eq!(definition.position(one), definition.position(other), "{name}: {one}");
    }
}

#[test]
fn random_positions_are_uniform() {
    let definition = named("2x2x2").with_moves("R2,U2,F2").unwrap();
    let mut counts = HashMap::new();
    for seed in twistable::seeds(1).take(24_000) {
        *counts.entry(definition.random(seed)).or_insert(0.0) += 1.0;
    }
    let chi_square: f64 = counts.values().map(|count: &f64| (count - 1e3).powi(2) / 1e3).sum();
    // One fair draw in a thousand is above 50.
    assert!(counts.len() == 24 && chi_square < 50.0, "{chi_square}");
}
