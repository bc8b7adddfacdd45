//! What a definition calls its moves changes nothing but how they are written.

use twistable::{
    Error,
    puzzle::{Definition, Solver},
};

use crate::{small, solve};

/// Five discs, with a move for each name and row.
fn discs(moves: &[(&str, &str)]) -> twistable::Result<Definition> {
    let mut text = "Name discs\nSet P 5 1\nSolved\nP\n1 2 3 4 5\nEnd\n".to_owned();
    for (name, row) in moves {
        text += &format!("Move {name}\nP\n{row}\nEnd\n");
    }
    text.parse()
}

const SHIFT: &str = "2 3 4 5 1";
const SWAP: &str = "2 1 3 4 5";

#[test]
fn a_name_does_not_change_the_metric() {
    for name in ["M", "M1", "M'", "7", "-f0"] {
        let definition = discs(&[(name, SHIFT)]).unwrap();
        assert_eq!(definition.depths(&small()).unwrap(), [1, 4], "{name}");
        let solver = Solver::open(small(), &definition).unwrap();
        for steps in 1..5 {
            let position = definition.position(&format!("{name} ").repeat(steps)).unwrap();
            assert_eq!(solve(&solver, &definition, &position), 1);
            let written = solver.solve(&position).unwrap().to_string();
            assert_eq!(definition.solution(&written).unwrap().turns(), 1, "{written}");
        }
    }
    let definition = discs(&[("M1", SHIFT)]).unwrap();
    assert_eq!(definition.solution("(M1)3").unwrap().to_string(), "(M1)2'");
    assert_eq!(definition.with_moves("(M1)1,(M1)2").unwrap().listed(), "(M1)1,(M1)2");
}

#[test]
fn a_name_that_spells_an_amount_is_not_searched_in_its_place() {
    let definition = discs(&[("A'", "5 1 2 3 4"), ("A", SHIFT)]).unwrap();
    assert_eq!(definition.listed(), "A");
}

#[test]
fn a_name_that_input_cannot_spell_is_refused_with_its_line() {
    for name in ["1.", "E2.", "Scramble", "ScrambleAlg", "End", "CPOS", "'a", "a`", "*2"] {
        let Err(Error::Input(error)) = discs(&[("A", SHIFT), (name, SWAP)]) else {
            panic!("`{name}` was not refused");
        };
        assert!(error.line() == Some(11), "{error}");
    }
    let slashes = r#"{"orbits": [{"orbitName": "P", "numPieces": 2, "numOrientations": 1}],
        "defaultPattern": {"P": {"pieces": [0, 1]}},
        "moves": {"//": {"P": {"permutation": [1, 0]}}}}"#;
    let refusal = slashes.parse::<Definition>().unwrap_err().to_string();
    assert!(refusal.contains("line 3") && refusal.contains("`//` cannot be"), "{refusal}");
}

#[test]
fn only_a_true_rotation_is_left_out_of_the_search() {
    let reversal = "5 4 3 2 1";
    for moves in [
        [("shift", SHIFT), ("rev", SWAP)],
        [("x", SHIFT), ("y", SWAP)],
        [("x", SHIFT), ("swap", SWAP)],
        [("shift", SHIFT), ("z", SWAP)],
    ] {
        let definition = discs(&moves).unwrap();
        assert_eq!((definition.positions().unwrap(), definition.note()), ("120".into(), None));
    }
    assert_eq!(discs(&[("s", SHIFT), ("x", reversal)]).unwrap().positions().unwrap(), "10");

    let gripped = discs(&[("A", SWAP), ("U_Fv", SHIFT)]).unwrap();
    assert_eq!((gripped.positions().unwrap(), gripped.left_out()), ("2".into(), vec!["U_Fv"]));
    assert!(gripped.note().unwrap().ends_with("U_Fv"));
    assert_eq!(gripped.with_moves("A,U_Fv").unwrap().positions().unwrap(), "120");

    for (text, rotations) in [
        (include_str!("../../definitions/2x2x2.tws"), &["x", "y", "z"][..]),
        (include_str!("../../definitions/skewb.tws"), &["x", "y", "z"]),
        (include_str!("../../definitions/4x4x4.tws"), &["x", "y", "z"]),
    ] {
        assert_eq!(text.parse::<Definition>().unwrap().left_out(), rotations);
    }
    assert!(Definition::names().all(|name| crate::named(name).note().is_none()));
}
