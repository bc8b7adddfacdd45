//! A picture's moves as they are written, with a key for someone who does not know the notation.

use std::{collections::BTreeMap, fmt};

use serde::Serialize;

use super::places::Placed;
use crate::{
    Puzzle, Solution,
    board::{self, Operation},
    model::Turn,
    notation::{
        Dialect,
        definition::{Readable, write_moves},
        stickers,
    },
    puzzle::{self, Definition},
};

const BOARD_KEY: [&str; 3] =
    ["A swaps the rows.", "B shifts both rows right.", "C turns the middle four clockwise."];

const NAMED_MOVES_KEY: &str = "Moves have the names that the puzzle's definition gives them. A \
                                   number after a name repeats it, and ' makes it backwards.";

/// A move as the player takes it: its name, which of the model's permutations, how many times
/// (negative for anticlockwise), and the name of its inverse.
#[derive(Clone, Debug, Serialize)]
pub struct Step(pub String, pub u16, pub i32, pub String);

#[derive(Clone, Debug)]
pub struct Script {
    pub steps: Vec<Step>,
    /// What each of those moves turns, by its number, on a puzzle whose shape is known.
    pub blocks: BTreeMap<u16, Placed>,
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
        let (surface, steps) = (P::surface(), Vec::from_iter(turns.map(step)));
        let block = |&Step(_, face, ..): &Step| {
            (face, Placed::new(surface, surface.grips[usize::from(face)].block.clone()))
        };
        Self { blocks: steps.iter().map(block).collect(), steps, separator, key }
    }

    /// The moves of a puzzle from a definition.
    pub fn of_named_moves(definition: &Definition, moves: &puzzle::Solution) -> Self {
        let (model, turns) = moves.parts();
        let written = |turn| fmt::from_fn(|f| write_moves(model, &[turn], f)).to_string();
        let step = |&turn: &Turn| {
            Step(written(turn), turn.face, model.signed_steps(turn), written(model.inverse(turn)))
        };
        let blocks = blocks(definition, turns.iter().map(|turn| turn.face));
        let key = named_key(definition, &blocks);
        Self { steps: turns.iter().map(step).collect(), blocks, separator: " ".into(), key }
    }

    pub fn of_operations(solution: board::Solution) -> Self {
        let step = |each: Operation| Step(each.to_string(), each as u16, 1, format!("Undo {each}"));
        Self {
            steps: solution.operations().map(step).collect(),
            blocks: BTreeMap::new(),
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

/// What some of a definition's moves turn. There is no telling for a file's.
pub fn blocks(definition: &Definition, moves: impl Iterator<Item = u16>) -> BTreeMap<u16, Placed> {
    let Some(facelets) = definition.shape().map(|named| named.facelets()) else {
        return BTreeMap::new();
    };
    let placed = |it: u16| Placed::new(facelets.surface, facelets.blocks[usize::from(it)].clone());
    moves.map(|number| (number, placed(number))).collect()
}

/// Says what each move turns. Moves that differ only in their face or corner share a sentence.
pub fn named_key(definition: &Definition, blocks: &BTreeMap<u16, Placed>) -> Vec<String> {
    let Some(first) = blocks.values().next() else { return vec![NAMED_MOVES_KEY.into()] };
    let name = |number: u16| &definition.model().moves[usize::from(number)].name;
    let mut kinds: BTreeMap<_, Vec<(u16, &Placed)>> = BTreeMap::new();
    for (&number, placed) in blocks {
        let kind = (placed.block.cuts.is_empty(), placed.block.layers, placed.noun);
        kinds.entry(kind).or_default().push((number, placed));
    }
    let sentence = |moves: Vec<(u16, &Placed)>| {
        let opening = format!("{} turns {}", name(moves[0].0), moves[0].1.words());
        let others =
            moves[1..].iter().map(|(number, it)| format!("{} ({})", name(*number), it.place));
        match stickers::list(&Vec::from_iter(others)) {
            others if others.is_empty() => format!("{opening}."),
            others => format!("{opening}. The same goes for {others}."),
        }
    };
    let share = ["half", "third", "quarter", "fifth"][first.block.order - 2];
    let twice = if first.block.order > 3 { ", and a 2 doubles it" } else { "" };
    let mut key = Vec::from_iter(kinds.into_values().map(sentence));
    key.push(format!(
        "Each is a {share} of a full turn, clockwise as you look at that {}. A ' reverses it{twice}.",
        first.noun
    ));
    key.push("Keep the rest of the puzzle still.".into());
    key
}
