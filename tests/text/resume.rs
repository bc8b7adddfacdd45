//! `-o FILE` and `--resume`.

use std::{fs, io::Write, thread, time::Duration};

use tempfile::TempDir;

use crate::{
    model::{Model, wca, wca_rows},
    program::{CUBE, MEGAMINX, Run, assert_says, run},
    streams::start,
};

const BOARD: [&str; 2] = ["board", "solve"];
const CAYLEYPY: [&str; 2] = ["--format", "cayleypy"];

type Words<'a> = &'a [&'a str];

/// An output file of one test's own.
struct Output(TempDir);

impl Output {
    fn holding(text: impl AsRef<[u8]>) -> Self {
        let output = Self(tempfile::tempdir().unwrap());
        fs::write(output.path(), text).unwrap();
        output
    }

    fn path(&self) -> String {
        self.0.path().join("answers").to_str().unwrap().into()
    }

    fn text(&self) -> String {
        fs::read_to_string(self.path()).unwrap()
    }

    fn resume(&self, command: &[&str], input: &str) -> Run {
        run(command, &["-o", &self.path(), "--resume"], input)
    }
}

fn with<'a>(command: &[&'a str], more: &[&'a str]) -> Vec<&'a str> {
    [command, more].concat()
}

/// JSON's `micros` differ from run to run.
fn untimed(text: &str) -> String {
    let parts = text.split("\"micros\":");
    parts.map(|part| part.trim_start_matches(|digit: char| digit.is_ascii_digit())).collect()
}

/// A competition's file: a solved row, a turned one, a flipped edge, and a row without an id.
fn competition() -> String {
    let row = |id: &str, swaps: &[(usize, usize)]| {
        let mut labels = Vec::from_iter((0..120).map(|label: u8| label.to_string()));
        swaps.iter().for_each(|&(one, other)| labels.swap(one, other));
        format!("{id},\"{}\"\n", labels.join(","))
    };
    let rows =
        [row("4", &[]), row("5", &[(60, 61), (62, 63)]), row("6", &[(60, 61)]), row("x", &[])];
    format!("initial_state_id,initial_state\n{}{}", rows.concat(), row("9", &[]))
}

/// A kill can leave any start of the output. This tries each row's start, middle and last byte.
#[track_caller]
fn assert_resumes(command: &[&str], input: &str, status: i32) {
    let unbroken = run(command, &[], input);
    assert_eq!(unbroken.status, status, "{unbroken:?}");
    let (whole, mut cuts, mut at) = (unbroken.out, vec![0], 0);
    for row in whole.split_inclusive('\n') {
        cuts.extend([at + row.len() / 2, at + row.len() - 1, at + row.len()]);
        at += row.len();
    }
    cuts.dedup();
    for cut in cuts {
        let output = Output::holding(&whole.as_bytes()[..cut]);
        let resumed = output.resume(command, input);
        assert_eq!((resumed.status, &*resumed.out), (status, ""), "{cut}: {resumed:?}");
        assert_eq!(untimed(&output.text()), untimed(&whole), "{command:?} from byte {cut}");
    }
}

#[test]
fn any_start_of_an_output_resumes_to_the_whole_and_its_status() {
    let rows = wca_rows(1).join("\n");
    let input = format!("scramble\nR Q\nU U'\n\n# seven rows\n{rows}\nF F'\nR R'\nF2\n");
    assert_resumes(&MEGAMINX, &input, 1);
    assert_resumes(&with(&MEGAMINX, &["--json"]), &input, 1);
    assert_resumes(&with(&MEGAMINX, &CAYLEYPY), &competition(), 1);
    assert_resumes(&with(&MEGAMINX, &["--format", "cayleypy", "--json"]), &competition(), 1);
    assert_resumes(&BOARD, "12348765\n1\n\n58764123\n", 1);
    assert_resumes(&with(&BOARD, &["--json"]), "12348765\n58764123\n", 0);
    assert_resumes(&["cube", "stickers", "--json"], "R\nQ\nU\n", 1);
    assert_resumes(&MEGAMINX, "", 0);
}

#[test]
fn resuming_follows_the_flags_and_the_first_line_s_notation() {
    assert_resumes(&MEGAMINX, "DBR U\nDR\n", 0);
    assert_resumes(&MEGAMINX, "U\nDBR U\nDR\n", 1);
    let six = Model::megaminx().after(&wca(2)).six_colours().stickers("wgpybr");
    assert_resumes(&with(&MEGAMINX, &["--to", &wca(3)]), &format!("{six}\nR\n"), 0);
    assert_resumes(&with(&CUBE, &["--max-length", "1"]), "R U\nR\n", 1);
    assert_resumes(&with(&CUBE, &["--solutions", "2"]), "R2 L2 U2 D2\nR\n", 0);
    let limited = with(&MEGAMINX, &["--format", "cayleypy", "--max-length", "1"]);
    assert_resumes(&limited, &competition().lines().take(3).collect::<Vec<_>>().join("\n"), 1);
}

#[test]
fn kept_rows_are_not_solved_again() {
    let output = Output::holding("\u{FEFF}R2 R\r\n");
    assert_says(output.resume(&CUBE, "R\nU\n").err, &["1 answered, 0 refused", "solved 1 of 1"]);
    assert_eq!(output.text(), "\u{FEFF}R2 R\r\nU'\n");
}

#[test]
fn without_resume_the_file_starts_again_and_with_it_none_is_needed() {
    let output = Output::holding("some longer text\nfrom before\n");
    assert_eq!(run(&CUBE, &["-o", &output.path()], "R\n").answer(), "");
    assert_eq!(output.text(), "R'\n");
    fs::remove_file(output.path()).unwrap();
    assert_eq!(output.resume(&CUBE, "U\n").answer(), "");
    assert_eq!(output.text(), "U'\n");

    assert_eq!(run(&CUBE, &["-o", &format!("{}/under", output.path())], "R\n").status, 3);
    assert_says(run(&CUBE, &["-o", "-", "--resume"], "").err, &["plain file"]);
}

#[test]
fn unsuitable_options_leave_the_file_alone() {
    let output = Output::holding("R'\n");
    assert_eq!(run(&CUBE, &["-o", &output.path(), "--faces", "URX"], "U\n").status, 2);
    assert_eq!(output.text(), "R'\n");
}

#[test]
fn another_input_or_format_is_noticed_and_the_file_is_left_alone() {
    let (json, csv) = (with(&MEGAMINX, &["--json"]), with(&MEGAMINX, &CAYLEYPY));
    let (competition, renumbered) = (competition(), competition().replace("\n5,", "\n7,"));
    let (other_row, other_format) = ("does not answer the input's line", "another format");
    let cases: [(Words, &str, Words, &str, &str); 13] = [
        (&MEGAMINX, "R\nU\n", &MEGAMINX, "R\nF\nU\n", "line 2: this row does not answer"),
        (&MEGAMINX, "R\nU\n", &MEGAMINX, "R\n", "line 2: the input ends"),
        (&MEGAMINX, "R R'\n", &MEGAMINX, "R\n", other_row),
        (&MEGAMINX, "R Q\n", &MEGAMINX, "R U\n", other_row),
        (&MEGAMINX, "R U\n", &MEGAMINX, "R Q\n", other_row),
        (&MEGAMINX, "R\n", &with(&MEGAMINX, &["--to", "U"]), "R\n", other_row),
        (&MEGAMINX, "R\n", &json, "R\n", other_format),
        (&json, "R\n", &MEGAMINX, "R\n", other_row),
        (&json, "R\n", &json, "\nR\n", other_row),
        (&MEGAMINX, "R\n", &csv, &competition, "expected the header"),
        (&csv, &competition, &csv, &renumbered, other_row),
        (
            &with(&CUBE, &["--solutions", "2"]),
            "R2 L2 U2 D2 F\n",
            &CUBE,
            "R2 L2 U2 D2 F\n",
            other_row,
        ),
        (&BOARD, "58764123\n", &BOARD, "26841375\n", other_row),
    ];
    for (first, first_input, second, second_input, cause) in cases {
        let earlier = run(first, &[], first_input).out + "R";
        let output = Output::holding(&earlier);
        let refused = output.resume(second, second_input);
        assert_eq!((refused.status, output.text()), (2, earlier), "{second:?} {refused:?}");
        assert_says(refused.err, &[&output.path(), cause]);
    }
}

#[test]
fn a_running_writer_keeps_others_out_and_a_killed_one_does_not() {
    let input: String = (0..2000).map(|seed| wca(seed) + "\n").collect();
    let output = Output::holding("");
    let (mut child, mut pipe, _) = start(&with(&MEGAMINX, &["-o", &output.path()]));
    pipe.write_all(&input.as_bytes()[..input.len() / 2]).unwrap();
    while fs::metadata(output.path()).unwrap().len() == 0 {
        thread::sleep(Duration::from_millis(1));
    }
    let second = output.resume(&MEGAMINX, "");
    child.kill().unwrap();
    child.wait().unwrap();
    assert_eq!(second.status, 3);
    assert_says(second.err, &["another run"]);
    assert_eq!(output.resume(&MEGAMINX, &input).answer(), "");
    assert!(output.text() == run(&MEGAMINX, &[], &input).out);
}

#[test]
fn wrong_flags_leave_an_old_file_as_it_was() {
    let (output, table) = (Output::holding("hours of work\n"), "case,alg\nT,Q\nV,R\n");
    let solve = |flags: &[&str]| run(&with(&CUBE, flags), &["-o", &output.path()], table);
    for column in ["setup", "5", "case"] {
        let refused = solve(&["--column", column]);
        assert_eq!((refused.status, &*output.text()), (1, "hours of work\n"));
        assert_says(refused.err, &["error: ", "left as it was"]);
    }
    assert_eq!(solve(&["--column", "alg", "--table-size", "1K"]).status, 2);
    assert_eq!(output.text(), "hours of work\n");

    assert_eq!(solve(&["--column", "alg"]).status, 1);
    let rows = output.text();
    assert!(rows.starts_with("error: line 2") && rows.ends_with("\nR'\n"), "{rows}");
}
