use std::{fs, io::Write};

use proptest::prelude::*;
use twistable::{
    Options,
    board::{Board, Format, Solution, Solver},
    notation::Lines,
    table::Store,
};

use crate::{USUAL, all_answers};

#[test]
fn every_board_gets_its_first_shortest_solution_from_either_table() {
    let folder = tempfile::tempdir().unwrap();
    let options = Options::default().tables(folder.path());
    assert!(!Solver::open(options.clone()).unwrap().is_mapped());
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 0);
    Store::new(&options).unwrap().build_board().unwrap();
    let mapped = Solver::open(options).unwrap();
    assert!(mapped.is_mapped());

    let answers = all_answers("12348765", USUAL);
    let check = |solver: &Solver| {
        let mut counts = [0; 23];
        for (board, path) in &answers {
            let board = board.parse().unwrap();
            assert_eq!(solver.solve(Board::START, board).to_string(), *path);
            counts[solver.distance(Board::START, board)] += 1;
        }
        let published = [
            1, 3, 7, 14, 26, 51, 92, 159, 274, 453, 720, 1115, 1727, 2603, 3701, 4729, 5620, 6240,
            5840, 4492, 2120, 328, 5,
        ];
        assert_eq!(counts, published);
    };
    check(&Solver::default());
    check(&mapped);

    // Damage under the map's feet changes no answer.
    if cfg!(unix) {
        let mut file =
            fs::File::options().write(true).open(folder.path().join("board.table")).unwrap();
        file.write_all(&[0xF3; 200_000]).unwrap();
        check(&mapped);
    }
}

#[test]
fn the_written_table_is_the_embedded_one() {
    let folder = tempfile::tempdir().unwrap();
    let files =
        Store::new(&Options::default().tables(folder.path())).unwrap().build_board().unwrap();
    assert!(
        fs::read(&files[0].path).unwrap()
            == include_bytes!(concat!(env!("OUT_DIR"), "/board.table"))
    );
}

#[test]
fn any_start_reaches_any_target() {
    let start: Board = "73518246".parse().unwrap();
    for (target, path) in all_answers("73518246", USUAL) {
        let (target, solution) = (target.parse().unwrap(), path.parse::<Solution>().unwrap());
        assert_eq!(Solver::default().solve(start, target), solution);
        assert_eq!(solution.operations().fold(start, Board::after), target);
        assert_eq!(target.to_string().parse(), Ok(target));
    }
}

#[test]
fn boards_are_read_in_every_ordinary_form() {
    let board = Board::new([5, 8, 7, 6, 4, 1, 2, 3]).unwrap();
    let forms = [
        "58764123",
        "5876 4123",
        "5 8 7 6 / 4 1 2 3",
        "5,8,7,6\r\n4,1,2,3\r\n",
        "\t5876\u{A0}4123 # two moves",
        "\"58764123\"",
        "3. 58764123",
        "５８７６４１２３",
        "AB",
        "a b",
    ];
    for form in forms {
        assert_eq!(form.parse(), Ok(board), "{form:?}");
    }
    assert_eq!(Board::new([5, 8, 7, 6, 4, 1, 2, 2]), None);
}

#[test]
fn bad_boards_are_refused_at_the_column() {
    let refusals = [
        ("12348761", 8, "tile 1 appears twice"),
        ("1234 8769", 9, "no tile 9"),
        ("01234567", 1, "no tile 0"),
        ("1234876", 8, "7 of its 8 tiles"),
        ("123487651", 9, "eight tiles"),
        ("1234x765", 5, "not a tile"),
        ("ABD", 3, "not an operation"),
    ];
    for (text, column, cause) in refusals {
        let error = text.parse::<Board>().unwrap_err();
        assert_eq!(error.column(), Some(column), "{text}");
        assert!(error.message().contains(cause), "{error}");
    }
    assert_eq!("C".repeat(31).parse::<Solution>().unwrap().to_string(), "C".repeat(31));
    assert_eq!("C".repeat(32).parse::<Solution>().unwrap_err().column(), Some(32));
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: prop::test_runner::RngSeed::Fixed(1), ..Default::default() })]

    #[test]
    fn any_judge_input_is_answered_or_refused_by_case(text in "([0-9 ,\n/é-]|5876 |4123\n|-1){0,40}") {
        for &format in Format::ALL {
            if let Err(error) = Solver::default().judge(format, Lines::new(text.as_bytes()), Vec::new()) {
                prop_assert!(error.to_string().contains("case "), "{error}");
            }
        }
    }
}
