//! Scrambles to carry out by hand, as a page to print.

use std::{fmt::Write, iter};

use super::{
    Picture, grid, printed,
    script::{Script, Step},
    sheet::thumbnail,
    svg::escape,
};
use crate::{Position, Puzzle, Solution, notation::Dialect};

/// Short enough that the eye keeps its place while the hands turn.
const MOVES_IN_A_ROW: usize = 10;

/// A cell is as wide as its column's longest move, and a gap halves each row.
const STYLE: &str = "\
body{max-width:62rem}section{align-items:center;flex-wrap:wrap}h2{min-width:1.5rem}\
table{flex:auto;border-collapse:collapse;font:600 .95rem ui-monospace,monospace;print-color-adjust:exact}\
td{min-width:4ch;padding:.2em .3em;overflow-wrap:anywhere}td:nth-child(5){padding-right:1.2em}\
tr:nth-child(even){background:#eceef2}svg{flex:1 1 12rem;width:12rem;max-width:20rem;height:auto;max-height:11rem}\
@media print{html{font-size:13px}body{padding:0;font-size:11px}section{padding:.4rem 0}}";

/// Where a screen is too narrow for a row, each half of it has a line.
const NARROW_STYLE: &str = "\
section{gap:.25rem}table{flex:0 0 100%}tr{display:grid;grid-template-columns:repeat(5,minmax(0,1fr))}\
td:nth-child(n){min-width:0;padding:.2em .15em}";

/// A sheet of scrambles, each in rows of moves beside a picture of the position that it makes.
///
/// ```
/// use twistable::{cube::Dialect, view::ScrambleSheet};
///
/// let scrambles = ["R U F2".parse()?, "D L' B".parse()?];
/// let sheet = ScrambleSheet { title: "Round 1", dialect: Dialect::default(), scrambles: &scrambles };
/// assert_eq!(sheet.html().matches("<svg").count(), 2);
/// # Ok::<(), twistable::Error>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct ScrambleSheet<'a, P: Puzzle> {
    /// The page's heading. Any text is safe here: it never becomes markup.
    pub title: &'a str,
    /// It names the moves, and the faces in the nets.
    pub dialect: Dialect<P>,
    /// They are numbered from 1.
    pub scrambles: &'a [Solution<P>],
}

impl<P: Puzzle> ScrambleSheet<'_, P> {
    /// The page. It needs no other file and no script.
    pub fn html(&self) -> String {
        let scrambles = self.scrambles.iter().map(|moves| drawn(self.dialect, moves));
        let solved = Picture::new(&Position::<P>::solved());
        html(self.title, &key(&solved, &key_for_turns(self.dialect)), scrambles)
    }
}

/// Sentences that say how to begin, from a picture of the solved puzzle, and then how to read the moves.
pub(super) fn key(solved: &Picture, for_moves: &[String]) -> String {
    let for_moves = for_moves.join(" ");
    match solved.stickers() {
        Some(it) => format!("Begin with the puzzle solved, {}. {for_moves}", it.first_hold()),
        None => format!("Begin with the puzzle solved. {for_moves} {}", grid::KEY),
    }
}

pub(super) fn key_for_turns<P: Puzzle>(dialect: Dialect<P>) -> Vec<String> {
    Script::of_turns(iter::empty(), dialect).key
}

/// A scramble as it is written, and the position that it makes.
pub(super) fn drawn<P: Puzzle>(dialect: Dialect<P>, moves: &Solution<P>) -> (Script, Picture) {
    let picture = Picture::new(&Position::solved().after(moves)).named_in(dialect);
    (Script::of_solution(moves, dialect), picture)
}

pub(super) fn html(
    title: &str,
    key: &str,
    scrambles: impl Iterator<Item = (Script, Picture)>,
) -> String {
    let words = |Script { steps, .. }| steps.into_iter().map(|Step(name, ..)| name).collect();
    of_words(title, key, None, scrambles.map(|(script, it)| (words(script), it)))
}

pub(super) fn of_words(
    title: &str,
    key: &str,
    row_length: Option<usize>,
    scrambles: impl Iterator<Item = (Vec<String>, Picture)>,
) -> String {
    let mut body = format!("<p>{}</p>\n", escape(key));
    let (row_length, mut longest) = (row_length.unwrap_or(MOVES_IN_A_ROW), 4);
    for (number, (words, picture)) in (1..).zip(scrambles) {
        longest = words.iter().map(|word| word.chars().count()).fold(longest, usize::max);
        let (rows, net) = (rows(&words, row_length), thumbnail(&picture));
        let _ = writeln!(body, "<section><h2>{number}</h2><table>\n{rows}</table>{net}</section>");
    }
    // A character is 0.6 em wide, and so is a cell's padding. The margins and the number take 6.
    let row_ems = row_length * (longest + 1) * 6 / 10 + 6;
    let style = format!("{STYLE}@media screen and (max-width:{row_ems}em){{{NARROW_STYLE}}}");
    printed::page(title, &style, &body)
}

fn rows(words: &[String], length: usize) -> String {
    let mut rows = String::new();
    for row in words.chunks(length) {
        rows += "<tr>";
        for word in row {
            rows += &format!("<td>{}</td>", escape(word));
        }
        rows += "</tr>\n";
    }
    rows
}
