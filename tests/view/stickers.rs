//! Every named puzzle from its colours, and back.

use twistable::{
    any::{Position, Puzzle},
    notation::{InputError, Lines},
    puzzle::Definition,
};

/// Each puzzle's symbols, its usual colours, and moves that leave it held another way.
const PUZZLES: [(&str, &str, &str, &str); 10] = [
    ("2x2x2", "URFDLB", "WRGYOB", "x y"),
    ("pyraminx", "FLRD", "GRBY", "Lv"),
    ("skewb", "URFDLB", "WRGYOB", "x"),
    ("kilominx", "ABCDEFGHIJKL", "WGPYBRELKCSO", "Uv Fv"),
    ("fto", "ABCDEFGH", "WGRPYBOE", "T"),
    ("4x4x4", "URFDLB", "WRGYOB", "z"),
    ("5x5x5", "URFDLB", "WRGYOB", "x y2"),
    ("6x6x6", "URFDLB", "WRGYOB", "y"),
    ("7x7x7", "URFDLB", "WRGYOB", "x"),
    ("gigaminx", "ABCDEFGHIJKL", "WGPYBRELKCSO", "Rv"),
];

fn open(name: &str) -> Puzzle {
    Puzzle::named(name).unwrap()
}

fn recoloured(stickers: &str, from: &str, to: &[String]) -> Vec<String> {
    stickers.chars().map(|it| to[from.find(it).unwrap()].clone()).collect()
}

/// Stickers under the numbers of their colours' first appearances, so that any scheme gives the same.
fn pattern(position: &Position) -> Vec<usize> {
    let stickers = position.stickers();
    stickers.chars().map(|it| stickers.find(it).unwrap()).collect()
}

fn refusal(name: &str, scramble: &str, change: impl Fn(&mut [u8])) -> InputError {
    let mut stickers = open(name).position(scramble).unwrap().stickers().into_bytes();
    change(&mut stickers);
    open(name).position(str::from_utf8(&stickers).unwrap()).unwrap_err()
}

#[test]
fn stickers_are_read_back_in_any_scheme_and_any_hold() {
    assert!(PUZZLES.iter().map(|it| it.0).eq(Definition::names()));
    for (name, symbols, colours, rotation) in PUZZLES {
        let puzzle = open(name);
        let each = puzzle.solved().stickers().len() / symbols.len();
        let solved = String::from_iter(symbols.chars().flat_map(|it| vec![it; each]));
        assert_eq!(puzzle.solved().stickers(), solved);
        for (seed, held) in (0..6).zip(["", rotation].iter().cycle()) {
            let position = puzzle.after(&puzzle.random(seed.into()), held).unwrap();
            let stickers = position.stickers();
            assert_eq!(puzzle.position(&stickers).as_ref(), Ok(&position), "{name}");
            let usual = Vec::from_iter(colours.chars().map(String::from));
            assert_eq!(
                puzzle.position(&recoloured(&stickers, symbols, &usual).concat()).unwrap(),
                position
            );

            // Two traded colours make a mirrored scheme, or none that any rotation gives.
            let mut traded = usual.clone();
            traded.swap(0, 1 + seed as usize % 3);
            let numbers = Vec::from_iter((0..symbols.len()).rev().map(|it| it.to_string()));
            let words = Vec::from_iter(colours.chars().map(|it| format!("{it}ish")));
            for text in [
                recoloured(&stickers, symbols, &traded).concat().to_lowercase(),
                format!("[{}]", recoloured(&stickers, symbols, &numbers).join(", ")),
                recoloured(&stickers, symbols, &words).join(" "),
            ] {
                let read = puzzle.position(&text).unwrap_or_else(|error| panic!("{name}: {error}"));
                assert_eq!(pattern(&read), pattern(&position), "{name}: {text}");
                let on = |position| pattern(&puzzle.after(position, "R U L'").unwrap());
                assert_eq!(on(&read), on(&position), "{name}: {text}");
            }
        }
    }
}

#[test]
fn a_big_cubes_faces_lie_as_the_cubes_do() {
    let scramble = "R U2 F' D B2 L' U F2 R' D2 B";
    let cube = open("cube").position(scramble).unwrap().stickers().into_bytes();
    for size in [2, 4, 5, 6, 7] {
        let third = |at: usize| usize::from(at > 0) + usize::from(at == size - 1);
        let expected = (0..6 * size * size).map(|at| {
            char::from(
                cube[9 * (at / size / size) + 3 * third(at / size % size) + third(at % size)],
            )
        });
        let stickers =
            open(&format!("{size}x{size}x{size}")).position(scramble).unwrap().stickers();
        assert_eq!(stickers, String::from_iter(expected));
    }
}

#[test]
fn the_kilominx_and_the_gigaminx_lie_as_the_megaminx_does() {
    let scramble = "R U2 DL' F B2 FR' D L2 BR U' DR2 BL FL";
    let stickers = |name, moves: &str| open(name).position(moves).unwrap().stickers().into_bytes();
    let megaminx = stickers("megaminx", scramble);
    let corners = megaminx.chunks(11).flat_map(|face| face[2..].iter().step_by(2).copied());
    assert_eq!(stickers("kilominx", scramble), Vec::from_iter(corners));
    let inner = stickers("gigaminx", &scramble.to_lowercase());
    assert_eq!(Vec::from_iter(inner.chunks(31).flat_map(|face| face[..11].to_vec())), megaminx);
}

#[test]
fn a_file_may_give_a_line_to_each_face_or_to_each_row() {
    for (name, widths) in
        [("2x2x2", [4, 2]), ("4x4x4", [16, 4]), ("skewb", [5, 30]), ("fto", [9, 72])]
    {
        let (puzzle, mut text) = (open(name), String::new());
        let positions = [puzzle.random(1.into()), puzzle.random(2.into())];
        for (position, width) in positions.iter().zip(widths) {
            let stickers = position.stickers();
            stickers
                .as_bytes()
                .chunks(width)
                .for_each(|it| text += &format!("{}\n", it.escape_ascii()));
        }
        let mut entries = puzzle.entries(Lines::new(text.as_bytes()), None);
        for position in positions {
            let entry = entries.next_entry().unwrap().unwrap();
            assert_eq!(puzzle.position(&entry.text), Ok(position), "{name}");
        }
        assert!(entries.next_entry().is_none());
    }
}

#[test]
fn any_one_unreadable_sticker_is_filled_in() {
    for name in Puzzle::names() {
        let puzzle = open(name);
        let position = puzzle.random(5.into());
        let stickers = position.stickers();
        for at in (0..stickers.len()).step_by(7) {
            let text = format!("{}?{}", &stickers[..at], &stickers[at + 1..]);
            assert_eq!(puzzle.position(&text).as_ref(), Ok(&position), "{name}: {text}");
            assert!(puzzle.caveat(&text).is_some_and(|note| note.contains('?')), "{name}");
        }
    }
    let two_centres = "UUUUU?UUUUUUUUUURRRRR?RRRRRRRRRR".to_owned()
        + &["F", "D", "L", "B"].map(|it| it.repeat(16)).concat();
    assert!(open("4x4x4").position(&two_centres).unwrap_err().message().starts_with("2 legal"));
}

#[test]
fn any_one_wrong_sticker_is_among_those_blamed() {
    for (name, symbols, ..) in PUZZLES {
        let puzzle = open(name);
        let stickers = puzzle.random(3.into()).stickers();
        // Other letters than the usual ones leave only the corners or the centres to tell the scheme.
        let letters = Vec::from_iter(('m'..='x').map(String::from));
        for at in (0..stickers.len()).step_by(1 + stickers.len() / 40) {
            let mut given = recoloured(&stickers, symbols, &letters);
            given[at] =
                letters[(symbols.find(&stickers[at..=at]).unwrap() + 1) % symbols.len()].clone();
            let error = puzzle.position(&given.concat()).unwrap_err();
            assert!(error.stickers().contains(&at), "{name}, {at}: {error}");
            assert!(error.stickers().len() <= 8, "{name}, {at}: {error}");
        }
    }
}

#[test]
fn what_no_turns_can_mend_is_named() {
    let twist = |[a, b, c]: [usize; 3]| {
        move |stickers: &mut [u8]| {
            (stickers[b], stickers[c], stickers[a]) = (stickers[a], stickers[b], stickers[c]);
        }
    };
    let swap = |a: usize, b: usize| move |stickers: &mut [u8]| stickers.swap(a, b);
    for (error, words, blamed) in [
        (
            refusal("2x2x2", "", twist([3, 4, 9])),
            "one corner is twisted clockwise, at U-R-F",
            &[3, 4, 9][..],
        ),
        (refusal("2x2x2", "R U F", twist([9, 4, 3])), "twisted anticlockwise (undoing", &[]),
        (
            refusal("skewb", "", twist([4, 5, 11])),
            "one corner is twisted clockwise, at U-R-F",
            &[4, 5, 11],
        ),
        (refusal("5x5x5", "", swap(22, 52)), "one edge is flipped, at U-F", &[22, 52]),
        (refusal("4x4x4", "", swap(13, 33)), "appears 2 times, not 1", &[13, 14, 33, 34]),
        (refusal("2x2x2", "", swap(3, 4)), "mirrored", &[3, 4, 9]),
        (refusal("skewb", "", swap(2, 7)), "two centres are swapped", &[2, 7]),
        (refusal("fto", "", swap(2, 20)), "no turn puts it there", &[2, 20]),
    ] {
        assert!(error.message().contains(words), "{error}");
        assert_eq!(error.stickers(), blamed, "{error}");
    }
}

#[test]
fn another_cubes_stickers_and_another_order_of_faces_are_pointed_out() {
    let stickers = open("4x4x4").random(1.into()).stickers();
    for name in ["2x2x2", "cube", "5x5x5"] {
        assert!(open(name).position(&stickers).unwrap_err().message().contains("4x4x4"), "{name}");
    }
    let reordered = [0, 4, 2, 1, 5, 3].map(|face| &stickers[16 * face..][..16]).concat();
    assert!(open("4x4x4").position(&reordered).unwrap_err().message().contains("ULFRBD"));
    let ordered = open("4x4x4").with_face_order("ULFRBD").unwrap();
    assert_eq!(ordered.position(&reordered).unwrap().stickers(), stickers);
}

#[test]
fn a_slip_is_refused_as_what_was_meant() {
    // It has as many characters as the puzzle has stickers.
    let error = open("2x2x2").position("R2 U2 F2 R2 U2 F2 R2 U2 Q2 R2 U2 F2").unwrap_err();
    assert!(error.message().contains("not a move"), "{error}");
    let error = open("2x2x2").position("wwgg wbrr rrgy ybyb gyoo oow").unwrap_err();
    assert!(error.message().contains("face B has 3"), "{error}");
}
