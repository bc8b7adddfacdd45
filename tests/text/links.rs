//! The parameters by which a link's position differs from its algorithm's.

use twistable::{cube, megaminx};

const EDITOR: &str = "https://alpha.twizzle.net/edit/?";

#[test]
fn a_link_is_read_as_its_site_reads_it() {
    for (link, moves, has_note) in [
        (format!("{EDITOR}alg=R+U+F&setup-anchor=end"), "F' U' R'", true),
        (
            format!("{EDITOR}alg=R+U+//+a+note&setup-alg=D&experimental-setup-anchor=end"),
            "D U' R'",
            true,
        ),
        (format!("{EDITOR}alg=R&setup-anchor=start&experimental-setup-anchor=end"), "R", false),
        (format!("{EDITOR}experimental-setup-alg=D&alg=R&stickering=OLL"), "D R", false),
        (format!("{EDITOR}experimental-setup-alg=D&setup-alg=F&alg=R"), "F R", false),
        ("https://alg.cubing.net/?type=alg&alg=R_U-&setup=D".into(), "D U R'", true),
        ("https://alg.cubing.net/?type=reconstruction&alg=R".into(), "R", false),
    ] {
        assert_eq!(link.parse::<cube::Position>(), moves.parse(), "{link}");
        assert_eq!(cube::Dialect::default().caveat(&link).is_some(), has_note, "{link}");
    }
}

#[test]
fn a_link_that_its_site_would_read_otherwise_is_refused() {
    for (link, cause) in [
        (format!("{EDITOR}alg=R&setup-anchor=middle"), "`setup-anchor`"),
        (format!("{EDITOR}alg=R&setup=U"), "`setup`"),
        (format!("{EDITOR}alg=R&puzzle-description=c+f+0"), "a puzzle of its own"),
        ("https://alpha.twizzle.net/explore/?alg=R&setup-alg=U".into(), "`setup-alg`"),
    ] {
        let refusal = link.parse::<cube::Position>().unwrap_err();
        assert!(refusal.message().contains(cause), "{refusal}");
    }
    let refusal = format!("{EDITOR}alg=R+U").parse::<megaminx::Position>().unwrap_err();
    assert!(refusal.message().contains("`3x3x3`, not `megaminx`"), "{refusal}");
}
