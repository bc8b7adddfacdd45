//! Seeds: numbers keep their positions, and every one of 256 bits counts.

use std::collections::{HashMap, HashSet};

use twistable::{Seed, board::Board, cube, seeds};

use crate::program::run;

const DIGITS: &str = "000102030405060708090a0b0c0d0e0f101112131415161718191a1b1c1d1e1f";

#[test]
fn a_number_keeps_its_positions() {
    let scrambles = [
        "U L2 U R2 U' R2 U F2 R2 U2 B2 R D2 B2 R U2 F' D' R2 B' R",
        "B' F' U2 F2 R F' U F' L2 B' F2 L2 B2 F2 U' R2 F2 D' L2 U2",
    ];
    for (scramble, seed) in scrambles.iter().zip(seeds(7)) {
        assert_eq!(scramble.parse(), Ok(cube::Position::random(seed)));
    }
    let boards = run(&["board", "scramble"], &["-n", "2", "--seed", "7"], "").answer();
    assert_eq!(Vec::from_iter(boards.lines()), ["71362548", "62581743"]);
}

#[test]
fn a_seed_is_read_as_it_is_printed() {
    for text in [DIGITS, "0", "18446744073709551615", &"7".repeat(64)] {
        assert_eq!(text.parse::<Seed>().unwrap().to_string(), text);
    }
    assert_eq!(format!(" {}\n", DIGITS.to_uppercase()).parse(), DIGITS.parse::<Seed>());
    for text in ["", "-1", "18446744073709551616", &DIGITS[1..], &"é".repeat(32)] {
        assert!(text.parse::<Seed>().is_err(), "{text}");
    }
    assert_eq!(Seed::from_system().to_string().len(), 64);
    assert_ne!(Seed::from_system(), Seed::from_system());
}

#[test]
fn every_bit_changes_every_position_of_a_batch() {
    let mut positions = HashSet::new();
    for bit in 0..256 {
        let mut key = [0_u8; 32];
        key[bit / 8] = 1 << (bit % 8);
        positions.extend(seeds(key).take(3).map(|seed| cube::Position::random(seed).to_string()));
    }
    assert_eq!(positions.len(), 3 * 256);
}

#[test]
fn hexadecimal_seeds_draw_uniformly() {
    let mut counts = HashMap::<_, u32>::new();
    for seed in seeds(DIGITS.parse::<Seed>().unwrap()).take(56 * 400) {
        let tiles = Board::random(seed).tiles();
        *counts.entry([tiles[0], tiles[7]]).or_default() += 1;
    }
    assert_eq!(counts.len(), 56);
    // Four standard deviations.
    assert!(counts.values().all(|count| count.abs_diff(400) < 80), "{counts:?}");
}

#[test]
fn the_program_takes_a_hexadecimal_seed() {
    let boards = run(&["board", "scramble"], &["-n", "3", "--seed", DIGITS], "").answer();
    let expected = seeds(DIGITS.parse::<Seed>().unwrap()).take(3).map(Board::random);
    assert!(boards.lines().eq(expected.map(|board| board.to_string())));
}
