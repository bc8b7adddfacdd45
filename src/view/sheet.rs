//! What a sheet to print holds, and where.

use super::{
    Picture,
    grid::{self, Grid},
    picture::Subject,
    script::{Script, Step},
    stickers::Stickers,
    svg::{CAUTION, INK, Paper, QUIET, WIDTH, ems_of},
};
use crate::{
    board::{Board, Operation},
    puzzle,
};

const MOVES_IN_A_ROW: usize = 10;
const BOARDS_IN_A_ROW: usize = 4;

const TITLE_SIZE: f64 = 2.8;
const MOVE_SIZE: f64 = 2.6;
const WORDS_SIZE: f64 = 1.9;
const NUMBER_SIZE: f64 = 1.4;
/// Between the parts of a sheet.
const SPACE: f64 = 2.5;

/// Places in a row of a grid: on a sheet of its own, and small among other things.
const GRID_COLUMNS: usize = 12;
const SMALL_GRID_COLUMNS: usize = 8;

pub fn draw(picture: &Picture) -> String {
    let mut paper = Paper::default();
    if !picture.title.is_empty() {
        paper.paragraph(TITLE_SIZE, INK, &picture.title);
        paper.top += SPACE;
    }
    for caution in picture.cautions() {
        paper.paragraph(WORDS_SIZE, CAUTION, &caution);
        paper.top += SPACE;
    }
    match (&picture.subject, &picture.script) {
        (Subject::Stickers(stickers), None) => paper.top += paper.net(stickers, 0.0, WIDTH),
        (Subject::Stickers(target @ Stickers { start: Some(start), .. }), Some(script)) => {
            boards(&mut paper, target, *start, script);
        }
        (Subject::Stickers(stickers), Some(script)) => {
            paper.paragraph(WORDS_SIZE, INK, &stickers.hold());
            paper.top += SPACE;
            paper.top += paper.net(stickers, 0.0, WIDTH) + SPACE;
            numbered_moves(&mut paper, &script.steps);
        }
        (Subject::Grid(grid), script) => {
            grid.on_paper(&mut paper, GRID_COLUMNS);
            paper.paragraph(WORDS_SIZE, QUIET, grid::KEY);
            if let Some(script) = script {
                paper.top += SPACE;
                numbered_moves(&mut paper, &script.steps);
            }
        }
    }
    if let Some(script) = picture.script.as_ref().filter(|script| !script.steps.is_empty()) {
        paper.top += SPACE;
        script.key.iter().for_each(|sentence| paper.paragraph(WORDS_SIZE, QUIET, sentence));
    }
    paper.finish(picture.heading())
}

/// A case of a puzzle from a file, as markup for a sheet of algorithms.
pub fn case_thumbnail(position: &puzzle::Position, goal: Option<&puzzle::Goal>) -> String {
    let grid = goal.map_or_else(|| Grid::new(position, None), |goal| Grid::of_case(position, goal));
    thumbnail(&Picture::of(Subject::Grid(grid), None))
}

/// The net or the grid alone, as markup for a page that holds many.
pub fn thumbnail(picture: &Picture) -> String {
    let mut paper = Paper::default();
    match &picture.subject {
        Subject::Stickers(stickers) => {
            paper.top += paper.net(stickers, 0.0, WIDTH);
            paper.finish(picture.heading())
        }
        Subject::Grid(grid) => {
            grid.on_paper(&mut paper, SMALL_GRID_COLUMNS);
            format!("<figure>{}</figure>", paper.finish(picture.heading()))
        }
    }
}

fn numbered_moves(paper: &mut Paper, steps: &[Step]) {
    // Fewer fit where the names are long, as CayleyPy's or a definition's may be.
    let ems = steps.iter().map(|Step(name, ..)| name.chars().map(ems_of).sum()).fold(1.0, f64::max);
    let size = MOVE_SIZE.min(WIDTH / ems);
    let columns = ((WIDTH / (size * ems)) as usize).clamp(1, MOVES_IN_A_ROW);
    for (row, steps) in steps.chunks(columns).enumerate() {
        for (column, Step(name, ..)) in steps.iter().enumerate() {
            let middle = WIDTH * (column as f64 + 0.5) / columns as f64;
            let number = (row * columns + column + 1).to_string();
            paper.text([middle, paper.top + 1.0], NUMBER_SIZE, QUIET, &number);
            paper.text([middle, paper.top + 3.4], size, INK, name);
        }
        paper.top += 6.4;
    }
}

/// The start beside the target, and then the board after each operation.
fn boards(paper: &mut Paper, target: &Stickers, start: Board, script: &Script) {
    let ends =
        [("Start".into(), Stickers::of_board(start, None)), ("Target".into(), target.clone())];
    row_of_boards(paper, &ends, ends.len());
    let mut board = start;
    let mut stages = Vec::new();
    for (number, Step(name, operation, ..)) in (1..).zip(&script.steps) {
        board = board.after(Operation::ALL[usize::from(*operation)]);
        stages.push((format!("{number}. {name} gives"), Stickers::of_board(board, None)));
    }
    for row in stages.chunks(BOARDS_IN_A_ROW) {
        row_of_boards(paper, row, BOARDS_IN_A_ROW);
    }
}

/// Each stands under its label, and fills nine tenths of its column.
fn row_of_boards(paper: &mut Paper, row: &[(String, Stickers)], columns: usize) {
    let width = WIDTH / columns as f64;
    for (column, (label, _)) in row.iter().enumerate() {
        paper.text([width * (column as f64 + 0.5), paper.top + 1.5], MOVE_SIZE, INK, label);
    }
    paper.top += 4.0;
    let mut height = 0.0;
    for (column, (_, board)) in row.iter().enumerate() {
        height = paper.net(board, width * (column as f64 + 0.05), 0.9 * width);
    }
    paper.top += height + SPACE;
}
