//! A position as a grid of its orbits, for a puzzle from a file, which says nothing of shape.

use std::fmt::Write;

use serde::Serialize;
use serde_json::{Value, json};

use super::{
    svg::{INK, Paper, QUIET, WIDTH},
    terminal::{self, COLUMNS},
};
use crate::{
    model::{Arrangement, Model},
    notation::definition::Legend,
    puzzle::{Goal, Position, Solution},
};

pub const KEY: &str = "Under each place's number is the piece that lies there, and after + its \
                       twist. A * marks a place that is not solved.";

/// The background of a place in SVG, solved and not.
const FILLS: [&str; 2] = ["#eceef2", "#ffd9a0"];
/// Black on amber, for a place that is not solved.
const TERMINAL_COLOURS: &str = "\x1b[38;5;16;48;5;222m";
const MOST_TERMINAL_COLUMNS: usize = 12;

#[derive(Clone)]
pub struct Grid {
    pub name: String,
    orbits: Vec<Orbit>,
    /// For each colour, the piece and twist that show it at such a spot, as in `3+1`.
    pieces: Vec<String>,
    /// The colour of each spot, now and when solved.
    colours: Arrangement,
    solved: Arrangement,
    /// The spots that a still picture marks.
    unsolved: Vec<u16>,
    /// One step of each named move that the solution makes. The others are left empty.
    sources: Vec<Vec<u16>>,
}

#[derive(Clone, Serialize)]
struct Orbit {
    name: String,
    /// One spot of each place, whose colour tells the piece and its twist.
    spots: Vec<u16>,
}

struct Cell {
    place: usize,
    text: String,
    is_solved: bool,
}

impl Grid {
    /// Where any orientation counts as solved, the marks are for the one nearest to the moves' end.
    pub fn new(position: &Position, moves: Option<&Solution>) -> Self {
        let (model, colours) = position.parts();
        let end = moves.map(|moves| position.after(moves));
        let solved = end.as_ref().unwrap_or(position).nearest_solved();
        let mut grid = Self::of_colours(model, position.legend(), colours.clone(), solved);
        if let Some((model, turns)) = moves.map(Solution::parts) {
            grid.sources = vec![Vec::new(); model.moves.len()];
            for &turn in turns {
                grid.sources[usize::from(turn.face)] = model.named(turn).step().to_vec();
            }
        }
        grid
    }

    /// Marks only the places that keep a position from a goal.
    pub fn of_case(position: &Position, goal: &Goal) -> Self {
        Self { unsolved: goal.differences(position), ..Self::new(position, None) }
    }

    fn of_colours(
        model: &Model,
        legend: Legend,
        colours: Arrangement,
        solved: Arrangement,
    ) -> Self {
        let orbits = legend.orbits.into_iter().map(|(name, spots)| Orbit { name, spots }).collect();
        let written = |&(number, twist): &(usize, usize)| match twist {
            0 => number.to_string(),
            _ => format!("{number}+{twist}"),
        };
        let pieces = legend.pieces.iter().map(written).collect();
        let (name, unsolved) = (model.name.clone(), colours.differences(&solved));
        Self { name, orbits, pieces, colours, solved, unsolved, sources: Vec::new() }
    }

    fn cells(&self, orbit: &Orbit) -> Vec<Cell> {
        let cell = |(place, &spot): (usize, &u16)| {
            let is_solved = !self.unsolved.contains(&spot);
            let piece = &self.pieces[usize::from(self.colours.at(spot))];
            Cell { place, text: format!("{piece}{}", if is_solved { "" } else { "*" }), is_solved }
        };
        orbit.spots.iter().enumerate().map(cell).collect()
    }

    /// The characters in the widest cell that any position could have.
    fn cell_width(&self) -> usize {
        let pieces = self.pieces.iter().map(|piece| piece.len() + "*".len());
        let places = self.orbits.iter().map(|orbit| orbit.spots.len().to_string().len());
        pieces.chain(places).max().unwrap_or(1)
    }

    /// Each orbit's name, and then lines of places with their pieces beneath.
    pub fn in_terminal(&self, has_colour: bool) -> String {
        let width = self.cell_width();
        let columns = ((COLUMNS - "place".len()) / (width + 1)).min(MOST_TERMINAL_COLUMNS);
        let mut text = String::new();
        for orbit in &self.orbits {
            text += &terminal::paragraph(&orbit.name);
            for row in self.cells(orbit).chunks(columns) {
                let (mut places, mut pieces) = (String::from("place"), String::from("piece"));
                for cell in row {
                    let _ = write!(places, " {:<width$}", cell.place);
                    let _ = if has_colour && !cell.is_solved {
                        write!(pieces, " {TERMINAL_COLOURS}{:<width$}\x1b[0m", cell.text)
                    } else {
                        write!(pieces, " {:<width$}", cell.text)
                    };
                }
                let _ = writeln!(text, "{}\n{}\n", places.trim_end(), pieces.trim_end());
            }
        }
        text + &terminal::paragraph(KEY)
    }

    /// Draws it across the paper, with so many places in a row.
    pub fn on_paper(&self, paper: &mut Paper, columns: usize) {
        let width = WIDTH / columns as f64;
        let height = 0.7 * width;
        let size = 1.4 * width / self.cell_width().max(5) as f64;
        for orbit in &self.orbits {
            paper.paragraph(0.3 * width, INK, &orbit.name);
            for row in self.cells(orbit).chunks(columns) {
                for (column, cell) in row.iter().enumerate() {
                    let (left, top) = (width * column as f64, paper.top);
                    let (middle, fill) = (left + width / 2.0, FILLS[usize::from(!cell.is_solved)]);
                    paper.rectangle([left + 0.3, top + 0.3], [width - 0.6, height - 0.6], fill);
                    let place = cell.place.to_string();
                    paper.text([middle, top + 0.25 * height], 0.2 * width, QUIET, &place);
                    paper.text([middle, top + 0.65 * height], size, INK, &cell.text);
                }
                paper.top += height;
            }
            paper.top += 0.2 * height;
        }
    }

    /// Its share of what the player reads. It brings its own model, as no page knows its puzzle.
    pub fn json(&self) -> Value {
        let grid = json!({
            "orbits": self.orbits,
            "pieces": self.pieces,
            "solved": *self.solved,
            "key": KEY,
        });
        json!({
            "model": {
                "name": "grid",
                "palette": [],
                "sources": self.sources,
                "solid": null,
                "net": { "size": [0, 0], "plates": [], "middles": [], "stickers": [], "centres": [] },
                "grid": grid,
            },
            "colours": *self.colours,
            "trueToLife": false,
            "scrambled": false,
            "faceNames": [],
        })
    }
}
