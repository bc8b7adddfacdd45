//! What only a whole process can show.

use assert_cmd::Command;

use super::*;

fn output(args: &[&str], simd: &str, input: &str) -> String {
    let mut program = Command::new(env!("CARGO_BIN_EXE_twistable"));
    let run = program.args(args).env("TWISTABLE_SIMD", simd).write_stdin(input).assert().success();
    String::from_utf8(run.get_output().stdout.clone()).unwrap()
}

#[test]
fn every_instruction_set_and_thread_count_gives_the_same_answers() {
    let random = (0..6).map(Position::random);
    let positions = random
        .flat_map(|position| [position, position.with_six_colors()])
        .chain([scrambled(13, 12, 1)]);
    let (input, expected): (String, String) = positions
        .map(|position| (format!("{position}\n"), format!("{}\n", solve(&NORMAL, &position))))
        .unzip();
    for (simd, threads) in [("avx512", "1"), ("avx2", "3"), ("portable", "2")] {
        assert_eq!(
            output(&["megaminx", "solve", "--threads", threads], simd, &input),
            expected,
            "{simd}"
        );
    }
}

#[test]
fn bench_shows_lengths_that_fall_with_effort() {
    let rows = output(&["bench", "--json", "--seconds", "0"], "", "");
    let turns =
        |row| serde_json::from_str::<serde_json::Value>(row).unwrap()["turns"].as_f64().unwrap();
    let turns: Vec<f64> = rows.lines().map(turns).collect();
    assert_eq!(turns.len(), Effort::ALL.len());
    assert!(turns.is_sorted_by(|a, b| a > b), "{turns:?}");
}

#[test]
fn completions_name_the_commands() {
    for shell in ["bash", "zsh", "fish", "powershell"] {
        assert!(output(&["completions", shell], "", "").contains("contest"), "{shell}");
    }
}
