//! Every command and shared flag, on every kind of puzzle.

use serde_json::Value;

use crate::Folder;

/// Two moves of order 3 that share a corner, and one of order 2.
const TOY: &str = "Name toy
Set CORNERS 6 3
Solved
CORNERS
1 2 3 4 5 6
End
Move R
CORNERS
2 3 1 4 5 6
1 2 0 0 0 0
End
Move U
CORNERS
1 2 4 5 3 6
End
Move F
CORNERS
1 2 3 4 6 5
End
";

/// What a command's standard output must be.
enum Expected {
    Is(&'static str),
    Has(&'static str),
    Lines(usize),
}

use Expected::{Has, Is, Lines};

const COMMANDS: &[(&str, Expected)] = &[
    ("solve R_U", Is("U' R'\n")),
    ("solve -i two.txt --threads 2 --memory 100M", Is("U' R'\nR\n")),
    ("solve -i table.csv --column 2 --effort fast --metric step", Is("U' R'\n")),
    ("solve R_U --json --max-length 2", Has(r#""solution":"U' R'","turns":2,"steps":2"#)),
    ("solve R_U --time 10ms --solutions 1", Is("U' R'\n")),
    ("solve R --to R_U", Is("U\n")),
    ("solve -i two.txt --improve earlier.txt", Is("U' R'\nR\n")),
    ("solve R_U --faces ru", Is("U' R'\n")),
    ("solve R_U --moves R,U", Is("U' R'\n")),
    ("solve R_U --any-orientation", Is("U' R'\n")),
    ("solve R_U --moves R,U --plan U", Lines(1)),
    ("solve R_U --optimal --solutions all --json", Has(r#""optimal":true,"solutions":["U' R'"]"#)),
    ("solve R --moves R1,U1", Has("R R")),
    ("find --set SET --moves R,U --solutions 1 -o set.csv", Lines(1)),
    ("solve R_U --show", Is("U' R'\n")),
    ("shorten R_U_U'_F_F'", Is("R\n")),
    ("shorten R_U_U' --moves R,U --json", Has(r#""solution":"R""#)),
    ("find R_U --moves R,U", Is("U' R'\n")),
    ("find R_U --faces RU --slack 0 --cost R=2 --json", Has(r#""cost":3"#)),
    ("find R_U --goal R --moves R,U --solutions 1", Is("U'\n")),
    ("find -i two.txt --moves R,U --ease -o sheet.html", Is("# line 1\nU' R'\n# line 2\nR\n")),
    ("scramble -n 3 --seed 7 --effort fast -o scrambles.html", Lines(3)),
    ("scramble --faces RU --json", Has(r#""position":"#)),
    ("scramble --set SET --effort fast --json", Has(r#""case":"#)),
    ("stickers -i two.txt", Lines(2)),
    ("stickers R --labels --json", Has(r#""stickers":"#)),
    ("show R_U", Has("\n")),
    ("show R_U --solve -o player.html", Has("U' R'\n")),
    ("show R_U --title Mine -o picture.svg", Is("")),
    ("info --moves R,U", Has("positions: ")),
    ("info --moves U --json", Has(r#""table_bytes":"#)),
    ("depths --moves U", Has("0 1\n1 ")),
];

/// A flag that has no meaning for a command, and the reason that is given.
const REFUSED: &[(&str, &str)] = &[
    ("stickers R --moves R,U", "does not search"),
    ("find R --plan U", "phases"),
    ("scramble --colors 6", "reads no position"),
    ("show R --faces RU", "--solve"),
    ("solve R --solutions all", "--optimal"),
    ("solve R --moves Q", "Q"),
];

fn folder() -> Folder {
    let folder = Folder::new();
    folder.write("toy.tws", TOY);
    folder.write("two.txt", "R U\nR'\n");
    folder.write("earlier.txt", "U' F F' R'\nR\n");
    folder.write("table.csv", "name,moves\nfirst,R U\n");
    folder
}

/// `set` is a set and a case of it that the puzzle has.
fn has_every_command(puzzle: &str, set: &str) {
    let (folder, mut faults) = (folder(), Vec::new());
    for (command, expected) in COMMANDS {
        let run = folder.run(&format!("{puzzle} {command}").replace("SET", set));
        let is_right = match *expected {
            Is(text) => run.out == text,
            Has(text) => run.out.contains(text),
            Lines(count) => run.out.lines().count() == count,
        };
        if run.status != 0 || !is_right {
            faults.push(format!("{command}: {run:?}"));
        }
    }
    for (command, reason) in REFUSED {
        let run = folder.run(&format!("{puzzle} {command}"));
        if run.status != 2 || !run.err.contains(reason) {
            faults.push(format!("{command}: {run:?}"));
        }
    }
    assert!(faults.is_empty(), "{puzzle}:\n{}", faults.join("\n"));
    assert!(folder.names().iter().any(|name| name.ends_with("-solve.html")));
    assert_eq!(folder.read("sheet.html").matches("<svg").count(), 2);
    assert!(folder.read("sheet.html").contains("line 1: R U"));
    assert_eq!(folder.read("scrambles.html").matches("<svg").count(), 3);
    assert!(folder.read("picture.svg").contains("Mine") && folder.read("player.html").len() > 1000);

    resumes(&folder, puzzle);
    answers_cayleypy(&folder, puzzle);
    let name = puzzle.trim_start_matches("puzzle ");
    let row = folder.answer(&format!("bench {name} --effort fast -i two.txt --json"));
    assert_eq!(row.parse::<Value>().unwrap()["turns"], 1.5);
}

fn resumes(folder: &Folder, puzzle: &str) {
    folder.write("answers.txt", "U' U U' R'\nR");
    folder.answer(&format!("{puzzle} solve -i two.txt -o answers.txt --resume"));
    assert_eq!(folder.read("answers.txt"), "U' U U' R'\nR\n");
}

fn answers_cayleypy(folder: &Folder, puzzle: &str) {
    // The megaminx's paths have a notation of their own.
    let (scramble, undone) = if puzzle == "megaminx" { ("-R.-U", "U.R") } else { ("R.U", "-U.-R") };
    let labels = folder.answer(&format!("{puzzle} stickers R_U --labels"));
    let rows = format!("initial_state_id,initial_state\n4,\"{}\"\n9,{scramble}\n", labels.trim());
    folder.write("test.csv", &rows);
    let answers = format!("initial_state_id,path\n4,{undone}\n9,{undone}\n");
    let solve = format!("{puzzle} solve -i test.csv --format cayleypy");
    assert_eq!(folder.answer(&solve), answers);

    folder.write("long.csv", &answers.replace("9,", "9,F.-F."));
    assert_eq!(folder.answer(&format!("{solve} --improve long.csv")), answers);
    assert_eq!(folder.answer(&format!("{puzzle} shorten -i long.csv --format cayleypy")), answers);
    folder.write("kept.csv", &answers[..answers.len() - 3]);
    folder.answer(&format!("{solve} -o kept.csv --resume"));
    assert_eq!(folder.read("kept.csv"), answers);

    folder.write("test.csv", &rows.replacen("4,\"", "4,\"0,", 1));
    let run = folder.run(&solve);
    assert_eq!((run.status, run.out), (1, format!("initial_state_id,path\n4,\n9,{undone}\n")));
}

#[test]
fn the_megaminx_has_every_command() {
    has_every_command("megaminx", "ocll --case 1");
}

#[test]
fn the_cube_has_every_command() {
    has_every_command("cube", "ocll --case 27");
}

#[test]
fn a_named_puzzle_has_every_command() {
    has_every_command("2x2x2", "R_U_R'_U_R_U2_R' --case 1");
}

#[test]
fn a_file_has_every_command() {
    has_every_command("puzzle toy.tws", "R_U_R'_U' --case 1");
}

#[test]
fn every_name_is_a_command_and_may_follow_puzzle() {
    let folder = folder();
    for name in twistable::any::Puzzle::names().chain(["3x3x3"]) {
        let stickers = folder.answer(&format!("{name} stickers R_U"));
        assert_eq!(folder.answer(&format!("puzzle {name} stickers R_U")), stickers);
        assert_ne!(folder.answer(&format!("{name} stickers R")), stickers);
    }
    assert_eq!(folder.answer("3x3x3 stickers R"), folder.answer("cube stickers R"));
    assert_eq!(folder.answer("puzzle 2x2x2 --moves R2,U2 depths"), "0 1\n1 2\n2 2\n3 1\n");
}

#[test]
fn another_puzzles_flag_is_refused_with_the_reason() {
    for (command, reason) in [
        ("cube solve R --notation cstimer", "--notation: "),
        ("skewb solve R --colors 12", "--colors: only the megaminx"),
        ("megaminx show R --face-order ULFRBD", "--face-order: only a cube's"),
        ("cube solve R --moves r,U", "`r` is no face"),
        ("cube track --moves R", "its task's own rules"),
    ] {
        let run = Folder::new().run(command);
        assert!(run.status == 2 && run.err.contains(reason), "{command}: {run:?}");
    }
}

#[test]
fn a_sheet_prints_the_seed_that_makes_it_again() {
    let folder = folder();
    for puzzle in ["cube", "puzzle toy.tws"] {
        let scramble = format!("{puzzle} scramble -n 4 --effort instant");
        let first = folder.answer(&format!("{scramble} -o sheet.html"));
        let sheet = folder.read("sheet.html");
        let seed = &sheet.split_once("seed ").unwrap().1[..64];
        assert_eq!(folder.answer(&format!("{scramble} --seed {seed}")), first);
        assert_ne!(folder.answer(&scramble), first);
    }
}

#[test]
fn a_case_may_be_masked_as_its_goal_is() {
    let folder = Folder::new();
    // After a Sune backwards, its last layer's side stickers matter to `oll` only if they are U's.
    for (puzzle, per_face) in [("cube", 9), ("megaminx", 11)] {
        let setup = "R_U2_R'_U'_R_U'_R'";
        let stickers = folder.answer(&format!("{puzzle} stickers {setup}"));
        let turned = folder.answer(&format!("{puzzle} stickers U"));
        let solved = folder.answer(&format!("{puzzle} stickers U_U'"));
        let is_open = |at: usize, symbol: char| {
            let is_beside = turned.as_bytes()[at] != solved.as_bytes()[at];
            !solved.starts_with(symbol) && (is_beside || at < per_face)
        };
        let symbols = stickers.trim().char_indices();
        let masked =
            String::from_iter(symbols.map(|(at, it)| if is_open(at, it) { '?' } else { it }));
        assert!(masked.contains('?'));
        let find = |case: &str, goal| {
            folder.run(&format!("{puzzle} find {case} --moves R,U --goal {goal}"))
        };
        assert_eq!(find(&masked, "oll").out, find(setup, "oll").out, "{masked}");
        assert_eq!(find(&masked, "oll").status, 0);
        assert!(find(&masked, "coll").out.contains("the goal needs to know"));
    }

    let pattern = |twists: &str| {
        format!(
            r#"{{"CORNERS":{{"pieces":[0,0,0,0,4,5,6,7],"orientation":[{twists},0,0,0,0,0]}}}}"#
        )
    };
    folder.write("case.json", &pattern("1,1,1"));
    folder.write("goal.json", &pattern("0,0,0"));
    let found = folder.answer("2x2x2 find case.json --goal goal.json --solutions 1");
    assert!(found.split_whitespace().count() > 4, "{found}");
}

#[test]
fn every_search_says_which_moves_it_leaves_out() {
    let folder = folder();
    folder.write("alias.tws", &format!("{TOY}MoveAlias Sune R U\n"));
    for (command, file) in [
        ("solve R --json", None),
        ("shorten R", None),
        ("info", None),
        ("depths", None),
        ("find R -o", Some("find.html")),
        ("scramble -o", Some("scramble.html")),
        ("show R --solve -o", Some("show.svg")),
    ] {
        let run = folder.run(format!("puzzle alias.tws {command} {}", file.unwrap_or("")).trim());
        assert!(run.status == 0 && run.err.contains("Sune"), "{command}: {run:?}");
        assert!(file.is_none_or(|file| folder.read(file).contains("Sune")), "{command}");
    }
    assert_eq!(folder.run("puzzle alias.tws solve R --moves R,U").err.find("Sune"), None);
}

#[test]
fn a_note_on_a_scramble_reaches_pictures_and_sheets() {
    let folder = Folder::new();
    for puzzle in ["megaminx", "kilominx"] {
        let said = folder.run(&format!("{puzzle} stickers DR_U")).err;
        let note = said.trim().split_once("line 1: ").unwrap().1;
        let words =
            Vec::from_iter(note.split(' ').filter(|it| it.chars().all(char::is_alphabetic)));
        folder.answer(&format!("{puzzle} show DR_U -o picture.svg"));
        folder.answer(&format!("{puzzle} find DR_U --max-length 2 -o sheet.html"));
        let drawn = folder.answer(&format!("{puzzle} show DR_U"));
        for text in [drawn, folder.read("picture.svg"), folder.read("sheet.html")] {
            assert!(words.iter().all(|word| text.contains(word)), "{puzzle}: {note}");
        }
    }
}

#[test]
fn a_kilominx_file_is_answered_in_its_own_notation() {
    let folder = Folder::new();
    // Only the second line shows that the first has csTimer's `DR`, which is Twizzle's `FR`.
    folder.write("two.txt", "DR\nDBR\n");
    assert_eq!(folder.answer("kilominx solve -i two.txt --effort fast"), "DR'\nDBR'\n");
    let stickers = folder.answer("kilominx stickers -i two.txt");
    assert!(stickers.starts_with(&folder.answer("kilominx stickers FR")));
}
