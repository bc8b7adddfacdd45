//! Scrambles: their seeds, their faces and their sheet.

use std::{collections::HashMap, fs};

use serde_json::Value;
use twistable::{Effort, Options, cube, megaminx};

use crate::program::{assert_says, run};

const CUBE: [&str; 6] = ["cube", "scramble", "--effort", "instant", "--seed", "1"];

fn turns_only(scrambles: &str, faces: &str) -> bool {
    scrambles.chars().filter(char::is_ascii_alphabetic).all(|face| faces.contains(face))
}

#[test]
fn scrambles_follow_their_seed_at_any_thread_count() {
    for puzzle in ["megaminx", "cube"] {
        let command = [puzzle, "scramble", "-n", "40", "--effort", "instant"];
        let first = run(&command, &["--seed", "1", "--threads", "1"], "").answer();
        assert_eq!(first.lines().collect::<std::collections::HashSet<_>>().len(), 40);
        assert_eq!(run(&command, &["--seed", "1", "--threads", "3"], "").answer(), first);
        assert_ne!(run(&command, &["--seed", "2"], "").answer(), first);
        assert_ne!(run(&command, &[], "").answer(), run(&command, &[], "").answer());
    }
}

#[test]
fn five_faces_make_the_seeds_own_positions() {
    let printed = run(&CUBE, &["-n", "3", "--faces", "URFDL", "--json"], "").answer();
    assert_eq!(printed.lines().count(), 3);
    for (line, seed) in printed.lines().zip(twistable::seeds(1)) {
        let object: Value = line.parse().unwrap();
        let scramble = object["scramble"].as_str().unwrap();
        assert!(turns_only(scramble, "URFDL"), "{scramble}");
        assert_eq!(scramble.parse(), Ok(cube::Position::random(seed)));
        assert_eq!(object["position"], cube::Position::random(seed).to_string());
        assert_eq!(object["turns"], scramble.split(' ').count());
    }
}

#[test]
fn fewer_faces_make_all_their_positions_equally_often() {
    let solver =
        cube::Solver::open(Options::default().effort(Effort::Instant).faces("RL")).unwrap();
    let mut counts = HashMap::new();
    for seed in 0..1600 {
        *counts
            .entry(cube::Position::solved().after(&solver.scramble(seed).unwrap()))
            .or_insert(0) += 1;
    }
    assert_eq!(counts.len(), 16);
    assert!(counts.values().all(|count| (65..=135).contains(count)), "{counts:?}");
}

#[test]
fn a_sets_scrambles_keep_to_the_faces() {
    for (set, faces) in [("pll", "URFDL"), ("D", "UD")] {
        let printed = run(&CUBE, &["-n", "2", "--set", set, "--faces", faces], "").answer();
        assert!(printed.lines().count() == 2 && turns_only(&printed, faces), "{printed}");
    }
}

#[test]
fn a_sheet_has_each_scramble_in_rows_beside_its_net() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("sheet.html");
    let command = ["megaminx", "scramble", "--effort", "instant", "--notation", "cstimer"];
    let printed = run(&command, &["-n", "3", "-o", file.to_str().unwrap()], "").answer();
    let page = fs::read_to_string(file).unwrap();
    let sections = Vec::from_iter(page.split("<section>").skip(1));
    assert_eq!(sections.len(), 3);
    for (section, line) in sections.into_iter().zip(printed.lines()) {
        for row in Vec::from_iter(line.split(' ')).chunks(10) {
            assert_says(section, &[&format!("<tr><td>{}</td></tr>", row.join("</td><td>"))]);
        }
        let dialect = crate::dialect(megaminx::Notation::CsTimer);
        let picture = twistable::view::Picture::new(&dialect.position(line).unwrap());
        assert!(section.contains(&picture.named_in(dialect).svg()));
    }
}

#[test]
fn a_sheet_that_cannot_be_written_is_refused_before_any_scramble() {
    for (file, status, cause) in [("a.txt", 2, ".html"), ("no/such/a.html", 3, "a.html")] {
        let refused = run(&CUBE, &["-o", file], "");
        assert_eq!((refused.status, &*refused.out), (status, ""));
        assert_says(refused.err, &[cause]);
    }
}
