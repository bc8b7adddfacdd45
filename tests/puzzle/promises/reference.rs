//! A puzzle model and a brute-force search that share no code with the library.

use std::collections::{BTreeMap, HashSet};

use serde_json::{Map, Value, json};
use twistable::{
    Metric,
    puzzle::{Definition, Position},
};

/// For each orbit and place, its piece's label and twist. In a move, the label is where the piece
/// comes from.
pub type Pieces = Vec<Vec<(usize, usize)>>;
/// The index of a move, and an amount.
pub type Turn = (usize, usize);

#[derive(Clone, Debug)]
pub struct Orbit {
    pub orientations: usize,
    /// For each label, how many of its twists can be told apart.
    pub moduli: Vec<usize>,
}

#[derive(Clone, Debug)]
pub struct Reference {
    pub orbits: Vec<Orbit>,
    pub solved: Pieces,
    pub moves: Vec<Pieces>,
    /// The turns that answers may make.
    pub listed: Vec<Turn>,
    /// If there is one, the puzzle is solved however it is held.
    pub rotation: Option<Pieces>,
    pub metric: Metric,
}

impl Reference {
    pub fn turned(&self, pieces: &Pieces, step: &Pieces) -> Pieces {
        let turn_orbit = |(at, orbit): (usize, &Orbit)| {
            let receive = |&(from, more): &(usize, usize)| {
                let (label, twist) = pieces[at][from];
                (label, (twist + more) % orbit.moduli[label])
            };
            step[at].iter().map(receive).collect()
        };
        self.orbits.iter().enumerate().map(turn_orbit).collect()
    }

    pub fn played(&self, pieces: &Pieces, turns: &[Turn]) -> Pieces {
        let mut pieces = pieces.clone();
        for &(index, amount) in turns {
            for _ in 0..amount {
                pieces = self.turned(&pieces, &self.moves[index]);
            }
        }
        pieces
    }

    /// The same moves, with every piece and twist told apart, and held in one way.
    pub fn distinguished(&self) -> Self {
        let mut exact = Self { rotation: None, ..self.clone() };
        for (orbit, pieces) in exact.orbits.iter_mut().zip(&mut exact.solved) {
            *pieces = (0..pieces.len()).map(|label| (label, 0)).collect();
            orbit.moduli = vec![orbit.orientations; pieces.len()];
        }
        exact
    }

    /// What 0, 1, 2… repeats of a step make of the solved puzzle, until it looks solved again.
    fn repeats(&self, step: &Pieces) -> Vec<Pieces> {
        let next =
            |pieces: &Pieces| Some(self.turned(pieces, step)).filter(|it| *it != self.solved);
        std::iter::successors(Some(self.solved.clone()), next).collect()
    }

    pub fn order(&self, index: usize) -> usize {
        self.distinguished().repeats(&self.moves[index]).len()
    }

    /// The solved puzzle, in each way that it may be held.
    pub fn solved_patterns(&self) -> Vec<Pieces> {
        match &self.rotation {
            Some(rotation) => self.repeats(rotation),
            None => vec![self.solved.clone()],
        }
    }

    pub fn length(&self, turns: &[Turn]) -> u32 {
        let cost = |&(index, amount): &Turn| match self.metric {
            Metric::Step => amount.min(self.order(index) - amount) as u32,
            _ => 1,
        };
        turns.iter().map(cost).sum()
    }

    /// The least length of listed turns that bring a position to a goal, if any do.
    pub fn distance(&self, start: &Pieces, is_goal: &dyn Fn(&Pieces) -> bool) -> Option<u32> {
        let mut found = None;
        self.search(start, &self.listed, |pieces, distance| {
            found = is_goal(pieces).then_some(distance);
            found.is_some()
        });
        found
    }

    /// How many positions lie at each distance from the solved one, as it is held.
    pub fn depths(&self) -> Vec<u64> {
        let mut depths = Vec::new();
        self.search(&self.solved, &self.listed, |_, distance| {
            depths.resize(distance as usize + 1, 0);
            depths[distance as usize] += 1;
            false
        });
        depths
    }

    /// Dijkstra's algorithm. `is_done` sees each position once, the nearest first.
    fn search(
        &self,
        start: &Pieces,
        turns: &[Turn],
        mut is_done: impl FnMut(&Pieces, u32) -> bool,
    ) {
        let exact = self.distinguished();
        let edge = |&turn: &Turn| (exact.played(&exact.solved, &[turn]), self.length(&[turn]));
        let edges = Vec::from_iter(turns.iter().map(edge));
        let (mut open, mut seen) = (BTreeMap::from([(0, vec![start.clone()])]), HashSet::new());
        while let Some((distance, positions)) = open.pop_first() {
            for pieces in positions.into_iter().filter(|pieces| seen.insert(pieces.clone())) {
                if is_done(&pieces, distance) {
                    return;
                }
                for (step, cost) in &edges {
                    open.entry(distance + cost).or_default().push(self.turned(&pieces, step));
                }
            }
        }
    }

    pub fn text(&self, turns: &[Turn]) -> String {
        self.words(turns).join(" ")
    }

    fn words(&self, turns: &[Turn]) -> Vec<String> {
        turns.iter().map(|&(index, amount)| format!("{}{amount}", move_name(index))).collect()
    }

    /// Reads an answer, which must have only listed turns.
    pub fn read(&self, text: &str) -> Vec<Turn> {
        let read = |word: &str| {
            let (name, amount) = word.split_at(2);
            let index = (0..self.moves.len()).find(|&index| move_name(index) == name).unwrap();
            let steps = amount.trim_end_matches('\'').parse().unwrap_or(1);
            let turn =
                (index, if word.ends_with('\'') { self.order(index) - steps } else { steps });
            assert!(self.listed.contains(&turn), "`{word}` in `{text}` is not listed");
            turn
        };
        text.split_whitespace().map(read).collect()
    }

    pub fn position(&self, definition: &Definition, pieces: &Pieces) -> Position {
        definition.position(&self.pattern(pieces).to_string()).unwrap()
    }

    /// The library's definition of it, held in one way.
    pub fn definition(&self) -> Definition {
        let step = |step: &Pieces| {
            self.by_orbit(
                step,
                |_, from, twists| json!({"permutation": from, "orientationDelta": twists}),
            )
        };
        let named = self.moves.iter().enumerate().map(|(index, it)| (move_name(index), step(it)));
        let moves =
            Map::from_iter(named.chain(self.rotation.iter().map(|it| ("Zv".into(), step(it)))));
        let orbit = |(at, orbit): (usize, &Orbit)| {
            let (name, pieces) = (ORBIT_NAMES[at], self.solved[at].len());
            json!({"orbitName": name, "numPieces": pieces, "numOrientations": orbit.orientations})
        };
        let orbits = Vec::from_iter(self.orbits.iter().enumerate().map(orbit));
        let kpuzzle =
            json!({"orbits": orbits, "defaultPattern": self.pattern(&self.solved), "moves": moves});
        let definition: Definition = kpuzzle.to_string().parse().unwrap();
        definition.with_moves(&self.words(&self.listed).join(",")).unwrap()
    }

    fn pattern(&self, pieces: &Pieces) -> Value {
        self.by_orbit(pieces, |orbit, labels, twists| {
            let moduli =
                Vec::from_iter(labels.iter().map(|&it| orbit.moduli[it] % orbit.orientations));
            json!({"pieces": labels, "orientation": twists, "orientationMod": moduli})
        })
    }

    fn by_orbit(
        &self,
        pieces: &Pieces,
        write: impl Fn(&Orbit, Vec<usize>, Vec<usize>) -> Value,
    ) -> Value {
        let entry = |(at, orbit): (usize, &Orbit)| {
            let (labels, twists) = pieces[at].iter().copied().unzip();
            (ORBIT_NAMES[at], write(orbit, labels, twists))
        };
        self.orbits.iter().enumerate().map(entry).collect()
    }
}

const ORBIT_NAMES: [&str; 2] = ["P", "Q"];

/// Two capitals: `MA`, `MB` and so on.
pub fn move_name(index: usize) -> String {
    [b'M' + (index / 26) as u8, b'A' + (index % 26) as u8].map(char::from).iter().collect()
}
