//! Random small puzzles, each against a model that shares no code with the library.

use std::collections::{HashMap, VecDeque};

use fastrand::Rng;
use serde_json::{Value, json};
use twistable::{
    Effort, Error, Unsolved,
    find::Limits,
    puzzle::{Definition, Finder, Plan, Rules, Solver},
};

use crate::{small, solve};

/// For each place, its piece's label and twist. In a move, the label is where the piece comes from.
type Pieces = Vec<(usize, usize)>;

/// One orbit, in which the pieces with the label 0 may have twists that matter only in part.
struct Model {
    orientations: usize,
    first_modulus: usize,
    solved: Pieces,
    moves: Vec<Pieces>,
}

impl Model {
    fn random(random: &mut Rng) -> Self {
        let (pieces, orientations) = random.choice([(7, 1), (5, 2), (5, 3), (4, 4)]).unwrap();
        let kinds = random.choice([2, 3, pieces, pieces]).unwrap();
        let first_modulus = random.choice([1, orientations, 2 - orientations % 2]).unwrap();
        let cycle = |_| {
            let mut places = Vec::from_iter(0..pieces);
            random.shuffle(&mut places);
            places.truncate(random.usize(2..=pieces));
            let mut step = Vec::from_iter((0..pieces).map(|place| (place, 0)));
            for (at, &place) in places.iter().enumerate() {
                step[place] = (places[(at + 1) % places.len()], random.usize(..orientations));
            }
            step
        };
        let moves = (0..2).map(cycle).collect();
        let solved = (0..pieces).map(|place| (place % kinds, 0)).collect();
        Self { orientations, first_modulus, solved, moves }
    }

    fn modulus(&self, label: usize) -> usize {
        if label == 0 { self.first_modulus } else { self.orientations }
    }

    fn turned(&self, pieces: &Pieces, step: &Pieces) -> Pieces {
        let receive = |&(from, more): &(usize, usize)| {
            let (label, twist) = pieces[from];
            (label, (twist + more) % self.modulus(label))
        };
        step.iter().map(receive).collect()
    }

    fn pattern(&self, pieces: &Pieces) -> Value {
        let (labels, twists): (Vec<_>, Vec<_>) = pieces.iter().copied().unzip();
        let moduli = Vec::from_iter(labels.iter().map(|&it| self.modulus(it) % self.orientations));
        json!({"P": {"pieces": labels, "orientation": twists, "orientationMod": moduli}})
    }

    fn definition(&self) -> Definition {
        let step = |index: usize| {
            let (from, twists): (Vec<_>, Vec<_>) = self.moves[index].iter().copied().unzip();
            json!({"P": {"permutation": from, "orientationDelta": twists}})
        };
        let (pieces, orientations) = (self.solved.len(), self.orientations);
        let kpuzzle = json!({
            "orbits": [{"orbitName": "P", "numPieces": pieces, "numOrientations": orientations}],
            "defaultPattern": self.pattern(&self.solved),
            "moves": {"A": step(0), "B": step(1)},
        });
        kpuzzle.to_string().parse().unwrap()
    }

    fn distances(&self) -> HashMap<Pieces, u32> {
        let mut distances = HashMap::from([(self.solved.clone(), 0)]);
        let mut open = VecDeque::from([self.solved.clone()]);
        while let Some(pieces) = open.pop_front() {
            let distance = distances[&pieces] + 1;
            for step in &self.moves {
                let mut next = self.turned(&pieces, step);
                while next != pieces {
                    if !distances.contains_key(&next) {
                        distances.insert(next.clone(), distance);
                        open.push_back(next.clone());
                    }
                    next = self.turned(&next, step);
                }
            }
        }
        distances
    }

    /// Its pieces in any order and twist, which the moves need not reach.
    fn reassembled(&self, random: &mut Rng) -> Pieces {
        let twisted = |&(label, _): &(usize, usize)| (label, random.usize(..self.modulus(label)));
        let mut pieces = Vec::from_iter(self.solved.iter().map(twisted));
        random.shuffle(&mut pieces);
        pieces
    }
}

fn is_impossible<T>(outcome: Result<T, Error>) -> bool {
    matches!(outcome, Err(Error::Unsolved(Unsolved::Impossible(_))))
}

#[test]
fn counts_distances_and_refusals_are_exact() {
    let (mut random, mut outcomes) = (Rng::with_seed(1), [0; 2]);
    for _ in 0..40 {
        let model = Model::random(&mut random);
        let (definition, distances) = (model.definition(), model.distances());
        assert_eq!(definition.positions(), Some(distances.len().to_string()));
        let mut depths = vec![0; 1 + *distances.values().max().unwrap() as usize];
        distances.values().for_each(|&distance| depths[distance as usize] += 1);
        assert_eq!(definition.depths(&small()).unwrap(), depths);

        let table = Solver::open(small(), &definition).unwrap();
        let finder = Finder::open(small(), &definition, &Rules::default()).unwrap();
        for _ in 0..10 {
            let pieces = model.reassembled(&mut random);
            let position = definition.position(&model.pattern(&pieces).to_string()).unwrap();
            let found = finder.find(&position, &Limits::default());
            outcomes[usize::from(found.is_ok())] += 1;
            if let Some(&distance) = distances.get(&pieces) {
                assert_eq!(solve(&table, &definition, &position), distance);
                assert_eq!(found.unwrap().next().unwrap().unwrap().turns(), distance);
            } else {
                assert!(is_impossible(table.solve(&position)) && is_impossible(found));
            }
        }
    }
    assert!(outcomes.iter().all(|&count| count > 50), "{outcomes:?}");
}

#[test]
fn stored_sequences_and_a_phase_solve_all_that_can_be() {
    let mut random = Rng::with_seed(2);
    for _ in 0..6 {
        let model = Model::random(&mut random);
        let (definition, distances) = (model.definition(), model.distances());
        let open = |effort| {
            let plan = Plan::with_subgroups(small().effort(effort), &definition, "").unwrap();
            Solver::with_plan(plan).unwrap()
        };
        let (stored, phased) = (open(Effort::Instant), open(Effort::Fast));
        for _ in 0..30 {
            let pieces = model.reassembled(&mut random);
            let position = definition.position(&model.pattern(&pieces).to_string()).unwrap();
            if let Some(&distance) = distances.get(&pieces) {
                assert!(solve(&stored, &definition, &position) >= distance);
                assert_eq!(solve(&phased, &definition, &position), distance);
            } else {
                assert!(is_impossible(stored.solve(&position)));
            }
        }
    }
}
