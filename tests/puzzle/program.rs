//! `twistable puzzle`, as a script sees it.

use std::fs;

use assert_cmd::Command;
use serde_json::Value;

/// The exit status, standard output and standard error. Arguments are split at `|`.
fn run(arguments: &str, input: &str) -> (i32, String, String) {
    let mut program = Command::new(env!("CARGO_BIN_EXE_twistable"));
    let output = program.args(arguments.split('|')).write_stdin(input).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}

#[test]
fn info_and_depths_count_the_chosen_moves() {
    let info = run("puzzle|2x2x2|info|--moves|R,U", "").1;
    for line in
        ["orbit CORNERS: 8 pieces, 3 orientations", "moves of order 4: U R", "positions: 29160"]
    {
        assert!(info.lines().any(|each| each == line), "{info}");
    }
    assert_eq!(run("puzzle|2x2x2|depths|--moves|R2,U2", "").1, "0 1\n1 2\n2 2\n3 1\n");
    let (status, _, message) = run("puzzle|fto|depths", "");
    assert!(status == 2 && message.contains("--moves"), "{message}");
}

#[test]
fn bench_measures_a_defined_puzzle_too() {
    let row = |flags: &str, input: &str| -> Value {
        run(&format!("bench|2x2x2|--effort|fast|--json|{flags}"), input).1.parse().unwrap()
    };
    let given = row("-i|-", "R2\nR U F'\n");
    assert!(given["positions"] == 2 && given["turns"] == 2.0 && given["steps"] == 2.5, "{given}");
    let random = row("--seconds|0", "");
    assert!(random["puzzle"] == "2x2x2" && random["turns"].as_f64().unwrap() > 6.0, "{random}");
    assert_eq!(run("bench|megamix", "").0, 2);
}

#[test]
fn solve_prints_a_line_for_each_position_and_a_refusal_stops_nothing() {
    let twisted = r#"{"CORNERS":{"pieces":[0,1,2,3,4,5,6,7],"orientation":[1,0,0,0,0,0,0,0]}}"#;
    let (status, output, _) = run("puzzle|2x2x2|solve", &format!("R U\r\nQ\n{twisted}\nF F'\nF2"));
    let lines = Vec::from_iter(output.lines().map(|line| line.split(':').next().unwrap()));
    assert_eq!((status, &lines[..]), (1, &["U' R'", "error", "error", "", "F2"][..]));
    assert!(output.contains("proved impossible"), "{output}");

    let object: Value = serde_json::from_str(&run("puzzle|2x2x2|solve|R2|--json", "").1).unwrap();
    assert!(object["solution"] == "R2" && object["steps"] == 2 && object["optimal"] == true);
}

#[test]
fn a_table_is_read_by_its_header_or_its_column_and_a_wrong_column_spares_the_output() {
    let table = "id;Scramble;note\n1;R U;first\n2;[R, F];second\n";
    for flags in ["", "|--column|2"] {
        assert_eq!(run(&format!("puzzle|2x2x2|solve{flags}"), table).1, "U' R'\nF R F' R'\n");
    }
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, "earlier answers\n").unwrap();
    let flags = format!("--column|note|-o|{}", file.path().display());
    assert_eq!(run(&format!("puzzle|2x2x2|solve|{flags}"), table).0, 1);
    assert_eq!(fs::read_to_string(&file).unwrap(), "earlier answers\n");
}

#[test]
fn scrambles_are_the_same_on_any_number_of_threads() {
    let on =
        |threads| run(&format!("puzzle|skewb|scramble|-n|50|--seed|3|--threads|{threads}"), "").1;
    assert_eq!((on(1).lines().count(), on(1)), (50, on(3)));
}

#[test]
fn shorten_and_find_take_a_file() {
    let file = concat!(env!("CARGO_MANIFEST_DIR"), "/definitions/2x2x2.tws");
    let shorter = run(&format!("puzzle|{file}|shorten|(R U R' U')5|--moves|R,U"), "").1;
    assert_eq!(shorter, "U R U' R'\n");
    let found = run(&format!("puzzle|{file}|find|--moves|R,U"), "R U\nF\n").1;
    assert!(found.starts_with("# line 1\nU' R'\n# line 2\nerror: "), "{found}");
}

#[test]
fn a_damaged_table_is_built_again() {
    let folder = tempfile::tempdir().unwrap();
    let flags = format!("--moves|R,U|--tables|{}", folder.path().display());
    assert_eq!(run(&format!("tables|build|puzzle|2x2x2|{flags}"), "").0, 0);
    let files = fs::read_dir(&folder).unwrap().map(|entry| entry.unwrap().path());
    let table = files.max_by_key(|path| path.metadata().unwrap().len()).unwrap();
    let mut bytes = fs::read(&table).unwrap();
    let middle = bytes.len() / 2;
    bytes[middle..].fill(0);
    fs::write(&table, bytes).unwrap();
    let (status, output, notes) = run(&format!("puzzle|2x2x2|solve|R U|{flags}"), "");
    assert!(status == 0 && output == "U' R'\n" && notes.contains("rebuilding"), "{notes}");
}

#[test]
fn the_least_effort_undoes_a_turn_or_two() {
    for (puzzle, scramble, solution) in [
        ("kilominx", "U", "U'"),
        ("kilominx", "R2 F", "F' R2'"),
        ("6x6x6", "Rw U", "U' Rw'"),
        ("gigaminx", "R", "R'"),
    ] {
        let (_, output, _) = run(&format!("{puzzle}|solve|{scramble}|--effort|instant"), "");
        assert_eq!(output.trim(), solution);
    }
}

#[test]
fn a_note_names_shorten_where_undoing_the_moves_would_do_better() {
    let (_, _, notes) = run("fto|solve|R U F L' BR D|--effort|instant", "");
    assert!(notes.contains("only 6 turns") && notes.contains("twistable fto shorten"), "{notes}");
}

#[test]
fn a_refusal_names_the_amounts_that_were_allowed() {
    let (status, _, message) = run("2x2x2|solve|R|--moves|R2,U", "");
    assert!(status == 1 && message.contains("no turns of U, R2 alone"), "{message}");
}

#[test]
fn the_finder_says_when_it_stops_at_its_greatest_cost() {
    let find =
        "2x2x2|find|U R2 U' R U2 R' U R' U R2 U R U'|--moves|R,U|--cost|R=20,U=20|--max-length|400";
    let (status, message, _) = run(find, "");
    assert!(status == 1 && message.contains("costs more than 254"), "{message}");
    assert!(!message.contains("proved"), "{message}");
}
