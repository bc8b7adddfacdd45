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
        .map(|position| (format!("{position}\n"), format!("{}\n", solve(&FAST, &position))))
        .unzip();
    for (simd, threads) in [("avx512", "1"), ("avx2", "3"), ("portable", "2")] {
        assert_eq!(
            output(
                &["megaminx", "solve", "--effort=fast", "--table-size=32M", "--threads", threads],
                simd,
                &input
            ),
            expected,
            "{simd}"
        );
    }
}

#[test]
#[ignore = "builds full-size tables"]
#[cfg(target_os = "linux")]
fn a_search_keeps_within_a_limit_on_address_space() {
    full_size(Effort::Normal, Metric::Turn);
    let position = Position::random(1);
    for flag in ["--effort=best", "--time=3s"] {
        // That is 180 MB more than the tables.
        let script = format!("ulimit -v 1140000 && exec \"$0\" megaminx solve {flag} {position}");
        let mut shell = Command::new("sh");
        let run = shell.args(["-c", &script, env!("CARGO_BIN_EXE_twistable")]).assert().success();
        let moves = String::from_utf8_lossy(&run.get_output().stdout).parse().unwrap();
        assert!(position.after(&moves).is_solved() && moves.turns() <= 68, "{moves}");
    }
}

/// Solves positions within so many megabytes, which it checks, and gives the answers.
#[cfg(target_os = "linux")]
fn solve_within(megabytes: u64, flags: &[&str], positions: &[Position]) -> String {
    full_size(Effort::Normal, Metric::Turn);
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, String::from_iter(positions.iter().map(|each| format!("{each}\n"))))
        .unwrap();
    let mut search = std::process::Command::new(env!("CARGO_BIN_EXE_twistable"))
        .args(["megaminx", "solve", &format!("--memory={megabytes}M"), "-i"])
        .arg(file.path())
        .args(flags)
        .stdout(std::process::Stdio::piped())
        .spawn()
        .unwrap();
    let mut most_kibibytes = 0;
    while search.try_wait().unwrap().is_none() {
        let status = std::fs::read_to_string(format!("/proc/{}/status", search.id())).unwrap();
        let own = status.split_whitespace().skip_while(|&word| word != "RssAnon:").nth(1);
        most_kibibytes = most_kibibytes.max(own.map_or(0, |number| number.parse().unwrap()));
        std::thread::sleep(std::time::Duration::from_millis(20));
    }
    assert!((1..megabytes * 1_000_000 / 1024).contains(&most_kibibytes), "{most_kibibytes} KiB");
    let answers = String::from_utf8(search.wait_with_output().unwrap().stdout).unwrap();
    assert_eq!(answers.lines().count(), positions.len());
    for (position, moves) in positions.iter().zip(answers.lines()) {
        assert!(position.after(&moves.parse().unwrap()).is_solved());
    }
    answers
}

#[test]
#[ignore = "builds full-size tables"]
#[cfg(target_os = "linux")]
fn a_long_search_keeps_within_its_memory() {
    solve_within(80, &["--time=5s"], &[Position::random(2)]);
    solve_within(80, &["--time=2s"], &[walk(45, 1)]);
}

#[test]
#[ignore = "builds full-size tables"]
#[cfg(target_os = "linux")]
fn a_batch_shares_its_memory_and_its_answers_do_not_depend_on_the_threads() {
    let positions = [3, 4, 5].map(Position::random);
    let on = |threads| solve_within(80, &["--effort=best", threads], &positions);
    assert_eq!(on("--threads=1"), on("--threads=3"));
}

#[test]
#[ignore = "builds full-size tables"]
fn bench_shows_lengths_that_fall_with_effort() {
    let rows = output(&["bench", "--json", "--seconds", "0"], "", "");
    let turns =
        |row| serde_json::from_str::<serde_json::Value>(row).unwrap()["turns"].as_f64().unwrap();
    let turns: Vec<f64> = rows.lines().map(turns).collect();
    assert_eq!(turns.len(), Effort::ALL.len());
    assert!(turns.is_sorted_by(|a, b| a > b), "{turns:?}");
}

#[test]
fn bench_says_what_it_measured_and_how_closely() {
    let flags = ["bench", "cube", "--effort=instant", "--threads=2", "-i", "-"];
    let input = "R\nR U\nR U F2 D L B2\n";
    let row: serde_json::Value =
        output(&[&flags[..], &["--json"]].concat(), "portable", input).parse().unwrap();
    let expected = serde_json::json!({
        "puzzle": "cube", "effort": "instant", "metric": "turn", "threads": 2, "positions": 3,
        "turns": 3.0, "vector_path": "portable", "version": env!("CARGO_PKG_VERSION"),
    });
    for (name, value) in expected.as_object().unwrap() {
        assert_eq!(&row[name], value, "{name}");
    }
    // The lengths 1, 2 and 6 have a variance of 7.
    assert!((row["turns_error"].as_f64().unwrap() - (7.0_f64 / 3.0).sqrt()).abs() < 1e-9);

    let table = output(&flags, "portable", input);
    assert!(
        table.contains(row["processor"].as_str().unwrap()) && table.contains("portable"),
        "{table}"
    );
    let cells = Vec::from_iter(table.lines().last().unwrap().split_whitespace());
    assert_eq!([&cells[..4], &cells[5..6]].concat(), ["instant", "3", "3.0", "3.7", "1.53"]);
}

#[test]
fn bench_measures_nothing_of_a_file_that_it_cannot_read_whole() {
    for (input, cause) in [("R U\nR Q\n", "line 2, column 3"), ("# none\n", "no position")] {
        let mut program = Command::new(env!("CARGO_BIN_EXE_twistable"));
        let run = program.args(["bench", "-i", "-"]).write_stdin(input).assert().code(1).stdout("");
        assert!(String::from_utf8_lossy(&run.get_output().stderr).contains(cause), "{run}");
    }
}

#[test]
fn completions_name_the_commands() {
    for shell in ["bash", "zsh", "fish", "powershell"] {
        assert!(output(&["completions", shell], "", "").contains("contest"), "{shell}");
    }
}
