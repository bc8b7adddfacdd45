//! What a picture shows.

use twistable::{
    Position, Puzzle,
    board::Board,
    cube::{self, Cube},
    megaminx::{self, Megaminx, Notation},
    view::{self, Picture},
};

fn picture<P: Puzzle>(text: &str) -> Picture {
    Picture::new(&text.parse::<Position<P>>().unwrap()).read_from(text)
}

fn cstimer() -> megaminx::Dialect {
    megaminx::Dialect::default().notation(Notation::CsTimer)
}

fn capitals(picture: &Picture) -> String {
    picture.letters().chars().filter(char::is_ascii_uppercase).collect()
}

#[test]
fn the_cubes_net_is_the_usual_cross() {
    let expected = "        W W G
        W W G
        W W G

O O O   G G Y   R R R   W B B
O O O   G G Y   R R R   W B B
O O O   G G Y   R R R   W B B

        Y Y B
        Y Y B
        Y Y B
";
    assert_eq!(picture::<Cube>("R").letters(), expected);
}

#[test]
fn the_megaminxs_letters_hide_no_sticker() {
    let position = megaminx::Position::random(1);
    for (position, colours) in [(position, "WGPYBRELOCSK"), (position.with_six_colors(), "WGPYBR")]
    {
        let letters = capitals(&Picture::new(&position));
        assert_eq!(letters.len(), 132);
        assert!(
            colours.chars().all(|colour| letters.matches(colour).count() == 132 / colours.len())
        );
    }
}

#[test]
fn a_turn_of_the_top_brings_the_right_faces_row_to_the_front() {
    let letters = picture::<Megaminx>("U").letters();
    let rows: Vec<&str> = letters.lines().collect();
    let (row, column) =
        (0..).zip(&rows).find_map(|(at, row)| Some((at, row.find(" f ")?))).unwrap();
    assert_eq!(&rows[row - 1][column - 1..column + 4], "R R R");
    assert_eq!(&rows[row + 1][column - 3..column + 6], "G   G   G");
}

#[test]
fn every_net_fits_a_terminal() {
    for picture in [picture::<Megaminx>("R U"), picture::<Cube>("R"), Picture::board(Board::START)]
    {
        let ansi = picture.ansi();
        let visible: String =
            ansi.split('\x1b').filter_map(|s| Some(s.split_once('m')?.1)).collect();
        assert!(ansi.contains(";48;5;") && ansi.lines().all(|line| line.ends_with("\x1b[0m")));
        for net in [visible, picture.letters()] {
            assert!(net.lines().count() > 1 && net.lines().all(|line| line.chars().count() <= 80));
        }
    }
}

#[test]
fn a_picture_keeps_the_real_puzzles_colours() {
    let on_top = |text: &str| capitals(&picture::<Cube>(text)).remove(4);
    assert_eq!(on_top("x"), 'G');
    assert_eq!(on_top("M"), 'B');
    assert_eq!(on_top(&["y", "o", "g", "w", "r", "b"].map(|c| c.repeat(9)).concat()), 'Y');
    // These letters name faces, although they could be read as wide moves.
    assert_eq!(on_top(&["u", "r", "f", "d", "l", "b"].map(|c| c.repeat(9)).concat()), 'W');
    // Two steps about the bottom leave the top where it is, and bring BL's yellow to the front.
    let json = serde_json::to_value(picture::<Megaminx>("D++")).unwrap();
    assert_eq!((&json["colours"][0], &json["colours"][11]), (&0.into(), &3.into()));
}

#[test]
fn pink_lies_opposite_purple_unless_a_sticker_string_says_otherwise() {
    let face_of = |picture: Picture, fill: &str| {
        let svg = picture.svg();
        let (_, after) = svg.split_once(fill).unwrap();
        let (label, _) = after.split_once("</text>").unwrap();
        label.rsplit('>').next().unwrap().to_owned()
    };
    let (pink, orange) = ("#ff8fcb", "#ff8514");
    assert_eq!([pink, orange].map(|fill| face_of(picture::<Megaminx>(""), fill)), ["DR", "DL"]);
    let lettered: String = "WGPYBRELOCSK".chars().flat_map(|letter| [letter; 11]).collect();
    let faces = [pink, orange].map(|fill| face_of(picture::<Megaminx>(&lettered), fill));
    assert_eq!(faces, ["DL", "DR"]);
}

#[test]
fn twizzle_gets_the_scramble_if_it_can_read_it_and_else_an_equal_one() {
    let link = |scramble: &str, solution: &str| {
        let position: megaminx::Position = scramble.parse().unwrap();
        let picture = Picture::solving(&position, &solution.parse().unwrap()).read_from(scramble);
        let link = picture.named_in(cstimer()).twizzle_link()?;
        Some(link.strip_prefix("https://alpha.twizzle.net/edit/?puzzle=megaminx&")?.to_owned())
    };
    assert_eq!(link("D++ U2", "").unwrap(), "setup-alg=D%2B%2B+U2&alg=");
    assert_eq!(link("F F FR'", "FR F2'").unwrap(), "setup-alg=F+F+FR%27&alg=FR+F2%27");
    assert_eq!(link("DBR DR", "FR' DR'").unwrap(), "setup-alg=DR+FR&alg=FR%27+DR%27");
    assert_eq!(link("[R, U]", "R"), None);
}

#[test]
fn cstimers_names_are_on_the_faces_and_in_the_moves() {
    let solution = "DR2' FL".parse().unwrap();
    let picture = Picture::solving(&megaminx::Position::solved(), &solution);
    let svg = picture.named_in(cstimer()).svg();
    assert!(svg.contains(">DBR2'<") && svg.contains(">DBL<") && !svg.contains(">FL<"));
}

#[test]
fn a_title_never_becomes_markup() {
    let picture = Picture::new(&cube::Position::solved()).title("</script></title><evil>&\0");
    for document in [picture.svg(), picture.html(), view::player(&[picture.clone(), picture])] {
        assert!(!document.contains("<evil") && !document.contains('\0'));
        assert!(document.contains("evil"));
    }
}
