//! Both syntaxes of `.tws`, KPuzzle JSON, and what is wrong with a file.

use std::fs;

use twistable::{Error, puzzle::Definition};

const OLD: &str = "\
Name toy
Set P 4 3

Solved
P
1 2 3 4
End

Move A
P
2 3 1 4
1 2 0 0
End
Move B
P
1 2 4 3
End
MoveSequence C A B
";

const NEW: &str = "\
# A comment.
Name toy
Set P 4 3
StartState
P
0 1 2 3
0 0 0 0
End
MoveTransformation A
P
1 2 0 3
2 0 1 0
End
MoveTransformation B
P
0 1 3 2
End
MoveSequence C A B
";

const JSON: &str = r#"{
  "name": "toy",
  "orbits": [{"orbitName": "P", "numPieces": 4, "numOrientations": 3}],
  "defaultPattern": {"P": {"pieces": [0, 1, 2, 3], "orientation": [0, 0, 0, 0]}},
  "moves": {
    "A": {"P": {"permutation": [1, 2, 0, 3], "orientationDelta": [-1, 0, 4, 0]}},
    "B": {"P": {"permutation": [0, 1, 3, 2], "orientationDelta": [0, 0, 0, 0]}}
  },
  "derivedMoves": {"C": "A B"},
  "experimentalPuzzleDescription": "ignored"
}"#;

fn after_c(definition: &Definition) -> String {
    definition.position("C").unwrap().to_string()
}

#[test]
fn every_format_and_encoding_gives_the_same_puzzle() {
    let file = tempfile::NamedTempFile::new().unwrap();
    for text in [OLD, NEW, JSON] {
        let marked = format!("\u{feff}{}", text.replace('\n', "\r\n"));
        for bytes in [
            text.trim_end().replace(' ', " \t").replace("A \tB", "A B").into_bytes(),
            text.replace('\n', "\r").into_bytes(),
            marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            marked.into_bytes(),
        ] {
            fs::write(&file, bytes).unwrap();
            assert_eq!(
                after_c(&Definition::open(&file).unwrap()),
                r#"{"P":{"pieces":[1,2,3,0],"orientation":[2,0,0,1]}}"#
            );
        }
    }
}

#[test]
fn pieces_may_be_identical_and_twists_open() {
    let count = |rows: &str| {
        let text = OLD.replace("1 2 3 4\n", rows).replace("1 2 0 0", "1 0 0 0");
        text.parse::<Definition>().unwrap().positions().unwrap()
    };
    assert_eq!(count("1 2 3 4\n"), "1944");
    assert_eq!(count("1 1 2 2\n"), "486");
    assert_eq!(count("1 2 3 4\n? ? ? ?\n"), "24");
    assert_eq!(count("1 1 1 2\n? ? ? 0\n"), "12");
}

#[test]
fn rotations_and_aliases_are_read_and_not_searched() {
    let text =
        format!("{OLD}MoveAlias D E E\nMoveSequence x A'\nMoveSequence Bv B\nMoveAlias E C\n");
    let definition: Definition = text.parse().unwrap();
    assert_eq!(Vec::from_iter(definition.moves().iter().map(|(name, _)| name)), ["A", "B", "C"]);
    assert_eq!(definition.position("D . x Bv"), definition.position("(A B)2 A' B"));
}

#[test]
fn a_position_may_be_a_pattern_or_a_block() {
    let definition: Definition = OLD.parse().unwrap();
    for text in [
        &after_c(&definition),
        "Scramble one\nP\n2 3 4 1\n2 0 0 1\nEnd",
        "ScrambleState one\nP\n1 2 3 0\n2 0 0 1\nEnd",
        "ScrambleAlg one\nA\nB\nEnd",
    ] {
        assert_eq!(definition.position(text), definition.position("C"));
    }
    let twice = definition.position(r#"{"P":{"pieces":[1,1,3,0]}}"#).unwrap_err();
    assert!(twice.to_string().contains("there are 2 like it"), "{twice}");
}

#[test]
fn a_refusal_names_the_line_and_the_cause() {
    for (text, old, new, line, cause) in [
        (OLD, "Move B", "Illegal P 1 2\nMove B", 14, "`Illegal` is not supported"),
        (OLD, "2 3 1 4", "2 3 2 4", 11, "1 is missing"),
        (OLD, "2 3 1 4", "1 2 0 3", 11, "counts pieces from 1"),
        (OLD, "1 2 0 0", "1 2 0", 12, "here are 3 numbers"),
        (OLD, "1 2 0 0", "1 2 0 3", 12, "from 0 to 2"),
        (OLD, "0 0\nEnd", "0 0", 13, "no `End`"),
        (OLD, "Move B", "Move A", 14, "two moves called `A`"),
        (OLD, "C A B", "C C", 18, "cannot be derived"),
        (OLD, "P 4 3", "P 4000000000 3", 2, "limit of 1024 for an orbit"),
        (OLD, "P 4 3", "P 4 2049", 2, "limit of 8192"),
        (JSON, "[1, 2, 0, 3]", "[1, 2, 0, 9]", 6, "3 is missing"),
        (JSON, "\"B\": {\"P\"", "\"B\": {\"Q\"", 7, "`Q` is not one of the orbits"),
        (JSON, "\"toy\",", "\"toy\"", 3, "in the JSON"),
    ] {
        let Err(Error::Input(error)) = text.replace(old, new).parse::<Definition>() else {
            panic!("`{new}` was not refused");
        };
        assert!(error.line() == Some(line) && error.message().contains(cause), "{error}");
    }
}

#[test]
fn a_definition_may_be_copied_with_its_fence_and_a_comment() {
    for text in [OLD, JSON] {
        let copied: Definition = format!("```text\n// A toy.\n{text}\n```\n").parse().unwrap();
        assert_eq!(copied.random(1), text.parse::<Definition>().unwrap().random(1));
    }
}
