//! What surrounds one position: numbers, tags, quotes and links.

use twistable::{
    Metric,
    cube::{Cube, Position},
    megaminx::{self, Megaminx},
    notation::{Entries, Lines},
};

use crate::{
    model::{Model, wca, wca_rows},
    program::{CUBE, assert_says, run},
    records::assert_reads,
};

#[test]
fn numbers_tags_quotes_and_links_leave_the_bare_position() {
    for text in [
        "(1) R U' F2",
        "E2) R U' F2",
        "R U' F2 (3f*)",
        "R U' F2  (3)",
        "7. R U' F2 (4q, 3f) // found at once",
        "“R U' F2”",
        "'R Ui F2'",
        "https://alg.cubing.net/?setup=R_U-&alg=F2",
        "alg.cubing.net/?alg=R_//_first%0AU-_F2&title=a_b#top",
        "1. https://alpha.twizzle.net/edit/?alg=F2&setup-alg=R+U%27 // mine",
    ] {
        assert_eq!(text.parse(), "R U' F2".parse::<Position>(), "{text}");
        assert_reads::<Cube>(text, &["R U' F2"]);
        let for_the_megaminx = text.replace('?', "?puzzle=megaminx&");
        assert_reads::<Megaminx>(&for_the_megaminx, &["R U' F2"]);
    }
}

#[test]
fn a_link_names_its_puzzle_and_is_in_twizzles_notation() {
    let link = "https://alpha.twizzle.net/edit/?puzzle=megaminx&alg=R%2B%2B+D--+DR";
    let cstimer = crate::dialect(megaminx::Notation::CsTimer);
    assert_eq!(cstimer.position(link), cstimer.position("R++ D-- DBR"));
    let as_many_signs_as_a_row =
        format!("https://twizzle.net/?puzzle=megaminx&alg={}", "R+".repeat(20));
    assert_reads::<Megaminx>(
        &format!("{as_many_signs_as_a_row}\n{}", wca_rows(1).join("\n")),
        &["", &wca(1)],
    );
    for (link, cause) in [
        (link, "`megaminx`"),
        ("https://example.org/?alg=R", "only links to"),
        ("https://alg.cubing.net/", "neither"),
        ("https://alg.cubing.net/?alg=R_Q2", "at `Q2`"),
    ] {
        assert_says(link.parse::<Position>().unwrap_err(), &[cause]);
    }
}

#[test]
fn where_one_position_is_wanted_several_are_refused() {
    let only = |text: &str| Entries::of::<Megaminx>(Lines::new(text.as_bytes())).only();
    let model = Model::megaminx().after(&wca(1));
    let stickers: Vec<char> = model.stickers("ABCDEFGHIJKL").chars().collect();
    for text in [
        wca_rows(1).join("\n"),
        format!("id,scramble\n1,{}\n", wca(1)),
        stickers.chunks(50).map(|line| String::from_iter(line) + "\n").collect(),
    ] {
        assert_eq!(only(&text).unwrap().text.parse(), wca(1).parse::<megaminx::Position>());
    }
    let case = Model::megaminx().after("R U").case();
    assert_eq!(only(&case).unwrap().text.parse(), "R U".parse::<megaminx::Position>());
    assert_says(only("R U\n\nF\n").unwrap_err(), &["line 3", "several positions"]);
    assert_says("1. R U\n2. F".parse::<Position>().unwrap_err(), &["2 positions"]);

    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("two.txt");
    std::fs::write(&path, "R U\nF\n").unwrap();
    let path = path.to_str().unwrap();
    for run in [run(&["cube", "show", path], &[], ""), run(&CUBE, &["R", "--to", path], "")] {
        assert_eq!((run.status, &*run.out), (1, ""));
        assert_says(run.err, &["two.txt, line 2", "several positions"]);
    }
}

#[test]
fn windows_1252_is_read_by_its_own_table() {
    let mut lines = Lines::new(&b"R\x85\x80"[..]);
    assert_eq!(lines.next_line().unwrap().unwrap().text(), "R…€");
}

#[test]
fn the_metrics_answer_to_htm_and_qtm() {
    for (alias, metric) in [("htm", Metric::Turn), ("QTM", Metric::Step)] {
        assert_eq!(alias.parse::<Metric>().unwrap(), metric);
        assert_eq!(run(&CUBE, &["R2 U", "--metric", alias], "").answer(), "U' R2\n");
    }
}
