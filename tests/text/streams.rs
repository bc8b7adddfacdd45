//! The program between two others: fed slowly, cut off, interrupted.

use std::{
    io::{BufRead, BufReader, Lines, Write},
    process::{Child, ChildStdin, ChildStdout, Command, Stdio},
    thread,
};

use crate::{
    model::{Model, wca, wca_rows},
    program::{MEGAMINX, PROGRAM, run},
};

pub fn start(arguments: &[&str]) -> (Child, ChildStdin, Lines<BufReader<ChildStdout>>) {
    #[cfg(unix)]
    crate::ctrl_c::stop_ignoring();
    let mut command = Command::new(PROGRAM);
    command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    let (input, output) = (child.stdin.take().unwrap(), child.stdout.take().unwrap());
    (child, input, BufReader::new(output).lines())
}

#[test]
fn each_answer_comes_before_the_next_question() {
    let (mut child, mut input, mut output) = start(&MEGAMINX);
    let questions = [
        ("U".to_owned(), "U\n".to_owned()),
        (wca(1), wca_rows(1).join("\r") + "\r"),
        (wca(2), format!("{}\n# more to come\n", wca(2))),
    ];
    // The second round follows two lines at once, which bring in the other threads.
    for _ in 0..2 {
        for (scramble, text) in &questions {
            input.write_all(text.as_bytes()).unwrap();
            let answer = output.next().unwrap().unwrap();
            assert!(Model::megaminx().after(scramble).after(&answer).is_solved());
        }
        input.write_all(b"U U'\nF F'\n").unwrap();
        assert!(output.by_ref().take(2).all(|line| line.unwrap().is_empty()));
    }
    drop(input);
    assert!(output.next().is_none() && child.wait().unwrap().success());
}

#[test]
fn each_row_of_a_table_is_answered_before_the_next_comes() {
    let rows = wca_rows(1).join("\n");
    for (header, question, scramble) in [
        ("sep=;\nNo.;Scramble;Date\n", format!("1;\"{rows}\";2026\n"), wca(1)),
        ("", "\"333\",\"Normal\",\"R U\"\n".into(), "R U".into()),
        ("Time List:\n", format!("1. 59.87   {rows}\n"), wca(1)),
        // As long as a face's stickers.
        ("", "R U F D L B R U F D L\r\n".into(), "R U F D L B R U F D L".into()),
    ] {
        let (mut child, mut input, mut output) = start(&MEGAMINX);
        input.write_all(header.as_bytes()).unwrap();
        for _ in 0..2 {
            input.write_all(question.as_bytes()).unwrap();
            let answer = output.next().unwrap().unwrap();
            assert!(Model::megaminx().after(&scramble).after(&answer).is_solved());
        }
        drop(input);
        assert!(output.next().is_none() && child.wait().unwrap().success());
    }
}

#[test]
fn a_stray_quote_or_bracket_holds_up_no_answer() {
    let (mut child, mut input, mut output) = start(&MEGAMINX);
    for slip in ["\"R U", "[R, U", "R U, Q", "\"R U"] {
        input.write_all(format!("{slip}\nU\n").as_bytes()).unwrap();
        assert!(output.next().unwrap().unwrap().starts_with("error: "));
        assert_eq!(output.next().unwrap().unwrap(), "U'");
    }
    drop(input);
    assert_eq!(child.wait().unwrap().code(), Some(1));
}

#[test]
fn output_is_the_same_at_any_thread_count() {
    let line = |seed| if seed % 997 == 0 { "Q\n".into() } else { wca(seed) + "\n" };
    let input: String = (0..20_000).map(line).collect();
    let one = run(&MEGAMINX, &["--threads", "1"], &input);
    assert_eq!(one.lines().len(), 20_000);
    assert!(run(&MEGAMINX, &["--threads", "4"], &input).out == one.out);
}

#[cfg(target_os = "linux")]
#[test]
fn no_more_threads_start_than_can_be_of_use() {
    let (mut child, mut input, mut output) =
        start(&[&MEGAMINX[..], &["--threads", "1024"]].concat());
    writeln!(input, "U U'").unwrap();
    assert_eq!(output.next().unwrap().unwrap(), "");
    let threads = std::fs::read_dir(format!("/proc/{}/task", child.id())).unwrap().count();
    // Beside the pool there are the main thread and Ctrl-C's.
    assert!(threads <= thread::available_parallelism().unwrap().get().max(16) + 2, "{threads}");
    drop(input);
    assert!(child.wait().unwrap().success());
}

#[test]
fn closed_output_ends_the_run_quietly() {
    let (child, mut input, mut output) = start(&MEGAMINX);
    let scramble = "R U2 F' BL D ".repeat(50);
    let feeder = thread::spawn(move || while writeln!(input, "{scramble}").is_ok() {});
    assert!(output.next().is_some());
    drop(output);
    let ended = child.wait_with_output().unwrap();
    assert_eq!((ended.status.code(), &ended.stderr[..]), (Some(0), &b""[..]));
    feeder.join().unwrap();
}

#[cfg(target_os = "linux")]
#[test]
fn ten_times_the_batch_takes_no_more_memory() {
    let (mut child, mut input, mut output) = start(&[&MEGAMINX[..], &["--threads", "1"]].concat());
    let thousand: String = (0..1000).map(|seed| wca(seed) + "\n").collect();
    let mut peak_kib_after = |thousands| {
        thread::scope(|scope| {
            scope.spawn(|| {
                (0..thousands).for_each(|_| input.write_all(thousand.as_bytes()).unwrap())
            });
            assert_eq!(output.by_ref().take(thousands * 1000).count(), thousands * 1000);
        });
        let status = std::fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap();
        let mut words = status.split_whitespace().skip_while(|&word| word != "VmHWM:");
        words.nth(1).unwrap().parse::<u64>().unwrap()
    };
    let (small, large) = (peak_kib_after(20), peak_kib_after(180));
    // The further lines are 54 MB in, and more out.
    assert!(large < small + 2048, "{small} KiB grew to {large}");
    drop(input);
    assert!(child.wait().unwrap().success());
}
