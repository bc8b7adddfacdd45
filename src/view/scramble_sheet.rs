//! Scrambles to carry out by hand, as a page to print.

use std::{fmt::Write, iter};

use super::{
    Picture, grid,
    page::escape,
    printed,
    script::{NAMED_MOVES_KEY, Script, Step},
    sheet::thumbnail,
};
use crate::{Position, Puzzle, Solution, notation::Dialect, puzzle};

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

/// What names the moves of a [`ScrambleSheet`]: a megaminx's or a cube's [`Dialect`], or a
/// [`&Definition`](puzzle::Definition).
pub trait SheetDialect: Copy {
    /// Moves of its puzzle.
    type Solution;

    /// Sentences that say how to begin, and how to read the sheet.
    fn key(self) -> String;

    /// The name of each move, and the position that they make.
    fn scramble(self, moves: &Self::Solution) -> (Vec<String>, Picture);
}

impl<P: Puzzle> SheetDialect for Dialect<P> {
    type Solution = Solution<P>;

    fn key(self) -> String {
        let key = Script::of_turns(iter::empty(), self).key.join(" ");
        format!("Begin with the puzzle solved, white (U) on top and green (F) in front. {key}")
    }

    fn scramble(self, moves: &Solution<P>) -> (Vec<String>, Picture) {
        let picture = Picture::new(&Position::solved().after(moves)).named_in(self);
        (names(Script::of_solution(moves, self)), picture)
    }
}

impl SheetDialect for &puzzle::Definition {
    type Solution = puzzle::Solution;

    fn key(self) -> String {
        format!("Begin with the puzzle solved. {NAMED_MOVES_KEY} {}", grid::KEY)
    }

    fn scramble(self, moves: &puzzle::Solution) -> (Vec<String>, Picture) {
        let picture = Picture::new(&self.solved().after(moves));
        (names(Script::of_named_moves(&self.in_own_names(moves))), picture)
    }
}

fn names(script: Script) -> Vec<String> {
    script.steps.into_iter().map(|Step(name, ..)| name).collect()
}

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
pub struct ScrambleSheet<'a, D: SheetDialect> {
    /// The page's heading. Any text is safe here: it never becomes markup.
    pub title: &'a str,
    /// It names the moves, and the faces in the nets.
    pub dialect: D,
    /// They are numbered from 1.
    pub scrambles: &'a [D::Solution],
}

impl<D: SheetDialect> ScrambleSheet<'_, D> {
    /// The page. It needs no other file and no script.
    pub fn html(&self) -> String {
        let mut body = format!("<p>{}</p>\n", escape(&self.dialect.key()));
        let mut longest = 4;
        for (number, moves) in (1..).zip(self.scrambles) {
            let (names, picture) = self.dialect.scramble(moves);
            longest = names.iter().map(|name| name.chars().count()).fold(longest, usize::max);
            let (rows, net) = (rows(&names), thumbnail(&picture));
            let _ =
                writeln!(body, "<section><h2>{number}</h2><table>\n{rows}</table>{net}</section>");
        }
        // A character is 0.6 em wide, and so is a cell's padding. The margins and the number take 6.
        let row_ems = MOVES_IN_A_ROW * (longest + 1) * 6 / 10 + 6;
        let style = format!("{STYLE}@media screen and (max-width:{row_ems}em){{{NARROW_STYLE}}}");
        printed::page(self.title, &style, &body)
    }
}

fn rows(names: &[String]) -> String {
    let mut rows = String::new();
    for row in names.chunks(MOVES_IN_A_ROW) {
        rows += "<tr>";
        for name in row {
            rows += &format!("<td>{}</td>", escape(name));
        }
        rows += "</tr>\n";
    }
    rows
}
