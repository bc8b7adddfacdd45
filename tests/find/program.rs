//! `find` and `scramble --set`, as a script sees them.

use std::{
    fs,
    io::{BufRead, BufReader},
    process::{self, Stdio},
};

use assert_cmd::Command;
use serde_json::{Value, json};

/// The exit status, standard output and standard error. Arguments are split at `|`.
fn run(arguments: &str, input: &str) -> (i32, String, String) {
    let mut program = Command::new(env!("CARGO_BIN_EXE_twistable"));
    let output = program.args(arguments.split('|')).args(["--table-size", "32M"]);
    let output = output.write_stdin(input).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}

fn objects(output: &str) -> Vec<Value> {
    output.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn several_cases_have_headings_and_a_refusal_stops_nothing() {
    assert_eq!(run("cube|find|--moves|R,U", "R U\n").1, "U' R'\n");
    let (status, output, _) = run("cube|find|--moves|R,U", "R U\n\nF\nQ\nU U'\n");
    let lines = Vec::from_iter(output.lines().map(|line| line.split(':').next().unwrap()));
    let expected = ["# line 1", "U' R'", "# line 3", "error", "# line 4", "error", "# line 5", ""];
    assert_eq!((status, &lines[..]), (1, &expected[..]));
}

#[test]
fn json_names_the_case_and_counts_no_free_turn() {
    let found = objects(
        &run("cube|find|--auf|--cost|R2=3|--max-length|3|--moves|R,U|--json", "R2 U\nR U R U R\n")
            .1,
    );
    let first =
        json!({"case": 1, "solution": "U' R2", "turns": 1, "steps": 2, "cost": 3, "effort": 1.5});
    let error = "line 2: proved impossible: there is no solution in R, U that costs at most 3";
    assert_eq!(found, [first, json!({"case": 2, "error": error})]);
    let found =
        objects(&run("cube|find|--set|oll|--case|27|--moves|R,U|--solutions|1|--json", "").1);
    assert_eq!(
        (found.len(), &found[0]["case"], &found[0]["turns"]),
        (1, &json!("oll-27"), &json!(7))
    );
}

#[test]
fn the_order_is_the_same_on_any_number_of_threads() {
    let on = |threads| {
        run(&format!("cube|find|F R U R' U' F'|--moves|R,U,F|--slack|8|--threads|{threads}"), "").1
    };
    assert!(on(1).lines().count() > 20);
    assert_eq!(on(1), on(3));
}

#[test]
fn the_megaminx_keeps_to_one_notation() {
    assert_eq!(run("megaminx|find|DBR DR|--moves|DR,DBR", "").1, "DR' DBR'\n");
    assert_eq!(run("megaminx|find|DR|--moves|DR|--notation|cstimer", "").1, "DR'\n");
}

#[test]
fn wrong_usage_names_its_cause() {
    for (flags, cause) in [
        ("R|--moves|R,Q", "`Q` is no move"),
        ("R|--moves|R,x", "`x` is not a move that the finder turns"),
        ("R|--moves|", "is empty"),
        ("R|--cost|R=0", "from 1 to 20"),
        ("R|--ease=R=NaN", "from 0 to 1000"),
        ("R|--goal|kross", "cross:FACE"),
        ("R|--goal|cross:F|--auf", "free turns of U"),
        ("R|--set|pll", "cannot be used with"),
        ("--set|pll|--case|Q", "pll-Aa, pll-Ab"),
        ("R|-o|sheet.pdf", ".html or .csv"),
    ] {
        let (status, output, message) = run(&format!("cube|find|{flags}"), "");
        assert!(status == 2 && output.is_empty() && message.contains(cause), "{flags}: {message}");
    }
}

#[test]
fn a_sheet_has_every_case_and_keeps_text_as_text() {
    let folder = tempfile::tempdir().unwrap();
    let sheet = |name: &str, flags: &str| {
        let path = folder.path().join(name);
        run(&format!("{flags}|-o|{}", path.display()), "");
        fs::read_to_string(path).unwrap()
    };
    let page = sheet("oll.html", "cube|find|--set|oll|--moves|<R,U>");
    assert_eq!((page.matches("<svg").count(), page.matches("proved impossible").count()), (57, 50));
    assert!(page.contains("&lt;R,U&gt;") && page.contains("<li>R U R' U R U2 R' <small>7 turns"));
    let table = sheet("steps.csv", "megaminx|find|R.U|--notation|cayleypy|--moves|R,U");
    assert_eq!(table, "case,solution,turns,steps,cost,effort,error\nline 1,'-U.-R,2,2,2,2,\n");
}

#[test]
fn training_scrambles_name_their_case_only_in_json() {
    let flags = "cube|scramble|--set|pll|--case|t|-n|3|--seed|1|--effort|instant";
    let (lines, drawn) = (run(flags, "").1, objects(&run(&format!("{flags}|--json"), "").1));
    assert_eq!(drawn.len(), 3);
    for (line, object) in lines.lines().zip(drawn) {
        let position = line.parse::<twistable::cube::Position>().unwrap().to_string();
        let (turns, halves) = (line.split(' ').count(), line.matches('2').count());
        let expected = json!({
            "scramble": line, "turns": turns, "steps": turns + halves, "position": position, "case": "pll-T",
        });
        assert_eq!(object, expected);
    }
}

#[test]
fn solve_takes_the_megaminxs_faces_and_open_stickers() {
    assert_eq!(run("megaminx|solve|R U|--faces|<R,U>", "").1, "U' R'\n");
    assert_eq!(run("megaminx|solve|DR U|--faces|U,DR|--notation|cstimer", "").1, "U' DR'\n");
    let cross = "????U???? ????R??R? ????F??F? ?D?DDD?D? ????L??L? ????B??B?";
    assert_eq!(run(&format!("cube|solve|R U R' F|--effort|instant|--to|{cross}"), "").1, "F'\n");
    assert!(run("cube|solve|R|--effort|instant|--to|UU?", "").2.contains("has 3 stickers"));
}

#[test]
fn a_line_says_what_it_reaches_and_how_to_hold_the_puzzle() {
    let line = |arguments: &str| run(&format!("cube|find|{arguments}"), "").1;
    let green = "R'  // green cross; hold green down and white in front\n";
    assert_eq!(line("x' R|--goal|cross:green"), green);
    assert_eq!(line("U|--goal|cross:green"), green.replace("R'", "U'").replace('\n', " for F'\n"));
    assert_eq!(line("R D|--goal|group:U,R,F"), "D'\n");
    let found = objects(&line("F2 L D' B R2 U L F'|--goal|cross:any|--then|pair|--json"));
    let stages = found[0]["stages"].as_array().unwrap();
    assert_eq!((stages.len(), &stages[1]["goal"]), (2, &found[0]["goal"]));
    assert!(line("F2 L D' B R2 U L F'|--goal|cross:any|--then|pair").contains(" / "));
}

#[test]
fn a_files_names_and_algorithms_stand_beside_ours() {
    let folder = tempfile::tempdir().unwrap();
    let sheet = folder.path().join("mine.csv");
    let file = "name,algorithm\n=Sune,y U R U R' U R U2 R' U2 U2\n";
    let (status, output, _) =
        run(&format!("cube|find|--moves|R,U,B|--auf|-o|{}", sheet.display()), file);
    assert_eq!(status, 0);
    assert!(
        output.starts_with("# =Sune\n# yours: y U R U R' U R U2 R' U2 U2  // 8 turns, effort"),
        "{output}"
    );
    let table = fs::read_to_string(sheet).unwrap();
    let rows = Vec::from_iter(table.lines().map(|row| Vec::from_iter(row.split(','))));
    assert_eq!(rows[0][7..], ["own", "own_turns", "own_effort"]);
    assert_eq!([rows[1][0], rows[1][2], rows[1][8]], ["'=Sune", "7", "8"]);

    let file = "case;setup;alg\nright;R U;U' R'\nwrong;R U;R' U'\n";
    let (_, output, notes) = run("cube|find|--json", file);
    let found = objects(&output);
    assert_eq!(
        (&found[1]["case"], &found[1]["own"]["solution"]),
        (&json!("wrong"), &json!("R' U'"))
    );
    assert_eq!(notes.matches("does not bring this case to the goal").count(), 1, "{notes}");
}

#[test]
fn a_search_out_of_time_says_so() {
    let (status, output, _) = run("megaminx|find|(R U F L2 D BL' FR)9|--time|20ms", "");
    assert!(status == 1 && output.contains("the time ran out"), "{output}");
    let (status, output, notes) = run("megaminx|find|R U|--slack|30|--time|1s", "");
    assert!(status == 0 && output.starts_with("U' R'\n") && notes.contains("the time ran out"));
}

#[test]
fn a_set_resumes_after_its_finished_cases() {
    let folder = tempfile::tempdir().unwrap();
    let [sheet, journal] = ["sets.csv", "sets.csv.resume"].map(|name| folder.path().join(name));
    let whole = format!("cube|find|--set|ocll|--moves|R,U|--solutions|1|-o|{}", sheet.display());
    assert_eq!(run(&whole, "").0, 0);
    assert!(!journal.exists());

    // With all twelve faces, the cases of seven turns are soon found, and the others never.
    let slow = format!("megaminx|find|--set|ocll|-o|{}", sheet.display());
    let mut program = process::Command::new(env!("CARGO_BIN_EXE_twistable"));
    program.args(slow.split('|')).args(["--table-size", "32M"]).stdout(Stdio::piped());
    let mut child = program.spawn().unwrap();
    let first = BufReader::new(child.stdout.as_mut().unwrap()).lines().next().unwrap().unwrap();
    child.kill().unwrap();
    child.wait().unwrap();
    let (status, again, notes) = run(&(slow + "|--resume|--time|1ms"), "");
    assert!(status == 1 && notes.contains("kept its finished cases"), "{notes}");
    assert!(first.starts_with("# ocll-") && again.starts_with(&first), "{again}");
    assert_eq!(run(&(whole + "|--resume"), "").0, 2);
}
