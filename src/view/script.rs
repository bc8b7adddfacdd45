//! A picture's moves as they are written, with a key for someone who does not know the notation.

use std::fmt;

use serde::Serialize;

use crate::{
    Puzzle, Solution,
    board::{self, Operation},
    model::Turn,
    notation::{Dialect, definition::write_moves},
    puzzle,
};

const BOARD_KEY: [&str; 3] =
    ["A swaps the rows.", "B shifts both rows right.", "C turns the middle four clockwise."];

pub const NAMED_MOVES_KEY: &str = "Moves have the names that the puzzle's definition gives them. A \
                                   number after a name repeats it, and ' makes it backwards.";

/// A move as the player takes it: its name, which of the model's permutations, how many times
/// (negative for anticlockwise), and the name of its inverse.
#[derive(Clone, Debug, Serialize)]
pub struct Step(pub String, pub u16, pub i32, pub String);

#[derive(Clone, Debug)]
pub struct Script {
    pub steps: Vec<Step>,
    /// What stands between moves on one line.
    pub separator: String,
    /// In sentences.
    pub key: Vec<String>,
}

impl Script {
    pub fn of_solution<P: Puzzle>(moves: &Solution<P>, dialect: Dialect<P>) -> Self {
        Self::of_turns(moves.moves().map(|each| (each.turn.solid_face(), each.steps())), dialect)
    }

    /// Takes each turn as a face and its clockwise steps, and writes it as the program prints it.
    pub fn of_turns<P: Puzzle>(turns: impl Iterator<Item = (u8, i8)>, dialect: Dialect<P>) -> Self {
        let order = P::solid().order();
        let written = |turns: &[(u8, i8)]| {
            let turn = |&(face, steps): &(u8, i8)| Turn {
                face: face.into(),
                amount: steps.rem_euclid(order.cast_signed()).cast_unsigned().into(),
            };
            dialect.display(&Solution::new(turns.iter().map(turn).collect())).to_string()
        };
        let step = |(face, steps)| {
            Step(written(&[(face, steps)]), face.into(), steps.into(), written(&[(face, -steps)]))
        };
        let [one, one_back, two, two_back] = [1, -1, 2, -2].map(|steps| written(&[(0, steps)]));
        let face = P::solid().face_name(0);
        let mut key = if order == 4 {
            vec![
                format!("{one} turns face {face} a quarter turn clockwise."),
                format!("{one_back} is a quarter turn anticlockwise, and {two} a half turn."),
            ]
        } else {
            vec![
                format!("{one} turns face {face} one step clockwise."),
                format!("{one_back} is one step anticlockwise. A step is a fifth of a full turn."),
                format!("{two} is two steps clockwise, and {two_back} two steps anticlockwise."),
            ]
        };
        key.push("Clockwise is as you look at the face that turns.".into());
        let separator = written(&[(0, 1), (0, 1)]).replace(&one, "");
        Self { steps: turns.map(step).collect(), separator, key }
    }

    /// The moves of a puzzle from a definition.
    pub fn of_named_moves(moves: &puzzle::Solution) -> Self {
        let (model, turns) = moves.parts();
        let written = |turn| fmt::from_fn(|f| write_moves(model, &[turn], f)).to_string();
        let step = |&turn: &Turn| {
            Step(written(turn), turn.face, model.signed_steps(turn), written(model.inverse(turn)))
        };
        Self {
            steps: turns.iter().map(step).collect(),
            separator: " ".into(),
            key: vec![NAMED_MOVES_KEY.into()],
        }
    }

    pub fn of_operations(solution: board::Solution) -> Self {
        let step = |each: Operation| Step(each.to_string(), each as u16, 1, format!("Undo {each}"));
        Self {
            steps: solution.operations().map(step).collect(),
            separator: String::new(),
            key: BOARD_KEY.map(String::from).into(),
        }
    }

    /// The same turns in another dialect.
    pub fn written_in<P: Puzzle>(&self, dialect: Dialect<P>) -> Self {
        Self::of_turns(
            self.steps.iter().map(|&Step(_, face, steps, _)| (face as u8, steps as i8)),
            dialect,
        )
    }
}
