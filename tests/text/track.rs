//! The cube's sticker task.

use crate::program::{assert_says, run};

const TRACK: [&str; 2] = ["cube", "track"];

#[test]
fn the_samples_are_answered_in_every_form() {
    assert_eq!(run(&TRACK, &[], "2\nR F\n").answer(), "F F R F F U F F U\n");
    for input in [
        "5\nL U F B B\n",
        "L U F B B",
        "5\r\nl u f b b\r\n",
        "4\nL U3' F B2\n",
        "# sample\n5 L U\nF B B\n",
        "\"5\"\n\"LUFBB\"\n",
    ] {
        assert_eq!(run(&TRACK, &[], input).answer(), "U F F D F F L L U\n", "{input}");
    }
    assert_eq!(run(&TRACK, &[], "0\n").answer(), "F F F F F F F F F\n");
    assert_eq!(run(&TRACK, &[], "").answer(), "");
}

#[test]
fn a_wrong_count_or_move_is_refused() {
    for (input, parts) in [
        ("4\nL U F B B\n", &["line 1", "is 4", "5 moves"][..]),
        ("3\n", &["is 3", "0 moves"]),
        ("2\nL Q\n", &["line 2, column 3"]),
    ] {
        let run = run(&TRACK, &[], input);
        assert_eq!((run.status, &*run.out), (1, ""));
        assert_says(run.err, parts);
    }
}
