//! A complete table takes about a byte for each position, whichever pieces and twists are ignored.

use serde_json::{Value, json};
use twistable::puzzle::{Definition, Plan};

use crate::{built_in::cube, small};

/// The cube, in which so many of each orbit's first pieces are followed, and the others look alike.
fn masked(edges: usize, corners: usize, has_twists: bool) -> Definition {
    let mut kpuzzle: Value = serde_json::from_str(cube().text()).unwrap();
    for (name, pieces, followed) in [("EDGES", 12, edges), ("CORNERS", 8, corners)] {
        let labels = Vec::from_iter((0..pieces).map(|place: usize| place.min(followed)));
        let moduli =
            Vec::from_iter((0..pieces).map(|place| usize::from(place >= followed || !has_twists)));
        kpuzzle["defaultPattern"][name] =
            json!({"pieces": labels, "orientation": vec![0; pieces], "orientationMod": moduli});
    }
    kpuzzle.to_string().parse().unwrap()
}

/// A row of pieces, of which each move reverses the first few.
fn pancakes(labels: &[usize]) -> Definition {
    let row = |numbers: Vec<usize>| Vec::from_iter(numbers.iter().map(usize::to_string)).join(" ");
    let mut text =
        format!("Set P {} 1\nStartState\nP\n{}\nEnd\n", labels.len(), row(labels.into()));
    for (name, count) in ('A'..).zip(2..=labels.len()) {
        let sources = row((0..count).rev().chain(count..labels.len()).collect());
        text += &format!("MoveTransformation {name}\nP\n{sources}\nEnd\n");
    }
    text.parse().unwrap()
}

#[test]
fn the_cross_and_the_pancakes_have_their_published_depths() {
    let options = small().table_size(400_000);
    // The first four edges are those of one face.
    let cross = [1, 15, 158, 1394, 9809, 46381, 97254, 34966, 102];
    assert_eq!(masked(4, 0, true).depths(&options).unwrap(), cross);
    let nine = [1, 8, 56, 391, 2278, 10666, 38015, 93585, 132697, 79379, 5804];
    assert_eq!(pancakes(&Vec::from_iter(0..9)).depths(&options).unwrap(), nine);
}

#[test]
fn a_table_has_about_a_byte_for_each_position() {
    for (definition, positions) in [
        (masked(4, 0, true), 190_080),
        (masked(5, 1, true), 72_990_720),
        (masked(3, 3, true), 95_800_320),
        (masked(7, 0, false), 3_991_680),
        (pancakes(&Vec::from_iter(0..10)), 3_628_800),
        (pancakes(&Vec::from_iter((0..15).map(|place| place / 5))), 756_756),
    ] {
        assert_eq!(definition.positions(), Some(positions.to_string()));
        let plan = Plan::new(small().table_size(200_000_000), &definition).unwrap();
        assert!(plan.to_string().contains("complete table"), "{positions}: {plan}");
        assert!(
            plan.table_bytes() <= positions + positions / 10,
            "{positions}: {}",
            plan.table_bytes()
        );
    }
}
