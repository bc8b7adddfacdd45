//! The names that cubing.js and the WCA give to any layers of a solid: `3Rw`, `2-3R`, `r`, `Dv`, `UFv`.
//!
//! They are only read. Each stands for a few of the model's moves, so they take none of its names.

use std::{ops::RangeInclusive, sync::Arc};

use super::words::read_moves;
use crate::{
    model::{Model, Role, Turn},
    notation::{Amount, Words},
};

/// What there is to know of a puzzle's shape, in the names of its moves.
pub struct Geometry {
    pub axes: &'static [Axis],
    /// Whether a capital turns two layers from an axis's first end and lower case one, as on the pyraminx.
    pub has_tips: bool,
    /// Other names for some layers.
    pub synonyms: &'static [(&'static str, &'static str)],
    /// The faces at one corner and at one edge, each with the moves that rotate the puzzle clockwise about it.
    pub pivots: &'static [(&'static [&'static str], &'static str)],
}

/// The names of its two ends, and the moves that turn its first layer, its first two, and so on up to all.
pub struct Axis(pub [&'static str; 2], pub &'static [&'static str]);

/// A model's move names, and all those of its geometry.
pub struct Layers {
    model: Arc<Model>,
    geometry: &'static Geometry,
    /// For each axis, the turns of its first so many layers, from none.
    blocks: Vec<Vec<Vec<Turn>>>,
    /// Every corner and edge: its faces in alphabetical order, and the rotation about it.
    pivots: Vec<(Vec<&'static str>, Vec<Turn>)>,
}

impl Layers {
    pub fn new(model: Arc<Model>, geometry: &'static Geometry) -> Self {
        let read =
            |text: &str| read_moves(&model, text).expect("a geometry names its model's moves");
        let blocks = |axis: &Axis| [""].iter().chain(axis.1).map(|text| read(text)).collect();
        let pivots = geometry.pivots.iter().map(|(faces, text)| (faces.to_vec(), read(text)));
        let mut layers = Self {
            blocks: geometry.axes.iter().map(blocks).collect(),
            pivots: pivots.collect(),
            model,
            geometry,
        };
        if !layers.pivots.is_empty() {
            layers.add_all_pivots();
        }
        layers
    }

    pub fn model(&self) -> &Arc<Model> {
        &self.model
    }

    fn faces(&self) -> impl Iterator<Item = &'static str> + use<> {
        self.geometry.axes.iter().flat_map(|axis| axis.0)
    }

    /// Carries the known pivots to all the others, by the puzzle's rotations.
    fn add_all_pivots(&mut self) {
        let model = &self.model;
        let step = |face: &str| model.moves.iter().find(|it| it.name == face).map(|it| it.step());
        let mut rotations = Vec::new();
        for (face, named) in (0..).zip(&model.moves).filter(|(_, it)| it.role == Role::Rotation) {
            let back = named.step().inverse();
            let image = |from: &'static str| {
                let carried = back.then(step(from)?).then(named.step());
                Some((from, self.faces().find(|to| step(to) == Some(&carried))?))
            };
            rotations
                .push((Turn { face, amount: 1 }, Vec::from_iter(self.faces().flat_map(image))));
        }
        self.pivots.iter_mut().for_each(|(faces, _)| faces.sort_unstable());
        let mut done = 0;
        while let Some((faces, turns)) = self.pivots.get(done).cloned() {
            for (rotation, images) in &rotations {
                let carried = images.iter().filter(|(from, _)| faces.contains(from));
                let mut faces = Vec::from_iter(carried.map(|(_, to)| *to));
                faces.sort_unstable();
                if self.pivots.iter().all(|(known, _)| *known != faces) {
                    let turns = [&[model.inverse(*rotation)], &turns[..], &[*rotation]].concat();
                    self.pivots.push((faces, turns));
                }
            }
            done += 1;
        }
    }

    /// One clockwise step of some layers, counted from 1 at a face. `None` stands for them all.
    pub fn step(&self, face: &str, layers: Option<RangeInclusive<usize>>) -> Option<Vec<Turn>> {
        let axis = self.geometry.axes.iter().position(|axis| axis.0.contains(&face))?;
        let blocks = &self.blocks[axis];
        let count = blocks.len() - 1;
        let (from, to) = match layers.map(RangeInclusive::into_inner) {
            None => (1, count),
            // cubing.js refuses these too: `Rw` on a 2×2×2 is more likely a slip than a rotation.
            Some((from, to)) if from == 0 || from > to || to > count || to - from + 1 == count => {
                return None;
            }
            Some(layers) => layers,
        };
        let (forwards, backwards) = match self.geometry.axes[axis].0[0] == face {
            true => (to, from - 1),
            false => (count - to, count + 1 - from),
        };
        let mut turns = blocks[forwards].clone();
        self.model.append(&mut turns, self.model.undo(&blocks[backwards]));
        Some(turns)
    }

    /// The step that a word without its amount names.
    fn step_named(&self, word: &str) -> Option<Vec<Turn>> {
        if let Some((_, meaning)) = self.geometry.synonyms.iter().find(|(name, _)| *name == word) {
            return self.step_named(meaning);
        }
        let name = word.trim_start_matches(|symbol: char| symbol.is_ascii_digit() || symbol == '-');
        let (from, to) = match &word[..word.len() - name.len()] {
            "" => (None, None),
            numbers => match numbers.split_once('-') {
                Some((from, to)) => (Some(from.parse().ok()?), Some(to.parse().ok()?)),
                None => (None, Some(numbers.parse().ok()?)),
            },
        };
        if let Some(grip) = name.strip_suffix('v').filter(|_| to.is_none()) {
            return self.step(grip, None).or_else(|| self.about_pivot(grip));
        }
        let Geometry { axes, has_tips, .. } = self.geometry;
        let (face, mut is_wide) = match name.strip_suffix('w') {
            Some(face) if !has_tips => (face.to_owned(), true),
            _ if name.starts_with(char::is_lowercase) => (name.to_uppercase(), true),
            _ => (name.to_owned(), false),
        };
        is_wide ^= *has_tips && axes.iter().any(|axis| axis.0[0] == face);
        let layers = match is_wide {
            true => from.unwrap_or(1)..=to.unwrap_or(2),
            false => from.or(to).unwrap_or(1)..=to.unwrap_or(1),
        };
        self.step(&face, Some(layers))
    }

    /// The rotation about the edge or corner where some faces meet. `_` may part their names, and three
    /// are enough for a corner.
    fn about_pivot(&self, mut grip: &str) -> Option<Vec<Turn>> {
        let mut named = Vec::new();
        while !grip.is_empty() {
            let face = self.faces().filter(|face| grip.starts_with(face)).max_by_key(|it| it.len());
            let face = face.filter(|face| !named.contains(face))?;
            named.push(face);
            grip = grip[face.len()..].trim_start_matches('_');
        }
        let is_it = |faces: &[&str]| {
            (named.len() == faces.len() || named.len() > 2)
                && named.iter().all(|face| faces.contains(face))
        };
        self.pivots.iter().find(|(faces, _)| is_it(faces)).map(|(_, turns)| turns.clone())
    }

    /// Adds a step, so many times over.
    pub fn add(&self, step: &[Turn], times: usize, turns: &mut Vec<Turn>) {
        let mut merged = Vec::new();
        self.model.append(&mut merged, step.repeat(times));
        turns.extend(merged);
    }

    /// Reads a word whose step `step_named` knows, as [`Words::read`] does.
    fn read_with(
        &self,
        text: &[u8],
        turns: &mut Vec<Turn>,
        step_named: impl Fn(&str) -> Option<Vec<Turn>>,
    ) -> Option<usize> {
        let numbers = text.iter().take_while(|byte| matches!(byte, b'0'..=b'9' | b'-')).count();
        let is_letter = |byte: &&u8| byte.is_ascii_alphabetic() || **byte == b'_';
        let word = &text[..numbers + text[numbers..].iter().take_while(is_letter).count()];
        // An `i` at the end is a prime, and so part of the amount.
        let word = word.strip_suffix(b"i").unwrap_or(word);
        let step = step_named(str::from_utf8(word).ok()?)?;
        let order = self.model.play(&self.model.identity(), &step).order();
        let amount = Amount::read(&text[word.len()..]);
        self.add(&step, amount.steps_of_any(order as u32) as usize, turns);
        Some(word.len() + amount.length)
    }

    /// Reads only a rotation about an edge or a corner.
    pub fn read_about_pivot(&self, text: &[u8], turns: &mut Vec<Turn>) -> Option<usize> {
        self.read_with(text, turns, |word| self.about_pivot(word.strip_suffix('v')?))
    }
}

impl Words for Layers {
    type Motion = Turn;

    fn read(&self, text: &[u8], turns: &mut Vec<Turn>) -> Result<usize, String> {
        let own = self.model.read(text, turns);
        own.or_else(|refusal| {
            self.read_with(text, turns, |word| self.step_named(word)).ok_or(refusal)
        })
    }

    fn repeated(&self, turn: Turn, amount: &Amount<'_>) -> Option<Turn> {
        self.model.repeated(turn, amount)
    }

    fn inverse(&self, turn: Turn) -> Turn {
        self.model.inverse(turn)
    }
}
