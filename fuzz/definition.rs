//! `.tws` files and KPuzzle JSON, raw and as edits to legal ones, and then the positions of what was
//! read: any text is read or refused with its line, and what is read prints and parses to itself.

#![no_main]

use twistable::{Error, notation::Lines, puzzle::Definition};

const LEGAL: [&str; 3] = [
    include_str!("../definitions/pyraminx.tws"),
    "Set P 3 2\nSolved\nP\n1 1 2\n? ? 0\nEnd\nMove A\nP\n2 3 1\n1 0 0\nEnd\nMoveSequence B [A: A2]",
    r#"{"orbits": [{"orbitName": "P", "numPieces": 2, "numOrientations": 4}],
        "defaultPattern": {"P": {"pieces": [0, 1], "orientation": [0, 1], "orientationMod": [2, 0]}},
        "moves": {"A": {"P": {"permutation": [1, 0], "orientationDelta": [3, 0]}}},
        "derivedMoves": {"x": "A2'"}}"#,
];

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let raw = String::from_utf8_lossy(bytes);
    check(&raw, "");
    for legal in LEGAL {
        check(legal, &raw);
        check(&edited(legal, bytes), "A");
        let solved = legal.parse::<Definition>().unwrap().solved().to_string();
        check(legal, &edited(&solved, bytes));
    }
    let name = Definition::names().nth(bytes.len() % Definition::names().count()).unwrap();
    let named = Definition::named(name).unwrap();
    check(named.text(), &raw);
    check(named.text(), &edited(&named.solved().to_string(), bytes));
    let mut entries = named.entries(Lines::new(bytes));
    while entries.next_entry().is_some() {}
});

/// Each three bytes are a place and what to put there.
fn edited(text: &str, edits: &[u8]) -> String {
    let mut bytes = text.as_bytes().to_vec();
    for &[high, low, new] in edits.as_chunks().0 {
        bytes[usize::from(u16::from_be_bytes([high, low])) % text.len()] = new;
    }
    String::from_utf8_lossy(&bytes).into()
}

fn check(text: &str, position: &str) {
    let definition = match text.parse::<Definition>() {
        Ok(definition) => definition,
        Err(Error::Input(error)) => return assert!(error.line().is_some()),
        Err(_) => return,
    };
    for position in definition.position(position).into_iter().chain([definition.solved()]) {
        assert_eq!(definition.position(&position.to_string()), Ok(position));
    }
    if let Ok(moves) = definition.solution(position) {
        let after = definition.solved().after(&moves);
        assert_eq!(definition.position(&moves.to_string()), Ok(after));
    }
    definition.with_moves(position).ok();
}
