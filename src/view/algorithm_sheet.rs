//! Cases with their algorithms, as a page to print or a table for a spreadsheet.

use std::fmt::Write;

use super::{case, grid, page::escape, printed, sheet::case_thumbnail};
use crate::{
    Goal, Puzzle, Unsolved,
    find::{Algorithm, Row},
    puzzle,
};

const STYLE: &str = "\
main{display:grid;grid-template-columns:repeat(auto-fill,minmax(min(34rem,100%),1fr));gap:0 2rem}\
section{align-items:flex-start}section:has(figure){flex-wrap:wrap}.net{flex-basis:14rem}svg{flex:none;width:6.5rem}ol{margin:0;padding:0;list-style:none}\
li{word-spacing:.15em}li:first-child{font-weight:600}small{color:#5b616e;font-weight:400;word-spacing:0;white-space:nowrap}";

/// A sheet of algorithms.
///
/// ```
/// use twistable::{Options, cube::Cube, find::{Finder, Limits, Rules, Set}, view::AlgorithmSheet};
///
/// let rules = Rules::<Cube>::default().moves("R,U,F");
/// let finder = Finder::open(Options::default().table_size(32_000_000), &rules)?;
/// let set = Set::new("eoll", &rules)?;
/// let rows: Vec<_> = finder.find_set(&set, &Limits::default())?.collect::<Result<_, _>>()?;
/// let sheet = AlgorithmSheet { title: "Edge orientation", goal: set.goal(), rows: &rows };
/// assert_eq!(sheet.html().matches("<svg").count(), 3);
/// # Ok::<(), twistable::Error>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct AlgorithmSheet<'a, R: SheetRow> {
    /// The page's heading. Any text is safe here: it never becomes markup.
    pub title: &'a str,
    /// The pictures grey out the stickers that it ignores, and a grid leaves them unmarked.
    pub goal: &'a R::Goal,
    /// In the order to show them.
    pub rows: &'a [R],
}

impl<R: SheetRow> AlgorithmSheet<'_, R> {
    /// A page with each case's picture and its algorithms. It needs no other file and no script.
    pub fn html(&self) -> String {
        let key = self.rows.first().map(R::key).unwrap_or_default();
        let mut page = format!("<p>{}</p>\n<main>\n", escape(&key));
        for row in self.rows {
            let (picture, name) = (row.svg(self.goal), escape(row.name()));
            let found = match row.algorithms() {
                Ok(all) => format!("<ol>\n{}</ol>", String::from_iter(all.iter().map(list_item))),
                Err(why) => format!("<p>{}</p>", escape(&why.to_string())),
            };
            let _ =
                writeln!(page, "<section>{picture}<div><h2>{name}</h2>\n{found}</div></section>");
        }
        printed::page(self.title, STYLE, &(page + "</main>\n"))
    }

    /// A header, and a row for each algorithm or for each case that has none.
    pub fn csv(&self) -> String {
        csv(self.rows)
    }
}

/// A case with its algorithms: a [`Row`], or for any puzzle an [`any::Row`](crate::any::Row).
pub trait SheetRow {
    /// Where the algorithms lead.
    type Goal;

    /// The case's name.
    fn name(&self) -> &str;

    /// Its algorithms, or why there are none.
    fn algorithms(&self) -> &Result<Vec<Algorithm>, Unsolved>;

    /// Its picture, as markup.
    fn svg(&self, goal: &Self::Goal) -> String;

    /// Sentences that say how to read that picture.
    fn key(&self) -> String;
}

impl<P: Puzzle> SheetRow for Row<P> {
    type Goal = Goal<P>;

    fn name(&self) -> &str {
        self.case.name()
    }

    fn algorithms(&self) -> &Result<Vec<Algorithm>, Unsolved> {
        &self.algorithms
    }

    fn svg(&self, goal: &Goal<P>) -> String {
        case::draw(&self.case.position(), goal)
    }

    fn key(&self) -> String {
        case::key::<P>()
    }
}

impl SheetRow for puzzle::Row {
    type Goal = puzzle::Goal;

    fn name(&self) -> &str {
        self.case.name()
    }

    fn algorithms(&self) -> &Result<Vec<Algorithm>, Unsolved> {
        &self.algorithms
    }

    fn svg(&self, goal: &puzzle::Goal) -> String {
        case_thumbnail(&self.case.position(), goal)
    }

    fn key(&self) -> String {
        grid::KEY.into()
    }
}

/// An algorithm with its length, in which a free turn of `U` is counted apart.
fn list_item(algorithm: &Algorithm) -> String {
    let (text, turns) = (escape(&algorithm.to_string()), algorithm.turns());
    let mut length = format!("{turns} turn{}", if turns == 1 { "" } else { "s" });
    let free = text.split_whitespace().count().saturating_sub(turns as usize);
    if free > 0 {
        length += &format!(" + {free} free");
    }
    format!("<li>{text} <small>{length}, effort {}</small></li>\n", algorithm.effort())
}

fn csv(rows: &[impl SheetRow]) -> String {
    let mut records =
        vec![["case", "solution", "turns", "steps", "cost", "effort", "error"].map(String::from)];
    for row in rows {
        let (name, blank) = (as_text(row.name()), String::new);
        match row.algorithms() {
            Ok(algorithms) => records.extend(algorithms.iter().map(|each| {
                let [turns, steps, cost] =
                    [each.turns(), each.steps(), each.cost()].map(|n| n.to_string());
                [
                    name.clone(),
                    as_text(&each.to_string()),
                    turns,
                    steps,
                    cost,
                    each.effort().to_string(),
                    blank(),
                ]
            })),
            Err(why) => {
                records.push([name, blank(), blank(), blank(), blank(), blank(), why.to_string()])
            }
        }
    }
    let mut writer = csv::Writer::from_writer(Vec::new());
    for record in records {
        writer.write_record(record).expect("memory takes any record");
    }
    let bytes = writer.into_inner().expect("memory takes any record");
    String::from_utf8(bytes).expect("the records were text")
}

/// A spreadsheet takes a cell for a formula, a number or a date unless it starts with a letter or an
/// apostrophe.
fn as_text(cell: &str) -> String {
    if cell.chars().next().is_none_or(char::is_alphabetic) {
        cell.into()
    } else {
        format!("'{cell}")
    }
}
