//! A picture has the colours of the puzzle in hand, and every caution about them.

use twistable::{
    Puzzle, Solution, cube,
    megaminx::{self, Notation},
    notation::Dialect,
    view::Picture,
};

const ROW: &str = "R++ D-- R-- D++ R++ D++ R-- D-- R++ D++ U";

/// The same picture comes of giving the text and its dialect in either order.
fn picture<P: Puzzle>(dialect: Dialect<P>, text: &str) -> Picture {
    let bare =
        Picture::solving(&dialect.position(text).unwrap(), &"".parse::<Solution<P>>().unwrap());
    let picture = bare.clone().read_from(text).named_in(dialect);
    assert_eq!(picture.svg(), bare.named_in(dialect).read_from(text).svg());
    picture
}

fn words(picture: &Picture) -> String {
    let svg = picture.svg();
    let lines = svg.lines().filter_map(|line| line.strip_suffix("</text>")?.split_once('>'));
    Vec::from_iter(lines.map(|(_, text)| text)).join(" ")
}

fn colours(picture: &Picture) -> serde_json::Value {
    serde_json::to_value(picture).unwrap()["colours"].take()
}

#[test]
fn a_scramble_is_played_in_its_own_notation() {
    let cstimer = megaminx::Dialect::default().notation(Notation::CsTimer);
    let in_twizzle = picture(megaminx::Dialect::default(), "FRv R U FR");
    assert_eq!(colours(&picture(cstimer, "DRv R U DR")), colours(&in_twizzle));
    assert_eq!(
        colours(&picture(cstimer, "DRv")),
        colours(&picture(Dialect::<megaminx::Megaminx>::default(), "FRv"))
    );
    assert!(!words(&in_twizzle).contains("white (U)"));
}

#[test]
fn a_link_leaves_the_centres_where_its_moves_do() {
    let dialect = cube::Dialect::default();
    let linked = picture(dialect, "https://alpha.twizzle.net/edit/?setup-alg=x+y&alg=R+M");
    assert_eq!(colours(&linked), colours(&picture(dialect, "x y R M")));
    assert!(words(&linked).contains("Hold it with"));
}

#[test]
fn stickers_keep_the_colours_that_they_name() {
    let dialect = cube::Dialect::default();
    let scrambled = dialect.position("R U F'").unwrap().to_string();
    let spelled = |names: [&str; 6]| -> Vec<String> {
        scrambled.chars().map(|face| names["URFDLB".find(face).unwrap()].into()).collect()
    };
    let letters = spelled(["y", "o", "g", "w", "r", "b"]).concat();
    let expected = picture(dialect, &letters);
    assert!(words(&expected).contains("yellow (U) on top, green (F) in front"));

    let names = spelled(["Yellow", "orange", "green", "white", "red", "blue"]);
    for text in [
        names.join(" "),
        serde_json::to_string_pretty(&names).unwrap(),
        format!("{:?}", Vec::from_iter(letters.chars())),
        spelled(["🟨", "🟧", "🟩", "⬜", "🟥", "🟦"]).concat(),
        format!("?{} # from a camera", &letters[1..]),
    ] {
        assert_eq!(colours(&picture(dialect, &text)), colours(&expected), "{text}");
    }

    let reordered = [0, 4, 2, 1, 5, 3].map(|face| &letters[9 * face..][..9]).concat();
    let ordered = picture(dialect.face_order("ULFRBD").unwrap(), &reordered);
    assert_eq!(colours(&ordered), colours(&expected));
}

#[test]
fn every_form_has_every_caution() {
    let six = megaminx::Dialect::default().colors(6).unwrap();
    let picture = picture(six, &format!("{ROW}\n").repeat(5));
    let [short, hold] = [
        "5 of the usual 7 rows",
        "The colours are right if the scramble began with white on top, green in front and red to \
         the right, both next to the top.",
    ];
    for form in [words(&picture), picture.letters(), picture.ansi()] {
        let form = form.replace('\n', " ");
        assert!(form.contains(short) && form.contains(hold), "{form}");
    }
    assert!(picture.html().contains(short));
}

#[test]
fn a_scramble_that_is_cut_short_anywhere_is_noted() {
    let (one_line, rows) = (format!("{ROW} ").repeat(5), format!("{ROW}\n").repeat(6));
    for text in [one_line, rows.clone() + "R++ D-- R--", rows.replace('\n', " ") + "R++ D--"] {
        let picture = picture(megaminx::Dialect::default(), &text);
        for form in [words(&picture), picture.letters(), picture.html()] {
            assert!(form.contains("This scramble is short"), "{text}");
        }
    }
}

#[test]
fn a_caveat_on_the_text_is_a_caution() {
    let solved = cube::Position::solved().to_string();
    let picture = picture(cube::Dialect::default(), &format!("?{}", &solved[1..]));
    for form in [words(&picture), picture.letters(), picture.html()] {
        assert!(form.contains("Each `?` is read as"), "{form}");
    }
}
