//! The sets of pieces that tell a subgroup's positions from those of a larger one.

use std::collections::{BTreeMap, HashSet};

use crate::{
    base::random::generator,
    model::{Arrangement, Model, MoveSet, Strides, Structure},
    prune::projected::PieceSet,
    search::projected::Embedding,
};

/// A set that can lie in more ways than this at the goal would fill a table with those.
const MOST_WAYS: usize = 100;
/// Pairs need no table if at least so many of so many random positions have them all right.
const LEAST_PASSES: usize = 12;
const SAMPLES: usize = 50_000;

/// Finds them for one phase of a reduction.
pub struct PhaseSets<'a> {
    model: &'a Model,
    embedding: &'a Embedding,
    /// The generators of the subgroup before it and of the one after, and their orbits.
    generators: [Vec<&'a Arrangement>; 2],
    orbits: [Arrangement; 2],
    /// Pairs of stickers that the smaller puzzle's moves never part, in sets that the earlier subgroup does
    /// not mix.
    pairs: Vec<PieceSet>,
}

impl<'a> PhaseSets<'a> {
    pub fn new(moves: &'a MoveSet, embedding: &'a Embedding, ends: [&Strides; 2]) -> Self {
        let model = &*moves.model;
        let generators = ends.map(|strides| model.generators(strides));
        let orbits = generators.each_ref().map(|it| Structure::orbits(&model.layout, it));
        let inner = model.generators(&embedding.shared(&moves.strides()));
        let is_inner = |sticker: u16| embedding.spots[usize::from(sticker)].is_some();
        let mut pairs = BTreeMap::<[u16; 2], Vec<Vec<u16>>>::new();
        for bond in Structure::new(&model.layout, &inner, is_inner, None).bonds {
            for pair in closed(&bond, &inner).members {
                let mut ends = [orbits[0].at(pair[0]), orbits[0].at(pair[1])];
                ends.sort_unstable();
                pairs.entry(ends).or_default().push(pair);
            }
        }
        let pairs = pairs.into_values().map(|members| set("joined", members)).collect();
        Self { model, embedding, generators, orbits, pairs }
    }

    /// Those that its tables are to follow, and those that it is only to check.
    pub fn sets(&self) -> (Vec<PieceSet>, Vec<PieceSet>) {
        let (joined, mut checked) = (self.joined(), Vec::new());
        let mut followed = [self.colours(), self.parities()].concat();
        let sorted = self.sorted(&joined);
        if !sorted.is_empty() && joined.is_empty() && self.pairs_are_often_sorted() {
            checked.clone_from(&self.pairs);
        } else {
            followed.extend(sorted);
        }
        ([joined, followed].concat(), checked)
    }

    /// The orders of the pairs that it joins, by their first stickers and by their second. No move may be able to
    /// make one odd without another, and only a table of these alone is sure to tell.
    pub fn orders(&self) -> Vec<PieceSet> {
        let mut orders = Vec::new();
        for joined in self.joined() {
            let mut members = joined.members;
            members.iter_mut().for_each(|pair| pair.sort_by_key(|&it| self.orbits[0].at(it)));
            for _ in 0..2 {
                orders.push(PieceSet { is_parity: true, ..set("order", members.clone()) });
                members.iter_mut().for_each(|pair| pair.reverse());
            }
        }
        let generators = self.generators.concat();
        orders.retain(|set| generators.iter().all(|each| set.is_odd(|it| each.at(it)).is_some()));
        orders
    }

    /// About the digits of the ways in which a set can lie before the phase.
    pub fn digits(&self, set: &PieceSet) -> f64 {
        let layout = &self.model.layout;
        // Each member before it has taken a place, with all the spots that the orbit has there.
        let free_spots = |sticker: u16, taken: usize| {
            let is_met = |spot: &u16| self.orbits[0].at(*spot) == self.orbits[0].at(sticker);
            let each = layout.places[layout.place_of(sticker)].clone().filter(is_met).count();
            self.stickers().filter(is_met).count().saturating_sub(taken * each).max(1)
        };
        let ways = |taken: usize| {
            let spots: usize = set.members[0].iter().map(|&it| free_spots(it, taken)).product();
            (spots as f64 / (taken + 1) as f64).log10()
        };
        if set.is_parity { 2_f64.log10() } else { (0..set.members.len()).map(ways).sum() }
    }

    /// Identical pieces, by the colours that the later subgroup mixes. It may also keep one of those colours
    /// to a few of the arrangements that they could have.
    fn colours(&self) -> Vec<PieceSet> {
        let (colours, mut sets) = (&self.model.colours, Vec::new());
        let by_colour = |stickers: &[u16]| grouped(stickers.iter().copied(), |it| colours.at(it));
        let outer = self.stickers().filter(|&it| self.embedding.spots[usize::from(it)].is_none());
        for orbit in grouped(outer, |it| self.orbits[0].at(it)) {
            let mut classes = by_colour(&orbit);
            for mixed in grouped(orbit.iter().copied(), |it| self.orbits[1].at(it)) {
                let (met, apart): (Vec<_>, Vec<_>) =
                    classes.into_iter().partition(|it| it.iter().any(|it| mixed.contains(it)));
                classes = [apart, vec![met.concat()]].concat();
            }
            for class in &classes {
                let one = singles(&by_colour(class)[0]);
                let [before, after] = self.generators.each_ref().map(|it| ways(&one, it));
                let choose =
                    |all: usize, taken| all.saturating_mul(class.len() - taken) / (taken + 1);
                if after < before.min((0..one.members.len()).fold(1, choose)) {
                    sets.push(one);
                }
            }
            sets.extend(all_but_the_largest(classes));
        }
        sets
    }

    /// The pairs that the later subgroup is the first to keep together.
    fn joined(&self) -> Vec<PieceSet> {
        let is_kept = |pair: &[u16], generators: &[&Arrangement]| {
            let stickers = closed(pair, generators).members.concat();
            HashSet::<&u16>::from_iter(&stickers).len() == stickers.len()
        };
        let is_new = |pair: &&Vec<u16>| {
            is_kept(pair, &self.generators[1]) && !is_kept(pair, &self.generators[0])
        };
        let new =
            self.pairs.iter().map(|it| Vec::from_iter(it.members.iter().filter(is_new).cloned()));
        new.filter(|members| !members.is_empty()).map(|members| set("joined", members)).collect()
    }

    /// The stickers of other pairs, by the orbits into which the later subgroup sorts them.
    fn sorted(&self, joined: &[PieceSet]) -> Vec<PieceSet> {
        let has = |sets: &[PieceSet], sticker: u16| {
            sets.iter().flat_map(|set| &set.members).any(|pair| pair.contains(&sticker))
        };
        let loose = self.stickers().filter(|&it| has(&self.pairs, it) && !has(joined, it));
        let is_last =
            self.generators[1].iter().all(|each| self.embedding.state(|it| each.at(it)).is_some());
        let split = |orbit: Vec<u16>| {
            all_but_the_largest(grouped(orbit.into_iter(), |it| self.orbits[1].at(it)))
        };
        grouped(loose.filter(|_| !is_last), |it| self.orbits[0].at(it))
            .into_iter()
            .flat_map(split)
            .collect()
    }

    /// Whether a fair part of all positions have each pair where the later subgroup can take one.
    fn pairs_are_often_sorted(&self) -> bool {
        let pairs = Vec::from_iter(self.pairs.iter().flat_map(|set| &set.members));
        let orbits = |pair: [u16; 2]| pair.map(|spot| self.orbits[1].at(spot));
        let own = HashSet::<[u16; 2]>::from_iter(
            pairs.iter().flat_map(|it| [[it[0], it[1]], [it[1], it[0]]]).map(orbits),
        );
        let (mut spots, mut random, mut passes) = (self.model.identity(), generator(0), 0);
        for sample in 0..2 * SAMPLES {
            spots = self.generators[0][random.u32(..self.generators[0].len() as u32) as usize]
                .then(&spots);
            let is_sorted =
                |pair: &&Vec<u16>| own.contains(&orbits([spots.at(pair[0]), spots.at(pair[1])]));
            passes += usize::from(sample >= SAMPLES && pairs.iter().all(is_sorted));
        }
        passes >= LEAST_PASSES
    }

    /// The orbits whose order the later subgroup is the first to keep even.
    fn parities(&self) -> Vec<PieceSet> {
        let layout = &self.model.layout;
        let is_paired = |it: &u16| self.pairs.iter().any(|set| set.members.concat().contains(it));
        let parity = |orbit: Vec<u16>| {
            let members = grouped(orbit.into_iter(), |it| layout.place_of(it) as u16);
            PieceSet { is_parity: true, ..set("parity", members) }
        };
        let is_settled = |set: &PieceSet| {
            let is_even = |each: &&Arrangement| set.is_odd(|it| each.at(it)) == Some(false);
            self.generators[1].iter().all(is_even) && !self.generators[0].iter().all(is_even)
        };
        let orbits = grouped(self.stickers().filter(is_paired), |it| self.orbits[0].at(it));
        // A half of an orbit has other members under each choice of pieces, and so no parity of its own.
        let is_whole =
            |orbit: &Vec<u16>| orbit.iter().all(|&it| self.embedding.keeps_among(it, orbit));
        orbits.into_iter().filter(is_whole).map(parity).filter(is_settled).collect()
    }

    fn stickers(&self) -> impl Iterator<Item = u16> + use<> {
        0..self.model.layout.stickers() as u16
    }
}

fn set(name: &str, members: Vec<Vec<u16>>) -> PieceSet {
    PieceSet { name: name.into(), members, is_parity: false }
}

fn singles(stickers: &[u16]) -> PieceSet {
    set("placed", stickers.iter().map(|&sticker| vec![sticker]).collect())
}

/// All that some moves make of one member.
fn closed(member: &[u16], generators: &[&Arrangement]) -> PieceSet {
    let mut set = set("", vec![member.to_vec()]);
    set.close_under(generators);
    set
}

/// In how many ways some moves can leave a set, if that is not too many for a goal.
fn ways(set: &PieceSet, generators: &[&Arrangement]) -> usize {
    let (mut known, mut done) = (vec![set.members.clone()], 0);
    while done < known.len() && known.len() < MOST_WAYS {
        let here = PieceSet { members: known[done].clone(), ..set.clone() };
        for image in generators.iter().map(|each| here.image(each)) {
            known.extend((!known.contains(&image)).then_some(image));
        }
        done += 1;
    }
    known.len().min(MOST_WAYS)
}

fn grouped(stickers: impl Iterator<Item = u16>, key: impl Fn(u16) -> u16) -> Vec<Vec<u16>> {
    let mut groups = BTreeMap::<u16, Vec<u16>>::new();
    stickers.for_each(|sticker| groups.entry(key(sticker)).or_default().push(sticker));
    groups.into_values().collect()
}

/// The others say where the largest lies.
fn all_but_the_largest(mut classes: Vec<Vec<u16>>) -> Vec<PieceSet> {
    classes.sort_by_key(Vec::len);
    classes.pop();
    classes.iter().map(|class| singles(class)).collect()
}
