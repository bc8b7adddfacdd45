//! A learned score, and the text that holds its weights.
//!
//! A position's score is the sum of one weight for each pair's [cell](super::pairs), on the position
//! and on its inverse. The higher it is, the likelier a short random walk is to have led there. The
//! weights are integers, so every machine ranks positions alike.

use std::fmt;

use super::pairs::{CELLS, CLASS_CELLS, Pair, Pairs};
use crate::model::{Face, Metric, Move, MoveSet, Packed, Solid, State};

pub struct Guide {
    pub(super) solid: &'static Solid,
    /// It walks by the moves that cost 1.
    pub(super) moves: MoveSet<Packed>,
    pub(super) pairs: Pairs,
    pub(super) weights: Box<[i8; CELLS]>,
    /// The mean and the standard deviation of random positions' scores.
    pub(super) chance: [i32; 2],
}

impl Guide {
    /// One that has learned nothing yet.
    pub(super) fn blank(solid: &'static Solid, metric: Metric) -> Self {
        Self {
            moves: solid.moves(solid.faces(), metric).compiled(solid.form()),
            pairs: Pairs::new(solid),
            weights: Box::new([0; CELLS]),
            chance: [0, 1],
            solid,
        }
    }

    /// Reads what a guide printed. The text is part of the program, so a fault in it is a bug.
    pub fn read(solid: &'static Solid, metric: Metric, text: &str) -> Self {
        let mut guide = Self::blank(solid, metric);
        let words = text
            .lines()
            .filter(|line| !line.starts_with('#'))
            .flat_map(str::split_ascii_whitespace);
        let mut numbers = words.map(|word| word.parse::<i32>().expect("a whole number"));
        let mut next = || numbers.next().expect("a number for every cell");
        guide.chance = [next(), next()];
        for cell in guide.rows().into_iter().flatten() {
            guide.weights[cell] = next() as i8;
        }
        guide
    }

    /// The cells of each row of each class's table.
    fn rows(&self) -> Vec<std::ops::Range<usize>> {
        let mut rows = Vec::new();
        for (class, model) in self.pairs.models.iter().enumerate() {
            let [height, width] =
                model.map(|place| usize::from(self.solid.sticker_count(place.kind)));
            let starts = (0..height).map(|row| class * CLASS_CELLS + 64 * row);
            rows.extend(starts.map(|start| start..start + width));
        }
        rows
    }

    pub(super) fn single_moves(&self) -> impl Iterator<Item = &Move<Packed>> {
        self.moves.moves().iter().filter(|each| each.cost == 1)
    }

    /// The score of a position, given it and its inverse.
    #[inline]
    pub fn score(&self, sides: &[State; 2]) -> i32 {
        let weight = |pair: &Pair, side: usize| i32::from(self.weights[pair.cell(&sides[side])]);
        // Sums of bytes cannot overflow, and a check for it would take as long as the rest.
        self.pairs
            .all
            .iter()
            .fold(0, |sum, pair| sum.wrapping_add(weight(pair, 0) + weight(pair, 1)))
    }

    /// How far a score stands above those of random positions, in tenths of a standard deviation.
    pub fn surprise(&self, score: i32) -> i32 {
        let [mean, deviation] = self.chance;
        10 * (score - mean) / deviation
    }

    /// For positions that differ only by turns of one face: the weights of the pairs that those part.
    #[inline(always)]
    pub(super) fn parted_scores<const N: usize>(
        &self,
        face: Face,
        positions: &[State; N],
    ) -> [i32; N] {
        let mut scores = [0_i32; N];
        for pair in self.pairs.parted_by(face) {
            let unmoved = pair.term(1, &positions[0]);
            for (score, position) in scores.iter_mut().zip(positions) {
                *score = score
                    .wrapping_add(self.weights[(unmoved + pair.term(0, position)) % CELLS].into());
            }
        }
        scores
    }
}

impl fmt::Display for Guide {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "# The mean and the standard deviation of random positions' scores.")?;
        writeln!(f, "{} {}", self.chance[0], self.chance[1])?;
        for row in self.rows() {
            if row.start.is_multiple_of(CLASS_CELLS) {
                let model = self.pairs.models[row.start / CLASS_CELLS];
                let [down, across] =
                    model.map(|place| self.solid.names_of(self.solid.movers(place), "-"));
                writeln!(
                    f,
                    "# A row for each sticker at {down}, and a column for each at {across}."
                )?;
            }
            writeln!(
                f,
                "{}",
                Vec::from_iter(self.weights[row].iter().map(i8::to_string)).join(" ")
            )?;
        }
        Ok(())
    }
}
