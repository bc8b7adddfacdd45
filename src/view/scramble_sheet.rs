//! Scrambles to carry out by hand, as a page to print.

use std::{fmt::Write, iter};

use super::{Picture, page::escape, printed, script::Script};
use crate::{Position, Puzzle, Solution, notation::Dialect};

/// Short enough that the eye keeps its place while the hands turn.
const MOVES_IN_A_ROW: usize = 10;

/// A cell is as wide as its column's longest move, and a gap halves each row.
const STYLE: &str = "\
body{max-width:62rem}body>p{margin-bottom:1rem}section{align-items:center;flex-wrap:wrap}h2{min-width:1.5rem}\
table{flex:1;border-collapse:collapse;font:600 .95rem ui-monospace,monospace;print-color-adjust:exact}\
td{min-width:4ch;padding:.2em .3em;white-space:nowrap}td:nth-child(5){padding-right:1.2em}\
tr:nth-child(even){background:#eceef2}svg{flex:1 1 12rem;width:12rem;max-width:20rem;height:auto;max-height:11rem}\
@media print{html{font-size:13px}body{padding:0;font-size:11px}section{padding:.4rem 0}}";

/// A sheet of scrambles, each in rows of moves beside a net of the position that it makes.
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
        let key = escape(&Script::of_turns(iter::empty(), self.dialect).key.join(" "));
        let mut body = format!(
            "<p>Begin with the puzzle solved, white (U) on top and green (F) in front. {key}</p>\n"
        );
        for (number, moves) in (1..).zip(self.scrambles) {
            let picture = Picture::new(&Position::solved().after(moves)).named_in(self.dialect);
            let (rows, net) = (self.rows(moves), picture.svg());
            let _ =
                writeln!(body, "<section><h2>{number}</h2><table>\n{rows}</table>{net}</section>");
        }
        printed::page(self.title, STYLE, &body)
    }

    fn rows(&self, moves: &Solution<P>) -> String {
        let mut rows = String::new();
        for row in moves.turns.chunks(MOVES_IN_A_ROW) {
            rows += "<tr>";
            for &turn in row {
                let name = self.dialect.display(&Solution::new(vec![turn])).to_string();
                rows += &format!("<td>{}</td>", escape(&name));
            }
            rows += "</tr>\n";
        }
        rows
    }
}
