//! Sticker strings. Random text is hardly ever one, so the input is also taken as edits to a legal
//! string: whatever is accepted must show exactly the stickers given.

#![no_main]

use twistable::{Position, Puzzle, cube::Cube, megaminx};

/// Two places in a sticker string, and perhaps a symbol to write.
type Edit = (u8, u8, Option<char>);

libfuzzer_sys::fuzz_target!(|input: (u8, Vec<Edit>, &str)| {
    let (seed, edits, text) = input;
    let megaminx = megaminx::Position::random(u64::from(seed));
    check(Position::<Cube>::random(u64::from(seed)), &edits, text);
    check(megaminx, &edits, text);
    check(megaminx.with_six_colors(), &edits, text);
});

fn check<P: Puzzle>(position: Position<P>, edits: &[(u8, u8, Option<char>)], text: &str) {
    text.parse::<Position<P>>().ok();
    let original: Vec<char> = position.to_string().chars().collect();
    let mut symbols = original.clone();
    for &(one, other, symbol) in edits {
        let [one, other] = [one, other].map(|index| usize::from(index) % symbols.len());
        symbols.swap(one, other);
        symbols[one] = symbol.unwrap_or(symbols[one]);
    }
    match String::from_iter(&symbols).parse::<Position<P>>() {
        // Moved centres rename the colours, so compare which stickers are alike.
        Ok(read) if symbols.iter().all(|symbol| original.contains(symbol)) => {
            let shown: Vec<char> = read.to_string().chars().collect();
            assert_eq!(pattern(&shown), pattern(&symbols));
        }
        Ok(_) => {}
        Err(error) => assert!(error.stickers().iter().all(|&index| index < symbols.len())),
    }
}

fn pattern(symbols: &[char]) -> Vec<Option<usize>> {
    symbols.iter().map(|symbol| symbols.iter().position(|other| other == symbol)).collect()
}
