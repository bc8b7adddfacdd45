//! The named puzzles read what their solvers write: cubing.js's patterns and moves, and csTimer's scrambles.

use twistable::{
    megaminx::{self, Notation},
    puzzle::{Definition, Position},
};

use crate::named;

fn at(definition: &Definition, text: &str) -> Position {
    definition.position(text).unwrap_or_else(|error| panic!("{error}"))
}

#[test]
fn a_pattern_is_in_the_numbering_of_cubing_js() {
    let pattern = r#"{"CORNERS":{"pieces":[3,2,7,0,5,1,6,4],"orientation":[2,1,0,1,1,1,0,0]}}"#;
    let cube = named("2x2x2");
    assert_eq!(at(&cube, "R U2 F' R U' F R2").to_string(), pattern);
    let whole = format!(r#"{{"experimentalPuzzleName": "2x2x2", "patternData": {pattern}}}"#);
    for text in [pattern, &whole, &format!("1. {pattern} // mine")] {
        assert_eq!(at(&cube, text), at(&cube, "R U2 F' R U' F R2"));
    }
}

#[test]
fn a_position_prints_and_reads_back_and_so_does_the_definition() {
    for name in Definition::names() {
        let definition = named(name);
        let copy: Definition = definition.text().parse().unwrap();
        for position in (0..5).map(|seed| definition.random(seed)) {
            assert_eq!(at(&copy, &position.to_string()), position, "{name}");
        }
        assert_eq!((copy.listed(), copy.has_any_orientation()), (definition.listed(), true));
    }
    let fto = named("fto");
    assert_eq!(at(&fto, &at(&fto, "R T U").to_string()), at(&fto, "R T U"));
    let flips = |flip: u8| format!("\"orientation\":{:?}}}}}", [flip; 12]).replace(' ', "");
    for seed in 0..20 {
        let position = fto.random(seed);
        assert!(position.to_string().ends_with(&flips(0)), "{position}");
        assert!(position.after(&fto.solution("T").unwrap()).to_string().ends_with(&flips(1)));
    }
    let edited = named("2x2x2").text().replace("Transformation D", "Transformation Q");
    assert!(edited.parse::<Definition>().unwrap_err().to_string().contains("remove the line"));
}

#[test]
fn a_named_puzzles_file_keeps_its_own_numbering() {
    let file: Definition = include_str!("../../definitions/2x2x2.tws").parse().unwrap();
    let stored = r#"{"CORNERS":{"pieces":[4,1,0,3,6,5,2,7],"orientation":[1,0,2,0,2,0,1,0]}}"#;
    let cube = named("2x2x2");
    let adopted = cube.adopt(&at(&file, stored)).unwrap();
    assert_eq!(adopted.to_string(), at(&cube, "R").to_string());
    assert_ne!(adopted.to_string(), stored);
    assert!(cube.adopt(&named("skewb").solved()).is_err());
}

#[test]
fn an_empty_or_impossible_pattern_is_refused() {
    let refusal = |name: &str, text: &str| named(name).position(text).unwrap_err().to_string();
    for text in ["{}", "{ \"patternData\": {} }", "Scramble a\nEnd", "ScrambleState a\nEnd"] {
        assert!(refusal("2x2x2", text).contains("empty"), "{text}");
    }
    let centres = r#"{"CENTERS": {"pieces": [0,1,2,3,4,5,6,7,8,9,10,11]}}"#;
    assert!(refusal("kilominx", centres).contains("empty"));
    let solved = named("4x4x4").solved().to_string();
    let flipped = solved.replace("23],\"orientation\":[0,0", "23],\"orientation\":[0,1");
    assert!(refusal("4x4x4", &flipped).contains("place 2 of `EDGES`"));
}

#[test]
fn any_layers_can_be_named() {
    for (name, text, meaning) in [
        ("4x4x4", "3Rw 2Uw2 3F' 4R", "Rw Lw' L Uw2 Bw B' L'"),
        ("4x4x4", "m e2 2-3Fw 2-4r", "2L 2R' 2D2 2U2 2F 2B' x R'"),
        ("4x4x4", "Dv URFv U_Fv", "y' x y x y2"),
        ("2x2x2", "Lv2 Bvi", "x2 z"),
        ("fto", "r 2R Dv T2", "Rv BL Rv BL R' Uv' T T"),
        ("pyraminx", "D F' 2u", "Uv' U Bv B' U u'"),
        ("kilominx", "U_R_Fv UFv", "Uv Fv Uv2 Lv"),
        ("skewb", "Uv", "U D'"),
        ("kilominx", "R++ D-- [u] x2 2F", "Lv2' L2 Uv2 U2' Uv x2 Fv B F'"),
    ] {
        let definition = named(name);
        assert_eq!(at(&definition, text), at(&definition, meaning), "{text}");
    }
    for (name, text) in
        [("4x4x4", "4Rw"), ("4x4x4", "5R"), ("4x4x4", "M"), ("4x4x4", "UDv"), ("2x2x2", "Rw")]
    {
        assert!(named(name).position(text).is_err(), "{text}");
    }
    assert!(at(&named("fto"), "T").is_solved());
    let cube = named("4x4x4");
    assert!(cube.caveat("U r2 F").unwrap().contains("slice"));
    assert_eq!([cube.caveat("Rw 2R 3r m // r"), named("pyraminx").caveat("r")], [None, None]);
}

#[test]
fn the_kilominx_reads_what_the_megaminx_does() {
    let kilominx = named("kilominx");
    let row = "R++ D-- R-- D++ R++ D++ R-- D-- R++ D-- U'";
    for text in ["R DBL2 DR U'", "DR FL dR", row, "+- -+ ++ -- +- U'", &format!("{row}|{row}")] {
        let dialect = megaminx::Dialect::default().detect(text);
        let as_held = dialect.moves_as_held(text).unwrap().inverse();
        assert!(
            at(&kilominx, text)
                .after(&kilominx.solution(&as_held.to_string()).unwrap())
                .is_solved()
        );
    }
    let detected = ["DR U", "DBR2"].iter().fold(kilominx.clone(), |it, text| it.detect(text));
    assert_eq!(detected.chosen_notation(), Some(Notation::CsTimer));
    assert_eq!(at(&detected, "DR U"), at(&kilominx, "FR U"));
    assert_eq!(detected.display(&kilominx.solution("FR DR").unwrap()).to_string(), "DR DBR");
    assert!(detected.position("FR").unwrap_err().message().contains("notation"));
    assert_eq!(at(&detected, "twizzle.net/edit/?puzzle=kilominx&alg=DR"), at(&kilominx, "DR"));
    assert!(kilominx.caveat("DR U").is_some() && detected.caveat("DR U").is_none());
    assert!(named("skewb").notation(Notation::CsTimer).is_err());
}

#[test]
fn a_position_has_an_inverse_unless_pieces_look_alike() {
    let skewb = named("skewb");
    assert_eq!(at(&skewb, "R U").inverse(), skewb.position("U' R'"));
    assert!(at(&named("fto"), "R").inverse().is_err());
}
