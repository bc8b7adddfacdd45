//! `twistable scramble EVENT`.

use serde_json::Value;

use super::Folder;

#[test]
fn a_sheet_has_each_net_and_the_seed_that_gives_its_scrambles_again() {
    let folder = Folder::new();
    let lines = folder.answer("scramble minx -n 3 --scheme U=#123456 -o sheet.html");
    let sheet = folder.read("sheet.html");
    assert_eq!((sheet.matches("<svg").count(), sheet.matches("<tr>").count()), (3, 21));
    assert_eq!(sheet.matches("fill=\"#123456\"").count(), 33);
    assert!(sheet.contains("#123456 (U) on top and green (F) in front"), "{sheet}");
    let seed = &sheet.split_once("seed ").unwrap().1[..64];
    assert_eq!(folder.answer(&format!("scramble minx -n 3 --seed {seed}")), lines);
    assert_ne!(folder.answer("scramble minx -n 3"), lines);
}

#[test]
fn json_gives_the_position_and_each_scrambles_own_seed() {
    let folder = Folder::new();
    let lines = folder.answer("scramble 555bf -n 2 --seed 7 --json");
    let last: Value = serde_json::from_str(lines.lines().last().unwrap()).unwrap();
    let text = |field: &str| last[field].as_str().unwrap();
    let again = folder.answer(&format!("scramble 555bf --seed {}", text("seed")));
    assert_eq!(again.trim_end(), text("scramble"));
    let puzzle = twistable::any::Puzzle::named("5x5x5").unwrap();
    assert_eq!(puzzle.position(text("position")), puzzle.position(text("scramble")));
    assert!(text("svg").starts_with("<svg"));
}

#[test]
fn wrong_usage_is_refused_before_any_table_is_built() {
    let refusals = [
        ("sq1", "the Square-1 changes its shape"),
        ("444 --scheme Q=red", "`Q` is no face"),
        ("444 --scheme U=red,blue", "`blue` lacks its face"),
        ("444 --scheme red,blue", "the scheme has 2 colours"),
    ];
    let folder = Folder::new();
    for (arguments, reason) in refusals {
        let run = folder.run(&format!("scramble {arguments} --tables here"));
        assert!(run.status == 2 && run.out.is_empty() && run.err.contains(reason), "{run:?}");
    }
    assert!(folder.names().is_empty());
}
