//! Random puzzles whose groups are small enough for a brute force.

use fastrand::Rng;
use twistable::Metric;

use super::reference::{Orbit, Pieces, Reference, Turn};

impl Reference {
    /// Every amount of every move is listed.
    fn new(orbits: Vec<Orbit>, solved: Pieces, moves: Vec<Pieces>, random: &mut Rng) -> Self {
        let metric = if random.bool() { Metric::Turn } else { Metric::Step };
        let mut puzzle = Self { orbits, solved, moves, listed: Vec::new(), rotation: None, metric };
        puzzle.listed = puzzle.all_turns();
        puzzle
    }

    pub fn all_turns(&self) -> Vec<Turn> {
        let amounts = |index| (1..self.order(index)).map(move |amount| (index, amount));
        (0..self.moves.len()).flat_map(amounts).collect()
    }

    /// One or two orbits and a few moves of mixed orders. Some have identical pieces or ignored twists.
    pub fn small(random: &mut Rng) -> Self {
        let shapes: [&[_]; 7] = [
            &[(6, 1)],
            &[(4, 2)],
            &[(4, 3)],
            &[(3, 4)],
            &[(4, 1), (3, 2)],
            &[(3, 3), (3, 1)],
            &[(4, 2), (2, 1)],
        ];
        let (shape, is_exact) = (random.choice(shapes).unwrap(), random.bool());
        let (mut orbits, mut solved) = (Vec::new(), Vec::new());
        for &(pieces, orientations) in shape {
            let (mut kinds, mut moduli) = (pieces, vec![orientations; pieces]);
            if !is_exact {
                kinds = random.choice([2, 3, pieces]).unwrap();
                moduli[0] = random.choice([1, 2 - orientations % 2, orientations]).unwrap();
            }
            orbits.push(Orbit { orientations, moduli });
            solved.push((0..pieces).map(|place| (place % kinds, 0)).collect());
        }
        let count = random.usize(2..=3);
        let step =
            |_| shape.iter().map(|&(pieces, twists)| cycle(pieces, twists, random)).collect();
        Self::new(orbits, solved, (0..count).map(step).collect(), random)
    }

    /// A ring that a rotation turns, with one move and its images under that. The last may not be listed,
    /// so the listed moves reach all, some or none of the other ways of holding it.
    pub fn with_rotation(random: &mut Rng) -> Self {
        let shapes = [(6, 1, 2), (6, 1, 3), (4, 2, 2), (4, 3, 2), (4, 2, 4)];
        let (pieces, orientations, ways) = random.choice(shapes).unwrap();
        let kinds = random.choice([2, pieces / 2, pieces, pieces]).unwrap();
        let modulus = random.choice([1, orientations, orientations]).unwrap();
        let step = cycle(pieces, orientations, random);
        let image = |way: usize| {
            let shifted = |place: usize| {
                let (from, twist) = step[(place + pieces - way * pieces / ways) % pieces];
                ((from + way * pieces / ways) % pieces, twist)
            };
            vec![(0..pieces).map(shifted).collect()]
        };
        let orbits = vec![Orbit { orientations, moduli: vec![modulus; pieces] }];
        let solved = vec![(0..pieces).map(|place| (place % kinds, 0)).collect()];
        let mut puzzle = Self::new(orbits, solved, (0..ways).map(image).collect(), random);
        let count = random.usize(ways - 1..=ways);
        puzzle.listed.retain(|&(index, _)| index < count);
        puzzle.rotation =
            Some(vec![(0..pieces).map(|at| ((at + pieces / ways) % pieces, 0)).collect()]);
        puzzle
    }

    /// 120 pieces, one for each ordered triple of six points, which two moves permute.
    pub fn on_triples(random: &mut Rng) -> Self {
        let all = (0..216).map(|number| [number / 36, number / 6 % 6, number % 6]);
        let triples = Vec::from_iter(all.filter(|[a, b, c]| a != b && b != c && a != c));
        let step = |points: &Vec<(usize, usize)>| {
            let source = |triple: &[usize; 3]| {
                (triples.binary_search(&triple.map(|point| points[point].0)).unwrap(), 0)
            };
            vec![triples.iter().map(source).collect()]
        };
        let moves = [(0..6).map(|point| ((point + 1) % 6, 0)).collect(), cycle(6, 1, random)];
        let alike = random.choice([1, 4]).unwrap();
        let solved = vec![(0..120).map(|place| (place / alike, 0)).collect()];
        let orbits = vec![Orbit { orientations: 1, moduli: vec![1; 120] }];
        Self::new(orbits, solved, moves.iter().map(step).collect(), random)
    }

    /// 131 pieces with two orientations, one for each residue, and three affine maps of orders 2, 2 and 5.
    pub fn on_residues(random: &mut Rng) -> Self {
        let step = |(factor, term, twist): (usize, usize, usize)| {
            vec![(0..131).map(|at| ((factor * at + term) % 131, twist)).collect()]
        };
        let moves = [(130, 0, 1), (130, random.usize(1..131), 0), (53, 0, 0)].map(step).into();
        let orbits = vec![Orbit { orientations: 2, moduli: vec![2; 131] }];
        Self::new(orbits, vec![(0..131).map(|place| (place, 0)).collect()], moves, random)
    }

    /// Forty moves. Only the last four move the last of its six pieces.
    pub fn with_many_moves(random: &mut Rng) -> Self {
        let mut step = |index: usize| match index.checked_sub(36) {
            None => vec![[cycle(5, 1, random), vec![(5, 0)]].concat()],
            Some(other) => {
                let mut swap = Vec::from_iter((0..6).map(|place| (place, 0)));
                swap.swap(other, 5);
                vec![swap]
            }
        };
        let moves = (0..40).map(&mut step).collect();
        let orbits = vec![Orbit { orientations: 1, moduli: vec![1; 6] }];
        Self::new(orbits, vec![(0..6).map(|place| (place, 0)).collect()], moves, random)
    }

    /// The same with one or two amounts of each move, so that most cannot be undone in one turn.
    pub fn one_way(mut self, random: &mut Rng) -> Self {
        let mut kept = Vec::new();
        for amounts in self.listed.chunk_by(|a, b| a.0 == b.0) {
            kept.push(amounts[0]);
            if amounts.len() > 1 && random.bool() {
                kept.push(amounts[random.usize(1..amounts.len())]);
            }
            if random.u8(..4) == 0 {
                *kept.last_mut().unwrap() = amounts[amounts.len() - 1];
            }
        }
        self.listed = kept;
        self
    }

    /// The same with only the double turns of its first move, if that has an even order over 2.
    pub fn with_double_turns(mut self) -> Self {
        if self.order(0) > 2 && self.order(0).is_multiple_of(2) {
            self.listed.retain(|&(index, amount)| index > 0 || amount.is_multiple_of(2));
        }
        self
    }

    /// A scramble of any moves, perhaps held another way. In those with odd numbers, two pieces are then
    /// swapped or one is twisted by hand. So the listed turns need not solve it.
    pub fn random_position(&self, number: usize, random: &mut Rng) -> Pieces {
        let held = random.choice(self.solved_patterns()).unwrap();
        let mut pieces = self.played(&held, &scramble(&self.all_turns(), random));
        let [one, other] = [(); 2].map(|()| random.usize(..pieces[0].len()));
        let (label, twist) = pieces[0][one];
        match number % 4 {
            1 => pieces[0].swap(one, other),
            3 => pieces[0][one].1 = (twist + 1) % self.orbits[0].moduli[label],
            _ => {}
        }
        pieces
    }
}

pub fn scramble(turns: &[Turn], random: &mut Rng) -> Vec<Turn> {
    (0..random.usize(..16)).map(|_| turns[random.usize(..turns.len())]).collect()
}

/// A cycle of two or more pieces. Its twists mostly add up to nothing, as a real puzzle's do.
fn cycle(pieces: usize, orientations: usize, random: &mut Rng) -> Vec<(usize, usize)> {
    let mut places = Vec::from_iter(0..pieces);
    random.shuffle(&mut places);
    places.truncate(random.usize(2..=pieces));
    let mut step = Vec::from_iter((0..pieces).map(|place| (place, 0)));
    for (at, &place) in places.iter().enumerate() {
        step[place] = (places[(at + 1) % places.len()], random.usize(..orientations));
    }
    if random.u8(..4) > 0 {
        let others: usize = places[1..].iter().map(|&place| step[place].1).sum();
        step[places[0]].1 = (orientations - others % orientations) % orientations;
    }
    step
}
