//! A puzzle that is given as bare permutations of *points*, each of which bears a label.
//!
//! A search is far quicker on pieces than on points, so the pieces are recovered from the moves. Two points
//! belong to one piece if they are [bonded](super::Structure): the place of each always tells the other's.
//! Bonded points of one orbit are the piece's twists. Those of different orbits, such as the two sides of a
//! big cube's wing, become one sticker that shows several labels at once.

use std::collections::{BTreeMap, HashMap};

use super::{Arrangement, Layout, Orbit, Piece, Structure, group::partners};

/// A ring of more points is taken for several pieces.
const MOST_TWISTS: usize = 64;
/// Orbits that a symmetry could exchange are listed as one, up to so many pieces.
const MOST_JOINED_PIECES: usize = 128;

/// How the points and their labels correspond to a model's stickers and colours.
pub struct Labels {
    /// The distinct labels, in the order in which the goal first has them.
    pub names: Vec<String>,
    /// For each point, the index of its label when solved.
    pub goal: Vec<u16>,
    pub layout: Layout,
    /// For each spot, its points.
    points: Vec<Vec<u16>>,
    /// For each point, its spot.
    spots: Vec<u16>,
    /// For each spot, the lowest that the moves can carry it onto.
    first_of_orbit: Vec<u16>,
}

/// Pieces that the moves carry onto each other. Each is a ring of stickers, and each of those some points.
type Rings = Vec<Vec<Vec<u16>>>;

impl Labels {
    /// Also the solved pattern. `goal` has a label for each point.
    pub fn new(generators: &[&Arrangement], goal: &[String]) -> (Self, Vec<Piece>) {
        let (mut names, mut indices) = (Vec::new(), HashMap::new());
        let mut index_of = |label: &String| {
            *indices.entry(label.clone()).or_insert_with(|| {
                names.push(label.clone());
                names.len() as u16 - 1
            })
        };
        let goal = Vec::from_iter(goal.iter().map(&mut index_of));
        let mut labels = Self {
            names,
            spots: vec![0; goal.len()],
            goal,
            layout: Layout::default(),
            points: Vec::new(),
            first_of_orbit: Vec::new(),
        };
        let mut pattern = Vec::new();
        for (number, alike) in (1..).zip(joined(orbits(generators), generators)) {
            let (pieces, orientations) = (alike.iter().map(Vec::len).sum(), alike[0][0].len());
            labels.layout.push(Orbit { name: format!("ORBIT{number}"), pieces, orientations });
            let first_place = pattern.len();
            for rings in alike {
                pattern.extend(labels.add_orbit(rings, pattern.len() - first_place));
            }
        }
        (labels, pattern)
    }

    /// Returns its pieces, whose labels start at `first_label`.
    fn add_orbit(&mut self, rings: Rings, first_label: usize) -> Vec<Piece> {
        let (first_spot, mut kinds, mut pieces) = (self.points.len(), HashMap::new(), Vec::new());
        for (label, mut ring) in (first_label..).zip(rings) {
            // Identical pieces must begin with the same sticker.
            let shown = |by: usize| shown_round(&ring, by, &self.goal);
            let start = (0..ring.len()).min_by_key(|&by| shown(by)).unwrap_or(0);
            let modulus = (1..ring.len()).find(|&by| shown(by) == shown(0)).unwrap_or(ring.len());
            let label = *kinds.entry(shown(start)).or_insert(label);
            pieces.push(Piece { label, twist: 0, modulus });
            ring.rotate_left(start);
            for points in ring {
                for &point in &points {
                    self.spots[usize::from(point)] = self.points.len() as u16;
                }
                self.points.push(points);
                self.first_of_orbit.push(first_spot as u16);
            }
        }
        pieces
    }

    /// What a permutation of the points does to the stickers.
    pub fn step(&self, generator: &Arrangement) -> Arrangement {
        self.points.iter().map(|points| self.spots[usize::from(generator.at(points[0]))]).collect()
    }

    /// For each point, the index of the label that a look shows there.
    pub fn of_look(&self, look: &Arrangement) -> Vec<u16> {
        let mut shown = vec![0; self.goal.len()];
        for (points, &colour) in self.points.iter().zip(look.iter()) {
            for (&point, &home) in points.iter().zip(&self.points[usize::from(colour)]) {
                shown[usize::from(point)] = self.goal[usize::from(home)];
            }
        }
        shown
    }

    /// The look that shows these labels, or else the points of a place whose labels are those of no piece
    /// that can come there, or of one piece too many.
    pub fn look(&self, colours: &Arrangement, shown: &[u16]) -> Result<Arrangement, Vec<u16>> {
        let rings = || self.layout.places.iter().map(|it| (it, it.start.into()..it.end.into()));
        let mut known = HashMap::new();
        for (spots, range) in rings() {
            let ring: &[Vec<u16>] = &self.points[range];
            for (by, spot) in spots.clone().enumerate() {
                let orbit = self.first_of_orbit[usize::from(spot)];
                let key = (orbit, shown_round(ring, by, &self.goal));
                known.entry(key).or_insert((colours.at(spot), 0_usize)).1 += 1;
            }
        }
        let mut look = Vec::with_capacity(colours.len());
        for (spots, range) in rings() {
            let ring: &[Vec<u16>] = &self.points[range];
            for (by, spot) in spots.clone().enumerate() {
                let key = (self.first_of_orbit[usize::from(spot)], shown_round(ring, by, shown));
                let (colour, left) = known
                    .get_mut(&key)
                    .filter(|(_, left)| *left > 0)
                    .ok_or_else(|| ring.concat())?;
                *left -= 1;
                look.push(*colour);
            }
        }
        Ok(look.into_iter().collect())
    }
}

/// The labels round a piece, from one of its stickers on.
fn shown_round(ring: &[Vec<u16>], start: usize, labels: &[u16]) -> Vec<u16> {
    let points = ring[start..].iter().chain(&ring[..start]).flatten();
    points.map(|&point| labels[usize::from(point)]).collect()
}

/// The pieces of each orbit.
fn orbits(generators: &[&Arrangement]) -> Vec<Rings> {
    let count = generators[0].len();
    let (lowest, movers) = (Structure::orbits_of(count, generators), Structure::movers(generators));
    let (mut is_taken, mut orbits) = (vec![false; count], Vec::new());
    for first in (0..count as u16).filter(|&point| lowest.at(point) == point) {
        if is_taken[usize::from(first)] {
            continue;
        }
        // Each takes the orbit's points to some that are bonded with them.
        let (mut twist, mut twists) = (Arrangement::identity(count), 1);
        let mut sides = vec![Arrangement::identity(count)];
        let is_moved_alike =
            |&other: &u16| movers[usize::from(other)] == movers[usize::from(first)];
        for other in (first + 1..count as u16).filter(is_moved_alike) {
            let others_orbit = usize::from(lowest.at(other));
            if !is_taken[others_orbit]
                && let Some(partners) = partners(generators, [first, other])
            {
                if lowest.at(other) != first {
                    is_taken[others_orbit] = true;
                    sides.push(partners);
                } else if (twists + 1..=MOST_TWISTS).contains(&partners.order()) {
                    (twists, twist) = (partners.order(), partners);
                }
            }
        }
        is_taken[usize::from(first)] = true;
        let own = (first..count as u16).filter(|&point| lowest.at(point) == first);
        let rings =
            if twists == 1 { own.map(|point| vec![point]).collect() } else { twist.cycles() };
        let sticker = |&point: &u16| Vec::from_iter(sides.iter().map(|side| side.at(point)));
        orbits.push(rings.iter().map(|ring| ring.iter().map(sticker).collect()).collect());
    }
    orbits
}

/// Symmetries are sought among pieces of one kind, so this gathers the orbits that the moves treat alike.
fn joined(orbits: Vec<Rings>, generators: &[&Arrangement]) -> Vec<Vec<Rings>> {
    let (mut kinds, mut latest) = (Vec::<Vec<Rings>>::new(), BTreeMap::new());
    for rings in orbits {
        let moved_by = |step: &&Arrangement| {
            rings.iter().filter(|ring| step.at(ring[0][0]) != ring[0][0]).count()
        };
        let mut moved = Vec::from_iter(generators.iter().map(moved_by));
        moved.sort_unstable();
        let shape = (rings.len(), rings[0].len(), rings[0][0].len(), moved);
        let has_room = |&kind: &usize| (kinds[kind].len() + 1) * rings.len() <= MOST_JOINED_PIECES;
        match latest.get(&shape).copied().filter(has_room) {
            Some(kind) => kinds[kind].push(rings),
            None => {
                latest.insert(shape, kinds.len());
                kinds.push(vec![rings]);
            }
        }
    }
    kinds
}
