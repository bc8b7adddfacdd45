//! Cases with their algorithms, as a page to print or a table for a spreadsheet.

use std::fmt::Write;

use super::{
    case::{self, Case},
    printed,
    svg::escape,
};
use crate::{
    Goal, Puzzle, Unsolved,
    find::{Algorithm, Row},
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
pub struct AlgorithmSheet<'a, P: Puzzle> {
    /// The page's heading. Any text is safe here: it never becomes markup.
    pub title: &'a str,
    /// The pictures grey out the stickers that it ignores.
    pub goal: &'a Goal<P>,
    /// In the order to show them.
    pub rows: &'a [Row<P>],
}

impl<P: Puzzle> AlgorithmSheet<'_, P> {
    /// A page with each case's picture and its algorithms. It needs no other file and no script.
    pub fn html(&self) -> String {
        let picture = |row: &Row<P>| Case::new(&row.case.position(), self.goal).draw();
        let rows =
            self.rows.iter().map(|row| (row.case.name(), picture(row), &row.algorithms, None));
        html(self.title, &case::key(P::surface()), rows)
    }

    /// A header, and a row for each algorithm or for each case that has none.
    pub fn csv(&self) -> String {
        csv(self.rows.iter().map(|row| (row.case.name(), &row.algorithms, None)))
    }
}

/// A case's algorithms, or why there are none.
type Outcome = Result<Vec<Algorithm>, Unsolved>;

/// Each row has a case's name, its picture as markup, and last any algorithm of the user's own.
/// The `key` says how to read those pictures.
pub(super) fn html<'a>(
    title: &str,
    key: &str,
    rows: impl ExactSizeIterator<Item = (&'a str, String, &'a Outcome, Option<&'a Algorithm>)>,
) -> String {
    let key = if rows.len() == 0 { "" } else { key };
    let mut page = format!("<p>{}</p>\n<main>\n", escape(key));
    for (name, picture, algorithms, own) in rows {
        let name = escape(name);
        let own = own.map_or(String::new(), |own| {
            format!(
                "<p>Yours: {} <small>{}</small></p>\n",
                escape(&own.to_string()),
                measures(own, 0)
            )
        });
        let found = match algorithms {
            Ok(all) => format!("<ol>\n{}</ol>", String::from_iter(all.iter().map(list_item))),
            Err(why) => format!("<p>{}</p>", escape(&why.to_string())),
        };
        let _ =
            writeln!(page, "<section>{picture}<div><h2>{name}</h2>\n{own}{found}</div></section>");
    }
    printed::page(title, STYLE, &(page + "</main>\n"))
}

/// An algorithm with its length, in which a free turn of `U` is counted apart.
fn list_item(algorithm: &Algorithm) -> String {
    let free =
        algorithm.to_string().split_whitespace().count().saturating_sub(algorithm.turns() as usize);
    let (text, measures) = (escape(&algorithm.staged()), measures(algorithm, free));
    let remark =
        algorithm.remark().map_or(String::new(), |it| format!("<br><i>{}</i>", escape(&it)));
    format!("<li>{text} <small>{measures}</small>{remark}</li>\n")
}

fn measures(algorithm: &Algorithm, free: usize) -> String {
    let turns = algorithm.turns();
    let mut length = format!("{turns} turn{}", if turns == 1 { "" } else { "s" });
    if free > 0 {
        length += &format!(" + {free} free");
    }
    format!("{length}, effort {}", algorithm.effort())
}

/// The columns for what is reached, and for the user's own algorithms, are there only if some row has those.
pub(super) fn csv<'a>(
    rows: impl Iterator<Item = (&'a str, &'a Outcome, Option<&'a Algorithm>)> + Clone,
) -> String {
    let has_goals =
        rows.clone().flat_map(|row| row.1.iter().flatten()).any(|it| it.goal().is_some());
    let has_own = rows.clone().any(|row| row.2.is_some());
    let mut header = vec!["case", "solution", "turns", "steps", "cost", "effort", "error"];
    header.extend(["goal", "reached", "hold", "held"].into_iter().filter(|_| has_goals));
    header.extend(["own", "own_turns", "own_effort"].into_iter().filter(|_| has_own));
    let mut records = vec![Vec::from_iter(header.iter().map(ToString::to_string))];
    for (name, algorithms, own) in rows {
        let cell = |column: &str, found: Option<&Algorithm>| {
            Some(match column {
                "case" => as_text(name),
                "solution" => as_text(&found?.staged()),
                "turns" => found?.turns().to_string(),
                "steps" => found?.steps().to_string(),
                "cost" => found?.cost().to_string(),
                "effort" => found?.effort().to_string(),
                "error" => algorithms.as_ref().err()?.to_string(),
                "goal" => as_text(found?.goal()?),
                "reached" => as_text(found?.reached()?),
                "hold" => as_text(found?.hold()?),
                "held" => as_text(found?.held()?),
                "own" => as_text(&own?.to_string()),
                "own_turns" => own?.turns().to_string(),
                _ => own?.effort().to_string(),
            })
        };
        let record =
            |found| header.iter().map(|column| cell(column, found).unwrap_or_default()).collect();
        match algorithms {
            Ok(algorithms) => records.extend(algorithms.iter().map(Some).map(record)),
            Err(_) => records.push(record(None)),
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
