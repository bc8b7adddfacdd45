//! Sticker strings, and what is said of the impossible ones.

use twistable::{cube, megaminx, notation::InputError};

use crate::{
    model::{Model, wca},
    program::assert_says,
};

const SCRAMBLE: &str = "R U2 F' L D B2 R' U F2 D'";

fn grouped(stickers: &str, size: usize, separator: &str) -> String {
    let symbols: Vec<char> = stickers.chars().collect();
    symbols.chunks(size).map(String::from_iter).collect::<Vec<_>>().join(separator)
}

fn cube_refusal(stickers: &str) -> InputError {
    stickers.parse::<cube::Position>().unwrap_err()
}

fn sorted(indices: &[Vec<usize>]) -> Vec<usize> {
    let mut indices = indices.concat();
    indices.sort_unstable();
    indices
}

#[test]
fn any_symbols_and_any_grouping_give_the_same_cube() {
    let model = Model::cube().after(SCRAMBLE);
    for symbols in
        ["URFDLB", "urfdlb", "wrgyob", "012345", "BLDFRU", "12FDLB", "⬜🟥🟩🟨🟧🟦", "+-*.=@"]
    {
        for (size, separator) in [(54, ""), (9, " "), (9, "\n"), (3, "/"), (1, " "), (1, ",")] {
            let text = grouped(&model.stickers(symbols), size, separator);
            assert_eq!(text.parse(), SCRAMBLE.parse::<cube::Position>(), "{text}");
        }
    }
    let mixed = model.stickers("wrgyob").replacen('w', "W", 3);
    assert_eq!(mixed.parse(), SCRAMBLE.parse::<cube::Position>());
}

#[test]
fn any_symbols_give_the_same_megaminx() {
    let (model, position) =
        (Model::megaminx().after(&wca(3)), wca(3).parse::<megaminx::Position>());
    for symbols in ["ABCDEFGHIJKL", "0123456789ab", "wgpybrWGPYBR"] {
        for (size, separator) in [(132, ""), (11, " "), (1, " ")] {
            let text = grouped(&model.stickers(symbols), size, separator);
            assert_eq!(text.parse(), position, "{text}");
        }
    }
    let six = model.six_colours().stickers("123456").parse::<megaminx::Position>().unwrap();
    assert_eq!((six, six.colors()), (position.unwrap().with_six_colors(), 6));
}

#[test]
fn the_solved_puzzle_is_solved_in_any_orientation() {
    for rotation in ["", "x", "y z'", "x2 y"] {
        let stickers = Model::cube().after(rotation).stickers("URFDLB");
        assert!(stickers.parse::<cube::Position>().unwrap().is_solved());
    }
}

#[test]
fn miscounted_facelets_are_never_a_scramble() {
    let stickers = Model::cube().after(SCRAMBLE).stickers("URFDLB");
    for (text, count) in [
        (stickers[..53].to_owned(), "53"),
        (stickers[..36].to_owned(), "36"),
        (format!("{stickers}U"), "55"),
        (format!("{stickers} R'"), "56"),
        (grouped(&stickers[1..], 3, " "), "53"),
        (grouped(&stickers[..53], 9, " "), "face B has 8"),
        (Model::cube().stickers("012345")[..53].to_owned(), "53"),
    ] {
        assert_says(cube_refusal(&text), &[count, "54", "facelets"]);
    }
    assert_says(stickers.parse::<megaminx::Position>().unwrap_err(), &["54", "132"]);
}

#[test]
fn wrong_stickers_are_named_with_their_colours_and_places() {
    let cube = Model::cube;
    let painted = |index: usize, symbol| {
        let mut stickers = cube().stickers("wrgyob");
        stickers.replace_range(index..=index, symbol);
        cube_refusal(&stickers)
    };

    let error = painted(cube().piece("F U")[0], "w");
    assert_says(&error, &["10 of `w`", "8 of `g`", "U-F shows `w w`", "does not exist"]);
    assert_eq!(error.stickers(), sorted(&[cube().piece("U F")]));

    let error = painted(cube().piece("F U")[0], "r");
    assert_says(&error, &["`w r` appears twice", "U-R and U-F"]);
    assert_eq!(error.stickers(), sorted(&[cube().piece("U F"), cube().piece("U R")]));

    let corner = cube().piece("U R F");
    let error = cube_refusal(&cube().cycled(&corner[1..]).stickers("wrgyob"));
    assert_says(&error, &["U-R-F shows `w g r`", "mirrored"]);
    assert_eq!(error.stickers(), sorted(&[corner]));

    let error = painted(10, "p");
    assert_says(&error, &["`p` on face R", "no centre"]);
    assert_eq!((error.column(), error.stickers()), (Some(11), &[10][..]));

    let error = painted(13, "w");
    assert_says(&error, &["centres of U and R"]);
    assert_eq!(error.stickers(), [4, 13]);
}

#[test]
fn a_misassembled_piece_is_named_when_all_else_is_solved() {
    let cube = Model::cube;
    let corner = cube().piece("U R F");
    for (model, cause, pieces) in [
        (cube().cycled(&corner), "twisted clockwise, at U-R-F", &["U R F"][..]),
        (cube().cycled(&corner).cycled(&corner), "twisted anticlockwise, at U-R-F", &["U R F"]),
        (cube().cycled(&cube().piece("D B")), "flipped, at D-B", &["D B"]),
        (cube().swapped("U F", "U R"), "swapped, at U-R and U-F", &["U F", "U R"]),
    ] {
        let error = cube_refusal(&model.stickers("URFDLB"));
        assert_says(&error, &[cause, "reassembled"]);
        let blamed: Vec<_> = pieces.iter().map(|piece| cube().piece(piece)).collect();
        assert_eq!(error.stickers(), sorted(&blamed));
    }
}

#[test]
fn six_colours_see_no_difference_between_twins() {
    let twins = Model::megaminx().swapped("U F", "D B").swapped("U L", "D DR").after(&wca(5));
    let position: megaminx::Position = twins.stickers("ABCDEFGHIJKL").parse().unwrap();
    let plain: megaminx::Position = wca(5).parse().unwrap();
    assert_ne!(position, plain);
    assert_eq!(position.with_six_colors(), plain.with_six_colors());
    assert!(megaminx::Position::solved().with_six_colors().is_solved());
}
