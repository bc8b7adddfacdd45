//! A WCA scramble that lost its end gets a note, wherever it was cut.

use twistable::{
    megaminx::Megaminx,
    notation::{Entries, Lines},
};

const ROW: &str = "R++ D-- R-- D++ R++ D++ R-- D-- R++ D-- U'";

#[test]
fn a_scramble_that_is_cut_anywhere_after_its_first_row_is_one_position_with_a_note() {
    for separator in [" ", "\n", "|"] {
        let whole = [ROW; 7].join(separator);
        let ends = whole.match_indices([' ', '\n', '|']).map(|(at, _)| at);
        for end in ends.filter(|&end| end >= ROW.len()).chain([whole.len()]) {
            let text = &whole[..end];
            let file = Entries::of::<Megaminx>(Lines::new(text.as_bytes()));
            for entries in [file, Entries::pasted::<Megaminx>(text)] {
                let entry = entries.only().unwrap_or_else(|error| panic!("{text}: {error}"));
                let short = format!("short: {} of the usual 7 rows", text.matches('U').count());
                let has_note = entry.note.as_ref().is_some_and(|note| note.contains(&short));
                assert!(entry.text == text && has_note == (text != whole), "{entry:?}");
            }
        }
    }
}

#[test]
fn other_moves_get_no_such_note() {
    for text in ["R++ D--", "R U R' U'", "R++ U D-- U", &format!("{ROW} F")] {
        assert_eq!(Entries::pasted::<Megaminx>(text).only().unwrap().note, None, "{text}");
    }
}
