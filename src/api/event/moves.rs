//! The moves of an event's scrambles, as they are written, and random sequences of them.

use crate::base::random::Random;

/// An official megaminx scramble has rows of so many moves, the last of which is a turn of `U`.
pub const POCHMANN_ROW: usize = 11;

pub struct Moves {
    /// The names of the moves about each axis, which commute.
    pub axes: &'static [&'static [&'static str]],
    /// What follows a name, for each amount that it can turn by.
    pub amounts: &'static [&'static str],
}

impl Moves {
    /// Each move by each amount.
    pub fn all(&self) -> impl Iterator<Item = String> {
        let names = self.axes.iter().copied().flatten();
        names.flat_map(|name| self.amounts.iter().map(move |amount| format!("{name}{amount}")))
    }

    /// Each move is drawn uniformly from those that would not merge with an earlier one.
    pub fn random(&self, count: usize, random: &mut impl Random) -> Vec<String> {
        let (names, mut words) = (self.axes.concat(), Vec::new());
        // The names since the axis last changed.
        let mut run: Vec<&str> = Vec::new();
        while words.len() < count {
            let name = *random.one_of(&names);
            if run.contains(&name) {
                continue;
            }
            run.retain(|earlier| self.share_an_axis(earlier, name));
            run.push(name);
            words.push(format!("{name}{}", random.one_of(self.amounts)));
        }
        words
    }

    /// Any block of a face's layers is about that face's axis. A rotation or a tip is about none.
    pub fn share_an_axis(&self, one: &str, other: &str) -> bool {
        let faces = [one, other].map(|word| word.trim_matches(|it: char| !it.is_ascii_uppercase()));
        self.axes.iter().any(|axis| faces.iter().all(|face| axis.contains(face)))
    }
}

/// A megaminx's moves in Pochmann's notation. Each row's `U` turns the way that its last `D` did.
pub fn pochmann(rows: usize, random: &mut impl Random) -> Vec<String> {
    let mut words = Vec::new();
    for _ in 0..rows {
        let mut is_clockwise = true;
        for name in ["R", "D"].iter().cycle().take(POCHMANN_ROW - 1) {
            is_clockwise = random.bool();
            words.push(format!("{name}{}", if is_clockwise { "++" } else { "--" }));
        }
        words.push(if is_clockwise { "U" } else { "U'" }.into());
    }
    words
}

/// Each tip is left alone, or turned either way, with equal chance.
pub fn tips(names: &[&str], random: &mut impl Random) -> Vec<String> {
    let turn = |name| random.one_of(&[None, Some(""), Some("'")]).map(|it| format!("{name}{it}"));
    names.iter().filter_map(turn).collect()
}

/// Leaves a cube held in any of its 24 ways: one move chooses the top, and another the front.
pub fn orientation([x, y, z]: [&str; 3], random: &mut impl Random) -> Vec<String> {
    let tops = [None, Some((x, "")), Some((x, "2")), Some((x, "'")), Some((z, "")), Some((z, "'"))];
    let fronts = [None, Some((y, "")), Some((y, "2")), Some((y, "'"))];
    let turns = [*random.one_of(&tops), *random.one_of(&fronts)];
    turns.into_iter().flatten().map(|(name, amount)| format!("{name}{amount}")).collect()
}
